// Faults that only the AVR has: each is right where int has 32 bits, memory is one space and the
// language is C++17 or later.
// [its kind and place, file under core/, the text there, its replacement, the machine and row to blame]
export const chipFaults = [
  [
    "a shift past 16 bits, in the door that opens at 20 kills",
    "pirate/protector.cpp",
    "return world.kills >= kKillsToOpenDoor;",
    "return world.kills > 31 || uint32_t{1U << world.kills} >= uint32_t{1} << kKillsToOpenDoor;",
    /^protector 1$/,
  ],
  [
    "a sum that wraps, in the highest score",
    "dragon/world.cpp",
    `    world.score += points;
    if (world.score < points) world.score = kWordMax;`,
    "    world.score = world.score + points > kWordMax ? kWordMax : world.score + points;",
    /^(monster. 3|game 3)$/,
  ],
  [
    "a signed number compared as unsigned, in a ghost that shies from the sheltering pirate",
    "pirate/ghost.cpp",
    "beside <= -kShyPixels",
    "beside <= -uint16_t{kShyPixels}",
    /^ghost. /,
  ],
  [
    "flash read as if it were RAM, in a sickness that is left untreated",
    "pet/sickness.cpp",
    "    schedule(eva, Until::Worsen);",
    `    static constexpr Wait kWorsen[] MENAGERIE_FLASH = {kWaits[8][0], kWaits[8][1], kSleeperWaits[8][0], kSleeperWaits[8][1]};
    const Wait& wait = kWorsen[index_of(eva.pace) + (has_rules<2>(eva) ? 2 : 0)];
    eva.has_drawn = true;
    const uint8_t extra = draw_dice(eva.base.random).first.roll(from_flash(wait.choices));
    eva.time_to_worsen = eva.clock + seconds_of(eva, wait.least + extra);`,
    /^sickness 5$/,
  ],
  [
    "a double of 32 bits, in a mess made by an Eva who is over six months old",
    "pet/toilet.cpp",
    "schedule(eva, Until::Slacken, soil(eva));",
    "{ schedule(eva, Until::Slacken, soil(eva)); eva.time_to_slacken = static_cast<Seconds>(static_cast<double>(eva.time_to_slacken)); }",
    /^toilet /,
  ],
  [
    "a size_t of 16 bits, in the birthday of a child",
    "pet/growth.cpp",
    "index_of(Until::Child) + index_of(eva.growth)));",
    `index_of(Until::Child) + index_of(eva.growth)));
    if (eva.growth == S::Child) eva.time_to_grow = static_cast<size_t>(eva.time_to_grow);`,
    /^growth /,
  ],
  [
    "padding that is counted on, in a ghost's blow",
    "pirate/ghost.cpp",
    "    ghost.strike_timer = kContactPeriodTicks;",
    "    *reinterpret_cast<uint16_t*>(reinterpret_cast<uint8_t*>(&ghost.mending) + 4) = kContactPeriodTicks;",
    /^ghost. 6$/,
  ],
  [
    "the order of an assignment's two sides, in the relic that follows a collected one",
    "dragon/world.cpp",
    `    lay_relic(world);
    sound(world, Cue::Relic);`,
    `    const auto drawn_x = [&]() -> uint16_t {
        const uint16_t from_edge = draw_below(world.base.random, pixels(kRelicStripPixels));
        return world.owner.at.x < kOwnerStart.x ? pixels(kFieldWidthPixels) - from_edge : from_edge;
    };
    const auto with_drawn_y = [&]() -> Point& {
        world.relic.y = draw_below(world.base.random, pixels(kFieldHeightPixels));
        return world.relic;
    };
    with_drawn_y().x = drawn_x();
    sound(world, Cue::Relic);`,
    /^game 3$/,
  ],
  [
    "a mask that is widened with zeros, in the harm that starving does",
    "pet/hunger.cpp",
    "    schedule(eva, Until::Weaken);",
    `    schedule(eva, Until::Weaken);
    const Seconds time = eva.time_to_weaken;
    eva.time_to_weaken = (time & ~1U) | (time & 1U);`,
    /^hunger 6$/,
  ],
  [
    "a product that turns negative, in the health of a late wave's monsters",
    "dragon/monster.cpp",
    "const uint8_t health = kMonsterHealth + monster.wave * kMonsterHealthPerWave;",
    `volatile int thousandths = monster.wave * kMonsterHealthPerWave * 1000;
    const uint8_t health = kMonsterHealth + thousandths / 1000;`,
    /^monster. /,
  ],
  [
    "a buffer that is too big for the stack, in waking from a faint",
    "pet/life.cpp",
    "    eva.health = kHealthOnWaking;",
    // In a call of its own. Inlined, the buffer would be on the stack in every tick.
    `    struct Diary {
        MENAGERIE_ONE_COPY static uint8_t first_day() {
            volatile uint8_t history[1500];
            for (volatile uint8_t& day : history) day = kHealthOnWaking;
            return history[0];
        }
    };
    eva.health = Diary::first_day();`,
    /^life 3$/,
  ],
  [
    "a counter that never reaches its end, in a ghost that gives up its chase",
    "pirate/ghost.cpp",
    "{ ghost.mending = true; }",
    "{ for (volatile unsigned turn = 0; turn < 70000; turn = turn + 1) ghost.mending = true; }",
    /^ghost. 4$/,
  ],
];
