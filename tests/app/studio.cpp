#include "tests/app/studio.hpp"

#include <epoxy/gl.h>
#include <stb_image_write.h>

#include <climits>
#include <cstdio>
#include <cstdlib>

#include "app/gfx/paint.hpp"
#include "app/probe.hpp"

namespace menagerie::test {
namespace {

[[noreturn]] void give_up(const std::string& why) {
    std::fprintf(stderr, "%s\n", why.c_str());
    std::exit(1);
}

}  // namespace

Studio::Studio(Format format) : format_(std::move(format)) {
    auto opened = native::Window::open(format_.width * format_.density,
                                       format_.height * format_.density, false);
    if (!opened) give_up(opened.error());
    window_ = std::move(*opened);
    window_->seed_with(1);
    window_->ignore_local_time();
    app::probe::switch_on();
    // A folder of its own, or it would open and migrate what an earlier studio saved.
    if (const char* data = std::getenv("XDG_DATA_HOME"))
        setenv("XDG_DATA_HOME", (data + ('/' + format_.name)).c_str(), 1);
    app_ = std::make_unique<app::App>(*window_, app::Route{});
    app_->profile() = {};
    app_->profile().hints_seen = INT_MAX;
    app_->inputs().assume_device(format_.device);
    app_->profile().settings.volume_percent = 0;
}

void Studio::draw() {
    const auto density = static_cast<float>(format_.density);
    app_->draw({app::Vec2(format_.width, format_.height) * density, density, density});
}

void Studio::film(int milliseconds, int frame_ms) {
    do {
        now_ms_ += std::min(frame_ms, milliseconds);
        milliseconds -= frame_ms;
        app_->update(now_ms_);
        draw();
    } while (milliseconds > 0 || app::ui::is_unsettled());
}

void Studio::show(const host::Recording& recording, uint64_t tick, int lead_ms) {
    app::Session& session = app_->session(recording.game());
    const bool is_pet = recording.game() == host::kept_game();
    if (is_pet) app_->profile().kept = {.born = true};
    // A pet appears as the first lines leave it, or it would be seen growing into it.
    session.restart(host::cut_at(recording, is_pet ? 1 : 0));
    is_pet ? app_->open_game(recording.game()) : app_->restart_game(recording.setup);
    film(0);
    session.watch(recording, tick - lead_ms);
    film(lead_ms, 50);
    // Taking over a finished action game would make its score the player's.
    if (is_pet || !is_finished(session.world())) session.take_over();
    film(0);
}

void Studio::click(app::Vec2 at) {
    constexpr int kNoDoubleTapMs = 400;
    const bool is_touch = format_.device == app::Device::Touch;
    if (!is_touch) app_->inputs().pointer({app::PointerPhase::Move, 0, false, at, now_ms_});
    film(kNoDoubleTapMs, kNoDoubleTapMs);
    for (const auto phase : {app::PointerPhase::Down, app::PointerPhase::Up}) {
        app_->inputs().pointer({phase, 0, is_touch, at, now_ms_});
        film(20, 10);
    }
}

void Studio::press(ImGuiKey key) {
    for (const bool down : {true, false}) {
        app_->inputs().key(key, down);
        film(20, 10);
    }
    app_->inputs().assume_device(format_.device);
}

void Studio::shoot(const std::string& path) {
    while (app::is_sharpening()) film(0);
    constexpr int kChannels = 3;
    const int width = format_.width * format_.density;
    const int height = format_.height * format_.density;
    std::vector<uint8_t> pixels(static_cast<size_t>(width) * height * kChannels);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, pixels.data());
    stbi_flip_vertically_on_write(1);
    if (stbi_write_png(path.c_str(), width, height, kChannels, pixels.data(), 0) == 0)
        give_up("cannot write " + path);
}

host::Recording recording_of(const std::string& text) {
    auto parsed = host::parse_recording(text);
    if (!parsed) give_up(parsed.error());
    return *parsed;
}

}  // namespace menagerie::test
