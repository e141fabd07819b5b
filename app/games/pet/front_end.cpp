#include "app/front_end.hpp"

#include "app/catalog/words.hpp"
#include "app/games/pet/keeping.hpp"
#include "app/games/pet/remarks.hpp"
#include "app/games/pet/screens.hpp"
#include "app/games/pet/view.hpp"
#include "app/games/pet/words.hpp"
#include "app/probe.hpp"
#include "app/screens/help.hpp"
#include "app/sound/speaker.hpp"

namespace menagerie::app {
namespace {

void draw_controls(App& app, GameId /*game*/) {
    draw_number_keys(app, "Care", index_of(pet::Care::Gift));
}

std::optional<Call> call_of(const AnyWorld& world, const std::string& name) {
    const std::optional<Need> need = worst_need(world.pet);
    if (!need) return std::nullopt;
    return Call{tell_need(*need, name), std::string(need->icon), tell_need(*need, "She") + '!'};
}

Dialog make_dialog(App& app, std::string_view name) {
    return name == "about" && app.profile().kept.born ? make_about_dialog(app) : Dialog{};
}

// Tells the probe of her, whichever screen shows.
class Reporter final : public Feature {
  public:
    void report(App& app) override {
        const Session& hers = app.session(GameId::Pet);
        probe::note_value(
            "eva", app.profile().kept.born ? host::world_json(hers.tick(), hers.world()) : "null");
    }
};

}  // namespace

FrontEnd pet_front_end() {
    FrontEnd eva{.game = GameId::Pet};
    eva.tagline = "Small pet, big feelings.";
    eva.help =
        "Play with her and tickle her to lift her mood. When she calls, use the button that lights "
        "up. Spank her only when she is naughty. Put out the light when she is sleepy, and let her "
        "sleep. The other two games win her presents. The care she gets decides what she grows "
        "into.";
    eva.invitation = "Meet her →";
    eva.draw_controls = draw_controls;
    eva.make_view = []() -> std::unique_ptr<View> { return std::make_unique<PetView>(); };
    eva.make_screen = make_pet_screen;
    eva.offer_hints = offer_pet_hints;
    eva.make_form = make_new_eva_screen;
    eva.call_of = call_of;
    eva.calling_cues = cue_bit(Cue::Call) | cue_bit(Cue::Faint);  // E23
    eva.announcement_of = [](const AnyWorld& world, const std::string& name) {
        return describe_eva(world.pet, name);
    };
    eva.status_of = [](const AnyWorld& world) { return describe_age(world.pet); };
    eva.make_dialog = make_dialog;
    eva.features = {[]() -> std::unique_ptr<Feature> { return std::make_unique<Reporter>(); }};
    eva.keeping = &eva_keeping();
    eva.remarks = &kEvaRemarks;
    return eva;
}

}  // namespace menagerie::app
