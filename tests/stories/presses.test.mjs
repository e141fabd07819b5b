// A press lands where it was meant, and the keyboard reaches everything.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { shows } from "../web/player.mjs";
import { clickUntil, fromMenu } from "../app/kept/lasting.mjs";
import { UPRIGHT, edit, inBrowser, newPlace } from "./stage.mjs";

const PIRATE = { game: "pirate", seed: "42" };

test("Tab goes through every button with a ring, and then leaves the page or goes round", async (t) => {
  const game = await (await newPlace(t)).open(PIRATE);
  const count = Object.keys((await game.probe()).widgets).length;
  const seen = [];
  while (seen.length < count) seen.push((await game.press("Tab")).focus);
  assert.equal(new Set(seen.filter(Boolean)).size, count, `the focus went through ${seen}`);
  assert.deepEqual([seen[0], ...seen.slice(-2)], ["Home", "Start", "Today's challenge"]);
  await game.keyDown("Shift");
  assert.equal((await game.press("Tab")).focus, seen.at(-2));
  await game.keyUp("Shift");
  await game.press("Tab");
  if (!inBrowser) return assert.equal((await game.press("Tab")).focus, "Home");
  await game.page.evaluate(() => document.body.append(Object.assign(document.createElement("button"), { id: "outside" })));
  assert.equal((await game.press("Tab")).focus, "");
  assert.equal(await game.page.evaluate(() => document.activeElement.id), "outside");
  assert.equal((await game.settleAfter(() => game.page.keyboard.press("Shift+Tab"))).focus, seen.at(-1));
});

test("Tab reaches the name field and leaves it, and Enter in it submits", async (t) => {
  const game = await (await newPlace(t)).open();
  for (let presses = 0; (await game.press("Tab")).focus !== "Menu"; ++presses) assert.ok(presses < 9, "Tab never reaches the menu");
  await game.press("Tab");
  await game.press("KeyB");
  assert.equal((await game.press("Tab")).focus, "Suggest a name");
  await game.keyDown("Shift");
  await game.press("Tab");
  await game.keyUp("Shift");
  await game.press("Enter");
  const state = await game.until((now) => now.screen === "pet");
  assert.deepEqual([state.name, state.eva.world.answer], ["b", "None"]);
});

test("Enter in the name field and in the inspector's value field submits", async (t) => {
  const place = await newPlace(t);
  const game = await place.open();
  await place.type(game, "Name", "Ada");
  await game.press("Enter");
  await game.until((state) => state.screen === "pet" && state.name === "Ada");
  await game.click("Inspector");
  await edit(place, game, "attention_needed", 9, () => game.press("Enter"));
});

test("Restart keeps a link's seed, which the card shows, and New game takes another", async (t) => {
  const place = await newPlace(t);
  const game = await place.open(PIRATE);
  const seedOf = async () => {
    await fromMenu(game, "Recordings");
    const seed = (await place.saveFile(game, "Save this game")).match(/^seed (\d+)$/m)[1];
    assert.ok(shows(await clickUntil(game, "Close", (state) => state.widgets.Restart), `Seed ${seed}`));
    if (inBrowser) await game.page.waitForURL(new RegExp(`\\?game=pirate&seed=${seed}$`));
    return seed;
  };
  for (const button of ["Start", "Pause", "Restart"]) await game.click(button);
  assert.equal(await seedOf(), "42");
  await game.click("New game");
  assert.notEqual(await seedOf(), "42");
});

test("arrows and Space that go on as the pirate dies work nothing else", async (t) => {
  const place = await newPlace(t);
  const game = await place.open(PIRATE);
  for (const button of ["Start", "Pause", "Inspector"]) await game.click(button);
  await edit(place, game, "pirate.health", 0);
  await game.click("Inspector");
  const { x, y } = await game.placeOf("Resume");
  await game.clickAt(x, y);
  await game.until((state) => state.phase === "Ended");
  const keys = ["ArrowUp", "Space", "ArrowLeft", "Space", "ArrowRight", "Enter", "ArrowDown", "Space"];
  for (let roundsOnCard = 0; roundsOnCard < 4; ) {
    for (const key of keys) {
      await game.keyDown(key);
      await game.keyUp(key);
    }
    const state = await game.probe();
    assert.deepEqual([state.screen, state.phase, state.dialog, state.inspector, state.muted], ["pirate", "Ended", false, null, false]);
    if (state.widgets["Play again"]) ++roundsOnCard;
  }
  await game.placeOf("Play again");
  await game.press("Enter");
  await game.until((state) => state.phase === "Playing");
});

test("the second tap on Meet her, or on Resume, does nothing to her", async (t) => {
  const game = await (await newPlace(t, UPRIGHT)).open({ seed: "1" });
  const doubleTap = async (id) => {
    // At a spot where one of her buttons is about to be.
    const [left, top, width, height] = (await game.until((state) => state.settled && state.widgets[id])).widgets[id];
    const [x, y] = [left + width - 30, top + height - 6];
    const { widgets } = await game.settleAfter(() => game.doubleClickAt(x, y));
    const isUnder = ([at, from, across, down]) => x > at && x < at + across && y > from && y < from + down;
    assert.ok(Object.values(widgets).some(isUnder), `no button lies under ${id}`);
    assert.equal((await game.settleAfter(() => sleep(100))).eva.world.answer, "None");
  };
  await doubleTap("Meet her");
  await game.click("Pause");
  await doubleTap("Resume");
});

test("Enter on the inspector's Run fires no shot", async (t) => {
  const game = await (await newPlace(t)).open(PIRATE);
  await game.click("Start");
  await game.press("KeyI");
  await game.click("run");
  const { tick } = (await game.until((state) => !state.inspector.running && state.settled)).game;
  await game.keyDown("Enter");
  const state = await game.until((now) => now.game.tick > tick + 400);
  await game.keyUp("Enter");
  assert.doesNotMatch(state.heard, /Shot/);
});

test("a click works while Enter is still held on another button", async (t) => {
  const game = await (await newPlace(t)).open(PIRATE);
  await game.click("Slower speed");
  await game.settleAfter(() => game.keyDown("Enter"));
  await clickUntil(game, "Home", (state) => state.screen === "home");
  await game.keyUp("Enter");
});

if (inBrowser) {
  test("the pirate stops when Cmd has swallowed the release of an arrow", async (t) => {
    const game = await (await newPlace(t)).open(PIRATE);
    await game.click("Start");
    await game.keyDown("ArrowLeft");
    await game.untilWorld((world) => world["pirate.state"] === "Walk");
    await game.page.keyboard.press("Meta");
    await game.untilWorld((world) => world["pirate.state"] === "Stand");
  });

  test("pedals steer nothing, and block no key", async (t) => {
    const plugIn = () => (navigator.getGamepads = () => [{ mapping: "", axes: [-1, -1], buttons: [] }]);
    const game = await (await newPlace(t)).open({ ...PIRATE, prepare: (page) => page.addInitScript(plugIn) });
    const start = (await game.probe()).game.world;
    await game.click("Start");
    const later = await game.holdUntil("ArrowRight", (world) => world["pirate.x"] !== start["pirate.x"] || world["pirate.y"] !== start["pirate.y"]);
    assert.ok(later["pirate.x"] > start["pirate.x"] && later["pirate.y"] === start["pirate.y"]);
  });
}
