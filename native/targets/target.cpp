#include "native/targets/target.hpp"

#include <algorithm>

#include "app/catalog/catalog.hpp"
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

    bool is_reliable() const override { return true; }
    bool has_round_trips() const override { return false; }

  private:
    AnyWorld world_{};
    link::Server server_{world_};
    link::Frame request_;
};

}  // namespace

LinkClient connect(TargetId target, ChildErrors errors, const std::string& board, ImageId image) {
    // A child loses no bytes, so its silence can only mean a busy machine or a hang.
    constexpr std::chrono::seconds kPatience{15};
    if (target == TargetId::Wasm) {
        return {"wasm", start_child({"node", wasm_link_script().string()}, errors), kPatience};
    }
    if (target == TargetId::Avr) {
        return {"avr",
                start_child(
                    {board_program().string(), firmware_image(board, own_folder(), image).string(),
                     "--board", board, "--link"},
                    errors),
                kPatience};
    }
    return {"native", std::make_unique<InProcess>(), kPatience};
}

ImageId image_for(const host::Recording& recording, const LinkClient& usual) {
    const GameId game = recording.game();
    const uint8_t rules = recording.save ? rules_of(recording.save->world) : recording.setup.rules;
    if (usual.has(game) && usual.newest_rules_of(game) >= rules) return ImageId::Usual;
    return second_image_holds(host::catalog(game).name) ? ImageId::Second : ImageId::Usual;
}

}  // namespace menagerie::native
