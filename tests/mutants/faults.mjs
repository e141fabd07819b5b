// Faults to plant, one at a time: [what it is, file under core/, the text there, its replacement].

// The tests of the rules must catch these, without help from the pinned fingerprints.
export const ruleFaults = [
  ["hungry at 50", "dragon/dragon.cpp", "hunger > kHungryAbove", "hunger >= kHungryAbove"],
  ["heals at 80", "dragon/owner.cpp", "health < kHealBelow", "health <= kHealBelow"],
  ["the first heal comes a tick early", "dragon/owner.cpp", "S::Heal) owner.timer = kHealPeriodTicks", "S::Heal) owner.timer = kHealPeriodTicks - 1"],
  ["a dead dragon is fed", "dragon/owner.cpp", "dragon_lives(world) && world.owner.asked_for_food", "world.owner.asked_for_food"],
  ["sight has no hysteresis", "dragon/monster.cpp", "monster.seen ? kLoseSightPixels : kSightPixels", "kSightPixels"],
  ["monsters strike without warning", "dragon/monster.cpp", "if (!monster.seen) monster.warning_timer = kWarningTicks;", "monster.warning_timer = 0;"],
  [
    "two of the dragon's rows are swapped",
    "dragon/dragon.cpp",
    `    {kAny, monster_reported, S::Protect, nullptr, "the owner saw a monster"},
    {kAny, needs_food,       S::Hungry,  nullptr, "hunger {dragon.hunger} is above {kHungryAbove}"},`,
    `    {kAny, needs_food,       S::Hungry,  nullptr, "hunger {dragon.hunger} is above {kHungryAbove}"},
    {kAny, monster_reported, S::Protect, nullptr, "the owner saw a monster"},`,
  ],
  ["the protector heals at 50", "pirate/protector.cpp", "health < kHealBelow", "health <= kHealBelow"],
  ["the door opens at 21", "pirate/protector.cpp", "kills >= kKillsToOpenDoor", "kills > kKillsToOpenDoor"],
  ["the spawner stops at 19", "pirate/spawner.cpp", "kills >= kKillsToOpenDoor", "kills >= kKillsToOpenDoor - 1"],
  ["a ghost gives up while it is hit", "pirate/ghost.cpp", "!ghost.hit && in_healing_area(world)", "(ghost.hit || true) && in_healing_area(world)"],
  ["a ghost strikes in every tick", "pirate/ghost.cpp", "ghost.strike_timer = kContactPeriodTicks;", "ghost.strike_timer = 1;"],
  ["the protector heals a dead pirate", "pirate/protector.cpp", "world.protector.timer == 0 && world.pirate.health != 0", "world.protector.timer == 0"],
  ["the treasure is won through a closed door", "pirate/world.cpp", "door_is_open(world) && world.pirate.at.x", "world.pirate.at.x"],
  [
    "Won outranks Lost",
    "pirate/world.cpp",
    `    {S::Playing, pirate_died,      S::Lost, mourn,    "the pirate's health reached 0"},
    {S::Playing, treasure_reached, S::Won,  cheer,    "the pirate reached the treasure"},`,
    `    {S::Playing, treasure_reached, S::Won,  cheer,    "the pirate reached the treasure"},
    {S::Playing, pirate_died,      S::Lost, mourn,    "the pirate's health reached 0"},`,
  ],
  ["diagonals are faster", "base/geometry.cpp", "kDiagonalIn256ths = 181", "kDiagonalIn256ths = 210"],
  ["needs come a second late", "pet/machines.hpp", "return eva.clock >= deadline", "return eva.clock > deadline"],
  ["attention must pass what is needed", "pet/mood.cpp", "attention >= eva.attention_needed", "attention > eva.attention_needed"],
  ["gladness heals her while she is sick", "pet/mood.cpp", " && eva.sickness == Sickness::Well", ""],
  ["late medicine earns a point", "pet/sickness.cpp", "eva.hurt_by_sickness = true;", ""],
  ["starving is no neglect", "pet/hunger.cpp", "raise(eva.neglect, 1);", ""],
  ["her needs do not wait for the morning", "pet/sleep.cpp", "eva.clock - fell_asleep_at(eva)", "eva.clock - eva.clock"],
  ["a lit night does no harm", "pet/sleep.cpp", "eva.slept_lit = eva.lights_on;", ""],
  ["an hour's turn is skipped", "pet/fields.hpp", 'deadline("time_to_hour", AT(time_to_hour))', 'number("time_to_hour", AT(time_to_hour), 0, kLongMax)'],
  ["a daughter inherits nothing", "pet/egg.cpp", "eva.temperament = temperament;", "static_cast<void>(temperament);"],
  ["a gift needs no present", "pet/world.cpp", " && eva.presents != 0", ""],
  ["a deadline is listed as a plain number", "pet/fields.hpp", 'deadline("time_to_slacken", AT(time_to_slacken))', 'number("time_to_slacken", AT(time_to_slacken), 0, kLongMax)'],
  ["a skip goes a tick too far", "base/clocks.hpp", "kTicksPerSecond + rest_of_second;", "kTicksPerSecond + rest_of_second + 1;"],
  ["a field is left out of the list", "dragon/fields.hpp", '    field::flag("dragon.alerted", AT(dragon.alerted)),\n', ""],
  ["a save's ranges go unchecked", "fields.cpp", "return (size_of(field) == 4 ? value >> 16 : value) <= field.most;", "return true;"],
];

// Compilers differ in which of two draws in one expression they make first.
export const orderFault = [
  "two draws in one expression",
  "pirate/ghost.cpp",
  `    ghost.at.x = draw_coordinate(world.base.random, kDeckWidthPixels);
    ghost.at.y = draw_coordinate(world.base.random, kFieldHeightPixels);`,
  `    const auto place = [](uint16_t x, uint16_t y) { return Point{x, y}; };
    ghost.at = place(draw_coordinate(world.base.random, kDeckWidthPixels),
                     draw_coordinate(world.base.random, kFieldHeightPixels));`,
];
