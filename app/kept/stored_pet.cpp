#include "app/kept/stored_pet.hpp"

#include <climits>

#include "app/recording/recording.hpp"
#include "app/storage/sealed_text.hpp"
#include "app/storage/wall_clock.hpp"
#include "app/text/text_file.hpp"
#include "app/text/time_words.hpp"

namespace menagerie::app {
namespace {

using host::Failure;
using host::Result;

// The pet code's key in every program, since the first release named it so.
constexpr char kCodeKey[] = "eva";

const host::Catalog& kept_catalog() { return host::catalog(host::kept_game().value()); }

std::string lines_of(const Absence& absence) {
    std::string lines = "away";
    for (const uint64_t number :
         {absence.lived_ms, absence.waited_ms, uint64_t{absence.other_changes}})
        lines += ' ' + std::to_string(number);
    for (const uint32_t score : absence.scores) lines += ' ' + std::to_string(score);
    for (const auto& [after_ms, id, state] : absence.happenings) {
        const host::MachineInfo& machine = kept_catalog().machines[id];
        lines +=
            "\nthen " + std::to_string(after_ms) + ' ' + machine.name + ' ' + machine.states[state];
    }
    if (absence.tallies != Tallies{}) {
        lines += "\ntallies";
        for (const uint32_t count : absence.tallies) lines += ' ' + std::to_string(count);
    }
    if (!absence.before_gap.empty()) lines += "\nbefore_gap " + absence.before_gap;
    return lines + '\n';
}

Absence read_absence(LineReader& line) {
    Absence absence;
    absence.lived_ms = line.number(UINT64_MAX);
    absence.waited_ms = line.number(UINT64_MAX);
    absence.other_changes = static_cast<unsigned>(line.number(UINT_MAX));
    for (const std::string_view name : chronicle().scores) {
        const Field& score = kept_catalog().fields[kept_catalog().find_field(name).value()];
        absence.scores.push_back(static_cast<uint32_t>(line.number(score.most)));
    }
    return absence;
}

Absence::Happening read_happening(LineReader& line) {
    const auto& machines = kept_catalog().machines;
    std::vector<std::string> names;
    names.reserve(machines.size());
    for (const host::MachineInfo& machine : machines) names.push_back(machine.name);
    const uint64_t after_ms = line.number(UINT64_MAX);
    const uint8_t machine = line.place_among(names);
    return {after_ms, machine, line.place_among(machines[machine].states)};
}

}  // namespace

uint64_t birth_of(const StoredPet& pet) {
    return pet.born_ms != 0 ? pet.born_ms
                            : time_between(age_of(pet) * host::kSecondMs, pet.saved_ms);
}

std::string to_text(const StoredPet& pet) {
    std::string body = first_line(kPetHeading) + kCodeKey + ' ' + host::to_code(pet.save) +
                       "\nsaved " + std::to_string(pet.saved_ms) + "\npaused " +
                       (pet.paused ? "1\n" : "0\n");
    const auto add = [&](const std::string& key, uint64_t value) {
        if (value != 0) body += key + ' ' + std::to_string(value) + '\n';
    };
    add("set_back", pet.set_back_ms);
    add("born", pet.born_ms);
    add("mother", pet.mother_born_ms);
    add("news", pet.has_news ? 1 : 0);
    if (pet.absence) body += lines_of(*pet.absence);
    if (chronicle().lines_of != nullptr) body += chronicle().lines_of(pet.diary);
    return sealed(body);
}

Result<StoredPet> parse_pet(std::string_view bytes) {
    if (!host::kept_game()) return host::nothing_is_kept();
    StoredPet pet;
    bool has_code = false;
    bool has_time = false;
    const auto failure = read_sealed(bytes, kPetHeading, [&](LineReader& line) {
        if (line.is(kCodeKey)) {
            auto save = host::as_pet(host::parse_code(line.word()));
            if (!save) return line.refuse(save.failure());
            pet.save = std::move(*save);
            has_code = true;
        } else if (line.is("saved")) {
            pet.saved_ms = line.number(host::kLastTick);
            has_time = true;
        } else if (line.is("paused")) {
            pet.paused = line.number(1) != 0;
        } else if (line.is("set_back")) {
            pet.set_back_ms = line.number(host::kLastTick);
        } else if (line.is("born")) {
            pet.born_ms = line.number(host::kLastTick);
        } else if (line.is("mother")) {
            pet.mother_born_ms = line.number(host::kLastTick);
        } else if (line.is("news")) {
            pet.has_news = line.number(1) != 0;
        } else if (line.is("away")) {
            pet.absence = read_absence(line);
        } else if (line.is("then") && pet.absence) {
            pet.absence->happenings.push_back(read_happening(line));
        } else if (line.is("tallies") && pet.absence) {
            for (uint32_t& count : pet.absence->tallies)
                count = static_cast<uint32_t>(line.number(UINT32_MAX));
        } else if (line.is("before_gap") && pet.absence) {
            pet.absence->before_gap = line.word();
        } else if (chronicle().read_line != nullptr) {
            chronicle().read_line(line, pet.diary);
        }
    });
    if (failure) return *failure;
    if (!has_code || !has_time)
        return Failure{"the save lacks its " + host::in_quotes(kCodeKey) + " or its 'saved' line"};
    return pet;
}

Result<StoredPet> parse_typed_code(std::string_view line) {
    auto save = host::as_pet(host::parse_code(line));
    if (!save) return save.failure().at(0);
    return StoredPet{.save = std::move(*save)};
}

}  // namespace menagerie::app
