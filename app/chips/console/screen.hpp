// The screen on which the pocket console lies, with what can be done to it.
#pragma once

#include "app/chips/console/console.hpp"
#include "app/screens/screen.hpp"

namespace menagerie::app {

inline constexpr char kErrandsDialog[] = "errands";
inline constexpr char kImagesDialog[] = "images";

// "Give or take", unless the program has no pet.
const char* errands_title();
std::unique_ptr<Screen> make_console_screen(Console& console);

}  // namespace menagerie::app
