#include "app/games/pet/words.hpp"

#include <array>

#include "app/catalog/catalog.hpp"
#include "app/text/time_words.hpp"

namespace menagerie::app {
namespace {

using Lines = std::array<std::string_view, 4>;

// clang-format off
constexpr Lines kMoodLines[] = {
    {"Best. Day. EVER!", "Wheee! Again, again!", "Look how high I can jump!", "I could hug the moon!"},
    {"La la laaa!", "I like it when you're here.", "My leaf is all perky today.", "Dance with me!"},
    {"Mmm. This is nice.", "What a soft rug.", "I'm just thinking small thoughts.", "All is well."},
    {"Is anything going to happen?", "I've counted the flags. Twice.", "Yaaawn.", "I do have a ball, you know."},
    {"Hello? Anybody?", "I saved you a spot on the rug.", "It's very quiet in here.", "Did you forget me?"},
    {"Sniff.", "Nothing is any fun.", "My leaf has gone all droopy.", "I need a cuddle."},
    {"Hmph!", "I am NOT talking to you.", "Grrr!", "You'd better make it up to me."},
    {"It wasn't me!", "Can't catch me!", "What vase?", "Rules? Never heard of them."},
};

// In the order of Action: what she says when it helps, and when it does not.
constexpr std::string_view kAnswers[][2] = {
    {"", ""},
    {"Catch!", ""},
    {"Hee hee! Stop it!", ""},
    {"Ow! That's not fair!", ""},
    {"Nom nom nom!", "No thanks, I'm full."},
    {"Phew, just in time!", "I don't need to go."},
    {"Yuck… but that's better.", "But I'm not sick!"},
    {"All sparkly!", "It's already clean."},
};

constexpr Need kFainted{"medicine", "Fainted", "has fainted", "", Action::Medicine, true};
constexpr Need kIll{"sick", "Sick", "is sick", "I don't feel well…", Action::Medicine, true};
constexpr Need kStarved{"starving", "Starving", "is starving", "So… very… hungry…", Action::Feed, true};
constexpr Need kMess{"messy", "Mess", "has made a mess", "Oops. Could you clean that up?", Action::Clean, true};
constexpr Need kUrge{"urgent", "Toilet!", "needs the toilet", "I need to go! Quick!", Action::Toilet, false};
constexpr Need kPeckish{"hungry", "Hungry", "is hungry", "My tummy is rumbling!", Action::Feed, false};
// clang-format on
static_assert(std::size(kMoodLines) == count_of<pet::Mood>(), "lines for each mood");

}  // namespace

std::vector<Need> needs_in_words(const pet::World& eva) {
    if (eva.life == pet::Life::Gone) return {};
    if (eva.life == pet::Life::Fainted) return {kFainted};
    const uint8_t needs = needs_of(eva);
    std::vector<Need> found;
    if ((needs & kSick) != 0) found.push_back(kIll);
    if ((needs & kStarving) != 0) found.push_back(kStarved);
    if ((needs & kNeedsToilet) != 0) found.push_back(kUrge);
    if ((needs & kMessy) != 0) found.push_back(kMess);
    if ((needs & (kNeedsFood | kStarving)) == kNeedsFood) found.push_back(kPeckish);
    return found;
}

std::optional<Need> worst_need(const pet::World& eva) {
    const std::vector<Need> needs = needs_in_words(eva);
    return needs.empty() ? std::nullopt : std::optional(needs.front());
}

bool lifts_mood(const pet::World& eva, Action action) {
    if (eva.life != pet::Life::Awake || eva.mood <= pet::Mood::Content) return false;
    if (eva.mood == pet::Mood::Naughty) return action == Action::Spank;
    return action == Action::Play || action == Action::Tickle;
}

std::string tell_need(const Need& need, const std::string& name) {
    return name + ' ' + std::string(need.told);
}

std::string describe_eva(const pet::World& eva, const std::string& name) {
    if (eva.life == pet::Life::Gone) return name + " is gone.";
    std::string words;
    if (eva.life == pet::Life::Awake) words = name + " is " + host::name_of(eva.mood) + '.';
    for (const Need& need : needs_in_words(eva)) {
        words += (words.empty() ? tell_need(need, name) : ' ' + tell_need(need, "She")) + '.';
    }
    return words;
}

std::string describe_age(const pet::World& eva) {
    const bool formed = eva.growth == pet::Growth::Adult && eva.form != pet::Form::None;
    const std::string stage =
        formed ? host::name_of(eva.form) + " adult" : host::name_of(eva.growth);
    return stage + ", " + host::age_text(eva.clock);
}

std::span<const std::string_view> lines_of(pet::Mood mood) { return kMoodLines[index_of(mood)]; }

std::string_view answer_to(Action action, bool useless, pet::Mood mood_before) {
    if (action == Action::Spank && mood_before == pet::Mood::Naughty)
        return "All right, all right!";
    return index_of(action) < std::size(kAnswers) ? kAnswers[index_of(action)][useless ? 1 : 0]
                                                  : "";
}

}  // namespace menagerie::app
