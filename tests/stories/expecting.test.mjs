// Recordings that expect something: a saved one says how it ends, and a test opens at its claim.
import assert from "node:assert/strict";
import { test } from "node:test";
import { shows } from "../web/player.mjs";
import { fromMenu } from "../app/kept/lasting.mjs";
import { SAMPLE, assertSameEva, entry, fileWith, pausedPet, run } from "../app/kept/stored.mjs";
import { UPRIGHT, allText, edit, inBrowser, newPlace, watch } from "./stage.mjs";

const AS_SAVED = "It ends as it did when it was saved.";
const DIFFERENCE = `# The targets differ at tick 2.
menagerie 1
game pirate
seed 1
2 expect ghost0.health = 7
2 end
`;
const FAILURE = "Line 5 fails at tick 2: expected ghost0.health = 7, but it is 100.";

/** Saves the game on the screen, and holds that its one expectation is its true fingerprint. */
async function save(place, game) {
  await fromMenu(game, "Recordings");
  const text = await place.saveFile(game, "Save this game");
  const { tick, fingerprint } = run(text);
  assert.ok(text.endsWith(`${tick} expect fingerprint = ${fingerprint}\n${tick} end\n`), text);
  assert.equal(text.match(/expect/g).length, 1);
  return text;
}

test("a saved game says whether it still ends as it did, and is saved anew after an edit", async (t) => {
  const place = await newPlace(t);
  const game = await place.open({ game: "pirate", seed: "1" });
  await game.click("Start");
  await game.holdUntil("ArrowLeft", (world) => world["pirate.x"] < 11000);
  const saved = await save(place, game);

  await game.drop(fileWith("saved.rec", saved));
  assert.equal((await game.untilText(AS_SAVED)).inspector, null);

  const changed = saved.replace("seed 1", "seed 2");
  await game.drop(fileWith("saved.rec", changed));
  const actual = run(changed.replace(/.*expect.*\n/, "")).fingerprint;
  await game.untilText(new RegExp(`^It does not end as it did .* = ${run(saved).fingerprint}, but it is ${actual}`));

  await game.press("KeyI");
  assert.ok(!shows(await game.click("back"), /^It does not end/));
  await edit(place, game, "pirate.health", 40);
  assert.match(await save(place, game), /set pirate.health 40/);
});

test("a long file is saved before it has been watched, and the wait can be cancelled", async (t) => {
  const place = await newPlace(t);
  const game = await place.open({ game: "" });
  await watch(game, "game pirate\nseed 1\n1000000000 end");
  await fromMenu(game, "Recordings");
  await game.click("Save this game");
  await game.click("Cancel");
  await game.placeOf("Save this game");

  await watch(game, "game pirate\nseed 1\n600000 expect fingerprint = 00000000\n600000 end");
  await game.untilText("of 10:00");
  assert.match(await save(place, game), /^600000 end$/m);
});

test("a difference opens in the inspector at its tick, on a phone too, and can be stepped through", async (t) => {
  const place = await newPlace(t, UPRIGHT);
  const path = fileWith("difference.rec", DIFFERENCE);
  const game = await (inBrowser ? place.open({ game: "" }) : place.desktop.open(t, { args: [path], size: UPRIGHT }));
  if (inBrowser) await game.drop(path);
  const isThere = (state) => shows(state, FAILURE) && state.inspector?.machine === "ghost0";
  const opened = await game.until(isThere);
  assert.deepEqual([opened.game.tick, opened.inspector.running], [2, false]);
  assert.match(allText(opened), /^Ghost0: Absent → Wander/m);

  assert.ok(shows(await game.click("back"), "Line 5 is checked at tick 2: ghost0.health = 7."));
  assert.ok(shows(await game.click("step"), FAILURE));
  await game.click("back");
  await game.click("Next machine");
  await game.drop(path);
  await game.until(isThere);
  if (inBrowser) {
    await game.reload();
    await game.until(isThere);
  }

  await watch(game, "game dragon\nseed 1\n90000 end");
  await game.until((state) => state.screen === "dragon" && !state.inspector && state.game.tick > 0);
});

test("a pet's difference opens over a lesson, and leaves the player's own pet alone", async (t) => {
  const place = await newPlace(t);
  await place.write("pet", pausedPet());
  const game = await place.open();
  await game.press("KeyI");
  await game.click("tab Lessons");
  await game.click("lesson A monster interrupts a meal");
  const lesson = await game.untilText(/^Standing by outranks feeding/);
  assert.doesNotMatch(allText(lesson), /^Line \d/m);

  const code = entry(SAMPLE, "eva");
  await watch(game, `game pet\nworld ${code}\n0 set health 0\n0 set sickness.state Sick\n0 expect time_to_worsen > 0\n5 end`);
  const opened = await game.untilText("Line 6 holds at tick 0: time_to_worsen > 0.");
  assert.equal(opened.inspector.machine, "sickness");
  assert.equal((await game.click("step")).game.world["life.state"], "Fainted");
  await fromMenu(game, "Stop watching");
  assertSameEva(await game.until((state) => !state.inspector.copy), code);
  assert.equal(entry((await place.stored()).pet, "eva"), code);
});
