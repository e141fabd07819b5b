#include "app/race/daily.hpp"

#include <algorithm>
#include <chrono>

#include "app/storage/wall_clock.hpp"
#include "app/text/time_words.hpp"

namespace menagerie::app {
namespace {

uint32_t date_number(Day day) {
    const std::chrono::year_month_day date{std::chrono::sys_days{std::chrono::days{day}}};
    return static_cast<uint32_t>(static_cast<int>(date.year())) * 10'000 +
           static_cast<unsigned>(date.month()) * 100 + static_cast<unsigned>(date.day());
}

}  // namespace

Day day_at(double wall_clock_ms) {
    return static_cast<Day>(std::min<uint64_t>(whole_ms(wall_clock_ms) / host::kDayMs, kLastDay));
}

std::string date_text(Day day) {
    return std::to_string(date_number(day)).insert(6, "-").insert(4, "-");
}

Setup daily_setup(GameId game, Day day) { return host::newest_setup(game, date_number(day)); }

bool is_daily(const Setup& setup, Day day) {
    return setup.seed == date_number(day) && setup.rules == newest_rules(setup.game);
}

void PlayedDays::add(Span span) {
    auto at = spans_.begin();
    while (at != spans_.end() && at->last + 1 < span.first) ++at;
    while (at != spans_.end() && at->first <= span.last + 1) {
        span = {std::min(span.first, at->first), std::max(span.last, at->last)};
        at = spans_.erase(at);
    }
    spans_.insert(at, span);
    if (spans_.size() > kMostSpans) spans_.erase(spans_.begin());
}

bool PlayedDays::has(Day day) const {
    return std::any_of(spans_.begin(), spans_.end(),
                       [&](Span span) { return span.first <= day && day <= span.last; });
}

uint32_t PlayedDays::streak_on(Day day) const {
    for (const Span span : spans_) {
        if (span.first <= day && day <= span.last + 1)
            return std::min(day, span.last) - span.first + 1;
    }
    return 0;
}

}  // namespace menagerie::app
