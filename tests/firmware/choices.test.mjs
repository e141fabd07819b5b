// --board and --games, as users type them.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { copyOfProject, program, root, run, scratchFolder, succeed } from "../support/command.mjs";

const cwd = scratchFolder();
const recording = path.join(cwd, "short.rec");
fs.writeFileSync(recording, "menagerie 1\ngame pirate\nseed 3\n10 tap fire\n3000 end\n");
const dragons = path.join(cwd, "dragon.rec");
fs.writeFileSync(dragons, "menagerie 1\ngame dragon\nseed 3\n10 tap summon\n3000 end\n");
const quest = path.join(root, "tests/recordings/quest-rows.rec");

for (const board of ["uno", "uno-i2c"]) {
  test(`compare finds the ${board} identical to native`, () => {
    const compare = ["compare", "--board", board, "--targets", "native,avr", "--random", "12", "--seed", "5"];
    const said = run(program, compare, { cwd });
    assert.equal(said.status, 0, said.stderr);
    assert.ok(said.stdout.includes(`avr (${board}) are identical: 12 recordings`), said.stdout);
    assert.doesNotMatch(said.stderr, /leaves out/, "between them, its two images have every game and version");
    assert.match(succeed(program, ["run", quest, "--board", board]), /expectations met/);
    const env = { MENAGERIE_FIRMWARE: path.join(root, `build/firmware-${board}/console_dragon.hex`) };
    const narrowed = run(program, compare, { cwd, env });
    assert.match(narrowed.stdout, /identical: 12 recordings/);
    assert.match(narrowed.stderr, /leaves out pirate and version 2 of dragon, so the random recordings do too/);
    assert.equal(succeed(program, ["run", recording, "--trace", `--board=${board.toUpperCase()}`]), succeed(program, ["run", recording, "--trace"]));
  });
}

test("a board that cannot be used is refused with the cause", () => {
  const unosImage = { MENAGERIE_FIRMWARE: path.join(root, "build/firmware-uno/menagerie.hex") };
  for (const [args, status, cause, env] of [
    [["run", recording, "--board", "nano"], 2, /a Nano is uno or uno-i2c/],
    [["board", "--board", "ardubo"], 2, /arduboy/],
    [["compare", recording, "--board", "arduboy"], 2, /no serial link/],
    [["run", recording, "--board", "uno", "--target", "wasm"], 2, /--board names a chip/],
    [["compare", recording, "--board", "uno", "--targets", "native,wasm"], 2, /--board names a chip/],
    [["board", "--bootloader", "boot.hex"], 2, /only with --board uno/],
    [["run", dragons, "--board", "uno"], 3, /does not have 'game dragon': its image holds pet, pirate, and --games/, unosImage],
    [["compare", dragons, "--board", "uno", "--targets", "native,avr", "--random", "2"], 3, /does not have 'game dragon'/, unosImage],
    [["compare", "--board", "uno", "--targets", "native,avr", "--random", "2", "--game", "dragon"], 3, /does not have 'game dragon'/, unosImage],
    [["run", quest, "--target", "avr"], 3, /has version 1 .* --image action/, { MENAGERIE_FIRMWARE: path.join(root, "build/firmware/menagerie.hex") }],
    [["board", "--image", "quest"], 2, /--image takes usual or action/],
    [["run", recording, "--target", "avr"], 3, /is it an image for --board atmega32/, unosImage],
  ]) {
    const result = run(program, args, { cwd, env });
    assert.equal(result.status, status, args.join(" "));
    assert.match(result.stderr, cause);
  }
});

test("--games leaves games out of an image, and the build says what it holds", () => {
  const project = copyOfProject();
  const build = (...args) => run("./run", ["firmware", ...args], { cwd: project });
  const env = { MENAGERIE_FIRMWARE: path.join(project, "build/firmware-uno/menagerie.hex") };
  const play = (file = dragons) => run(program, ["run", file, "--board", "uno"], { env });

  const note = fs.readFileSync(path.join(root, "build/firmware-uno/menagerie.games"), "utf8");
  assert.match(note, /for uno holds pet, pirate; it leaves out dragon\n.*do not fit a Nano.*--games pet,dragon\n.*version 1 of pirate.*--image action\n/);

  // These fit with their newest rules.
  assert.match(build("--board", "uno", "--games", "Pirate, dragon").stdout, /for uno holds dragon, pirate; it leaves out pet\n.*: flash/);
  assert.equal(play().status, 0);
  assert.equal(play(quest).status, 0);

  const mistyped = build("--board=uno", "--games=pet,ghosts");
  assert.notEqual(mistyped.status, 0);
  assert.match(mistyped.stderr, /there is no game 'ghosts'/);
  assert.match(build("--board", "nano").stderr, /A Nano is uno or uno-i2c/);

  assert.match(build("--board", "uno", "--games", "pet,dragon,pirate").stdout, /for uno holds pet, dragon, pirate\nIt stops at version 1 .* would take \d+ of 32256 B.*\n.*\nIt fits an Uno, but/);
  assert.equal(play().status, 0);
  assert.match(play(quest).stderr, /has version 1 of the rules/);

  const flash = (...args) => run("./run", ["flash", ...args], { cwd: project });
  assert.match(flash("--image", "action", "--games", "pet").stderr, /both choose the games/);
  assert.match(flash("--image").stderr, /--image needs a value/);
});

test("the Arduboy's package names the games that it holds", () => {
  const folder = scratchFolder();
  succeed("cmake", ["-E", "tar", "xf", path.join(root, "build/firmware-arduboy/menagerie.arduboy")], { cwd: folder });
  const { description } = JSON.parse(fs.readFileSync(path.join(folder, "info.json")));
  assert.equal(description, "Part of Menagerie. Its games: pet, pirate. Left out: dragon.");
});
