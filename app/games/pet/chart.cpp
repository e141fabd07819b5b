#include "app/games/pet/chart.hpp"

#include <imgui.h>

#include "app/catalog/catalog.hpp"
#include "app/games/pet/moods.hpp"
#include "app/text/time_words.hpp"
#include "app/ui/frame.hpp"
#include "app/ui/widgets.hpp"
#include "core/pet/tuning.hpp"

namespace menagerie::app {
namespace {

// How far back the chart reaches, if not over all her life.
struct Range {
    std::string_view name;
    pet::Seconds seconds;
};
constexpr Range kRanges[] = {{"Week", 7 * pet::kSecondsPerDay},
                             {"Day", pet::kSecondsPerDay},
                             {"Hour", pet::kSecondsPerHour}};

constexpr float kLabelPoints = 76;
constexpr float kAxisPoints = 20;
constexpr int kMoodCount = count_of<pet::Mood>();
// One for each mood, and one for being out cold.
constexpr int kLaneCount = kMoodCount + 1;
constexpr TextStyle kLabel{.font = Font::Small, .align = kLeftMiddle};

struct Score {
    std::string_view name;
    std::string_view icon;
    uint8_t Sample::* value;
    Colour colour;
};

constexpr Score kScores[] = {{"Health", "health", &Sample::health, kRose},
                             {"Happiness", "happiness", &Sample::happiness, kGold},
                             {"Discipline", "discipline", &Sample::discipline, kSky}};
constexpr int kScoreCount = std::size(kScores);

// The part of the history that is shown. It ends with the second that she is in.
struct Stretch {
    const History& history;
    pet::Seconds from;
    pet::Seconds to;
    bool has_ended;  // her clock stopped when she passed away or was set aside

