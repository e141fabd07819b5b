// The home screen: a card for each game, in which a bot is playing it.
#include <cmath>
#include <list>

#include "app/catalog/catalog.hpp"
#include "app/catalog/program.hpp"
#include "app/gfx/gpu.hpp"
#include "app/race/commands.hpp"
#include "app/race/dialogs.hpp"
#include "app/race/races.hpp"
#include "app/recording/bot.hpp"
#include "app/screens/chrome.hpp"
#include "app/screens/help.hpp"
#include "app/ui/widgets.hpp"

namespace menagerie::app {
namespace {

// Previews begin this far in, where something is already happening.
constexpr uint64_t kHeadStartTicks = 6000;
constexpr double kLongestStepMs = 100;
constexpr float kFadeInSeconds = 0.2F;
constexpr Colour kVeil = rgb(0xe6dcf7);

class Preview {
  public:
    Preview(GameId game, uint32_t seed)
        : session_(host::recording_from(Setup{game})), seed_(seed) {}

    void start_once() {
        if (!bot_) restart();
    }

    void pass_time(double milliseconds) {
        constexpr uint64_t kLongestTicks = 600'000;
        if (!bot_) return;
        if (!session_.is_running() || session_.tick() > kLongestTicks) restart();
        session_.pass_time(std::min(milliseconds, kLongestStepMs));
    }
    const Session& session() const { return session_; }

    WorldView view;

  private:
    void restart() {
        begin();
        session_.run(kHeadStartTicks);
        // A game that is over within the head start shows from its first tick.
        if (!session_.is_running()) begin();
    }

    void begin() {
        session_.restart(host::recording_from(host::newest_setup(session_.game(), ++seed_)));
        bot_ = host::make_bot(session_.game(), seed_);
        session_.drive([this](const AnyWorld& world) { return bot_->decide(world); });
    }

    Session session_;
    uint32_t seed_;
    std::unique_ptr<host::Bot> bot_;
};

void draw_title(Rect place) {
    constexpr Vec2 kEmblemCanvas{320, 200};
    const bool large = place.height() >= 90;
    const TextStyle style{.font = large ? Font::Title : Font::Heading,
                          .colour = kInk,
                          .align = kLeftMiddle,
                          .halo = kPaper};
    const std::string& title = host::program().title;
    // The emblem shows Menagerie's own characters.
    if (host::program().name != "menagerie") {
        text(title, place.centre(),
             {.font = style.font, .align = kCentred, .fit = place.width(), .halo = kPaper});
        return;
    }
    const float words = measure(title, style).x;
    const float scale = std::min(
        {place.height() / kEmblemCanvas.y, 0.75F, (place.width() - words - 12) / kEmblemCanvas.x});
    const float emblem = std::max(kEmblemCanvas.x * scale, 0.F);
    const Vec2 left = place.centre() - Vec2{(emblem + 8 + words) / 2, 0};
    sprite("home/emblem", left, {.scale = scale, .anchor = {0, 0.5F}});
    text(title, left + Vec2{emblem + 8, 0}, style);
}

// Columns and rows, with up to three cards along the window for each one across it.
std::pair<int, int> grid_of(int count, bool upright) {
    const auto across = static_cast<int>(std::ceil(std::sqrt(count / 3.0)));
    const int along = (count + across - 1) / across;
    return upright ? std::pair(across, along) : std::pair(along, across);
}

struct HomeLayout {
    std::optional<Rect> title;  // none where it has to go in the toolbar
    Rect cards;
    int columns;
    int rows;
    float gap;
};

// `has_foot` leaves room for a row of buttons below the cards.
HomeLayout lay_out_home(Rect area, int card_count, bool has_foot) {
    constexpr float kLowBelowPoints = 500;
    constexpr Vec2 kLargestUprightCard{620, 240};
    constexpr Vec2 kLargestSidewaysCard{380, 380};
    constexpr float kLeastTitlePoints = 110;
    constexpr float kMostTitlePoints = 150;
    const bool upright = area.height() > area.width();
    const bool is_tight = upright || area.height() < kLowBelowPoints;
    Rect room = area;
    room.cut_top(kToolbarPoints);
    room = room.inset(is_tight ? Vec2{12, 8} : Vec2{32, 16});
    const float gap = is_tight ? 12 : 24;
    const auto [columns, rows] = grid_of(card_count, upright);
    const Vec2 most = Vec2(columns, rows) * (upright ? kLargestUprightCard : kLargestSidewaysCard);
    const float foot = has_foot ? ui::kTouchPoints + gap : 0;
    const Vec2 size{std::min(room.width(), most.x), std::min(room.height() - 4 - foot, most.y)};
    std::optional<Rect> title;
    if (const float spare = room.height() - size.y - foot; spare >= kLeastTitlePoints) {
        // The title reaches up into the toolbar, and comes down by a third of what is left over.
        room.cut_top(std::max(spare - 190, 0.F) / 3 - 24);
        title = room.cut_top(std::min(spare, kMostTitlePoints));
        room.cut_top(16);
    }
    return {title, Rect::sized({room.centre().x - size.x / 2, room.min.y}, size), columns, rows,
            gap};
}

// The best of the mode that the card opens, or else of another, with the mode's name.
std::string status_of(App& app, GameId game) {
    uint8_t rules = app.races().usual_rules(game);
    const auto best = [&] { return best_in_words(app.profile().best, game, rules); };
    for (uint8_t other = mode_count(game); other != 0 && best().empty(); --other) rules = other;
    if (best().empty() || mode_count(game) == 1) return best();
    return best() + " (" + mode_of(game, rules).name + ')';
}

class HomeScreen final : public Screen {
  public:
    explicit HomeScreen(uint32_t seed) {
        for (const GameId game : host::games()) previews_.emplace_back(game, seed);
    }

