// What goes wrong with games in browsers, and must not here.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { useChromium } from "./chromium.mjs";
import { eventually } from "./player.mjs";

const browser = useChromium();
const PIRATE = { query: "game=pirate&seed=1" };
const HOUR_MS = 3_600_000;

/** Runs in the page: frames and the clock move only when window.showFrames() says so. */
function takeOverScreen() {
  let waiting = [];
  let now = performance.now() + 20;
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.showFrames = (count, frameMs) => {
    for (let frame = 0; frame < count; ++frame) {
      now += frameMs;
      for (const callback of waiting.splice(0)) callback(now);
    }
    return window.menagerie.probe();
  };
  return new Promise((done) => {
    const timer = setInterval(() => waiting.length > 0 && done(clearInterval(timer)), 10);
  });
}
const showFrames = (game, count, frameMs) => game.page.evaluate((args) => window.showFrames(...args), [count, frameMs]);

test("the canvas has the screen's own pixels at any density and shape, and clicks land", async (t) => {
  const game = await browser.open(t, { ...PIRATE, deviceScaleFactor: 1.5 });
  for (const [width, height] of [[640, 360], [360, 640]]) {
    await game.settleAfter(() => game.page.setViewportSize({ width, height }));
    const sizes = await game.page.$eval("canvas", (canvas) => [canvas.width, canvas.height, canvas.clientWidth, canvas.clientHeight]);
    assert.deepEqual(sizes, [width * 1.5, height * 1.5, width, height]);
    await game.click("Menu");
    await game.until((state) => state.dialog);
    await game.click("Close");
    await game.until((state) => !state.dialog);
  }
});

test("the browser keeps its own keys, and losing focus releases a key and pauses", async (t) => {
  const game = await browser.open(t, PIRATE);
  await game.click("Start");
  await game.page.evaluate(() => {
    window.taken = {};
    addEventListener("keydown", (event) => {
      window.taken[event.code] = event.defaultPrevented;
      event.preventDefault(); // or the page would really reload
    });
  });
  const { game: before } = await game.until((state) => state.game.tick > 3000);
  for (const key of ["F5", "F12", "Control+KeyR", "Control+KeyL", "Tab", "Backspace", "Space"]) await game.page.keyboard.press(key);
  const taken = Object.entries(await game.page.evaluate(() => window.taken));
  assert.equal(taken.length, 8);
  assert.deepEqual(taken.filter(([, was]) => was), [["Space", true]]);
  assert.ok((await game.settleAfter(() => {})).game.tick > before.tick, "Ctrl+R restarts no game");

  await game.keyDown("KeyA");
  await game.untilWorld((world) => world["pirate.state"] === "Walk");
  await game.page.evaluate(() => dispatchEvent(new Event("blur")));
  await game.until((state) => state.phase === "Paused");
  await game.click("Resume");
  await game.untilWorld((world) => world["pirate.state"] === "Stand");
});

test("on AZERTY movement follows the keys' places, and the help shows their labels", async (t) => {
  const azerty = () => (navigator.keyboard.getLayoutMap = async () => new Map([["KeyW", "z"], ["KeyA", "q"]]));
  const game = await browser.open(t, { ...PIRATE, prepare: (page) => page.addInitScript(azerty) });
  await game.untilText("Z ↑");
  await game.untilText("Q ←");
  const start = (await game.click("Start")).game.world;
  const devtools = await game.page.context().newCDPSession(game.page);
  await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyW", key: "z", windowsVirtualKeyCode: 90 });
  await game.untilWorld((world) => world["pirate.y"] < start["pirate.y"]);
});

test("any refresh rate gives the same speed, and a tap between two frames counts", async (t) => {
  const game = await browser.open(t, { ...PIRATE, viewport: { width: 300, height: 175 } });
  await game.press("Enter");
  await game.until((state) => state.phase === "Playing");
  await game.page.evaluate(takeOverScreen);
  const ticksIn = async (count, frameMs) => {
    const before = await showFrames(game, 1, 0);
    return (await showFrames(game, count, frameMs)).game.tick - before.game.tick;
  };
  for (const hertz of [30, 60, 144]) {
    const ticks = await ticksIn(hertz / 2, 1000 / hertz);
    assert.ok(Math.abs(ticks - 500) <= 1, `${ticks} ticks in half a second at ${hertz} Hz`);
  }
  assert.equal(await ticksIn(5, 0), 0);
  await game.page.keyboard.press("Space");
  await showFrames(game, 1, 0);
  // The buttons are read at every 25th tick.
  assert.equal((await showFrames(game, 1, 25)).game.world["bullet.state"], "Flying");

  await game.page.keyboard.press("Escape");
  const [x, y] = (await showFrames(game, 4, 16)).widgets["Slower speed"];
  await game.clickAt(x + 5, y + 5);
  await showFrames(game, 4, 16);
  await game.page.keyboard.press("Escape");
  await showFrames(game, 2, 16);
  assert.ok(Math.abs((await ticksIn(10, 50)) - 300) <= 1, "the slower speed is 60%");
});

