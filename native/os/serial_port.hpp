// What serial_port.cpp leaves to each system.
#pragma once

#include <memory>
#include <string>

#include "native/os/channel.hpp"

namespace menagerie::native {

inline constexpr std::chrono::milliseconds kSendPatience{2000};

// Opens a port that libserialport does not know: the pseudo-terminal of a virtual board. For any
// other name it throws Unavailable with the cause.
std::unique_ptr<Channel> open_virtual_port(const std::string& name);

// Keeps other programs off the open port that has this handle of the system's. False if one has it.
bool claim_port(intptr_t handle);

// Throws Unavailable with words for the error that the system has just given for this port.
[[noreturn]] void refuse_port(const std::string& name);

}  // namespace menagerie::native
