#include "app/chips/errands.hpp"

#include "app/chips/grouped.hpp"
#include "app/chips/live_watch.hpp"
#include "app/dialog_parts.hpp"
#include "app/kept/kept_feature.hpp"
#include "app/kept/wording.hpp"
#include "app/probe.hpp"
#include "app/text/json.hpp"
#include "app/text/time_words.hpp"

namespace menagerie::app {
namespace {

// The errands of one chip, of which one runs at a time. Each is a few letters, and each letter is
// sent when the last one has been answered.
class Errand {
  public:
    Errand(std::string desk, KeptFeature* kept) : desk_(std::move(desk)), kept_(kept) {}

    const std::string& desk() const { return desk_; }

    void update(App& app) {
        while (const std::optional<Letter> answer = app.platform().take_letter(topic())) {
            if (answer->kind == "anew") end(app, "");  // the desk has another chip
            if (awaited_.empty()) continue;            // the player stopped it
            if (answer->kind == "failed") end(app, answer->text, true);
            if (answer->kind == awaited_) go_on(app, *answer);
        }
    }

    void draw(App& app) {
        shown_frame_ = ImGui::GetFrameCount();
        const bool is_free = awaited_.empty();
        const auto button = [&](const std::string& label, const char* icon, const char* id,
                                float width, bool can = true) {
            return ui::button(label,
                              {.icon = icon, .width = width, .enabled = is_free && can, .id = id});
        };
        const float half = ui::shared_width(2);
        if (kept_ != nullptr) {
            if (button(worded("Give {her}"), "gift", "Give", half, app.profile().kept.born))
                send(app, {{}, "look"}, worded("Looking for a {pet} on the chip…"));
            ImGui::SameLine();
            if (button(worded("Take {her}"), "home", "Take", half))
                send(app, {{}, "take"}, worded("Reading the chip's {pet}…"));
        }
        if (button("Watch it", "inspect", "Watch chip", half))
            send(app, {{}, "watch"}, "Waiting for the chip's first report…");
        ImGui::SameLine();
        if (button("Check it", "check", "Check chip", half)) {
            games_asked_ = games_checked_ = agreed_ticks_ = 0;
            check_next(app);
        }
        ui::paragraph(words_.empty() ? explanation() : words_,
                      {.font = words_.empty() ? Font::Small : Font::Body,
                       .colour = has_failed_ ? kBad : kInk});
        if (!is_free && ui::button("Stop", {.icon = "close", .width = ui::kFullWidth}))
            end(app, awaited_ == "give" ? worded("{She} may have arrived all the same.") : "");
    }

    void report() const {
        probe::note_value(desk_ + "_errand", "{\"awaited\":" + host::json_string(awaited_) +
                                                 ",\"words\":" + host::json_string(words_) +
                                                 ",\"failed\":" + host::json_flag(has_failed_) +
                                                 '}');
    }

  private:
    std::string topic() const { return desk_ + "/errand"; }

    std::string explanation() const {
        return (kept_ != nullptr ? worded("Give and Take copy your {pet} to the chip and back. ")
                                 : "") +
               "Watch shows the chip's machines in the inspector. Check plays the same games on "
               "the chip and in this page, and compares them.";
    }

    void send(App& app, Letter letter, std::string words) {
        letter.topic = topic();
        awaited_ = letter.kind;
        words_ = std::move(words);
        has_failed_ = false;
        app.platform().send_letter(letter);
    }

    void end(App& app, std::string words, bool has_failed = false) {
        if (awaited_ == "follow") watch_.end(app);
        awaited_.clear();
        words_ = std::move(words);
        has_failed_ = has_failed;
        if (words_.empty()) return;
        const bool is_shown = shown_frame_ == ImGui::GetFrameCount();
        if (is_shown) {
            app.platform().announce(words_);
        } else {
            app.toast(words_);
        }
    }

