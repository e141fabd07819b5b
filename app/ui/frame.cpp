#include "app/ui/frame.hpp"

#include <imgui_internal.h>

#include <cmath>
#include <utility>

#include "app/gfx/gpu.hpp"
#include "app/gfx/paint.hpp"
#include "app/gfx/text.hpp"
#include "app/gfx/text_styles.hpp"
#include "app/probe.hpp"
#include "app/ui/focus.hpp"
#include "app/ui/theme.hpp"

namespace menagerie::app::ui {
namespace {

// Layouts are made for at least the first, either way up, and grow no further than the second.
constexpr Vec2 kSmallestScreen{600, 350};
constexpr Vec2 kLargestScreen{1040, 660};
constexpr ImGuiWindowFlags kLayerFlags =
    ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
    ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoSavedSettings;

// What one frame tells the next.
struct Notes {
    ImGuiWindow* top_dialog = nullptr;
    ImGuiID cards = 0;
    std::string focus;
    std::string tooltip;
    Rect tooltip_beside;
    bool unsettled = false;
    bool drag_kept = false;
    bool focus_lost = false;
};

struct State {
    Platform* platform = nullptr;
    float units_per_point = 1;
    bool back_pressed = false;
    std::string pasted;
    Notes now;
    Notes last;
};
// NOLINTNEXTLINE(bugprone-throwing-static-initialization): GLM's vectors only lack noexcept
State g_state;

void begin_full_window(const char* name, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize({std::ceil(screen().max.x), std::ceil(screen().max.y)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::Begin(name, nullptr, kLayerFlags | flags);
    ImGui::PopStyleVar(2);
    sharpen_window();
}

void draw_tooltip() {
    const Notes& notes = g_state.now;
    if (notes.tooltip.empty() || ImGui::GetIO().MouseSource == ImGuiMouseSource_TouchScreen) return;
    begin_overlay();
    const Vec2 size = measure(notes.tooltip, kSmall) + Vec2{16, 8};
    const bool below = notes.tooltip_beside.max.y + size.y + 8 < screen().max.y;
    Vec2 centre = notes.tooltip_beside.at({0.5F, below ? 1 : 0});
    centre.y += (size.y / 2 + 7) * (below ? 1.F : -1.F);
    centre.x = std::max(size.x / 2 + 2, std::min(centre.x, screen().max.x - size.x / 2 - 2));
    fill(Rect::around(centre, size), kInk, 8);
    text(notes.tooltip, centre, {.font = Font::Small, .colour = kPaper, .align = kCentred});
    ImGui::End();
}

bool takes_shortcuts() {
    const ImGuiIO& io = ImGui::GetIO();
    return !is_covered() && !io.WantTextInput && (io.KeyMods & ~ImGuiMod_Shift) == 0;
}

}  // namespace

Context::Context(Platform& platform) {
    g_state = {};
    g_state.platform = &platform;
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigFlags = ImGuiConfigFlags_NavEnableKeyboard | ImGuiConfigFlags_NavEnableGamepad;
    io.BackendFlags |= ImGuiBackendFlags_HasGamepad;
    io.ConfigInputTextCursorBlink = false;  // it would keep an idle window drawing
    io.SetClipboardTextFn = [](void*, const char* words) { g_state.platform->copy(words); };
    io.GetClipboardTextFn = [](void*) {
        g_state.pasted = g_state.platform->paste();
        return g_state.pasted.c_str();
    };
    GImGui->ConfigNavWindowingKeyNext = GImGui->ConfigNavWindowingKeyPrev = ImGuiKey_None;
    apply_theme();
    set_spare_font([&platform](std::string_view characters, int height_pixels, Colour colour) {
        return platform.draw_text(characters, height_pixels, colour);
    });
}

Context::~Context() {
    set_spare_font({});
    ImGui::DestroyContext();
}

float pixels_per_point(const Viewport& viewport) {
    const Vec2 pixels = viewport.pixels;
    const Vec2 sideways{std::max(pixels.x, pixels.y), std::min(pixels.x, pixels.y)};
    // In steps, because every change rasterises the font again.
    const auto largest_that_fits = [&](Vec2 points, float steps) {
        return std::floor(std::min(sideways.x / points.x, sideways.y / points.y) * steps) / steps;
    };
    const float natural = std::max(viewport.system_scale, largest_that_fits(kLargestScreen, 4));
    return std::max(std::min(natural, largest_that_fits(kSmallestScreen, 16)), 0.25F);
}

void begin_frame(const Viewport& viewport, float seconds) {
    constexpr float kShortestFrameSeconds = 1e-5F;
    const float density = pixels_per_point(viewport);
    ImGuiIO& io = ImGui::GetIO();
    // The renderer rounds points times density down, so leave it a little to lose.
    io.DisplaySize = (viewport.pixels + 0.01F) / density;
    io.DisplayFramebufferScale = {density, density};
    io.DeltaTime = std::max(seconds, kShortestFrameSeconds);
    ImGui::GetStyle().CircleTessellationMaxError = 0.2F / density;
    g_state.units_per_point = density / viewport.pixels_per_unit;
    probe::begin_frame(g_state.units_per_point);
    gpu::begin_frame(density);
    g_state.last = std::exchange(g_state.now, {});
    forget_tab_stops();
    ImGui::NewFrame();
    begin_full_window("screen", ImGuiWindowFlags_NoBringToFrontOnFocus);
}

void end_frame() {
    ImGui::SetCursorScreenPos({0, 0});
    ImGui::End();
    draw_tooltip();
    Notes& notes = g_state.now;
    notes.focus_lost =
        !GImGui->NavIdIsAlive && !ImGui::IsAnyMouseDown() && GImGui->OpenPopupStack.empty();
    if (notes.top_dialog != g_state.last.top_dialog) note_unsettled();
    if (!notes.focus.empty() && notes.focus != g_state.last.focus)
        g_state.platform->announce(notes.focus);
    g_state.back_pressed = false;
    ImGui::Render();
}

bool is_unsettled() { return g_state.now.unsettled || !GImGui->InputEventsQueue.empty(); }

Rect screen() { return {{0, 0}, ImGui::GetIO().DisplaySize}; }

void press_back() { g_state.back_pressed = true; }
bool take_back() { return !is_covered() && std::exchange(g_state.back_pressed, false); }

bool shortcut(ImGuiKey key) { return ImGui::IsKeyPressed(key, false) && takes_shortcuts(); }
bool repeating_shortcut(ImGuiKey key) { return ImGui::IsKeyPressed(key) && takes_shortcuts(); }

ImGuiID cards_shown() { return g_state.now.cards; }

bool is_dialog_open() {
    return g_state.now.top_dialog != nullptr ||
           (GImGui->WithinFrameScope && g_state.last.top_dialog != nullptr);
}

const std::string& focused_label() { return g_state.now.focus; }

void begin_layer(std::string_view name) {
    begin_full_window(("dialog " + std::string(name)).c_str(), 0);
    ImGuiWindow* window = ImGui::GetCurrentWindow();
    ImGuiWindow*& top = g_state.now.top_dialog;
    if (top == nullptr || ImGui::IsWindowAbove(window, top)) top = window;
}

void begin_overlay() {
    begin_full_window("overlay", ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::BringWindowToDisplayFront(ImGui::GetCurrentWindow());
}

void end_layer() { ImGui::End(); }

bool is_covered() {
    const ImGuiWindow* window = ImGui::GetCurrentWindowRead()->RootWindow;
    const ImGuiWindow* top = g_state.last.top_dialog;
    return top != nullptr && top != window && !window->Appearing;
}

void sharpen_window() {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list._FringeScale = 1 / gpu::pixels_per_point();
}

void note_unsettled() { g_state.now.unsettled = true; }
void note_card(ImGuiID card) { g_state.now.cards += card; }
void note_focus(std::string_view label) { g_state.now.focus = label; }
bool is_focus_lost() { return g_state.last.focus_lost; }
void keep_drag() { g_state.now.drag_kept = true; }
bool is_drag_kept() { return g_state.now.drag_kept || g_state.last.drag_kept; }

void show_tooltip(std::string_view label, Rect beside) {
    g_state.now.tooltip = label;
    g_state.now.tooltip_beside = beside;
}

bool has_text_boxes() { return g_state.platform->has_text_boxes(); }

TextBoxState edit_in_text_box(std::string_view label, Rect place, size_t max_bytes, bool take_focus,
                              std::string& value) {
    constexpr float kFontPoints = 16;
    const float units = g_state.units_per_point;
    return g_state.platform->edit_text(
        {label, {place.min * units, place.max * units}, kFontPoints * units, max_bytes, take_focus},
        value);
}

}  // namespace menagerie::app::ui
