#include "native/targets/target.hpp"

#include <algorithm>

#include "native/os/system.hpp"
#include "native/targets/paths.hpp"

namespace menagerie::native {
namespace {

class InProcess final : public Channel {
  public:
    InProcess() { start(world_, {host::games().front()}); }

    void send(std::span<const uint8_t> bytes) override {
        for (const uint8_t byte : bytes) {
            if (request_.receive(byte)) server_.serve(request_);
        }
    }

    size_t receive(std::span<uint8_t> bytes, std::chrono::milliseconds /*patience*/) override {
        const link::Frame& reply = server_.reply();
        std::copy_n(reply.wire(), reply.wire_size(), bytes.begin());
        return reply.wire_size();
    }

  private:
    AnyWorld world_{};
    link::Server server_{world_};
    link::Frame request_;
};

}  // namespace

LinkClient connect(TargetId target) {
    // A child loses no bytes, so its silence can only mean a busy machine or a hang.
    constexpr std::chrono::seconds kPatience{15};
    if (target == TargetId::Wasm) {
        return {"wasm", start_child({"node", wasm_link_script().string()}), kPatience};
    }
    if (target == TargetId::Avr) {
        return {"avr", start_child({board_program().string(), firmware_image().string(), "--link"}),
                kPatience};
    }
    return {"native", std::make_unique<InProcess>(), kPatience};
}

RemoteReplay::RemoteReplay(LinkClient& target, const host::Recording& recording,
                           host::Pacing pacing)
    : target_(&target), script_(recording), pacing_(pacing) {
    if (recording.save) {
        target.load(recording.save->world);
    } else {
        target.start(recording.setup);
    }
}

void RemoteReplay::play_to(uint64_t tick, const Observer& observer) {
    const host::Script::OnSet set = [&](uint8_t field, uint32_t value) {
        for (const Event event : target_->set(field, value)) {
            observer.on_event({script_.tick(), event});
        }
    };
    for (script_.apply_lines(set); script_.tick() < tick; script_.apply_lines(set)) {
        auto [input, left] = script_.next_span(tick);
        while (left != 0) {
            const auto advanced = target_->advance(input, left, pacing_ == host::Pacing::Skip);
            left = advanced.ticks_left;
            input.action = Action::None;
            for (const Event event : advanced.events) {
                observer.on_event({script_.tick() - left, event});
            }
            if (observer.on_progress) observer.on_progress(script_.tick() - left);
        }
    }
}

}  // namespace menagerie::native
