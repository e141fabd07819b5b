#include "app/chips/console/feature.hpp"

#include "app/chips/console/screen.hpp"
#include "app/chips/errands.hpp"
#include "app/dialog_parts.hpp"
#include "app/gfx/text_styles.hpp"
#include "app/kept/wording.hpp"

namespace menagerie::app {
namespace {

class ConsoleFeature final : public Feature {
  public:
    explicit ConsoleFeature(Errands& errands) : errands_(errands) {}

    void update(App& app) override { console_.update(app); }
    void report(App& /*app*/) override { console_.report(); }

    std::unique_ptr<Screen> make_screen(App& app) override {
        return app.route().console ? make_console_screen(console_) : nullptr;
    }

    Dialog make_dialog(App& app, std::string_view name) override {
        if (!app.route().console) return {};
        if (name == kImagesDialog) return [this, &app] { return draw_images(app); };
        if (name != kErrandsDialog) return {};
        return [this, &app] {
            const bool open = ui::begin_dialog(errands_title(), dialog_width());
            errands_.draw(app, "console");
            ui::end_dialog();
            return open;
        };
    }

    // Home has a button for it, and the menu of an action game is long enough without it.
    void add_menu_entries(App& app, std::vector<Command>& entries) override {
        const Session* shown = app.shown_session();
        const bool has_place = !has_home() || (shown != nullptr && shown == app.kept_session());
        if (has_place && app.platform().has_chips() && !app.route().console)
            entries.push_back({"Pocket console", "console", [&app] { app.show_console(true); }});
    }

  private:
    bool draw_images(App& app) {
        bool open = ui::begin_dialog("Other games", dialog_width());
        ui::paragraph(
            "The chip has room for one image at a time. A game in progress ends with its image, "
            "but " +
                (host::kept_game() ? worded("the chip's {pet} and ") : "") +
                "the best results stay.",
            kSmall);
        for (const ConsoleImage& image : console_.images) {
            const bool is_in = image.name == console_.image;
            if (ui::button("The " + image.name + " image", {.icon = is_in ? "check" : "",
                                                            .colour = is_in ? kGold : kWhite,
                                                            .width = ui::kFullWidth,
                                                            .is_default = is_in,
                                                            .enabled = console_.has_chip()})) {
                if (!is_in) console_.start(app, image.name);
                open = false;
            }
            ui::paragraph(image.games,
                          {.font = Font::Small, .colour = kSoftInk, .align = kCentred});
        }
        ui::end_dialog();
        return open;
    }

    Errands& errands_;
    Console console_;
};

}  // namespace

std::unique_ptr<Feature> make_console_feature(Errands& errands) {
    return std::make_unique<ConsoleFeature>(errands);
}

void draw_console_help(App& app) {
    ui::paragraph(
        "This is the firmware that you can flash, running on a simulated chip. In its menus, left "
        "and right choose, and fire does it. Left and right together open a game's menu.");
    const Device device = app.inputs().last_device();
    ui::paragraph(device == Device::Touch ? "The Menu button presses both for you."
                  : device == Device::Gamepad
                      ? "The stick or D-pad moves, and A is fire. Start opens the game's menu on "
                        "the chip, and B opens the page's."
                      : "The arrows move, and Enter or Space is fire. P opens the game's menu on "
                        "the chip, and Esc opens the page's. The buttons can also be clicked.",
                  kAside);
}

}  // namespace menagerie::app
