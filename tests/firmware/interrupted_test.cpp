// A chip that is reset, or left waiting, at each request of a command in turn. The host must get
// the right answer or throw Unavailable, which is exit status 3.
#include <doctest/doctest.h>

#include "native/compare/comparison.hpp"
#include "native/device/transfer.hpp"
#include "tests/firmware/rig.hpp"

using namespace menagerie;
using namespace menagerie::testing;

namespace {

enum class Mishap : uint8_t { ResetBeforeRequest, ResetBeforeReply, Silence, SilenceAndPlay };
constexpr Mishap kResets[] = {Mishap::ResetBeforeRequest, Mishap::ResetBeforeReply};
constexpr Mishap kMishaps[] = {kResets[0], kResets[1], Mishap::Silence, Mishap::SilenceAndPlay};

struct UnluckyChip {
    const board::Image& image;
    Mishap mishap;
    int requests_before;  // below 0 once the mishap has come
    std::unique_ptr<Rig> rig = std::make_unique<Rig>(image, board::Eeprom::blank());

    void reset() { rig = std::make_unique<Rig>(image, rig->eeprom().contents()); }
    // Who goes home, and starts the next game.
    void leave_to_its_player() const {
        rig->wait(3200);
        for (const int buttons : {kLeft | kRight, +kLeft, +kFire, +kRight, +kFire, +kFire})
            rig->tap(buttons);
    }
    native::LinkClient host();
};

class UnluckyLine final : public native::Channel {
  public:
    explicit UnluckyLine(UnluckyChip& chip) : chip_(chip) {}

    void send(std::span<const uint8_t> bytes) override {
        const auto comes = [&](Mishap one) {
            return chip_.requests_before == 0 && chip_.mishap == one;
        };
        if (comes(Mishap::ResetBeforeRequest)) chip_.reset();
        if (comes(Mishap::Silence)) chip_.rig->wait(3200);
        if (comes(Mishap::SilenceAndPlay)) chip_.leave_to_its_player();
        chip_.rig->board.send(bytes);
        if (comes(Mishap::ResetBeforeReply)) {
            chip_.rig->wait(50);
            chip_.reset();
            chip_.rig->board.send(bytes);  // the host's next try
        }
        --chip_.requests_before;
    }

    size_t receive(std::span<uint8_t> bytes, std::chrono::milliseconds patience) override {
        return chip_.rig->line()->receive(bytes, patience);
    }

    std::chrono::system_clock::time_point now() const override {
        const bool is_late = chip_.mishap >= Mishap::Silence && chip_.requests_before < 0;
        return std::chrono::system_clock::time_point(std::chrono::seconds(is_late ? 4 : 0));
    }

  private:
    UnluckyChip& chip_;
};

native::LinkClient UnluckyChip::host() {
    return {"the chip", std::make_unique<UnluckyLine>(*this), std::chrono::minutes(1)};
}

// `command` checks its own answer, if it gets one.
void try_every_request(const board::Image& image, Mishap mishap,
                       const std::function<void(UnluckyChip&)>& command) {
    int failures = 0;
    for (int request = 0;; ++request) {
        CAPTURE(mishap);
        CAPTURE(request);
        UnluckyChip chip{image, mishap, request};
        try {
            command(chip);
        } catch (const native::Unavailable& error) {
            const std::string cause = error.what();
            REQUIRE_MESSAGE(chip.requests_before < 0, cause);
            CHECK_MESSAGE(cause.find(mishap >= Mishap::Silence ? "silence" : "was reset") !=
                              std::string::npos,
                          cause);
            ++failures;
        }
        if (chip.requests_before >= 0) break;
    }
    // Left alone, a chip keeps the host's world, and goes on with it.
    CHECK((failures == 0) == (mishap == Mishap::Silence));
}

host::Recording parsed(const std::string& text) {
    const auto recording = host::parse_recording("menagerie 1\n" + text);
    REQUIRE_MESSAGE(recording, recording.error());
    return *recording;
}

std::vector<host::Recording> recordings(uint8_t rules = pet::World::kNewestRules) {
    const std::string care =
        "\n2 tap play\n9 set sickness.state Sick\n9 expect health > 0\n4000 end";
    return {
        parsed("game pirate\nseed 4\n0 press right\n30 tap fire\n40 set kills 3\n90 end"),
        parsed("game pet\nseed 4" + care),
        parsed("game pet\nworld " + host::to_code(make_eva(5, pet::Pace::Lively, rules)) + care)};
}

void check_runs(const board::Image& image, uint8_t rules) {
    for (const host::Recording& recording : recordings(rules)) {
        std::vector<native::TimedEvent> events;
        native::LinkClient core = native::connect(native::TargetId::Native);
        const native::Look right =
            native::RemoteReplay(core, recording, {}).play_to_end({[&](native::TimedEvent timed) {
                events.push_back(timed);
            }});
        for (const Mishap mishap : kMishaps) {
            try_every_request(image, mishap, [&](UnluckyChip& chip) {
                size_t heard = 0;
                const auto hear = [&](native::TimedEvent timed) {
                    REQUIRE(heard < events.size());
                    CHECK((timed == events[heard++]));
                };
                native::LinkClient host = chip.host();
                const native::Look last =
                    native::RemoteReplay(host, recording, {}).play_to_end({hear});
                CHECK(last.world == right.world);
                CHECK(heard == events.size());
            });
        }
    }
}

}  // namespace

TEST_CASE("a run that is interrupted gives the right trace and world, or names the cause") {
    check_runs(shipped_image(), pet::World::kNewestRules);
}

TEST_CASE("so does an interrupted run on the firmware of release 1.0") {
    check_runs(released_image(), 1);
}

TEST_CASE("a comparison never takes a reset for a difference") {
    try_every_request(shipped_image(), Mishap::ResetBeforeRequest, [](UnluckyChip& chip) {
        const auto core = [](native::ChildErrors) {
            return native::connect(native::TargetId::Native);
        };
        native::Lineup targets(
            {{"native", core}, {"avr", [&](native::ChildErrors) { return chip.host(); }}});
        const native::Verdict verdict = native::Comparison{targets}.run(recordings()[1]);
        CHECK_FALSE(verdict.difference.has_value());
        CHECK(verdict.misses.empty());
    });
}

TEST_CASE("a push that ends well has stored her, whenever the chip was reset") {
    const host::Save eva = make_eva(5);
    int pushes = 0;
    // It asks hundreds of times whether the chip has finished, and those requests are all alike.
    for (int request = 0; pushes < 3; request += request < 24 ? 1 : 40) {
        for (const Mishap mishap : kResets) {
            CAPTURE(request);
            UnluckyChip chip{shipped_image(), mishap, request};
            try {
                native::LinkClient host = chip.host();
                native::push_pet(host, eva);
            } catch (const native::Unavailable&) {
                REQUIRE(chip.requests_before < 0);
                continue;
            }
            pushes += chip.requests_before >= 0 ? 1 : 0;
            chip.reset();
            native::LinkClient host = chip.rig->host();
            CHECK(host::from_bytes(native::pull_save(host))->name == eva.name);
        }
    }
}
