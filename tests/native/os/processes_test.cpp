// Child processes and locks, on Linux and on Windows. The child is echo.cpp.
#include <doctest/doctest.h>

#include <array>
#include <fstream>
#include <future>
#include <random>

#include "native/os/disk.hpp"
#include "native/os/system.hpp"

namespace {

using namespace menagerie::native;
using namespace std::chrono_literals;
namespace fs = std::filesystem;
using Bytes = std::vector<uint8_t>;

std::unique_ptr<Channel> start_echo(const std::string& greeting) {
    return start_child({(own_folder() / "echo_child").string(), greeting});
}

Bytes take(Channel& child, size_t count) {
    Bytes bytes(count);
    for (size_t done = 0; done < count;) done += child.receive(std::span(bytes).subspan(done), 1s);
    return bytes;
}

TEST_CASE("a child gets its argument whole, and gives back every byte, more than a pipe holds") {
    const std::string greeting = "a \"b\" ё\\";
    const auto child = start_echo(greeting);
    CHECK(take(*child, greeting.size()) == Bytes(greeting.begin(), greeting.end()));
    Bytes sent(200'000);
    for (size_t at = 0; at < sent.size(); ++at) sent[at] = at % 255;
    child->send(sent);
    CHECK(take(*child, sent.size()) == sent);
}

TEST_CASE("a silent child gives nothing, however short the wait") {
    const auto child = start_echo("");
    std::array<uint8_t, 1> byte{};
    for (const auto patience : {-5ms, 0ms, 1ms, 20ms}) CHECK(child->receive(byte, patience) == 0);
}

TEST_CASE("talking to a child that has ended is an error, and no signal") {
    const auto child = start_echo("");
    const Bytes last_word{255};
    const auto talk_on = [&] {
        for (std::array<uint8_t, 1> byte{};; child->receive(byte, 10ms)) child->send(last_word);
    };
    CHECK_THROWS_AS(talk_on(), Stopped);
    CHECK_THROWS_AS(child->send(last_word), Stopped);
}

TEST_CASE("a program that does not exist is named") {
    CHECK_THROWS_WITH_AS(start_child({"no-such-program"}),
                         "cannot start no-such-program: no such file or directory", Unavailable);
}

TEST_CASE("a folder's lock keeps a second writer waiting, who then replaces the file whole") {
    const fs::path folder =
        fs::temp_directory_path() / ("menagerie ё李 " + std::to_string(std::random_device()()));
    REQUIRE(folder.filename().u8string().starts_with(u8"menagerie ё李"));
    fs::create_directories(folder);
    const fs::path file = folder / "text.txt";
    auto lock = std::make_unique<FolderLock>(folder);
    auto second = std::async(std::launch::async, [&] {
        const FolderLock own(folder);
        return write_atomically(file, "second");
    });
    CHECK(second.wait_for(100ms) == std::future_status::timeout);
    CHECK(write_atomically(file, "the first, and longer") == "");
    lock.reset();
    CHECK(second.get() == "");
    std::string text;
    std::getline(std::ifstream(file), text);
    CHECK(text == "second");
    fs::remove_all(folder);
}

}  // namespace
