#include "app/input/inputs.hpp"

#include <imgui_internal.h>

#include <cmath>
#include <glm/geometric.hpp>
#include <utility>

#include "app/ui/focus.hpp"
#include "app/ui/frame.hpp"

namespace menagerie::app {
namespace {

// As a share of a stick's full push.
constexpr float kDeadZone = 0.3F;
// sin(22.5°), which gives each of the eight directions an equal slice of the circle.
constexpr float kSineOfHalfAnEighth = 0.3827F;
// A game may end while the player is still pressing its buttons. They work the menus only once they
// have been left alone for this long.
constexpr float kCalmSeconds = 0.5F;
// Two taps as close as this are a double tap.
constexpr double kDoubleTapMs = 350;
constexpr float kDoubleTapPoints = 40;
constexpr ImGuiKey kArrows[] = {ImGuiKey_UpArrow, ImGuiKey_DownArrow, ImGuiKey_LeftArrow,
                                ImGuiKey_RightArrow};
constexpr ImGuiKey kFireKeys[] = {ImGuiKey_Enter, ImGuiKey_Space};
// In the order of PadButton. B and the trigger have no part in Dear ImGui's navigation.
constexpr ImGuiKey kPadKeys[] = {ImGuiKey_GamepadFaceDown, ImGuiKey_None,
                                 ImGuiKey_GamepadL3,       ImGuiKey_GamepadR3,
                                 ImGuiKey_GamepadStart,    ImGuiKey_GamepadDpadUp,
                                 ImGuiKey_GamepadDpadDown, ImGuiKey_GamepadDpadLeft,
                                 ImGuiKey_GamepadDpadRight};

constexpr uint32_t pad_bit(PadButton button) { return 1U << static_cast<int>(button); }
constexpr int kPadDirectionShift = static_cast<int>(PadButton::Up);
constexpr uint32_t kDirectionBits = 0xF;
constexpr uint32_t kPadFireBits = pad_bit(PadButton::A) | pad_bit(PadButton::Trigger);
constexpr uint32_t kPadGameBits = kPadFireBits | kDirectionBits << kPadDirectionShift;

size_t slot_of(ImGuiKey key) { return key - ImGuiKey_NamedKey_BEGIN; }

template <size_t kCount>
bool is_among(ImGuiKey key, const ImGuiKey (&keys)[kCount]) {
    return std::find(std::begin(keys), std::end(keys), key) != std::end(keys);
}

uint8_t buttons_of_keys(const std::bitset<ImGuiKey_NamedKey_COUNT>& keys, KeyLayout layout) {
    uint8_t buttons = 0;
    for (size_t way = 0; way < std::size(kArrows); ++way) {
        const auto letter = static_cast<ImGuiKey>(ImGuiKey_A + letters_of(layout)[way] - 'A');
        if (keys[slot_of(kArrows[way])] || keys[slot_of(letter)]) buttons |= 1U << way;
    }
    for (const ImGuiKey key : kFireKeys) {
        if (keys[slot_of(key)]) buttons |= bit_of(Button::Fire);
    }
    return buttons;
}

bool is_game_key(ImGuiKey key) {
    return buttons_of_keys(std::bitset<ImGuiKey_NamedKey_COUNT>().set(slot_of(key)),
                           KeyLayout::Standard) != 0;
}

bool works_menus(ImGuiKey key) {
    return is_among(key, kArrows) || is_among(key, kFireKeys) || is_among(key, kPadKeys);
}

// While one is held, Dear ImGui repeats it, or lets no other widget be pressed.
void release_menu_keys() {
    for (int index = ImGuiKey_NamedKey_BEGIN; index < ImGuiKey_NamedKey_END; ++index) {
        const auto key = static_cast<ImGuiKey>(index);
        if (works_menus(key) && ImGui::IsKeyDown(key)) ImGui::GetIO().AddKeyEvent(key, false);
    }
}

// Dear ImGui sees only how the modifiers stand at the end of a frame, so a quick Ctrl+V would be a
// plain V. It gives each change of one key a frame of its own, so tapping a spare key ends this
// one.
void change_modifier(ImGuiKey modifier, bool down) {
    ImGuiIO& io = ImGui::GetIO();
    if (!GImGui->InputEventsQueue.empty()) {
        io.AddKeyEvent(ImGuiKey_F24, true);
        io.AddKeyEvent(ImGuiKey_F24, false);
    }
    io.AddKeyEvent(modifier, down);
}

}  // namespace

uint8_t buttons_of_stick(Vec2 push) {
    const float length = glm::length(push);
    if (length < kDeadZone) return 0;
    const float least = length * kSineOfHalfAnEighth;
    return (push.y < -least ? bit_of(Button::Up) : 0) |
           (push.y > least ? bit_of(Button::Down) : 0) |
           (push.x < -least ? bit_of(Button::Left) : 0) |
           (push.x > least ? bit_of(Button::Right) : 0);
}

const char* letters_of(KeyLayout layout) { return layout == KeyLayout::Classic ? "WDAS" : "WSAD"; }

void Inputs::use(Device device) {
    device_ = device;
    active_ = gestured_ = true;
}

bool Inputs::game_takes_input() const {
    return steering_ || calm_seconds_.value_or(kCalmSeconds) < kCalmSeconds;
}

void Inputs::note_game_input() {
    if (game_takes_input()) calm_seconds_ = 0;
}

void Inputs::key(ImGuiKey key, bool down) {
    ImGuiIO& io = ImGui::GetIO();
    active_ = true;
    if (key == ImGuiMod_Shift) shifted_ = down;
    if (!ImGui::IsNamedKey(key)) {
        if (key != ImGuiKey_None) change_modifier(key, down);
        return;
    }
    if (key == ImGuiKey_Tab) {
        // A window has no page to leave, so the focus goes round.
        if (down && !tab(shifted_)) tab(shifted_);
        return;
    }
    const bool typing = io.WantTextInput;
    const bool is_for_game = down && !typing && is_game_key(key) && game_takes_input();
    if (is_for_game || (game_keys_[slot_of(key)] && calm_seconds_)) note_game_input();
    down_[slot_of(key)] = down;
    game_keys_[slot_of(key)] = is_for_game;
    if (down) use(Device::Keyboard);
    if (is_for_game) {
        pressed_keys_.set(slot_of(key));
        return;
    }
    if (down) calm_seconds_.reset();
    if (down && !typing) {
        if (key == ImGuiKey_Escape && GImGui->OpenPopupStack.empty()) return ui::press_back();
        if (is_among(key, kFireKeys)) ui::show_focus();
    }
    io.AddKeyEvent(key, down);
}

bool Inputs::tab(bool backward) {
    use(Device::Keyboard);
    calm_seconds_.reset();
    return !steering_ && ui::press_tab(backward);
}

void Inputs::character(unsigned code_point) {
    active_ = true;
    ImGui::GetIO().AddInputCharacter(code_point);
}

bool Inputs::touch_pad_takes(const PointerEvent& event, Vec2 at) {
    const bool ends = event.phase == PointerPhase::Up || event.phase == PointerPhase::Cancel;
    const uint8_t before = held_without_keys();
    if (event.phase == PointerPhase::Down && game_takes_input()) {
        if (!fire_finger_ && touch_pad_.fire_zone.contains(at))
            fire_finger_ = event.id;
        else if (!stick_ && touch_pad_.stick_zone.contains(at))
            stick_ = Thumb{event.id, at, at};
    }
    if (fire_finger_ == event.id) {
        if (ends) fire_finger_.reset();
    } else if (stick_ && stick_->id == event.id) {
        // The base follows a thumb that goes too far, so that turning back is always quick.
        const float reach = glm::length(at - stick_->origin);
        if (reach > kStickReachPoints)
            stick_->origin = at + (stick_->origin - at) * (kStickReachPoints / reach);
        stick_->at = at;
        if (ends) stick_.reset();
    } else {
        return false;
    }
    pressed_ |= held_without_keys() & ~before;
    if (event.phase == PointerPhase::Down || calm_seconds_) note_game_input();
    return true;
}

bool Inputs::drawn_buttons_take(const PointerEvent& event, Vec2 at) {
    const uint8_t buttons = drawn_buttons_ ? drawn_buttons_(at) : 0;
    const uint8_t before = held_without_keys();
    const bool was_pressing =
        std::erase_if(pressers_, [&](const Presser& one) { return one.id == event.id; }) != 0;
    const bool begins = event.phase == PointerPhase::Down && buttons != 0;
    if (begins || (was_pressing && event.phase == PointerPhase::Move))
        pressers_.push_back({event.id, buttons});
    pressed_ |= held_without_keys() & ~before;
    return begins || was_pressing;
}

// Follows the taps. Returns whether this event is the second half of a double tap that began on the
// scene before, and so must be ignored.
bool Inputs::is_second_tap(const PointerEvent& event, Vec2 at) {
    if (event.phase == PointerPhase::Move) return false;
    if (event.phase != PointerPhase::Down) {
        const bool ignored = std::exchange(ignored_pointer_, std::nullopt) == event.id;
        // An ignored tap does not count, or a button would stay dead under an impatient finger.
        if (!ignored) last_tap_ = {at, event.ms, false};
        return ignored;
    }
    tapped_twice_ = last_tap_ && event.ms - last_tap_->ms < kDoubleTapMs &&
                    glm::distance(at, last_tap_->at) < kDoubleTapPoints;
    if (tapped_twice_ && last_tap_->scene_has_changed) ignored_pointer_ = event.id;
    return ignored_pointer_ == event.id;
}

void Inputs::pointer(const PointerEvent& event) {
    const Vec2 at = event.at * points_per_unit_;
    const bool down = event.phase == PointerPhase::Down;
    active_ = true;
    mouse_place_ = event.at;
    if (down) use(event.is_touch ? Device::Touch : Device::Mouse);
    const bool is_thumb = fire_finger_ == event.id || (stick_ && stick_->id == event.id);
    if (!is_thumb && is_second_tap(event, at)) return;
    if (drawn_buttons_take(event, at)) return;
    if (event.is_touch && touch_pad_takes(event, at)) return;
    pass_to_menus(event, at);
}

// Dear ImGui has one mouse, so of several fingers it gets only the first.
void Inputs::pass_to_menus(const PointerEvent& event, Vec2 at) {
    constexpr Vec2 kNowhere{-FLT_MAX, -FLT_MAX};
    const bool down = event.phase == PointerPhase::Down;
    if (down) {
        calm_seconds_.reset();
        if (GImGui->ActiveId != 0 && !ImGui::IsAnyMouseDown() && !ImGui::GetIO().WantTextInput)
            ImGui::ClearActiveID();
        release_menu_keys();
    }
    if (event.is_touch) {
        if (down && !menu_finger_) menu_finger_ = event.id;
        if (menu_finger_ != event.id) return;
    }
    ImGuiIO& io = ImGui::GetIO();
    io.AddMouseSourceEvent(event.is_touch ? ImGuiMouseSource_TouchScreen : ImGuiMouseSource_Mouse);
    const Vec2 place = event.phase == PointerPhase::Cancel ? kNowhere : at;
    io.AddMousePosEvent(place.x, place.y);
    if (event.phase == PointerPhase::Move) return;
    io.AddMouseButtonEvent(ImGuiMouseButton_Left, down);
    if (event.is_touch && !down) {
        menu_finger_.reset();
        io.AddMousePosEvent(kNowhere.x, kNowhere.y);  // a lifted finger hovers over nothing
    }
}

void Inputs::wheel(Vec2 lines) {
    active_ = true;
    ImGui::GetIO().AddMouseWheelEvent(lines.x, lines.y);
}

void Inputs::gamepad(const Gamepad& pad) {
    const uint32_t buttons = pad.buttons | buttons_of_stick(pad.stick) << kPadDirectionShift;
    const uint8_t before = held_without_keys();
    const uint32_t changed = buttons ^ std::exchange(pad_buttons_, buttons);
    if (changed == 0) return;
    use(Device::Gamepad);
    const uint32_t went_down = changed & buttons;
    const uint32_t for_game = game_takes_input() ? went_down & kPadGameBits : 0;
    const uint32_t for_menus = went_down & ~for_game;
    if (for_game != 0 || ((changed & game_pad_buttons_) != 0 && calm_seconds_)) note_game_input();
    game_pad_buttons_ = (game_pad_buttons_ & buttons) | for_game;
    pressed_ |= held_without_keys() & ~before;
    if (for_menus != 0) calm_seconds_.reset();
    if (for_menus != 0 && !steering_) ui::show_focus();
    if ((for_menus & pad_bit(PadButton::B)) != 0) ui::press_back();
    for (size_t index = 0; index < std::size(kPadKeys); ++index) {
        const uint32_t bit = pad_bit(static_cast<PadButton>(index));
        if ((changed & ~for_game & bit) != 0)
            ImGui::GetIO().AddKeyEvent(kPadKeys[index], (buttons & bit) != 0);
    }
}

void Inputs::release_game_buttons() {
    game_keys_.reset();
    pressed_keys_.reset();
    game_pad_buttons_ = pressed_ = 0;
    pressers_.clear();
    stick_.reset();
    fire_finger_.reset();
}

void Inputs::release_all() {
    release_game_buttons();
    down_.reset();
    menu_finger_.reset();
    shifted_ = false;
    active_ = true;
    ImGui::GetIO().ClearEventsQueue();
    ImGui::GetIO().ClearInputKeys();
}

void Inputs::begin_frame(float seconds) {
    steering_ = false;
    drawn_buttons_ = {};
    if (calm_seconds_) *calm_seconds_ += seconds;
}

void Inputs::begin_scene() {
    if (last_tap_) last_tap_->scene_has_changed = true;
    // A second tap may have come before the first one's scene did. A drag on the timeline goes on.
    const bool drops_taps = std::exchange(tapped_twice_, false) && !ui::is_drag_kept();
    if (drops_taps && ImGui::IsAnyMouseDown()) ImGui::ClearActiveID();
    const auto begins_a_press = [&](const ImGuiInputEvent& event) {
        if (event.Type == ImGuiInputEventType_MouseButton)
            return drops_taps && event.MouseButton.Down;
        return event.Type == ImGuiInputEventType_Key && event.Key.Down &&
               works_menus(event.Key.Key);
    };
    auto& queue = GImGui->InputEventsQueue;
    queue.shrink(static_cast<int>(std::remove_if(queue.begin(), queue.end(), begins_a_press) -
                                  queue.begin()));
    release_menu_keys();
}

bool Inputs::is_wary() const {
    return (!steering_ && game_takes_input()) ||
           (last_tap_ && last_tap_->scene_has_changed && now_ms_ - last_tap_->ms < kDoubleTapMs);
}

uint8_t Inputs::held_without_keys() const {
    const bool fires = fire_finger_ || (game_pad_buttons_ & kPadFireBits) != 0;
    uint8_t drawn = 0;
    for (const Presser& presser : pressers_) drawn |= presser.buttons;
    return drawn | (game_pad_buttons_ >> kPadDirectionShift & kDirectionBits) |
           (fires ? bit_of(Button::Fire) : 0) |
           (stick_ ? buttons_of_stick((stick_->at - stick_->origin) / kStickReachPoints) : 0);
}

uint8_t Inputs::held(KeyLayout layout) const {
    return buttons_of_keys(game_keys_, layout) | held_without_keys();
}

uint8_t Inputs::take_pressed(KeyLayout layout) {
    return buttons_of_keys(std::exchange(pressed_keys_, {}), layout) | std::exchange(pressed_, 0);
}

bool Inputs::take_activity() {
    return std::exchange(active_, false) || down_.any() || pad_buttons_ != 0 || is_wary();
}

}  // namespace menagerie::app
