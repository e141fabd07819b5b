#include "native/desktop/window.hpp"

#include "app/catalog/program.hpp"
#include "app/race/races.hpp"
#include "native/desktop/system_font.hpp"

#ifdef _WIN32
#include <glad/gl.h>
#endif
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <algorithm>
#include <cctype>
#include <chrono>
#include <cmath>
#include <cstdlib>
#include <ctime>
#include <random>

namespace menagerie::native {
namespace {

constexpr int kSmallestSide = 320;
// GLFW_WAYLAND_APP_ID. A program that was built with GLFW 3.3, which lacks the name and ignores the
// hint, may be run with 3.4.
constexpr int kWaylandAppIdHint = 0x00026001;

bool is_wayland_session() { return std::getenv("WAYLAND_DISPLAY") != nullptr; }

app::App& app_of(GLFWwindow* window) {
    return *static_cast<app::App*>(glfwGetWindowUserPointer(window));
}

ImGuiKey imgui_key_of(int key) {
    if (key >= GLFW_KEY_A && key <= GLFW_KEY_Z)
        return static_cast<ImGuiKey>(ImGuiKey_A + key - GLFW_KEY_A);
    if (key >= GLFW_KEY_0 && key <= GLFW_KEY_9)
        return static_cast<ImGuiKey>(ImGuiKey_0 + key - GLFW_KEY_0);
    if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9)
        return static_cast<ImGuiKey>(ImGuiKey_0 + key - GLFW_KEY_KP_0);
    switch (key) {
        case GLFW_KEY_UP: return ImGuiKey_UpArrow;
        case GLFW_KEY_DOWN: return ImGuiKey_DownArrow;
        case GLFW_KEY_LEFT: return ImGuiKey_LeftArrow;
        case GLFW_KEY_RIGHT: return ImGuiKey_RightArrow;
        case GLFW_KEY_ENTER:
        case GLFW_KEY_KP_ENTER: return ImGuiKey_Enter;
        case GLFW_KEY_SPACE: return ImGuiKey_Space;
        case GLFW_KEY_ESCAPE: return ImGuiKey_Escape;
        case GLFW_KEY_TAB: return ImGuiKey_Tab;
        case GLFW_KEY_BACKSPACE: return ImGuiKey_Backspace;
        case GLFW_KEY_DELETE: return ImGuiKey_Delete;
        case GLFW_KEY_HOME: return ImGuiKey_Home;
        case GLFW_KEY_END: return ImGuiKey_End;
        case GLFW_KEY_PAGE_UP: return ImGuiKey_PageUp;
        case GLFW_KEY_PAGE_DOWN: return ImGuiKey_PageDown;
        case GLFW_KEY_COMMA: return ImGuiKey_Comma;
        case GLFW_KEY_PERIOD: return ImGuiKey_Period;
        case GLFW_KEY_LEFT_BRACKET: return ImGuiKey_LeftBracket;
        case GLFW_KEY_RIGHT_BRACKET: return ImGuiKey_RightBracket;
        case GLFW_KEY_LEFT_CONTROL:
        case GLFW_KEY_RIGHT_CONTROL: return ImGuiMod_Ctrl;
        case GLFW_KEY_LEFT_SHIFT:
        case GLFW_KEY_RIGHT_SHIFT: return ImGuiMod_Shift;
        case GLFW_KEY_LEFT_SUPER:
        case GLFW_KEY_RIGHT_SUPER: return ImGuiMod_Super;
        default: return ImGuiKey_None;
    }
}

// By the key's letter, or in a layout with no Latin letters by its place.
bool is_paste(int key, int scancode, int mods) {
    if ((mods & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) == 0) return false;
    const char* label = glfwGetKeyName(key, scancode);
    return label != nullptr && label[1] == '\0' ? label[0] == 'v' : key == GLFW_KEY_V;
}

void on_key(GLFWwindow* window, int key, int scancode, int action, int mods) {
    if (action == GLFW_REPEAT) return;
    if (action == GLFW_PRESS && is_paste(key, scancode, mods) && !ImGui::GetIO().WantTextInput) {
        app::App& app = app_of(window);
        const std::string text = app.platform().paste();
        if (host::resembles_challenge(text)) app.races().open_link(app, text);
        return;
    }
    // Movement follows a key's place, but Ctrl+V in a text field follows its letter.
    const char* label = ImGui::GetIO().WantTextInput ? glfwGetKeyName(key, scancode) : nullptr;
    if (label != nullptr && label[0] >= 'a' && label[0] <= 'z') key = GLFW_KEY_A + label[0] - 'a';
    app_of(window).inputs().key(imgui_key_of(key), action == GLFW_PRESS);
}

void report_pointer(GLFWwindow* window, app::PointerPhase phase, double x, double y) {
    app_of(window).inputs().pointer({phase, 0, false, app::Vec2(x, y), Window::steady_ms()});
}

void on_button(GLFWwindow* window, int button, int action, int /*mods*/) {
    if (button != GLFW_MOUSE_BUTTON_LEFT) return;
    const app::Vec2 at = app_of(window).inputs().mouse_place();
    report_pointer(window, action == GLFW_PRESS ? app::PointerPhase::Down : app::PointerPhase::Up,
                   at.x, at.y);
}

std::string last_error() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description != nullptr ? description : "no reason was given";
}

}  // namespace

