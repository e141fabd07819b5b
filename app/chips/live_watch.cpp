#include "app/chips/live_watch.hpp"

namespace menagerie::app {

bool LiveWatch::follow(App& app, const Letter& news) {
    Transport& transport = app.transport();
    const bool is_first = !recorder_;
    if (!is_first && !(is_live_ ? transport.is_live() : transport.is_watching())) return false;

    AnyWorld world{};
    const bool begins_anew =
        !news.bytes.empty() &&
        deserialise(world, news.bytes.data(), static_cast<uint8_t>(news.bytes.size()));
    if (begins_anew) recorder_.emplace(host::recording_from(host::Save{world, ""}));
    if (!recorder_) return true;
    // Each span is three numbers: the buttons, the action, and how many ticks they lasted.
    for (size_t at = 0; at + 2 < news.numbers.size(); at += 3) {
        const auto number = [&](size_t place) {
            return static_cast<uint32_t>(news.numbers[place]);
        };
        recorder_->played({static_cast<uint8_t>(number(at)), static_cast<Action>(number(at + 1))},
                          number(at + 2));
    }
    if (is_first) {
        app.watch(recorder_->recording());
    } else {
        transport.follow_live(recorder_->recording(), begins_anew);
        is_live_ = true;
    }
    if (!news.text.empty()) app.toast("Some of its play was missed: " + news.text + '.');
    app.keep_drawing();
    return true;
}

void LiveWatch::end(App& app) {
    const bool is_ours = app.transport().is_live() || !app.transport().is_watching();
    if (recorder_ && is_ours) app.past_games().watched = recorder_->recording();
    app.transport().end_live();
    *this = {};
}

}  // namespace menagerie::app
