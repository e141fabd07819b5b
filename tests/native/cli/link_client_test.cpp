// The host's end of the link, against the real server on a line that misbehaves.
#include <doctest/doctest.h>

#include <algorithm>
#include <thread>

#include "app/recording/random_recording.hpp"
#include "native/compare/comparison.hpp"
#include "native/compare/explanation.hpp"
#include "native/device/transfer.hpp"

namespace menagerie::native {
namespace {

// `spoil` may change each reply on its way back.
class Line final : public Channel {
  public:
    explicit Line(std::function<void(Bytes&)> spoil) : spoil_(std::move(spoil)) {
        start(world, {});
    }

    void send(std::span<const uint8_t> bytes) override {
        for (const uint8_t byte : bytes) {
            if (!request_.receive(byte)) continue;
            server_.serve(request_);
            pending_.assign(server_.reply().wire(),
                            server_.reply().wire() + server_.reply().wire_size());
            spoil_(pending_);
        }
    }

    size_t receive(std::span<uint8_t> bytes, std::chrono::milliseconds patience) override {
        if (pending_.empty()) std::this_thread::sleep_for(patience);
        const size_t count = std::min(bytes.size(), pending_.size());
        std::copy_n(pending_.begin(), count, bytes.begin());
        pending_.erase(pending_.begin(), pending_.begin() + static_cast<ptrdiff_t>(count));
        return count;
    }

    AnyWorld world{};

  private:
    std::function<void(Bytes&)> spoil_;
    link::Server server_{world};
    link::Frame request_;
    Bytes pending_;
};

constexpr std::chrono::milliseconds kPatience{20};

Verdict compare_with_native(std::unique_ptr<Line> line, const host::Recording& recording) {
    const auto native = [](ChildErrors) { return connect(TargetId::Native); };
    const auto other = [&](ChildErrors) { return LinkClient("it", std::move(line), kPatience); };
    Lineup targets({{"native", native}, {"other", other}});
    return Comparison{targets}.run(recording);
}

TEST_CASE("lost and damaged replies are asked for again, and nothing advances twice") {
    int replies = 0;
    auto line = std::make_unique<Line>([&](Bytes& reply) {
        ++replies;
        if (replies % 7 == 0) reply.clear();
        if (replies % 7 == 3) reply.back() ^= 1U;
        if (replies % 7 == 5) reply.insert(reply.begin(), {0x00, 0x41});
    });
    const auto recording = host::random_recording(GameId::Pirate, host::Style::Deep, 1, 3000);
    CHECK_FALSE(compare_with_native(std::move(line), recording).difference.has_value());
    CHECK(replies > 70);
}

TEST_CASE("a silent endpoint is unavailable") {
    auto line = std::make_unique<Line>([](Bytes& reply) { reply.clear(); });
    CHECK_THROWS_WITH_AS(LinkClient("it", std::move(line), kPatience), "it does not answer",
                         Unavailable);
}

TEST_CASE("an endpoint with other tables is refused at the handshake, but for a backup") {
    const auto other_tables = [](Bytes& reply) {
        link::Frame forged;
        forged.begin(reply[1], link::kDone);
        forged.put(link::kProtocolVersion);
        forged.put(tables_hash() + 1U, 2);
        forged.seal();
        reply.assign(forged.wire(), forged.wire() + forged.wire_size());
    };
    const auto line = [&] { return std::make_unique<Line>(other_tables); };
    CHECK_THROWS_AS(LinkClient("it", line(), kPatience), Unavailable);
    CHECK_NOTHROW(LinkClient("it", line(), kPatience, LinkClient::Tables::Any));
}

TEST_CASE("a save that arrives damaged is not pulled") {
    auto line = std::make_unique<Line>([](Bytes& reply) {
        if (reply[2] != link::kRefused) return;
        link::Frame pulled;  // only a chip serves Pull, so its answer is forged
        pulled.begin(reply[1], link::kDone);
        pulled.put(20);
        pulled.seal();
        reply.assign(pulled.wire(), pulled.wire() + pulled.wire_size());
    });
    LinkClient chip("it", std::move(line), kPatience);
    chip.write_image(Bytes(20, 'M'));
    CHECK_THROWS_WITH_AS(
        pull_save(chip),
        "it sent a bad save: the save is damaged or cut short: its checksum does not match",
        Unavailable);
}

TEST_CASE("a difference that heals before the next look at the worlds shows in the events") {
    Line* faulty = nullptr;
    auto line = std::make_unique<Line>([&](Bytes& reply) {
        const bool is_advance = reply[3] == link::kTicksBytes + sizeof(Event);
        if (!is_advance || to_count(faulty->world.pet.base.tick) != 6) return;
        link::Frame silent;  // the same reply without its event
        silent.begin(reply[1], link::kDone);
        for (int i = 0; i < link::kTicksBytes; ++i) silent.put(reply[link::kFrameHeaderBytes + i]);
        silent.seal();
        reply.assign(silent.wire(), silent.wire() + silent.wire_size());
    });
    faulty = line.get();
    const auto recording =
        host::parse_recording("menagerie 1\ngame pet\nseed 1\n5 tap play\n900 end");
    const auto difference = compare_with_native(std::move(line), *recording).difference;
    REQUIRE(difference.has_value());
    CHECK(difference.value().tick == 6);
    const std::vector<Detail> details = details_of(*recording, difference.value());
    REQUIRE(details.size() == 1);
    CHECK(detail_text(details[0]) == "events: native [Sound: Play], other []");
}

}  // namespace
}  // namespace menagerie::native
