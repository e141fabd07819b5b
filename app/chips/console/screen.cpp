#include "app/chips/console/screen.hpp"

#include "app/chips/console/shell.hpp"
#include "app/dialog_parts.hpp"
#include "app/screens/chrome.hpp"

namespace menagerie::app {
namespace {

constexpr float kCommandPoints = 190;
constexpr float kOneRowPoints = 560;

// As near the middle of `area` as the toolbar's buttons let it, if it fits between them.
void draw_title(Rect area, Rect between) {
    const TextStyle style{.font = Font::Heading, .align = kCentred, .halo = kPaper};
    const float half = measure("Pocket console", style).x / 2 + ui::kGap;
    if (2 * half >= between.width()) return;
    const float middle = std::min(area.centre().x, between.max.x - half);
    text("Pocket console", {middle, between.centre().y}, style);
}

class ConsoleScreen final : public Screen {
  public:
    explicit ConsoleScreen(Console& console) : console_(console) {}

    std::string_view name() const override { return "console"; }

    void pass_time(App& app, double /*milliseconds*/) override {
        const KeyLayout layout = app.profile().settings.key_layout;
        const uint8_t pressed = app.inputs().take_pressed(layout);
        if (is_played()) console_.hold(app, app.inputs().held(layout), pressed);
    }

    // The keys play the console, so the menu is their way to all else.
    void add_menu_entries(App& app, std::vector<Command>& entries) override {
        entries.insert(entries.end(), {way_out(app), power(app), reset(app)});
        for (Command& command : openers(app)) entries.push_back(std::move(command));
    }

    void draw(App& app, Rect area) override {
        // It opens when it is first drawn, so that a tab in the background does not take the
        // console
        // from another.
        if (console_.phase == ConsolePhase::Closed) console_.open(app);
        draw_home_backdrop(area);
        draw_title(area, draw_toolbar(app, area, toolbar_commands(app, area.width())));

        Rect room = area.inset({8, 0});
        room.cut_top(kToolbarPoints);
        std::vector<Command> commands = openers(app);
        commands.push_back(opener(app, "A real chip", "chip", "chip"));  // the menu has its own
        const int count = static_cast<int>(commands.size());
        const int rows = room.width() < kOneRowPoints ? 2 : 1;
        const int columns = (count + rows - 1) / rows;
        const float foot = static_cast<float>(rows) * (ui::kTouchPoints + ui::kGap);
        room.cut_bottom(foot + ui::kGap);
        const Shell shell(room);
        shell.draw({console_.phase == ConsolePhase::On ? console_.picture : std::span<uint8_t>{},
                    words_on_screen(), status(), console_.phase == ConsolePhase::On,
                    console_.held()});

        const float top = std::min(shell.body().max.y + 28, room.max.y + ui::kGap);
        const float width = std::min(room.width(), kCommandPoints * static_cast<float>(columns));
        const Rect row = Rect::sized({room.centre().x - width / 2, top}, {width, foot - ui::kGap});
        for (int index = 0; index < count; ++index) {
            const Command& command = commands[index];
            if (ui::button_at(row.cell(index, columns, rows, ui::kGap), command.label,
                              {.icon = command.icon, .colour = kPaper})) {
                command.run();
            }
        }
        draw_any_card(app, room);
        take_input(app, shell);
    }

  private:
    bool is_played() const { return console_.phase == ConsolePhase::On && !ui::is_dialog_open(); }

    static Command way_out(App& app) {
        return {"Leave console", "back", [&app] { app.show_console(false); }};
    }

    Command reset(App& app) {
        return {"Reset", "restart", [this, &app] { console_.start(app, console_.image); }};
    }

    Command power(App& app) {
        if (console_.phase == ConsolePhase::Off) return {"Switch on", "power", reset(app).run};
        return {"Switch off", "power", [this, &app] { console_.switch_off(app); }};
    }

    std::vector<Command> toolbar_commands(App& app, float width) {
        std::vector<Command> commands;
        if (!has_home()) commands.push_back(way_out(app));
        if (width >= kOneRowPoints) commands.push_back(reset(app));
        commands.push_back(power(app));
        return commands;
    }

    std::vector<Command> openers(App& app) const {
        std::vector<Command> commands{opener(app, errands_title(), "gift", kErrandsDialog)};
        if (console_.images.size() > 1)
            commands.push_back(opener(app, "Other games", "play", kImagesDialog));
        commands.push_back(opener(app, "Flash a board", "save", "flash"));
        return commands;
    }

    const char* words_on_screen() const {
        switch (console_.phase) {
            case ConsolePhase::Loading: return "Loading…";
            case ConsolePhase::Saving: return "Saving…";
            case ConsolePhase::On: return "The screen is resting.\nPress any button.";
            default: return "";
        }
    }

    std::string status() const {
        const std::string speed =
            console_.phase == ConsolePhase::On ? console_.speed_in_words() : "";
        return (console_.is_kept ? "ATmega32" : "Not saving") +
               (speed.empty() ? "" : " · " + speed);
    }

    void draw_any_card(App& app, Rect room) {
        const char* words = console_.failure.c_str();
        const char* remedy = "Try again";
        if (console_.phase == ConsolePhase::Ousted) {
            words = "The console is now open in another tab. It runs in one at a time.";
            remedy = "Use it here";
        } else if (console_.phase == ConsolePhase::Off) {
            words = "The console is off.";
            remedy = "Switch it on";
        } else if (console_.phase != ConsolePhase::Failed) {
            return;
        }
        ui::begin_card("console", room, 300);
        ui::paragraph(words, {.align = kCentred});
        if (main_button(remedy)) console_.open(app);
        ui::end_card();
    }

    void take_input(App& app, const Shell& shell) {
        if (ui::take_back()) app.open_dialog("menu");
        // While it loads or saves too, so that an early press works no button of the page.
        if (console_.phase == ConsolePhase::Loading || console_.phase == ConsolePhase::Saving ||
            is_played()) {
            app.inputs().steer();
        }
        app.inputs().set_touch_pad({});
        if (!is_played()) return;
        app.inputs().set_drawn_buttons([shell](Vec2 point) { return shell.buttons_at(point); });
        if (ui::shortcut(ImGuiKey_P) || ui::shortcut(ImGuiKey_GamepadStart))
            console_.hold(app, console_.held(), kMenuButtons);
    }

    Console& console_;
};

}  // namespace

const char* errands_title() { return host::kept_game() ? "Give or take" : "Watch or check"; }

std::unique_ptr<Screen> make_console_screen(Console& console) {
    return std::make_unique<ConsoleScreen>(console);
}

}  // namespace menagerie::app
