// Races, best runs and today's challenge in Chromium, by real clicks and keys.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, drawNothing, useChromium } from "../../web/chromium.mjs";
import { eventually, shows } from "../../web/player.mjs";
import { fromMenu } from "../kept/lasting.mjs";
import { endOf, fragmentOf, sampleLink, shootUntilTheEnd } from "./links.mjs";

const browser = useChromium();
const DAY = 86_400_000;

/** Runs in the page: each frame is worth `window.extraMs` more, and the date is `localStorage.ahead` off. */
function bendTime() {
  const [now, request, date] = [performance.now.bind(performance), window.requestAnimationFrame.bind(window), Date.now];
  let gained = 0;
  window.extraMs = 100;
  performance.now = () => now() + gained;
  window.requestAnimationFrame = (callback) => request((time) => callback(time + (gained += window.extraMs)));
  Date.now = () => date() + Number(localStorage.ahead ?? 0);
}

function open(t, options) {
  const prepare = async (page) => {
    await page.addInitScript(drawNothing);
    await page.addInitScript(bendTime);
  };
  return browser.open(t, { frameMs: 20, prepare, permissions: ["clipboard-read", "clipboard-write"], ...options });
}

async function copiedBy(game, button) {
  await game.page.evaluate(() => navigator.clipboard.writeText(""));
  await game.click(button);
  return eventually("the clipboard", () => game.page.evaluate(() => navigator.clipboard.readText()));
}

const setHash = (game, hash) => game.page.evaluate((value) => (location.hash = value), hash);
const go = (game, steps) => game.page.evaluate((count) => history.go(count), steps);
const inStep = (state) => assert.equal(state.rival.tick, state.game.tick);

test("one profile makes a link, another races it, and the rival ends on the sender's fingerprint", async (t) => {
  const sender = await open(t, { query: "game=pirate&seed=5" });
  await sender.click("Start");
  for (const key of ["ArrowDown", "Space", "ArrowRight"]) await sender.press(key);
  const sent = (await shootUntilTheEnd(sender)).game;
  const link = await copiedBy(sender, "Challenge a friend");
  assert.match(link, new RegExp(`^${browser.url}#run=[0-9A-Za-z]+$`));
  assert.equal(endOf(link).fingerprint, sent.fingerprint);

  const friend = await open(t, { url: link });
  await friend.untilText(/^To beat: \d+ ghosts?\.$/);
  await friend.click("Watch it");
  await friend.until((state) => state.game.fingerprint === sent.fingerprint);
  await friend.click("Stop watching");
  // A pirate who harms no ghost is left in peace, and so outlasts the rival.
  await friend.click("Race");
  const racing = await friend.until((state) => state.game.tick > sent.tick);
  assert.equal(racing.rival.fingerprint, sent.fingerprint);
  assert.ok(racing.places.rival && shows(racing, /^(Level|Behind by \d+ ghosts?)$/));
  const ended = await shootUntilTheEnd(friend);
  const more = ended.game.world.kills - sent.world.kills;
  assert.ok(shows(ended, more === 0 ? /^A draw/ : more > 0 ? /^You beat your rival by/ : /^Your rival wins by/));

  // The answer has the same seed, and arrives in the tab that still shows the sender's ending.
  await setHash(sender, fragmentOf(await copiedBy(friend, "Challenge back")));
  assert.equal((await sender.untilText("You are challenged!")).game.tick, 0);
});

test("the rival stays in step through pause, reload, Home, rewind and restart", async (t) => {
  const game = await open(t, { url: browser.url + fragmentOf(sampleLink("dragon")) });
  await game.untilText(/slower speed/);
  await game.click("Race");
  await game.until((state) => state.game.tick > 2000);
  const paused = await game.press("Escape");
  inStep(paused);
  assert.deepEqual((await game.reload()).rival, paused.rival);
  await game.click("Home");
  assert.deepEqual((await game.click("dragon")).rival, paused.rival);
  await game.click("Inspector");
  await game.press("Comma");
  inStep(await game.until((state) => state.game.tick === paused.game.tick - 1));
  await game.click("Inspector");
  await game.press("KeyR");
  inStep(await game.press("Escape"));
  assert.equal((await game.click("New game")).rival, null);
  await eventually("an address with no run", () => !game.page.url().includes("#"));
});

test("a new # opens its race, Back and Forward return, and a faulty one changes nothing", async (t) => {
  const [pirate, dragon] = ["pirate", "dragon"].map((name) => fragmentOf(sampleLink(name)));
  const game = await open(t, { url: `${browser.url}?utm_source=chat${pirate}.`, ...PHONE });
  const racing = (name, hash) => game.until((state) => state.screen === name && state.rival && game.page.url().endsWith(hash));
  await racing("pirate", pirate);
  await game.click("Race");
  const before = await game.click("Pause");
  await setHash(game, dragon.slice(0, -5));
  await game.untilText(/cut short/);
  await game.click("OK");
  assert.deepEqual((await racing("pirate", pirate)).game, before.game);
  await setHash(game, dragon);
  await racing("dragon", dragon);
  await go(game, -1);
  await game.until((state) => state.screen === "home");
  await go(game, 1);
  await racing("dragon", dragon);
});

