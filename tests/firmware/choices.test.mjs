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

for (const board of ["uno", "uno-i2c"]) {
  test(`compare finds the ${board} identical to native`, () => {
    const compare = ["compare", "--board", board, "--targets", "native,avr", "--random", "12", "--seed", "5"];
    const said = run(program, compare, { cwd });
    assert.equal(said.status, 0, said.stderr);
    assert.ok(said.stdout.includes(`avr (${board}) are identical: 12 recordings`), said.stdout);
    assert.match(said.stderr, /leaves out dragon, so the random recordings do too/);
    const env = { MENAGERIE_FIRMWARE: path.join(root, `build/firmware-${board}/console_dragon.hex`) };
    assert.match(succeed(program, [...compare, "--game", "dragon"], { cwd, env }), /identical: 12 recordings/);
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
    [["run", dragons, "--board", "uno"], 3, /does not have 'game dragon': its image holds pet, pirate, and --games/],
    [["compare", dragons, "--board", "uno", "--targets", "native,avr", "--random", "2"], 3, /does not have 'game dragon'/],
    [["compare", "--board", "uno", "--targets", "native,avr", "--random", "2", "--game", "dragon"], 3, /does not have 'game dragon'/],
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
  const play = () => run(program, ["run", dragons, "--board", "uno"], { env });

  assert.match(build("--board", "uno").stdout, /for uno holds pet, pirate; it leaves out dragon\n.*do not fit a Nano.*--games pet,dragon\n/);
  assert.equal(play().status, 3);
  assert.match(play().stderr, /does not have 'game dragon'/);

  assert.match(build("--board", "uno", "--games", "Dragon, pet").stdout, /for uno holds pet, dragon; it leaves out pirate\n.*: flash/);
  assert.equal(play().status, 0);

  const mistyped = build("--board=uno", "--games=pet,ghosts");
  assert.notEqual(mistyped.status, 0);
  assert.match(mistyped.stderr, /there is no game 'ghosts'/);
  assert.match(build("--board", "nano").stderr, /A Nano is uno or uno-i2c/);

  assert.match(build("--board", "uno", "--games", "pet,dragon,pirate").stdout, /for uno holds pet, dragon, pirate\n.*\nIt fits an Uno, but/);
  assert.equal(play().status, 0);
  assert.ok(!fs.existsSync(path.join(project, "build/firmware-uno/menagerie.games")));
});

test("the Arduboy's package names the games that it holds", () => {
  const folder = scratchFolder();
  succeed("cmake", ["-E", "tar", "xf", path.join(root, "build/firmware-arduboy/menagerie.arduboy")], { cwd: folder });
  const { description } = JSON.parse(fs.readFileSync(path.join(folder, "info.json")));
  assert.equal(description, "Part of Menagerie. Its games: pet, pirate. Left out: dragon.");
});