    std::string_view name() const override { return "home"; }

    void pass_time(App& app, double milliseconds) override {
        if (!is_moving(app)) return;
        for (Preview& preview : previews_) preview.pass_time(milliseconds);
    }

    void draw(App& app, Rect area) override {
        draw_home_backdrop(area);
        const Rect between = draw_toolbar(app, area, {}, /*is_home=*/true);
        const bool has_foot = has_races() || app.platform().has_chips();
        const HomeLayout layout = lay_out_home(area, static_cast<int>(previews_.size()), has_foot);
        draw_title(layout.title.value_or(between));
        lift_veil(app);
        int index = 0;
        for (Preview& preview : previews_)
            draw_card(app, preview,
                      layout.cards.cell(index++, layout.columns, layout.rows, layout.gap));
        draw_foot(app, layout);
        if (ui::shortcut(ImGuiKey_GamepadStart)) app.open_dialog("menu");
    }

  private:
    static bool is_moving(App& app) { return !ui::is_dialog_open() && !app.reduced_motion(); }

    // The player can choose a game without the previews, so they wait for the opening frames.
    void lift_veil(App& app) {
        constexpr float kLeastStep = 0.05F;  // so that it ends even if the clock stands still
        const float step = app.reduced_motion() ? 1 : app.frame_seconds() / kFadeInSeconds;
        veil_ = gpu::is_opening() ? 1 : std::max(veil_ - std::max(step, kLeastStep), 0.F);
        if (veil_ > 0) ui::note_unsettled();
    }

    void draw_picture(App& app, Preview& preview, const Session& shown, Rect place) const {
        if (!gpu::is_opening()) {
            preview.start_once();
            ViewOptions options = view_options(app, is_moving(app), place);
            options.words = false;
            preview.view.draw(shown, place, options);
        }
        if (veil_ > 0) fill(place, faded(kVeil, veil_));
        // The first line rounds the picture's corners by covering them.
        outline(place.inset(-4), kPaper, 11, 5);
        outline(place.inset(-1), kInk, 9, 2);
    }

