#include "app/games/pet/remarks.hpp"

#include "app/catalog/catalog.hpp"

namespace menagerie::app {
namespace {

using namespace pet;

bool is_need_gone_bad(Event event) {
    if (!is_transition(event)) return event.source == kToilet && is_accident_row(event.what);
    return (event.source == kHunger && event.to == index_of(Hunger::Starving)) ||
           (event.source == kToilet && event.to == index_of(Toilet::Messy)) ||
           (event.source == kSickness && event.to == index_of(Sickness::Sick));
}

bool is_upset(Event event) {
    return event.source == kMood && event.what != kSetRow && is_upset_row(event.what);
}

std::string trouble_in(Event need) {
    if (need.source == kHunger) return "she is starving";
    return need.source == kSickness ? "she is sick" : "she has made a mess";
}

std::optional<Event> second_accident(const AnyWorld& world) {
    if (world.pet.toilet != Toilet::Messy) return std::nullopt;
    return Event{kToilet, 0, index_of(Toilet::Messy), index_of(Toilet::Messy)};
}

std::string tell_of_draw(const AnyWorld& world, uint8_t machine, uint8_t row) {
    if (machine != kMood || !is_cheering_row(row)) return {};
    const Mood drawn = world.pet.improved_mood;
    return index_of(drawn) == kMoodTable.row(row).to.state ? "her draw; needs attention"
                                                           : "no: she drew " + host::name_of(drawn);
}

}  // namespace

const inspector::Remarks kEvaRemarks{is_need_gone_bad, is_upset,    trouble_in, kMood,
                                     second_accident,  tell_of_draw};

}  // namespace menagerie::app
