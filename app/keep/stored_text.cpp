#include "app/keep/stored_text.hpp"

#include <algorithm>
#include <charconv>
#include <climits>

#include "app/catalog/catalog.hpp"
#include "app/recording/recording.hpp"
#include "app/text/text_file.hpp"
#include "core/base/crc.hpp"
#include "core/pet/tuning.hpp"

namespace menagerie::app::keep {
namespace {

using host::Failure;
using host::Result;

constexpr uint64_t kVersion = 1;
constexpr std::string_view kHints = "hints";
constexpr std::string_view kCheck = "check ";

// The one list of what the settings text holds, for reading and writing alike.
template <class Kept, class Visitor>
void visit(Kept& preferences, Visitor&& entry) {
    // These bindings stop compiling when profile.hpp gains a member, which then needs a line here.
    auto& [volume_percent, muted, key_layout, slow, device_view, reduce_motion] =
        preferences.settings;
    entry("volume", volume_percent, 100);
    entry("muted", muted, 1);
    entry("key_layout", key_layout, count_of<KeyLayout>() - 1);
    entry("slow", slow, 1);
    entry("device_view", device_view, 1);
    entry("reduce_motion", reduce_motion, 1);
    for (size_t place = 0; place < records().size(); ++place)
        entry(records()[place].key, preferences.best.values[place], INT_MAX);
    entry(kHints, preferences.hints_seen, INT_MAX);
}

// Reads the words of one line in turn, and remembers the first thing wrong with them.
class LineReader {
  public:
    explicit LineReader(const host::WordLines& lines) : lines_(lines) {}

    bool is(std::string_view key) const { return lines_.words()[0] == key; }

    std::string_view word() {
        if (next_ < lines_.words().size()) return lines_.words()[next_++];
        refuse("a value is missing");
        return {};
    }

    uint64_t number(uint64_t most) {
        const std::string_view digits = word();
        const char* const end = digits.data() + digits.size();
        uint64_t value = 0;
        const auto read = std::from_chars(digits.data(), end, value);
        if (read.ec == std::errc{} && read.ptr == end && value <= most) return value;
        refuse(host::in_quotes(digits) + " is not a number from 0 to " + std::to_string(most));
        return 0;
    }

    template <class Enum>
    Enum named() {
        return static_cast<Enum>(place_among(host::names<Enum>()));
    }

    uint8_t place_among(const std::vector<std::string>& names) {
        const std::string_view name = word();
        const auto found = std::find(names.begin(), names.end(), name);
        if (found != names.end()) return static_cast<uint8_t>(found - names.begin());
        refuse(host::in_quotes(name) + " is unknown" + host::suggestion(name, names));
        return {};
    }

    void refuse(const Failure& failure) {
        if (!failure_) failure_ = failure.at(lines_.number());
    }
    void refuse(const std::string& cause) { refuse(Failure{cause}); }
    const std::optional<Failure>& failure() const { return failure_; }

