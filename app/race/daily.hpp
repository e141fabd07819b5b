// Today's challenge: the seed that everyone has for a UTC day, and the days on which it was played.
#pragma once

#include <string>
#include <vector>

#include "core/game.hpp"

namespace menagerie::app {

// Since 1970, in UTC.
using Day = uint32_t;
// The last of the year 9999.
inline constexpr Day kLastDay = 2'932'896;

Day day_at(double wall_clock_ms);
// "2031-05-09".
std::string date_text(Day day);
// The newest rules, with the date for a seed: 20310509.
Setup daily_setup(GameId game, Day day);
bool is_daily(const Setup& setup, Day day);

// A set of days, and no mere count, so that neither a clock that is wrong for a while nor the order
// in which two tabs write can break a streak.
class PlayedDays {
  public:
    struct Span {
        Day first;
        Day last;

        bool operator==(const Span&) const = default;
    };
    // When there are more, the earliest goes.
    static constexpr size_t kMostSpans = 200;

    void add(Span span);
    bool has(Day day) const;
    // The days in a row up to this one. It lasts through a day that is not played yet.
    uint32_t streak_on(Day day) const;
    // In order, with a gap between each two.
    const std::vector<Span>& spans() const { return spans_; }

  private:
    std::vector<Span> spans_;
};

}  // namespace menagerie::app
