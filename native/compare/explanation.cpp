#include "native/compare/explanation.hpp"

#include <algorithm>

#include "app/aiming/feats.hpp"
#include "app/catalog/words.hpp"

namespace menagerie::native {
namespace {

// An event of the native core, and the world just before it acted.
struct Moment {
    Event event;
    AnyWorld world;
};

struct LastTick {
    std::vector<Moment> moments;
    AnyWorld after;
};

LastTick step_last_tick(const host::Recording& cut) {
    host::Replay replay(cut);
    Sink quiet;
    if (cut.end != 0) replay.play_to(cut.end - 1, quiet);
    LastTick last{};
    host::Listener note([&](Event event) { last.moments.push_back({event, replay.world()}); });
    replay.play_to(cut.end, note);
    last.after = replay.world();
    return last;
}

// The first row that the trusted side took and another did not, or the other way round. Of two at
// the same place in a tick, the trusted side's is chosen.
std::optional<Event> first_row_not_shared(const Difference& difference) {
    const std::vector<TimedEvent>& trusted = difference.trusted_side().events;
    for (const Difference::Side& side : difference.sides) {
        if (side.has_stopped) continue;
        const auto [ours, theirs] = std::ranges::mismatch(trusted, side.events);
        const auto is_lone_row = [](const std::vector<TimedEvent>& others) {
            return [&](const TimedEvent& timed) {
                return is_row(timed.event) && std::ranges::find(others, timed) == others.end();
            };
        };
        const auto lost = std::find_if(ours, trusted.end(), is_lone_row(side.events));
        const auto added = std::find_if(theirs, side.events.end(), is_lone_row(trusted));
        if (lost != trusted.end() && (added == side.events.end() || lost - ours <= added - theirs))
            return lost->event;
        if (added != side.events.end()) return added->event;
    }
    return std::nullopt;
}

// A row is reported before it acts, so what it wrote shows at the next event.
std::optional<Event> row_behind(const LastTick& last, std::optional<uint8_t> field,
                                uint8_t own_machine) {
    std::optional<Event> writer;
    std::optional<Event> own;
    std::optional<Event> any;
    for (size_t at = 0; at < last.moments.size(); ++at) {
        const auto& [event, before] = last.moments[at];
        if (!is_row(event)) continue;
        const AnyWorld& after =
            at + 1 < last.moments.size() ? last.moments[at + 1].world : last.after;
        if (field && read_field(before, *field) != read_field(after, *field)) writer = event;
        if (event.source == own_machine) own = event;
        if (!any) any = event;
    }
    if (writer) return writer;
    return own_machine != kNoMachine ? own : any;
}

std::optional<Event> row_like(const LastTick& last, const Culprit& other) {
    if (!other.machine || !other.row) return std::nullopt;
    const GameId game = last.after.game;
    for (const auto& [event, before] : last.moments) {
        if (is_row(event) && host::row_feat(game, event.source, event.what) ==
                                 host::row_feat(game, *other.machine, *other.row))
            return event;
    }
    return std::nullopt;
}

void blame(Culprit& culprit, const LastTick& last, Event event) {
    const auto moment = std::ranges::find(last.moments, event, &Moment::event);
    const std::string words = host::describe(
        last.after.game, event, moment == last.moments.end() ? nullptr : &moment->world);
    culprit.machine = event.source;
    if (event.what != kSetRow) culprit.row = event.what;
    culprit.doing = words.substr(words.find(": ") + 2);
}

template <class Show>
void add_if_different(std::vector<Detail>& details, const Difference& difference,
                      const std::string& name, Show show) {
    Detail detail{name, {}};
    for (const Difference::Side& side : difference.sides) {
        if (!side.has_stopped) detail.values.emplace_back(side.name, show(side));
    }
    const auto differs = [&](const auto& value) { return value.second != detail.values[0].second; };
    if (std::ranges::any_of(detail.values, differs)) details.push_back(std::move(detail));
}

}  // namespace

Culprit find_culprit(const host::Recording& recording, const Difference& difference,
                     const Culprit& suspect) {
    const host::Catalog& names = host::catalog(recording.game());
    const LastTick last = step_last_tick(cut_at(recording, difference));
    const std::vector<uint8_t> fields = differing_fields(recording, difference);
    Culprit culprit;
    std::optional<Event> event = first_row_not_shared(difference);
    if (!fields.empty()) {
        const auto is_of_row = [&](uint8_t field) {
            return event && host::machine_of_field(names.game, field) == event->source;
        };
        const auto own = std::ranges::find_if(fields, is_of_row);
        culprit.field = own != fields.end() ? *own : fields.front();
    }
    const uint8_t owner =
        culprit.field ? host::machine_of_field(names.game, *culprit.field) : kNoMachine;
    if (!event) event = row_like(last, suspect);
    if (!event) event = row_behind(last, culprit.field, owner);

    if (event && event->source < names.machines.size()) {
        blame(culprit, last, *event);
    } else if (owner != kNoMachine) {
        const host::MachineInfo& machine = names.machines[owner];
        culprit.machine = owner;
        culprit.doing = "in " + machine.states[host::state_of(last.after, machine)];
    }
    return culprit;
}

std::vector<Culprit> other_suspects(const host::Recording& recording, const Difference& difference,
                                    const Culprit& culprit) {
    std::vector<Culprit> others;
    if (difference.stopped_side() == nullptr) return others;
    const LastTick last = step_last_tick(cut_at(recording, difference));
    for (const auto& [event, before] : last.moments) {
        if (is_row(event) && (event.source != culprit.machine || event.what != culprit.row))
            blame(others.emplace_back(), last, event);
    }
    return others;
}

std::string culprit_text(GameId game, const Culprit& culprit) {
    const host::Catalog& names = host::catalog(game);
    std::string text = "no machine took a row";
    if (culprit.machine) {
        text = "machine " + names.machines[*culprit.machine].name + ", " +
               (culprit.row ? "row " + std::to_string(*culprit.row + 1) : "no row") + " (" +
               culprit.doing + ')';
    }
    return culprit.field ? text + ", field " + names.fields[*culprit.field].name : text;
}

std::vector<Detail> details_of(const host::Recording& recording, const Difference& difference) {
    std::vector<Detail> details;
    for (const uint8_t index : differing_fields(recording, difference)) {
        const Field& field = host::catalog(recording.game()).fields[index];
        add_if_different(details, difference, field.name, [&](const Difference::Side& side) {
            return host::show_value(field, stored_value(recording, side.world, index));
        });
    }
    add_if_different(details, difference, "events", [&](const Difference::Side& side) {
        constexpr size_t kMostShown = kMaxEventsPerTick;
        const auto& events = side.events;
        std::string list = events.size() > kMostShown ? "…" : "";
        for (const TimedEvent& timed : std::span(events).last(std::min(events.size(), kMostShown)))
            list +=
                (list.empty() ? "" : "; ") + host::describe(recording.game(), timed.event, nullptr);
        return '[' + list + ']';
    });
    return details;
}

std::string detail_text(const Detail& detail) {
    std::string line = detail.name;
    const char* joint = ": ";
    for (const auto& [side, value] : detail.values)
        line.append(std::exchange(joint, ", ")).append(side).append(" ").append(value);
    return line;
}

std::string headline_of(const Difference& difference) {
    const std::string when = " at tick " + std::to_string(difference.tick);
    if (const Difference::Side* side = difference.stopped_side())
        return side->name + " stopped unexpectedly" + when;
    if (difference.kind == Difference::Kind::Skipping)
        return "skipping and stepping first differ" + when;
    return "the targets first differ" + when;
}

}  // namespace menagerie::native
