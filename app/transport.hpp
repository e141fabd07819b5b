// Pause, speed, stepping and seeking, with the timeline that seeking needs. The viewer's bar and
// the inspector both work this one. It never moves the player's game: a lesson and a recording each
// have a session of their own, and the first command on the player's game makes a copy.
//
//     transport.set_players(&session);
//     transport.pause();       // transport.own() is now the session to show
//     transport.seek(1500);
//     transport.leave_copy();  // the player's game is as it was
#pragma once

#include "app/past_games.hpp"
#include "app/recording/timeline.hpp"
#include "app/session.hpp"

namespace menagerie::app {

// The last is only for a game with clocks, whose quiet ticks can be skipped.
inline constexpr double kSpeeds[] = {0.1, 0.25, 0.5, 1, 2, 5, 10, 100, 1000, 3600};

class Transport {
  public:
    // What is being shown. A lesson lies over any of the others, which waits beneath it.
    enum class Source : uint8_t { Players, Copy, Recording, Lesson };

    explicit Transport(PastGames& past) : past_(past) {}

    // The player's game on the screen, or null. It leaves any copy.
    void set_players(Session* players);
    Source source() const { return has_lesson_ ? Source::Lesson : beneath_; }
    // The session to show in place of the player's, or null.
    Session* own();
    // That, or else the player's.
    Session* shown() { return own() != nullptr ? own() : players_; }
    // The copy that will become this game of the player's, or else the game itself.
    Session& latest_of(Session& players);

    // A game takes what was played on its copy. A copy of the kept game is thrown away.
    void leave_copy();
    // One that expects something of a field stops at its first expectation that fails, or else at
    // its last about a field. Any other plays.
    void watch(const host::Recording& recording);
    void stop_watching();
    bool is_watching() const { return beneath_ == Source::Recording; }
    // The recording that is being watched is still being made, and has become this one. Unless it
    // `begins_anew`, it has only grown.
    void follow_live(const host::Recording& recording, bool begins_anew);
    void end_live() { is_live_ = false; }
    bool is_live() const { return is_live_ && is_watching() && side_.session.watched() != nullptr; }
    // Whether watch() was called since the last call.
    bool take_news_of_recording() { return std::exchange(has_news_of_recording_, false); }
    // Whether update() is still looking for the place at which the recording stops.
    bool is_checking() const { return is_checking_ && source() == Source::Recording; }
    // The expectation at which it has stopped since the last call.
    std::optional<host::Expectation> take_stop() { return std::exchange(stop_, std::nullopt); }
    void start_lesson(const host::Recording& recording);
    void end_lesson();
    // For when no control shows the speed any more.
    void reset_speed() { side_.session.speed = 1; }

    // All that follows needs a session to be shown.
    // Reads the timeline on, and ends a seek that waited for it. Call it before each frame.
    void update();
    void pass_real_time(float seconds) { still_seconds_ += seconds; }
    host::Timeline& timeline() { return *timeline_; }
    // Whether the timeline has yet to reach the end of a long recording.
    bool is_reading() const { return !is_read_; }
    // Where a seek is going, while it waits for the timeline.
    std::optional<uint64_t> wanted_tick() const { return wanted_tick_; }

    bool is_running();
    bool is_at_end();
    void run();
    void pause() { changeable().paused = true; }
    // Pauses, and runs so many ticks. Returns how many ran.
    uint64_t step(uint64_t ticks);
    // By so many places in kSpeeds.
    void change_speed(int places);
    // What came after `tick` is replayed, until take_over() or an edit.
    void seek(uint64_t tick);
    // These two drop what came after the present tick. The whole game goes to the past games.
    void take_over();
    bool set_field(uint8_t field, uint32_t value);

  private:
    struct Deck {
        Session session;
        bool is_rewound = false;  // the player has the controls again where the replay ends
    };

    Deck& deck() { return has_lesson_ ? lesson_ : side_; }
    bool copy_counts() const;
    void load(Deck& deck, const host::Recording& recording);
    Session& changeable();
    void keep_whole();
    void read_timeline();
    void find_stop();
    void stop_checking();

    PastGames& past_;
    Session* players_ = nullptr;
    uint32_t copied_generation_ = 0;
    Deck side_;  // the copy or the recording
    Deck lesson_;
    Source beneath_ = Source::Players;
    bool has_lesson_ = false;
    bool has_news_of_recording_ = false;
    bool is_checking_ = false;
    bool is_live_ = false;
    std::optional<host::Expectation> stop_;

    std::unique_ptr<host::Timeline> timeline_;
    const Session* read_session_ = nullptr;
    uint32_t read_generation_ = 0;
    bool was_watching_ = false;
    bool is_read_ = false;
    std::optional<uint64_t> wanted_tick_;
    uint64_t last_tick_ = 0;
    float still_seconds_ = 0;
};

}  // namespace menagerie::app
