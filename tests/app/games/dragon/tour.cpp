// The dragon game, from its start card to its endings.
#include "tests/app/gallery.hpp"

namespace menagerie::test {

void tour_dragon(Gallery& gallery) {
    app::App& app = gallery.studio().app();
    app.open_game(GameId::Dragon, 1);
    gallery.check("dragon-start", "Start");
    const host::Recording watched = recording_of("menagerie 1\ngame dragon\nseed 1\n900000 end\n");
    for (const auto state : {dragon::OwnerState::Feed, dragon::OwnerState::StandBy,
                             dragon::OwnerState::Heal, dragon::OwnerState::Fight}) {
        gallery.studio().show(watched, moment_of(watched, dragon::kOwner, index_of(state),
                                                 state == dragon::OwnerState::Feed ? 0 : 70'000));
        gallery.check("dragon-" + host::name_of(state), "Wave");
    }
    gallery.show_ending(
        "dragon-over",
        host::cut_at(watched,
                     moment_of(watched, dragon::kGame, index_of(dragon::GameState::Over), 0) - 150),
        "The adventure is over");
}

}  // namespace menagerie::test
