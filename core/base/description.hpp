// A game is a value. Its description says all that the rest of a program needs of it, and stands
// in core/NAME/game.hpp, in the namespace of its World:
//
//     constexpr void describe_game(GameDescription<World>& game) {
//         game.name = "kettle";
//         game.fields = kFields;
//         game.actions = names_in<Deed>();
//         game.draw = draw;
//     }
//
// Every other member has a default. docs/descriptions.md goes through them.
#pragma once

#include "core/base/constants.hpp"
#include "core/base/field_list.hpp"

namespace menagerie {

struct Scene;
enum class Figure : uint8_t;
namespace mono {
struct Page;
}

MENAGERIE_ENUM(Outcome, Playing, Won, Lost);

constexpr uint8_t kMaxOptions = 4;
// A chip's live report has room for no higher number.
constexpr uint8_t kHighestAction = 29;

// The actions or the messages of a game: a run of an enum's values.
struct Vocabulary {
    const char* names = "None";
    uint8_t first = 1;
    uint8_t last = 0;
    EarlierTops earlier{};

    // Up to this version of the rules, it ended at `top`.
    template <class Enum>
    constexpr Vocabulary until(uint8_t version, Enum top) const {
        Vocabulary vocabulary = *this;
        vocabulary.earlier.set(version, index_of(top));
        return vocabulary;
    }

    constexpr uint8_t last_in(uint8_t version) const {
        return static_cast<uint8_t>(earlier.in(version, last));
    }
    constexpr uint8_t count() const { return last + 1 - first; }
};

template <class Enum>
constexpr Vocabulary names_between(Enum first, Enum last) {
    return {names_of(Enum{}), index_of(first), index_of(last), {}};
}

// All but the first, which is None.
template <class Enum>
constexpr Vocabulary names_in() {
    static_assert(index_of(Enum::None) == 0, "an enum of actions or messages begins with None");
    return {names_of(Enum{}), 1, static_cast<uint8_t>(count_of<Enum>() - 1), {}};
}

enum class GameControls : uint8_t {
    Menu,  // the player chooses among its actions
    Pad,   // it reads the buttons, and Fire gives its first action, if it has any
};

enum class ScoreRanking : uint8_t {
    None,
    Highest,
    QuickestWin,  // the score is seconds, and counts only if the game is won
};

// The part of a description that has no World in it. Hosts look it up at run time.
struct GameFacts {
    static constexpr uint8_t kNumberFromName = 0xFF;

    const char* name = "";       // one lower-case word, for recordings and addresses
    const char* title = "";      // the name, if empty
    const char* help = "";       // at most three lines of 31 letters, to fit the chip's screen
    const char* pronoun = "it";  // of a kept game, as in "Replace it?"
    // What a chip's menu calls the newest rules, and their help. If the game is not kept, the menu
    // then offers version 1 beside them as Classic, and each has a best of its own.
    const char* sequel = "";
    const char* sequel_help = "";
    // For the chip's menu of a kept game: one line on what its newest rules add, and the words
    // for an action that replaces it with an heir. The row of actions ends before that one.
    const char* news = "";
    const char* heir_offer = "";
    uint8_t heir_action = 0;
    // Its GameId, which saves hold: 0 to 127. By default it is a hash of the name, from 16 to 127.
    uint8_t number = kNumberFromName;
    uint8_t newest_rules = 1;  // from World::kNewestRules

    ConstantList<Field> fields;
    ConstantList<TunedConstant> constants;
    Vocabulary actions;
    Vocabulary messages;
    ConstantList<CueTune> tunes;  // of the cues that it sounds

    GameControls controls = GameControls::Menu;
    ScoreRanking ranking = ScoreRanking::None;
    bool is_kept = false;       // it lasts between visits. A program keeps one game at most
    bool plays_itself = false;  // so a chip's screen stays lit with no button pressed
    // Set this if the game's own `step` never calls step_machines(). A host's build then holds one
    // copy of each table's step, not two, and can inline it.
    bool steps_by_hand = false;
    // Such a game may know that some of its machines and messages never share a tick. This is then
    // the most events that a tick can have, with its cue.
    uint8_t most_events = 0;
    uint8_t call_mark = 0xFF;  // the mono::Mark that shows over other games while it calls
    // For a kept world's name: the middle of 60 free columns at the top of the game's picture.
    uint8_t name_x = 0;
    uint8_t scene_bytes = 0;  // what build_scene() needs, if the game has one

    constexpr unsigned count_of_role(FieldRole role, uint8_t version = kMaxRulesVersion) const {
        unsigned count = 0;
        for (unsigned at = 0; at < fields.count; ++at) {
            if (fields[at].role == role && fields[at].first_version <= version) ++count;
        }
        return count;
    }

    // The index of the `nth` field with a role, or the number of fields if there is none.
    constexpr unsigned index_of_role(FieldRole role, unsigned nth = 0) const {
        for (unsigned at = 0; at < fields.count; ++at) {
            if (fields[at].role == role && nth-- == 0) return at;
        }
        return fields.count;
    }

