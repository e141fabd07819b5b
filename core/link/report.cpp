#include "core/link/report.hpp"

namespace menagerie {
namespace link {

MENAGERIE_ONE_COPY void Reporter::begin(uint8_t snapshot_bytes) {
    if (snapshot_bytes != 0) held_ = 0;
    frame_.begin(frame_.sequence() + 1, kReport);
    frame_.put(0);
    frame_.put(snapshot_bytes);
    marked_ = kReportHeaderBytes;
}

void Reporter::end_tick(Input input, uint16_t tick) {
    const auto low = static_cast<uint8_t>(tick);
    // A mark every 256 ticks keeps two bytes of the tick unambiguous.
    if (frame_.length() != marked_ || input.buttons != held_ || input.action != Action::None ||
        low == 0) {
        add({static_cast<uint8_t>(kFirstMarkSource + index_of(input.action)), input.buttons, low,
             static_cast<uint8_t>(tick >> 8)});
    }
    held_ = input.buttons;
    marked_ = frame_.length();
}

}  // namespace link
}  // namespace menagerie
