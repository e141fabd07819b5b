#include "app/inspector/panels/panels.hpp"
#include "app/inspector/panels/parts.hpp"
#include "app/inspector/readings.hpp"
#include "app/inspector/remarks.hpp"
#include "app/text/time_words.hpp"

namespace menagerie::app::inspector {
namespace {

constexpr float kClockPoints = 74;

bool concerns(Event event, uint8_t machine) {
    return is_row(event) ? event.source == machine : event.from == machine || event.to == machine;
}

std::optional<Event> cause_before(const std::deque<host::Timeline::Entry>& log,
                                  const host::Timeline::Entry& entry) {
    const Remarks& remarks = remarks_of(entry.world.game);
    if (!remarks.is_answer(entry.event)) return std::nullopt;
    for (const host::Timeline::Entry& other : log) {
        if (entry.tick - other.tick <= 1 && remarks.is_cause(other.event)) return other.event;
    }
    return remarks.unlogged_cause(entry.world);
}

std::string where_log_begins(Control& control) {
    if (control.log().size() == host::Timeline::kMaxLogEntries) return "Older lines are left out.";
    const std::string ago = host::duration_text(control.session().tick()) + " ago";
    return control.session().recording().save ? "The log begins when this save was opened, " + ago +
                                                    ". What came before is not kept."
                                              : "The log begins with the game, " + ago + '.';
}

// Returns whether it was pressed.
bool draw_entry(const host::Timeline::Entry& entry, const std::string& words,
                const std::string& id) {
    const TextStyle style{.font = Font::Small,
                          .wrap = ImGui::GetContentRegionAvail().x - kClockPoints - 6};
    const bool is_message = !is_row(entry.event);
    const ListRow row =
        list_row(id, words, measure(words, style).y + 12, is_message ? kLightGold : kWhite);
    if (!row.visible) return row.pressed;
    Rect inside = row.place.inset(6);
    fill(inside.cut_left(5), is_message ? kInk : colour_of(entry.event.to), 2.5F);
    text(host::ticks_text(entry.tick), inside.min + Vec2{5, 0},
         {.font = Font::Small, .colour = kSoftInk, .fit = kClockPoints - 16});
    text(words, row.place.min + Vec2{kClockPoints, 6}, style);
    return row.pressed;
}

}  // namespace

void draw_log(Control& control, bool& only_chosen_machine) {
    const auto filter = [&](const std::string& label, bool only, float width) {
        if (ui::button(label, {.colour = only == only_chosen_machine ? kGold : kWhite,
                               .width = width,
                               .height = kSmallButtonPoints - 7})) {
            only_chosen_machine = only;
        }
    };
    filter("All machines", false, ui::shared_width(2));
    ImGui::SameLine();
    filter("Only " + control.machine().name, true, ui::kFullWidth);
    std::optional<host::Timeline::Entry> chosen;
    int shown = 0;
    const auto& log = control.log();
    for (auto entry = log.rbegin(); entry != log.rend(); ++entry) {
        if (only_chosen_machine && !concerns(entry->event, control.machine().id)) continue;
        // Named by its tick, a row stays the same row while new ones push it down under a finger.
        const Event event = entry->event;
        const std::string id = "log " + std::to_string(entry->tick) + ' ' +
                               std::to_string(event.source) + ' ' + std::to_string(event.what);
        if (draw_entry(*entry, explain(event, entry->world, cause_before(log, *entry)), id))
            chosen = *entry;
        ++shown;
    }
    ui::paragraph(
        (shown == 0 ? "No lines yet. " : "Newest first. Press a line to look at that moment. ") +
            where_log_begins(control),
        kAside);
    if (!chosen) return;
    control.seek(chosen->tick);
    control.select(is_row(chosen->event) ? chosen->event.source : chosen->event.to);
}

}  // namespace menagerie::app::inspector
