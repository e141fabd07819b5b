#include "app/race/race_store.hpp"

#include "app/race/standing.hpp"

namespace menagerie::app {

const host::Challenge* RaceStore::best_run(GameId game, uint8_t rules) const {
    for (const host::Challenge& run : runs_) {
        if (run.recording.game() == game && run.recording.setup.rules == rules) return &run;
    }
    return nullptr;
}

SafeSlot RaceStore::open(std::string name, std::string subject, SafeSlot::Check check) {
    SafeSlot slot(storage_, std::move(name), std::move(subject), check);
    slot.open();
    for (std::string& notice : slot.take_notices()) notices_.push_back(std::move(notice));
    return slot;
}

SafeSlot RaceStore::open_diary() {
    SafeSlot slot = open("play", "The save of the streak", failure_in<parse_play_diary>);
    if (const auto there = parse_play_diary(slot.good())) {
        for (const PlayedDays::Span span : there->days.spans()) diary_.days.add(span);
        for (const auto& [game, rules] : there->modes) diary_.modes[game] = rules;
    }
    return slot;
}

SafeSlot RaceStore::open_run(GameId game, uint8_t rules) {
    SafeSlot slot = open("run-" + host::catalog(game).name + '-' + std::to_string(rules),
                         "The save of your best run", failure_in<parse_best_run>);
    if (const auto there = parse_best_run(slot.good())) keep_if_better(*there);
    return slot;
}

void RaceStore::keep_if_better(const host::Challenge& run) {
    const host::Challenge* best = best_run(run.recording.game(), run.recording.setup.rules);
    if (best == nullptr) {
        runs_.push_back(run);
    } else if (lead_of(run.last_world, best->last_world).sign > 0) {
        runs_[best - runs_.data()] = run;
    }
}

void RaceStore::read_diary() {
    const StorageLock lock(storage_);
    open_diary();
}

void RaceStore::read_best_run(GameId game, uint8_t rules) {
    const StorageLock lock(storage_);
    open_run(game, rules);
}

Trouble RaceStore::offer_run(const host::Challenge& run) {
    const StorageLock lock(storage_);
    const Setup& setup = run.recording.setup;
    SafeSlot slot = open_run(setup.game, setup.rules);
    keep_if_better(run);
    const std::string text = best_run_text(*best_run(setup.game, setup.rules));
    return text == slot.good() ? "" : slot.save(text);
}

Trouble RaceStore::add_day(Day day) {
    const StorageLock lock(storage_);
    SafeSlot slot = open_diary();
    diary_.days.add({day, day});
    return slot.save(to_text(diary_));
}

Trouble RaceStore::choose_mode(GameId game, uint8_t rules) {
    const StorageLock lock(storage_);
    SafeSlot slot = open_diary();
    diary_.modes[host::catalog(game).name] = rules;
    return slot.save(to_text(diary_));
}

}  // namespace menagerie::app
