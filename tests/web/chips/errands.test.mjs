// Checking and watching a chip, here the pocket console's.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import MemoryMap from "nrf-intel-hex";
import { bytesOfHex } from "../../../web/chips/hex.js";
import { namesIn, storedNamed } from "../../app/kept/stored.mjs";
import { useChromium } from "../chromium.mjs";
import { BUILD } from "../player.mjs";
import { nextCaption, openPage, untilOn } from "./console.mjs";

const browser = useChromium();
const storing = (name, text) => (page) => page.addInitScript(([key, value]) => localStorage.setItem(key, value), [`menagerie/${name}`, text]);

async function openErrands(t, options) {
  const game = await openPage(browser, t, options);
  await untilOn(game);
  await game.click("Give or take");
  return game;
}

async function runErrand(game, button) {
  await game.click(button);
  return (await game.until((state) => state.console_errand.awaited === "" && state.console_errand.words)).console_errand;
}

/** The usual image, with one exclusive or of its random number generator left out. */
function imageWithFaultyGenerator() {
  const read = (ending) => readFileSync(join(BUILD, `firmware/menagerie.${ending}`), "utf8");
  const flash = bytesOfHex(read("hex"));
  const [address, size] = read("sym").match(/^(\w+) (\w+) . menagerie::draw_word/m).slice(1).map((digits) => parseInt(digits, 16));
  const words = new Uint16Array(flash.buffer, address, size / 2);
  const mixesTwoRegisters = (word) => (word & 0xfc00) === 0x2400 && (word & 0xf) !== ((word >> 4) & 0xf);
  words[words.findIndex(mixesTwoRegisters)] = 0;
  return new MemoryMap([[0, flash]]).asHexString();
}

test("the check agrees on every game, and leaves the chip's pet as she was", async (t) => {
  const game = await openErrands(t, { prepare: storing("pet", storedNamed("Zoë", Date.now())) });
  assert.match((await runErrand(game, "Give")).words, /^Zoë is on the chip/);
  assert.deepEqual(namesIn(await game.page.evaluate(() => Object.fromEntries(Object.entries(localStorage).map(([key, text]) => [key.split("/")[1], text])))), ["", "Zoë"], "one who is born on a chip has no name");
  assert.match((await runErrand(game, "Check chip")).words, /^The chip and this page agree on all 30,000 ticks of 3 games\.$/);
  await game.click("Take");
  await game.untilText(/^Zoë.* would take the place of Zoë/);
});

test("the check names the game, the tick and the field in which a faulty image differs", async (t) => {
  const prepare = (page) => page.context().route("**/atmega32/menagerie.hex", (route) => route.fulfill({ body: imageWithFaultyGenerator() }));
  const game = await openErrands(t, { prepare, serviceWorkers: "block" });
  const { words, failed } = await runErrand(game, "Check chip");
  assert.match(words, /^The chip and this page differ in .+ by tick \d+, in [\w.]+ \(seed \d+\)\.$/);
  assert.ok(failed);
});

test("an image without Eva is checked on the games that it has, and says why it takes no pet", async (t) => {
  const blank = { format: 1, image: "action", memory: Buffer.alloc(1024, 0xff).toString("base64") };
  const game = await openErrands(t, { prepare: storing("console", JSON.stringify(blank)) });
  assert.match((await runErrand(game, "Check chip")).words, /agree on all .* of 2 games/);
  assert.match((await runErrand(game, "Take")).words, /^The console has an image that keeps no pet/);
});

test("a watched chip plays on behind a pause, and what it played can be rewound", async (t) => {
  const game = await openPage(browser, t, { viewport: { width: 900, height: 500 }, deviceScaleFactor: 0.5 });
  await nextCaption(game, () => game.click("fire"));
  await nextCaption(game, () => game.click("fire"));
  for (const button of ["Give or take", "Watch chip"]) await game.click(button);
  await game.until((state) => state.inspector?.running && state.game.tick > 500);
  const paused = await game.press("KeyK");
  assert.ok(!paused.inspector.running);
  const heard = () => game.page.evaluate(() => window.heard.count);
  const before = await heard();
  await game.page.waitForFunction((count) => window.heard.count > count + 50, before, { polling: 100, timeout: 120_000 });
  assert.equal((await game.probe()).game.tick, paused.game.tick);
  assert.ok((await game.press("Comma")).game.tick < paused.game.tick);
  await game.press("KeyK");
  await game.until((state) => state.game.tick > paused.game.tick + 1000 && state.console_errand.awaited === "follow");
});
