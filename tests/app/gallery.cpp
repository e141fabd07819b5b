// Visits every screen, mood and ending at three sizes, and fails if a word or a button is off the
// screen or on top of another. `gallery FOLDER` also writes each as a picture, to be looked at.
#include <cstdio>
#include <nlohmann/json.hpp>

#include "app/catalog/catalog.hpp"
#include "app/probe.hpp"
#include "app/recording/bot.hpp"
#include "tests/app/studio.hpp"

namespace menagerie::test {
namespace {

using app::Rect;

Rect rect_of(const nlohmann::json& numbers, size_t first) {
    return Rect::sized({numbers[first], numbers[first + 1]},
                       {numbers[first + 2], numbers[first + 3]});
}

class Gallery {
  public:
    Gallery(const Format& format, std::string folder)
        : format_(format), studio_(format), folder_(std::move(folder)) {}

    int count_faults() {
        visit_menus();
        visit_eva();
        visit_arenas();
        return faults_;
    }

  private:
    void complain(const std::string& scene, const std::string& what) {
        std::printf("%s, %s: %s\n", format_.name.c_str(), scene.c_str(), what.c_str());
        ++faults_;
    }

    void check(const std::string& scene, const std::string& expected_text) {
        studio_.film(folder_.empty() ? 0 : 200);
        studio_.film(0);
        const auto report = nlohmann::json::parse(app::probe::report());
        const Rect window = Rect{{0, 0}, app::Vec2(format_.width, format_.height)}.inset(-1.5F);
        const auto check_inside = [&](const std::string& name, Rect place) {
            if (!window.contains(place.min) || !window.contains(place.max))
                complain(scene, name + " is off the screen");
        };
        bool found = expected_text.empty();
        for (const auto& text : report["texts"]) {
            check_inside(text[0], rect_of(text, 1));
            found |= text[0] == expected_text;
        }
        if (!found) complain(scene, "it does not show " + expected_text);
        for (const auto& [name, numbers] : report["widgets"].items()) {
            const Rect place = rect_of(numbers, 0);
            check_inside(name, place);
            for (const auto& [other, other_numbers] : report["widgets"].items()) {
                if (name < other && place.inset(1).overlaps(rect_of(other_numbers, 0))) {
                    complain(scene, name + " lies on " += other);
                }
            }
        }
        for (const auto& fault : report["faults"]) complain(scene, fault);
        if (!folder_.empty())
            studio_.shoot(folder_ + '/' + format_.name + '-' +
                          std::to_string(++count_ + 100).substr(1) + '-' + scene + ".png");
    }

    void visit_menus() {
        app::App& app = studio_.app();
        app.go_home();
        check("home", "Menagerie");
        app.show_new_pet();
        check("new-eva", "Meet her");
        for (const auto& [dialog, title] : {std::pair{"menu", "Menu"},
                                            {"settings", "Settings"},
                                            {"help", "How to play"},
                                            {"import", "Import"},
                                            {"shelf", "The shelf"},
                                            {"recordings", "Recordings"}}) {
            app.open_dialog(dialog);
            check("dialog", title);
        }
    }

    void show_eva(const std::string& scene, const std::string& lines,
                  const std::string& expected_text) {
        studio_.show(recording_of("menagerie 1\ngame pet\nseed 3\n" + lines + "2000 end\n"), 2000,
                     folder_.empty() ? 100 : 500);
        check(scene, expected_text);
    }

    void visit_eva() {
        for (const std::string& mood : host::names<pet::Mood>())
            show_eva(mood, "0 set mood.state " + mood + '\n', mood);
        const std::string adult = "0 set growth.state Adult\n0 set form ";
        show_eva("child", "0 set growth.state Child\n0 set time_to_hungry 0\n", "Hungry");
        show_eva("radiant", adult + "Radiant\n1910 tap tickle\n", "Hee hee! Stop it!");
        show_eva("cosy", adult + "Cosy\n1910 tap feed\n", "No thanks, I'm full.");
        show_eva("fed", "0 set time_to_hungry 0\n1910 tap feed\n", "Nom nom nom!");
        show_eva("well", "1910 tap medicine\n", "But I'm not sick!");
        show_eva("scruffy",
                 adult +
                     "Scruffy\n0 set hunger.state Starving\n0 set toilet.state Messy\n0 set "
                     "time_to_toilet 0\n0 set sickness.state Sick\n",
                 "Starving");
        show_eva("fainted", "0 set health 0\n", "Fainted");
        show_eva("gone", "mortal yes\n1950 set health 0\n", "Gone");
        show_eva("paused", "", "Content");
        for (const auto& [dialog, title] :
             {std::pair{"menu", "Menu"}, {"about", "About her"}, {"export", "Export"}}) {
            studio_.app().open_dialog(dialog);
            check("her-dialog", title);
        }
        studio_.app().close_dialog();
        studio_.app().profile().kept.paused = true;
        check("paused", "Resume");
        show_eva("calling", "0 set time_to_hungry 0\n", "Hungry");
    }

