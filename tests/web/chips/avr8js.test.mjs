// The images that the site ships, compared with the native core on avr8js. The other sweeps use
// simavr, which shares no code with it.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { program, root, run, scratchFolder, succeed } from "../../support/command.mjs";

const cwd = scratchFolder();
const MENAGERIE_BOARD = path.join(root, "tests/web/chips/avr8js_board.mjs");
const compare = (args, env) => run(program, ["compare", "--targets", "native,avr", ...args], { cwd, env: { MENAGERIE_BOARD, ...env } });

test("the site's images are the ones that are built, compared and flashed", () => {
  for (const board of ["atmega32", "uno", "uno-i2c", "arduboy"]) {
    for (const name of ["menagerie.hex", "menagerie-action.hex"]) {
      const built = path.join(root, "build", board === "atmega32" ? "firmware" : `firmware-${board}`, name);
      assert.ok(fs.readFileSync(path.join(root, "build/web/chips", board, name)).equals(fs.readFileSync(built)), built);
    }
  }
});

test("generated recordings are identical, and take every row", () => {
  const { status, stdout, stderr } = compare(["--random", "18", "--seed", "2", "--ticks", "5000", "--step", "--coverage"]);
  assert.equal(status, 0, stdout + stderr);
  assert.match(stdout, /^avr took (\d+) of \1 rows\n.* identical: 18 recordings/);
});

test("the pinned recordings are identical, and meet their expectations", () => {
  const folder = path.join(root, "tests/recordings");
  const files = fs.readdirSync(folder).filter((name) => name.endsWith(".rec"));
  const { status, stdout, stderr } = compare(["--every", "5000", folder]);
  assert.equal(status, 0, stdout + stderr);
  assert.match(stdout, new RegExp(`identical: ${files.length} recordings, .* expectations met`));
});

test("both simulators give one trace for the image of release 1.0", () => {
  const env = { MENAGERIE_FIRMWARE: path.join(root, "tests/samples/firmware-1/menagerie.hex") };
  for (const game of ["pet", "dragon", "pirate"]) {
    const args = ["run", path.join(root, `tests/recordings/${game}-edges.rec`), "--trace", "--target", "avr"];
    assert.equal(succeed(program, args, { env: { ...env, MENAGERIE_BOARD } }), succeed(program, args, { env }));
  }
});

test("it is avr8js that runs them: an empty image crashes there", () => {
  const MENAGERIE_FIRMWARE = path.join(cwd, "empty.hex");
  fs.writeFileSync(MENAGERIE_FIRMWARE, ":02000000FFFF00\n:00000001FF\n");
  const { status, stderr } = compare(["--random", "1"], { MENAGERIE_FIRMWARE });
  assert.match(stderr, /avr8js: .* empty flash/);
  assert.equal(status, 3);
});
