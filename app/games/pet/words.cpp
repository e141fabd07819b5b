#include "app/games/pet/words.hpp"

#include <array>

#include "app/catalog/catalog.hpp"
#include "app/text/time_words.hpp"
#include "core/pet/game.hpp"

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

// From Radiant on, a line for each mood.
constexpr std::string_view kFormLines[][count_of<pet::Mood>()] = {
    {"I'm glowing all over!", "You make my flowers bloom.", "The sun came in to see me.", "Even my wings are bored.",
     "Who is there to shine for?", "My petals are falling.", "I am blazing mad!", "Too pretty to be blamed!"},
    {"Group hug! Everybody!", "Warm scarf, warm heart.", "Tea and a blanket, I think.", "I've knitted all the wool.",
     "This scarf fits two.", "Even my scarf feels cold.", "No cocoa for you!", "I unravelled the rug. A bit."},
    {"Mud! Puddles! Hooray!", "You're all right, you are.", "I like my fur this way.", "I've run out of itches.",
     "I'm used to it. Mostly.", "My plaster is coming off.", "I bite, you know.", "I licked all the spoons."},
    {"GOOOAL!", "Race you to the window!", "Just stretching.", "Put me in, coach!",
     "I can't play catch alone.", "I came last.", "Foul! Red card!", "Ball games indoors? Never."},
    {"Ha ha ha! I can't stop!", "Boing! Hee hee!", "I just thought of a joke.", "Knock knock. Oh, never mind.",
     "Nobody to laugh with.", "My spring has lost its boing.", "That is NOT funny.", "Do sit on that cushion…"},
    {"I say! How splendid!", "A pleasure, as always.", "Everything is in its place.", "One has ironed one's tie. Again.",
     "No callers today?", "Stiff upper lip. Sniff.", "I shall write a stern letter.", "I ate with my elbows out!"},
    {"I'm flying! Am I dreaming?", "I'm on cloud nine.", "That cloud looks like you.", "I've run out of sheep to count.",
     "Only the moon talks to me.", "My cloud is raining.", "I feel a thunderstorm coming.", "I did it in my sleep!"},
    {"A ball! In my honour!", "Darling, you spoil me.", "One does look lovely today.", "These pearls are so last week.",
     "Where are my admirers?", "My crown feels heavy.", "Off with your socks!", "Queens make the rules."},
};

// From Radiant on, as a Child says it.
constexpr std::string_view kLeaningLines[] = {
    "I think I'm starting to glow!", "When I'm big, I'll knit a scarf.", "Who needs a comb anyway?",
    "When I'm big, I'll win races!", "When I'm big, I'll tell jokes!", "When I'm big, I'll wear a hat.",
    "When I'm big, I'll live on a cloud.", "When I'm big, I'll wear a crown!",
};

// From Serene on.
constexpr std::string_view kTemperamentLines[] = {
    "Nothing much ruffles me.", "Take your time. I can wait.", "I'm slow to trust, like Mum.",
    "I can't sit still for long.", "Mischief runs in the family.", "Mum taught me my manners.",
    "No hurry. No hurry at all.", "More attention, please!",
};

constexpr ThingWords kThings[] = {
    {"a gem", "A gem! How it sparkles!"},
    {"a pirate flag", "A pirate flag! Arrr!"},
    {"a shield", "A shield! Now I'm brave."},
    {"a pearl", "A pearl, in its own shell!"},
    {"a plush dragon", "A plush dragon! Rawr!"},
    {"a clock", "A clock! Tick, tock!"},
    {"a candle", "A candle! I'll make a wish."},
    {"a mobile of stars", "A mobile of stars!"},
    {"a cleric doll", "A cleric doll! Hello, you."},
    {"a music box", "A music box! La la laaa!"},
    {"a heart cushion", "A heart cushion! So soft!"},
    {"lightning in a jar", "Lightning in a jar! Ooh!"},
    {"fresh flowers", "Fresh flowers! For me?"},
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
static_assert(std::size(kFormLines) + 1 == count_of<pet::Form>() &&
                  std::size(kLeaningLines) + 1 == count_of<pet::Form>(),
              "lines for each form");
static_assert(std::size(kTemperamentLines) + 1 == count_of<pet::Temperament>(),
              "a line for each temperament");
static_assert(std::size(kThings) == count_of<pet::Thing>(), "words for each thing");

}  // namespace

bool sleeps(const pet::World& eva) { return eva.life == pet::Life::Awake && pet::is_asleep(eva); }

bool is_drowsy(const pet::World& eva) {
    return eva.life == pet::Life::Awake && eva.sleep == pet::Sleep::Drowsy;
}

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
    return needs.empty() || sleeps(eva) ? std::nullopt : std::optional(needs.front());
}

