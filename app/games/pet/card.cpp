#include "app/games/pet/card.hpp"

#include "app/catalog/catalog.hpp"
#include "app/games/pet/moods.hpp"
#include "app/games/pet/words.hpp"
#include "app/gfx/text_styles.hpp"
#include "app/screens/chrome.hpp"
#include "app/ui/widgets.hpp"
#include "core/pet/tuning.hpp"

namespace menagerie::app {
namespace {

constexpr Vec2 kPadding{10, 7};

bool is_wide(float card_width) { return card_width > 300; }

std::string nature_on_card(const pet::World& eva, float card_width) {
    const std::string leaning = describe_leaning(eva);
    if (leaning.empty()) return describe_nature(eva);
    return describe_nature(eva) + (is_wide(card_width) ? " · " : "\n") + leaning;
}

TextStyle nature_style(float card_width) {
    return {.font = Font::Small, .colour = kSoftInk, .wrap = card_width - 2 * kPadding.x};
}

Colour badge_of(const pet::World& eva) {
    if (eva.life != pet::Life::Awake) return kStone;
    return sleeps(eva) ? rgb(0xc9d0fa) : look_of(eva.mood).badge;
}

void draw_score(Rect place, std::string_view icon_name, std::string_view label, int score,
                Colour colour) {
    icon(icon_name, place.cut_left(26).at({0.45F, 0.5F}), 24);
    Rect words = place.cut_top(place.height() / 2 + 3);
    if (words.width() > 90)
        text(std::to_string(score), words.max, {.font = Font::Small, .align = {1, 1}});
    text(label, words.at({0, 1}), {.font = Font::Small, .colour = kSoftInk, .align = {0, 1}});
    ui::bar(place.cut_top(10).moved({0, 1}), static_cast<float>(score) / pet::kFullScore, colour);
}

}  // namespace

float nature_points(const pet::World& eva, float card_width) {
    const std::string words = nature_on_card(eva, card_width);
    return words.empty() ? 0 : measure(words, nature_style(card_width)).y;
}

void draw_card(Rect place, const pet::World& eva, const std::string& name) {
    draw_panel(place);
    Rect inside = place.inset(kPadding);
    Rect heading = inside.cut_top(44 + nature_points(eva, place.width()));
    const std::string& mood = describe_state(eva);
    const bool wide = is_wide(place.width());
    Rect first_line = heading.cut_top(25);
    const Rect badge = first_line.cut_right(measure(mood, kSmall).x + 18).inset({0, 1});
    plate(badge, badge_of(eva), badge.height() / 2, 1.5F);
    text(mood, badge.centre(), kSmallCentred);
    text(name, first_line.at({0, 0.5F}), {.align = kLeftMiddle, .fit = first_line.width() - 4});
    const Rect age = text(describe_age(eva), heading.min,
                          {.font = Font::Small, .colour = kSoftInk, .fit = heading.width()});
    if (has_rules<2>(eva))
        text(nature_on_card(eva, place.width()), age.at({0, 1}), nature_style(place.width()));
    const auto cell = [&](int index) {
        return inside.cell(index, wide ? 3 : 1, wide ? 1 : 3, wide ? 6 : 1);
    };
    draw_score(cell(0), "health", "Health", eva.health, kBad);
    draw_score(cell(1), "happiness", "Happiness", eva.happiness, kGold);
    draw_score(cell(2), "discipline", "Discipline", eva.discipline, kSky);
}

void draw_needs(Rect place, const pet::World& eva) {
    Vec2 corner = place.min;
    for (const Need& need : needs_in_words(eva)) {
        const Vec2 size{measure(need.label, kSmall).x + 38, kNeedRowPoints - 4};
        if (corner.x + size.x > place.max.x) corner = {place.min.x, corner.y + kNeedRowPoints};
        const Rect chip = Rect::sized(corner, size);
        plate(chip, need.harmful ? rgb(0xffb59e) : kLightGold, size.y / 2);
        icon(need.icon, chip.at({0, 0.5F}) + Vec2{17, 0}, 20);
        text(need.label, chip.at({0, 0.5F}) + Vec2{29, 0},
             {.font = Font::Small, .align = kLeftMiddle});
        corner.x += size.x + 4;
    }
}

}  // namespace menagerie::app
