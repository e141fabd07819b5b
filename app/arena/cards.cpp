#include "app/arena/cards.hpp"

#include "app/dialog_parts.hpp"
#include "app/gfx/text_styles.hpp"
#include "app/race/commands.hpp"
#include "app/race/races.hpp"
#include "app/screens/help.hpp"
#include "app/ui/columns.hpp"

namespace menagerie::app {
namespace {

constexpr TextStyle kHeading{.font = Font::Heading, .align = kCentred};
constexpr TextStyle kCentredAside{.font = Font::Small, .colour = kSoftInk, .align = kCentred};

constexpr float kCardWidthPoints = 440;
constexpr float kEndingWidthPoints = 400;
constexpr float kSplitWidthPoints = 620;

// A room with less height than these has smaller words, and a smaller picture too.
constexpr float kSmallRoomPoints = 640;
constexpr float kLowRoomPoints = 440;
// A low room that is wider than this has two columns.
constexpr float kSplitRoomPoints = 540;

bool is_low(Rect room) { return room.height() < kLowRoomPoints; }

// A card with words and then choices, which stand side by side where height is short.
template <class Words, class Choices>
void draw_card(std::string_view id, Rect room, bool is_split, float width, Words draw_words,
               Choices draw_choices) {
    ui::begin_card(id, room, is_split ? kSplitWidthPoints : width);
    if (is_split) ui::begin_columns();
    draw_words();
    if (is_split) ui::next_column();
    draw_choices();
    if (is_split) ui::end_columns();
    ui::end_card();
}

bool splits(Rect room) { return is_low(room) && room.width() > kSplitRoomPoints; }

void draw_line(std::string_view icon_name, const std::string& words, Colour colour = kSoftInk) {
    if (words.empty()) return;
    const Rect row = ui::reserve(22);
    const Rect place = text(words, row.centre() + Vec2{14, 0},
                            {.colour = colour, .align = kCentred, .fit = row.width() - 28});
    icon(icon_name, place.at({0, 0.5F}) - Vec2{16, 0}, 22);
}

void draw_best(App& app, const Session& session) {
    if (is_finished(session.world()) && session.marks.set_a_best)
        return draw_line("trophy", "A new best!", kBad);
    draw_line("trophy",
              best_in_words(app.profile().best, session.game(), rules_of(session.world())));
}

// With the day and the streak, if it is a day's challenge.
void draw_seed(App& app, const Session& session) {
    const std::optional<Day> day = session.marks.daily;
    if (!day)
        return ui::paragraph("Seed " + std::to_string(session.recording().setup.seed),
                             kCentredAside);
    const std::string streak = streak_in_words(app, *day);
    ui::paragraph("Challenge of " + date_text(*day) + (streak.empty() ? "" : " · " + streak),
                  kCentredAside);
}

// In one row, whose buttons lose their icons where the words would not fit beside them.
void draw_commands(const std::vector<Command>& commands, Colour colour = kWhite) {
    if (commands.empty()) return;
    const float width = ui::shared_width(static_cast<int>(commands.size()));
    const bool has_icons = std::all_of(commands.begin(), commands.end(), [&](const Command& one) {
        return measure(one.label, kSmall).x + 46 <= width;
    });
    for (const Command& command : commands) {
        if (&command != commands.data()) ImGui::SameLine();
        if (ui::button(command.label, {.icon = has_icons ? std::string_view(command.icon) : "",
                                       .colour = colour,
                                       .width = width})) {
            command.run();
        }
    }
}

// The first plays this seed again, and the second another.
void draw_again_or_new(App& app, const Session& session, std::string_view again, bool is_main) {
    const float width = ui::shared_width(2);
    if (ui::button(again, {.icon = "restart",
                           .colour = is_main ? kAccent : kWhite,
                           .width = width,
                           .is_default = is_main}))
        app.restart_game(session.recording().setup);
    ImGui::SameLine();
    if (ui::button("New game", {.icon = "relic", .width = width}))
        app.begin_new_game(session.game());
}

void draw_modes(App& app, Setup setup) {
    std::vector<std::string_view> names;
    names.reserve(mode_count(setup.game));
    for (uint8_t place = 0; place < mode_count(setup.game); ++place)
        names.push_back(front_end_of(setup.game).modes[place].name);
    int chosen = setup.rules - 1;
    if (names.size() < 2 || !ui::choice(names, chosen)) return;
    setup.rules = static_cast<uint8_t>(chosen + 1);
    app.races().choose_mode(app, setup);
}

void draw_settings(App& app) {
    if (app.inputs().has_keys()) draw_layout_choice(app.profile().settings.key_layout);
    ui::toggle("Slower speed", app.profile().settings.slow, "snail");
}

}  // namespace

bool draw_start_card(App& app, const Session& session, Rect room) {
    const Setup& setup = session.recording().setup;
    const Rival* rival = app.races().rival_of(session);
    const std::string& title = host::catalog(setup.game).title;
    const bool is_split = splits(room);
    const bool is_small = room.height() < kSmallRoomPoints;
    bool starts = false;
    const auto draw_words = [&] {
        if (rival != nullptr) {
            ui::paragraph(rival->is_own() ? "Race your best run" : "You are challenged!", kHeading);
            ui::paragraph(target_in_words(*rival), {.colour = kBad, .align = kCentred});
        } else {
            ui::paragraph(session.marks.daily ? "Today's challenge" : title, kHeading);
            if (!is_split) draw_modes(app, setup);
        }
        const std::string lead_in =
            rival != nullptr || session.marks.daily ? title_with_mode(setup) + ". " : "";
        ui::paragraph(lead_in + mode_of(setup.game, setup.rules).help,
                      {.font = is_small ? Font::Small : Font::Body});
        front_end_of(setup.game).draw_controls(app, setup.game);
        if (rival != nullptr) return;
        draw_best(app, session);
        draw_seed(app, session);
    };
    draw_card("start", room, is_split, kCardWidthPoints, draw_words, [&] {
        if (is_split && rival == nullptr) draw_modes(app, setup);
        draw_settings(app);
        starts = main_button(rival != nullptr ? "Race" : "Start", "resume");
        draw_commands(start_commands(app, session));
    });
    return starts;
}

bool draw_pause_card(App& app, const Session& session, Rect room) {
    bool resumes = false;
    const auto draw_words = [&] {
        ui::paragraph("Paused", kHeading);
        if (Rival* rival = app.races().rival_of(session))
            draw_line("flag", lead_in_words(*rival, session));
        front_end_of(session.game()).draw_controls(app, session.game());
        draw_best(app, session);
        draw_seed(app, session);
    };
    draw_card("pause", room, splits(room), kCardWidthPoints, draw_words, [&] {
        draw_settings(app);
        resumes = main_button("Resume", "resume");
        draw_again_or_new(app, session, "Restart", false);
    });
    return resumes;
}

void draw_ending_card(App& app, const Session& session, const Ending& ending, Rect room) {
    const Rival* rival = app.races().rival_of(session);
    const bool is_split = splits(room);
    // On an upright screen it keeps clear of the last scene.
    if (room.height() > room.width())
        room = room.cut_bottom(std::min(room.height(), rival != nullptr ? 435.F : 390.F));
    const auto draw_words = [&] {
        const float height = is_low(room) ? 60 : 110;
        sprite(ending.picture, ui::reserve(height).centre(),
               {.scale = 1.15F * height / canvas_of(ending.picture).y});
        ui::paragraph(ending.title, kHeading);
        ui::paragraph(ending.account, {.align = kCentred});
        if (rival != nullptr)
            ui::paragraph(verdict_in_words(*rival, session), {.colour = kBad, .align = kCentred});
    };
    draw_card("ending", room, is_split, kEndingWidthPoints, draw_words, [&] {
        draw_best(app, session);
        draw_again_or_new(app, session, "Play again", true);
        draw_commands(ending_commands(app, session), kGold);
        draw_seed(app, session);
    });
}

}  // namespace menagerie::app
