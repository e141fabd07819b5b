#include "app/storage/preferences.hpp"

#include <algorithm>
#include <climits>

#include "app/storage/sealed_text.hpp"

namespace menagerie::app {
namespace {

constexpr std::string_view kHints = "hints";

// The one list of what the settings text holds, for reading and writing alike.
template <class Stored, class Visitor>
void visit(Stored& preferences, Visitor&& entry) {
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

}  // namespace

std::string to_text(const Preferences& preferences) {
    std::string body = first_line(kSettingsHeading);
    visit(preferences, [&](std::string_view key, auto value, int most) {
        const int number = std::clamp(static_cast<int>(value), 0, most);
        if (key != kHints || number != 0)
            body += std::string(key) + ' ' + std::to_string(number) + '\n';
    });
    return sealed(body);
}

host::Result<Preferences> parse_preferences(std::string_view bytes) {
    Preferences preferences;
    const auto failure = read_sealed(bytes, kSettingsHeading, [&](LineReader& line) {
        visit(preferences, [&]<class Value>(std::string_view key, Value& value, int most) {
            if (line.is(key)) value = static_cast<Value>(line.number(most));
        });
    });
    if (failure) return *failure;
    return preferences;
}

}  // namespace menagerie::app
