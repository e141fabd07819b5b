// The dialog that changes Eva's name, her bedtime and whether she lives on.
#include "app/games/pet/form_parts.hpp"
#include "app/games/pet/screens.hpp"
#include "app/games/pet/time_of_day.hpp"
#include "app/gfx/text_styles.hpp"
#include "app/screens/dialogs.hpp"
#include "app/ui/containers.hpp"
#include "app/ui/widgets.hpp"

namespace menagerie::app {

Dialog make_about_dialog(App& app) {
    return [&app, draft = KeptPet{}, bedtime = uint8_t{},
            generation = std::optional<uint32_t>()]() mutable {
        KeptPet& eva = app.profile().kept;
        // The draft is of one pet, and begins again if another takes her place.
        Session& hers = app.session(GameId::Pet);
        if (std::exchange(generation, hers.generation()) != hers.generation()) {
            draft = eva;
            bedtime = hers.world().pet.bedtime;
        }
        bool open = ui::begin_dialog("About her");
        const bool submitted = draw_name_field(draft.name);
        if (has_bedtime(rules_of(hers.world()), hers.world().pet.pace)) draw_bedtime(bedtime);
        draw_time_away(draft.time_away);
        ui::paragraph("Otherwise she waits while the game is closed or you play another.", kAside);
        const bool done = draw_done_or_cancel(open) || submitted;
        ui::end_dialog();
        if (done) eva = {true, usable_name(draft.name), draft.time_away, eva.paused};
        if (done) set_eva_field(hers, "bedtime", bedtime);
        return open && !done;
    };
}

}  // namespace menagerie::app
