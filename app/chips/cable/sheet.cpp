#include "app/chips/cable/sheet.hpp"

#include <imgui_internal.h>

#include <cstdlib>

#include "app/chips/errands.hpp"
#include "app/dialog_parts.hpp"
#include "app/gfx/text_styles.hpp"
#include "app/probe.hpp"
#include "app/ui/columns.hpp"

namespace menagerie::app {
namespace {

using Cells = std::vector<std::string>;

constexpr float kLeastPointsForColumns = 560;
// A card takes a frame to find its new height, and only then can it scroll.
constexpr int kFramesToReveal = 2;

Cells split(std::string_view words, char separator) {
    Cells parts(1);
    for (const char letter : words) {
        if (letter == separator) {
            parts.emplace_back();
        } else {
            parts.back() += letter;
        }
    }
    return parts;
}

int number_in(const std::string& cell) {
    return static_cast<int>(std::strtol(cell.c_str(), nullptr, 10));
}

// Each game's title, with the modes that the image has if there is a choice.
std::string games_in(const Cells& row) {
    std::string words;
    for (size_t at = 1; at + 1 < row.size(); at += 2) {
        const std::optional<GameId> game = host::find_game(row[at]);
        if (!game) continue;
        words += (words.empty() ? "It holds " : " · ") + host::catalog(*game).title;
        const int modes = mode_count(*game);
        if (modes < 2) continue;
        const int limit = number_in(row[at + 1]);
        for (int rules = 1; rules <= (limit == 0 ? modes : std::min(limit, modes)); ++rules)
            words += (rules == 1 ? " (" : ", ") + mode_of(*game, static_cast<uint8_t>(rules)).name;
        words += ')';
    }
    return words;
}

// From the board's pin to a part, and perhaps on to the board's ground.
void draw_wire(const Cells& row) {
    constexpr float kHeight = 20;
    constexpr float kPinPoints = 62;
    const Rect place = ui::reserve(kHeight - ui::kGap / 2);
    const float middle = place.min.y + kHeight / 2;
    const float first = place.min.x + kPinPoints / 2;
    const float length = place.width() - kPinPoints;
    fill(Rect::sized({first, middle - 1}, {length, 2}), kSoftInk);
    const TextStyle style{.font = Font::Small, .align = kCentred};
    const size_t last = row.size() - 1;
    for (size_t at = 1; at <= last; ++at) {
        const float share = static_cast<float>(at - 1) / static_cast<float>(last - 1);
        const Vec2 centre{first + length * share, middle};
        const float width = at == 1 || at == last ? kPinPoints : measure(row[at], style).x + 12;
        const bool is_boards = at == 1 || (at == last && last > 2);
        const Colour colour = row[at].ends_with("Ω") ? kWhite : kSky;
        plate(Rect::around(centre, {width, kHeight}), is_boards ? kGold : colour, 6, 1);
        text(row[at], centre, style);
    }
}

}  // namespace

Dialog Sheet::open(App& app) {
    look(app);
    return [this, &app] { return draw(app); };
}

void Sheet::look(App& app) {
    trouble_.clear();
    app.platform().send_letter({desk_, "look"});
}

void Sheet::update(App& app) {
    while (const std::optional<Letter> letter = app.platform().take_letter(desk_)) {
        if (letter->kind == "sheet") {
            rows_.clear();
            for (const std::string& line : split(letter->text, '\n'))
                rows_.push_back(split(line, '\t'));
        } else if (letter->kind == "open") {
            app.open_dialog(letter->text);
        } else if (letter->kind == "news") {
            news_ = letter->text;
            frames_to_reveal_ = kFramesToReveal;
            const bool is_shown = shown_frame_ == ImGui::GetFrameCount();
            if (is_shown) {
                app.platform().announce(news_);
            } else {
                app.toast(news_);
            }
        } else {
            trouble_ = letter->text;
            rows_.clear();
        }
        app.keep_drawing();
    }
}

void Sheet::report() const { probe::note_value(desk_ + "_news", host::json_string(news_)); }

bool Sheet::draw(App& app) {
    shown_frame_ = ImGui::GetFrameCount();
    const bool is_wide = ui::screen().width() >= kLeastPointsForColumns;
    const bool has_columns = is_wide && width_ != 0;
    const bool open = ui::begin_dialog(title_, has_columns ? width_ : dialog_width());
    if (rows_.empty()) {
        ui::paragraph(trouble_.empty() ? "Loading…" : trouble_);
        if (!trouble_.empty() && main_button("Try again")) look(app);
    }
    const bool in_columns = has_columns && !rows_.empty();
    if (in_columns) ui::begin_columns();
    for (const Row& row : rows_) {
        if (in_columns && row[0] == "column") ui::next_column();
        draw_row(app, row);
    }
    if (in_columns) ui::end_columns();
    ui::end_dialog();
    return open;
}

void Sheet::draw_row(App& app, const Row& row) {
    constexpr float kBarPoints = 14;
    const std::string& kind = row[0];
    if (kind == "words") ui::paragraph(row[1]);
    if (kind == "note") ui::paragraph(row[1], kSmall);
    if (kind == "games") ui::paragraph(games_in(row), kSmall);
    if (kind == "buttons") draw_buttons(app, row);
    if (kind == "wire") draw_wire(row);
    if (kind == "errands") errands_.draw(app, desk_);
    if (kind == "bar")
        ui::bar(ui::reserve(kBarPoints), static_cast<float>(number_in(row[1])) / 100, kGood);
    if (kind != "status") return;
    ui::paragraph(row[1], {.colour = row[2] == "failed" ? kBad : kInk});
    if (frames_to_reveal_ == 0) return;
    --frames_to_reveal_;
    ImGui::ScrollToItem(ImGuiScrollFlags_KeepVisibleEdgeY);
    ui::note_unsettled();
}

void Sheet::draw_buttons(App& app, const Row& row) {
    constexpr size_t kCellsEach = 4;
    const float width = ui::shared_width(static_cast<int>(row.size() / kCellsEach));
    for (size_t at = 1; at + kCellsEach <= row.size(); at += kCellsEach) {
        const std::string& label = row[at];
        const bool is_main = row[at + 2] == "main";
        const Colour plain = row[at + 2] == "chosen" ? kGold : kWhite;
        if (at > 1) ImGui::SameLine();
        if (ui::button(label, {.icon = row[at + 1],
                               .colour = is_main ? kAccent : plain,
                               .width = width,
                               .is_default = is_main && row[at + 3].empty(),
                               .enabled = row[at + 3].empty()})) {
            app.platform().send_letter({desk_, "press", label});
        }
    }
}

}  // namespace menagerie::app
