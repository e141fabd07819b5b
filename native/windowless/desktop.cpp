// What a program that was built without the window answers when it is asked for one.
#include "native/desktop/desktop.hpp"

#include "native/os/channel.hpp"

int menagerie::native::run_desktop(const DesktopOptions& /*options*/) {
    throw Unavailable(
        "this build has no window; ./run native makes one that has, and --help lists the commands "
        "that need none");
}
