#include "app/inspector/control.hpp"

#include <algorithm>
#include <chrono>

#include "app/inspector/forecast.hpp"
#include "app/inspector/remarks.hpp"

namespace menagerie::app::inspector {
namespace {

constexpr std::chrono::milliseconds kSearchingPerFrame{12};
// Two minutes of an action game, and any length of time in which ticks can be skipped.
constexpr int kMostStepsAhead = 120'000;
constexpr uint64_t kFirstStrideTicks = 4096;
constexpr float kLongAgoSeconds = 60;

// A game's main character tends to have the longest table, and no twins.
size_t richest_machine(std::span<const host::MachineInfo> machines, uint8_t rules) {
    const auto richness = [&](const host::MachineInfo& machine) {
        int rows = 0;
        for (uint8_t row = 0; row < machine.table->row_count; ++row)
            rows += machine.table->row(row).since <= rules ? 1 : 0;
        return rows * 2 + (machine.name == machine.kind ? 1 : 0);
    };
    size_t best = 0;
    for (const host::MachineInfo& machine : machines) {
        if (richness(machine) > richness(machines[best])) best = machine.id;
    }
    return best;
}

}  // namespace

void Control::attach(Session& session) {
    if (std::find(heard_.begin(), heard_.end(), &session) == heard_.end()) {
        heard_.push_back(&session);
        session.listen([this, &session](Event event) {
            if (&session == session_) hear(event);
        });
    }
    session_ = &session;
    known_generation_ = session.generation();
    if (std::exchange(game_, session.game()) != session.game() || machine_ >= machines().size())
        machine_ = richest_machine(machines(), rules_of(world()));
    last_rows_.assign(catalog().machines.size(), {});
    last_message_.reset();
    hit_tick_.reset();
    notice_.clear();
    is_searching_ = false;
    needs_recall_ = true;
}

void Control::let_go() {
    session_ = nullptr;
    is_searching_ = false;
}

void Control::follow() {
    if (transport_.shown() == nullptr) return let_go();
    if (is_searching_ && session_ == transport_.shown()) search();
    if (hit_tick_ && session_ == transport_.shown()) stop_at_hit();
    transport_.update();
    Session& shown = *transport_.shown();
    if (&shown != session_ || shown.generation() != known_generation_) attach(shown);
    if (needs_recall_ && timeline().ticks_read() >= shown.tick()) recall();
    if (shown.tick() != notice_tick_) notice_.clear();
}

// The transport's own sessions have paused at the hit already. The player's game may have run past
// it, so a copy is made and taken back to that tick.
void Control::stop_at_hit() {
    const uint64_t tick = std::exchange(hit_tick_, std::nullopt).value();
    if (transport_.own() != nullptr || session_->generation() != known_generation_) return;
    const std::string why = notice_;
    transport_.pause();
    if (tick != session_->tick()) {
        transport_.seek(tick);
        while (transport_.wanted_tick()) transport_.update();
        transport_.take_over();
    }
    attach(*transport_.own());
    notice_ = why;
}

// After a jump, the log says what each machine did last.
void Control::recall() {
    needs_recall_ = false;
    for (const host::Timeline::Entry& entry : log()) {
        note(entry.event, entry.tick == session_->tick() ? 0 : kLongAgoSeconds);
    }
}

const std::deque<host::Timeline::Entry>& Control::log() {
    static const std::deque<host::Timeline::Entry> kNone;
    const uint64_t tick = session_->tick();
    return timeline().ticks_read() < tick ? kNone : transport_.timeline().log_at(tick);
}

void Control::note(Event event, float age_seconds) {
    if (event.source == kMessageSource) last_message_ = {event, age_seconds};
    if (is_row(event)) last_rows_[event.source] = {event, age_seconds};
}

void Control::hear(Event event) {
    if (session_->generation() != known_generation_) return;
    if (hit_tick_ && session_->tick() != hit_tick_) return;
    note(event, 0);
    if (remarks_of(session_->game()).is_cause(event)) last_cause_ = event;
    if (!is_row(event) || event.what == kSetRow || hit_tick_) return;
    const fsm::Table* table = catalog().machines[event.source].table;
    const bool is_hit = has({table, Breakpoint::On::Row, event.what}) ||
                        (is_transition(event) && has({table, Breakpoint::On::State, event.to}));
    if (!is_hit && !(is_searching_ && is_transition(event))) return;
    notice_ = (is_hit ? "Breakpoint. " : "") + explain(event, world(), last_cause_);
    hit_tick_ = notice_tick_ = session_->tick();
    machine_ = event.source;
    is_searching_ = false;
    // A kept game must miss no time, so it runs on past it.
    if (transport_.own() != nullptr || !catalog().is_kept) session_->stop();
    if (transport_.own() != nullptr) session_->paused = true;
}

void Control::pass_real_time(float seconds) {
    if (last_message_) last_message_->age_seconds += seconds;
    for (std::optional<Recent>& row : last_rows_) {
        if (row) row->age_seconds += seconds;
    }
}

void Control::pause() {
    is_searching_ = false;
    transport_.pause();
    follow();
}

void Control::run_or_pause() {
    if (is_running()) return pause();
    transport_.run();
    follow();
}

void Control::step_tick() {
    pause();
    transport_.step(1);
    follow();
}

void Control::step_back() {
    if (session_->tick() != 0) seek(session_->tick() - 1);
}

void Control::step_to_transition() {
    pause();
    if (!has_session()) return;
    session_->hold(0);
    is_searching_ = true;
    if (session_->watched() == nullptr) {
        // The first tick takes any action that waits, which looking ahead would miss.
        transport_.step(1);
        const auto next = is_searching_ ? forecast(world(), {}, kMostStepsAhead) : std::nullopt;
        if (next) transport_.step(next->ticks);
        if (std::exchange(is_searching_, false)) {
            notice_ = is_finished(world()) ? "The game is over."
                                           : "No transition is coming without some input.";
            notice_tick_ = session_->tick();
        }
    }
    follow();
}

// The strides double, since some recordings take years in a moment and others a second.
void Control::search() {
    const auto deadline = std::chrono::steady_clock::now() + kSearchingPerFrame;
    for (uint64_t stride = kFirstStrideTicks; is_searching_; stride *= 2) {
        const bool has_ended = transport_.step(stride) < stride;
        if (!is_searching_) return;
        is_searching_ = !has_ended;
        notice_ = has_ended ? "The recording has no more transitions."
                            : "Looking for the next transition…";
        notice_tick_ = session_->tick();
        if (std::chrono::steady_clock::now() > deadline) return;
    }
}

void Control::change_speed(int places) {
    transport_.change_speed(places);
    follow();
}

void Control::seek(uint64_t tick) {
    pause();
    transport_.seek(tick);
    follow();
}

void Control::take_over() {
    is_searching_ = false;
    transport_.take_over();
    follow();
}

bool Control::set_field(uint8_t field, uint32_t value) {
    is_searching_ = false;
    const bool in_range = transport_.set_field(field, value);
    follow();
    return in_range;
}

void Control::act(Action action) {
    take_over();
    if (!has_session()) return;
    session_->queue(action);
    if (session_->paused) step_tick();
}

bool Control::has(Breakpoint breakpoint) const {
    return std::find(breakpoints_.begin(), breakpoints_.end(), breakpoint) != breakpoints_.end();
}

void Control::flip_breakpoint(Breakpoint breakpoint) {
    if (std::erase(breakpoints_, breakpoint) == 0) breakpoints_.push_back(breakpoint);
}

}  // namespace menagerie::app::inspector
