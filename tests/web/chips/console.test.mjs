// The pocket console, played in Chromium: how it loads, its buttons, its sound and its pace.
import assert from "node:assert/strict";
import { test } from "node:test";
import { serve } from "../../../web/serve.mjs";
import { PHONE, SITE, stopServer, useChromium } from "../chromium.mjs";
import { eventually } from "../player.mjs";
import { captionOf, nextCaption, openPage, runFor, untilCaption, untilOn, untilResting } from "./console.mjs";

const browser = useChromium();
const [UP, LEFT, RIGHT, FIRE] = [1, 4, 8, 16];
const untilHeld = (game, buttons) => game.until((state) => state.console.held === buttons, `the buttons ${buttons}`);

test("it loads when first opened, runs in a worker, rests when left, and then works offline", async (t) => {
  const { server, url } = await serve(SITE, 0);
  const goOffline = () => stopServer(server);
  t.after(goOffline);
  const asked = [];
  server.on("request", (request) => asked.push(request.url));
  const game = await openPage(browser, t, { url, query: "" });
  await eventually("the service worker", () => game.page.evaluate(() => navigator.serviceWorker.controller !== null));
  assert.deepEqual(asked.filter((path) => path.includes("chips/")), []);

  await game.click("Pocket console");
  const first = captionOf(await untilOn(game));
  assert.equal(game.page.url(), `${url}?console=1`);
  assert.equal(game.page.workers().length, 1);
  await runFor(game, 0.1);
  await game.page.goBack();
  await game.until((state) => state.screen === "home");
  await untilResting(game);

  const isKept = async () => (await Promise.all(["menagerie", "menagerie-action"].map((name) => caches.match(`chips/atmega32/${name}.hex`)))).every(Boolean);
  await eventually("the images in the cache", () => game.page.evaluate(isKept));
  goOffline();
  await game.page.goto(`${url}?console=1`);
  await untilCaption(game, first);
  await game.click("Other games");
  await game.click("The action image");
  await game.until((state) => state.console.image === "action" && captionOf(state) !== first);
});

