#include "app/inspector/inspector.hpp"

#include <cmath>

#include "app/app.hpp"
#include "app/inspector/findings.hpp"
#include "app/inspector/packed.hpp"
#include "app/inspector/panels/panels.hpp"
#include "app/inspector/panels/parts.hpp"
#include "app/probe.hpp"
#include "app/ui/containers.hpp"

namespace menagerie::app::inspector {
namespace {

MENAGERIE_ENUM(Tab, Machine, Log, Time, Values, Lessons);

constexpr float kPadding = 6;
constexpr float kBorder = 3;
constexpr float kSidePoints = 400;
constexpr float kUprightShare = 0.55F;
constexpr float kTallShare = 0.74F;
// From this size on, the timeline has a dock of its own under the game.
constexpr Vec2 kRoomyPoints{900, 600};
constexpr float kHeadPoints = ui::kTouchPoints + kSmallButtonPoints + 12;
constexpr Colour kPanelTint = rgb(0xfaebd5);
// Flashes and messages are over within this time.
constexpr float kAnimationSeconds = 1.5F;

// Closer lines than the game's cards have, for as long as it lives.
struct CloseSpacing {
    CloseSpacing() { ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {4, 4}); }
    ~CloseSpacing() { ImGui::PopStyleVar(); }
};

class Inspector final : public InspectorFeature {
  public:
    void start(App& app) override { control_ = std::make_unique<Control>(app.transport()); }

    void update(App& app) override {
        follow(app);
        Transport& transport = app.transport();
        if (!is_open_ && transport.is_watching()) transport.update();
        if (transport.wanted_tick()) app.keep_drawing();
        announce_findings(app);
        if (!is_open_ || !control_->has_session()) return;
        if (transport.is_reading() || control_->is_searching()) app.keep_drawing();
        const uint64_t tick = control_->session().tick();
        if (std::exchange(last_tick_, tick) != tick) quiet_seconds_ = 0;
        if (control_->notice() == announced_) return;
        announced_ = control_->notice();
        if (!announced_.empty()) app.platform().announce(announced_);
    }

    void show(App& app, uint64_t tick, std::optional<uint8_t> field) override {
        if (!is_open_) flip(app);
        follow(app);
        if (!control_->has_session()) return;
        control_->seek(tick);
        point_at(field);
    }

    void add_toolbar_buttons(App& app, std::vector<Command>& buttons) override {
        buttons.push_back({"Inspector", "inspect", [this, &app] { flip(app); }, is_open_});
    }

    void add_menu_entries(App& app, std::vector<Command>& entries) override {
        if (is_open_ && app.transport().is_watching())
            entries.push_back({"Stop watching", "close", [&app] { app.stop_watching(); }});
    }

    void draw_panel(App& app, Rect& area) override {
        if (ui::shortcut(ImGuiKey_I)) flip(app);
        follow(app);
        if (!is_open_) {
            if (app.transport().is_watching() && draw_viewer_bar(app.transport(), area))
                app.stop_watching();
            return;
        }
        control_->pass_real_time(app.frame_seconds());
        app.transport().pass_real_time(app.frame_seconds());
        quiet_seconds_ += app.frame_seconds();
        if (quiet_seconds_ < kAnimationSeconds) app.keep_drawing();
        if (control_->has_session()) take_input(app);

        const CloseSpacing spacing;
        const Rect side = cut_side(area);

        if (control_->has_session()) {
            draw_side(app, side);
        } else {
            draw_welcome(app, side);
        }
        if (is_roomy_ && control_->has_session()) draw_dock(area);
    }

    void report(App& app) override {
        std::string report = "null";
        if (is_open_ && control_->has_session()) {
            report = "{\"machine\":" + host::json_string(control_->machine().name) +
                     ",\"running\":" + host::json_flag(control_->is_running()) +
                     ",\"copy\":" + host::json_flag(app.transport().own() != nullptr) +
                     ",\"notice\":" + host::json_string(control_->notice()) + '}';
        }
        probe::note_value("inspector", report);
    }

  private:
    // What the panels showed before a lesson.
    struct Bookmark {
        Tab tab;
        std::optional<uint8_t> machine;
    };

    // Call it before each update and each frame, since a file may be opened between the two.
    void follow(App& app) {
        follow_lesson(app);
        Transport& transport = app.transport();
        const bool is_new = transport.take_news_of_recording();
        const bool went_live = transport.is_live() && !was_live_;
        was_live_ = transport.is_live();
        if (went_live || (is_new && transport.is_checking())) {
            opened_itself_ |= !std::exchange(is_open_, true);
        } else if (opened_itself_ && lesson_ == nullptr && (is_new || !transport.is_watching())) {
            close(app);
        }
        if (is_open_) {
            control_->follow();
        } else if (is_new && transport.is_watching()) {
            transport.update();
        }
        const std::optional<host::Expectation> stop = transport.take_stop();
        if (stop && is_open_) point_at(stop->field);
    }

