#include "firmware/serial.hpp"

#include <string.h>

#include "core/link/report.hpp"
#include "firmware/console.hpp"
#include "firmware/drivers/uart.hpp"
#include "firmware/moments.hpp"
#include "firmware/storage.hpp"

namespace menagerie {
namespace serial {
namespace {

constexpr uint8_t kHostPatienceMoments = moments_in(3) + 1;
// After this long without a byte, half a frame was noise.
constexpr uint8_t kPauseTicks = 20;

// While a host watches, the image holds only a snapshot, so the reporter lives in the rest of it.
constexpr uint8_t kReporterAt = kMaxSaveBytes - sizeof(link::Reporter);
constexpr bool kReporterFits = games::longest_world() <= kReporterAt;

link::Frame request;
link::Reporter reporter_apart;  // unless it fits
bool watched;
bool snapshot_wanted;
bool request_waits;
uint8_t ticks_since_byte;
uint8_t moments_since_request;

class ChipServer final : public link::Server {
  public:
    ChipServer() noexcept : Server(console::arcade) {}

    // Only while `watched`.
    link::Reporter& reporter() {
        void* place = image_ + kReporterAt;
        return kReporterFits ? *static_cast<link::Reporter*>(place) : reporter_apart;
    }

    void take_snapshot() { reporter().begin(serialise(console::played_world(), image_)); }

    // It takes the place of the last reply. A retry of that request runs again, which is harmless
    // for those that keep a host watching.
    void send_report() {
        reply_ = reporter().sealed();
        uart::send(reply_);
        reporter().begin(0);
    }

  private:
    bool run_other(const link::Frame& frame) override {
        switch (frame.kind()) {
            case link::kPull:
                if (games::kKeepsAGame) reply_.put(storage::hand_over(image_));
                return games::kKeepsAGame;
            case link::kPush:
                if (!games::kKeepsAGame || frame.length() != 1 ||
                    storage::adopt(image_, frame.payload()[0]) != SaveStatus::Ok) {
                    return false;
                }
                storage::locked = false;
                storage::save_now();
                return true;
            case link::kWatch:
                if (!watched) memset(static_cast<void*>(&reporter()), 0, sizeof(link::Reporter));
                watched = snapshot_wanted = true;
                return true;
            case link::kStatus:
                reply_.put(storage::is_saving());
                reply_.put(watched);
                return true;
            default: return false;
        }
    }
} server;

constexpr bool drives(uint8_t kind) {
    return (kind >= link::kStart && kind <= link::kCapture) || kind == link::kLoad ||
           kind == link::kPush;
}

constexpr bool keeps_watching(uint8_t kind) {
    return kind == link::kRead || kind == link::kStatus || kind == link::kWatch;
}

// Not inlined, so that its variables do not lie under the picture's on the stack.
MENAGERIE_ONE_COPY void serve() {
    const uint8_t kind = request.kind();
    if (kind >= link::kDone) return;  // an echo of our own frames
    if (!keeps_watching(kind)) watched = false;
    if (drives(kind)) console::begin_driven();
    if (kind == link::kRelease || kind == link::kWatch) console::end_driven();
    server.serve(request);
    uart::send(server.reply());
    moments_since_request = 0;
}

}  // namespace

void start() { uart::start(); }

bool work(bool may_take_long) {
    if (watched && snapshot_wanted) {
        snapshot_wanted = false;
        server.take_snapshot();
        return true;
    }
    while (!request_waits && uart::has_byte()) {
        ticks_since_byte = 0;
        request_waits = request.receive(uart::take_byte());
        if (request_waits) return true;
    }
    if (uart::is_sending()) return false;
    if (request_waits) {
        // Reports wait behind a request, so those of a watching host cannot wait for the picture.
        if (!may_take_long && !keeps_watching(request.kind())) return false;
        request_waits = false;
        serve();
        return true;
    }
    if (!watched || !server.reporter().has_news()) return false;
    server.send_report();
    return true;
}

void pass_tick() {
    if (++ticks_since_byte == kPauseTicks) request.restart();
}

MENAGERIE_ONE_COPY void pass_moment() {
    if (++moments_since_request != kHostPatienceMoments) return;
    watched = false;
    console::end_driven();
}

bool is_watched() { return watched; }

void report(Event event) { server.reporter().add(event); }

void end_tick(Input input, uint16_t tick) { server.reporter().end_tick(input, tick); }

void note_other_world() { snapshot_wanted = true; }

}  // namespace serial
}  // namespace menagerie
