// The page of a program whose one game has two versions of its rules, and no front end of its own.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { drawNothing, useChromium } from "./chromium.mjs";
import { BUILD, eventually, shows } from "./player.mjs";

const browser = useChromium([], join(BUILD, "web-tally"));
const open = (t, query, options) => browser.open(t, { query, prepare: (page) => page.addInitScript(drawNothing), ...options });

test("it opens in its game under the newest rules, and offers nothing of other programs", async (t) => {
  const game = await open(t);
  const first = await game.untilText("Count to three.");
  assert.match(first.route, /^game=tally&seed=\d+&rules=2$/);
  assert.equal(await game.page.title(), "Tally");
  assert.ok(first.widgets["Take back"] && !first.widgets.Home);
  assert.deepEqual(await game.page.evaluate(() => history.state.trail), [first.route]);

  const menu = await game.click("Menu");
  for (const entry of ["Chip view", "Import", "Shelf"]) assert.ok(!menu.widgets[entry], entry);
  const settings = await game.click("Settings");
  assert.ok(shows(settings, "Volume") && !shows(settings, /Slower|keys/));
});

test("it ends with its score, which is still the best after a reload", async (t) => {
  const game = await open(t);
  await game.click("Count");
  await game.press("Digit1");
  await game.press("Digit1");
  await game.untilText("Won! Score 3. A new best!");
  await game.click("Play again");
  await game.untilWorld((world) => world.count === 0);
  assert.deepEqual((await game.reload()).best, [3]);
});

for (const [query, isNewest] of [["game=tally&seed=7", false], ["game=tally&seed=7&rules=2", true]]) {
  test(`${query} keeps its rules through Restart, Copy link and a reload, until a new game`, async (t) => {
    const game = await open(t, query, { permissions: ["clipboard-read", "clipboard-write"] });
    const expectSameRules = (state) => assert.deepEqual([state.route, "Take back" in state.widgets], [query, isNewest]);
    expectSameRules(await game.click("Count"));
    expectSameRules(await game.press("KeyR"));
    await game.untilWorld((world) => world.count === 0);

    await game.click("Count");
    await game.click("Menu");
    await game.click("Copy link");
    await eventually("the link", async () => (await game.page.evaluate(() => navigator.clipboard.readText())) === `${browser.url}?${query}`);
    await eventually("the address", () => game.page.url() === `${browser.url}?${query}`);
    const reloaded = await game.reload();
    expectSameRules(reloaded);
    assert.equal(reloaded.game.world.count, 1);

    await game.click("Menu");
    const renewed = await game.click("New game");
    assert.ok(renewed.route.endsWith("&rules=2") && renewed.route !== query && renewed.widgets["Take back"]);
  });
}

test("an address from a later release is refused in plain words", async (t) => {
  const game = await open(t, "seed=7&rules=3");
  const state = await game.untilText("The link needs a newer release: it is for version 3 of the rules of Tally, and the newest here is 2.");
  assert.doesNotMatch(state.route, /seed=7&/);
});
