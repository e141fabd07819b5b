// A serial port as a Channel, through libserialport.
#include "native/os/serial_port.hpp"

#include <libserialport.h>

#include <algorithm>

#include "core/link/frame.hpp"
#include "native/os/system.hpp"

namespace menagerie::native {
namespace {

constexpr int kDataBits = 8;

class SerialPort final : public Channel {
  public:
    SerialPort(std::string name, sp_port* port) : name_(std::move(name)), port_(port) {}
    ~SerialPort() override {
        sp_close(port_);
        sp_free_port(port_);
    }
    SerialPort(const SerialPort&) = delete;
    SerialPort& operator=(const SerialPort&) = delete;

    // On Linux the library leaves DTR as it is on closing, so a board whose reset is wired to that
    // line is not reset by every command.
    void open() {
        if (sp_open(port_, SP_MODE_READ_WRITE) != SP_OK) refuse_port(name_);
        intptr_t handle = 0;
        sp_get_port_handle(port_, &handle);
        if (!claim_port(handle)) refuse_port(name_);
        if (sp_set_baudrate(port_, link::kBaudRate) != SP_OK ||
            sp_set_bits(port_, kDataBits) != SP_OK ||
            sp_set_parity(port_, SP_PARITY_NONE) != SP_OK || sp_set_stopbits(port_, 1) != SP_OK ||
            sp_set_flowcontrol(port_, SP_FLOWCONTROL_NONE) != SP_OK) {
            throw Unavailable("cannot set " + name_ + " to " + std::to_string(link::kBaudRate) +
                              " baud");
        }
        sp_flush(port_, SP_BUF_BOTH);
    }

    void send(std::span<const uint8_t> bytes) override {
        if (checked(sp_blocking_write(port_, bytes.data(), bytes.size(), kSendPatience.count())) !=
            bytes.size())
            throw Unavailable(name_ + " takes no data");
    }

    size_t receive(std::span<uint8_t> bytes, std::chrono::milliseconds patience) override {
        // To the library, a patience of 0 means for ever.
        const auto milliseconds = static_cast<unsigned>(std::max<int64_t>(patience.count(), 1));
        // It asks for what is waiting, or else for one byte: the library's calls that give "some"
        // bytes fail under Wine. Asking also fails once the port is unplugged, where a read may
        // not.
        const size_t count = std::clamp<size_t>(checked(sp_input_waiting(port_)), 1, bytes.size());
        return checked(sp_blocking_read(port_, bytes.data(), count, milliseconds));
    }

  private:
    size_t checked(int count) const {
        if (count < 0) throw Unavailable(name_ + " was unplugged");
        return count;
    }

    std::string name_;
    sp_port* port_;
};

}  // namespace

std::unique_ptr<Channel> open_serial(const std::string& port) {
    sp_port* found = nullptr;
    if (sp_get_port_by_name(port.c_str(), &found) != SP_OK) return open_virtual_port(port);
    auto serial = std::make_unique<SerialPort>(port, found);
    serial->open();
    return serial;
}

}  // namespace menagerie::native
