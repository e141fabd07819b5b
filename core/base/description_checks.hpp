// The mistakes in a description, and in the tables of a described game, that do not compile.
#pragma once

#include "core/base/description.hpp"
#include "core/base/table_faults.hpp"

namespace menagerie {

// A serialised world is at most this long.
constexpr uint8_t kMaxWorldBytes = 160;
// Its struct, with padding, is at most this long.
constexpr uint8_t kMaxWorldStructBytes = 192;

namespace game_checks {

constexpr char kSelf[] = "self";
constexpr char kStateSuffix[] = ".state";

// The first of the machines that have these states, or the number of fields.
constexpr unsigned machine_with(const GameFacts& game, const char* states) {
    for (unsigned at = 0; at < game.fields.count; ++at) {
        const Field& field = game.fields[at];
        if (field.role == FieldRole::Machine && constant_text::equal(field.names, states))
            return at;
    }
    return game.fields.count;
}

// Whether the first `count` letters of `quote` name a field or a constant. "self.x" is the field
// "NAME.x" of a machine with these states.
constexpr bool can_quote(const GameFacts& game, const char* states, const char* quote,
                         unsigned count) {
    using namespace constant_text;
    constexpr unsigned kSelfLetters = length(kSelf);
    const unsigned machine = machine_with(game, states);
    const bool is_own = count > kSelfLetters && begin_alike(quote, "self.", kSelfLetters + 1) &&
                        machine != game.fields.count;
    const char* own = is_own ? game.fields[machine].name : "";
    const unsigned stem = is_own ? length(own) - length(kStateSuffix) : 0;
    const unsigned skipped = is_own ? kSelfLetters : 0;
    for (unsigned at = 0; at < game.fields.count; ++at) {
        const char* name = game.fields[at].name;
        if (begin_alike(name, own, stem) && is_word(name + stem, quote + skipped, count - skipped))
            return true;
    }
    for (unsigned at = 0; at < game.constants.count; ++at) {
        if (is_word(game.constants[at].name, quote, count)) return true;
    }
    return false;
}

constexpr bool quotes_are_known(const GameFacts& game, const char* states, const char* reason) {
    for (unsigned open = 0; reason[open] != '\0'; ++open) {
        if (reason[open] != '{') continue;
        unsigned count = 0;
        for (; reason[open + 1 + count] != '}'; ++count) {
            if (reason[open + 1 + count] == '\0') return false;
        }
        if (!can_quote(game, states, reason + open + 1, count)) return false;
    }
    return true;
}

template <class Test>
constexpr bool every_field(const GameFacts& game, Test test) {
    for (unsigned at = 0; at < game.fields.count; ++at) {
        if (!test(game, at)) return false;
    }
    return true;
}

// Whether no two fields share a name or a member. avr-g++ 5 copies the whole list at each look into
// it, so each field is looked at only once.
constexpr bool are_unique(const GameFacts& game) {
    const char* names[kByteMax + 1] = {};
    bool is_taken[kByteMax + 1] = {};
    for (unsigned at = 0; at < game.fields.count && at <= kByteMax; ++at) {
        const Field field = game.fields[at];
        if (field.size != 0 && is_taken[field.offset]) return false;
        if (field.size != 0) is_taken[field.offset] = true;
        names[at] = field.name;
        for (unsigned before = 0; before < at; ++before) {
            if (constant_text::equal(names[before], field.name)) return false;
        }
    }
    return true;
}

constexpr bool is_in_order(const GameFacts& game, unsigned at) {
    const Field& field = game.fields[at];
    if (field.first_version == 0 || field.first_version > kMaxRulesVersion) return false;
    return at == 0 || field.size == 0 ||
           (game.fields[at - 1].size != 0 &&
            game.fields[at - 1].first_version <= field.first_version);
}

constexpr bool has_sound_range(const GameFacts& game, unsigned at) {
    const Field& field = game.fields[at];
    if (field.size == 0) return true;
    if (field.least > 15 || field.least > field.most) return false;
    if (field.size == 4) return (field.most & kWordMax) == kWordMax;
    return field.size <= 2 && field.most <= (field.size == 1 ? kByteMax : kWordMax);
}

constexpr bool is_well_named(const GameFacts& game, unsigned at) {
    using namespace constant_text;
    const char* name = game.fields[at].name;
    return game.fields[at].role != FieldRole::Machine ||
           (length(name) > length(kStateSuffix) &&
            equal(name + length(name) - length(kStateSuffix), kStateSuffix));
}

constexpr bool has_sound_owner(const GameFacts& game, unsigned at) {
    const unsigned machines = game.count_of_role(FieldRole::Machine);
    const Field& field = game.fields[at];
    if (field.owner_states == 0 || (field.role == FieldRole::Mailbox && field.sender >= machines))
        return false;
    uint8_t owner = field.owner;
    for (unsigned depth = 0; owner != kNoMachine; ++depth) {
        if (owner >= machines || depth == machines) return false;
        owner = game.machine(owner).owner;
    }
    return true;
}

constexpr bool has_its_clock(const GameFacts& game, unsigned at) {
    return game.fields[at].role != FieldRole::Deadline ||
           game.clock_of(game.fields[at]) != game.fields.count;
}

constexpr bool is_sound_option(const GameFacts& game, unsigned at) {
    const Field& field = game.fields[at];
    return field.role != FieldRole::Option ||
           (field.size == 1 && field.least == 0 && field.usual <= field.most &&
            (field.usual == 0 || field.most_in(field.first_version) == field.most));
}

constexpr bool has_its_messages(const GameFacts& game, unsigned at) {
    return game.fields[at].role != FieldRole::Mailbox ||
           constant_text::equal(game.fields[at].names, game.messages.names);
}

constexpr bool is_no_tick(const GameFacts& game, unsigned at) {
    return game.fields[at].kind != FieldKind::Tick;
}

constexpr unsigned stored_bytes(const GameFacts& game, uint8_t version) {
    unsigned bytes = version == 1 ? 1 : 2;
    for (unsigned at = 0; at < game.fields.count; ++at) {
        if (game.fields[at].first_version <= version) bytes += game.fields[at].size;
    }
    return bytes;
}

constexpr bool is_one_word(const char* name) {
    for (const char* letter = name; *letter != '\0'; ++letter) {
        const bool is_plain =
            (*letter >= 'a' && *letter <= 'z') || (*letter >= '0' && *letter <= '9');
        if (!is_plain && *letter != '-' && *letter != '_') return false;
    }
    return *name != '\0';
}

// The most events that one tick can have: a row for each machine, a message from each sender, and a
// cue.
constexpr unsigned most_events(const GameFacts& game) {
    if (game.steps_by_hand && game.most_events != 0) return game.most_events;
    const unsigned machines = game.count_of_role(FieldRole::Machine);
    const unsigned mailboxes = game.count_of_role(FieldRole::Mailbox);
    const unsigned messages = game.messages.count() < machines ? game.messages.count() : machines;
    return machines + (mailboxes != 0 ? mailboxes : messages) + 1;
}

template <class World>
constexpr bool steps_each_machine_once(const GameDescription<World>& game) {
    const unsigned machines = game.count_of_role(FieldRole::Machine);
    uint32_t stepped = 0;
    for (unsigned at = 0; at < game.stepping_order.count; ++at) {
        if (game.stepping_order[at].id >= machines) return false;
        stepped |= uint32_t{1} << game.stepping_order[at].id;
    }
    return stepped == 0 ||
           (game.stepping_order.count == machines && stepped + 1 == uint32_t{1} << machines);
}

}  // namespace game_checks

template <class World>
constexpr bool check_description() {
    using namespace game_checks;
    constexpr GameDescription<World> kGame = description_of<World>();
    static_assert(is_one_word(kGame.name), "a game's name is one word, in lower case");
    static_assert(kGame.number < 128, "a game's number is from 0 to 127");
    static_assert(kGame.newest_rules >= 1 && kGame.newest_rules <= kMaxRulesVersion,
                  "a game has from 1 to 8 versions of its rules");
    static_assert(offsetof(World, base) == 0, "a World begins with `Basics base`");
    static_assert(sizeof(World) <= kMaxWorldStructBytes, "a World takes at most 192 bytes");
    static_assert(stored_bytes(kGame, kGame.newest_rules) <= kMaxWorldBytes,
                  "the stored fields take more than 160 bytes");
    static_assert(!every_field(kGame, is_no_tick), "the fields lack MENAGERIE_BASIC_FIELDS");
    static_assert(kGame.count_of_role(FieldRole::Machine, 1) != 0, "a game needs a machine");
    static_assert(are_unique(kGame), "two fields have the same name or member");
    static_assert(every_field(kGame, is_in_order),
                  "list the fields of version 1, then those of each later one, then the derived");
    static_assert(every_field(kGame, has_sound_range),
                  "a field's range must fit its member and begin at 15 at most, and one of four "
                  "bytes must end just below a multiple of 65536");
    static_assert(every_field(kGame, is_well_named), "a machine's field is called NAME.state");
    static_assert(every_field(kGame, has_sound_owner),
                  "within(), of() or a mailbox names no machine, or a machine is nested in itself");
    static_assert(every_field(kGame, has_its_clock), "a deadline's clock is not among the fields");
    static_assert(kGame.count_of_role(FieldRole::Millisecond) ==
                      (kGame.count_of_role(FieldRole::Clock) != 0 ? 1 : 0),
                  "a game with clocks has one field::millisecond, and any other game none");
    static_assert(every_field(kGame, is_sound_option) &&
                      kGame.count_of_role(FieldRole::Option) <= kMaxOptions,
                  "a game has at most 4 options, and each is a byte whose range begins at 0");
    static_assert(every_field(kGame, has_its_messages),
                  "a mailbox must hold the enum that game.messages names");
    static_assert(kGame.actions.last <= kHighestAction, "a game has at most 29 actions");
    static_assert(most_events(kGame) <= kMaxEventsPerTick,
                  "a game has at most 10 machines and mailboxes together");
    static_assert(!kGame.steps_by_hand || !fsm::is_same_function(kGame.step, step_described<World>),
                  "a game that steps by hand needs a `step` of its own");
    static_assert(steps_each_machine_once(kGame), "the stepping order must list each machine once");
    return true;
}

namespace fsm {

template <class World>
struct GameChecks<World, decltype(describe_game(*static_cast<GameDescription<World>*>(nullptr)))> {
    static constexpr bool kStepsTables = !description_of<World>().steps_by_hand;

