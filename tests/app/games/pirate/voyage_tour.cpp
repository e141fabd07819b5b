// What the voyage adds to the pirate game: its decks, its ghosts' tricks, and the captain.
#include "app/text/text_file.hpp"
#include "tests/app/arena/looks.hpp"

namespace menagerie::test {
namespace {

host::Recording voyage(int deck, const std::string& lines, int end = 60'000) {
    return recording_of("menagerie 1\ngame pirate\nseed 1\nrules 2\n0 set deck " +
                        std::to_string(deck) + '\n' + lines + std::to_string(end) + " end\n");
}

std::string clearing_line() {
    return "0 set kills " + std::to_string(pirate::kKillsToOpenDoor) + '\n';
}

void tour_decks(Gallery& gallery) {
    gallery.studio().show(voyage(1, ""), 600);
    gallery.check("voyage-begins", "The main deck");
    const std::string leaves =
        clearing_line() + placed("pirate", 76, pirate::kDoorMiddlePixels) + "1500 press right\n";
    gallery.studio().show(voyage(1, leaves), 1400);
    expect_hint(gallery, "voyage-stairs", 30, "stairs");
    gallery.check("voyage-stairs", "1/5");
    expect_poses(gallery, "voyage-stairs", {"pirate/stairs"});
    int deck = 1;
    for (const char* title : {"The hold", "The galley", "The gun deck", "The captain's cabin"}) {
        gallery.studio().show(voyage(deck++, leaves + "2200 release right\n"), 2500);
        gallery.check("voyage-deck" + std::to_string(deck), title);
    }
}

void tour_ghosts(Gallery& gallery) {
    const auto show = [&](const std::string& scene, int deck, const std::string& first,
                          const std::string& second, int hint_number, const std::string& hint) {
        gallery.studio().show(
            voyage(deck, placed("ghost0", 66, 34, 3000) + placed("ghost1", 26, 16, 3000) +
                             "3000 set ghost0.health 40\n3000 set ghost0.state " + first +
                             "\n3000 set ghost1.state " + second + '\n'),
            3150);
        expect_hint(gallery, scene, hint_number, hint);
        gallery.check(scene, first == "Call" ? "Help!" : "Ghosts", 0);
        expect_poses(gallery, scene,
                     {"pirate/ghost-" + host::lower_case(first),
                      "pirate/ghost-" + host::lower_case(second), "pirate/ghost-hat"});
    };
    show("voyage-ambush", pirate::kAmbushDeck, "Lurk", "Pounce", 29, "ambush");
    show("voyage-mending", pirate::kFleeDeck, "Mend", "Flee", 28, "mend");
    show("voyage-call", pirate::kCallDeck, "Call", "Rally", 27, "howling");
}

void tour_captain(Gallery& gallery) {
    using S = pirate::CaptainState;
    const std::string comes = "0 set kills " + std::to_string(pirate::kCaptainDeckKills) + '\n';
    const host::Recording fight = voyage(
        pirate::kCaptainDeck, comes + placed("pirate", 40, 24) + placed("captain", 84, 24, 10));
    for (const S state : {S::Stalk, S::Aim, S::Dash, S::Swell, S::Blast, S::Winded}) {
        const std::string name = host::lower_case(host::name_of(state));
        const std::string scene = "voyage-captain-" + name;
        const bool warns = state == S::Aim || state == S::Swell;
        gallery.studio().show(
            fight, moment_of(fight, pirate::kCaptain, index_of(state), 0) + (warns ? 300 : 0) - 50,
            100);
        if (state == S::Stalk) expect_hint(gallery, scene, 26, "winded");
        gallery.check(scene, "Captain", 0);
        expect_poses(gallery, scene, {"pirate/captain-" + (state == S::Dash ? "aim" : name)});
        if (state == S::Aim) expect_danger(gallery, scene, pirate::kDashPixels);
        if (state == S::Swell) expect_danger(gallery, scene, pirate::kBlastPixels);
    }
    gallery.studio().show(voyage(pirate::kCaptainDeck,
                                 comes + placed("pirate", 14, 42) + placed("captain", 34, 30, 10)),
                          600);
    gallery.check("voyage-captain-brood", "Brood");
    gallery.studio().show(
        voyage(pirate::kCaptainDeck, comes + placed("captain", 64, 24, 10) + "700 press fire\n"),
        1000);
    gallery.check("voyage-clank", "Clank!", 0);
    gallery.studio().show(voyage(pirate::kCaptainDeck, comes + placed("pirate", 76, 30) +
                                                           placed("captain", 60, 24, 10) +
                                                           "700 set captain.health 0\n"),
                          1100);
    gallery.check("voyage-treasure", "5/5");
    expect_poses(gallery, "voyage-treasure", {"pirate/treasure-closed"});

    const std::string dies = "950 set pirate.health 0\n";
    gallery.show_ending("voyage-lost-to-captain", voyage(pirate::kCaptainDeck, comes + dies, 1000),
                        "The captain got you");
    gallery.show_ending("voyage-lost", voyage(pirate::kFleeDeck, dies, 1000),
                        "You fell in the galley, deck 3 of 5.");
}

}  // namespace

void tour_voyage(Gallery& gallery) {
    tour_decks(gallery);
    tour_ghosts(gallery);
    tour_captain(gallery);
}

}  // namespace menagerie::test
