// The project's headline: millions of stepped ticks, the same on three targets.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { program, root, run, scratchFolder, succeed } from "../../support/command.mjs";

const cwd = scratchFolder();

function botGame(game, ending) {
  const file = path.join(cwd, `${game}.rec`);
  fs.writeFileSync(file, succeed(program, ["bot", game, "--seed", "7"]));
  assert.equal(JSON.parse(succeed(program, ["run", file, "--json"])).world["game.state"], ending);
  return file;
}

test("five million stepped ticks are identical, and take every row on the AVR", () => {
  const games = [botGame("pirate", "Won"), botGame("dragon", "Over")];
  const output = succeed(program, ["compare", ...games, "--random", "250", "--seed", "1", "--step", "--coverage"], { cwd });
  assert.match(output, /^avr took (\d+) of \1 rows\n/);
  assert.ok(Number(output.match(/identical: 252 recordings, (\d+) ticks compared, every one stepped/)[1]) > 5_000_000);
});

test("every recording in the project is identical, and meets its expectations", () => {
  const folders = ["tests/recordings", "tests/rules", "public/lessons"].map((folder) => path.join(root, folder));
  const files = folders.flatMap((folder) => fs.readdirSync(folder, { recursive: true })).filter((name) => name.endsWith(".rec"));
  const output = succeed(program, ["compare", "--every", "5000", ...folders], { cwd });
  assert.match(output, new RegExp(`identical: ${files.length} recordings, .* \\d{3,} expectations met`));
});

test("the pinned recordings take every row of the action games on the AVR", () => {
  const folder = path.join(root, "tests/recordings");
  const files = fs.readdirSync(folder).filter((name) => /^(dragon|pirate|quest|voyage)-/.test(name));
  const output = succeed(program, ["compare", ...files, "--game", "dragon,pirate", "--coverage", "--out", cwd], { cwd: folder });
  assert.match(output, /^avr took (\d+) of \1 rows\nnative, wasm and avr are identical/);
});

test("the action image plays the classic games too", () => {
  const env = { MENAGERIE_FIRMWARE: path.join(root, "build/firmware/menagerie-action.hex") };
  const { status, stdout, stderr } = run(program, ["compare", "--random", "16", "--ticks", "5000"], { cwd, env });
  assert.match(stderr, /leaves out pet, so/);
  assert.match(stdout, /are identical: 16 recordings/);
  assert.equal(status, 0);
});

test("one short generated recording of each game takes every row", () => {
  for (const seed of ["1", "2", "3"]) {
    const output = succeed(program, ["compare", "--random", "3", "--seed", seed, "--ticks", "2000", "--coverage"], { cwd });
    assert.match(output, /^avr took (\d+) of \1 rows\n/);
  }
});

test("random recordings keep to the rules that the firmware of release 1.0 has", () => {
  const env = { MENAGERIE_FIRMWARE: path.join(root, "tests/samples/firmware-1/menagerie.hex") };
  const args = ["compare", "--random", "24", "--ticks", "5000", "--targets", "native,avr"];
  const { status, stdout, stderr } = run(program, args, { cwd: scratchFolder(), env });
  assert.match(stderr, /leaves out version 2 of pet, version 2 of dragon and version 2 of pirate, so the random recordings do too/);
  assert.match(stdout, /are identical: 24 recordings/);
  assert.equal(status, 0);
});
