#include "app/session.hpp"

#include <algorithm>
#include <cmath>

#include "app/catalog/catalog.hpp"

namespace menagerie::app {

Session::Session() : Session(host::recording_from(Setup{host::games().front()})) {}

Session::Session(host::Recording recording) : recorder_(host::Recording{}) {
    restart(std::move(recording));
}

void Session::begin(host::Recording recording, const AnyWorld& world) {
    world_ = world;
    first_tick_ = to_count(basics_of(world_).tick) - recording.end;
    recording.expectations.clear();
    recorder_ = host::Recorder(std::move(recording));
    ++generation_;
    generation_tick_ = tick();
    film_.reset();
    actions_.clear();
    happenings_.clear();
    happening_count_ = 0;
    held_ = tapped_ = 0;
    owed_ticks_ = 0;
}

void Session::restart(host::Recording recording) {
    const AnyWorld world = host::last_world(recording);
    begin(std::move(recording), world);
    marks = {};
}

void Session::watch(host::Recording whole, uint64_t tick, const AnyWorld* snapshot) {
    tick = std::min(tick, whole.end);
    auto film = std::make_unique<Film>(std::move(whole));
    host::Recording past = host::cut_at(film->recording, tick);
    while (film->script.tick() < tick) {
        film->script.apply_lines([](uint8_t, uint32_t) {});
        film->script.next_span(tick);
    }
    film->script.apply_lines([&](uint8_t field, uint32_t value) {
        past.lines.push_back({tick, host::Verb::Set, field, value});
    });
    const AnyWorld world = snapshot != nullptr ? *snapshot : host::last_world(past);
    begin(std::move(past), world);
    film_ = std::move(film);
}

void Session::seek(uint64_t tick, const AnyWorld& snapshot) {
    const std::optional<uint32_t> reached = last_fingerprint();
    watch(whole(), tick, &snapshot);
    film_->last_fingerprint = reached;
}

void Session::extend(const host::Recording& longer) {
    film_->recording = longer;
    film_->last_fingerprint.reset();
    film_->script.apply_lines([this](uint8_t field, uint32_t value) { apply_set(field, value); });
}

std::optional<uint32_t> Session::last_fingerprint() const {
    return film_ && tick() != film_->recording.end ? film_->last_fingerprint : fingerprint(world_);
}

void Session::take_over() { film_.reset(); }

int Session::listen(std::function<void(Event)> listener) {
    auto slot = std::find(listeners_.begin(), listeners_.end(), nullptr);
    if (slot == listeners_.end()) slot = listeners_.emplace(slot);
    *slot = std::move(listener);
    return static_cast<int>(slot - listeners_.begin());
}

void Session::forget(int listener) { listeners_.at(listener) = nullptr; }

void Session::report(Event event) {
    static_assert(count_of<Cue>() <= 64, "a bit for each");
    if (event.source == kCueSource) cues_ |= uint64_t{1} << event.what;
    if (happenings_.size() == kMostHappenings) happenings_.pop_front();
    happenings_.push_back({event, given_, world_});
    ++happening_count_;
    for (const auto& listener : listeners_) {
        if (listener) listener(event);
    }
}

std::vector<Happening> Session::happenings_after(uint64_t seen) const {
    const auto count = std::min<uint64_t>(happening_count_ - seen, happenings_.size());
    return {happenings_.end() - static_cast<ptrdiff_t>(count), happenings_.end()};
}

void Session::hold(uint8_t buttons) {
    if (film_) return;
    tapped_ |= buttons & ~held_;
    held_ = buttons;
}

void Session::queue(Action action) {
    if (!film_ && host::has_action(game(), action, rules_of(world_))) actions_.push_back(action);
}

bool Session::apply_set(uint8_t field, uint32_t value) {
    if (!menagerie::set_field(world_, field, value, *this)) return false;
    recorder_.set(field, value);
    return true;
}

bool Session::set_field(uint8_t field, uint32_t value) {
    if (!apply_set(field, value)) return false;
    take_over();
    return true;
}

// A recording may go on after its game has ended, and is then played as it was written.
bool Session::must_stop() const { return stopping_ || (!film_ && is_finished(world_)); }

// Plays one input until `most_ticks` have run or a listener stops it. Returns how many ran.
uint64_t Session::play(Input input, uint64_t most_ticks) {
    Ticks remaining = to_ticks(most_ticks);
    given_ = input.action;
    advance_until(world_, input, remaining, *this, [this] {
        given_ = Action::None;
        return must_stop();
    });
    const uint64_t ran = most_ticks - to_count(remaining);
    recorder_.played(input, ran);
    return ran;
}

uint64_t Session::play_live(uint64_t most_ticks) {
    marks.was_driven |= is_driven();
    if (driver_) return play(driver_(world_), 1);
    if (const uint64_t past = tick() % input_period_ticks; past != 0)
        return play({recorder_.held(), Action::None},
                    std::min(most_ticks, input_period_ticks - past));
    Input input{static_cast<uint8_t>(held_ | tapped_), Action::None};
    if (!actions_.empty()) {
        input.action = actions_.front();
        actions_.pop_front();
    }
    const bool next_tick_differs = input.buttons != held_ || !actions_.empty();
    tapped_ = 0;
    return play(input, next_tick_differs ? 1 : most_ticks);
}

uint64_t Session::play_film(uint64_t most_ticks) {
    host::Script& script = film_->script;
    // A listener may stop the span early, so a copy looks ahead and the script moves afterwards.
    const host::Script::Span span = host::Script(script).next_span(script.tick() + most_ticks);
    const uint64_t ran = play(span.input, span.ticks);
    script.next_span(script.tick() + ran);
    script.apply_lines([this](uint8_t field, uint32_t value) { apply_set(field, value); });
    return ran;
}

uint64_t Session::run(uint64_t ticks) {
    ticks = std::min(ticks, (film_ ? film_->recording.end : host::kLastTick) - tick());
    stopping_ = false;
    uint64_t ran = 0;
    while (ran < ticks && !must_stop())
        ran += film_ ? play_film(ticks - ran) : play_live(ticks - ran);
    return ran;
}

bool Session::is_running() const {
    return !paused && (film_ ? tick() < film_->recording.end : !is_finished(world_));
}

void Session::pass_time(double milliseconds) {
    if (!is_running() || !(milliseconds > 0)) return;
    marks.was_slowed |= speed < 1 && !film_;
    owed_ticks_ += milliseconds * speed;
    const double whole = std::floor(owed_ticks_);
    owed_ticks_ -= whole;
    run(static_cast<uint64_t>(whole));
}

}  // namespace menagerie::app
