// Eva's fields, and the order in which her machines step. The fields' names are public, and their
// order is that of saves.
#pragma once

#include "core/base/description.hpp"
#include "core/pet/machines.hpp"

namespace menagerie {
namespace pet {

// Her needs, her growth and her mood run only while she is not Asleep. Her sleep in turn runs only
// while her life is Awake.
constexpr fsm::States kNotAsleep = any_of(Sleep::Up, Sleep::Drowsy);

#define AT MENAGERIE_AT
constexpr Field kAllFields[] = {
    field::machine("hunger.state", AT(hunger), &kHungerTable).within(kSleep, kNotAsleep),
    field::machine("toilet.state", AT(toilet), &kToiletTable).within(kSleep, kNotAsleep),
    field::machine("sickness.state", AT(sickness), &kSicknessTable).within(kSleep, kNotAsleep),
    field::machine("growth.state", AT(growth), &kGrowthTable).within(kSleep, kNotAsleep),
    field::machine("mood.state", AT(mood), &kMoodTable).within(kSleep, kNotAsleep),
    field::machine("life.state", AT(life), &kLifeTable),
    field::number("health", AT(health), 0, kFullScore),
    field::number("happiness", AT(happiness), 0, kFullScore),
    field::number("discipline", AT(discipline), 0, kFullScore),
    field::clock("clock", AT(clock), kLastSecond),
    field::clock("mood_clock", AT(mood_clock), kLastSecond).of(kMood),
    field::millisecond("millisecond", AT(millisecond)),
    field::deadline("time_to_naughty", AT(time_to_naughty), "mood_clock").of(kMood),
    field::deadline("time_to_degenerate", AT(time_to_degenerate), "mood_clock").of(kMood),
    field::deadline("time_to_period", AT(time_to_period), "mood_clock").of(kMood),
    field::deadline("time_to_hungry", AT(time_to_hungry)).of(kHunger),
    field::deadline("time_to_starve", AT(time_to_starve)).of(kHunger),
    field::deadline("time_to_weaken", AT(time_to_weaken)).of(kHunger),
    field::deadline("time_to_toilet", AT(time_to_toilet)).of(kToilet),
    field::deadline("time_to_release", AT(time_to_release)).of(kToilet),
    field::deadline("time_to_slacken", AT(time_to_slacken)).of(kToilet),
    field::deadline("time_to_sick", AT(time_to_sick)).of(kSickness),
    field::deadline("time_to_worsen", AT(time_to_worsen)).of(kSickness),
    field::deadline("time_to_grow", AT(time_to_grow)).of(kGrowth),
    field::named("improved_mood", AT(improved_mood), index_of(Mood::Angry)),
    field::number("attention", AT(attention), 0, kByteMax),
    field::number("attention_needed", AT(attention_needed), kLeastAttention, kByteMax),
    field::number("play_points", AT(play_points), 1, 2),
    field::number("tickle_points", AT(tickle_points), 1, 2),
    field::number("spanks", AT(spanks), 0, kByteMax),
    field::number("spanks_needed", AT(spanks_needed), 1, kByteMax),
    field::number("useless_actions", AT(useless_actions), 0, kByteMax),
    field::number("useless_limit", AT(useless_limit), 1, kByteMax),
    field::number("hunger_level", AT(hunger_level), 0, kMostPortions),
    field::number("health_upgrade_points", AT(health_upgrade_points), 0, kByteMax),
    field::number("corrections", AT(corrections), 0, kByteMax),
    field::number("neglect", AT(neglect), 0, kByteMax),
    field::named("form", AT(form)).until(1, Form::Scruffy),
    field::named("pace", AT(pace)).as_option(),
    field::flag("mortal", AT(mortal)).as_option(),
    field::flag("hurt_by_sickness", AT(hurt_by_sickness)),
    field::named("upset", AT(upset), index_of(Upset::Offended)),
    field::flag("was_glad", AT(was_glad)),
    field::number("last_glad", AT(last_glad), 0, kLastSecond),
    field::make("answer", FieldKind::Named, AT(answer), 0, index_of(Care::Gift), names_of(Care{}))
        .until(1, Care::Clean),
    field::flag("answer_useless", AT(answer_useless)),
    field::number("time_to_settle", AT(time_to_settle), 0, kLongMax),
    MENAGERIE_BASIC_FIELDS,
    field::machine("sleep.state", AT(sleep), &kSleepTable).within(kLife, Life::Awake).since(2),
    field::machine("egg.state", AT(egg), &kEggTable).within(kLife, Life::Awake).since(2),
    field::deadline("time_to_stir", AT(time_to_stir)).of(kSleep).since(2),
    field::deadline("time_to_hour", AT(time_to_hour)).of(kSleep).since(2),
    field::number("hour", AT(hour), 0, kHoursPerDay - 1).as_option(kUsualHour).since(2),
    field::number("bedtime", AT(bedtime), 0, kHoursPerDay - 1).as_option(kUsualBedtime).since(2),
    field::flag("lights_on", AT(lights_on)).since(2),
    field::flag("slept_lit", AT(slept_lit)).since(2),
    field::number("plays", AT(plays), 0, kByteMax).since(2),
    field::number("tickles", AT(tickles), 0, kByteMax).since(2),
    field::number("good_sleeps", AT(good_sleeps), 0, kByteMax).since(2),
    field::number("gifts", AT(gifts), 0, kByteMax).since(2),
    field::number("generation", AT(generation), 1, kByteMax).since(2),
    field::named("temperament", AT(temperament)).since(2),
    field::number("presents", AT(presents), 0, kByteMax).as(FieldRole::Rewards).since(2),
    field::number("things", AT(things), 0, count_of<Thing>()).since(2),
    field::derived<World, bool, is_urgent>("urgent", FieldKind::Flag, 1),
};
#undef AT

// Programs that were written for release 1.0 go through this list, and their worlds have version 1.
constexpr auto kFirstFields = first_fields<count_first_fields(kAllFields)>(kAllFields);
static constexpr const auto& kFields = kFirstFields.of;

// Her needs step before her mood, and her life steps last. Her sleep steps between, so the action
// that wakes her reaches her mood and none of her needs.
// clang-format off
constexpr MachineStep<World> kSteppingOrder[] = {
    {kHunger, step_hunger},
    {kToilet, step_toilet},
    {kSickness, step_sickness},
    {kGrowth, step_growth},
    {kEgg, step_egg},
    {kSleep, step_sleep},
    {kMood, step_mood},
    {kLife, step_life},
};
// clang-format on

}  // namespace pet
}  // namespace menagerie
