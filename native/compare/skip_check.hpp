// Compares skipping with stepping, in this process. All targets skip alike, so a deadline that the
// skip does not know of would never make them differ.
#pragma once

#include "native/compare/difference.hpp"

namespace menagerie::native {

class SkipCheck {
  public:
    // So many skipped ticks of a recording are stepped as well. Of each skip beyond them, only the
    // last second is: a deadline that was passed over is still overdue there.
    static constexpr uint64_t kMostTicksStepped = 100'000'000;

    // The recording must outlive this.
    explicit SkipCheck(const host::Recording& recording);

    // Checks each skip that begins before `tick`. Do not call it again once it gives a difference.
    std::optional<Difference> check_to(uint64_t tick);

  private:
    std::optional<Difference> check_skip();
    std::optional<Difference> compare(uint64_t from, uint64_t to) const;

    const host::Recording* recording_;
    host::Script script_;
    AnyWorld world_;
    Input input_{};
    uint64_t ticks_left_ = 0;  // of the script's span
    uint64_t allowance_ = kMostTicksStepped;
};

}  // namespace menagerie::native
