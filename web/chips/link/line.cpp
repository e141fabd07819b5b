#include "web/chips/link/line.hpp"

#include <emscripten.h>

#include <algorithm>

#include "web/answer.hpp"
#include "web/letters.hpp"

// clang-format off
// These three leave the `bytes` that came, or the line's `trouble`, in Module.answer.
EM_JS(void, line_send, (const uint8_t* bytes, int size), {
    Module.answer = {};
    try {
        // A write that fails later is noticed by the read that follows it.
        Promise.resolve(Module.line.send(HEAPU8.slice(bytes, bytes + size))).catch(() => {});
    } catch (error) {
        Module.answer = {trouble: error.message};
    }
});
// Returns whether line_wait() must follow.
EM_JS(int, line_receive, (int patience_ms), {
    try {
        Module.answer = {bytes: Module.line.receive(patience_ms)};
    } catch (error) {
        Module.answer = {trouble: error.message};
    }
    return Module.answer.bytes instanceof Promise;
});
EM_ASYNC_JS(void, line_wait, (), {
    Module.answer = await Module.answer.bytes.then((bytes) => ({bytes}), (error) => ({trouble: error.message}));
});
EM_JS(void, line_describe, (), { Module.answer = Module.line; });
EM_JS(int, line_is_reliable, (), { return Module.line.isReliable; });
EM_JS(int, line_patience_ms, (), { return Module.line.patienceMs; });
// clang-format on

namespace menagerie::web {
namespace {

class Line final : public native::Channel {
  public:
    void send(std::span<const uint8_t> bytes) override {
        line_send(bytes.data(), static_cast<int>(bytes.size()));
        throw_any_trouble();
    }

    size_t receive(std::span<uint8_t> bytes, std::chrono::milliseconds patience) override {
        if (unread_.empty()) {
            if (line_receive(static_cast<int>(patience.count())) != 0) line_wait();
            throw_any_trouble();
            unread_ = app::answered("bytes").value_or("");
        }
        const size_t count = std::min(bytes.size(), unread_.size());
        std::copy_n(unread_.begin(), count, bytes.begin());
        unread_.erase(0, count);
        return count;
    }

    bool is_reliable() const override { return line_is_reliable() != 0; }
    // So that nothing is sent ahead: a chip's UART has room for one request.
    bool has_round_trips() const override { return false; }

  private:
    static void throw_any_trouble() {
        if (const auto trouble = app::answered("trouble")) throw native::Unavailable(*trouble);
    }

    std::string unread_;
};

}  // namespace

std::unique_ptr<native::Channel> open_line() { return std::make_unique<Line>(); }

std::string line_name() {
    line_describe();
    return app::answered("name").value_or("");
}

std::chrono::milliseconds line_patience() { return std::chrono::milliseconds(line_patience_ms()); }

native::LinkClient connect(native::LinkClient::Tables tables) {
    return {line_name(), open_line(), line_patience(), tables};
}

void reply(const app::Letter& letter) { send_to_script(letter); }

}  // namespace menagerie::web
