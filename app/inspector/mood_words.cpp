#include "app/inspector/mood_words.hpp"

#include "app/catalog/words.hpp"

namespace menagerie::app::inspector {
namespace {

bool reason_has(GameId game, uint8_t machine, uint8_t row, std::string_view words) {
    return game == GameId::Pet &&
           host::reason_of(game, machine, row, nullptr).find(words) != std::string::npos;
}

}  // namespace

bool upsets_her(GameId game, Event event) {
    if (game != GameId::Pet || !is_row(event)) return false;
    if (!is_transition(event))
        return reason_has(game, event.source, event.what, "another accident");
    return (event.source == pet::kHunger && event.to == index_of(pet::Hunger::Starving)) ||
           (event.source == pet::kToilet && event.to == index_of(pet::Toilet::Messy)) ||
           (event.source == pet::kSickness && event.to == index_of(pet::Sickness::Sick));
}

bool is_upset(GameId game, Event event) {
    return is_row(event) && reason_has(game, event.source, event.what, "a need went bad");
}

std::string trouble_in(Event upset) {
    if (upset.source == pet::kHunger) return "she is starving";
    return upset.source == pet::kSickness ? "she is sick" : "she has made a mess";
}

std::string explain(Event event, const AnyWorld& world, std::optional<Event> upset) {
    const std::string words = host::describe(world.game, event, &world);
    return upset && is_upset(world.game, event) ? words + ": " + trouble_in(*upset) : words;
}

std::optional<pet::Mood> draw_awaited_by(const AnyWorld& world, uint8_t machine, uint8_t row) {
    if (!reason_has(world.game, machine, row, "she drew")) return std::nullopt;
    return world.pet.improved_mood;
}

}  // namespace menagerie::app::inspector
