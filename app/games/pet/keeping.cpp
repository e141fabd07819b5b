#include "app/games/pet/keeping.hpp"

#include "app/catalog/catalog.hpp"
#include "app/games/pet/album.hpp"
#include "app/games/pet/chart.hpp"
#include "app/games/pet/homecoming.hpp"
#include "app/games/pet/time_of_day.hpp"
#include "app/games/pet/words.hpp"
#include "app/text/text_file.hpp"

namespace menagerie::app {
namespace {

using pet::Life;

// "a happy child", "a fainted adult".
std::string introduction_of(const AnyWorld& world) {
    const pet::World& eva = world.pet;
    const std::string growth = host::lower_case(host::name_of(eva.growth));
    if (eva.life == Life::Gone) return "gone";
    const std::string state = host::lower_case(eva.life == Life::Awake ? host::name_of(eva.mood)
                                                                       : host::name_of(eva.life));
    return (state[0] == 'a' || state[0] == 'e' ? "an " : "a ") + state + ' ' + growth;
}

std::string age_and_life_of(const AnyWorld& world) {
    const pet::World& eva = world.pet;
    return describe_age(eva) + (eva.life == Life::Awake ? "" : ". " + host::name_of(eva.life));
}

Dialog make_dialog(Desk desk, std::string_view name) {
    if (name == "album" || name == "shelf") return make_album_dialog(desk);
    return name == "egg" ? make_egg_dialog(desk) : Dialog{};
}

}  // namespace

const Keeping& eva_keeping() {
    static const Keeping kKeeping{
        .chronicle = eva_chronicle(),
        .pronouns = {.subject = "she",
                     .object = "her",
                     .possessive = "her",
                     .relative = "who",
                     .noun = "pet",
                     .shelf = "album",
                     .on = "in",
                     .reward = "present"},
        .introduction_of = introduction_of,
        .shelf_line_of = age_and_life_of,
        .account_of = account_of,
        .news = news_of,
        .keep_time = keep_eva_time,
        // Every mother is grown, and so is every form.
        .is_treasured =
            [](const AnyWorld& world) { return world.pet.growth == pet::Growth::Adult; },
        .shelf_icon = "album",
        .make_dialog = make_dialog,
        .draw_chart = [](const Diary& diary, const AnyWorld& world,
                         int& range) { draw_chart(history_in(diary), world.pet, range); },
        .chart_title = "Moods and scores",
    };
    return kKeeping;
}

}  // namespace menagerie::app
