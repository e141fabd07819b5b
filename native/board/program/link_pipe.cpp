#include "native/board/program/link_pipe.hpp"

#include "core/link/server.hpp"
#include "native/os/system.hpp"

namespace menagerie::board {
namespace {

constexpr std::chrono::milliseconds kPause{200};

// A chip may miss a request that follows noise. The host's retry then gets through.
void await_reply(Board& board) {
    std::vector<uint8_t>& output = board.parts().usart.output;
    link::Frame reply;
    size_t seen = 0;
    const auto replied = [&] {
        return seen < output.size() && reply.receive(output[seen++]) &&
               reply.kind() <= link::kRefused;
    };
    board.run_until(replied, 2 * kCyclesPerSecond);
    native::write_standard_output(output);
    output.clear();
}

}  // namespace

void serve_link_on_pipes(Board& board) {
    board.run_until_asleep();
    link::Frame request;
    bool between_frames = true;
    std::array<uint8_t, 256> bytes{};
    for (;;) {
        if (!between_frames && native::standard_input_stays_quiet(kPause)) {
            // The line fell quiet after noise or half a frame: let the chip see the pause too.
            await_reply(board);
            request.restart();
        }
        const size_t count = native::read_standard_input(bytes);
        if (count == 0) return;
        for (size_t i = 0; i < count; ++i) {
            board.send({&bytes[i], 1});
            between_frames = request.receive(bytes[i]);
            if (between_frames) await_reply(board);
        }
    }
}

}  // namespace menagerie::board
