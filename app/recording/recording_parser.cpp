// Reads the text of a recording. Every refusal names the line and the cause.
#include <algorithm>

#include "app/catalog/program.hpp"
#include "app/recording/expectations.hpp"
#include "app/recording/replay.hpp"
#include "app/recording/word_reader.hpp"
#include "app/text/number.hpp"

namespace menagerie::host {
namespace {

const Words& verbs() {
    static const Words kWords = {"press", "release", "tap", "set", "expect", "end"};
    return kWords;
}
enum VerbWord : uint8_t { kPress, kRelease, kTap, kSet, kExpect, kEnd };

constexpr size_t kLongestWord = 100;

// Even places mean no, and odd ones yes.
const Words& yes_and_no() {
    static const Words kWords = {"no", "yes", "false", "true", "0", "1"};
    return kWords;
}

bool is_among(std::string_view word, const Words& choices) {
    return std::any_of(choices.begin(), choices.end(),
                       [&](const std::string& choice) { return same_word(choice, word); });
}

bool is_number(std::string_view word) {
    return word.find_first_not_of("0123456789") == std::string_view::npos;
}

bool is_timed_line(const std::vector<std::string_view>& words) {
    return words.size() >= 2 && is_number(words[0]) && is_among(words[1], verbs());
}

class Parser : private WordReader {
  public:
    explicit Parser(std::string_view text) : WordReader(text) {}

    Result<Recording> parse() {
        if (read_version() && read_header() && read_body()) return std::move(recording_);
        return failure_;
    }

  private:
    bool check_version(size_t line, std::string_view what, uint64_t given, uint64_t known) {
        if (given <= known) return true;
        failure_ = {std::string(what) + ' ' + std::to_string(given) +
                        " is newer than this release, which reads " + std::to_string(known) +
                        "; update " + program().title,
                    FailureKind::Newer, line};
        return false;
    }

    // For what a later version of the rules added.
    bool check_since(size_t line, const std::string& name, uint8_t since) {
        return since <= recording_.setup.rules ||
               fail_at(line,
                       "'" + name + "' needs 'rules " + std::to_string(since) + "' in the header");
    }

    bool read_version() {
        if (!lines_.next()) return fail(kEmptyFile);
        if (same_word(word(0).substr(0, 4), "eva-"))
            return fail("this is a pet code, not a recording");
        if (is_timed_line(lines_.words())) {
            return fail("the header is missing; a recording begins with the lines 'menagerie 1', " +
                        game_line() + " and 'seed N'");
        }
        if (!same_word(word(0), "menagerie"))
            return fail("a recording begins with 'menagerie 1', not " + in_quotes(word(0)));
        uint64_t format = 0;
        return needs_words(2, "menagerie 1") &&
               number(word(1), "format version", 1, kLongMax, format) &&
               check_version(lines_.number(), "format version", format, 1);
    }

    bool at_timed_line() const { return word(0).find_first_of("+-0123456789") == 0; }

    bool fail_for_want_of_tick() {
        const char* example = same_word(word(0), verbs()[kEnd])      ? "end"
                              : same_word(word(0), verbs()[kExpect]) ? "expect FIELD = VALUE"
                                                                     : "tap fire";
        return fail(in_quotes(word(0)) + " needs a tick before it, as in '500 " + example + "'");
    }

    bool read_header() {
        lines_.next();
        while (word_count() != 0 && !at_timed_line()) {
            uint8_t key = 0;
            if (is_among(word(0), verbs())) return fail_for_want_of_tick();
            if (!choose(word(0), header_words(), "word", key)) return false;
            if (header_line_[key] != 0) {
                return fail("'" + header_words()[key] + "' was already given on line " +
                            std::to_string(header_line_[key]));
            }
            header_line_[key] = lines_.number();
            if (key == kWorld) {
                if (!read_world()) return false;
                continue;
            }
            if (!needs_words(2, header_words()[key] + " VALUE") || !read_setting(key)) return false;
            lines_.next();
        }
        return check_header();
    }

