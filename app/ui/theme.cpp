#include "app/ui/theme.hpp"

#include <imgui.h>

#include "app/ui/widgets.hpp"

namespace menagerie::app::ui {

void apply_theme() {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {10, 10};
    style.FramePadding = {10, 6};
    style.ItemSpacing = {kGap, kGap};
    style.WindowRounding = style.PopupRounding = 14;
    style.ChildRounding = style.FrameRounding = style.GrabRounding = style.TabRounding = 10;
    style.WindowBorderSize = style.PopupBorderSize = 2;
    style.FrameBorderSize = 1.5F;
    style.ScrollbarSize = 10;
    style.GrabMinSize = 20;
    style.AntiAliasedLinesUseTex = false;  // its texture suits only one pixel to the point

    const auto paint = [&](Colour colour, std::initializer_list<ImGuiCol> roles) {
        for (const ImGuiCol role : roles)
            style.Colors[role] = ImGui::ColorConvertU32ToFloat4(colour);
    };
    for (ImGuiCol role = 0; role < ImGuiCol_COUNT; ++role) paint(kPaperShade, {role});
    paint(0, {ImGuiCol_ChildBg, ImGuiCol_BorderShadow, ImGuiCol_ScrollbarBg, ImGuiCol_TableRowBg});
    paint(kInk, {ImGuiCol_Text, ImGuiCol_Border, ImGuiCol_CheckMark, ImGuiCol_PlotLines});
    paint(kSoftInk,
          {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
    paint(kPaper, {ImGuiCol_WindowBg, ImGuiCol_PopupBg});
    paint(kWhite, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Tab});
    paint(kLightGold, {ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered,
                       ImGuiCol_TabHovered});
    paint(kGold, {ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive,
                  ImGuiCol_TabActive});
    paint(kAccent, {ImGuiCol_SliderGrab, ImGuiCol_PlotHistogram});
    paint(kBad, {ImGuiCol_SliderGrabActive, ImGuiCol_NavHighlight});
    paint(faded(kSoftInk, 0.55F), {ImGuiCol_ScrollbarGrab});
    paint(faded(kPaperShade, 0.4F), {ImGuiCol_TableRowBgAlt});
    paint(faded(kSky, 0.6F), {ImGuiCol_TextSelectedBg});
    paint(faded(kNight, 0.55F), {ImGuiCol_ModalWindowDimBg});
}

}  // namespace menagerie::app::ui
