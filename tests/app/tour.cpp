// Visits every screen, mood and ending at three sizes. `app_gallery FOLDER` writes their pictures.
#include "tests/app/gallery.hpp"

namespace menagerie::test {
namespace {

void tour_menus(Gallery& gallery) {
    app::App& app = gallery.studio().app();
    app.go_home();
    gallery.check("home", "Menagerie");
    app.show_new_pet();
    gallery.check("new-eva", "Meet her");
    for (const auto& [dialog, title] : {std::pair{"menu", "Menu"},
                                        {"settings", "Settings"},
                                        {"help", "How to play"},
                                        {"import", "Import"},
                                        {"shelf", "The album"},
                                        {"recordings", "Recordings"}}) {
        app.open_dialog(dialog);
        gallery.check("dialog", title);
    }
}

}  // namespace
}  // namespace menagerie::test

int main(int count, char** arguments) {  // NOLINT(bugprone-exception-escape): that fails the test
    using namespace menagerie;
    const test::Format formats[] = {{"upright", 360, 640, 1, app::Device::Touch},
                                    {"sideways", 640, 360, 1, app::Device::Touch},
                                    {"desktop", 1100, 700, 1, app::Device::Mouse}};
    int faults = 0;
    for (const test::Format& format : formats) {
        test::Gallery gallery(format, count > 1 ? arguments[1] : "");
        for (const auto tour :
             {test::tour_menus, test::tour_pet, test::tour_dragon, test::tour_pirate,
              test::tour_quest, test::tour_voyage, test::tour_races})
            tour(gallery);
        faults += gallery.faults();
    }
    return faults == 0 ? 0 : 1;
}
