// Drives the simulated chip of Side by side, one request of web/chips/twin/chip.js at a time.
#include <optional>

#include "web/chips/link/jobs.hpp"
#include "web/chips/link/line.hpp"
#include "web/chips/link/twin_fault.hpp"

namespace menagerie::web {
namespace {

using app::Letter;
using native::LinkClient;

// It lasts from letter to letter, since a client that ends lets its chip go.
std::optional<LinkClient> g_chip;

uint8_t byte_at(const Letter& letter, size_t place) {
    return static_cast<uint8_t>(letter.numbers.at(place));
}

void note(Letter& answer, double tick, const std::vector<Event>& events) {
    for (const Event event : events) {
        answer.numbers.push_back(tick);
        for (const uint8_t part : {event.source, event.what, event.from, event.to})
            answer.numbers.push_back(part);
    }
}

Setup setup_of(const Letter& letter) {
    Setup setup{.game = static_cast<GameId>(byte_at(letter, 0)),
                .seed = static_cast<uint32_t>(letter.numbers.at(2)),
                .rules = byte_at(letter, 1)};
    for (uint8_t option = 0; option < kMaxOptions; ++option)
        set_option(setup, option, byte_at(letter, 3 + option));
    return setup;
}

void play(LinkClient& chip, const Letter& letter, Letter& answer) {
    double tick = letter.numbers.at(0);
    for (auto [input, ticks] : spans_of(letter)) {
        while (ticks != 0) {
            const LinkClient::Advanced advanced = chip.advance(input, ticks, true);
            tick += static_cast<double>(ticks - advanced.ticks_left);
            note(answer, tick, advanced.events);
            ticks = advanced.ticks_left;
            input.action = Action::None;
        }
    }
}

}  // namespace

void run_twin(const Letter& letter) {
    const std::string& kind = letter.kind;
    if (kind == "choose fault") return reply(choose_fault(letter));
    LinkClient& chip = g_chip ? *g_chip : g_chip.emplace(connect());
    Letter answer{letter.topic, "done"};
    if (kind == "holds") {
        const auto game = static_cast<GameId>(byte_at(letter, 0));
        if (!chip.has(game) || chip.newest_rules_of(game) < byte_at(letter, 1)) answer.kind = "no";
    } else if (kind == "start") {
        chip.start(setup_of(letter));
    } else if (kind == "load") {
        chip.load(native::world_from(letter.bytes).value());
    } else if (kind == "play") {
        play(chip, letter, answer);
    } else if (kind == "set") {
        const auto value = static_cast<uint32_t>(letter.numbers.at(2));
        note(answer, letter.numbers.at(0), chip.set(byte_at(letter, 1), value));
    } else {
        answer.bytes = chip.capture();
    }
    reply(answer);
}

}  // namespace menagerie::web
