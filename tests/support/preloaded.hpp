// For libraries that tests load into a program with LD_PRELOAD.
#pragma once

#include <dlfcn.h>

// The system's own function, which the library's function of the same name hides.
template <class Function>
Function* real(const char* name) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}
