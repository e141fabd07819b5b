// An SSD1306 on I2C at 400 kHz, where a page takes over 3 ms. So messages wait in a queue, and an
// interrupt sends them. A display that is missing, or a bus that is stuck, never stops the game.
#include <avr/cpufunc.h>
#include <avr/interrupt.h>
#include <util/delay.h>
#include <util/twi.h>

#include "firmware/drivers/avr/ssd1306.hpp"
#include "firmware/drivers/board.hpp"
#include "firmware/drivers/display.hpp"

namespace menagerie {
namespace display {
namespace {

using namespace ssd1306;

constexpr uint8_t kAddress = 0x3C;
constexpr uint32_t kBitsPerSecond = 400000;

// These say what follows them in a message.
constexpr uint8_t kOneCommand = 0x80;
constexpr uint8_t kOnlyCommands = 0x00;
constexpr uint8_t kOnlyData = 0x40;

// clang-format off
// The module has no reset pin, so it may still have the settings of the program before this one.
constexpr uint8_t kSetUp[] MENAGERIE_FLASH = {
    kOnlyCommands, kOff,
    0x2E, 0x20, 0x02,              // no scrolling, and page addressing
    0xA8, 0x3F, 0xDA, 0x12,        // 64 rows, as the panel has them wired
    0x40, 0xD3, 0x00, 0xA4, 0xA6,  // the memory, neither shifted nor inverted
    0x81, 0x7F,                    // the usual contrast
    MENAGERIE_SSD1306_SET_UP,
};
// clang-format on

constexpr uint8_t kPageMessageBytes = 7 + mono::kWidth;
constexpr uint8_t kSwitchMessageBytes = 2;
// A page may be followed at once by switching on. Each message has its length before it.
constexpr uint8_t kMostWaiting = 255 - (1 + kPageMessageBytes) - (1 + kSwitchMessageBytes);
// After this many calls of is_ready() with no byte sent, the bus counts as stuck. On a working bus,
// a byte takes as long as four calls at the least.
constexpr uint8_t kMostFutileCalls = 32;

constexpr uint8_t kGoOn = _BV(TWINT) | _BV(TWEN) | _BV(TWIE);
constexpr uint8_t kStop = _BV(TWINT) | _BV(TWEN) | _BV(TWSTO);

// A ring of 256 bytes, so that its 8-bit indices wrap by themselves.
uint8_t queue[256];
volatile uint8_t queue_end;
volatile uint8_t next_to_send;
uint8_t message_end;
uint8_t seen_next;
uint8_t futile_calls;

// Adds a message to the queue as it goes out of scope.
class Message {
  public:
    Message() = default;
    Message(const Message&) = delete;
    Message& operator=(const Message&) = delete;
    ~Message() {
        queue[queue_end] = end_ - queue_end - 1;
        _MemoryBarrier();
        queue_end = end_;
    }

    void add(uint8_t byte) { queue[end_++] = byte; }
    void add_command(uint8_t command) {
        add(kOneCommand);
        add(command);
    }

  private:
    uint8_t end_ = queue_end + 1;
};

// TWIE is set while the interrupt has work, and TWSTO until the bus is free after that.
void start_sending() {
    if ((TWCR & (_BV(TWIE) | _BV(TWSTO))) == 0 && next_to_send != queue_end)
        TWCR = kGoOn | _BV(TWSTA);
}

// If we were reset while the display acknowledged a byte, it holds SDA low until the next clock.
void release_bus() {
    DDRC |= pins::kScl.mask();
    _delay_us(5);
    DDRC &= ~pins::kScl.mask();
}

}  // namespace

// The chip's own pull-ups stay off: they would lift the lines to 5 V.
void start() {
    _delay_ms(100);  // for the module to reset itself
    release_bus();
    TWBR = (F_CPU / kBitsPerSecond - 16) / 2;
    Message message;
    for (const uint8_t& byte : kSetUp) message.add(from_flash(byte));
}

bool is_ready() {
    const uint8_t next = next_to_send;
    if (next != seen_next || next == queue_end) {
        futile_calls = 0;
    } else if (++futile_calls == kMostFutileCalls) {
        TWCR = 0;
        next_to_send = message_end = queue_end;
    }
    seen_next = next;
    start_sending();
    return static_cast<uint8_t>(queue_end - next) <= kMostWaiting;
}

void send(const mono::Page& page) {
    Message message;
    message.add_command(kSetPage + page.top / mono::kPageHeight);
    message.add_command(kSetColumnLow + MENAGERIE_FIRST_COLUMN);
    message.add_command(kSetColumnHigh);
    message.add(kOnlyData);
    for (const uint8_t column : page.columns) message.add(column);
}

void set_on(bool on) { Message().add_command(kOff + on); }

ISR(TWI_vect) {
    const uint8_t status = TW_STATUS;
    uint8_t next = next_to_send;
    uint8_t control = kGoOn;
    if (status == TW_START) {
        const uint8_t length = queue[next++];
        message_end = next + length;
        TWDR = kAddress << 1 | TW_WRITE;
    } else if (next != message_end && (status == TW_MT_DATA_ACK || status == TW_MT_SLA_ACK)) {
        TWDR = queue[next++];
    } else {
        next = message_end;  // it is sent, or nobody wants it
        control = next == queue_end ? kStop : kGoOn | _BV(TWSTO) | _BV(TWSTA);
    }
    TWCR = control;
    next_to_send = next;
}

}  // namespace display
}  // namespace menagerie