    bool read_setting(uint8_t key) {
        Setup& setup = recording_.setup;
        uint8_t index = 0;
        uint64_t seed = 0;
        if (key == kRules) return number(word(1), "rules version", 1, kLongMax, rules_);
        if (key == kSeed) {
            if (!number(word(1), "seed", 0, kLongMax, seed)) return false;
            setup.seed = static_cast<uint32_t>(seed);
        } else if (key == kGame) {
            if (!choose(word(1), game_names(), "game", index)) return false;
            setup.game = games()[index];
        } else {
            option_values_[key] = word(1).substr(0, kLongestWord);  // the game may be named later
        }
        return true;
    }

    // A code that was wrapped goes on in lines of one word, until its checksum holds.
    bool read_world() {
        constexpr size_t kLongestCode = 2048;
        std::string code;
        const auto add = [&](std::string_view part) {
            code += part.substr(0, kLongestCode - code.size());
        };
        for (size_t index = 1; index < word_count(); ++index) add(word(index));
        while (lines_.next() && word_count() == 1 && code.size() < kLongestCode &&
               !parse_code(code))
            add(word(0));
        if (code.empty()) return fail_at(header_line_[kWorld], "'world' needs a code after it");
        auto save = parse_code(code);
        if (!save) {
            failure_ = save.failure().at(header_line_[kWorld]);
            return false;
        }
        recording_.save = std::move(*save);
        return true;
    }

    bool check_header() {
        if (header_line_[kGame] == 0) return fail("the header needs " + game_line());
        const Catalog& names = catalog(recording_.game());
        if (!check_version(header_line_[kRules], "rules version", rules_, names.newest_rules))
            return false;
        recording_.setup.rules = static_cast<uint8_t>(rules_);
        if (header_line_[kSeed] == 0 && !recording_.save) {
            return fail("the header needs 'seed N' or 'world CODE'");
        }
        for (size_t key = 0; key < header_line_.size(); ++key) {
            if (header_line_[key] == 0 || (key != kSeed && key < kFirstOption)) continue;
            if (recording_.save)
                return fail_at(header_line_[key], "'" + header_words()[key] +
                                                      "' cannot go with 'world', which holds it");
            if (key != kSeed && !take_option(key)) return false;
        }
        for (const Field& field : names.fields) field_names_.emplace_back(field.name);
        subjects_ = field_names_;
        subjects_.emplace_back("fingerprint");
        return !recording_.save || check_world(recording_.save->world);
    }

    bool take_option(size_t key) {
        const std::string& name = header_words()[key];
        const size_t line = header_line_[key];
        const std::optional<uint8_t> place = find_option(recording_.game(), name);
        if (!place) {
            const auto has_it = [&](GameId game) { return find_option(game, name).has_value(); };
            return fail_at(line,
                           "'" + name + "' is only for 'game " +
                               catalog(*std::find_if(games().begin(), games().end(), has_it)).name +
                               "'");
        }
        const Field& field =
            catalog(recording_.game()).fields[catalog(recording_.game()).options[*place]];
        uint32_t value = 0;
        if (!check_since(line, name, field.first_version)) return false;
        if (!read_value(option_values_[key], field, 0, field.most, value, line)) return false;
        set_option(recording_.setup, *place, field.option_for(static_cast<uint8_t>(value)));
        return true;
    }

    // A world carries its version, so the header need not repeat it.
    bool check_world(const AnyWorld& world) {
        if (world.game != recording_.game())
            return fail_at(header_line_[kWorld],
                           "this world is one of 'game " + catalog(world.game).name + "'");
        recording_.setup.rules = rules_of(world);
        return header_line_[kRules] == 0 || rules_ == rules_of(world) ||
               fail_at(header_line_[kRules],
                       "the world on line " + std::to_string(header_line_[kWorld]) +
                           " is one of 'rules " + std::to_string(rules_of(world)) + "'");
    }

    // For a flag, or a field with names. The header has them in lower case.
    bool choose_value(std::string_view text, const Field& field, uint8_t& value,
                      size_t header_line = 0) {
        if (field.kind == FieldKind::Flag) {
            const bool is_known = choose(text, yes_and_no(), "answer", value, header_line);
            value %= 2;
            return is_known;
        }
        Words values = split_names(header_line != 0 ? lower_case(field.names) : field.names);
        values.resize(field.most_in(recording_.setup.rules) + 1);
        return choose(text, values, field.name, value, header_line);
    }

