// A child process as a Channel, through libuv. Each has an event loop of its own, so that several
// threads can each talk to one.
#include <uv.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <tuple>

#include "native/os/system.hpp"

namespace menagerie::native {
namespace {

// libuv's handles begin with the fields of the kinds that they extend.
template <class Kind, class Handle>
Kind* as(Handle& handle) {
    return reinterpret_cast<Kind*>(&handle);
}

uv_stdio_container_t inherited(uv_file file) {
    return {.flags = UV_INHERIT_FD, .data = {.fd = file}};
}

class ChildProcess final : public Channel {
  public:
    explicit ChildProcess(std::string name) : name_(std::move(name)) {
        check(uv_loop_init(&loop_));
        loop_.data = this;
        uv_timer_init(&loop_, &timer_);
        uv_pipe_init(&loop_, &to_child_, 0);
        uv_pipe_init(&loop_, &from_child_, 0);
    }

    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    ~ChildProcess() override {
        if (is_running_) uv_process_kill(&process_, SIGKILL);
        while (is_running_) uv_run(&loop_, UV_RUN_ONCE);
        uv_walk(&loop_, [](uv_handle_t* handle, void*) { uv_close(handle, nullptr); }, nullptr);
        uv_run(&loop_, UV_RUN_DEFAULT);
        uv_loop_close(&loop_);
        uv_fs_t request;
        if (childs_end_ >= 0) uv_fs_close(nullptr, &request, childs_end_, nullptr);
    }

    void start(std::vector<std::string> command, ChildErrors errors) {
        uv_file input[2];
        check(uv_pipe(input, 0, UV_NONBLOCK_PIPE));
        childs_end_ = input[0];
        check(uv_pipe_open(&to_child_, input[1]));
        uv_stdio_container_t streams[] = {
            inherited(childs_end_),
            // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): these are bit flags
            {.flags = static_cast<uv_stdio_flags>(UV_CREATE_PIPE | UV_WRITABLE_PIPE),
             .data = {.stream = as<uv_stream_t>(from_child_)}},
            errors == ChildErrors::Shown ? inherited(fileno(stderr)) : uv_stdio_container_t{}};

        std::vector<char*> words(command.size() + 1);
        std::ranges::transform(command, words.begin(), [](auto& word) { return word.data(); });
        uv_process_options_t options{};
        options.file = words[0];
        options.args = words.data();
        options.flags = UV_PROCESS_WINDOWS_HIDE;
        options.stdio = streams;
        options.stdio_count = std::size(streams);
        options.exit_cb = [](uv_process_t* ended, int64_t, int) { of(ended).is_running_ = false; };
        check(uv_spawn(&loop_, &process_, &options));
        is_running_ = true;
        check(uv_read_start(as<uv_stream_t>(from_child_), lend_block, take_block));
    }

    void send(std::span<const uint8_t> bytes) override {
        if (has_ended_) stopped();
        auto sending = std::make_unique<Sending>();
        sending->bytes.assign(bytes.begin(), bytes.end());
        sending->request.data = sending.get();
        const uv_buf_t buffer = uv_buf_init(sending->bytes.data(), bytes.size());
        const auto forget = [](uv_write_t* done, int) { delete static_cast<Sending*>(done->data); };
        if (uv_write(&sending->request, as<uv_stream_t>(to_child_), &buffer, 1, forget) != 0)
            stopped();
        std::ignore = sending.release();
    }

    size_t receive(std::span<uint8_t> bytes, std::chrono::milliseconds patience) override {
        if (arrived_.empty()) wait_for_bytes(patience);
        if (arrived_.empty() && has_ended_) stopped();
        const size_t count = std::min(bytes.size(), arrived_.size());
        std::copy_n(arrived_.begin(), count, bytes.begin());
        arrived_.erase(0, count);
        return count;
    }

    bool is_reliable() const override { return true; }

  private:
    // libuv reads these until it has written them.
    struct Sending {
        uv_write_t request;
        std::string bytes;
    };

    template <class Handle>
    static ChildProcess& of(Handle* handle) {
        return *static_cast<ChildProcess*>(handle->loop->data);
    }

    static void lend_block(uv_handle_t* pipe, size_t /*wish*/, uv_buf_t* buffer) {
        *buffer = uv_buf_init(of(pipe).block_, sizeof block_);
    }

    static void take_block(uv_stream_t* pipe, ssize_t count, const uv_buf_t* buffer) {
        if (count < 0) of(pipe).has_ended_ = true;
        if (count > 0) of(pipe).arrived_.append(buffer->base, count);
    }

    void wait_for_bytes(std::chrono::milliseconds patience) {
        uv_update_time(&loop_);
        // Without uv_stop(), a loop whose timer is due at once would go on to wait with no limit.
        const auto wake = [](uv_timer_t* timer) { uv_stop(timer->loop); };
        uv_timer_start(&timer_, wake, std::max<int64_t>(patience.count(), 0), 0);
        while (arrived_.empty() && !has_ended_ && uv_is_active(as<uv_handle_t>(timer_)) != 0)
            uv_run(&loop_, UV_RUN_ONCE);
        uv_timer_stop(&timer_);
    }

    void check(int status) const {
        if (status < 0) throw Unavailable("cannot start " + name_ + ": " + uv_strerror(status));
    }
    [[noreturn]] void stopped() const { throw Stopped(name_ + " stopped unexpectedly"); }

    std::string name_;
    uv_loop_t loop_{};
    uv_timer_t timer_{};
    uv_process_t process_{};
    uv_pipe_t to_child_{};
    // We hold the reading end too, so that writing to a dead child raises no SIGPIPE.
    uv_file childs_end_ = -1;
    uv_pipe_t from_child_{};
    char block_[1 << 16]{};
    std::string arrived_;
    bool is_running_ = false;
    bool has_ended_ = false;  // its output has
};

}  // namespace

std::unique_ptr<Channel> start_child(const std::vector<std::string>& command, ChildErrors errors) {
    auto child = std::make_unique<ChildProcess>(command.at(0));
    child->start(command, errors);
    return child;
}

}  // namespace menagerie::native