    // The states in which a row can win: it is tried there, and no earlier row with the same guard,
    // or with `always`, is.
    template <class Machine>
    static constexpr uint16_t chances_of(const Machine& machine, uint8_t index) {
        const auto& row = machine.rows_[index];
        uint16_t states = machine.sources(index).bits;
        for (uint8_t before = 0; before < index; ++before) {
            const auto& earlier = machine.rows_[before];
            const bool outranks = is_same_function(earlier.guard, row.guard) ||
                                  is_same_function(earlier.guard, Machine::always_guard());
            if (outranks && earlier.since <= row.since) states &= ~machine.sources(before).bits;
        }
        return states;
    }

    template <class Machine>
    static constexpr Mistake mistake_in(const Machine& machine, uint8_t index) {
        const auto& row = machine.rows_[index];
        const uint16_t chances = chances_of(machine, index);
        if (row.since == 0 || row.since > kMaxRulesVersion) return Mistake::UnknownVersion;
        if (chances == 0) return Mistake::NeverWins;
        // From "any state" to one of them is a common way to hold a machine there.
        if (row.action.exists && !row.to.stays()) {
            const uint16_t own = 1U << row.to.state;
            if (chances == own || (!row.from.is_wildcard() && (chances & own) != 0))
                return Mistake::ActionNeverRuns;
        }
        return game_checks::quotes_are_known(description_of<World>(), Machine::state_names(),
                                             row.reason)
                   ? Mistake::None
                   : Mistake::UnknownQuote;
    }

    template <class Machine>
    static constexpr Finding find(const Machine& machine) {
        for (uint8_t row = 0; row < machine.count_; ++row) {
            const Mistake mistake = mistake_in(machine, row);
            if (mistake != Mistake::None) return {mistake, row + 1U};
        }
        const GameFacts game = description_of<World>();
        const unsigned index = game_checks::machine_with(game, Machine::state_names());
        if (index == game.fields.count) return {Mistake::None, 0};
        const Field& field = game.fields[index];
        for (uint8_t version = field.first_version; version <= game.newest_rules; ++version) {
            if (machine.reachable(version) != (2U << field.most_in(version)) - 1)
                return {Mistake::StateTooEarly, 0};
        }
        return {Mistake::None, 0};
    }
};

}  // namespace fsm
}  // namespace menagerie
