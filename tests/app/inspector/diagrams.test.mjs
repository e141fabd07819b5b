import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { diagrams, folder } from "./diagrams.mjs";

const all = diagrams();

test("the docs hold one diagram for each table, and no other", () => {
  assert.deepEqual(fs.readdirSync(folder).sort(), all.map(({ name }) => `${name}.svg`).sort());
});

test("each diagram of the docs is drawn from today's table", () => {
  const stale = all.filter(({ file, stamp }) => !fs.readFileSync(file, "utf8").includes(stamp));
  assert.deepEqual(stale.map(({ name }) => name), [], "stale diagrams: `./run pin` redraws them");
});
