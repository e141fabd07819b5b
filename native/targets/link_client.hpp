// The host's end of the link protocol (core/link/server.hpp), over any Channel.
#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/link/server.hpp"
#include "native/os/channel.hpp"

namespace menagerie::native {

using Bytes = std::vector<uint8_t>;

Bytes bytes_of(const AnyWorld& world);
// Nothing, unless they are a valid world.
std::optional<AnyWorld> world_from(const Bytes& bytes);

struct Request {
    uint8_t kind;
    Bytes payload;

    bool operator==(const Request&) const = default;
};

// The endpoint answered, but refused the request.
struct Refused : Unavailable {
    using Unavailable::Unavailable;
};

// The next request was not the one that was sent ahead, so the endpoint's world is spoilt.
struct Unforeseen : std::logic_error {
    Unforeseen() : logic_error("a request was not the one that was sent ahead") {}
};

// Every call throws Unavailable if the other end is silent, gone, or refuses.
class LinkClient {
  public:
    static constexpr int kTries = 4;
    // Four tries outlast the second or two that a serial bootloader holds a chip after a reset.
    static constexpr std::chrono::milliseconds kSerialPatience{900};

    // Whether the endpoint's tables must match ours, in each version of a game that we both have.
    // Copying a pet from it works with Any.
    enum class Tables : uint8_t { Same, Any };

    // Says hello, and refuses an endpoint that does not match. `name` is for messages.
    LinkClient(std::string name, std::unique_ptr<Channel> channel,
               std::chrono::milliseconds patience = kSerialPatience, Tables tables = Tables::Same);

    // Lets a chip that was driven go back to its own games at once.
    ~LinkClient();
    LinkClient(LinkClient&&) noexcept = default;
    LinkClient& operator=(LinkClient&&) = delete;

    // Sends any request, again if need be, and returns the payload of its reply.
    Bytes request(uint8_t kind, const Bytes& payload = {});

    // On a reliable channel: sends the requests that will be made next, so that none of them waits
    // for a round trip. request() then throws Unforeseen if it is asked for another.
    void send_ahead(std::vector<Request> requests);
    // Waits for the replies to what was sent ahead and never asked for, and drops them.
    void settle();
    // Optional: hears of each request.
    std::function<void(Request)> on_request;

    // Whether a chip may have gone back to its own games since this was last asked.
    bool was_left_waiting() { return std::exchange(was_left_waiting_, false); }

    [[noreturn]] void fail(const std::string& what) const;

    bool has(GameId game) const { return newest_rules_.contains(game); }
    // Of a game that it has.
    uint8_t newest_rules_of(GameId game) const { return newest_rules_.at(game); }
    // Throws unless the endpoint has this version of the game.
    void require(GameId game, uint8_t rules) const;

    void start(const Setup& setup);
    void load(const AnyWorld& world);
    // The serialised world.
    Bytes capture();
    std::vector<Event> set(uint8_t field, uint32_t value);

    struct Advanced {
        uint64_t ticks_left;
        std::vector<Event> events;  // of the last tick that ran
    };
    Advanced advance(Input input, uint64_t ticks, bool may_skip);

    // The endpoint's image buffer, a frame at a time.
    Bytes read_image(size_t size);
    void write_image(const Bytes& bytes);
    // Leaves a byte in the image, which a reset would clear. check_mark() throws if one did.
    void leave_mark(uint8_t offset);
    void check_mark(uint8_t offset);

    const std::string& name() const { return name_; }
    Channel& channel() { return *channel_; }

  private:
    link::Frame frame_for(uint8_t kind, const Bytes& payload);
    bool ask(const link::Frame& frame);
    bool take_reply_sent_ahead();
    bool await_reply(uint8_t sequence);
    void learn_rules(GameId game);

    std::string name_;
    std::unique_ptr<Channel> channel_;
    std::chrono::milliseconds patience_;
    uint8_t sequence_ = 0;
    link::Frame reply_;
    Bytes inbox_ = Bytes(4096);
    std::span<const uint8_t> unread_;  // of the inbox
    std::deque<Request> ahead_;
    std::chrono::system_clock::time_point last_asked_ = channel_->now();
    bool was_left_waiting_ = false;
    std::map<GameId, uint8_t> newest_rules_;  // that we both have
};

}  // namespace menagerie::native