    void show_ending(const std::string& scene, const host::Recording& recording,
                     const std::string& title) {
        studio_.show(recording, recording.end, 100);
        studio_.film(1700);
        check(scene, title);
    }

    // Just after the first transition of a machine to a state, from `earliest` on.
    static uint64_t moment_of(const host::Recording& recording, uint8_t machine, uint8_t state,
                              uint64_t earliest) {
        app::Session session(host::recording_from(recording.setup));
        session.watch(recording, earliest);
        session.listen([&](Event event) {
            if (is_transition(event) && event.source == machine && event.to == state)
                session.stop();
        });
        session.run(recording.end);
        return std::min(session.tick() + 200, recording.end);
    }

    void visit_arenas() {
        app::App& app = studio_.app();
        app.open_game(GameId::Dragon, 1);
        check("dragon-start", "Start");
        const host::Recording watched =
            recording_of("menagerie 1\ngame dragon\nseed 1\n900000 end\n");
        for (const auto state : {dragon::OwnerState::Feed, dragon::OwnerState::StandBy,
                                 dragon::OwnerState::Heal, dragon::OwnerState::Fight}) {
            studio_.show(watched, moment_of(watched, dragon::kOwner, index_of(state),
                                            state == dragon::OwnerState::Feed ? 0 : 70'000));
            check("dragon-" + host::name_of(state), "Wave");
        }
        show_ending("dragon-over",
                    host::cut_at(watched, moment_of(watched, dragon::kGame,
                                                    index_of(dragon::GameState::Over), 0) -
                                              150),
                    "The adventure is over");

        app.open_game(GameId::Pirate, 1);
        check("pirate-start", "Start");
        const host::Recording won = host::let_bot_play({GameId::Pirate, 1});
        studio_.show(
            won, moment_of(won, pirate::kGhost0, index_of(pirate::GhostState::Chase), 9000) - 120);
        check("pirate-fight", "Ghosts");
        app.lose_focus();
        check("pirate-paused", "Paused");
        studio_.show(recording_of("menagerie 1\ngame pirate\nseed 1\n0 set pirate.health 30\n0 set "
                                  "pirate.x 3000\n0 set pirate.y 10700\n1200 end\n"),
                     1200, 1000);
        check("pirate-healing", "Heal");
        studio_.show(
            won, moment_of(won, pirate::kProtector, index_of(pirate::ProtectorState::OpenDoor), 0) +
                     300);
        check("pirate-door", "Open door");
        app.profile().settings.device_view = true;
        check("pirate-chip", "Ghosts");
        app.profile().settings.device_view = false;
        show_ending("pirate-won", won, "The treasure is yours!");
        // That win was only watched. This one is the player's own.
        if (app.profile().best["pirate_win_seconds"] != 0)
            complain("pirate-won", "watching set a best score");
        studio_.show(won, won.end - 100, 0);
        app.session(GameId::Pirate).restart(won);
        studio_.film(1700);
        check("pirate-best", "A new best!");
        show_ending(
            "pirate-lost",
            recording_of("menagerie 1\ngame pirate\nseed 1\n2950 set pirate.health 0\n3000 end\n"),
            "The ghosts got you");
    }

    Format format_;
    Studio studio_;
    std::string folder_;
    int faults_ = 0;
    int count_ = 0;
};

}  // namespace
}  // namespace menagerie::test

int main(int count, char** arguments) {  // NOLINT(bugprone-exception-escape): that fails the test
    using namespace menagerie;
    const test::Format formats[] = {{"upright", 360, 640, 1, app::Device::Touch},
                                    {"sideways", 640, 360, 1, app::Device::Touch},
                                    {"desktop", 1100, 700, 1, app::Device::Mouse}};
    int faults = 0;
    for (const test::Format& format : formats)
        faults += test::Gallery(format, count > 1 ? arguments[1] : "").count_faults();
    return faults == 0 ? 0 : 1;
}
