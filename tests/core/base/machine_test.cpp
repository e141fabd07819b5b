#include "core/base/machine.hpp"

#include "tests/support/story.hpp"

namespace menagerie::test {
namespace {

MENAGERIE_ENUM(Lamp, Off, Dim, Bright, Broken);

struct Room {
    Lamp lamp = Lamp::Off;
    bool surge = false, switched = false, turned_up = false, flicked = false;
    std::string calls;
};

bool surge(const Room& room) { return room.surge; }
bool switched(const Room& room) { return room.switched; }
bool turned_up(const Room& room) { return room.turned_up; }
bool flicked(const Room& room) { return room.flicked; }
void note(Room& room, const char* call) { room.calls += call + host::name_of(room.lamp) + ' '; }
void act(Room& room) { note(room, "act:"); }
void enter(Room& room) { note(room, "enter:"); }
void during(Room& room) { note(room, "during:"); }

using Machine = fsm::Machine<Lamp, Room>;
constexpr Machine::Row kRows[] = {
    {kAny, surge, Lamp::Broken, nullptr, "surge"},
    {kAny, switched, Lamp::Dim, act, "switched"},
    {Lamp::Dim, turned_up, Lamp::Bright, nullptr, "turned up"},
    {any_but(Lamp::Off), flicked, kStay, act, "flicked"},
};
constexpr Machine kLamp{kRows, Lamp::Off, Lamp::Broken, enter, during};

void leave(Room& room) { note(room, "exit:"); }
constexpr Machine kLampWithExit{kRows, Lamp::Off, Lamp::Broken, enter, during, leave};

struct Reporter final : Sink {
    explicit Reporter(Room& watched) : room(watched) {}
    void report(Event event) override {
        last = event;
        note(room, "report:");
    }
    Room& room;
    Event last{};
};

struct Fixture {
    bool step() {
        room.calls.clear();
        return Machine::step<kLamp>(room.lamp, 7, sink, room);
    }
    Room room;
    Reporter sink{room};
};

TEST_CASE_FIXTURE(Fixture, "a row reports, acts, changes state, enters, and then during runs") {
    room.switched = true;
    CHECK(step());
    CHECK(room.calls == "report:Off act:Off enter:Dim during:Dim ");
    CHECK(sink.last == Event{7, 1, 0, 1});
}

TEST_CASE_FIXTURE(Fixture, "the first matching row wins, and only one is taken in a step") {
    room.surge = room.switched = true;
    step();
    CHECK(room.lamp == Lamp::Broken);

    room = {};
    room.switched = room.turned_up = true;
    step();
    CHECK(room.lamp == Lamp::Dim);
}

TEST_CASE_FIXTURE(Fixture, "a row that leads to the current state ends the search silently") {
    room.lamp = Lamp::Dim;
    room.switched = room.turned_up = true;
    CHECK_FALSE(step());
    CHECK(room.calls == "during:Dim ");
}

TEST_CASE_FIXTURE(Fixture, "a row that stays runs its action without entering") {
    room.flicked = true;
    CHECK_FALSE(step());
    room.lamp = Lamp::Bright;
    CHECK(step());
    CHECK(room.calls == "report:Bright act:Bright during:Bright ");
    CHECK_FALSE(is_transition(sink.last));
}

TEST_CASE_FIXTURE(Fixture, "rows from any state skip final states") {
    room.lamp = Lamp::Broken;
    room.switched = room.flicked = true;
    CHECK_FALSE(step());
    CHECK(room.lamp == Lamp::Broken);
}

TEST_CASE_FIXTURE(Fixture, "a table describes itself as it runs") {
    constexpr fsm::Table kTable = Machine::describe<kLamp>();
    CHECK(kTable.row_count == 4);
    CHECK(kTable.row(3).from.bits == 0b0110);
    CHECK(kTable.row(3).to.stays());
    CHECK(std::string(kTable.row(2).reason) == "turned up");
    CHECK_FALSE(kTable.guard_holds(0, &room, 0));
    room.surge = true;
    CHECK(kTable.guard_holds(0, &room, 0));
}

TEST_CASE("on_exit runs before the row's action, and only when the state changes") {
    Room room;
    Reporter reporter(room);
    const auto calls_of_a_step = [&] {
        room.calls.clear();
        Machine::step<kLampWithExit>(room.lamp, 0, reporter, room);
        return room.calls;
    };
    room.switched = true;
    CHECK(calls_of_a_step() == "report:Off exit:Off act:Off enter:Dim during:Dim ");
    CHECK(calls_of_a_step() == "during:Dim ");
    room.switched = false;
    room.flicked = true;
    CHECK(calls_of_a_step() == "report:Dim act:Dim during:Dim ");
}

}  // namespace
}  // namespace menagerie::test
