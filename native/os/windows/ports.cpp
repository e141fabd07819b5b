#include <windows.h>

#include <system_error>

#include "native/os/serial_port.hpp"

namespace menagerie::native {

// The virtual board does not run on Windows.
std::unique_ptr<Channel> open_virtual_port(const std::string& name) { refuse_port(name); }

// Windows gives a port to one program at a time by itself.
bool claim_port(intptr_t /*handle*/) { return true; }

void refuse_port(const std::string& name) {
    const DWORD error = GetLastError();
    if (error == ERROR_ACCESS_DENIED || error == ERROR_SHARING_VIOLATION)
        throw Unavailable(name + " is in use by another program");
    throw Unavailable("cannot open " + name + ": " +
                      std::system_category().message(static_cast<int>(error)) +
                      "; Device Manager lists the ports, with names such as COM3");
}

}  // namespace menagerie::native