    bool read_body() {
        for (; word_count() != 0; lines_.next()) {
            uint8_t verb = 0;
            if (!read_tick()) return false;
            if (word_count() < 2)
                return fail("a tick needs press, release, tap, set, expect or end after it");
            if (!choose(word(1), verbs(), "word", verb)) return false;
            if (verb == kEnd) return read_end();
            const bool is_read = verb == kSet      ? read_set()
                                 : verb == kExpect ? read_expectation()
                                                   : read_input(verb);
            if (!is_read) return false;
        }
        return fail("the recording has no 'end' line, so it may have been cut short");
    }

    bool read_tick() {
        if (is_among(word(0), verbs())) return fail_for_want_of_tick();
        if (!at_timed_line()) {
            return fail("expected a tick, not " + in_quotes(word(0)) +
                        "; the header comes before the first tick");
        }
        const uint64_t previous = recording_.end;
        if (!number(word(0), "tick", 0, kLastTick, recording_.end)) return false;
        if (recording_.end != previous) action_line_ = sets_in_tick_ = 0;
        return recording_.end >= previous ||
               fail("tick " + std::to_string(recording_.end) + " comes after tick " +
                    std::to_string(previous) + "; ticks must never decrease");
    }

    bool read_input(uint8_t verb) {
        static const Words kInputs = input_words();
        constexpr uint8_t kButtonCount = count_of<Button>();
        uint8_t input = 0;
        if (!needs_words(3, "TICK " + verbs()[verb] + " BUTTON") ||
            !choose(word(2), kInputs, "button or action", input)) {
            return false;
        }
        const Catalog& names = catalog(recording_.game());
        const std::optional<Action> action = find_action(names.game, kInputs[input]);
        // A game that reads no buttons may give an action the name of one.
        if (input < kButtonCount && (!action || names.is_steered))
            return add(static_cast<Verb>(verb), input);
        if (!action)
            return fail("'" + kInputs[input] + "' is not an action of 'game " + names.name + "'");
        uint8_t since = 1;
        while (!has_action(names.game, *action, since)) ++since;
        if (!check_since(lines_.number(), kInputs[input], since)) return false;
        if (verb != kTap)
            return fail("an action cannot be held; write 'tap " + kInputs[input] + "'");
        if (action_line_ != 0) {
            return fail("two actions in one tick; the other is on line " +
                        std::to_string(action_line_));
        }
        action_line_ = lines_.number();
        return add(Verb::Act, index_of(*action));
    }

    bool read_set() {
        uint8_t index = 0;
        if (!needs_words(4, "TICK set FIELD VALUE") ||
            !choose(word(2), field_names_, "field", index)) {
            return false;
        }
        const Field& field = catalog(recording_.game()).fields[index];
        if (!is_settable(field)) return fail("'" + field_names_[index] + "' is read-only");
        if (!check_since(lines_.number(), field.name, field.first_version)) return false;
        ++sets_in_tick_;
        uint32_t value = 0;
        return read_value(word(3), field, field.least, field.most_in(recording_.setup.rules),
                          value) &&
               add(Verb::Set, index, value);
    }

    // The spaces around the sign may be left out.
    bool read_expectation() {
        constexpr std::string_view kSigns = "=!<>";
        std::string claim;
        for (size_t index = 2; index < word_count(); ++index)
            claim.append(word(index).substr(0, kLongestWord)) += ' ';
        const size_t sign = claim.find_first_of(kSigns);
        if (sign != std::string::npos)
            claim.insert(claim.find_first_not_of(kSigns, sign), " ").insert(sign, " ");
        WordLines parts(claim);
        if (!parts.next() || parts.words().size() != 3) {
            return fail(
                "write 'TICK expect FIELD OP VALUE', where OP is =, !=, <, <=, > or >=, and one "
                "claim to a line");
        }
        const auto& words = parts.words();
        uint8_t relation = 0;
        if (!choose(words[1] == "==" ? "=" : words[1], relation_signs(), "sign", relation))
            return false;
        Expectation& made =
            recording_.expectations.emplace_back(Expectation{recording_.end,
                                                             {},
                                                             static_cast<Relation>(relation),
                                                             0,
                                                             sets_in_tick_,
                                                             lines_.number()});
        return read_claim(words[0], words[2], made);
    }

