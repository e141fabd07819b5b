// Running the real programs, each test in a folder of its own.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <string>

namespace menagerie::testing {

// Removed with all that it holds.
class Folder {
  public:
    Folder();
    ~Folder();
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;
    std::filesystem::path operator/(const std::string& name) const { return path_ / name; }
    std::string read(const std::string& name) const;

  private:
    std::filesystem::path path_;
};

// A shell command that runs in a folder, with `menagerie` on its PATH. It is stopped with this.
class Program {
  public:
    Program(const Folder& folder, const std::string& command);
    ~Program();
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    bool has_ended();
    // Waits for its exit status.
    int status();
    void terminate();
    std::string output() const { return folder_.read(name_ + ".out"); }
    std::string errors() const { return folder_.read(name_ + ".err"); }

  private:
    const Folder& folder_;
    std::string name_;
    pid_t id_ = 0;
    int status_ = -1;
};

// Throws if that takes more than two minutes.
void wait_until(const std::function<bool()>& condition);

inline bool has(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

}  // namespace menagerie::testing
