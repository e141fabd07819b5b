// Keys and sticks, as the front end takes them in.
#include "app/input/inputs.hpp"

#include <doctest/doctest.h>
#include <imgui_internal.h>

#include <string>
#include <vector>

namespace menagerie::app {
namespace {

struct ImGuiAlone {
    ImGuiAlone() {
        ImGui::CreateContext();
        ImGuiIO& io = ImGui::GetIO();
        io.IniFilename = nullptr;
        io.DisplaySize = {100, 100};
        io.Fonts->Build();
    }
    ~ImGuiAlone() { ImGui::DestroyContext(); }
};

struct Stroke {
    ImGuiKey key;
    bool down;
};

// What the frames make of these strokes, when one of them begins just before `strokes[split]`.
std::string chords_seen(const std::vector<Stroke>& strokes, size_t split) {
    const ImGuiAlone imgui;
    const ImGuiIO& io = ImGui::GetIO();
    std::string seen;
    const auto frame = [&] {
        ImGui::NewFrame();
        if (ImGui::IsKeyPressed(ImGuiKey_V, false)) seen += io.KeyCtrl ? "Ctrl+V " : "V ";
        ImGui::EndFrame();
    };
    Inputs inputs;
    for (size_t at = 0; at < strokes.size(); ++at) {
        if (at == split) frame();
        inputs.key(strokes[at].key, strokes[at].down);
    }
    while (!GImGui->InputEventsQueue.empty()) frame();
    return seen;
}

TEST_CASE("a key keeps the modifiers that it was pressed with, wherever the frames fall") {
    const Stroke ctrl_down{ImGuiMod_Ctrl, true};
    const Stroke ctrl_up{ImGuiMod_Ctrl, false};
    const Stroke v_down{ImGuiKey_V, true};
    const Stroke v_up{ImGuiKey_V, false};
    for (size_t split = 0; split < 4; ++split) {
        CAPTURE(split);
        CHECK(chords_seen({ctrl_down, v_down, ctrl_up, v_up}, split) == "Ctrl+V ");
        CHECK(chords_seen({ctrl_down, v_down, v_up, ctrl_up}, split) == "Ctrl+V ");
        CHECK(chords_seen({v_down, ctrl_down, v_up, ctrl_up}, split) == "V ");
    }
}

TEST_CASE("steering does not press again a fire button that is held, on a gamepad or by touch") {
    const ImGuiAlone imgui;
    Inputs inputs;
    inputs.steer();
    inputs.set_touch_pad({.stick_zone = {{0, 0}, {50, 100}}, .fire_zone = {{50, 0}, {100, 100}}});
    const auto pressed = [&] { return inputs.take_pressed(KeyLayout::Standard); };
    constexpr uint32_t kA = 1U << static_cast<int>(PadButton::A);

    inputs.gamepad({.buttons = kA});
    CHECK(pressed() == bit_of(Button::Fire));
    inputs.gamepad({.buttons = kA, .stick = {1, 0}});
    CHECK(pressed() == bit_of(Button::Right));
    inputs.gamepad({});

    inputs.pointer({PointerPhase::Down, 1, true, {75, 50}});
    CHECK(pressed() == bit_of(Button::Fire));
    inputs.pointer({PointerPhase::Down, 2, true, {25, 50}});
    CHECK(pressed() == 0);
}

TEST_CASE("after a tap changes the scene the next is ignored, but tapping on gets through") {
    const ImGuiAlone imgui;
    Inputs inputs;
    const auto tap_gets_through = [&](double ms) {
        ImGui::GetIO().ClearEventsQueue();
        inputs.pointer({PointerPhase::Down, 0, false, {50, 50}, ms});
        inputs.pointer({PointerPhase::Up, 0, false, {50, 50}, ms + 20});
        return !GImGui->InputEventsQueue.empty();
    };
    CHECK(tap_gets_through(0));
    CHECK(tap_gets_through(150));
    inputs.begin_scene();
    CHECK_FALSE(tap_gets_through(300));
    CHECK_FALSE(tap_gets_through(450));
    CHECK(tap_gets_through(600));
}

TEST_CASE("a stick has a dead zone and eight directions") {
    CHECK(buttons_of_stick({0.2F, -0.2F}) == 0);
    CHECK(buttons_of_stick({1, 0.3F}) == bit_of(Button::Right));
    CHECK(buttons_of_stick({-0.5F, -0.4F}) == (bit_of(Button::Left) | bit_of(Button::Up)));
}

}  // namespace
}  // namespace menagerie::app