    void point_at(std::optional<uint8_t> field) {
        const auto machine = field ? machine_of_field(control_->world(), *field) : std::nullopt;
        if (machine) control_->select(*machine);
        tab_ = machine ? Tab::Machine : Tab::Log;
        quiet_seconds_ = 0;
    }

    void announce_findings(App& app) {
        Transport& transport = app.transport();
        std::string words;
        if (transport.source() == Transport::Source::Recording && !transport.own()->is_running()) {
            for (const Finding& one : findings_at(transport.timeline(), transport.own()->tick())) {
                if (one.kind != Finding::Kind::Open) words += one.words + ' ';
                if (transport.is_reading()) app.keep_drawing();
            }
        }
        if (std::exchange(announced_findings_, words) == words || words.empty()) return;
        app.platform().announce(words);
        app.keep_drawing();
    }

    // The route says which lesson plays, so Back leaves one and a link opens one.
    void follow_lesson(App& app) {
        if (app.route().lesson > packed_lessons().size()) app.show_lesson(0);
        const uint32_t number = app.route().lesson;
        const Lesson* wanted = number == 0 ? nullptr : &lessons()[number - 1];
        if (wanted == lesson_ && !std::exchange(repeats_lesson_, false)) return;
        if (lesson_ == nullptr) {
            bookmark_ = {tab_, control_->has_session() ? std::optional(control_->machine().id)
                                                       : std::nullopt};
        }
        lesson_ = wanted;
        if (wanted != nullptr) {
            app.transport().start_lesson(wanted->recording);
            app.platform().announce(wanted->explanation);
            is_open_ = true;
        }
        if (!is_open_) return;
        control_->follow();
        const Bookmark shown =
            wanted != nullptr ? Bookmark{Tab::Machine, wanted->machine} : bookmark_;
        tab_ = shown.tab;
        if (shown.machine && control_->has_session()) control_->select(*shown.machine);
    }

    void flip(App& app) {
        quiet_seconds_ = 0;
        app.hints().retire(Hint::Inspector);
        app.keep_drawing();
        if (std::exchange(is_open_, true)) close(app);
    }

    void close(App& app) {
        is_open_ = opened_itself_ = false;
        control_->let_go();
        app.show_lesson(0);
        app.transport().end_lesson();
        app.transport().leave_copy();
        // A recording's bar shows its speed. A game that the player steers runs at its own.
        const Session* watched = app.transport().own();
        if (watched != nullptr && watched->watched() == nullptr) app.transport().reset_speed();
    }

    void leave_lesson_or_copy(App& app) const {
        if (lesson_ != nullptr) return app.show_lesson(0);
        app.transport().leave_copy();
    }

    void take_input(App& app) {
        const std::optional<uint8_t> clicked = app.clicked_machine();
        if (clicked) control_->select(*clicked);
        if (clicked) tab_ = Tab::Machine;
        if (ui::shortcut(ImGuiKey_K)) control_->run_or_pause();
        if (ui::shortcut(ImGuiKey_N)) control_->step_to_transition();
        if (ui::repeating_shortcut(ImGuiKey_Period)) control_->step_tick();
        if (ui::shortcut(ImGuiKey_T)) {
            do {
                tab_ = static_cast<Tab>((index_of(tab_) + 1) % count_of<Tab>());
            } while (!has_tab(tab_));
        }
        if (ui::repeating_shortcut(ImGuiKey_Comma)) control_->step_back();
        if (ui::shortcut(ImGuiKey_LeftBracket)) control_->change_speed(-1);
        if (ui::shortcut(ImGuiKey_RightBracket)) control_->change_speed(1);
    }

    void offer_lessons(App& app) {
        const Lesson* lesson = draw_lessons(lesson_);
        if (lesson == nullptr) return;
        repeats_lesson_ = lesson == lesson_;
        app.show_lesson(static_cast<uint32_t>(lesson - lessons().data()) + 1);
    }

    bool has_tab(Tab tab) const {
        return !(tab == Tab::Time && is_roomy_) && !(tab == Tab::Lessons && lessons().empty());
    }

