// Mistakes that must not compile. Each is planted in sound code, and must be named in plain words.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { plant, root, run, scratchFolder } from "../../support/command.mjs";

const HOSTS = ["g++", "clang++"];
const ALL = [...HOSTS, "avr-g++"];
// avr-g++ 5 instantiates no function with -fsyntax-only, so each is compiled in full.
const objects = scratchFolder();

function errorsOf(compiler, input, folder = root) {
  const chip = compiler === "avr-g++" ? ["-mmcu=atmega32"] : [];
  const { stderr } = run(compiler, [...chip, "-std=c++14", "-Wall", "-Wextra", "-c", "-o", path.join(objects, "unit.o"), "-I", folder, "-I", root, "-xc++", "-"], { input });
  return stderr;
}

// The first error is the one that people read.
const firstError = (stderr) => stderr.split("\n").find((line) => /error/.test(line)) ?? "";

const OPENS = '{Door::Closed, knocked, Door::Open, nullptr, ""},';
const bare = (rows, { states = "Closed, Open", more = "" } = {}) => `#include "core/base/machine.hpp"
  using namespace menagerie;
  MENAGERIE_ENUM(Door, ${states});
  MENAGERIE_ENUM(Lid, Shut, Ajar);
  inline bool knocked(const int& knocks) { return knocks != 0; }
  inline void creak(int& knocks) { knocks = 0; }
  using Machine = fsm::Machine<Door, int>;
  constexpr Machine::Row kRows[] = {${rows}};
  extern constexpr Machine kDoor{kRows, Door::Closed${more}};
  void go(Door& door, Sink& sink, int& world) { Machine::step<kDoor>(door, 0, sink, world); }`;

const tableMistakes = [
  ["256 rows", bare(OPENS.repeat(256)), /too many rows: the limit is 255/, ALL],
  ["257 rows", bare(OPENS.repeat(257)), /too many rows: the limit is 255/, ALL],
  ["16 states", bare(OPENS, { states: `Closed, Open, ${[..."ABCDEFGHIJKLMN"]}` }), /too many states: the limit is 15/, ALL],
  ["a state with no way in", bare(OPENS, { states: "Closed, Open, Locked" }), /a state is unreachable/, ALL],
  ["a nullptr guard", bare(OPENS.replace("knocked", "nullptr")), /nullptr for its guard/, HOSTS],
  ["a row from another machine's state", bare(OPENS.replace("Door::Closed", "Lid::Shut")), /a state of another machine/, ALL],
  ["a row to another machine's state", bare(OPENS.replace("Door::Open", "Lid::Ajar")), /a state of another machine/, ALL],
  ["a stranger in any_of", bare(OPENS.replace("Door::Closed", "any_of(Door::Closed, Lid::Ajar)")), /a state of another machine/, ALL],
  ["another machine's final state", bare(OPENS, { more: ", Lid::Ajar" }), /a final state belongs to another machine/, ALL],
];

for (const [what, source, words, compilers] of tableMistakes) {
  test(`a table with ${what} does not compile`, () => {
    for (const compiler of compilers) assert.match(firstError(errorsOf(compiler, source)), words, compiler);
  });
}

test("a bare machine may have 255 rows, rows that never win, idle actions and any words in braces", () => {
  const odd = '{Door::Open, always, Door::Open, creak, "{nobody} knows"},';
  for (const compiler of ALL) assert.equal(errorsOf(compiler, bare(OPENS.repeat(254) + odd)), "", compiler);
});

/** What the compiler says of a game in a copy of its folder, after one replacement. */
function errorsInGame(compiler, folder, unit, [file, from, to] = []) {
  const copy = scratchFolder();
  const game = path.join("core", path.basename(folder));
  fs.cpSync(path.join(root, folder), path.join(copy, game), { recursive: true });
  if (file) plant(path.join(copy, game, file), from, to);
  const world = `${folder.startsWith("core") ? "menagerie::" : ""}${path.basename(folder)}::World`;
  return errorsOf(compiler, `#include "${game}/${unit}"\nstatic_assert(menagerie::check_description<${world}>(), "");`, copy);
}

const KETTLE = "examples/kettle/core/kettle";
const LAMP = "tests/versions/second/core/lamp";

