#include "app/kept/account.hpp"

#include "app/catalog/words.hpp"
#include "app/text/time_words.hpp"

namespace menagerie::app {

std::string time_away_in_words(const Absence& absence) {
    return "You were away for " + host::span_in_words(absence.lived_ms + absence.waited_ms);
}

std::string opening_of(const Absence& absence, const std::string& name) {
    return time_away_in_words(absence) + (absence.lived_ms == 0 ? ". " + name + " waited for you."
                                                                : ", and " + name + " lived on.");
}

Account plain_account_of(const Absence& absence, const AnyWorld& world, const std::string& name) {
    constexpr size_t kMostItems = 6;
    Account account{.opening = opening_of(absence, name)};
    for (const auto& [after_ms, id, state] : absence.happenings) {
        if (account.items.size() == kMostItems) break;
        const host::MachineInfo& machine = host::catalog(world.game).machines[id];
        account.items.push_back({"step", host::capitalised(machine.name) + ": " +
                                             machine.states[state] + " after " +
                                             host::span_in_words(after_ms)});
    }
    const uint64_t changes = uint64_t{absence.other_changes} + absence.happenings.size();
    account.closing = changes == 0 ? "No machine changed its state."
                                   : "In all, " + host::counted(changes, "change") + " of state.";
    if (is_finished(world)) account.closing += " The game is over.";
    return account;
}

}  // namespace menagerie::app