    void draw_tabs() {
        if (!has_tab(tab_)) tab_ = Tab::Machine;
        constexpr int kCount = count_of<Tab>();
        const int columns = kCount - !has_tab(Tab::Time) - !has_tab(Tab::Lessons);
        Rect row = ui::reserve(kSmallButtonPoints);
        const Rect grip = row.cut_right(is_upright_ ? kSmallButtonPoints : 0);
        row.cut_right(is_upright_ ? 3 : 0);
        int column = 0;
        for (int index = 0; index < kCount; ++index) {
            const auto tab = static_cast<Tab>(index);
            if (!has_tab(tab)) continue;
            const Rect place = row.cell(column++, columns, 1, 3);
            const std::string id = "tab " + host::name_of(tab);
            const bool chosen = tab == tab_;
            if (ui::button_at(
                    place, host::name_of(tab),
                    {.look = ui::Look::Bare, .colour = chosen ? kInk : kWhite, .id = id})) {
                tab_ = tab;
            }
            text(host::name_of(tab), place.centre() - Vec2{0, 1},
                 {.font = is_roomy_ ? Font::Body : Font::Small,
                  .colour = chosen ? kPaper : kInk,
                  .align = kCentred});
        }
        if (is_upright_ && sign_button(grip, is_tall_ ? "Lower" : "Taller", is_tall_ ? "↓" : "↑")) {
            is_tall_ = !is_tall_;
        }
    }

    void draw_machine_tab(App& app, float room_points) {
        const float top = ImGui::GetCursorPosY();
        draw_machines(*control_, !is_roomy_);
        draw_message(*control_, app.reduced_motion());
        draw_diagram(*control_, room_points - (ImGui::GetCursorPosY() - top), app.reduced_motion(),
                     revealed_state_);
        draw_ways(*control_, shows_all_rows_);
    }

    // Takes the panels' room off the foot of an upright area, or else off its right.
    Rect cut_side(Rect& area) {
        is_upright_ = area.height() > area.width();
        is_roomy_ =
            !is_upright_ && area.width() >= kRoomyPoints.x && area.height() >= kRoomyPoints.y;
        const float share = is_tall_ ? kTallShare : kUprightShare;
        Rect side = is_upright_
                        ? area.cut_bottom(std::floor(area.height() * share))
                        : area.cut_right(std::min(kSidePoints, area.width() * kUprightShare));
        fill(is_upright_ ? side.cut_top(kBorder) : side.cut_left(kBorder), kInk);
        return side;
    }

    // For a screen that has no game on it.
    void draw_welcome(App& app, Rect side) {
        ui::begin_region("inspector lessons", side, kPaper, kPadding);
        heading("Watch them think");
        ui::paragraph(lessons().empty()
                          ? "Open a game to see its machines."
                          : "Open a game to see its machines, or begin with a lesson.",
                      kAside);
        if (!lessons().empty()) offer_lessons(app);
        ui::end_region();
    }

    void draw_side(App& app, Rect side) {
        fill(side, kPaper);
        ui::begin_region("inspector head", side.cut_top(kHeadPoints), 0, 4);
        draw_transport(*control_);
        draw_tabs();
        ui::end_region();
        if (draw_banners(*control_, lesson_, side)) leave_lesson_or_copy(app);

        if (tab_ != Tab::Machine || std::exchange(side_height_, side.height()) != side.height())
            revealed_state_ = nullptr;
        fill(side, kPanelTint);
        probe::note_widget("inspector panel", side);
        // Each tab keeps its own place in its own scroll.
        ui::begin_region("inspector " + host::name_of(tab_), side, 0, kPadding);
        switch (tab_) {
            case Tab::Machine: draw_machine_tab(app, side.height() - 2 * kPadding); break;
            case Tab::Log: draw_log(*control_, logs_one_machine_); break;
            case Tab::Time: draw_timeline(*control_, timeline_view_); break;
            case Tab::Values: draw_values(*control_, draft_); break;
            case Tab::Lessons: offer_lessons(app); break;
        }
        ui::end_region();
    }

    void draw_dock(Rect& area) {
        Rect dock = area.cut_bottom(timeline_points(*control_) + 2 * kPadding + kBorder);
        fill(dock.cut_top(kBorder), kInk);
        ui::begin_region("inspector dock", dock, kPaper, kPadding);
        draw_timeline(*control_, timeline_view_);
        ui::end_region();
    }

    std::unique_ptr<Control> control_;  // from start() on
    const Lesson* lesson_ = nullptr;
    bool repeats_lesson_ = false;
    Bookmark bookmark_{};
    const std::string* revealed_state_ = nullptr;
    float side_height_ = 0;
    bool is_open_ = false;
    bool opened_itself_ = false;  // for a recording, and so it closes with that
    bool was_live_ = false;
    bool is_roomy_ = false;
    bool is_upright_ = false;
    bool is_tall_ = false;
    Tab tab_ = Tab::Machine;
    bool shows_all_rows_ = false;
    bool logs_one_machine_ = false;
    TimelineView timeline_view_;
    Draft draft_;
    uint64_t last_tick_ = 0;
    float quiet_seconds_ = 0;
    std::string announced_;
    std::string announced_findings_;
};

}  // namespace
}  // namespace menagerie::app::inspector

std::unique_ptr<menagerie::app::InspectorFeature> menagerie::app::make_inspector() {
    return std::make_unique<inspector::Inspector>();
}
