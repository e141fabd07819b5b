// What the quest adds to the dragon game: its relics, the pair's growth, and the champion.
#include "tests/app/arena/looks.hpp"

namespace menagerie::test {
namespace {

host::Recording quest(const std::string& lines) {
    return recording_of("menagerie 1\ngame dragon\nseed 1\nrules 2\n" + lines + "60000 end\n");
}

std::string ranks_of(int rank) {
    std::string lines;
    for (const char* kind : {"healing", "fire", "hide"})
        lines += "0 set rank." + (kind + (' ' + std::to_string(rank))) + '\n';
    return lines;
}

void tour_relics(Gallery& gallery) {
    const std::string pair =
        "0 set relics.first_boon Fire\n" + placed("relic", 60, 10) + placed("relic2", 60, 42);
    gallery.studio().show(quest(pair), 600);
    gallery.check("quest-pair", "Hotter fire");
    expect_poses(gallery, "quest-pair", {"dragon/relic-fire", "dragon/relic-hide"});

    gallery.studio().show(quest(pair + "0 set rank.fire 2\n" + placed("owner", 60, 10, 400)), 600);
    gallery.check("quest-taken", "Fire 3");

    gallery.studio().show(quest(pair + placed("owner", 2, 26) + placed("dragon", 14, 26)), 600);
    gallery.check("quest-pointers", "Wave");
    if (gallery.format().name == "upright") {
        for (const std::string kind : {"fire", "hide"}) {
            if (!last_frame()["places"].contains("pointer to dragon/relic-" + kind))
                gallery.complain("quest-pointers", "nothing points to the " + kind);
        }
    }
}

void tour_growth(Gallery& gallery) {
    const auto show_breath = [&](const std::string& scene, int rank) {
        const host::Recording fight =
            quest(ranks_of(rank) + "1000 tap summon\n" + placed("owner", 40, 26, 1001) +
                  placed("dragon", 54, 26, 1001) + placed("monster0", 76, 26, 1001));
        app::Session session;
        session.watch(fight);
        while (session.is_running() &&
               (session.tick() < 1100 ||
                session.world().dragon.dragon.breath_timer != dragon::kBreathPeriodTicks))
            session.run(1);
        gallery.studio().show(fight, session.tick() + 20, 100);
        gallery.check(scene, std::to_string(rank), 0);
    };
    show_breath("quest-tier1", 1);
    expect_poses(gallery, "quest-tier1",
                 {"dragon/worn-halo", "dragon/worn-plates", "dragon/worn-flame"});
    show_breath("quest-tier2", dragon::kTopRank / 2);
    expect_poses(gallery, "quest-tier2",
                 {"dragon/worn-sun", "dragon/worn-helm", "dragon/worn-horns"});
    show_breath("quest-tier3", dragon::kTopRank);
    expect_poses(gallery, "quest-tier3", {"dragon/worn-wings", "dragon/fire-blue"});
}

void tour_champion(Gallery& gallery) {
    const auto show = [&](const std::string& state, int after_ms, int dragon_y) {
        gallery.studio().show(
            quest(ranks_of(2) + "500 set monster0.state Chase\n500 set monster0.champion 1\n" +
                  placed("owner", 66, dragon_y, 500) + placed("dragon", 54, dragon_y, 500) +
                  placed("monster0", 30, 26, 500) + "500 set monster0.state " + state +
                  "\n500 set champion.down " + std::to_string(kNoStride) +
                  "\n500 set champion.across " + std::to_string(kNoStride + dragon::kChargeSpeed) +
                  '\n'),
            500 + after_ms);
    };
    show("WindUp", dragon::kWindUpTicks / 2, 26);
    expect_hint(gallery, "quest-wind-up", 24, "red lane");
    gallery.check("quest-wind-up", "Wave", 0);
    expect_poses(gallery, "quest-wind-up", {"dragon/champion-windup"});
    expect_danger(gallery, "quest-wind-up", dragon::kChargePixels);
    show("Charge", dragon::kChargeTicks / 3, 48);
    gallery.check("quest-charge", "Wave", 0);
    expect_poses(gallery, "quest-charge", {"dragon/champion-charge", "fx/puff"});
    show("Dazed", 300, 44);
    gallery.check("quest-dazed", "Wave", 0);
    expect_poses(gallery, "quest-dazed", {"dragon/champion-dazed", "fx/star"});
}

}  // namespace

void tour_quest(Gallery& gallery) {
    tour_relics(gallery);
    tour_growth(gallery);
    tour_champion(gallery);
}

}  // namespace menagerie::test
