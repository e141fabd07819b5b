#include "web/chips/link/twin_fault.hpp"

#include <algorithm>
#include <cstring>

#include "core/mono/mono.hpp"
#include "native/targets/link_client.hpp"

namespace menagerie::web {
namespace {

using native::Bytes;
using Spans = std::vector<host::Script::Span>;

constexpr int kTries = 400;
// A flip must last to the end. It is better if it shows in the picture, or is in a machine's field.
constexpr int kMeritOfLasting = 1;
constexpr int kMeritOfShowing = 1;
constexpr int kMeritOfAMachine = 2;
constexpr int kBestMerit = kMeritOfLasting + kMeritOfShowing + kMeritOfAMachine;

// Plays the ticks of `spans` that lie between `from` and `to`.
AnyWorld played(AnyWorld world, const Spans& spans, uint64_t from, uint64_t to) {
    Sink quiet;
    uint64_t tick = 0;
    for (auto [input, ticks] : spans) {
        const uint64_t first = std::max(tick, from);
        if (first != tick) input.action = Action::None;
        tick += ticks;
        if (const uint64_t last = std::min(tick, to); first < last)
            advance(world, input, to_ticks(last - first), quiet);
    }
    return world;
}

bool look_alike(const AnyWorld& one, const AnyWorld& other) {
    const auto picture_of = [](const AnyWorld& world) {
        Scene scene;
        build_scene(scene, world);
        mono::Screen picture;
        mono::draw_screen(picture, scene);
        return picture;
    };
    const mono::Screen pictures[] = {picture_of(one), picture_of(other)};
    return std::memcmp(&pictures[0], &pictures[1], sizeof(mono::Screen)) == 0;
}

// `bytes` with a bit of a stored field's low byte flipped.
Bytes flipped(Bytes bytes, const AnyWorld& world, uint8_t field, int bit) {
    // The fields follow the number of the game and, from version 2 on, that of the rules.
    size_t at = rules_of(world) == 1 ? 1 : 2;
    for (const Field& before : host::catalog(world.game).fields.first(field)) at += before.size;
    bytes.at(at) ^= 1U << bit;
    return bytes;
}

}  // namespace

Spans spans_of(const app::Letter& letter) {
    Spans spans;
    const std::vector<double>& numbers = letter.numbers;
    for (size_t at = 1; at + 2 < numbers.size(); at += 3) {
        const auto action = static_cast<Action>(static_cast<uint8_t>(numbers[at + 1]));
        spans.push_back(
            {{static_cast<uint8_t>(numbers[at]), action}, static_cast<uint64_t>(numbers[at + 2])});
    }
    return spans;
}

app::Letter choose_fault(const app::Letter& letter) {
    Random random{};
    seed_random(random, static_cast<uint32_t>(std::stoull(letter.text)));
    const Spans spans = spans_of(letter);
    uint64_t length = 0;
    for (const auto& span : spans) length += span.ticks;
    const uint64_t ticks = 1 + (length - 1) * draw_below(random, 1000) / 1000;
    const AnyWorld sound = played(native::world_from(letter.bytes).value(), spans, 0, ticks);
    const AnyWorld sound_end = played(sound, spans, ticks, length);
    Bytes bytes = native::bytes_of(sound);

    Bytes best;
    int best_merit = 0;
    for (int tries = 0; tries < kTries && best_merit < kBestMerit; ++tries) {
        const auto field =
            static_cast<uint8_t>(draw_below(random, stored_fields_in(sound.game, rules_of(sound))));
        if (!host::is_settable(host::catalog(sound.game).fields[field])) continue;
        const Bytes candidate = flipped(bytes, sound, field, draw_below(random, 8));
        const std::optional<AnyWorld> faulty = native::world_from(candidate);
        if (!faulty) continue;
        const AnyWorld end = played(*faulty, spans, ticks, length);
        if (native::bytes_of(end) == native::bytes_of(sound_end)) continue;
        const int merit =
            kMeritOfLasting + (look_alike(end, sound_end) ? 0 : kMeritOfShowing) +
            (host::machine_of_field(sound.game, field) == kNoMachine ? 0 : kMeritOfAMachine);
        if (merit <= best_merit) continue;
        best_merit = merit;
        best = candidate;
    }
    if (best.empty()) throw native::Unavailable("No bit was found whose flip would last");
    bytes.insert(bytes.end(), best.begin(), best.end());
    return {letter.topic, "done", "", {letter.numbers.at(0) + static_cast<double>(ticks)}, bytes};
}

}  // namespace menagerie::web
