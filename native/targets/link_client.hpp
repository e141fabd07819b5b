// The host's end of the link protocol (core/link/server.hpp), over any Channel.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/link/server.hpp"
#include "native/os/channel.hpp"

namespace menagerie::native {

using Bytes = std::vector<uint8_t>;

// Every call throws Unavailable if the other end is silent, gone, or refuses.
class LinkClient {
  public:
    static constexpr int kTries = 4;
    // Four tries outlast the second or two that a serial bootloader holds a chip after a reset.
    static constexpr std::chrono::milliseconds kSerialPatience{900};

    // Whether the endpoint must play as we do, in each version of a game that we both have. Only a
    // backup can do without.
    enum class Tables : uint8_t { Same, Any };

    // Says hello, and refuses an endpoint that does not match. `name` is for messages.
    LinkClient(std::string name, std::unique_ptr<Channel> channel,
               std::chrono::milliseconds patience = kSerialPatience, Tables tables = Tables::Same);

    // Lets a chip that was driven go back to its own games at once.
    ~LinkClient();
    LinkClient(LinkClient&&) = default;
    LinkClient& operator=(LinkClient&&) = delete;

    // Sends any request, again if need be, and returns the payload of its reply.
    Bytes request(uint8_t kind, const Bytes& payload = {});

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

    const std::string& name() const { return name_; }
    Channel& channel() { return *channel_; }

  private:
    link::Frame frame_for(uint8_t kind, const Bytes& payload);
    bool await_reply();
    void learn_rules(GameId game);
    [[noreturn]] void fail(const std::string& what) const;

    std::string name_;
    std::unique_ptr<Channel> channel_;
    std::chrono::milliseconds patience_;
    uint8_t sequence_ = 0;
    link::Frame reply_;
    std::map<GameId, uint8_t> newest_rules_;  // that we both have
};

}  // namespace menagerie::native
