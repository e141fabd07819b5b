// What one tick of a game can be seen to do. The generator aims at each of these in turn.
#pragma once

#include <vector>

#include "app/catalog/catalog.hpp"

namespace menagerie::host {

// A world, and the input of its next tick.
struct Moment {
    AnyWorld world;
    Input input;
};

struct Feat {
    enum class Kind : uint8_t {
        Row,       // a row is taken, by any of the machines that share its table
        Event,     // one machine takes a row from one state, or a message or a cue goes out
        Punctual,  // a row is taken as a second begins, after ticks that could be skipped
        Change,    // a field goes from one side of the 8-, 16- and 32-bit edges to one, by so much
    };

    Kind kind;
    uint8_t subject;  // a machine or a field
    uint8_t what;
    uint8_t how;

    uint32_t key() const {
        return static_cast<uint32_t>(kind) << 24 | subject << 16 | what << 8 | how;
    }
    bool operator==(const Feat&) const = default;
};

// The first machine with this one's table stands for them all.
Feat row_feat(GameId game, uint8_t machine, uint8_t row);

// Runs the tick of a moment, and tells what it did. One is used again and again, for speed.
class Trial : private Sink {
  public:
    // Changes are looked for only if `sees_changes`.
    void run(const Moment& moment, bool sees_changes = true);

    const std::vector<Feat>& feats() const { return feats_; }
    bool has(Feat feat) const;
    const AnyWorld& after() const { return after_; }

  private:
    void report(Event event) override;
    void add_punctual_rows(const Moment& moment);
    void add_changes(const AnyWorld& before);

    std::vector<Feat> feats_;
    AnyWorld after_{};
};

// The field that counts the ticks of a second, in a game that can be skipped.
std::optional<uint8_t> millisecond_field(GameId game);

// How many machines run in this world: none once the game is over.
size_t running_machines(const AnyWorld& world);

}  // namespace menagerie::host