test("it shows that it loads, says why it could not, and trying again works", async (t) => {
  let broken = /chips\/.*\.js/;
  let release;
  const slowHost = new Promise((resolve) => (release = resolve));
  const prepare = (page) => page.context().route(/chips\//, (route) => slowHost.then(() => (broken?.test(route.request().url()) ? route.abort() : route.continue())));
  const game = await openPage(browser, t, { prepare, serviceWorkers: "block" });
  await game.untilText("Loading…");
  release();
  await game.untilText(/This part could not be loaded/);
  broken = /\.hex/;
  await game.click("Try again");
  await game.untilText(/image could not be loaded/);
  broken = undefined;
  await game.click("Try again");
  await untilOn(game);
  game.errors = game.errors.filter((error) => !error.includes("ERR_FAILED"));
});

test("keys, the mouse and a gamepad press its buttons, however briefly, and none sticks", async (t) => {
  const plugIn = () => {
    window.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [window.pad];
  };
  const game = await openPage(browser, t, { scripts: [plugIn] });
  const first = captionOf(await untilOn(game));
  const tapWithinOneTask = (code) => ["keydown", "keyup"].forEach((type) => dispatchEvent(new KeyboardEvent(type, { code, key: code })));
  const second = await nextCaption(game, () => game.page.evaluate(tapWithinOneTask, "ArrowRight"));
  await game.click("left");
  await untilCaption(game, first);
  await game.page.evaluate(() => (window.pad.axes = [1, 0]));
  await untilCaption(game, second);
  await game.page.evaluate(() => (window.pad.axes = [0, 0]));

  await game.keyDown("KeyA");
  await untilCaption(game, first);
  await untilHeld(game, LEFT);
  await game.page.evaluate(() => dispatchEvent(new Event("blur")));
  await untilHeld(game, 0);
  await game.keyUp("KeyA");

  await game.keyDown("ArrowRight");
  await untilCaption(game, second);
  await game.press("Escape");
  await game.until((state) => state.widgets["Leave console"] && state.console.held === 0);
  await untilResting(game);
  await game.keyUp("ArrowRight");
  await game.press("Escape");

  const menu = await nextCaption(game, () => game.press("Enter"));
  await nextCaption(game, () => game.press("Space"));
  await game.press("KeyP");
  await untilCaption(game, menu);
});

test("on a phone two thumbs press at once, one slides round the pad, and all fits either way up", async (t) => {
  const game = await openPage(browser, t, PHONE);
  const first = captionOf(await untilOn(game));
  await nextCaption(game, () => game.click("right"));
  await game.click("left");
  await untilCaption(game, first);

  const devtools = await game.page.context().newCDPSession(game.page);
  const touch = async (type, ...names) => {
    const touchPoints = await Promise.all(names.map(async (name, id) => ({ id, ...(await game.placeOf(name)) })));
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  await touch("touchStart", "up");
  await touch("touchStart", "up", "fire");
  await untilHeld(game, UP | FIRE);
  await touch("touchMove", "right", "fire");
  await untilHeld(game, RIGHT | FIRE);
  await touch("touchCancel");
  await untilHeld(game, 0);
  await touch("touchStart", "chip's menu");
  await untilHeld(game, LEFT | RIGHT);
  await touch("touchEnd");

  for (const [width, height] of [[320, 568], [568, 320]]) {
    await game.page.setViewportSize({ width, height });
    const { widgets, places } = await game.until((state) => state.settled && Math.abs(state.widgets.Menu[0] + 45 - width) < 10);
    const boxes = Object.entries({ ...widgets, ...places });
    for (const [name, [x, y, wide, high]] of boxes) {
      assert.ok(x >= 0 && y >= 0 && x + wide <= width && y + high <= height, `${name} is in the window`);
      const covered = boxes.filter(([, [x2, y2, wide2, high2]]) => x + 1 < x2 + wide2 && x2 + 1 < x + wide && y + 1 < y2 + high2 && y2 + 1 < y + high);
      assert.deepEqual(covered.map(([other]) => other), [name]);
    }
  }
});

/** Runs in the page: `window.loudness()` gives the peak of what is going to the loudspeaker. */
function listenIn() {
  const connect = AudioNode.prototype.connect;
  let ear;
  AudioNode.prototype.connect = function (next) {
    if (next === this.context.destination) connect.call(this, (ear = new AnalyserNode(this.context, { fftSize: 32768 })));
    return connect.call(this, next);
  };
  window.mixer = () => ear?.context.state;
  window.loudness = () => {
    const samples = new Float32Array(32768);
    if (ear?.context.state === "running") ear.getFloatTimeDomainData(samples);
    return Math.max(...samples);
  };
}

test("the piezo sounds, but not while the game is muted, hidden or left", async (t) => {
  const game = await openPage(browser, t, { scripts: [listenIn] });
  const untilMixer = (wanted) => eventually(`a ${wanted} mixer`, async () => (await game.page.evaluate(() => window.mixer())) === wanted);
  const shootUntil = (what, holds) => eventually(what, () => game.page.keyboard.press("Space", { delay: 100 }).then(() => game.page.evaluate(holds)));
  await untilOn(game);
  await game.press("KeyM");
  await game.press("ArrowLeft");
  await shootUntil("a tone", () => window.heard.tones?.numbers[1] > 0);
  assert.equal(await game.page.evaluate(() => window.mixer()), undefined);

  await game.press("KeyM");
  await shootUntil("a sound", () => window.loudness() > 0.02);
  await game.press("KeyM");
  await untilMixer("suspended");
  await game.press("KeyM");
  await untilMixer("running");
  await game.setHidden(true);
  await untilMixer("suspended");
  await untilResting(game);
  await game.setHidden(false);
  await untilMixer("running");
  await game.click("Home");
  await untilMixer("suspended");
});

test("a slow device shows its true speed, and still takes every press", async (t) => {
  const game = await openPage(browser, t);
  const first = captionOf(await untilOn(game));
  // Chromium cannot throttle a worker, so its clock is made to run as a slow device would find it.
  await game.page.workers()[0].evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => 100 * now();
  });
  await game.untilText(/^ATmega32 · [0-3]\.\d MHz, [1-4]?\d% speed$/);
  const second = await nextCaption(game, () => game.press("ArrowRight"));
  for (const key of ["ArrowRight", "ArrowLeft", "ArrowLeft"]) await game.press(key);
  await untilCaption(game, first);
  await runFor(game, 0.3);
  assert.deepEqual([captionOf(await game.probe()), first === second], [first, false]);
});

test("its buttons lead to a real board and back, and the menu is the way out by keys", async (t) => {
  const game = await openPage(browser, t);
  for (const [button, dialog] of [["Flash a board", "flash"], ["A real chip", "chip"]]) {
    await untilOn(game);
    assert.equal((await game.click(button)).route, `console=1&dialog=${dialog}`);
    await game.press("Escape");
  }
  await game.press("Escape");
  await eventually("the way out", async () => (await game.probe()).focus === "Leave console" || !(await game.press("Tab")));
  await game.press("Enter");
  await game.until((state) => state.screen === "home" && !state.dialog);
});
