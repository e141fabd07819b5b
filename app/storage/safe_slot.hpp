// One stored text, kept safe: the previous good one stays beside it, a damaged one is set aside,
// and a newer release's is never touched. The caller holds the Storage's lock.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/storage/storage.hpp"

namespace menagerie::app {

class SafeSlot {
  public:
    // Gives nothing for a good text.
    using Check = std::optional<host::Failure> (*)(std::string_view text);

    // `subject` begins the sentences about it: "The saved pet".
    SafeSlot(Storage& storage, std::string name, std::string subject, Check check)
        : storage_(storage), name_(std::move(name)), subject_(std::move(subject)), check_(check) {}

    // Finds the latest good text, and moves damaged ones out of the way of the next save.
    void open();
    Trouble save(const std::string& text);

    // As last opened or saved. Empty if there is none.
    const std::string& good() const { return good_; }
    // Why it must not be written to, until it is opened again.
    const Trouble& blocked() const { return blocked_; }
    bool is_newer() const { return is_newer_; }
    // What the player should be told about damage, once.
    std::vector<std::string> take_notices() { return std::exchange(notices_, {}); }

  private:
    Storage& storage_;
    std::string name_;
    std::string subject_;
    Check check_;
    std::string good_;
    Trouble blocked_;
    bool is_newer_ = false;
    std::vector<std::string> notices_;
};

// A Check made from a parser.
template <auto parse>
std::optional<host::Failure> failure_in(std::string_view text) {
    const auto parsed = parse(text);
    return parsed ? std::nullopt : std::optional(parsed.failure());
}

}  // namespace menagerie::app
