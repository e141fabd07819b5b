// The endpoint of the link protocol. The same code answers over the chip's UART, in the WASM build
// under Node, and in process.
//
//     if (request.receive(byte)) { server.serve(request); send(server.reply()); }
#pragma once

#include "core/link/frame.hpp"
#include "core/save.hpp"

namespace menagerie {
namespace link {

constexpr uint8_t kProtocolVersion = 1;

// Frame::kind() of a request; its payload -> the payload of the reply. Sizes are in bytes.
// What is in brackets may be absent, and the rules are then of version 1.
enum Request : uint8_t {
    kHello,    // [game, rules] -> protocol version, tables hash (2), [newest rules, rules hash (2)]
    kStart,    // game, two options, seed (4), [rules, two more options] ->
    kAdvance,  // buttons, action, may skip, ticks (8) -> ticks left (8), the last tick's events
    kSet,      // field, value (4) -> events
    kCapture,  // -> size. Serialises the world into the image.
    kRead,     // offset, count -> that part of the image
    kWrite,    // offset, bytes -> . Writes to the image.
    kLoad,     // size -> . Deserialises the world from the image.
    kRelease,  // -> . A chip goes back to its own games now, and not after 3 s of silence.
    // Only a chip serves the rest.
    kPull,    // -> size. Writes the kept world's save into the image.
    kPush,    // size -> . Replaces the kept world with the save in the image.
    kWatch,   // -> . Starts live reports (report.hpp), from a new snapshot.
    kStatus,  // -> is saving, is reporting. Keeps live reports coming for 3 s more.
};

// Frame::kind() of a reply, and of a live report, which answers no request.
enum Reply : uint8_t { kDone = 0x80, kRefused, kReport };

// Advance stops after this many steps, or after the first tick with events, and says what is left.
// That keeps every reply prompt and every frame short.
constexpr uint8_t kMaxStepsPerAdvance = 250;

class Server : private Sink {
  public:
    // `world` must be valid, as after start().
    explicit Server(AnyWorld& world) noexcept : world_(world) {}

    // A request that repeats the previous sequence number is a retry: it gets the same reply and
    // does nothing. Hello always runs, so a new host may begin at any number.
    void serve(const Frame& request);
    const Frame& reply() const { return reply_; }

  protected:
    // Serves a request that only a chip knows. Returns false to refuse it.
    virtual bool run_other(const Frame& /*request*/) { return false; }

    Frame reply_;
    uint8_t image_[kMaxSaveBytes] = {};

  private:
    bool run(const Frame& request);
    void put_word(uint16_t word);
    void tell_of_rules(GameId game, uint8_t rules);
    bool start_game(const Frame& request);
    bool advance(const Frame& request);
    void report(Event event) override;

    AnyWorld& world_;
};

}  // namespace link
}  // namespace menagerie
