#include "app/ui/typed_text.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>

#include "app/gfx/paint.hpp"
#include "app/gfx/text.hpp"

namespace menagerie::app::ui {

bool needs_spare_font(std::string_view value) {
    for (unsigned letter = 0; !value.empty();) {
        value.remove_prefix(ImTextCharFromUtf8(&letter, value.data(), value.data() + value.size()));
        if (font_of(Font::Body)->FindGlyphNoFallback(letter) == nullptr) return true;
    }
    return false;
}

void draw_typed_text(Rect inside, std::string_view value) {
    const ImGuiInputTextState* editor =
        ImGui::IsItemActive() ? ImGui::GetInputTextState(ImGui::GetItemID()) : nullptr;
    if (editor == nullptr) {
        text(value, inside.at({0, 0.5F}), {.align = kLeftMiddle, .fit = inside.width()});
        return;
    }
    // The editor counts in letters.
    const auto width_of = [&](int letters) {
        const ImWchar* first = editor->TextW.Data;
        return measure(value.substr(0, ImTextCountUtf8BytesFromStr(first, first + letters))).x;
    };
    const float caret = width_of(editor->GetCursorPos());
    const float scrolled = std::max(caret + 1 - inside.width(), 0.F);
    const float height = ImGui::GetFontSize();
    const Vec2 origin = inside.at({0, 0.5F}) - Vec2{scrolled, height / 2};
    const auto between = [&](float from, float to) {
        return Rect{origin + Vec2{std::min(from, to), 0},
                    origin + Vec2{std::max(from, to), height}};
    };
    ImGui::PushClipRect(inside.min, inside.max, true);
    fill(between(width_of(editor->GetSelectionStart()), width_of(editor->GetSelectionEnd())),
         ImGui::GetColorU32(ImGuiCol_TextSelectedBg));
    text(value, origin);
    fill(between(caret, caret + 1), kInk);
    ImGui::PopClipRect();
}

}  // namespace menagerie::app::ui
