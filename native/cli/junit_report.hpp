// Results as JUnit XML, which CI services show test by test.
#pragma once

#include <fstream>

#include "native/cli/report.hpp"

namespace menagerie::native {

// Both throw BadInput.
class JunitFile {
  public:
    // Empties the file at once, so that a run which is killed leaves no old report to be taken for
    // its own, and a wrong name is told before the work.
    explicit JunitFile(const std::filesystem::path& path);
    void write(const Report& report);

  private:
    [[noreturn]] void fail() const;

    std::filesystem::path path_;
    std::ofstream file_;
};

}  // namespace menagerie::native
