// An Eva to store.
#pragma once

#include "app/games/pet/history.hpp"
#include "app/kept/pet_store.hpp"
#include "app/kept/time_away.hpp"
#include "tests/app/storage/memory_storage.hpp"

namespace menagerie::app {

using host::kDayMs;
using host::kHourMs;
using host::kMinuteMs;

constexpr Setup kDaily{GameId::Pet, 7, pet::Pace::Daily};
// Born at noon, under the rules that have sleep.
constexpr Setup kSleeper{GameId::Pet, 7, pet::Pace::Daily, false, 2};

// A daily Eva who has been left alone for a day.
inline StoredPet pet_named(const std::string& name) {
    Session session(host::recording_from(kSleeper));
    StoredPet pet;
    Absence absence(session.world());
    note_in(pet.diary, session.world());
    live_on(session, kDayMs, pet.diary, absence);
    pet.save = {session.world(), name, TimeAway::LivesOn};
    pet.saved_ms = 1'700'000'000'000;
    return pet;
}

// A newborn who has been left alone for so long.
struct Away {
    Away(const Setup& setup, uint64_t milliseconds) : session(host::recording_from(setup)) {
        note_in(diary, session.world());
        live_on(session, milliseconds, diary, absence);
        history = history_in(diary);
    }
    const pet::World& eva() const { return session.world().pet; }

    Session session;
    Absence absence{session.world()};
    Diary diary;
    History history;
};

// A pet of her own birthday, whom tests may tell from any other.
inline StoredPet pet_born_at(uint64_t born_ms, const std::string& name, pet::Form form = {}) {
    StoredPet stored{.save = {host::first_world(host::recording_from(kSleeper)), name},
                     .saved_ms = born_ms + kDayMs,
                     .born_ms = born_ms};
    stored.save.world.pet.form = form;
    if (form != pet::Form::None) stored.save.world.pet.growth = pet::Growth::Adult;
    return stored;
}

}  // namespace menagerie::app
