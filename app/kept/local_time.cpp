#include "app/kept/local_time.hpp"

#include <chrono>

namespace menagerie::app {
namespace {

namespace chrono = std::chrono;

chrono::sys_seconds shifted(uint64_t wall_ms, int offset_seconds) {
    return chrono::sys_seconds(
        chrono::seconds(static_cast<int64_t>(wall_ms / 1000) + offset_seconds));
}

}  // namespace

std::optional<uint32_t> local_second_of_day(Platform& platform, uint64_t wall_ms) {
    const std::optional<int> offset = platform.utc_offset_seconds(static_cast<double>(wall_ms));
    if (!offset) return std::nullopt;
    const chrono::sys_seconds local = shifted(wall_ms, *offset);
    return static_cast<uint32_t>((local - chrono::floor<chrono::days>(local)).count());
}

std::string local_date(Platform& platform, uint64_t wall_ms) {
    constexpr const char* kMonths[] = {"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                       "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
    const int offset = platform.utc_offset_seconds(static_cast<double>(wall_ms)).value_or(0);
    const chrono::year_month_day date(chrono::floor<chrono::days>(shifted(wall_ms, offset)));
    return std::to_string(unsigned{date.day()}) + ' ' + kMonths[unsigned{date.month()} - 1] + ' ' +
           std::to_string(int{date.year()});
}

}  // namespace menagerie::app
