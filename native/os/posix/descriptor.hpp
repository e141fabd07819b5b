// An open file of the system's, for the classes in this folder.
#pragma once

#include <string>

namespace menagerie::native {

// Closes what it holds.
class Descriptor {
  public:
    // Throws Unavailable with `failure` and the system's reason, if `number` is -1.
    Descriptor(int number, const std::string& failure);
    ~Descriptor();
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    operator int() const { return number_; }

  private:
    int number_;
};

}  // namespace menagerie::native
