// A module for headless Weston that gives it a seat, which is Wayland's word for a set of input
// devices. Every real desktop has one, and GLFW 3.4 crashes at its start without.
#include <cstddef>

extern "C" {

// Weston's headers come in a package that is named for its version, so the call is declared here.
void weston_seat_init(void* seat, void* compositor, const char* name);

int wet_module_init(void* compositor, int* /*argc*/, char** /*argv*/) {
    alignas(std::max_align_t) static char seat[1 << 14];  // far more than Weston's struct takes
    weston_seat_init(seat, compositor, "seat");
    return 0;
}
}
