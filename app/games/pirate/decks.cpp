#include "app/games/pirate/decks.hpp"

#include "app/gfx/text.hpp"

namespace menagerie::app {
namespace {

using namespace pirate;

constexpr DeckLook kDecks[] = {
    {"on the main deck", "The main deck", "The treasure lies far below.", "pirate/background", ""},
    {"in the hold", "The hold", "Ghosts lurk in the floor.", "pirate/below-hold",
     "pirate/ghost-hat-hold"},
    {"in the galley", "The galley", "Hurt ghosts flee and mend.", "pirate/below-galley",
     "pirate/ghost-hat-galley"},
    {"on the gun deck", "The gun deck", "Hurt ghosts call for help.", "pirate/below-guns",
     "pirate/ghost-hat-guns"},
    {"in the captain's cabin", "The captain's cabin", "Beat his guards, and he will come.",
     "pirate/below-cabin", "pirate/ghost-hat-cabin"},
};
static_assert(std::size(kDecks) == kCaptainDeck && kAmbushDeck == 2 && kFleeDeck == 3 &&
              kCallDeck == 4);

}  // namespace

const DeckLook& look_of_deck(const World& world) {
    return kDecks[has_rules<2>(world) ? world.deck - 1 : 0];
}

void draw_deck_banner(const Stage& stage, const World& world) {
    constexpr float kFadeTicks = 250;
    if (!has_rules<2>(world) || !stage.options.words || world.game != GameState::Playing) return;
    // Nobody boards the first deck, so the game's clock times its banner, once that has started.
    const int played = world.seconds * 1000 + world.millisecond;
    const int left = world.deck == 1 ? kBoardingTicks - played : world.boarding_timer;
    if (left <= 0 || played == 0) return;
    const float opacity = static_cast<float>(left) / kFadeTicks;
    const DeckLook& deck = look_of_deck(world);
    const Colour ink = faded(kInk, opacity);
    const TextStyle title{.font = Font::Heading, .colour = ink, .align = {0.5F, 0}};
    const TextStyle news{.colour = ink, .align = {0.5F, 1}};
    const Vec2 title_size = measure(deck.title, title);
    const Vec2 news_size = measure(deck.news, news);
    const Vec2 size{std::max(title_size.x, news_size.x) + 36, title_size.y + news_size.y + 16};
    const float top = stage.options.rival != nullptr ? 36 : 8;  // below the lead of a race
    const Rect place = Rect::around(stage.safe.at({0.5F, 0}) + Vec2{0, size.y / 2 + top}, size);
    plate(place, faded(kPaper, opacity), 14);
    text(deck.title, place.inset(7).at(title.align), title);
    text(deck.news, place.inset(7).at(news.align), news);
}

}  // namespace menagerie::app
