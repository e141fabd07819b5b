// The page knows where the player is: its address, Back, Forward, reload, and links as they arrive.
import assert from "node:assert/strict";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { serve } from "../../web/serve.mjs";
import { fromMenu } from "../app/kept/lasting.mjs";
import { DAY, RECORDING } from "../app/kept/stored.mjs";
import { scratchFolder } from "../support/command.mjs";
import { SITE, drawNothing, useChromium } from "./chromium.mjs";
import { eventually, shows } from "./player.mjs";

const browser = useChromium();
const open = (t, options) => browser.open(t, { frameMs: 20, prepare: (page) => page.addInitScript(drawNothing), ...options });

/** Waits until the game's frame has this query in its address, and the game shows what `holds`. */
async function arrive(game, query, holds) {
  await eventually(`the address ?${query}`, () => new URL(game.frame.url()).search.slice(1) === query, () => game.frame.url());
  return game.until((state) => state.settled && holds(state), String(holds));
}
const go = (game, steps) => game.page.evaluate((count) => history.go(count), steps);
const isHome = (state) => state.screen === "home" && !state.dialog;
const isRoom = (state) => state.screen === "pet" && !state.dialog;
const isExport = (state) => shows(state, "Copy code");

async function walkThereAndBack(game) {
  for (const button of ["pet", "Meet her", "Export her"]) await game.click(button);
  await arrive(game, "game=pet&dialog=export", isExport);
  await go(game, -1);
  await arrive(game, "game=pet", isRoom);
  await go(game, -1);
  await arrive(game, "", isHome);
  await go(game, 2);
  await arrive(game, "game=pet&dialog=export", isExport);
  await game.frame.goto(game.frame.url());
  await arrive(game, "game=pet&dialog=export", isExport);
  // The game's own ways out leave no entry behind.
  await game.click("Close");
  await arrive(game, "game=pet", isRoom);
  await game.click("Home");
  await arrive(game, "", isHome);
}

for (const place of ["a server", "file://"]) {
  test(`from ${place}, Back closes the dialog, goes Home and leaves, and Forward returns`, async (t) => {
    const game = await open(t, place === "file://" ? { url: pathToFileURL(join(SITE, "index.html")).href } : {});
    await walkThereAndBack(game);
    await go(game, -1);
    await game.page.waitForURL("about:blank");
  });
}

test("in a frame it has the same history, and never undoes a step of the page around it", async (t) => {
  const folder = scratchFolder();
  cpSync(SITE, folder, { recursive: true });
  const frame = '<iframe src="index.html" style="position:fixed;inset:0;width:100%;height:100%;border:0"></iframe>';
  writeFileSync(join(folder, "blog.html"), `<!doctype html><link rel="icon" href="data:,">${frame}`);
  const { server, url } = await serve(folder, 0);
  t.after(() => server.close());
  const game = await open(t, { url: `${url}blog.html`, waits: false, serviceWorkers: "block" });
  game.frame = game.page.frames()[1];
  await walkThereAndBack(game);
  await game.click("Menu");
  await game.page.evaluate(() => (location.hash = "comments"));
  await game.click("Close");
  await arrive(game, "", isHome);
  assert.match(game.page.url(), /#comments$/);
});

test("a reload stays in her room, even if the visit began with another game's link", async (t) => {
  const game = await open(t, { query: "game=pirate&seed=42" });
  for (const button of ["Home", "pet", "Meet her"]) await game.click(button);
  await arrive(game, "game=pet", isRoom);
  assert.ok(isRoom(await game.reload()));
});

test("a reload keeps the game that was being played, and its link begins it afresh", async (t) => {
  const game = await open(t, { query: "game=dragon" });
  await game.click("Start");
  const played = (await game.click("Pause")).game;
  const link = game.page.url();
  assert.match(link, /\?game=dragon&seed=\d+$/);
  assert.deepEqual((await game.reload()).game, played);
  await game.page.goto("about:blank");
  await game.page.goto(link);
  assert.equal((await game.until((state) => state.settled)).phase, "Start");
});

test("from a link, Back closes a notice, a lesson and a recording in turn, and then goes Home", async (t) => {
  const game = await open(t, { query: "game=pet&seed=1&rules=2" });
  for (const button of ["Daily", "Meet her"]) await game.click(button);
  await game.sleepFor(DAY);
  await game.until((state) => state.settled && shows(state, "Welcome back"));
  await go(game, -1);
  await arrive(game, "game=pet", isRoom);
  await game.drop(RECORDING);
  await arrive(game, "game=pet&watch=1", (state) => state.screen === "pirate");
  assert.equal((await game.reload()).screen, "pirate");
  await game.click("Inspector");
  await game.click("tab Lessons");
  await game.click(Object.keys((await game.probe()).widgets).find((id) => id.startsWith("lesson ")));
  await arrive(game, "game=pet&watch=1&lesson=1", (state) => state.widgets.Leave);
  await go(game, -1);
  await arrive(game, "game=pet&watch=1", (state) => state.screen === "pirate" && !state.widgets.Leave);
  await go(game, -1);
  await arrive(game, "game=pet", (state) => state.screen === "pet");
  await go(game, -1);
  await arrive(game, "", (state) => state.screen === "home");
});

test("a dialog that the menu opens takes the menu's place in the history", async (t) => {
  const game = await open(t);
  await fromMenu(game, "Settings");
  await arrive(game, "dialog=settings", (state) => state.widgets.Done);
  await go(game, -1);
  await arrive(game, "", isHome);
});

test("links are understood as they arrive, and what is the host's stays in the address", async (t) => {
  const game = await open(t, { query: "game=pirate&seed=42" });
  const { fingerprint } = (await game.probe()).game;
  for (const [link, kept] of [["#game=pirate&seed=42", ""], ["?Game=Pirate&SEED=42", ""], ["?game=pirate&amp;seed=42", ""], ["?raw=a%20b#game=pirate&seed=42", "raw=a%20b&"]]) {
    await game.page.goto("about:blank");
    await game.page.goto(browser.url + link);
    await arrive(game, `${kept}game=pirate&seed=42`, (state) => state.game?.fingerprint === fingerprint);
  }
  await game.page.goto(`${browser.url}?seed=42`);
  await game.untilText(/names no game.*\?game=pirate&seed=42/);
  await game.page.goto(`${browser.url}?dialog=nonsense&lesson=99&watch=1`);
  await arrive(game, "", isHome);
});

test("letters that the font lacks can be read in a message about a link", async (t) => {
  const lightPixels = async (name) => {
    // The message stays while frames take no time.
    const stopTime = () => {
      const request = requestAnimationFrame;
      window.requestAnimationFrame = (callback) => request(() => callback(0));
      performance.now = Date.now = () => 0;
    };
    const game = await browser.open(t, { query: `game=${name}`, reducedMotion: "reduce", prepare: (page) => page.addInitScript(stopTime) });
    const [, x, y, width, height] = (await game.untilText(/海/)).texts.find(([words]) => words.includes("海"));
    const { data } = PNG.sync.read(await game.page.screenshot({ clip: { x, y, width, height } }));
    return data.filter((value, index) => index % 4 === 0 && value > 150).length;
  };
  const [few, many] = [await lightPixels("海"), await lightPixels("海賊".repeat(5))];
  assert.ok(many > few + 150, `nine more letters lit ${many - few} more pixels`);
});