for (const livesOn of [true, false]) {
  test(`a hidden hour and a sleep pause the pirate, and Eva ${livesOn ? "lives on" : "waits"}`, async (t) => {
    const game = await browser.open(t, { query: "game=pet&seed=1" });
    if (livesOn) await game.click("Daily");
    await game.click("Meet her");
    await game.click("Home");
    await game.click("pirate");
    const before = await game.click("Start");
    await game.sleepFor(HOUR_MS);
    await game.until((state) => state.phase === "Paused");
    await game.setHidden(true);
    await game.sleepFor(HOUR_MS);
    const after = await game.settleAfter(() => game.setHidden(false));
    assert.ok(after.game.tick - before.game.tick < 60_000);
    assert.equal(Math.round((after.eva.tick - before.eva.tick) / HOUR_MS), livesOn ? 2 : 0);
  });
}

test("a still game draws nothing, and a lost context comes back with the same picture", async (t) => {
  const game = await browser.open(t, PIRATE);
  const picture = async () => PNG.sync.read(await game.screenshot()).data;
  const before = await picture();
  assert.ok(new Set(new Uint32Array(before.buffer, before.byteOffset, before.length / 4)).size > 1000);
  await eventually("the frames to stop", async () => {
    const { frame } = await game.probe();
    await game.page.waitForTimeout(1200);
    return frame === (await game.probe()).frame;
  });
  await game.page.$eval("canvas", (canvas) => {
    window.loser = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    window.loser.loseContext();
  });
  await game.page.getByText("took the graphics away").waitFor();
  await game.settleAfter(() => game.page.evaluate(() => window.loser.restoreContext()));
  assert.ok(before.equals(await picture()));
});

test("on a small sideways phone a text field's letters are too large for iOS to zoom in on", async (t) => {
  const game = await browser.open(t, { query: "game=pet", viewport: { width: 667, height: 331 } });
  assert.ok((await game.page.$eval("input[aria-label=Name]", (input) => parseFloat(getComputedStyle(input).fontSize))) >= 16);
});

test("with no WebGL 2 the page says so in plain HTML", async (t) => {
  const prepare = (page) => page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const game = await browser.open(t, { prepare, waits: false });
  await game.page.getByText("needs WebGL 2").waitFor();
});

test("sound starts at the first gesture, mute is remembered, and the clipboard works both ways", async (t) => {
  const watchSound = () => {
    window.sounds = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...args) {
      window.sounds.push(this);
      return start.apply(this, args);
    };
  };
  const permissions = ["clipboard-read", "clipboard-write"];
  const game = await browser.open(t, { ...PIRATE, permissions, prepare: (page) => page.addInitScript(watchSound) });
  assert.equal(await game.page.evaluate(() => window.sounds.length), 0);
  await game.click("Start");
  await game.press("Space");
  const isAudible = () => window.sounds.some((node) => node.context.state === "running" && node.buffer.getChannelData(0).some((sample) => sample > 0.1));
  await eventually("a sound", () => game.page.evaluate(isAudible));

  await game.click("Menu");
  await game.click("Copy link");
  const link = `${browser.url}?game=pirate&seed=1`;
  await eventually("the link", async () => (await game.page.evaluate(() => navigator.clipboard.readText())) === link);
  await game.press("KeyM");
  await game.page.goto(`${browser.url}?game=pet`);
  await game.until((state) => state.screen === "new eva" && state.muted);
  await game.page.click("input[aria-label=Name]");
  await game.page.keyboard.press("Control+KeyA");
  await game.page.keyboard.press("Control+KeyV");
  await game.click("Meet her");
  await game.press("Digit1");
  const state = await game.until((now) => now.name === link.slice(0, 32) && now.game.world.attention > 0);
  assert.equal(state.heard, "");
});

for (const reducedMotion of ["reduce", "no-preference"]) {
  test(`a spank shakes the room unless motion is reduced: ${reducedMotion}`, async (t) => {
    const game = await browser.open(t, { query: "game=pet&seed=1", reducedMotion });
    await game.click("Meet her");
    await game.click("Spank");
    // Her mood is told in words, and not by colour alone.
    const { shakes } = await game.untilText("Angry");
    assert.equal(shakes, reducedMotion === "reduce" ? 0 : 1);
  });
}
