// The three games, played in Chromium by mouse, keys, touch and gamepad.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, useChromium } from "./chromium.mjs";
import { eventually, shows } from "./player.mjs";
import { feedHungryEva, walkEachWay } from "./stories.mjs";

const browser = useChromium();
const announced = (game, pattern) =>
  eventually(`the announcement ${pattern}`, async () => pattern.test(await game.page.textContent("#announcer")));
const iconOf = (game) => game.page.getAttribute("#icon", "href");

test("Eva is named, calls from another game, and is fed by a click", async (t) => {
  const game = await browser.open(t, { query: "game=pet&seed=1" });
  const name = 'Zoé 🐣 <b>%s##"';
  await game.page.fill("input[aria-label=Name]", name);
  await game.click("Lives on while I'm away");
  await game.click("Meet her");
  await game.untilText(name);
  await announced(game, /<b>%s##" is Content/);
  const calmIcon = await iconOf(game);

  await game.click("Home");
  await game.click("pirate");
  await game.sleepFor(21_000);
  await game.until((state) => state.widgets[`${name} is hungry`] && state.heard.includes("Call"));
  assert.equal(await game.page.title(), `(!) ${name} is hungry · Menagerie`);
  assert.notEqual(await iconOf(game), calmIcon);
  await announced(game, /She is hungry/);

  await game.click(`${name} is hungry`);
  await feedHungryEva(game);
  await eventually("a calm title", async () => (await game.page.title()) === "Menagerie");
  await game.keyDown("Digit6");
  await game.untilWorld((eva) => eva.answer === "Medicine" && eva.answer_useless);
});

test("the pirate walks and shoots in both key layouts, pauses and restarts", async (t) => {
  const game = await browser.open(t, { query: "game=pirate&seed=1" });
  await game.untilText(/Shoot 20 ghosts/);
  await game.press("Enter");
  const { game: started } = await game.until((state) => state.phase === "Playing");
  assert.equal(started.world["bullet.state"], "Ready", "the Enter that starts fires nothing");
  await walkEachWay(game, "pirate", { up: "KeyW", left: "KeyA", down: "KeyS", right: "KeyD" });

  await game.keyDown("ArrowLeft");
  for (const pose of ["pirate-walk1<", "pirate-walk2<", "ghost-wander1", "ghost-wander2"]) {
    await game.until((state) => state.poses.includes(pose), pose);
  }
  await game.keyUp("ArrowLeft");
  // A shot into the wall beside him would fly for one tick only.
  await game.holdUntil("ArrowRight", (world) => world["pirate.x"] > 2560);
  await game.keyDown("Enter");
  await game.until((state) => state.poses.includes("pirate/bullet"));
  await game.until((state) => state.poses.includes("pirate/explosion") && state.heard.includes("Shot"));
  await game.keyUp("Enter");

  await game.press("Escape");
  await game.click("Classic keys");
  await game.untilText("S →");
  const paused = await game.until((state) => state.phase === "Paused");
  await game.press("KeyR");
  await game.until((state) => state.phase === "Playing" && state.game.tick < paused.game.tick);
  await walkEachWay(game, "pirate", { up: "KeyW", left: "KeyA", down: "KeyD", right: "KeyS" });
});

test("the cleric is steered in both key layouts, and a summoned monster alerts the dragon", async (t) => {
  const game = await browser.open(t, { query: "game=dragon&seed=1" });
  await game.click("Start");
  await walkEachWay(game, "owner", { up: "KeyW", left: "KeyA", down: "KeyS", right: "KeyD" });
  await game.press("KeyP");
  await game.click("Classic keys");
  await game.click("Restart");
  await walkEachWay(game, "owner", { up: "KeyW", left: "KeyA", down: "KeyD", right: "KeyS" });
  await game.press("KeyR");
  await game.keyDown("Space");
  await game.until((state) => ["A monster! Help!", "Stand by", "Protect"].every((words) => shows(state, words)));
  await game.click("Menu");
  await game.click("Chip view");
  await game.until((state) => state.widgets["chip screen"] && state.screen === "dragon");
});

test("on a phone one tap presses, a name opens an input, and two thumbs move and fire", async (t) => {
  const game = await browser.open(t, PHONE);
  await game.click("pet");
  const { x, y } = await game.placeOf("Name");
  await game.clickAt(x, y);
  await eventually("the input's focus", () => game.page.evaluate(() => document.activeElement.tagName === "INPUT"));
  await game.page.keyboard.insertText("é".repeat(20));
  await game.click("Meet her");
  await game.until((state) => state.name === "é".repeat(16), "a name of 32 bytes");

  await game.click("Home");
  await game.click("pirate");
  const start = (await game.click("Start")).game.world;
  const stick = { ...(await game.placeOf("stick")), id: 1 };
  const fire = { ...(await game.placeOf("fire")), id: 2 };
  const devtools = await game.page.context().newCDPSession(game.page);
  const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", stick);
  await touch("touchStart", stick, fire);
  await touch("touchMove", { ...stick, x: stick.x - 50 }, fire);
  await game.untilWorld((now) => now["pirate.x"] < start["pirate.x"] && now["bullet.state"] !== "Ready");
  await touch("touchEnd");
  await game.untilWorld((now) => now["pirate.state"] === "Stand" && now["bullet.state"] === "Ready");
});

test("a gamepad works the menus and plays", async (t) => {
  const [A, B, START, RIGHT] = [0, 1, 9, 15];
  const plugIn = () => {
    window.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [null, window.pad];
  };
  const game = await browser.open(t, { prepare: (page) => page.addInitScript(plugIn) });
  // A gamepad sends no events, so a button stays down until the game has polled it.
  const set = (button, pressed) =>
    game.page.evaluate(([index, value]) => new Promise((polled) => {
      window.pad.buttons[index].pressed = value;
      navigator.getGamepads = () => (polled(), [null, window.pad]);
    }), [button, pressed]);
  const push = (button) => game.settleAfter(() => set(button, true).then(() => set(button, false)));

  await push(RIGHT);
  await push(RIGHT);
  await game.until((state) => state.focus === "Pirate and Ghosts");
  await push(A);
  await game.until((state) => state.focus === "Start" && shows(state, "D-pad"));
  const start = (await push(A)).game.world;
  await game.page.evaluate(() => (window.pad.axes = [0, -1]));
  await set(A, true);
  await game.untilWorld((now) => now["pirate.y"] < start["pirate.y"] && now["bullet.state"] !== "Ready");
  await game.page.evaluate(() => (window.pad.axes = [0, 0]));
  await set(A, false);
  await push(START);
  await game.until((state) => state.phase === "Paused" && state.focus === "Resume");
  await push(B);
  await game.until((state) => state.phase === "Playing");
});