host::Result<std::unique_ptr<Window>> Window::open(int width, int height, bool visible) {
    if (glfwInit() == GLFW_FALSE)
        return host::Failure{"there is no display to open a window on (" + last_error() + ')'};
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, visible ? GLFW_TRUE : GLFW_FALSE);
    glfwWindowHint(GLFW_VISIBLE, visible ? GLFW_TRUE : GLFW_FALSE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, host::program().name.c_str());
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, host::program().name.c_str());
    glfwWindowHintString(kWaylandAppIdHint, host::program().name.c_str());
    GLFWwindow* window =
        glfwCreateWindow(width, height, host::program().title.c_str(), nullptr, nullptr);
    if (window == nullptr) {
        const std::string reason = last_error();
        glfwTerminate();
        return host::Failure{"cannot open a window with OpenGL 3.3 (" + reason + ')'};
    }
    glfwSetWindowSizeLimits(window, kSmallestSide, kSmallestSide, GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwMakeContextCurrent(window);
#ifdef _WIN32
    gladLoadGL(glfwGetProcAddress);
#endif
    // Wayland lets a hidden window wait for the screen for ever, and the game would stand still.
    glfwSwapInterval(is_wayland_session() ? 0 : 1);
    return std::unique_ptr<Window>(new Window(window));
}

Window::~Window() { glfwTerminate(); }

void Window::connect(app::App& app) {
    glfwSetWindowUserPointer(window_, &app);
    glfwSetKeyCallback(window_, on_key);
    glfwSetMouseButtonCallback(window_, on_button);
    glfwSetCharCallback(window_, [](GLFWwindow* window, unsigned code) {
        app_of(window).inputs().character(code);
    });
    glfwSetCursorPosCallback(window_, [](GLFWwindow* window, double x, double y) {
        report_pointer(window, app::PointerPhase::Move, x, y);
    });
    glfwSetScrollCallback(window_, [](GLFWwindow* window, double x, double y) {
        app_of(window).inputs().wheel(app::Vec2(x, y));
    });
    glfwSetWindowFocusCallback(window_, [](GLFWwindow* window, int focused) {
        if (focused == GLFW_FALSE) app_of(window).lose_focus();
    });
    glfwSetWindowIconifyCallback(window_, [](GLFWwindow* window, int iconified) {
        app_of(window).set_hidden(iconified == GLFW_TRUE);
    });
    glfwSetWindowRefreshCallback(window_,
                                 [](GLFWwindow* window) { app_of(window).keep_drawing(); });
    glfwSetFramebufferSizeCallback(
        window_, [](GLFWwindow* window, int, int) { app_of(window).keep_drawing(); });
    glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** paths) {
        if (count > 0) app_of(window).open_file(paths[0]);
    });
    double x = 0;
    double y = 0;
    glfwGetCursorPos(window_, &x, &y);
    report_pointer(window_, app::PointerPhase::Move, x, y);
}

