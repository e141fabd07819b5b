#include "app/transport.hpp"

#include <algorithm>
#include <chrono>

#include "app/catalog/catalog.hpp"

namespace menagerie::app {
namespace {

// So that a long recording does not freeze the window. A player who seeks is waiting for it.
constexpr std::chrono::milliseconds kReadingPerFrame{6};
constexpr std::chrono::milliseconds kSeekingPerFrame{25};
// A game that a card or a dialog holds up is not paused, but its tick stands still.
constexpr float kStillSeconds = 0.25F;

// Makes `session` carry on from the end of `recording`, where the world is `world`.
void carry_on(Session& session, const host::Recording& recording, const AnyWorld& world) {
    session.watch(recording, recording.end, &world);
    session.take_over();
}

const host::Expectation* last_about_a_field(const host::Recording& recording) {
    const auto& all = recording.expectations;
    const auto last = std::find_if(all.rbegin(), all.rend(), [](auto& one) { return one.field; });
    return last != all.rend() ? &*last : nullptr;
}

}  // namespace

void Transport::set_players(Session* players) {
    leave_copy();
    players_ = players;
}

Session* Transport::own() { return source() == Source::Players ? nullptr : &deck().session; }

// Whether the copy will become the player's game. One that was restarted meanwhile is not the one
// that was copied.
bool Transport::copy_counts() const {
    return beneath_ == Source::Copy && players_->game() != host::kept_game() &&
           players_->generation() == copied_generation_;
}

Session& Transport::latest_of(Session& players) {
    return copy_counts() && &players == players_ ? side_.session : players;
}

void Transport::leave_copy() {
    if (beneath_ != Source::Copy) return;
    const Session& copy = side_.session;
    const host::Recording& whole = copy.whole();
    if (copy_counts() &&
        (whole.end != players_->tick() || whole.lines != players_->recording().lines)) {
        carry_on(*players_, whole, copy.watched() != nullptr ? last_world(whole) : copy.world());
        players_->marks = copy.marks;
    }
    beneath_ = Source::Players;
    wanted_tick_.reset();
}

void Transport::load(Deck& deck, const host::Recording& recording) {
    deck.session.watch(recording);
    deck.session.paused = deck.is_rewound = false;
    deck.session.speed = 1;
    deck.session.marks = {};
    wanted_tick_.reset();
    still_seconds_ = 0;
}

void Transport::watch(const host::Recording& recording) {
    leave_copy();
    stop_watching();
    load(side_, recording);
    beneath_ = Source::Recording;
    has_news_of_recording_ = true;
    is_live_ = false;
    side_.session.paused = is_checking_ = last_about_a_field(recording) != nullptr;
}

void Transport::follow_live(const host::Recording& recording, bool begins_anew) {
    // News comes in bursts, so an even picture lags by a little. It must not lag by more.
    constexpr uint64_t kMostLagTicks = 1000;
    Session& session = side_.session;
    is_live_ = true;
    if (begins_anew) return load(side_, recording);
    const bool keeps_up = !session.paused && session.speed >= 1 &&
                          session.whole().end - session.tick() <= kMostLagTicks;
    session.extend(recording);
    const uint64_t lag = recording.end - session.tick();
    if (keeps_up && lag > kMostLagTicks) session.run(lag - kMostLagTicks / 2);
}

void Transport::stop_watching() {
    if (!is_watching()) return;
    // Once the player has taken over, it is a game of theirs.
    if (side_.session.watched() == nullptr || side_.is_rewound) past_.add(side_.session);
    beneath_ = Source::Players;
    wanted_tick_.reset();
}

void Transport::start_lesson(const host::Recording& recording) {
    load(lesson_, recording);
    has_lesson_ = true;
}

void Transport::end_lesson() {
    if (std::exchange(has_lesson_, false)) wanted_tick_.reset();
}

Session& Transport::changeable() {
    if (source() != Source::Players) return deck().session;
    Session& copy = side_.session;
    copy.paused = !is_running();
    copy.speed = 1;
    carry_on(copy, players_->recording(), players_->world());
    copy.marks = players_->marks;
    side_.is_rewound = false;
    copied_generation_ = players_->generation();
    beneath_ = Source::Copy;
    return copy;
}

void Transport::read_timeline() {
    const Session& session = *shown();
    const bool watching = session.watched() != nullptr;
    const bool another_past = &session != read_session_ || session.generation() != read_generation_;
    if (!timeline_ || timeline_->recording().game() != session.game()) {
        timeline_ = std::make_unique<host::Timeline>(session.whole());
    } else if (another_past || watching != was_watching_) {
        timeline_->replace(session.whole());
    } else {
        timeline_->extend(session.whole());
    }
    if (another_past) is_read_ = false;
    read_session_ = &session;
    read_generation_ = session.generation();
    was_watching_ = watching;
    // Keeping up costs what the game itself cost. Only catching up is spread over frames.
    const auto deadline =
        std::chrono::steady_clock::now() + (wanted_tick_ ? kSeekingPerFrame : kReadingPerFrame);
    while (!timeline_->read_on()) {
        if (!is_read_ && std::chrono::steady_clock::now() > deadline) return;
    }
    is_read_ = true;
}

void Transport::find_stop() {
    const host::Recording& recording = timeline_->recording();
    const auto& misses = timeline_->misses();
    if (misses.empty() && !is_read_) return;
    is_checking_ = false;
    const host::Expectation* stop = misses.empty() ? last_about_a_field(recording)
                                                   : &recording.expectations[misses.front().index];
    if (stop == nullptr) return;
    stop_ = *stop;
    wanted_tick_ = stop->tick;
}

// A player who works the controls meanwhile is not pulled away later.
void Transport::stop_checking() {
    if (!is_checking()) return;
    is_checking_ = false;
    wanted_tick_.reset();
}

void Transport::update() {
    if (is_checking()) wanted_tick_ = side_.session.whole().end;
    read_timeline();
    if (is_checking()) find_stop();
    Session& session = *shown();
    if (wanted_tick_ && timeline_->ticks_read() >= *wanted_tick_) {
        const uint64_t tick = *wanted_tick_;
        deck().is_rewound |= session.watched() == nullptr;
        session.seek(tick, timeline_->world_at(tick));
        read_generation_ = session.generation();
        was_watching_ = true;
        wanted_tick_.reset();
    }
    if (own() != nullptr && deck().is_rewound && is_at_end()) {
        session.take_over();
        deck().is_rewound = false;
    }
    if (std::exchange(last_tick_, session.tick()) != session.tick()) still_seconds_ = 0;
}

bool Transport::is_running() {
    return shown() != nullptr && shown()->is_running() && still_seconds_ < kStillSeconds;
}

bool Transport::is_at_end() {
    if (is_live() && !has_lesson_) return false;
    const Session& session = *shown();
    return session.watched() != nullptr ? session.tick() == session.watched()->end
                                        : is_finished(session.world());
}

void Transport::run() {
    Session& session = changeable();
    stop_checking();
    if (is_at_end()) seek(0);
    session.paused = false;
    still_seconds_ = 0;
}

uint64_t Transport::step(uint64_t ticks) {
    stop_checking();
    pause();
    Session& session = *own();
    // Whoever steps sees each input take effect at once, and has all the time in the world.
    session.input_period_ticks = 1;
    const uint64_t ran = session.run(ticks);
    session.marks.was_slowed |= ran != 0 && session.watched() == nullptr;
    return ran;
}

void Transport::change_speed(int places) {
    Session& session = changeable();
    const auto count = std::ssize(kSpeeds) - (host::catalog(session.game()).has_clocks ? 0 : 1);
    const auto place = std::lower_bound(kSpeeds, kSpeeds + count, session.speed) - kSpeeds;
    session.speed = kSpeeds[std::clamp<ptrdiff_t>(place + places, 0, count - 1)];
}

void Transport::seek(uint64_t tick) {
    stop_checking();
    wanted_tick_ = std::min(tick, changeable().whole().end);
    update();
}

// Call it just before the session stops following its recording.
void Transport::keep_whole() {
    Session& session = deck().session;
    stop_checking();
    wanted_tick_.reset();
    deck().is_rewound = false;
    if (session.tick() == session.whole().end) return;
    session.marks.was_rewound = true;
    // A lesson can be taken again, and the kept game's own recording goes on.
    if (source() == Source::Recording || (!has_lesson_ && copy_counts())) past_.add(session, true);
}

void Transport::take_over() {
    Session& session = changeable();
    keep_whole();
    session.take_over();
}

bool Transport::set_field(uint8_t field, uint32_t value) {
    Session& session = changeable();
    AnyWorld trial = session.world();
    if (Sink quiet; !menagerie::set_field(trial, field, value, quiet)) return false;
    keep_whole();
    return session.set_field(field, value);
}

}  // namespace menagerie::app
