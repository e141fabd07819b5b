#include "native/os/posix/descriptor.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "native/os/channel.hpp"

namespace menagerie::native {

Descriptor::Descriptor(int number, const std::string& failure) : number_(number) {
    if (number < 0) throw Unavailable(failure + ": " + std::strerror(errno));
}

Descriptor::~Descriptor() { close(number_); }

}  // namespace menagerie::native
