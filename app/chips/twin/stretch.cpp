#include "app/chips/twin/stretch.hpp"

namespace menagerie::app::twin {
namespace {

// About a sixth of a second for the simulator. Skipped ticks cost it nothing, and are not counted.
constexpr int kMostSteps = 4096;
// A change of input is a request on the chip's line.
constexpr int kStepsPerSpan = 16;

class EventList final : public Sink {
  public:
    explicit EventList(Stretch& stretch)
        : stretch_(stretch), ticks_before_(world_tick() - stretch.end.tick()) {}

    void report(Event event) override {
        stretch_.events.push_back(static_cast<double>(world_tick() - ticks_before_));
        for (const uint8_t part : {event.source, event.what, event.from, event.to})
            stretch_.events.push_back(part);
    }

  private:
    uint64_t world_tick() const { return to_count(basics_of(stretch_.end.world).tick); }

    Stretch& stretch_;
    uint64_t ticks_before_;  // that a saved world had lived when its recording began
};

void add(Letter& letter, std::initializer_list<uint64_t> numbers) {
    for (const uint64_t number : numbers) letter.numbers.push_back(static_cast<double>(number));
}

}  // namespace

std::vector<uint8_t> bytes_of(const AnyWorld& world) {
    std::vector<uint8_t> bytes(kMaxWorldBytes);
    bytes.resize(serialise(world, bytes.data()));
    return bytes;
}

Stretch stretch_to(const Place& place, const host::Recording& recording) {
    Stretch stretch{{kTopic, "load"}, place};
    Letter& letter = stretch.letter;
    add(letter, {index_of(place.world.game), rules_of(place.world)});
    letter.bytes = bytes_of(place.world);
    if (place.tick() != 0 || place.sets != 0 || recording.save) return stretch;
    letter.kind = "start";
    add(letter, {recording.setup.seed});
    for (uint8_t option = 0; option < kMaxOptions; ++option)
        add(letter, {option_of(recording.setup, option)});
    return stretch;
}

Stretch stretch_from(const Place& place, uint64_t last_tick) {
    Stretch stretch{{kTopic, ""}, place};
    Letter& letter = stretch.letter;
    Place& end = stretch.end;
    EventList events(stretch);
    add(letter, {place.tick()});
    for (int steps = 0;; steps += kStepsPerSpan) {
        host::Script ahead = end.script;
        std::optional<std::pair<uint8_t, uint32_t>> set;
        const host::Script::OnSet note = [&](uint8_t field, uint32_t value) {
            set = {field, value};
        };
        while (!set && ahead.apply_line(note, {})) {
        }
        if (set && steps != 0) return stretch;
        end.script = ahead;
        if (set) {
            letter.kind = "set";
            add(letter, {set->first, set->second});
            set_field(end.world, set->first, set->second, events);
            ++end.sets;
            return stretch;
        }
        if (end.tick() >= last_tick) return stretch;
        stretch.is_cut_short = steps >= kMostSteps;
        if (stretch.is_cut_short) return stretch;

        const auto [input, ticks] = ahead.next_span(last_tick);
        Ticks left = to_ticks(ticks);
        advance_until(end.world, input, left, events, [&] { return ++steps >= kMostSteps; });
        const uint64_t ran = ticks - to_count(left);
        end.script.next_span(end.tick() + ran);
        end.sets = 0;
        letter.kind = "play";
        add(letter, {input.buttons, index_of(input.action), ran});
    }
}

Place place_at(const host::Recording& recording, uint64_t tick, const AnyWorld& world) {
    Place place{host::Script(recording), world};
    const host::Script::OnSet count = [&](uint8_t, uint32_t) { ++place.sets; };
    for (place.script.apply_lines(count); place.tick() < tick; place.script.apply_lines(count)) {
        place.script.next_span(tick);
        place.sets = 0;
    }
    return place;
}

}  // namespace menagerie::app::twin
