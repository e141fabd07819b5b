#include "tests/firmware/programs.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <sstream>
#include <thread>

namespace menagerie::testing {

Folder::Folder() {
    std::string name = std::filesystem::temp_directory_path() / "menagerie-device-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make a folder");
    path_ = name;
}

Folder::~Folder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::string Folder::read(const std::string& name) const {
    std::ostringstream text;
    text << std::ifstream(path_ / name).rdbuf();
    return text.str();
}

Program::Program(const Folder& folder, const std::string& command) : folder_(folder) {
    static int count = 0;
    name_ = "program" + std::to_string(++count);
    const std::string script = "cd '" + (folder / ".").string() + "' && exec </dev/null >" + name_ +
                               ".out 2>" + name_ +
                               ".err && PATH='" MENAGERIE_PROGRAM_DIR "':$PATH && " + command;
    id_ = fork();
    if (id_ < 0) throw std::runtime_error("cannot start " + command);
    if (id_ == 0) {
        setpgid(0, 0);
        execl("/bin/sh", "sh", "-c", script.c_str(), nullptr);
        _exit(127);
    }
    setpgid(id_, id_);
}

Program::~Program() {
    if (has_ended()) return;
    kill(-id_, SIGKILL);
    waitpid(id_, nullptr, 0);
}

bool Program::has_ended() {
    int how = 0;
    if (status_ < 0 && waitpid(id_, &how, WNOHANG) == id_) {
        status_ = WIFEXITED(how) ? WEXITSTATUS(how) : 128 + WTERMSIG(how);
    }
    return status_ >= 0;
}

int Program::status() {
    wait_until([this] { return has_ended(); });
    return status_;
}

void Program::terminate() {
    if (!has_ended()) kill(-id_, SIGTERM);
}

void wait_until(const std::function<bool()>& condition) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 2min;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("timed out");
        std::this_thread::sleep_for(5ms);
    }
}

}  // namespace menagerie::testing