    static void draw_daily(App& app, Rect place) {
        const bool is_done = app.races().days().has(today(app));
        const std::string streak = streak_in_words(app, today(app));
        if (ui::button_at(place, "Today's challenge" + (streak.empty() ? "" : " · " + streak),
                          {.icon = is_done ? "check" : "calendar",
                           .colour = is_done ? kPaper : kGold,
                           .id = "Today's challenge"})) {
            app.open_dialog(kDailyDialog);
        }
    }

    static void draw_way_to_console(App& app, Rect place) {
        if (ui::button_at(place, place.width() < 180 ? "Console" : "Pocket console",
                          {.icon = "console", .colour = kMint, .id = "Pocket console"})) {
            app.show_console(true);
        }
    }

    // Today's challenge and the pocket console, or whichever of them this program has.
    static void draw_foot(App& app, const HomeLayout& layout) {
        constexpr float kConsoleShare = 0.36F;
        const bool has_console = app.platform().has_chips();
        const float widest = has_races() && has_console ? 620 : 380;
        Rect row =
            Rect::around(layout.cards.at({0.5F, 1}) + Vec2{0, layout.gap + ui::kTouchPoints / 2},
                         {std::min(layout.cards.width(), widest), ui::kTouchPoints});
        const Rect console =
            row.cut_right(!has_console ? 0 : row.width() * (has_races() ? kConsoleShare : 1));
        if (has_console) row.cut_right(layout.gap);
        if (has_races()) draw_daily(app, row);
        if (has_console) draw_way_to_console(app, console);
    }

    void draw_card(App& app, Preview& preview, Rect place) const {
        const GameId game = preview.session().game();
        const FrontEnd& front_end = front_end_of(game);
        const KeptPet& kept = app.profile().kept;
        const bool is_pet = game == host::kept_game() && kept.born;
        const Session& shown = is_pet ? app.session(game) : preview.session();
        const std::string title = is_pet ? kept.name : host::catalog(game).title;
        if (ui::button_at(place, title,
                          {.look = ui::Look::Bare,
                           .colour = kPaper,
                           .is_default = game == host::games().front(),
                           .id = host::catalog(game).name})) {
            app.open_game(game);
        }

        std::string status = status_of(app, game);
        if (is_pet && front_end.status_of != nullptr) status = front_end.status_of(shown.world());
        const std::optional<Call> call = is_pet ? app.call() : std::nullopt;
        if (call) status = call->brief;
        const bool large = place.height() > 300 && place.width() > 280;
        Rect picture = place.inset(large ? 10 : 7);
        Rect caption = picture.cut_bottom(large ? 88 : 50).inset({4, 0});
        draw_picture(app, preview, shown, picture);

        caption.cut_top(large ? 8 : 5);
        text(title, caption.cut_top(large ? 32 : 22).at({0, 0.5F}),
             {.font = large ? Font::Heading : Font::Body,
              .align = kLeftMiddle,
              .fit = caption.width()});
        const auto line = [&](std::string_view said, Colour colour) {
            text(said, caption.cut_top(large ? 21 : 18).at({0, 0.5F}),
                 {.font = Font::Small,
                  .colour = colour,
                  .align = kLeftMiddle,
                  .fit = caption.width()});
        };
        const std::string& tagline = front_end.tagline.empty() ? front_end.help : front_end.tagline;
        if (large || status.empty()) line(tagline, kSoftInk);
        if (status.empty() && large) status = front_end.invitation;
        if (!status.empty()) line(status, call ? kBad : kInk);
    }

    std::list<Preview> previews_;
    float veil_ = 0;  // the opacity of what covers the previews
};

}  // namespace

std::unique_ptr<Screen> make_home_screen(uint32_t seed) {
    return std::make_unique<HomeScreen>(seed);
}

}  // namespace menagerie::app
