// menagerie run: plays a recording on one target, and prints its trace and its last world.
#include <deque>
#include <iomanip>
#include <iostream>

#include "app/catalog/words.hpp"
#include "native/cli/commands.hpp"
#include "native/cli/progress.hpp"

namespace menagerie::native {
namespace {

// The link carries no values with an event, so those that a reason quotes come from a native replay
// that runs alongside. For an event that this replay does not have, they are shown as '?'.
class Narrator {
  public:
    Narrator(const host::Recording& recording, bool json)
        : game_(recording.game()), json_(json), replay_(recording) {}

    std::string line_for(TimedEvent timed) {
        host::Listener remember([&](Event event) {
            if (host::is_traced(event))
                expected_.push_back({{replay_.tick(), event}, replay_.world()});
        });
        replay_.play_to(timed.tick, remember);
        while (!expected_.empty() && expected_.front().timed != timed) expected_.pop_front();
        if (expected_.empty()) return format(timed, nullptr);
        std::string line = format(timed, &expected_.front().world);
        expected_.pop_front();
        return line;
    }

  private:
    struct Moment {
        TimedEvent timed;
        AnyWorld world;
    };

    std::string format(TimedEvent timed, const AnyWorld* world) const {
        if (json_) return host::event_json(game_, timed.tick, timed.event, world);
        std::ostringstream line;
        line << std::setw(8) << timed.tick << "  " << host::describe(game_, timed.event, world);
        return line.str();
    }

    GameId game_;
    bool json_;
    host::Replay replay_;
    std::deque<Moment> expected_;
};

void print_world(uint64_t tick, const AnyWorld& world) {
    std::cout << "tick " << tick << ", fingerprint " << host::fingerprint_text(world) << '\n';
    const auto fields = host::catalog(world.game).fields;
    for (size_t index = 0; index < fields.size(); ++index) {
        if (!host::is_listed(fields[index], world)) continue;
        const uint32_t value = host::value_of(world, static_cast<uint8_t>(index));
        std::cout << "  " << std::left << std::setw(24) << fields[index].name
                  << host::show_value(fields[index], value) << '\n';
    }
}

}  // namespace

int run_command(const RunOptions& options) {
    const host::Recording recording = read_recording(options.file, options.step);
    LinkClient target = connect(options.target, options.port);
    Narrator narrator(recording, options.json);
    Progress progress(static_cast<double>(recording.end));
    const auto trace = [&](TimedEvent timed) {
        if (!options.trace || !host::is_traced(timed.event)) return;
        progress.erase();
        std::cout << narrator.line_for(timed) << '\n';
    };
    const auto show = [&](uint64_t tick) { progress.show(static_cast<double>(tick)); };
    RemoteReplay(target, recording, pacing_for(options.step)).play_to(recording.end, {trace, show});
    progress.erase();

    const Bytes bytes = target.capture();
    AnyWorld world{};
    if (!deserialise(world, bytes.data(), static_cast<uint8_t>(bytes.size()))) {
        throw Unavailable(target.name() + " ended with a field out of range; `compare` names it");
    }
    if (options.json) {
        std::cout << host::world_json(recording.end, world) << '\n';
    } else {
        print_world(recording.end, world);
    }
    return kSuccess;
}

}  // namespace menagerie::native
