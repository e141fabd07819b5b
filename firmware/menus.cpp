#include "firmware/menus.hpp"

#include "core/mono/parts.hpp"
#include "firmware/console.hpp"
#include "firmware/logo.hpp"
#include "firmware/name.hpp"
#include "firmware/storage.hpp"
#include "firmware/texts.hpp"

namespace menagerie {
namespace menus {
namespace {

using namespace mono;
using console::Panel;
using console::view;
using games::look_up;
using storage::preferences;

constexpr uint8_t kMiddle = kWidth / 2;
constexpr int8_t kIconsTop = 54;
constexpr uint8_t kIconPitch = 13;
constexpr uint8_t kCardPitch = 41;
constexpr uint8_t kLogoMiddle = 86;
constexpr uint8_t kCards = games::kCount < 3 ? games::kCount : 3;  // on the screen at once

constexpr auto kTitles MENAGERIE_FLASH = texts::finished<texts::titles>();
constexpr auto kCardNames MENAGERIE_FLASH = texts::finished<texts::card_names>();
constexpr auto kHelp MENAGERIE_FLASH = texts::finished<texts::help>();
constexpr auto kSequels MENAGERIE_FLASH = texts::finished<texts::sequels>();
constexpr auto kCaptions MENAGERIE_FLASH = texts::finished<texts::captions>();
constexpr auto kKeptTexts MENAGERIE_FLASH = texts::finished<texts::kept_texts>();
constexpr auto kDialTexts MENAGERIE_FLASH = texts::finished<texts::dial_texts>();
constexpr auto kNews MENAGERIE_FLASH = texts::finished<texts::news>();
constexpr auto kActions MENAGERIE_FLASH = texts::finished<texts::actions>();
// clang-format off
constexpr char kPadPauses[] MENAGERIE_FLASH = "< AND > TOGETHER: PAUSE";
constexpr char kButtonPauses[] MENAGERIE_FLASH = "A: FIRE    B: PAUSE";
constexpr const char* kPauseHelp = kBoard.has_pause_button ? kButtonPauses : kPadPauses;
constexpr char kNameHelp[] MENAGERIE_FLASH = "UP, DOWN: CHANGE  FIRE: DONE";
constexpr char kResults[] MENAGERIE_FLASH = "SCORE\0" " TIME\0" "BEST";
constexpr uint8_t kBestResult = 2;  // among kResults
constexpr char kLocked[] MENAGERIE_FLASH = "UNREADABLE SAVE: NOT SAVING";
constexpr char kChoose[] MENAGERIE_FLASH = "CHOOSE A GAME";
constexpr char kVersionHelp[] MENAGERIE_FLASH = "UP, DOWN:";
constexpr char kClassic[] MENAGERIE_FLASH = "CLASSIC";
constexpr char kArrows[] MENAGERIE_FLASH = "<\0" ">";
// clang-format on

uint8_t caption() {
    const uint8_t item = view.cursor;
    if (console::chooses_heir()) return texts::kHeirCaption;
    if (console::replaces_kept_world(item)) return texts::kNewCaption + item - console::kRestart;
    if (item == console::kSpeed && (preferences.flags & storage::kSlow) != 0)
        return texts::kSlowCaption;
    if (item == console::kSound && (preferences.flags & storage::kMuted) != 0)
        return texts::kMutedCaption;
    return item;
}

MENAGERIE_ONE_COPY void draw_result(Page& page, uint8_t name, uint16_t value, uint8_t x) {
    constexpr int8_t kY = games::kHaveSequels ? 47 : 43;
    if (value == 0) return;
    draw_text(page, nth_text(kResults, name), x, kY);
    draw_number(page, value, x + 21, kY);
}

// A kept world that has a name goes by that.
MENAGERIE_ONE_COPY void draw_title(Page& page, uint8_t title, uint8_t x, int8_t y) {
    if (games::kKeepsAGame && title == listed::kKeptPlace && name::spelling.count != 0)
        return draw_letters(page, name::spelling.letters, name::spelling.count, x, y);
    draw_text(page, nth_text(kTitles.letters, title), x, y);
}

void draw_name_panel(Page& page) {
    constexpr uint8_t kPitch = 10;
    constexpr int8_t kY = 20;
    uint8_t x = kMiddle - (name::kLetters - 1) * kPitch / 2;
    for (uint8_t place = 0; place != name::kLetters; ++place, x += kPitch) {
        draw_letters(page, &name::spelling.letters[place], 1, x, kY);
        const bool is_chosen = place == view.place;
        invert_box(page, x - 3, is_chosen ? kY - 2 : kY + 6, 7, is_chosen ? 9 : 1);
    }
}

void draw_dials_panel(Page& page) {
    constexpr uint8_t kPitch = 48;
    uint8_t x = kMiddle - (games::kDials - 1) * kPitch / 2;
    for (uint8_t nth = 0; nth != games::kDials; ++nth, x += kPitch) {
        draw_text(page, nth_text(kDialTexts.letters, nth), x, 18);
        draw_number(page, games::dial_in(storage::kept, nth), x, 27);
        if (nth == view.place) invert_box(page, x - 6, 25, 13, 9);
    }
    if (storage::was_migrated) draw_text(page, kNews.letters, kMiddle, 9);
}

void draw_replace_panel(Page& page) {
    constexpr uint8_t kPitch = 11;
    int8_t y = 36;
    for (uint8_t row = console::kKeepRow; row <= console::kReplaceRow; ++row, y -= kPitch) {
        uint8_t text = texts::kOptionText + view.second_option;
        if (row == console::kKeepRow) text = texts::kKeepText;
        if (row == console::kReplaceRow) text = texts::kReplaceText;
        if (text >= texts::kOptionText && console::chooses_heir()) continue;
        const char* words = nth_text(kKeptTexts.letters, text);
        (row == view.place ? draw_label : draw_text)(page, words, kMiddle, y);
    }
}

void draw_results(Page& page) {
    if (look_up<games::is_ranked>(view.game) == 0) return;
    if (console::arcade_is_chosen())
        draw_result(page, look_up<games::is_timed>(view.game), score_of(console::arcade), 30);
    draw_result(page, kBestResult, console::best_score(), 82);
}

// The choice between a game's two versions, over the help of the chosen one.
void draw_versions(Page& page, uint8_t place) {
    constexpr int8_t kY = 9;
    const bool is_sequel = console::chooses_sequel();
    if (page.top == kPageHeight) {
        draw_text(page, kVersionHelp, 24, kY);
        (is_sequel ? draw_text : draw_label)(page, kClassic, 66, kY);
        (is_sequel ? draw_label : draw_text)(page, nth_text(kSequels.letters, 2 * place), 104, kY);
        return;
    }
    if (page.top < 40) {
        draw_text(
            page,
            is_sequel ? nth_text(kSequels.letters, 2 * place + 1) : nth_text(kHelp.letters, place),
            kMiddle, 18);
    }
    draw_text(page, kPauseHelp, kMiddle, 40);
}

void draw_arrows(Page& page, int8_t y) {
    draw_text(page, kArrows, 3, y);
    draw_text(page, kArrows + 2, kWidth - 4, y);
}

// With more games than cards, the screen turns a page at a time.
constexpr uint8_t first_shown(uint8_t place) {
    return games::kCount == kCards ? 0 : place - place % kCards;
}

constexpr uint8_t middle_of_card(uint8_t place) {
    // A grown Eva is too tall to stand under the logo, so she keeps her place beside it.
    if (games::kAreOurs && games::kKeepsAGame && kCards == 2)
        return place == listed::kKeptPlace ? kMiddle + 1 - kCardPitch : kLogoMiddle;
    return kMiddle + 1 - (kCards - 1) * kCardPitch / 2 + (place - first_shown(place)) * kCardPitch;
}

MENAGERIE_INLINE void draw_cards(Page& page, const Scene& scene, uint8_t chosen) {
    // avr-g++ 5 cannot capture a const.
    auto pulse = static_cast<uint8_t>(console::uptime_ticks / kTicksPerPulse);
    listed::for_each_game([&](auto game) {
        using World = typename decltype(game)::World;
        constexpr uint8_t kPlace = decltype(game)::kPlace;
        constexpr auto kDraw = description_of<World>().draw_emblem;
        constexpr auto kNoEmblem = GameDescription<World>{}.draw_emblem;
        if (first_shown(kPlace) != first_shown(chosen)) return;
        if (!games::kAreOurs && kDraw == kNoEmblem) {
            return draw_label(page, nth_text(kCardNames.letters, kPlace), middle_of_card(kPlace),
                              kEmblemGround - 10);
        }
        kDraw(page, scene, middle_of_card(kPlace), chosen == kPlace ? pulse : 0);
    });
}

}  // namespace

void draw_home(Page& page, const Scene& scene) {
    constexpr uint8_t kUnderline = 32;
    const uint8_t chosen = listed::place_of(view.game);
    if (games::kAreOurs) {
        draw_sprite(page, kLogo, 0, kLogoMiddle, 12);
    } else {
        draw_text(page, kChoose, kMiddle, 4);
    }
    if (games::kCount > kCards) draw_arrows(page, 4);
    if (page.top <= kEmblemGround) draw_cards(page, scene, chosen);
    invert_box(page, 0, kEmblemGround, kWidth, 1);
    invert_box(page, middle_of_card(chosen) - kUnderline / 2, kEmblemGround + 1, kUnderline, 3);
    if (storage::is_locked()) return draw_text(page, kLocked, kMiddle, 57);
    draw_title(page, chosen, kMiddle, 57);
}

void draw_game_menu(Page& page, const Scene& scene) {
    const uint8_t place = listed::place_of(view.game);
    if (page.top == 0) {
        constexpr uint8_t kFirstEnding = games::kCount - index_of(Outcome::Won);
        const bool ended = scene.outcome != Outcome::Playing && !games::is_kept(view.game) &&
                           console::arcade_is_chosen();
        const uint8_t title = ended ? kFirstEnding + index_of(scene.outcome) : place;
        invert_box(page, 0, 0, kWidth, 7);
        return draw_title(page, title, kMiddle, 1);
    }
    if (games::kHaveSequels) draw_results(page);
    if (page.top >= 48) {
        draw_icon_row(page, IconRow::Menu, view.cursor, nth_text(kCaptions.letters, caption()));
        if (!games::kHaveHome)
            clear_box(page, console::kLeave * kIconPitch, kIconsTop, kIconPitch,
                      kHeight - kIconsTop);
        return;
    }
    if (games::kHaveSequels && look_up<games::has_sequel>(view.game) != 0)
        return draw_versions(page, place);
    if (games::is_kept(view.game)) {
        if (view.panel == Panel::Replace) return draw_replace_panel(page);
        if (view.panel != Panel::Help) {
            (games::kDials == 0 || view.panel == Panel::Name ? draw_name_panel
                                                             : draw_dials_panel)(page);
            return draw_text(page, kNameHelp, kMiddle, 38);
        }
        draw_text(page, nth_text(kKeptTexts.letters, texts::kNameHint), kMiddle, 39);
    }
    draw_text(page, nth_text(kHelp.letters, place), kMiddle, 10);
    draw_text(page, !games::kHaveHome && storage::is_locked() ? kLocked : kPauseHelp, kMiddle, 32);
    if (!games::kHaveSequels) draw_results(page);
}

void draw_name(Page& page, GameId game) {
    constexpr uint8_t kX = listed::kept_facts().name_x;
    if (kX != 0 && page.top == 0 && games::is_kept(game))
        draw_title(page, listed::kKeptPlace, kX, 1);
}

void draw_actions(Page& page, GameId game, uint8_t cursor) {
    const uint8_t count = look_up<texts::listed_actions>(game);
    if (count == 0 || !touches(page, kIconsTop, kHeight - kIconsTop)) return;
    const uint8_t chosen = look_up<texts::actions_before>(game) + cursor;
    clear_box(page, 0, kIconsTop, kWidth, kHeight - kIconsTop);
    invert_box(page, 0, kIconsTop + 1, kWidth, kHeight - kIconsTop - 1);
    draw_text(page, nth_text(kActions.letters, chosen), kMiddle, kIconsTop + 3);
    if (count > 1) draw_arrows(page, kIconsTop + 3);
}

}  // namespace menus
}  // namespace menagerie