test("a link is pasted onto the page or into its dialog, and a cut one is refused on arrival", async (t) => {
  const game = await open(t, { url: browser.url + fragmentOf(sampleLink("pirate")).slice(0, 40) });
  await game.untilText(/cut short/);
  await game.click("OK");
  await game.page.evaluate((text) => navigator.clipboard.writeText(text), `<${sampleLink("pirate")}>`);
  await game.page.keyboard.press("Control+V");
  await game.until((state) => state.screen === "pirate" && state.rival);
  await fromMenu(game, "Open a link");
  await game.page.getByLabel("Link").fill(sampleLink("dragon"));
  await game.click("Open");
  await game.until((state) => state.screen === "dragon" && state.rival && !state.dialog);
});

test("a rewound run cannot be offered and a slowed one says so, even after a reload", async (t) => {
  const game = await open(t, { query: "game=pirate&seed=5" });
  await game.click("Slower speed");
  await game.click("Start");
  await game.press("Escape");
  await game.click("Slower speed");
  await game.reload();
  await game.click("Resume");
  await shootUntilTheEnd(game);
  const friend = await open(t, { url: await copiedBy(game, "Challenge a friend") });
  await friend.untilText(/slower speed/);

  await friend.click("Race");
  await friend.click("Inspector");
  await friend.press("Comma");
  await friend.click("Take over");
  await friend.click("Inspector");
  await friend.reload();
  await friend.click("Resume");
  assert.ok(shows(await shootUntilTheEnd(friend), /does not count/));
  await friend.click("Challenge back");
  await friend.untilText(/^This run was rewound, so it cannot be offered/);
});

test("the best run is raced from the start card, in another tab", async (t) => {
  const game = await open(t, { query: "game=pirate&seed=5" });
  assert.ok(!(await game.probe()).widgets["Race your best"]);
  await game.click("Start");
  const best = (await shootUntilTheEnd(game)).game;
  const other = await open(t, { query: "game=pirate&seed=6", context: game.page.context() });
  await other.click("Race your best");
  await other.untilText("Race your best run");
  await other.click("Race");
  await other.until((state) => state.rival.fingerprint === best.fingerprint);
});

test("Home offers the newest mode or the one last chosen, a link Classic, and the address follows", async (t) => {
  const game = await open(t);
  const inMode = (rules, phase) =>
    game.until((state) => state.phase === phase && state.route.includes("rules=2") === (rules === 2) && game.page.url().endsWith(state.route));
  await game.click("pirate");
  assert.ok(shows(await inMode(2, "Start"), /five decks/));
  await game.click("Start");
  await game.press("Escape");
  await game.click("New game");
  await inMode(2, "Playing");
  await fromMenu(game, "Modes and races");
  await game.click("Classic");
  assert.ok(shows(await inMode(1, "Start"), /Shoot 20 ghosts/));
  await game.click("Start");
  await game.press("Escape");
  await game.click("New game");
  await inMode(1, "Playing");
  for (const [query, button, rules] of [["", "pirate", 1], ["", "dragon", 2], ["?game=dragon", "", 1], ["?game=pirate&rules=2", "", 2]]) {
    await game.page.goto(browser.url + query);
    if (button) await game.click(button);
    await inMode(rules, "Start");
  }
});

test("today's challenge is one seed in every time zone, and counts for the day on which it began", async (t) => {
  const at = (game, time) => game.page.evaluate((ahead) => (localStorage.ahead = ahead), time - Date.now());
  const noon = Date.parse("2031-05-09T12:00Z");
  const begin = async (game, date) => {
    await game.click("Today's challenge");
    await game.click("daily pirate");
    await game.until((state) => state.route.includes(`seed=${date}`) && state.phase === "Start");
    await game.click("Start");
  };
  const far = await open(t, { timezoneId: "Pacific/Kiritimati" });
  await at(far, noon);
  await begin(far, 20310509);
  await far.page.close();

  const game = await open(t, { timezoneId: "Pacific/Honolulu" });
  await at(game, noon);
  await begin(game, 20310509);
  await game.press("Escape");
  await at(game, noon + DAY);
  await game.reload();
  await game.click("Resume");
  assert.ok(shows(await shootUntilTheEnd(game), "Challenge of 2031-05-09 · Streak: 1 day"));
  await game.click("Home");
  await begin(game, 20310510);
  await shootUntilTheEnd(game);
  await game.click("Play again");
  await shootUntilTheEnd(game);
  assert.match(await copiedBy(game, "Share the result"), /^Menagerie challenge of 2031-05-10\nPirate and Ghosts.*: .*\nStreak: 2 days\nhttp.*seed=20310510/);
});
