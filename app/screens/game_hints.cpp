#include "app/screens/game_hints.hpp"

#include "app/catalog/catalog.hpp"
#include "app/eva_words.hpp"
#include "app/text/text_file.hpp"

namespace menagerie::app {
namespace {

// By then a player has seen the characters change their minds.
constexpr uint64_t kCuriousTicks = 90'000;
constexpr uint64_t kSettledInTicks = 12'000;

void offer_pet_hints(Hints& hints, const pet::World& eva) {
    const auto offer = [&](Hint hint, const std::string& before, const std::string& button,
                           const std::string& after) {
        hints.offer(hint, before + "Tap " + button + after, before + "Press " + button + after,
                    before + "Choose " + button + " with A" + after);
    };
    if (const std::optional<Need> need = worst_need(eva)) {
        offer(Hint::Need, tell_need(*need, "She") + ". ", host::name_of(need->remedy),
              " until its light goes out.");
    }
    if (eva.life != pet::Life::Awake) return;
    if (lifts_mood(eva, Action::Spank)) {
        offer(Hint::Mischief, "She is being naughty. ", "Spank", " now, and at no other time.");
    } else if (lifts_mood(eva, Action::Play)) {
        offer(Hint::Gloom, "She is " + host::lower_case(host::name_of(eva.mood)) + ". ",
              "Play or Tickle", " a few times to cheer her up.");
    } else {
        hints.offer(Hint::Care, "Tap Play or Tickle to make her happy.",
                    "Click Play or Tickle, or press 1 or 2, to make her happy.",
                    "Choose Play or Tickle with the stick, and press A to make her happy.");
    }
}

void offer_pirate_hints(Hints& hints, const pirate::World& game) {
    hints.offer(Hint::Shoot, "Drag the stick to walk. The round button shoots where he faces.",
                "Walk with the arrow keys. Space shoots where he faces.",
                "Walk with the stick. The A button shoots where he faces.");
    if (door_is_open(game)) {
        hints.offer(Hint::Door, "The door is open! Walk to the treasure on the right.");
    } else if (game.pirate.health < pirate::kHealBelow) {
        hints.offer(Hint::Heal, "He is hurt. Stand in the green circle to be healed.");
    }
}

void offer_dragon_hints(Hints& hints, const dragon::World& game, uint64_t tick) {
    if (game.owner.state != dragon::OwnerState::Move) return;
    const std::string to_gem = " to lead the cleric to the gem.";
    hints.offer(Hint::Steer, "Drag the stick" + to_gem, "Use the arrow keys" + to_gem,
                "Use the stick" + to_gem);
    if (tick < kSettledInTicks) return;
    const std::string summons = " summons a monster. Each one beaten scores.";
    hints.offer(Hint::Summon, "Too quiet? The round button" + summons, "Too quiet? Space" + summons,
                "Too quiet? The A button" + summons);
}

}  // namespace

void offer_game_hints(App& app, const Session& session) {
    Hints& hints = app.hints();
    const AnyWorld& world = session.world();
    if (world.game == GameId::Dragon)
        return offer_dragon_hints(hints, world.dragon, session.tick());
    if (world.game == GameId::Pirate) return offer_pirate_hints(hints, world.pirate);
    offer_pet_hints(hints, world.pet);
    if (session.tick() < kCuriousTicks || is_finished(world)) return;
    const std::string curious = "Curious how she thinks? ";
    hints.offer(Hint::Inspector, curious + "Tap the button with three linked circles.",
                curious + "Press I to open the inspector.",
                curious + "Choose the button with three linked circles.");
}

}  // namespace menagerie::app
