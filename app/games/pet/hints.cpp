// What a first-time keeper is told, and when.
#include "app/catalog/catalog.hpp"
#include "app/games/pet/screens.hpp"
#include "app/games/pet/words.hpp"
#include "app/text/text_file.hpp"
#include "core/pet/game.hpp"

namespace menagerie::app {
namespace {

// By then a player has seen the characters change their minds.
constexpr uint64_t kCuriousTicks = 90'000;

constexpr Hint kNeedHint{0};
constexpr Hint kMischiefHint{1};
constexpr Hint kGloomHint{2};
constexpr Hint kCareHint{3};
constexpr Hint kBedtimeHint{20};
constexpr Hint kPresentHint{21};
constexpr Hint kEggHint{22};
constexpr Hint kLeaningHint{23};

void offer_care_hints(Hints& hints, const pet::World& eva) {
    const auto offer = [&](Hint hint, const std::string& before, const std::string& button,
                           const std::string& after) {
        hints.offer(hint, before + "Tap " + button + after, before + "Press " + button + after,
                    before + "Choose " + button + " with A" + after);
    };
    if (const std::optional<Need> need = worst_need(eva)) {
        offer(kNeedHint, tell_need(*need, "She") + ". ", host::name_of(need->remedy),
              " until its light goes out.");
    }
    if (eva.life != pet::Life::Awake || sleeps(eva)) return;
    if (is_called_for(eva, pet::Care::Lights)) {
        offer(kBedtimeHint, "She is sleepy. ", "Lights", ", and she will sleep well in the dark.");
        return;
    }
    if (eva.presents > 0)
        offer(kPresentHint, "You have won her a present. ", "Gift", " to give it.");
    if (pet::offers_egg(eva))
        offer(kEggHint, "She has laid an egg. ", "Egg", " whenever you want to meet her daughter.");
    if (shown_leaning(eva) != pet::Form::None)
        hints.offer(kLeaningHint,
                    "She daydreams of the adult she will be. Your care can still change that.");
    if (lifts_mood(eva, Action::Spank)) {
        offer(kMischiefHint, "She is being naughty. ", "Spank", " now, and at no other time.");
    } else if (lifts_mood(eva, Action::Play)) {
        offer(kGloomHint, "She is " + host::lower_case(host::name_of(eva.mood)) + ". ",
              "Play or Tickle", " a few times to cheer her up.");
    } else {
        hints.offer(kCareHint, "Tap Play or Tickle to make her happy.",
                    "Click Play or Tickle, or press 1 or 2, to make her happy.",
                    "Choose Play or Tickle with the stick, and press A to make her happy.");
    }
}

}  // namespace

void offer_pet_hints(App& app, const Session& session) {
    offer_care_hints(app.hints(), session.world().pet);
    if (session.tick() >= kCuriousTicks && !is_finished(session.world()))
        app.hints().offer_inspector("Curious how she thinks?");
}

}  // namespace menagerie::app