// [what, game, [file, text, replacement], words, compilers]
const gameMistakes = [
  ["a row below one with the same guard", KETTLE, ["rules.cpp", "Cook::Waiting, told_to_pour,", "Cook::Waiting, hears_whistle,"], /a row can never win/, HOSTS],
  ["a row below `always`", KETTLE, ["rules.cpp", "Cook::Waiting, hears_whistle,", "Cook::Waiting, always,"], /a row can never win/, HOSTS],
  ["an action on a row to its own state", KETTLE, ["rules.cpp", "told_to_pour,   Cook::Resting", "told_to_pour, Cook::Waiting"], /never runs its action/],
  ["a misspelt field in a reason", KETTLE, ["rules.cpp", "{cook.due}", "{cook.dew}"], /neither a field nor a listed constant/],
  ["a misspelt constant in a reason", KETTLE, ["rules.cpp", "{kShortSeconds}", "{kShortSecond}"], /neither a field nor a listed constant/],
  ["two fields on one member", KETTLE, ["game.hpp", "MENAGERIE_AT(pot_due)", "MENAGERIE_AT(cook_due)"], /two fields have the same name or member/],
  ["a range beyond its member", KETTLE, ["game.hpp", "0, kByteMax", "0, 300"], /range must fit its member/],
  ["no basic fields", KETTLE, ["game.hpp", "    MENAGERIE_BASIC_FIELDS,\n", ""], /lack MENAGERIE_BASIC_FIELDS/],
  ["a deadline of an unknown clock", KETTLE, ["game.hpp", "MENAGERIE_AT(pot_due)", 'MENAGERIE_AT(pot_due), "timer"'], /deadline's clock is not among the fields/],
  ["a machine nested in itself", KETTLE, ["game.hpp", "&kPotTable)", "&kPotTable).within(kPot, Pot::Cold)"], /nested in itself/],
  ["a new state that version 1 would accept", LAMP, ["game.hpp", ".until(1, Bulb::On)", ""], /a later version adds a state/],
  ["a new field among the old", LAMP, ["game.hpp", "MENAGERIE_AT(flips), 0, kByteMax)", "MENAGERIE_AT(flips), 0, kByteMax).since(2)"], /list the fields of version 1, then/],
  ["a machine that is never stepped", LAMP, ["game.hpp", "{{kMoth}, {kBulb}}", "{{kBulb}}"], /must list each machine once/],
];

test("the games compile as they are", () => {
  for (const game of [KETTLE, LAMP]) for (const compiler of ALL) assert.equal(errorsInGame(compiler, game, "rules.cpp"), "");
});

for (const [what, game, fault, words, compilers = ALL] of gameMistakes) {
  test(`a game with ${what} does not compile`, () => {
    for (const compiler of compilers) assert.match(firstError(errorsInGame(compiler, game, "rules.cpp", fault)), words, compiler);
  });
}

test("the compiler says which row is at fault", () => {
  assert.match(errorsInGame("g++", KETTLE, "rules.cpp", ["rules.cpp", "{cook.due}", "{cook.dew}"]), /MistakeInRow<6,/);
});

test("a fifth ghost or monster does not compile", () => {
  for (const [game, count] of [["core/pirate", "kGhostCount"], ["core/dragon", "kMonsterCount"]]) {
    const errors = errorsInGame("g++", game, "scene.cpp", ["tuning.hpp", `${count} = kTurns`, `${count} = 5`]);
    assert.match(firstError(errors), /no room for so many \w+: raise kMaxActors/);
  }
});

test("every constant of a game's tuning is in its list, so the handshake covers it", () => {
  const files = fs.readdirSync(path.join(root, "core")).map((game) => path.join(root, "core", game, "tuning.hpp")).filter(fs.existsSync);
  assert.ok(files.length >= 3);
  for (const file of files) {
    const text = fs.readFileSync(file, "utf8");
    const names = (pattern) => [...text.matchAll(pattern)].map(([, name]) => name).sort();
    assert.deepEqual(names(/TUNED\((k\w+)\)/g), names(/^constexpr (?!TunedConstant)\w+ (k\w+)/gm), file);
  }
});
