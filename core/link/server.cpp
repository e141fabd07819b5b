#include "core/link/server.hpp"

#include <string.h>

#include "core/listed.hpp"

namespace menagerie {
namespace link {

void Server::serve(const Frame& request) {
    const bool is_reply = reply_.kind() == kDone || reply_.kind() == kRefused;
    const bool answered = is_reply && reply_.sequence() == request.sequence();
    if (answered && request.kind() != kHello) return;
    reply_.begin(request.sequence(), kDone);
    if (!run(request)) reply_.begin(request.sequence(), kRefused);
    reply_.seal();
}

bool Server::run(const Frame& request) {
    const uint8_t* in = request.payload();
    const uint8_t length = request.length();
    switch (request.kind()) {
        case kHello:
            reply_.put(kProtocolVersion);
            put_word(tables_hash());
            if (length == 2) tell_of_rules(static_cast<GameId>(in[0]), in[1]);
            return true;
        case kStart: return start_game(request);
        case kAdvance: return length == 3 + kTicksBytes && advance(request);
        case kSet: return length == 5 && set_field(world_, in[0], request.number(1, 4), *this);
        case kCapture: reply_.put(serialise(world_, image_)); return true;
        case kRead:
            if (length != 2 || in[0] + in[1] > kMaxSaveBytes) return false;
            for (uint8_t i = 0; i < in[1]; ++i) reply_.put(image_[in[0] + i]);
            return true;
        case kWrite:
            if (length == 0 || in[0] + length - 1 > kMaxSaveBytes) return false;
            memcpy(image_ + in[0], in + 1, length - 1);
            return true;
        case kLoad: return length == 1 && deserialise(world_, image_, in[0]);
        case kRelease: return true;
        default: return run_other(request);
    }
}

MENAGERIE_ONE_COPY void Server::put_word(uint16_t word) {
    reply_.put(low_byte(word));
    reply_.put(high_byte(word));
}

void Server::tell_of_rules(GameId game, uint8_t rules) {
    const bool is_listed = listed::place_of(game) < listed::kCount;
    reply_.put(is_listed ? newest_rules(game) : 0);
    put_word(rules_hash(game, rules));
}

bool Server::start_game(const Frame& request) {
    constexpr uint8_t kShortBytes = 7;
    const uint8_t* in = request.payload();
    Setup setup;
#if defined(__AVR__) && __GNUC__ > 5
    // This overwrites the defaults, of which avr-g++ 14 would otherwise keep a copy in RAM.
    __builtin_memset(static_cast<void*>(&setup), 0, sizeof setup);
    setup.rules = 1;
#endif
    setup.game = static_cast<GameId>(in[0]);
    setup.options[0] = in[1];
    setup.options[1] = in[2];
    setup.seed = request.number(3, 4);
    if (request.length() == kShortBytes + 3) {
        setup.rules = in[kShortBytes];
        setup.options[2] = in[kShortBytes + 1];
        setup.options[3] = in[kShortBytes + 2];
    } else if (request.length() != kShortBytes) {
        return false;
    }
    if (!can_start(setup)) return false;
    start(world_, setup);
    return true;
}

bool Server::advance(const Frame& request) {
    const uint8_t* in = request.payload();
    if (in[1] > listed::kLastAction) return false;
    const Input input{in[0], static_cast<Action>(in[1])};
    Ticks left{request.number(3, 4), request.number(7, 4)};
    for (uint8_t byte = 0; byte != kTicksBytes; ++byte)
        reply_.put(0);  // room for `left`; events follow it
    uint8_t steps = kMaxStepsPerAdvance;
    // A tick with events must be the last, so the host can tell when they happened.
    advance_until(
        world_, input, left, *this, [&] { return reply_.length() != kTicksBytes || --steps == 0; },
        in[2] != 0);
    if (kIsChip) {
        memcpy(reply_.payload(), &left, sizeof left);  // it is little-endian
        return true;
    }
    for (uint8_t i = 0; i < 4; ++i, left.low >>= 8, left.high >>= 8) {
        reply_.payload()[i] = static_cast<uint8_t>(left.low);
        reply_.payload()[4 + i] = static_cast<uint8_t>(left.high);
    }
    return true;
}

void Server::report(Event event) { reply_.put(event); }

}  // namespace link
}  // namespace menagerie
