#include "firmware/menus.hpp"

#include "core/mono/parts.hpp"
#include "firmware/console.hpp"
#include "firmware/logo.hpp"
#include "firmware/storage.hpp"

namespace menagerie {
namespace menus {
namespace {

using namespace mono;
using console::view;
using storage::preferences;

constexpr uint8_t kMiddle = kWidth / 2;

// clang-format off
// One for each game, and then for each way of ending.
constexpr char kTitles[] MENAGERIE_FLASH =
    "EVA\0" "CLERIC AND DRAGON\0" "PIRATE AND GHOSTS\0" "YOU WIN!\0" "GAME OVER";
constexpr char kHelp[] MENAGERIE_FLASH =
    "KEEP HER FED, CLEAN AND HAPPY.\nSPANK ONLY IF SHE IS NAUGHTY.\n< > CHOOSE    FIRE: DO IT\0"
    "GATHER GEMS AND STAY ALIVE.\nTHE DRAGON DOES THE FIGHTING.\nPAD: WALK    FIRE: SUMMON\0"
    "SHOOT 20 GHOSTS TO OPEN THE\nDOOR. HEAL IN THE RING.\nPAD: WALK    FIRE: SHOOT";
constexpr char kPauseHelp[] MENAGERIE_FLASH = "< AND > TOGETHER: PAUSE";
constexpr char kCaptions[] MENAGERIE_FLASH =
    "PLAY\0" "RESTART\0" "SPEED: FULL\0" "SOUND: ON\0" "ALL GAMES\0"
    "SPEED: SLOW\0" "SOUND: OFF\0" "NEW LIVELY EVA\0" "NEW DAILY EVA\0" "REPLACE HER?";
enum Caption : uint8_t { kSlowCaption = 5, kMutedCaption, kNewEvaCaption, kConfirmCaption = 9 };
constexpr char kResults[] MENAGERIE_FLASH = "SCORE\0" " TIME\0" "BEST";
constexpr char kLocked[] MENAGERIE_FLASH = "UNREADABLE SAVE: NOT SAVING";
// clang-format on

uint8_t caption() {
    const uint8_t item = view.cursor;
    if (view.confirming) return kConfirmCaption;
    if (view.game == GameId::Pet && (item == console::kRestart || item == console::kSpeed)) {
        return kNewEvaCaption + item - console::kRestart;
    }
    if (item == console::kSpeed && (preferences.flags & storage::kSlow) != 0) return kSlowCaption;
    if (item == console::kSound && (preferences.flags & storage::kMuted) != 0) return kMutedCaption;
    return item;
}

MENAGERIE_ONE_COPY void draw_result(Page& page, uint8_t name, uint16_t value, uint8_t x) {
    constexpr int8_t kY = 43;
    if (value == 0) return;
    draw_text(page, nth_text(kResults, name), x, kY);
    draw_number(page, value, x + 21, kY);
}

}  // namespace

void draw_home(Page& page, const Scene& scene) {
    constexpr int8_t kGround = 50;
    constexpr uint8_t kCardWidth = 40;
    const uint8_t chosen = index_of(view.game);
    const auto beat = static_cast<uint8_t>(console::uptime_ticks >> 5);
    const uint8_t pose = (beat >> 2) & 1;
    draw_sprite(page, kLogo, 0, 86, 12);
    if (page.top <= kGround) {
        PetScene eva = scene.pet;
        eva.answer = Action::None;
        draw_eva(page, eva, chosen == 0 ? beat : 0, 24, kGround);
        draw_figure(page, Figure::Owner, chosen == 1 ? pose : 0, 58, kGround - 6);
        draw_figure(page, Figure::Dragon, chosen == 1 ? pose : 0, 73, kGround - 6);
        draw_figure(page, Figure::Pirate, chosen == 2 ? pose : 0, 99, kGround - 6);
        draw_figure(page, Figure::Ghost, (chosen == 2 ? pose : 0) + kMirrored, 114, kGround - 9);
    }
    invert_box(page, 0, kGround, kWidth, 1);
    invert_box(page, 8 + chosen * (kCardWidth + 1), kGround + 1, kCardWidth - 8, 3);
    draw_text(page, storage::locked ? kLocked : nth_text(kTitles, chosen), kMiddle, 57);
}

void draw_game_menu(Page& page, const Scene& scene) {
    const uint8_t game = index_of(view.game);
    if (page.top == 0) {
        constexpr uint8_t kFirstEnding = count_of<GameId>() - index_of(Outcome::Won);
        const bool ended = scene.outcome != Outcome::Playing && view.game != GameId::Pet;
        invert_box(page, 0, 0, kWidth, 7);
        draw_text(page, nth_text(kTitles, ended ? kFirstEnding + index_of(scene.outcome) : game),
                  kMiddle, 1);
        return;
    }
    if (page.top >= 48)
        return draw_icon_row(page, IconRow::Menu, view.cursor, nth_text(kCaptions, caption()));
    draw_text(page, nth_text(kHelp, game), kMiddle, 10);
    draw_text(page, kPauseHelp, kMiddle, 32);
    if (view.game == GameId::Pet) return;
    draw_result(page, game - 1, scene.arena.score, 30);
    draw_result(page, 2, view.game == GameId::Dragon ? preferences.best[0] : preferences.best[1],
                82);
}

}  // namespace menus
}  // namespace menagerie
