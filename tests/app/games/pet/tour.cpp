// Eva's moods, forms, answers and dialogs.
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

}  // namespace

void tour_pet(Gallery& gallery) {
    spank_twice_within_a_frame(gallery);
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
