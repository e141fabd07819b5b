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

// A daily Eva who has been left alone for a day.
inline StoredPet pet_named(const std::string& name) {
    Session session(host::recording_from(Setup{GameId::Pet, 7, pet::Pace::Daily}));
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

constexpr Setup kDaily{GameId::Pet, 7, pet::Pace::Daily};

}  // namespace menagerie::app