    void go_on(App& app, const Letter& answer) {
        if (answer.kind == "take" || answer.kind == "look") return receive_pet(app, answer);
        if (answer.kind == "give") return end(app, words_when_given_);
        if (answer.kind == "check") return note_check(app, answer);
        if (answer.kind == "follow" && !watch_.follow(app, answer)) {
            send(app, {{}, "stop"}, "");
            return watch_.end(app);
        }
        if (answer.kind == "stop") return end(app, "");
        send(app, {{}, "follow"}, words_);
    }

    // Before she is replaced, the chip's own pet goes on the shelf.
    void receive_pet(App& app, const Letter& answer) {
        const auto theirs = host::as_pet(host::from_bytes(answer.bytes));
        if (!theirs) {
            return end(app,
                       worded("The chip's {pet} stays where {she} is: ") + theirs.error() + '.',
                       true);
        }
        if (answer.kind == "take") {
            end(app, pet_name(*theirs) + " has been read, and is still on the chip too.");
            return kept_->offer(app, StoredPet{.save = *theirs});
        }
        if (const Trouble trouble = kept_->shelve(app, *theirs); !trouble.empty()) {
            return end(app,
                       worded("Nothing was changed, since the chip's {pet} cannot be kept here: ") +
                           trouble + '.',
                       true);
        }
        const host::Save ours = kept_->current_save();
        words_when_given_ =
            pet_name(ours) +
            worded(
                " is on the chip, and still here too. The {pet} {who} was there is {on} your "
                "{shelf}.");
        send(app, {{}, "give", {}, {}, host::to_bytes(ours)},
             "Sending " + pet_name(ours) + " to the chip…");
    }

    const std::string& title_of(size_t place) const {
        return host::catalog(host::games()[place]).title;
    }

    void check_next(App& app) {
        seed_ = app.platform().random_seed();
        const size_t place = games_asked_++;
        send(app, {{}, "check", {}, {static_cast<double>(place), static_cast<double>(seed_)}},
             "Playing " + title_of(place) + " on both…");
    }

    void note_check(App& app, const Letter& answer) {
        if (!answer.text.empty()) {
            return end(app,
                       "The chip and this page differ in " + title_of(games_asked_ - 1) + ' ' +
                           answer.text + " (seed " + std::to_string(seed_) + ").",
                       true);
        }
        for (const double ticks : answer.numbers) {
            ++games_checked_;
            agreed_ticks_ += static_cast<size_t>(ticks);
        }
        if (games_asked_ < host::games().size()) return check_next(app);
        end(app, "The chip and this page agree on all " + grouped(agreed_ticks_) + " ticks of " +
                     host::counted(games_checked_, "game") + '.');
    }

    std::string desk_;
    KeptFeature* kept_;
    std::string awaited_;  // the kind of the letter that has no answer yet
    std::string words_;
    bool has_failed_ = false;
    int shown_frame_ = -1;

    std::string words_when_given_;
    LiveWatch watch_;
    size_t games_asked_ = 0;
    size_t games_checked_ = 0;
    size_t agreed_ticks_ = 0;
    uint32_t seed_ = 0;
};

class ErrandsOfBothChips final : public Errands {
  public:
    explicit ErrandsOfBothChips(KeptFeature* kept) : each_{{"console", kept}, {"cable", kept}} {}

    void update(App& app) override {
        for (Errand& errand : each_) errand.update(app);
    }

    void draw(App& app, std::string_view desk) override {
        for (Errand& errand : each_) {
            if (errand.desk() == desk) errand.draw(app);
        }
    }

    void report(App& /*app*/) override {
        for (const Errand& errand : each_) errand.report();
    }

  private:
    Errand each_[2];
};

}  // namespace

std::unique_ptr<Errands> make_errands(KeptFeature* kept) {
    return std::make_unique<ErrandsOfBothChips>(kept);
}

}  // namespace menagerie::app
