// Eva's moods, forms, answers and dialogs.
#include "app/games/pet/room.hpp"
#include "app/games/pet/words.hpp"
#include "tests/app/gallery.hpp"

namespace menagerie::test {
namespace {

void show_eva(Gallery& gallery, const std::string& scene, const std::string& lines,
              const std::string& expected_text) {
    gallery.studio().show(recording_of("menagerie 1\ngame pet\nseed 3\n" + lines + "2000 end\n"),
                          2000, gallery.takes_pictures() ? 500 : 100);
    gallery.check(scene, expected_text);
}

void spank_twice_within_a_frame(Gallery& gallery) {
    show_eva(gallery, "before the spanks", "", "Content");
    app::Session& session = gallery.studio().app().session(GameId::Pet);
    session.queue(Action::Spank);
    session.queue(Action::Spank);
    gallery.studio().film(50);
    if (last_frame()["shakes"] != 2)
        gallery.complain("spanked", "the view did not see both spanks");

    session.queue(Action::Spank);
    session.run(10'000);
    gallery.studio().film(0);
    if (last_frame()["shakes"] != 0)
        gallery.complain("spanked", "a jump did not start the view afresh");

    show_eva(gallery, "corrected",
             "0 set mood.state Naughty\n0 set spanks_needed 1\n1910 tap spank\n",
             "All right, all right!");
}

void show_version_2(Gallery& gallery, const std::string& scene, const std::string& lines,
                    const std::string& expected_text) {
    show_eva(gallery, scene, "rules 2\n" + lines, expected_text);
}

std::string grown_into(const std::string& form) {
    return "0 set growth.state Adult\n0 set form " + form + '\n';
}

void expect(Gallery& gallery, const std::string& scene, bool holds, const std::string& what) {
    if (!holds) gallery.complain(scene, "expected " + what);
}

bool draws(const std::string& sprite) {
    return last_frame()["poses"].get<std::string>().find(sprite + ' ') != std::string::npos;
}
bool is_lit(const std::string& button) { return last_frame()["places"].contains("lit " + button); }
bool has_button(const std::string& name) { return last_frame()["widgets"].contains(name); }
const pet::World& eva_in(Gallery& gallery) {
    return gallery.studio().app().session(GameId::Pet).world().pet;
}

void tour_day(Gallery& gallery) {
    for (const auto& [hour, sky] : {std::pair{"6", "dawn"}, {"19", "dusk"}, {"23", "night"}}) {
        show_version_2(gallery, sky, std::string("hour ") + hour + '\n', "Content");
        expect(gallery, sky, draws(std::string("pet/sky-") + sky), "that sky");
    }
    show_version_2(gallery, "unlit", "0 set lights_on 0\n", "Who put the light out?");
    expect(gallery, "unlit", !draws("pet/lamp-lit"), "the lamp to be out");
}

void tour_night(Gallery& gallery) {
    Studio& studio = gallery.studio();
    const std::string night = "pace daily\nhour 22\n";
    show_version_2(gallery, "drowsy", night, "So sleepy… Lights out, please?");
    expect(gallery, "drowsy", is_lit("Lights"), "Lights to be lit");
    studio.press(ImGuiKey_8);
    studio.film(1500);
    gallery.check("asleep", "Hush! Any care would wake her.");
    expect(gallery, "asleep", draws("pet/blanket") && draws("pet/face-asleep"), "her in bed");
    studio.press(ImGuiKey_1);
    studio.film(600);
    gallery.check("woken", "I was ASLEEP!");

    studio.app().profile().settings.reduce_motion = true;
    show_version_2(gallery, "still", "0 set lights_on 0\n1990 set sleep.state Asleep\n", "Asleep");
    expect(gallery, "still", draws("pet/blanket"), "no walk to bed with reduced motion");
    studio.app().profile().settings.reduce_motion = false;

    show_version_2(gallery, "asleep-hungry",
                   night + "0 set hunger.state Hungry\n0 set sleep.state Asleep\n", "Asleep");
    expect(gallery, "asleep-hungry", !is_lit("Feed"), "no lit button");
    studio.app().go_home();
    gallery.check("asleep-at-home", "Menagerie");
    for (size_t form = 1; gallery.takes_pictures() && form < count_of<pet::Form>(); ++form) {
        const std::string& name = host::names<pet::Form>()[form];
        show_version_2(gallery, "bed-" + name,
                       night + grown_into(name) + "0 set lights_on 0\n0 set sleep.state Asleep\n",
                       "Asleep");
    }
}

void tour_forms(Gallery& gallery) {
    show_version_2(gallery, "leaning",
                   "0 set growth.state Child\n0 set plays 9\n0 set temperament Demanding\n0 set "
                   "generation 12\n",
                   "When I'm big, I'll win races!");
    expect(gallery, "leaning", draws("pet/body-sporty"), "a daydream of Sporty");
    // These are only to be looked at, so they are left out without pictures.
    for (size_t form = 1; gallery.takes_pictures() && form < count_of<pet::Form>(); ++form) {
        const std::string& name = host::names<pet::Form>()[form];
        for (const std::string& mood : host::names<pet::Mood>()) {
            show_version_2(gallery, "form-" + name + '-' += mood,
                           grown_into(name) + "0 set mood.state " + mood + '\n', mood);
        }
    }
}

void tour_presents(Gallery& gallery) {
    Studio& studio = gallery.studio();
    show_version_2(gallery, "present", "0 set things 1\n0 set presents 2\n", "2");
    studio.press(ImGuiKey_9);
    studio.film(900);
    gallery.check("unwrapped", "A pirate flag! Arrr!");
    expect(gallery, "unwrapped", eva_in(gallery).things == 2, "two things");

    show_version_2(
        gallery, "things",
        grown_into("Fancy") + "0 set things 13\n0 set presents 12\n0 set egg.state Offered\n",
        "Egg");
    const app::Rect room = rect_of(last_frame()["places"]["background"]);
    const float scale = room.width() / app::kBackgroundSize.x;
    const app::Rect window{{0, 0}, app::Vec2(gallery.format().width, gallery.format().height)};
    const auto widgets = last_frame()["widgets"];
    for (uint8_t index = 0; index < count_of<pet::Thing>(); ++index) {
        const auto thing = static_cast<pet::Thing>(index);
        const auto [foot, size] = app::place_of(thing);
        const app::Rect place = app::Rect::around(
            room.min + (foot - app::Vec2{0, 56 * size}) * scale, app::Vec2{90, 90} * size * scale);
        bool shows = draws(app::sprite_of(thing)) && window.contains(place.min) &&
                     window.contains(place.max);
        for (const auto& widget : widgets) shows &= !place.overlaps(rect_of(widget));
        expect(gallery, "things", shows, app::sprite_of(thing) + " in plain view");
    }

    show_version_2(
        gallery, "crowded",
        grown_into("Proper") +
            "0 set egg.state Offered\n0 set hunger.state Starving\n0 set toilet.state Messy\n"
            "0 set time_to_toilet 0\n0 set sickness.state Sick\n0 set things 13\n",
        "Starving");
    studio.press(ImGuiKey_9);
    gallery.check("no-present", std::string(app::kHowToWinPresents));
    studio.film(8000, 500);
    studio.press(ImGuiKey_I);
    gallery.shoot("beside-the-inspector");
    expect(gallery, "beside the inspector", has_button("Gift") && has_button("Egg"), "all buttons");
    studio.press(ImGuiKey_I);
}

void show_family_dialogs(Gallery& gallery) {
    app::App& app = gallery.studio().app();
    show_version_2(gallery, "mother",
                   "pace daily\n" + grown_into("Dreamy") + "0 set egg.state Offered\n", "Egg");
    for (const auto& [dialog, words] :
         {std::pair{"egg", "Take the egg"}, {"about", "Bedtime 21:00"}, {"album", "Now"}}) {
        app.open_dialog(dialog);
        gallery.check(dialog, words);
    }
    gallery.studio().click(rect_of(last_frame()["widgets"]["Page 1"]).centre());
    gallery.check("her-page", "Save picture");
    app.close_dialog();
}

}  // namespace

void tour_pet(Gallery& gallery) {
    show_family_dialogs(gallery);
    tour_day(gallery);
    tour_night(gallery);
    tour_forms(gallery);
    tour_presents(gallery);
    spank_twice_within_a_frame(gallery);
    expect(gallery, "version 1", has_button("Clean") && !has_button("Lights"), "seven buttons");
    for (const std::string& mood : host::names<pet::Mood>())
        show_eva(gallery, mood, "0 set mood.state " + mood + '\n', mood);
    const std::string adult = "0 set growth.state Adult\n0 set form ";
    show_eva(gallery, "child", "0 set growth.state Child\n0 set time_to_hungry 0\n", "Hungry");
    show_eva(gallery, "radiant", adult + "Radiant\n1910 tap tickle\n", "Hee hee! Stop it!");
    show_eva(gallery, "cosy", adult + "Cosy\n1910 tap feed\n", "No thanks, I'm full.");
    show_eva(gallery, "fed", "0 set time_to_hungry 0\n1910 tap feed\n", "Nom nom nom!");
    show_eva(gallery, "well", "1910 tap medicine\n", "But I'm not sick!");
    show_eva(gallery, "scruffy",
             adult +
                 "Scruffy\n0 set hunger.state Starving\n0 set toilet.state Messy\n0 set "
                 "time_to_toilet 0\n0 set sickness.state Sick\n",
             "Starving");
    show_eva(gallery, "fainted", "0 set health 0\n", "Fainted");
    show_eva(gallery, "gone", "mortal yes\n1950 set health 0\n", "Gone");
    show_eva(gallery, "paused", "", "Content");
    for (const auto& [dialog, title] :
         {std::pair{"menu", "Menu"}, {"about", "About her"}, {"export", "Export"}}) {
        gallery.studio().app().open_dialog(dialog);
        gallery.check("her-dialog", title);
    }
    gallery.studio().app().close_dialog();
    gallery.studio().app().profile().kept.paused = true;
    gallery.check("paused", "Resume");
    show_eva(gallery, "calling", "0 set time_to_hungry 0\n", "Hungry");
}

}  // namespace menagerie::test