double Window::steady_ms() {
    return std::chrono::duration<double, std::milli>(
               std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

bool Window::should_close() const { return glfwWindowShouldClose(window_) == GLFW_TRUE; }

void Window::wait_for_events(double milliseconds) {
    if (milliseconds > 0) return glfwWaitEventsTimeout(milliseconds / 1000);
    glfwPollEvents();
}

app::ui::Viewport Window::viewport() const {
    int width = 0;
    int height = 0;
    int units = 0;
    float scale = 1;
    glfwGetFramebufferSize(window_, &width, &height);
    glfwGetWindowSize(window_, &units, nullptr);
    glfwGetWindowContentScale(window_, &scale, nullptr);
    // Many displays report a scale a hair from a round one.
    return {app::Vec2(std::max(width, 1), std::max(height, 1)),
            static_cast<float>(std::max(width, 1)) / static_cast<float>(std::max(units, 1)),
            std::max(std::round(scale * 4) / 4, 1.F)};
}

void Window::show_frame() { glfwSwapBuffers(window_); }

double Window::shortest_frame_ms() const {
    // Where swapping should wait for the screen but does not, this keeps the loop from spinning.
    constexpr double kAtLeastMs = 4;
    constexpr int kUsualHertz = 60;
    if (!is_wayland_session()) return kAtLeastMs;
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
    return 1000.0 / std::max(mode != nullptr ? mode->refreshRate : 0, kUsualHertz);
}

double Window::wall_clock_ms() {
    return std::chrono::duration<double, std::milli>(
               std::chrono::system_clock::now().time_since_epoch())
        .count();
}

std::optional<int> Window::utc_offset_seconds(double wall_ms) {
    using namespace std::chrono;
    const auto time = static_cast<std::time_t>(wall_ms / 1000);
    tzset();  // the zone may have changed since the last call
    const std::tm* local = std::localtime(&time);
    if (!has_local_time_ || local == nullptr) return std::nullopt;
    const sys_days new_year = year(1900 + local->tm_year) / January / 1;
    const auto on_the_wall = new_year + days(local->tm_yday) + hours(local->tm_hour) +
                             minutes(local->tm_min) + seconds(local->tm_sec);
    return static_cast<int>(on_the_wall.time_since_epoch().count() - time);
}

uint32_t Window::random_seed() { return seeds_(); }

void Window::copy(const std::string& text) {
    glfwSetClipboardString(window_, text.c_str());
    copied_ = paste() == text;
}

std::string Window::paste() {
    const char* text = glfwGetClipboardString(window_);
    return text != nullptr ? text : "";
}

std::string Window::site_address() {
    const char* site = std::getenv(host::kSiteVariable);
    return site != nullptr ? site : "";
}

void Window::show_status(const std::string& title, std::string_view icon) {
    constexpr int kIconPixels = 64;
    glfwSetWindowTitle(window_, title.c_str());
    app::Bitmap bitmap = app::rasterise(icon, kIconPixels / app::canvas_of(icon).y, {0, 0},
                                        kIconPixels, kIconPixels);
    const GLFWimage image{kIconPixels, kIconPixels,
                          reinterpret_cast<unsigned char*>(bitmap.pixels.data())};
    glfwSetWindowIcon(window_, 1, &image);
}

app::Bitmap Window::draw_text(std::string_view characters, int height_pixels, app::Colour colour) {
    return draw_with_system_font(characters, height_pixels, colour);
}

std::string Window::key_label(char us_letter) {
    const char* name = glfwGetKeyName(GLFW_KEY_A + us_letter - 'A', 0);
    std::string label = name != nullptr ? name : std::string{us_letter};
    if (label.size() == 1)
        label[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(label[0])));
    return label;
}

app::Gamepad Window::gamepad() {
    // In the order of PadButton, up to the trigger.
    constexpr int kButtons[] = {GLFW_GAMEPAD_BUTTON_A,         GLFW_GAMEPAD_BUTTON_B,
                                GLFW_GAMEPAD_BUTTON_X,         GLFW_GAMEPAD_BUTTON_Y,
                                GLFW_GAMEPAD_BUTTON_START,     GLFW_GAMEPAD_BUTTON_DPAD_UP,
                                GLFW_GAMEPAD_BUTTON_DPAD_DOWN, GLFW_GAMEPAD_BUTTON_DPAD_LEFT,
                                GLFW_GAMEPAD_BUTTON_DPAD_RIGHT};
    app::Gamepad pad;
    has_gamepad_ = false;
    if (glfwGetWindowAttrib(window_, GLFW_FOCUSED) == GLFW_FALSE) return pad;
    for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; ++joystick) {
        GLFWgamepadstate state;
        if (glfwGetGamepadState(joystick, &state) == GLFW_FALSE) continue;
        has_gamepad_ = true;
        for (size_t index = 0; index < std::size(kButtons); ++index) {
            if (state.buttons[kButtons[index]] == GLFW_PRESS) pad.buttons |= 1U << index;
        }
        if (state.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] > 0)
            pad.buttons |= 1U << std::size(kButtons);
        pad.stick +=
            app::Vec2{state.axes[GLFW_GAMEPAD_AXIS_LEFT_X], state.axes[GLFW_GAMEPAD_AXIS_LEFT_Y]};
    }
    return pad;
}

}  // namespace menagerie::native
