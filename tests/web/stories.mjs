// Stories that must hold in the browser and on the desktop alike.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SOURCE } from "./player.mjs";

/** The texts of tests/recordings, and the fingerprint that each must end with. */
export function pinnedRecordings() {
  const read = (name) => readFileSync(join(SOURCE, "tests/recordings", name), "utf8");
  const rows = [...read("fingerprints.txt").matchAll(/^([0-9a-f]{8}) \S+ (\S+\.rec)$/gm)];
  assert.ok(rows.length > 0);
  return { texts: rows.map((row) => read(row[2])), fingerprints: rows.map((row) => row[1]) };
}

/** Holds each key in turn, and expects the character to go that way and no other. */
export async function walkEachWay(game, who, { up, left, down, right }) {
  for (const [key, axis, sign] of [[up, "y", -1], [left, "x", -1], [down, "y", 1], [right, "x", 1]]) {
    const [along, across] = [`${who}.${axis}`, `${who}.${axis === "x" ? "y" : "x"}`];
    // A slow browser may not have seen the last key come up yet.
    if (who === "pirate") await game.untilWorld((world) => world["pirate.state"] === "Stand");
    const before = (await game.settleAfter(() => {})).game.world;
    // The cleric also strolls by herself, but only steering winds her timer past a stroll's length.
    const obeys = (world) => who === "pirate" || world["owner.timer"] > 1800;
    const after = await game.holdUntil(key, (world) => obeys(world) && sign * (world[along] - before[along]) > 1200);
    if (who === "pirate") assert.equal(after[across], before[across], `${key} moves along one axis`);
  }
}

export async function feedHungryEva(game) {
  const hungry = await game.untilWorld((eva) => eva["hunger.state"] === "Hungry");
  await game.untilText("Hungry");
  for (let left = hungry.hunger_level - 1; left >= 0; --left) {
    const { x, y } = await game.placeOf("Feed");
    await game.clickAt(x, y);
    await game.untilWorld((eva) => eva.hunger_level === left);
  }
  await game.untilWorld((eva) => eva["hunger.state"] === "Full");
}
