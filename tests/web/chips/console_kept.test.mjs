// What the pocket console keeps in Chromium, and Eva's way onto it and back.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { useChromium } from "../chromium.mjs";
import { eventually, shows } from "../player.mjs";
import { captionOf, nextCaption, openPage, runFor, untilCaption, untilOn, untilResting } from "./console.mjs";

const browser = useChromium();
const stored = (game, name = "console") => game.page.evaluate((key) => localStorage.getItem(`menagerie/${key}`), name);
const storedEeprom = async (game) => Buffer.from(JSON.parse(await stored(game)).memory, "base64").subarray(0, 1024).toString("hex");

/** The letters over her head on the chip's screen, each as its columns. */
const lettersOf = (state) => state.console.picture.slice(48, 80).join(" ").split(/\b0\b/).map((letter) => letter.trim()).filter(Boolean);

async function sharedContext(t) {
  const context = await browser.browser.newContext({ viewport: { width: 640, height: 360 } });
  t.after(() => context.close());
  return context;
}

async function runErrand(game, button) {
  await game.click("Give or take");
  await game.click(button);
  const { console_errand: errand } = await game.until((state) => state.console_errand.awaited === "" && state.console_errand.words);
  assert.ok(!errand.failed, errand.words);
}

test("Eva goes onto the console, outlasts a reload and another image, and comes back", async (t) => {
  const game = await openPage(browser, t, { query: "game=pet&seed=1&rules=2" });
  await game.page.fill("input[aria-label=Name]", "Ave");
  for (const button of ["Meet her", "Menu", "Pocket console"]) await game.click(button);
  await nextCaption(game, () => game.click("fire"));
  await nextCaption(game, () => game.click("fire"));
  const eva = lettersOf(await game.until((state) => lettersOf(state).length === 3));
  const untilAve = () => game.until((state) => state.console.phase === "On" && String(lettersOf(state)) === String(eva.toReversed()), "her name");

  await runErrand(game, "Give");
  await game.click("Close");
  await untilAve();
  await game.reload();
  await untilAve();

  for (const button of ["Other games", "The action image"]) await game.click(button);
  await game.until((state) => state.console.image === "action");
  await game.reload();
  assert.equal((await untilOn(game)).console.image, "action");
  for (const button of ["Other games", "The usual image"]) await game.click(button);
  await untilAve();

  // The page forgets her, so that she can only come from the chip.
  const record = await stored(game);
  const other = await openPage(browser, t, { prepare: (page) => page.addInitScript((text) => localStorage.setItem("menagerie/console", text), record) });
  assert.equal((await untilOn(other)).name, null);
  await runErrand(other, "Take");
  await other.until((state) => state.name === "Ave");
});

test("a memory that was stored in format 1 still has its pet", async (t) => {
  const record = readFileSync(new URL("../../samples/console-1/console.txt", import.meta.url), "utf8");
  const game = await openPage(browser, t, { prepare: (page) => page.addInitScript((text) => localStorage.setItem("menagerie/console", text), record) });
  await untilOn(game);
  await runErrand(game, "Take");
  await game.until((state) => state.name === "Pocket");
});

test("it runs on while it is watched, and rests when that ends at Home", async (t) => {
  const game = await openPage(browser, t);
  await nextCaption(game, () => game.click("fire"));
  await nextCaption(game, () => game.click("fire"));
  for (const button of ["Give or take", "Watch chip"]) await game.click(button);
  const { game: first } = await game.until((state) => state.screen === "pet" && state.route === "console=1&watch=1");
  await game.until((state) => state.game.tick > first.tick + 1000);
  await game.page.goBack();
  await game.until((state) => state.screen === "console" && state.console_errand.awaited === "");
  await game.click("Home");
  await untilResting(game);
});

test("switching off saves what the firmware had not yet saved", async (t) => {
  const game = await openPage(browser, t);
  await nextCaption(game, () => game.click("fire"));
  const playing = await nextCaption(game, () => game.click("fire"));
  await runFor(game, 5);
  await game.click("Other games");
  await untilResting(game);
  const before = await storedEeprom(game);
  for (const button of ["Close", "Switch off"]) await game.click(button);
  await game.untilText("The console is off.");
  assert.notEqual(await storedEeprom(game), before);
  await game.click("Switch it on");
  await untilCaption(game, playing);
});

test("it runs in one tab at a time, and each goes on where the last one stopped, even if that was closed", async (t) => {
  const context = await sharedContext(t);
  const first = await openPage(browser, t, { context });
  const chosen = await nextCaption(first, () => first.press("ArrowRight"));
  await runFor(first, 0.2);
  await first.setHidden(true);
  const second = await openPage(browser, t, { context });
  await untilCaption(second, chosen);
  await first.setHidden(false);
  await first.untilText(/open in another tab/);
  await eventually("its worker to end", () => first.page.workers().length === 0);

  const menu = await nextCaption(second, () => second.press("Enter"));
  await second.page.evaluate(() => delete window.heard.memory);
  await eventually("a newer memory", () => second.page.evaluate(() => "memory" in window.heard));
  await second.page.goto("about:blank");
  await first.click("Use it here");
  await untilCaption(first, menu);
});

test("a damaged memory is put aside, and a newer release's is left alone", async (t) => {
  const openWith = (text) => openPage(browser, t, { prepare: (page) => page.addInitScript((value) => localStorage.setItem("menagerie/console", value), text) });
  const cutShort = '{"format":1,"image":"usual","memory":"////"}';
  const damaged = await openWith(cutShort);
  await damaged.untilText(/memory was damaged, so it starts blank/);
  await damaged.click("OK");
  await untilOn(damaged);
  assert.equal(await stored(damaged, "console-damaged"), cutShort);

  const newer = await openWith('{"format":2}');
  await newer.untilText(/comes from a newer release/);
  await newer.click("OK");
  await runFor(newer, 0.1);
  await newer.untilText(/^Not saving/);
  assert.equal(await stored(newer), '{"format":2}');
});

test("with its storage full or blocked it says so and plays on, and saves again once it can", async (t) => {
  const fillUp = () => {
    const setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, text) {
      if (!window.hasRoom && key.includes("console")) throw new DOMException("", "QuotaExceededError");
      setItem.call(this, key, text);
    };
  };
  const full = await openPage(browser, t, { scripts: [fillUp] });
  await full.untilText(/Nothing can be saved, because this browser's storage is full/);
  await full.click("OK");
  assert.ok(shows(await untilOn(full), /^Not saving/));
  await full.page.evaluate(() => (window.hasRoom = true));
  await full.untilText(/^ATmega32/);
  assert.ok(await stored(full));

  const block = () => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } });
  const blocked = await openPage(browser, t, { scripts: [block] });
  await blocked.untilText(/Nothing can be saved, because this browser blocks storage/);
  await blocked.click("OK");
  assert.ok(captionOf(await untilOn(blocked)));
});