    // Unlike `set`, it takes derived fields, and numbers beyond a field's range.
    bool read_claim(std::string_view subject, std::string_view text, Expectation& made) {
        uint8_t index = 0;
        if (!choose(subject, subjects_, "field", index)) return false;
        if (index == field_names_.size()) return read_fingerprint(text, made);
        const Field& field = catalog(recording_.game()).fields[index];
        if (!check_since(lines_.number(), field.name, field.first_version)) return false;
        made.field = index;
        return read_value(text, field, 0, kLongMax, made.value);
    }

    bool read_fingerprint(std::string_view text, Expectation& made) {
        constexpr size_t kDigits = 8;
        if (made.relation > Relation::NotEqual) return fail("a fingerprint takes only = or !=");
        const std::string_view digits = text.substr(same_word(text.substr(0, 2), "0x") ? 2 : 0);
        const std::optional<uint32_t> value = number_in<uint32_t>(digits, 16);
        if (digits.size() != kDigits || !value)
            return fail("a fingerprint is eight hexadecimal digits, not " + in_quotes(text));
        made.value = *value;
        return true;
    }

    // `least` and `most` limit only a number, not a flag or a name. `header_line` is 0 outside the
    // header.
    bool read_value(std::string_view text, const Field& field, uint32_t least, uint32_t most,
                    uint32_t& value, size_t header_line = 0) {
        const bool is_choice = field.kind == FieldKind::Flag || field.kind == FieldKind::Named;
        uint8_t choice = 0;
        uint64_t whole = 0;
        const bool is_read = is_choice ? choose_value(text, field, choice, header_line)
                                       : number(text, field.name, least, most, whole);
        if (!is_read && header_line != 0) failure_ = failure_.at(header_line);
        value = is_choice ? choice : static_cast<uint32_t>(whole);
        return is_read;
    }

    bool read_end() {
        if (!needs_words(2, "TICK end")) return false;
        if (!is_playable()) {
            return fail("an unfinished action game may last at most " +
                        std::to_string(kMaxSteppedTicks) + " ticks");
        }
        return !lines_.next() || fail("nothing but comments may follow 'end'");
    }

    // An action game may outlast the limit only if it is over, for good, within its first hour.
    bool is_playable() const {
        constexpr uint64_t kHourTicks = 3'600'000;
        if (catalog(recording_.game()).has_clocks || recording_.end <= kMaxSteppedTicks)
            return true;
        for (const Line& line : recording_.lines) {
            if (line.verb == Verb::Set && line.tick > kHourTicks) return false;
        }
        Replay replay(recording_);
        Sink quiet;
        replay.play_to(kHourTicks, quiet);
        return is_finished(replay.world());
    }

    bool add(Verb verb, uint8_t subject, uint32_t value = 0) {
        recording_.lines.push_back({recording_.end, verb, subject, value});
        return true;
    }

    Recording recording_;  // its `end` is the latest tick read
    std::vector<size_t> header_line_ = std::vector<size_t>(header_words().size());
    Words option_values_ = Words(header_words().size());
    size_t action_line_ = 0;  // of the action in the latest tick
    uint64_t rules_ = 1;
    uint32_t sets_in_tick_ = 0;
    Words field_names_;
    Words subjects_;  // of an expectation
};

}  // namespace

Result<Recording> parse_recording(std::string bytes) {
    if (bytes.size() > kMaxRecordingBytes) return Failure{"a recording may be at most 64 MiB"};
    const auto text = decode_text(std::move(bytes));
    if (!text) return text.failure();
    return Parser(*text).parse();
}

bool resembles_recording(std::string_view text) {
    constexpr int kLinesToLookAt = 20;
    WordLines lines(text);
    for (int count = 0; count < kLinesToLookAt && lines.next(); ++count) {
        const auto& words = lines.words();
        if (is_timed_line(words)) return true;
        if (words.size() != 2) continue;
        const bool is_heading = same_word(words[0].substr(0, 3), "men");
        if ((is_heading || same_word(words[0], "seed")) && is_number(words[1])) return true;
        if (same_word(words[0], "game") && is_among(words[1], game_names())) return true;
    }
    return false;
}

}  // namespace menagerie::host
