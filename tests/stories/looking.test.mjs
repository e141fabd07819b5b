// Looking is not changing: rewinding, lessons and watching leave the player's game as it was.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { shows } from "../web/player.mjs";
import { scrollAndClick } from "../app/inspector/scroll.mjs";
import { clickUntil, fromMenu } from "../app/kept/lasting.mjs";
import { RECORDING, run } from "../app/kept/stored.mjs";
import { newPlace, pressTimes, watch } from "./stage.mjs";

const LESSON = "lesson A monster interrupts a meal";
const isStill = (state) => state.inspector && !state.inspector.running;

/** Opens the dragon game with the inspector, and runs it to its end at the highest speed. */
async function playToEnd(place) {
  const game = await place.open({ game: "dragon", seed: "1" });
  await game.click("Start");
  await game.press("KeyI");
  await pressTimes(game, "BracketRight", 5);
  await game.untilWorld((world) => world["game.state"] === "Over");
  return game;
}

async function rewind(game) {
  await game.click("tab Time");
  const [left, top, width] = (await game.until((state) => state.widgets.lanes)).widgets.lanes;
  await game.settleAfter(() => game.clickAt(left + width / 10, top + 8));
  return game.untilWorld((world) => world["game.state"] !== "Over");
}

async function takeLessonAndLeave(game) {
  await game.click("tab Lessons");
  await scrollAndClick(game, LESSON);
  await game.untilText(/^Standing by outranks feeding/);
  return clickUntil(game, "Leave", (state) => !shows(state, /^Standing by outranks feeding/) || !state.widgets.Leave);
}

test("at the highest speed the clock and the recording stop where the game ends", async (t) => {
  const place = await newPlace(t);
  const game = await playToEnd(place);
  await fromMenu(game, "Recordings");
  const recording = await place.saveFile(game, "Save this game");
  const earlier = recording.replace(/^\d+ expect .*\n(\d+) end$/m, (_, end) => `${end - 1} end`);
  assert.notEqual(run(earlier).world["game.state"], "Over");
});

test("looking back cuts nothing from a game, and after Take over the whole one is on offer", async (t) => {
  const place = await newPlace(t);
  const game = await playToEnd(place);
  const whole = (await game.probe()).game;
  await rewind(game);
  assert.deepEqual((await clickUntil(game, "Inspector", (state) => !state.inspector)).game, whole);

  await game.click("Inspector");
  await game.click("tab Log");
  const line = Object.keys((await game.probe()).widgets).filter((id) => id.startsWith("log "))[3];
  await scrollAndClick(game, line);
  await takeLessonAndLeave(game);
  assert.deepEqual((await clickUntil(game, "Inspector", (state) => !state.inspector)).game, whole);

  await game.click("Inspector");
  await rewind(game);
  await game.click("Take over");
  assert.ok((await clickUntil(game, "Inspector", (state) => state.phase === "Paused")).game.tick < whole.tick);
  await fromMenu(game, "Recordings");
  assert.equal(run(await place.saveFile(game, "Save the whole game")).fingerprint, whole.fingerprint);
});

test("a lesson gives back the paused game, the watched recording and the last game", async (t) => {
  const place = await newPlace(t);
  const game = await place.open({ game: "pirate", seed: "42" });
  await game.click("Start");
  await game.click("Home");
  await game.click("dragon");
  await game.click("Start");
  await game.press("KeyI");
  await game.press("KeyK");
  const paused = await game.until(isStill);
  await takeLessonAndLeave(game);
  const back = await game.settleAfter(() => {});
  assert.deepEqual([back.game, back.inspector], [paused.game, paused.inspector]);

  await game.drop(RECORDING);
  await game.until((state) => state.screen === "pirate" && state.game.tick > 0);
  await game.press("KeyK");
  const held = await game.until(isStill);
  assert.deepEqual((await takeLessonAndLeave(game)).game, held.game);
  await fromMenu(game, "Recordings");
  assert.match(await place.saveFile(game, "Save the last game"), /^game pirate\nseed 42$/m);
});

test("the viewer and the inspector have one speed, and a game that is taken over gets its own back", async (t) => {
  const game = await (await newPlace(t)).open({ game: "" });
  await watch(game, "game pet\nseed 1\npace daily\n9000000000000 end");
  for (let press = 0; press < 6; ++press) await game.click("Faster");
  await game.untilText("3600×");
  await game.click("Inspector");
  assert.ok(shows(await game.click("Faster"), "3600×"));

  await watch(game, readFileSync(RECORDING, "utf8").replace(/^menagerie 1$/m, ""));
  await game.until((state) => state.screen === "pirate");
  await pressTimes(game, "BracketLeft", 3);
  await game.untilText("0.1×");
  await game.click("Take over");
  await clickUntil(game, "Inspector", (state) => !state.inspector && shows(state, "1×"));
});

test("holding the full stop steps again and again", async (t) => {
  const game = await (await newPlace(t)).open({ game: "pirate", seed: "1" });
  await game.press("KeyI");
  await game.keyDown("Period");
  await game.until((state) => state.game.tick >= 5);
  await game.keyUp("Period");
});

test("frames go on while N looks through a long idle recording, and K stops it", async (t) => {
  const game = await (await newPlace(t)).open({ game: "" });
  await watch(game, "game pirate\nseed 1\n1000000000 end");
  await game.until((state) => state.game.tick > 2500);
  await game.press("KeyI");
  await game.press("KeyK");
  await game.keyDown("KeyN");
  const looking = await game.untilText("Looking for the next transition…");
  await game.keyUp("KeyN");
  await game.until((state) => state.game.tick > looking.game.tick);
  await game.press("KeyK");
  assert.ok((await game.until(isStill)).game.tick < 1_000_000_000);
});
