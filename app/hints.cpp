#include "app/hints.hpp"

#include <cfloat>

#include "app/app.hpp"
#include "app/gfx/paint.hpp"
#include "app/gfx/text.hpp"
#include "app/probe.hpp"

namespace menagerie::app {
namespace {

// A hint that went away sooner than this was not read.
constexpr float kReadSeconds = 2;
constexpr float kLeastSeconds = 3;
constexpr float kSecondsPerByte = 0.06F;

int bit_of(Hint hint) { return 1 << index_of(hint); }

void draw_hint(const std::string& words, bool is_warning, Rect room) {
    constexpr float kIconPoints = 30;
    constexpr float kWidestPoints = 500;
    const TextStyle style{
        .font = room.width() < 480 || room.height() < 420 ? Font::Small : Font::Body,
        .align = kLeftMiddle,
        .wrap = std::min(room.width(), kWidestPoints) - kIconPoints - 32};
    const Vec2 size = measure(words, style) + Vec2{kIconPoints + 20, 16};
    Rect place = Rect::around(room.at({0.5F, 1}) - Vec2{0, size.y / 2 + 8}, size);
    plate(place, is_warning ? kPeach : kLightGold, 14);
    icon(is_warning ? "save" : "help", place.cut_left(kIconPoints + 8).at({0.55F, 0.5F}), 22);
    text(words, place.at({0, 0.5F}), style);
}

}  // namespace

void Hints::offer(Hint hint, std::string words) {
    const bool is_showing = current_ == index_of(hint) && shown_seconds_[current_] > 0;
    if (is_showing || (app_.profile().hints_seen & bit_of(hint)) == 0)
        offers_[index_of(hint)] = {std::move(words)};
}

void Hints::offer(Hint hint, const std::string& touch, const std::string& keys,
                  const std::string& gamepad) {
    const Device device = app_.inputs().last_device();
    offer(hint, device == Device::Touch ? touch : device == Device::Gamepad ? gamepad : keys);
}

void Hints::offer_inspector(const std::string& question) {
    offer(Hint::Inspector, question + " Tap the button with three linked circles.",
          question + " Press I to open the inspector.",
          question + " Choose the button with three linked circles.");
}

void Hints::warn(Hint hint, std::string words) {
    if ((app_.profile().hints_seen & bit_of(hint)) == 0)
        offers_[index_of(hint)] = {std::move(words), true};
}

void Hints::retire(Hint hint) { app_.profile().hints_seen |= bit_of(hint); }

void Hints::draw(Rect room) {
    if (ui::is_dialog_open()) return;
    const auto is_due = [this](size_t index) {
        const auto bytes = static_cast<float>(offers_[index].words.size());
        return bytes > 0 && shown_seconds_[index] < kLeastSeconds + kSecondsPerByte * bytes;
    };
    if (!is_due(current_)) {
        // One that was read does not come back when it is of use again.
        if (shown_seconds_[current_] >= kReadSeconds) shown_seconds_[current_] = FLT_MAX;
        size_t next = 0;
        while (next < offers_.size() && !is_due(next)) ++next;
        if (next == offers_.size()) return;
        current_ = next;
    }
    const Offer& offer = offers_[current_];
    float& seconds = shown_seconds_[current_];
    if (seconds == 0) app_.platform().announce(offer.words);
    seconds += std::max(app_.frame_seconds(), FLT_EPSILON);
    if (seconds >= kReadSeconds && !offer.is_warning) retire(static_cast<Hint>(current_));
    draw_hint(offer.words, offer.is_warning, room);
    probe::note_value("hint", host::json_string(offer.words));
    app_.keep_drawing();
}

}  // namespace menagerie::app
