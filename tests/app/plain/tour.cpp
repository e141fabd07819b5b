// Plays each game of a program through the default front end, by real clicks and keys, on two
// phones and a desktop. `PROGRAM FOLDER` also writes the pictures.
#include "app/race/races.hpp"
#include "app/recording/bot.hpp"
#include "app/view/names.hpp"
#include "tests/app/gallery.hpp"

// This takes the place of the generated list, so that no game has a front end of its own.
std::vector<menagerie::app::FrontEnd> menagerie::app::listed_front_ends() { return {}; }

namespace menagerie::test {
namespace {

class Tour {
  public:
    Tour(Gallery& gallery, GameId game)
        : gallery_(gallery),
          studio_(gallery.studio()),
          app_(studio_.app()),
          catalog_(host::catalog(game)),
          session_(app_.session(game)) {}

    void run() {
        begin();
        act();
        inspect();
        pause_and_renew();
        end();
    }

  private:
    void expect(bool holds, const std::string& what) {
        if (!holds) gallery_.complain(catalog_.name, what);
    }

    void click(const std::string& name, const char* list = "widgets") {
        studio_.film(0);
        const nlohmann::json all = last_frame()[list];
        expect(all.contains(name), "it has no " + name);
        if (all.contains(name)) studio_.click(rect_of(all[name]).centre());
    }

    void check(const std::string& scene, const std::string& expected_text) {
        gallery_.check(catalog_.name + '-' + scene, expected_text);
        check_nothing_is_covered(scene);
    }

    void check_nothing_is_covered(const std::string& scene) {
        const nlohmann::json frame = last_frame();
        for (const auto& [name, numbers] : frame["places"].items()) {
            if (name != "picture" && !name.starts_with("state of")) continue;
            for (const char* list : {"widgets", "places"}) {
                for (const auto& [other, others] : frame[list].items()) {
                    expect(other == name || !rect_of(numbers).inset(1).overlaps(rect_of(others)),
                           (scene + ": ").append(other).append(" lies on ").append(name));
                }
            }
        }
    }

    size_t count_of(host::Verb verb) {
        const auto& lines = session_.recording().lines;
        return std::count_if(lines.begin(), lines.end(),
                             [&](const host::Line& line) { return line.verb == verb; });
    }

    void begin() {
        app_.open_game(catalog_.game, 3);
        studio_.film(200);
        if (app_.has_prompt()) click("Replace it");  // a lone kept game has begun by itself
        expect(app_.shown_session() == &session_ && session_.recording().setup.seed == 3,
               "it did not open with its seed");
        expect(rules_of(session_.world()) == catalog_.newest_rules, "a new game has old rules");
        if (catalog_.is_steered) {
            check("start", "Start");
            expect(session_.tick() == 0, "it began before the player was ready");
            click("Start");
        }
        studio_.film(400);
        expect(session_.tick() > 0, "it does not run");
    }

    void act() {
        const auto actions = host::actions_of(session_.world());
        const bool has_pad = catalog_.is_steered && gallery_.format().device == app::Device::Touch;
        if (!actions.empty()) {
            click(has_pad ? "fire" : app::spaced_out(actions.front().name));
            studio_.press(
                static_cast<ImGuiKey>(ImGuiKey_1 + std::min<size_t>(actions.size(), 9) - 1));
            expect(count_of(host::Verb::Act) == 2, "a button and a key did not give two actions");
        }
        if (catalog_.is_steered) {
            studio_.press(ImGuiKey_LeftArrow);
            expect(count_of(host::Verb::Press) + count_of(host::Verb::Tap) > 0,
                   "it cannot be steered");
        }
        studio_.film(2000, 250);
        check("playing", "");
        for (const host::MachineInfo& machine : host::machines_of(session_.world())) {
            const nlohmann::json frame = last_frame();
            const std::string key = "state of " + machine.name;
            const auto shows_state = [&](const nlohmann::json& text) {
                return text[0] == machine.states[host::state_of(session_.world(), machine)] &&
                       rect_of(frame["places"][key]).contains(rect_of(text, 1).centre());
            };
            expect(frame["places"].contains(key) &&
                       std::any_of(frame["texts"].begin(), frame["texts"].end(), shows_state),
                   "it does not show the " + key);
        }
    }

    void inspect() {
        const std::string& machine = host::machines_of(session_.world())[1].name;
        click("Inspector");
        click("state of " + machine, "places");
        expect(last_frame()["inspector"]["machine"] == machine,
               "a click did not select " + machine);
        check_nothing_is_covered("inspector");
        gallery_.shoot(catalog_.name + "-inspector");
        click("Inspector");
    }

    void pause_and_renew() {
        click("Pause");
        const uint64_t tick = session_.tick();
        check("paused", "Paused");
        studio_.film(200);
        expect(session_.tick() == tick, "it runs while it is paused");
        click("Menu");
        gallery_.check(catalog_.name + "-menu", "New game");
        expect(!last_frame()["widgets"].contains("Chip view"), "the chip's view is offered twice");
        app_.close_dialog();
        if (!catalog_.is_kept) {
            click("Restart");
            expect(session_.tick() < tick && session_.recording().setup.seed == 3,
                   "it did not restart");
            click("Pause");
        }
        const uint32_t generation = session_.generation();
        click("New game");
        if (catalog_.is_kept) {
            expect(session_.generation() == generation, "it was replaced unasked");
            click("Replace it");
        }
        expect(session_.recording().setup.seed != 3 && last_frame()["phase"] == "Playing",
               "no new game began");
    }

    void end() {
        const host::Recording whole = host::let_bot_play(host::newest_setup(catalog_.game, 1));
        if (!is_finished(host::last_world(whole))) return;
        studio_.show(whole, whole.end, 200);
        studio_.film(1400, 100);
        check("ended", catalog_.is_kept ? "New game" : "Play again");
        if (host::can_be_raced(catalog_.game)) race(whole);
    }

    void race(const host::Recording& whole) {
        const auto challenge = host::make_challenge(whole, false);
        if (!challenge) return expect(false, challenge.error());
        app_.races().open(app_, *challenge);
        check("challenged", "Watch it");
        click("Start");
        check("racing", "");
        expect(last_frame()["rival"]["tick"] == session_.tick(), "its rival is out of step");
        session_.restart(challenge->recording);
        session_.marks.rival = challenge->code;
        studio_.film(1400, 100);
        check("raced", "Challenge back");
    }

    Gallery& gallery_;
    Studio& studio_;
    app::App& app_;
    const host::Catalog& catalog_;
    app::Session& session_;
};

}  // namespace
}  // namespace menagerie::test

int main(int count, char** arguments) {  // NOLINT(bugprone-exception-escape): that fails the test
    using namespace menagerie;
    const test::Format formats[] = {{"plain-upright", 375, 667, 1, app::Device::Touch},
                                    {"plain-sideways", 844, 390, 1, app::Device::Touch},
                                    {"plain-desktop", 1100, 700, 1, app::Device::Mouse}};
    int faults = 0;
    for (const test::Format& format : formats) {
        test::Gallery gallery(format, count > 1 ? arguments[1] : "");
        gallery.check("first", "");
        if ((test::last_frame()["screen"] == "home") != app::has_home())
            gallery.complain("first", "it is the wrong screen");
        for (const GameId game : host::games()) test::Tour(gallery, game).run();
        if (test::last_frame()["widgets"].contains("Home") != app::has_home())
            gallery.complain("last", "the Home button is wrong");
        faults += gallery.faults();
    }
    return faults == 0 ? 0 : 1;
}
