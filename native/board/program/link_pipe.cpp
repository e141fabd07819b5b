#include "native/board/program/link_pipe.hpp"

#include "core/link/server.hpp"
#include "native/os/channel.hpp"
#include "native/os/posix/standard_streams.hpp"

namespace menagerie::board {
namespace {

constexpr std::chrono::milliseconds kPause{200};
// These two are in the board's own time.
constexpr unsigned kLongestWaitForReplyMs = 2000;
// Replies are held back no longer than this, so that the host sees progress.
constexpr unsigned kLongestHoldMs = 2000;

class LinkPipe {
  public:
    explicit LinkPipe(Board& board) : board_(board) {}

    void serve() {
        try {
            while (serve_some()) write_replies();
        } catch (const Fault&) {
            write_replies();
            throw;
        }
    }

  private:
    // Serves all that has come, and returns false at the end of the input.
    bool serve_some() {
        if (!between_frames_ && native::standard_input_stays_quiet(kPause)) {
            // The line fell quiet after noise or half a frame: let the chip see the pause too.
            await_reply();
            write_replies();
            request_.restart();
        }
        const size_t count = native::read_standard_input(input_);
        for (const uint8_t& byte : std::span(input_).first(count)) {
            board_.send({&byte, 1});
            between_frames_ = request_.receive(byte);
            if (between_frames_) await_reply();
            if (board_.now() - written_at_ >= board_.milliseconds(kLongestHoldMs)) write_replies();
        }
        return count != 0;
    }

    // A chip may miss a request that follows noise. The host's retry then gets through.
    void await_reply() {
        std::vector<uint8_t>& output = board_.parts().usart.output;
        link::Frame reply;
        size_t seen = 0;
        const auto replied = [&] {
            if (seen == output.size()) return false;
            const uint8_t byte = output[seen++];
            return reply.receive(byte) && reply.kind() <= link::kRefused;
        };
        board_.run_until(replied, board_.milliseconds(kLongestWaitForReplyMs));
        replies_.insert(replies_.end(), output.begin(), output.end());
        output.clear();
    }

    void write_replies() {
        if (!replies_.empty()) native::write_standard_output(replies_);
        replies_.clear();
        written_at_ = board_.now();
    }

    Board& board_;
    std::array<uint8_t, 4096> input_{};
    link::Frame request_;
    bool between_frames_ = true;
    std::vector<uint8_t> replies_;
    Cycles written_at_ = 0;
};

}  // namespace

void serve_link_on_pipes(Board& board) {
    try {
        LinkPipe(board).serve();
    } catch (const native::Unavailable&) {
        return;  // the pipe broke, so the host has gone, and nobody is left to tell
    }
}

}  // namespace menagerie::board
