// Eva's own screens, dialog and hints, as front_end.cpp lists them.
#pragma once

#include "app/screens/screen.hpp"

namespace menagerie::app {

std::unique_ptr<Screen> make_pet_screen(Session& session, Ownership ownership);
std::unique_ptr<Screen> make_new_eva_screen(const Setup& setup);
// Her name, her bedtime and her time-away setting.
Dialog make_about_dialog(App& app);
void offer_pet_hints(App& app, const Session& session);

}  // namespace menagerie::app
