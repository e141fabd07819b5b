#include "app/storage/safe_slot.hpp"

#include "app/catalog/program.hpp"
#include "app/storage/sealed_text.hpp"

namespace menagerie::app {
namespace {

constexpr char kPrevious[] = ".previous";

}  // namespace

void SafeSlot::open() {
    // Opening is retried while a damaged text cannot be moved. Only the first try tells the player.
    const bool is_retry = !std::exchange(blocked_, {}).empty();
    good_.clear();
    is_newer_ = false;
    std::string damage;
    for (const std::string& name : {name_, name_ + kPrevious}) {
        const auto read = storage_.read(name);
        if (!read) {
            blocked_ = read.error();
            break;
        }
        if (!read->has_value()) continue;
        const std::string& text = read->value();
        const std::optional<host::Failure> failure = check_(text);
        if (!failure) {
            good_ = text;
            break;
        }
        if (failure->kind == host::FailureKind::Newer) {
            is_newer_ = true;
            blocked_ = subject_ + " comes from a newer release of " + host::program().title +
                       ", and is left untouched. Update the game to open it.";
            break;
        }
        // The checksum in the name keeps one damaged save from replacing another.
        const std::string aside = name_ + ".damaged-" + checksum_of(text);
        const Trouble stuck = storage_.rename(name, aside);
        if (!stuck.empty()) blocked_ = stuck;
        if (damage.empty()) damage = storage_.place_of(stuck.empty() ? aside : name);
    }
    if (damage.empty() || is_retry) return;
    notices_.push_back(subject_ + " was damaged, " +
                       (good_.empty() ? "and there is no earlier save to open"
                                      : "so the previous good save was opened") +
                       ". The damaged one is kept as " + damage + '.');
}

Trouble SafeSlot::save(const std::string& text) {
    if (!blocked_.empty()) return blocked_;
    // A failure to keep the previous text is ignored. The new save matters more, and a write that
    // fails leaves the old text whole.
    if (!good_.empty()) storage_.write(name_ + kPrevious, good_);
    Trouble trouble = storage_.write(name_, text);
    if (trouble.empty()) good_ = text;
    return trouble;
}

}  // namespace menagerie::app
