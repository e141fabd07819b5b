#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstring>

#include "native/os/system.hpp"

namespace menagerie::native {
namespace {

// A socket, not two pipes: writing to it after the child has died gives an error, not a signal.
class ChildProcess final : public Channel {
  public:
    ChildProcess(std::vector<std::string> command, ChildErrors errors) : name_(command.at(0)) {
        int ends[2];
        if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) cannot_start(errno);
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
        posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
        if (errors == ChildErrors::Hidden)
            posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
        std::vector<char*> arguments;
        arguments.reserve(command.size() + 1);
        for (std::string& word : command) arguments.push_back(word.data());
        arguments.push_back(nullptr);
        const int error =
            posix_spawnp(&child_, arguments[0], &actions, nullptr, arguments.data(), environ);
        posix_spawn_file_actions_destroy(&actions);
        close(ends[1]);
        socket_ = ends[0];
        if (error != 0) {
            close(socket_);
            cannot_start(error);
        }
    }

    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    ~ChildProcess() override {
        kill(child_, SIGKILL);
        waitpid(child_, nullptr, 0);
        close(socket_);
    }

    void send(std::span<const uint8_t> bytes) override {
        const ssize_t sent = ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (sent != static_cast<ssize_t>(bytes.size())) stopped();
    }

    size_t receive(std::span<uint8_t> bytes, std::chrono::milliseconds patience) override {
        pollfd waiting{socket_, POLLIN, 0};
        if (poll(&waiting, 1, static_cast<int>(patience.count())) <= 0) return 0;
        const ssize_t count = read(socket_, bytes.data(), bytes.size());
        if (count <= 0) stopped();
        return static_cast<size_t>(count);
    }

    bool is_reliable() const override { return true; }

  private:
    [[noreturn]] void cannot_start(int error) const {
        throw Unavailable("cannot start " + name_ + ": " + std::strerror(error));
    }
    [[noreturn]] void stopped() const { throw Stopped(name_ + " stopped unexpectedly"); }

    std::string name_;
    pid_t child_ = 0;
    int socket_ = -1;
};

}  // namespace

std::unique_ptr<Channel> start_child(const std::vector<std::string>& command, ChildErrors errors) {
    return std::make_unique<ChildProcess>(command, errors);
}

}  // namespace menagerie::native
