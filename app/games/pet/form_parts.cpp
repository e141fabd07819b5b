#include "app/games/pet/form_parts.hpp"

#include <imgui.h>

#include "app/recording/pet_code.hpp"
#include "app/ui/widgets.hpp"

namespace menagerie::app {
namespace {

// For a player with only a gamepad, or no ideas.
constexpr std::string_view kNames[] = {"Eva",     "Mochi", "Pip",    "Clover",
                                       "Peaches", "Bean",  "Sprout", "Dumpling"};

}  // namespace

std::string_view name_after(std::string_view name) {
    const auto* current = std::find(std::begin(kNames), std::end(kNames), name);
    return current + 1 >= std::end(kNames) ? kNames[0] : current[1];
}

std::string usable_name(std::string_view typed) {
    const std::string name = host::limit_name(typed);
    const size_t first = name.find_first_not_of(' ');
    if (first == std::string::npos) return default_pet_name();
    return name.substr(first, name.find_last_not_of(' ') + 1 - first);
}

bool draw_name_field(std::string& name) {
    const float width = ImGui::GetContentRegionAvail().x - ui::kTouchPoints - ui::kGap;
    const bool submitted = ui::text_field("Name", name, kMaxNameBytes, width).submitted;
    ImGui::SameLine();
    if (ui::button("Suggest a name", {.icon = "restart", .look = ui::Look::Icon}))
        name = name_after(name);
    return submitted;
}

void draw_time_away(TimeAway& time_away) {
    if (bool lives_on = time_away == TimeAway::LivesOn;
        ui::toggle("Lives on while I'm away", lives_on)) {
        time_away = lives_on ? TimeAway::LivesOn : TimeAway::Waits;
    }
}

bool has_bedtime(uint8_t rules, pet::Pace pace) { return rules >= 2 && pace == pet::Pace::Daily; }

void draw_bedtime(uint8_t& hour) {
    constexpr float kHeight = ui::kTouchPoints - 6;
    const Rect label =
        ui::reserve(kHeight, ImGui::GetContentRegionAvail().x - 2 * (ui::kTouchPoints + ui::kGap));
    text("Bedtime " + std::to_string(hour) + ":00", label.at({0, 0.5F}) + Vec2{4, 0},
         {.align = kLeftMiddle});
    for (const bool later : {false, true}) {
        ImGui::SameLine();
        if (ui::button(later ? "Later bedtime" : "Earlier bedtime",
                       {.look = ui::Look::Bare, .width = ui::kTouchPoints, .height = kHeight}))
            hour = (hour + (later ? 1 : pet::kHoursPerDay - 1)) % pet::kHoursPerDay;
        text(later ? "+" : "−", ui::last_item().at({0.5F, 0.45F}),
             {.font = Font::Heading, .align = kCentred});
    }
}

}  // namespace menagerie::app
