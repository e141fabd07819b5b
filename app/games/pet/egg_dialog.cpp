// The dialog in which Eva offers her egg, and her daughter is named.
#include "app/games/pet/album.hpp"
#include "app/games/pet/family.hpp"
#include "app/games/pet/form_parts.hpp"
#include "app/gfx/text_styles.hpp"

namespace menagerie::app {

Dialog make_egg_dialog(Desk desk) {
    const auto is_offered = [](const AnyWorld& world) { return pet::offers_egg(world.pet); };
    const Session& hers = desk.app.session(GameId::Pet);
    if (!desk.app.profile().kept.born || !is_offered(hers.world())) return {};
    const std::string& mother = desk.app.profile().kept.name;
    return [=, &hers, name = std::string(name_after(mother))]() mutable {
        if (!is_offered(hers.world())) return false;
        const bool open = ui::begin_dialog("Her egg", dialog_width());
        ui::paragraph(
            "If you take it, her daughter hatches and lives in her room. " + where_it_goes(desk),
            kSmall);
        Rect row = ui::reserve(ui::kTouchPoints + 4);
        icon("egg", row.cut_left(row.height()).centre(), ui::kTouchPoints);
        text("She will be " + tell_temperament(pet::legacy(hers.world().pet)),
             row.at({0, 0.5F}) + Vec2{4, 0},
             {.font = Font::Small, .align = kLeftMiddle, .wrap = row.width() - 4});
        ui::paragraph("What is her daughter's name?");
        const bool submitted = draw_name_field(name);
        ui::paragraph("There is no hurry: the egg keeps for as long as you like.", kAside);
        const float width = ui::shared_width(2);
        const bool waits = ui::button("Not yet", {.width = width, .is_default = true});
        ImGui::SameLine();
        const bool takes =
            ui::button("Take the egg", {.colour = kAccent, .width = width}) || submitted;
        ui::end_dialog();
        if (takes &&
            desk.autosaver.hand_down(pet::action_of(pet::Care::Egg), is_offered, usable_name(name)))
            desk.app.open_game(GameId::Pet);
        return open && !waits && !takes;
    };
}

}  // namespace menagerie::app