    constexpr const Field& machine(uint8_t id) const {
        return fields[index_of_role(FieldRole::Machine, id)];
    }

    // A field as a version of the rules has it. One that is nested in a later machine is nested as
    // that machine is.
    constexpr Field in_version(Field field, uint8_t version) const {
        while (field.owner != kNoMachine && machine(field.owner).first_version > version) {
            const Field later = machine(field.owner);
            field.owner = later.owner;
            field.owner_states = later.owner_states;
        }
        return field;
    }

    // The index of a deadline's clock, or the number of fields if there is none.
    constexpr unsigned clock_of(const Field& deadline) const {
        for (unsigned at = 0; at < fields.count; ++at) {
            if (fields[at].role != FieldRole::Clock) continue;
            if (*deadline.clock == '\0' || constant_text::equal(fields[at].name, deadline.clock))
                return at;
        }
        return fields.count;
    }
};

// A machine's place in the stepping order. Without a function of its own, its table is stepped.
template <class World>
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): games give these in this order
struct MachineStep {
    using Step = bool (*)(World&, Sink&);  // returns whether it took a row

    uint8_t id;
    Step step;
    bool has_step;

    constexpr MachineStep(uint8_t machine, Step own) : id(machine), step(own), has_step(true) {}
    constexpr MachineStep(uint8_t machine) : id(machine), step(unused), has_step(false) {}

  private:
    static bool unused(World& /*world*/, Sink& /*sink*/) { return false; }
};

// Winds the clocks, and steps the machines: see running.hpp.
template <class World>
bool step_described(World& world, Sink& sink);

template <class World>
struct GameDescription : GameFacts {
    template <class Result, class... Argument>
    static Result nothing(Argument... /*argument*/) {
        return Result();
    }
    static uint32_t no_limit(const World& /*world*/) { return kLongMax; }

    // Gets a world that is all zero but for its generator, options and first states.
    void (*start)(World&) = nothing;
    // Runs one tick. Returns whether nothing can happen until a deadline or an input.
    bool (*step)(World&, Sink&) = step_described<World>;
    // Without one, the machines step in the order of their ids.
    ConstantList<MachineStep<World>> stepping_order;
    // Whether this tick will take a parent into the states in which its nested machines run. They
    // then run in this tick already.
    bool (*is_entering)(const World&) = nothing;
    // The hand-written step that takes a kept world to a version, from the one before. The new
    // fields are at the bottom of their ranges, and the new machines in their first states.
    void (*upgrade)(World&, uint8_t version) = nothing;

    Outcome (*outcome)(const World&) = nothing;
    uint16_t (*score)(const World&) = nothing;
    // Whether a finished game earns the kept one a reward: see FieldRole::Rewards.
    bool (*did_well)(const World&) = nothing;

    // For a kept game: whether it needs the player now, whether a new one lives on while the player
    // is away, and the value of its first clock beyond which its rules never put a deadline.
    bool (*calls)(const World&) = nothing;
    bool (*lives_on)(const World&) = nothing;
    uint32_t (*furthest_deadline)(const World&) = no_limit;
    // With `heir_offer`: whether that action would work now.
    bool (*offers_heir)(const World&) = nothing;

    // The 1-bit picture, a page at a time: see core/mono/canvas.hpp. The chip draws from a copy of
    // the world, and puts the menu of actions on the lowest 10 rows.
    void (*draw)(mono::Page&, const World&) = nothing;
    // With `scene_bytes`, these take its place: they draw from a smaller summary, menu and all.
    void (*build_scene)(Scene&, const World&) = nothing;
    void (*draw_scene)(mono::Page&, const Scene&, uint8_t cursor) = nothing;
    // Its card on the chip's home screen, around `x`. The scene is that of the kept game, and the
    // pulse is 0 unless the card is chosen.
    void (*draw_emblem)(mono::Page&, const Scene&, uint8_t x, uint8_t pulse) = nothing;
    // For a game with an ArenaScene. It passes over the figures of other games.
    void (*draw_figure)(mono::Page&, Figure, uint8_t pose, uint8_t x, int8_t y) = nothing;
};

template <class World>
constexpr GameDescription<World> description_of() {
    constexpr uint8_t kFirstFreeNumber = 16;
    constexpr uint8_t kFreeNumbers = 128 - kFirstFreeNumber;
    GameDescription<World> game{};
    describe_game(game);
    game.newest_rules = NewestRules<World>::kValue;
    game.actions.last = game.actions.last_in(game.newest_rules);
    if (*game.title == '\0') game.title = game.name;
    if (game.number == GameFacts::kNumberFromName)
        game.number = kFirstFreeNumber + fsm::mix_text(0, game.name) % kFreeNumbers;
    return game;
}

// The games of a program, by their worlds.
template <class... Worlds>
struct GameList {};

}  // namespace menagerie