bool lifts_mood(const pet::World& eva, Action action) {
    if (eva.life != pet::Life::Awake || sleeps(eva) || eva.mood <= pet::Mood::Content) return false;
    if (eva.mood == pet::Mood::Naughty) return action == Action::Spank;
    return action == Action::Play || action == Action::Tickle;
}

int care_count(const pet::World& eva) {
    return index_of(has_rules<2>(eva) ? pet::Care::Gift : pet::Care::Clean);
}

bool is_called_for(const pet::World& eva, pet::Care care) {
    if (sleeps(eva)) return false;
    if (care == pet::Care::Lights) return is_drowsy(eva) && eva.lights_on;
    for (const Need& need : needs_in_words(eva)) {
        if (need.remedy == pet::action_of(care)) return true;
    }
    return lifts_mood(eva, pet::action_of(care));
}

std::string tell_need(const Need& need, const std::string& name) {
    return name + ' ' + std::string(need.told);
}

std::string describe_eva(const pet::World& eva, const std::string& name) {
    if (eva.life == pet::Life::Gone) return name + " is gone.";
    if (sleeps(eva)) return name + " is asleep. Caring for her now would wake her.";
    std::string words;
    if (eva.life == pet::Life::Awake) words = name + " is " + host::name_of(eva.mood) + '.';
    for (const Need& need : needs_in_words(eva)) {
        words += (words.empty() ? tell_need(need, name) : ' ' + tell_need(need, "She")) + '.';
    }
    if (is_drowsy(eva)) words += " She is drowsy, and wants the light out.";
    if (pet::offers_egg(eva)) words += " She offers her egg.";
    return words;
}

std::string describe_age(const pet::World& eva) {
    const bool formed = eva.growth == pet::Growth::Adult && eva.form != pet::Form::None;
    const std::string stage =
        formed ? host::name_of(eva.form) + " adult" : host::name_of(eva.growth);
    return stage + ", " + host::age_text(eva.clock);
}

const std::string& describe_state(const pet::World& eva) {
    if (eva.life != pet::Life::Awake) return host::name_of(eva.life);
    return sleeps(eva) ? host::name_of(eva.sleep) : host::name_of(eva.mood);
}

std::string describe_nature(const pet::World& eva) {
    if (!has_rules<2>(eva)) return {};
    const bool is_even = eva.temperament == pet::Temperament::Even;
    return (is_even ? "Even-tempered" : host::name_of(eva.temperament)) + ", generation\u00a0" +
           std::to_string(eva.generation);
}

pet::Form shown_leaning(const pet::World& eva) {
    const bool leans =
        has_rules<2>(eva) && eva.growth == pet::Growth::Child && eva.life != pet::Life::Gone;
    return leans ? pet::leaning(eva) : pet::Form::None;
}

std::string describe_leaning(const pet::World& eva) {
    const pet::Form form = shown_leaning(eva);
    return form == pet::Form::None ? "" : "Leaning " + host::name_of(form);
}

pet::Thing next_thing(const pet::World& eva) {
    return static_cast<pet::Thing>(std::min(eva.things, index_of(pet::Thing::Flowers)));
}

const ThingWords& words_of(pet::Thing thing) { return kThings[index_of(thing)]; }

std::span<const std::string_view> lines_of(pet::Mood mood) { return kMoodLines[index_of(mood)]; }

std::vector<std::string_view> small_talk(const pet::World& eva) {
    std::vector<std::string_view> own;
    if (has_rules<2>(eva) && eva.growth == pet::Growth::Adult && eva.form != pet::Form::None)
        own.push_back(kFormLines[index_of(eva.form) - 1][index_of(eva.mood)]);
    if (has_rules<2>(eva) && eva.mood <= pet::Mood::Bored) {
        if (const pet::Form form = shown_leaning(eva); form != pet::Form::None)
            own.push_back(kLeaningLines[index_of(form) - 1]);
        if (eva.presents > 0) own.emplace_back("Is that present for me?");
        if (pet::offers_egg(eva)) own.emplace_back("My egg can wait until you're ready.");
        if (eva.temperament != pet::Temperament::Even)
            own.push_back(kTemperamentLines[index_of(eva.temperament) - 1]);
    }
    std::vector<std::string_view> lines;
    for (const std::string_view line : lines_of(eva.mood)) {
        if (!own.empty()) {
            lines.push_back(own.front());
            own.erase(own.begin());
        }
        lines.push_back(line);
    }
    return lines;
}

std::string_view answer_to(Action action, bool useless, pet::Mood mood_before) {
    if (action == Action::Spank && mood_before == pet::Mood::Naughty)
        return "All right, all right!";
    return index_of(action) < std::size(kAnswers) ? kAnswers[index_of(action)][useless ? 1 : 0]
                                                  : "";
}

}  // namespace menagerie::app
