// The project's headline: millions of stepped ticks, the same on three targets.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { program, root, scratchFolder, succeed } from "../../support/command.mjs";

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

test("the pinned recordings are identical", () => {
  const folder = path.join(root, "tests/recordings");
  const files = fs.readdirSync(folder).filter((name) => name.endsWith(".rec"));
  const output = succeed(program, ["compare", "--every", "5000", ...files.map((name) => path.join(folder, name))], { cwd });
  assert.match(output, new RegExp(`identical: ${files.length} recordings`));
});