    // Calls draw(sample, column) for each sample, with the part of `plot` that it lasted for.
    template <class Draw>
    void each(Rect plot, Draw&& draw) const {
        const auto x_of = [&](pet::Seconds clock) {
            const auto past = static_cast<float>(std::max(clock, from) - from);
            return plot.min.x + plot.width() * past / static_cast<float>(to - from);
        };
        for (size_t at = 0; at < history.size(); ++at) {
            const pet::Seconds end = at + 1 < history.size() ? history[at + 1].clock : to;
            if (end <= from) continue;
            draw(history[at], Rect{{x_of(history[at].clock), plot.min.y}, {x_of(end), plot.max.y}});
        }
    }
};

void draw_axis(Rect place, const Stretch& stretch) {
    const std::string ago =
        host::span_in_words(uint64_t{stretch.to - stretch.from} * host::kSecondMs) +
        (stretch.has_ended ? " before" : " ago");
    place.cut_left(kLabelPoints);
    const TextStyle style{.font = Font::Small, .colour = kSoftInk, .align = kRightMiddle};
    const float room =
        place.width() -
        text(stretch.has_ended ? "the end" : "now", place.at({1, 0.5F}), style).width() - ui::kGap;
    text(ago, place.at({0, 0.5F}),
         {.font = Font::Small, .colour = kSoftInk, .align = kLeftMiddle, .fit = room});
}

int lane_of(const Sample& sample) {
    return sample.life == pet::Life::Awake ? index_of(sample.mood) : kMoodCount;
}

void draw_moods(Rect plot, const Stretch& stretch, bool mortal) {
    const Rect labels = plot.cut_left(kLabelPoints);
    for (int lane = 0; lane < kLaneCount; ++lane) {
        const std::string& name =
            lane < kMoodCount ? host::name_of(static_cast<pet::Mood>(lane))
                              : host::name_of(mortal ? pet::Life::Gone : pet::Life::Fainted);
        text(name, labels.cell(lane, 1, kLaneCount, 0).at({0, 0.5F}), kLabel);
        fill(plot.cell(lane, 1, kLaneCount, 0).inset({0, 1}),
             lane % 2 == 0 ? kWhite : faded(kPaperShade, 0.5F), 3);
    }
    // Neighbours in one lane make one bar.
    std::vector<std::pair<int, Rect>> bars;
    stretch.each(plot, [&](const Sample& sample, Rect column) {
        const int lane = lane_of(sample);
        if (bars.empty() || bars.back().first != lane) {
            bars.emplace_back(lane, column.cell(lane, 1, kLaneCount, 0).inset({0, 2}));
        }
        bars.back().second.max.x = column.max.x;
    });
    for (auto [lane, bar] : bars) {
        constexpr float kThinnest = 3;
        bar.min.x = std::max(std::min(bar.min.x, bar.max.x - kThinnest), plot.min.x);
        bar.max.x = std::max(bar.max.x, bar.min.x + kThinnest);
        plate(bar, lane < kMoodCount ? look_of(static_cast<pet::Mood>(lane)).badge : kSoftInk, 3,
              1);
    }
}

void draw_score(Rect plot, const Stretch& stretch, const Score& score) {
    const Rect label = plot.cut_left(kLabelPoints);
    text(score.name, label.at({0, 0.5F}) - Vec2{0, 10}, kLabel);
    icon(score.icon, label.at({0, 0.5F}) + Vec2{9, 9}, 18);
    text(std::to_string(stretch.history.back().*score.value) + "/10",
         label.at({0, 0.5F}) + Vec2{22, 9}, kLabel);
    fill(plot, kWhite, 3);
    fill(Rect::around(plot.centre(), {plot.width(), 1}), kPaperShade);
    std::vector<Vec2> steps;
    stretch.each(plot, [&](const Sample& sample, Rect column) {
        const float share = static_cast<float>(sample.*score.value) / pet::kFullScore;
        column.min.y = column.inset({0, 1}).at({0, 1 - share}).y;
        fill(column, score.colour);
        steps.insert(steps.end(), {column.min, {column.max.x, column.min.y}});
    });
    for (size_t at = 1; at < steps.size(); ++at) {
        const Vec2 a = steps[at - 1];
        const Vec2 b = steps[at];
        fill(Rect{{a.x, std::min(a.y, b.y)}, {b.x, std::max(a.y, b.y)}}.inset(-0.75F), kInk);
    }
}

}  // namespace

void draw_chart(const History& history, const pet::World& eva, int& range, bool is_set_aside) {
    if (history.empty()) return;
    const pet::Seconds to = eva.clock + 1;
    const pet::Seconds known = to - history.front().clock;
    // Only the ranges that are shorter than her history are offered.
    std::vector<std::string_view> names{"All"};
    std::vector<pet::Seconds> seconds{known};
    for (const Range& shorter : kRanges) {
        if (shorter.seconds >= known) continue;
        names.push_back(shorter.name);
        seconds.push_back(shorter.seconds);
    }
    range = std::min(range, static_cast<int>(names.size()) - 1);
    if (names.size() > 1) ui::choice(names, range);
    const Stretch stretch{history, to - seconds[range], to,
                          is_set_aside || eva.life == pet::Life::Gone};

    // It takes the height that there is, so that nothing needs scrolling to.
    constexpr float kAroundPoints = 165;
    const float room = ui::screen().height() - kAroundPoints;
    const bool side_by_side = room < 330 && ImGui::GetContentRegionAvail().x > 480;
    Rect scores = ui::reserve(std::clamp(room, side_by_side ? 165.F : 330.F, 420.F));
    Rect moods = side_by_side ? scores.cut_left(scores.width() / 2 - ui::kGap)
                              : scores.cut_top(scores.height() * 0.48F);
    if (side_by_side) {
        scores.cut_left(2 * ui::kGap);
        draw_axis(moods.cut_bottom(kAxisPoints), stretch);
    } else {
        scores.cut_top(ui::kGap);
    }
    draw_axis(scores.cut_bottom(kAxisPoints), stretch);
    draw_moods(moods, stretch, eva.mortal);
    for (int at = 0; at < kScoreCount; ++at) {
        draw_score(scores.cell(at, 1, kScoreCount, ui::kGap), stretch, kScores[at]);
    }
}

}  // namespace menagerie::app
