// The inspector without its panels: it follows the game on the screen, stops it at breakpoints and
// transitions, and remembers what each machine did last. All that moves a game is the Transport's.
//
//     control.follow();  // before each frame
//     control.flip_breakpoint({machine.table, Breakpoint::On::State, state});
#pragma once

#include "app/catalog/catalog.hpp"
#include "app/transport.hpp"

namespace menagerie::app::inspector {

// It holds for all the machines that share the table, such as the four ghosts.
struct Breakpoint {
    enum class On : uint8_t { State, Row };
    const fsm::Table* table;
    On on;
    uint8_t index;

    bool operator==(const Breakpoint&) const = default;
};

// An event, and how long ago it came in real time.
struct Recent {
    Event event;
    float age_seconds;
};

class Control {
  public:
    // No session that it has followed may run after it is gone.
    explicit Control(Transport& transport) : transport_(transport) {}
    Control(const Control&) = delete;
    Control& operator=(const Control&) = delete;

    void follow();
    // Stops following, and so breaking, until the next follow().
    void let_go();
    // Ages what is recent.
    void pass_real_time(float seconds);
    Transport& transport() const { return transport_; }

    // All that follows needs a session.
    bool has_session() const { return session_ != nullptr; }
    const Session& session() const { return *session_; }
    const AnyWorld& world() const { return session_->world(); }
    const host::Catalog& catalog() const { return host::catalog(session_->game()); }
    std::span<const host::MachineInfo> machines() const { return host::machines_of(world()); }
    const host::Timeline& timeline() const { return transport_.timeline(); }
    const std::deque<host::Timeline::Entry>& log();

    // The machine that the panels show.
    const host::MachineInfo& machine() const { return catalog().machines[machine_]; }
    void select(size_t machine) { machine_ = machine % machines().size(); }
    const std::optional<Recent>& last_row() const { return last_rows_[machine_]; }
    const std::optional<Recent>& last_message() const { return last_message_; }
    // Why the game stopped, until it moves again.
    const std::string& notice() const { return notice_; }

    // Whether step_to_transition() is still looking. It goes on in each follow().
    bool is_searching() const { return is_searching_; }
    bool is_running() const { return is_searching_ || transport_.is_running(); }
    void run_or_pause();
    void step_tick();
    void step_back();
    void step_to_transition();
    void change_speed(int places);
    // Pauses at `tick`.
    void seek(uint64_t tick);
    void take_over();
    bool set_field(uint8_t field, uint32_t value);
    void act(Action action);

    const std::vector<Breakpoint>& breakpoints() const { return breakpoints_; }
    bool has(Breakpoint breakpoint) const;
    void flip_breakpoint(Breakpoint breakpoint);
    void clear_breakpoints() { breakpoints_.clear(); }

  private:
    void attach(Session& session);
    void hear(Event event);
    void note(Event event, float age_seconds);
    void recall();
    void stop_at_hit();
    void search();
    void pause();

    Transport& transport_;
    Session* session_ = nullptr;
    std::vector<const Session*> heard_;
    std::optional<GameId> game_;
    uint32_t known_generation_ = 0;
    bool needs_recall_ = false;

    size_t machine_ = 0;
    std::vector<std::optional<Recent>> last_rows_;
    std::optional<Recent> last_message_;
    std::vector<Breakpoint> breakpoints_;
    std::optional<Event> last_cause_;
    bool is_searching_ = false;
    std::optional<uint64_t> hit_tick_;
    std::string notice_;
    uint64_t notice_tick_ = 0;
};

}  // namespace menagerie::app::inspector
