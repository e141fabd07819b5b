#include "native/targets/in_process.hpp"

#include <algorithm>

#include "app/catalog/catalog.hpp"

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

LinkClient connect_in_process() { return {"native", std::make_unique<InProcess>()}; }

}  // namespace menagerie::native