  private:
    const host::WordLines& lines_;
    size_t next_ = 1;
    std::optional<Failure> failure_;
};

std::string first_line(std::string_view heading) {
    return std::string(heading) + ' ' + std::to_string(kVersion) + '\n';
}

// Mail adds them, and the checksum was made without them.
void drop_trailing_spaces(std::string& text) {
    std::string kept;
    for (const char letter : text) {
        while (letter == '\n' && kept.ends_with(' ')) kept.pop_back();
        kept += letter;
    }
    text = std::move(kept);
}

// Checks the checksum and the heading, then gives each line between them to `read`. Returns the
// first error. A line with an unknown key is for `read` to pass over, so keys can be added.
template <class Read>
std::optional<Failure> read_sealed(std::string_view bytes, std::string_view heading, Read&& read) {
    if (bytes.size() > kMaxStoredBytes) return Failure{"the save is too long"};
    auto text = host::decode_text(std::string(bytes));
    if (!text) return text.failure();
    drop_trailing_spaces(*text);
    const std::string body = text->substr(0, text->rfind(kCheck));
    // Every version will end in this line, so a damaged version number is told from a new one.
    if (!text->starts_with(body + std::string(kCheck) + checksum_of(body))) {
        return host::damaged_save();
    }
    host::WordLines lines(body);
    if (!lines.next() || !LineReader(lines).is(heading))
        return Failure{"this is not a Menagerie save"};
    const uint64_t version = LineReader(lines).number(UINT64_MAX);
    if (version > kVersion) return host::newer_save();
    if (version == 0) return host::at_line(lines.number(), "the version is missing");
    while (lines.next()) {
        LineReader line(lines);
        read(line);
        if (line.failure()) return line.failure();
    }
    return std::nullopt;
}

void read_sample(LineReader& line, History& history) {
    Sample sample;
    sample.clock = static_cast<pet::Seconds>(line.number(pet::kLastSecond));
    sample.mood = line.named<pet::Mood>();
    sample.life = line.named<pet::Life>();
    for (uint8_t* score : {&sample.health, &sample.happiness, &sample.discipline}) {
        *score = static_cast<uint8_t>(line.number(pet::kFullScore));
    }
    if (!history.empty() && sample.clock <= history.back().clock) {
        line.refuse("the history is out of order");
    }
    if (history.size() == kMostSamples) line.refuse("the history is too long");
    history.push_back(sample);
}

std::string lines_of(const Absence& absence) {
    std::string lines = "away";
    for (const uint64_t number :
         std::initializer_list<uint64_t>{absence.lived_ms, absence.waited_ms, absence.mood_changes,
                                         absence.health, absence.happiness, absence.discipline}) {
        lines += ' ' + std::to_string(number);
    }
    for (const auto& [after_ms, id, state] : absence.happenings) {
        const host::MachineInfo& machine = host::catalog(GameId::Pet).machines[id];
        lines +=
            "\nthen " + std::to_string(after_ms) + ' ' + machine.name + ' ' + machine.states[state];
    }
    if (!absence.before_gap.empty()) lines += "\nbefore_gap " + absence.before_gap;
    return lines + '\n';
}

Absence read_absence(LineReader& line) {
    Absence absence;
    absence.lived_ms = line.number(UINT64_MAX);
    absence.waited_ms = line.number(UINT64_MAX);
    absence.mood_changes = static_cast<unsigned>(line.number(UINT_MAX));
    for (uint8_t* score : {&absence.health, &absence.happiness, &absence.discipline}) {
        *score = static_cast<uint8_t>(line.number(pet::kFullScore));
    }
    return absence;
}

Absence::Happening read_happening(LineReader& line) {
    const auto& machines = host::catalog(GameId::Pet).machines;
    std::vector<std::string> names;
    for (const host::MachineInfo& machine : machines) names.push_back(machine.name);
    const uint64_t after_ms = line.number(UINT64_MAX);
    const uint8_t machine = line.place_among(names);
    return {after_ms, machine, line.place_among(machines[machine].states)};
}

}  // namespace

std::string checksum_of(std::string_view text) {
    uint32_t crc = crc32(reinterpret_cast<const uint8_t*>(text.data()),
                         static_cast<uint16_t>(std::min(text.size(), kMaxStoredBytes)));
    std::string digits(8, '0');
    for (size_t at = digits.size(); at-- != 0; crc >>= 4) digits[at] = "0123456789abcdef"[crc & 15];
    return digits;
}

std::string sealed(const std::string& body) {
    return body + std::string(kCheck) + checksum_of(body) + '\n';
}

std::string to_text(const StoredPet& pet) {
    std::string body = first_line(kPetHeading) + "eva " + host::to_code(pet.save) + "\nsaved " +
                       std::to_string(pet.saved_ms) + "\npaused " + (pet.paused ? "1\n" : "0\n");
    if (pet.set_back_ms != 0) body += "set_back " + std::to_string(pet.set_back_ms) + '\n';
    if (pet.absence) body += lines_of(*pet.absence);
    for (const Sample& sample : pet.history) {
        body += "at " + std::to_string(sample.clock) + ' ' + host::name_of(sample.mood) + ' ' +
                host::name_of(sample.life);
        for (const int score : {sample.health, sample.happiness, sample.discipline}) {
            body += ' ' + std::to_string(score);
        }
        body += '\n';
    }
    return sealed(body);
}

Result<StoredPet> parse_pet(std::string_view bytes) {
    StoredPet pet;
    bool has_eva = false;
    bool has_time = false;
    const auto failure = read_sealed(bytes, kPetHeading, [&](LineReader& line) {
        if (line.is("eva")) {
            auto save = host::as_pet(host::parse_code(line.word()));
            if (!save) return line.refuse(save.failure());
            pet.save = std::move(*save);
            has_eva = true;
        } else if (line.is("saved")) {
            pet.saved_ms = line.number(host::kLastTick);
            has_time = true;
        } else if (line.is("paused")) {
            pet.paused = line.number(1) != 0;
        } else if (line.is("set_back")) {
            pet.set_back_ms = line.number(host::kLastTick);
        } else if (line.is("away")) {
            pet.absence = read_absence(line);
        } else if (line.is("then") && pet.absence) {
            pet.absence->happenings.push_back(read_happening(line));
        } else if (line.is("before_gap") && pet.absence) {
            pet.absence->before_gap = line.word();
        } else if (line.is("at")) {
            read_sample(line, pet.history);
        }
    });
    if (failure) return *failure;
    if (!has_eva || !has_time) return Failure{"the save lacks its 'eva' or its 'saved' line"};
    return pet;
}

std::string to_text(const Preferences& preferences) {
    std::string body = first_line(kSettingsHeading);
    visit(preferences, [&](std::string_view key, auto value, int most) {
        const int number = std::clamp(static_cast<int>(value), 0, most);
        if (key != kHints || number != 0)
            body += std::string(key) + ' ' + std::to_string(number) + '\n';
    });
    return sealed(body);
}

Result<Preferences> parse_preferences(std::string_view bytes) {
    Preferences preferences;
    const auto failure = read_sealed(bytes, kSettingsHeading, [&](LineReader& line) {
        visit(preferences, [&]<class Value>(std::string_view key, Value& value, int most) {
            if (line.is(key)) value = static_cast<Value>(line.number(most));
        });
    });
    if (failure) return *failure;
    return preferences;
}

}  // namespace menagerie::app::keep
