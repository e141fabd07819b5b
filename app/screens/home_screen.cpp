// The home screen: a card for each game, in which a bot is playing it.
#include <cmath>

#include "app/catalog/catalog.hpp"
#include "app/eva_words.hpp"
#include "app/recording/bot.hpp"
#include "app/screens/chrome.hpp"
#include "app/screens/help.hpp"
#include "app/ui/widgets.hpp"

namespace menagerie::app {
namespace {

// Previews begin this far in, where something is already happening.
constexpr uint64_t kHeadStartTicks = 6000;
constexpr double kLongestStepMs = 100;

class Preview {
  public:
    Preview(GameId game, uint32_t seed) : session_(host::recording_from(Setup{game})), seed_(seed) {
        restart();
    }

    void pass_time(double milliseconds) {
        constexpr uint64_t kLongestTicks = 600'000;
        if (!session_.is_running() || session_.tick() > kLongestTicks) restart();
        session_.pass_time(std::min(milliseconds, kLongestStepMs));
    }
    const AnyWorld& world() const { return session_.world(); }

    WorldView view;

  private:
    void restart() {
        session_.restart(host::recording_from(Setup{session_.game(), ++seed_}));
        bot_ = host::make_bot(session_.game(), seed_);
        session_.drive([this](const AnyWorld& world) { return bot_->decide(world); });
        session_.run(kHeadStartTicks);
    }

    Session session_;
    uint32_t seed_;
    std::unique_ptr<host::Bot> bot_;
};

void draw_title(Rect place) {
    constexpr float kEmblemHeight = 200;
    const bool large = place.height() >= 90;
    const TextStyle style{.font = large ? Font::Title : Font::Heading,
                          .colour = kInk,
                          .align = kLeftMiddle,
                          .halo = kPaper};
    const float words = measure("Menagerie", style).x;
    const float scale =
        std::min({place.height() / kEmblemHeight, 0.75F, (place.width() - words - 12) / 320});
    const float emblem = std::max(320 * scale, 0.F);
    const Vec2 left = place.centre() - Vec2{(emblem + 8 + words) / 2, 0};
    sprite("home/emblem", left, {.scale = scale, .anchor = {0, 0.5F}});
    text("Menagerie", left + Vec2{emblem + 8, 0}, style);
}

class HomeScreen final : public Screen {
  public:
    explicit HomeScreen(uint32_t seed)
        : previews_{{GameId::Pet, seed}, {GameId::Dragon, seed}, {GameId::Pirate, seed}} {}

    std::string_view name() const override { return "home"; }

    void pass_time(App& app, double milliseconds) override {
        if (!is_moving(app)) return;
        for (Preview& preview : previews_) preview.pass_time(milliseconds);
    }

    void draw(App& app, Rect area) override {
        draw_home_backdrop(area);
        const Rect between = draw_toolbar(app, area, {}, true);
        const bool upright = area.height() > area.width();
        Rect room = area;
        room.cut_top(kToolbarPoints);
        room = room.inset(upright || area.height() < 500 ? Vec2{12, 8} : Vec2{32, 16});
        const float gap = area.height() < 500 || upright ? 12 : 24;
        const Vec2 most = upright ? Vec2{620, 720} : Vec2{1140, 380};
        const Vec2 size{std::min(room.width(), most.x), std::min(room.height() - 4, most.y)};
        const float spare = room.height() - size.y;
        if (spare >= 110) {
            room.cut_top(std::max(spare - 190, 0.F) / 3 - 24);
            draw_title(room.cut_top(std::min(spare, 150.F)));
            room.cut_top(16);
        } else {
            draw_title(between);
        }
        const Rect cards = Rect::sized({room.centre().x - size.x / 2, room.min.y}, size);
        for (const GameId game : host::games()) {
            draw_card(app, game, cards.cell(index_of(game), upright ? 1 : 3, upright ? 3 : 1, gap));
        }
        if (ui::shortcut(ImGuiKey_GamepadStart)) app.open_dialog("menu");
    }

  private:
    static bool is_moving(App& app) { return !ui::is_dialog_open() && !app.reduced_motion(); }

    void draw_card(App& app, GameId game, Rect place) {
        const KeptPet& eva = app.profile().kept;
        const bool is_hers = game == GameId::Pet && eva.born;
        Preview& preview = previews_[index_of(game)];
        const AnyWorld& world = is_hers ? app.session(game).world() : preview.world();
        const GameWords& words = words_of(game);
        const std::string title = is_hers ? eva.name : std::string(words.title);
        if (ui::button_at(place, title,
                          {.look = ui::Look::Bare,
                           .colour = kPaper,
                           .is_default = game == GameId::Pet,
                           .id = host::catalog(game).name})) {
            app.open_game(game);
        }

        std::string status = game == GameId::Pet ? "" : describe_best(app.profile().best, game);
        const std::optional<Need> need = is_hers ? worst_need(world.pet) : std::nullopt;
        if (is_hers) status = need ? tell_need(*need, "She") + '!' : describe_age(world.pet);
        const bool large = place.height() > 300 && place.width() > 280;
        Rect picture = place.inset(large ? 10 : 7);
        Rect caption = picture.cut_bottom(large ? 88 : 50).inset({4, 0});
        ViewOptions options = view_options(app, is_moving(app), picture);
        options.words = false;
        preview.view.draw(world, picture, options);
        // The first line rounds the picture's corners by covering them.
        outline(picture.inset(-4), kPaper, 11, 5);
        outline(picture.inset(-1), kInk, 9, 2);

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
        if (large || status.empty()) line(words.tagline, kSoftInk);
        if (status.empty() && large) status = game == GameId::Pet ? "Meet her →" : "Play →";
        if (!status.empty()) line(status, need ? kBad : kInk);
    }

    Preview previews_[3];
};

}  // namespace

std::unique_ptr<Screen> make_home_screen(uint32_t seed) {
    return std::make_unique<HomeScreen>(seed);
}

}  // namespace menagerie::app
