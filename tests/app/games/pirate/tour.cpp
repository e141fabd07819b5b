// The pirate game, from its start card to its endings.
#include "app/recording/bot.hpp"
#include "tests/app/gallery.hpp"

namespace menagerie::test {

void tour_pirate(Gallery& gallery) {
    app::App& app = gallery.studio().app();
    app.open_game(GameId::Pirate, 1);
    gallery.check("pirate-start", "Start");
    const host::Recording won = host::let_bot_play({GameId::Pirate, 1});
    gallery.studio().show(
        won, moment_of(won, pirate::kGhost0, index_of(pirate::GhostState::Chase), 9000) - 120);
    gallery.check("pirate-fight", "Ghosts");
    app.lose_focus();
    gallery.check("pirate-paused", "Paused");
    gallery.studio().show(
        recording_of("menagerie 1\ngame pirate\nseed 1\n0 set pirate.health 30\n0 set "
                     "pirate.x 3000\n0 set pirate.y 10700\n1200 end\n"),
        1200, 1000);
    gallery.check("pirate-healing", "Heal");
    gallery.studio().show(
        won,
        moment_of(won, pirate::kProtector, index_of(pirate::ProtectorState::OpenDoor), 0) + 300);
    gallery.check("pirate-door", "Open door");
    app.profile().settings.device_view = true;
    gallery.check("pirate-chip", "Ghosts");
    app.profile().settings.device_view = false;
    gallery.show_ending("pirate-won", won, "The treasure is yours!");
    // That win was only watched. This one is the player's own.
    if (app.profile().best["pirate_win_seconds"] != 0)
        gallery.complain("pirate-won", "watching set a best score");
    gallery.studio().show(won, won.end - 100, 0);
    app.session(GameId::Pirate).restart(won);
    gallery.studio().film(1700);
    gallery.check("pirate-best", "A new best!");
    gallery.show_ending(
        "pirate-lost",
        recording_of("menagerie 1\ngame pirate\nseed 1\n2950 set pirate.health 0\n3000 end\n"),
        "The ghosts got you");
}

}  // namespace menagerie::test
