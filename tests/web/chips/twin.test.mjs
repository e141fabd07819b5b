// Side by side: the page's core and the simulated chip play the same inputs, and are compared.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scrollAndClick } from "../../app/inspector/scroll.mjs";
import { fileWith } from "../../app/kept/stored.mjs";
import { program, run, succeed } from "../../support/command.mjs";
import { PHONE, SITE, drawNothing, useChromium } from "../chromium.mjs";
import { shows } from "../player.mjs";

const browser = useChromium();
const grouped = (number) => number.toLocaleString("en");
const timesShown = (state, text) => state.texts.filter(([words]) => words === text).length;

function open(t, { prepare, ...options } = {}) {
  return browser.open(t, {
    frameMs: 25,
    serviceWorkers: "block",
    ...options,
    async prepare(page) {
      await page.addInitScript(drawNothing);
      await prepare?.(page);
    },
  });
}

/** A bot's game in each version of each game's rules. */
function botGames() {
  const names = succeed(program, ["bot", "--help"]).match(/GAME TEXT REQUIRED +(.*)/)[1].split(/, | or /);
  return names.flatMap((name) => {
    const games = [];
    for (let rules = 1; ; ++rules) {
      const { status, stdout, stderr } = run(program, ["bot", name, "--seed", "4", "--rules", String(rules)]);
      if (rules > 1 && /is newer than this release/.test(stderr)) return games;
      assert.equal(status, 0, stderr);
      games.push({ name, rules, text: stdout });
    }
  });
}

/** The last tick and fingerprint, as the native build finds them. */
const endOf = (text) => JSON.parse(succeed(program, ["run", fileWith("end.rec", text), "--json"]).trim().split("\n").at(-1));
const withFingerprint = (text, hex) => text.replace(/^(\d+) end$/m, `$1 expect fingerprint = ${hex}\n$1 end`);

async function watch(game, text) {
  await game.drop(fileWith("twin.rec", text));
  await game.placeOf("Seek");
}

async function seek(game, share) {
  const [left, top, width, height] = (await game.until((state) => state.settled && state.widgets.Seek)).widgets.Seek;
  return game.settleAfter(() => game.clickAt(left + 1 + (width - 2) * share, top + height / 2));
}

/** Waits until the chip has agreed as far as the game, which stands still, and shows that game's fingerprint. */
async function agreed(game, holds = () => true) {
  const state = await game.until((now) => {
    assert.equal(now.twin?.state ?? "Following", "Following", JSON.stringify(now.texts));
    return holds(now) && now.twin?.to === now.game.tick && timesShown(now, now.game.fingerprint) >= 2;
  }, `the chip to agree, and ${holds}`);
  assert.ok(shows(state, new RegExp(`^${grouped(state.game.tick - state.twin.from)} ticks? agrees?$`)));
  return state;
}

/** Plants a fault, and expects the search to end at the tick after which the simulator flipped its bit. */
async function plantAndFind(game, press = () => game.click("Plant a fault")) {
  await press();
  const state = await game.until((now) => now.twin.state === "Found" || now.twin.state === "Stopped", "the search to end");
  const [tick, , bit] = state.twin.fault;
  assert.ok(shows(state, `First differs at tick ${grouped(tick)}`), JSON.stringify([state.twin, state.texts]));
  const [, field, here, chip] = state.texts.map(([words]) => words.match(/^(\S+) is (\S+) here, but (\S+) on the chip\.$/)).find(Boolean);
  assert.notEqual(here, chip);
  if (/^\d+$/.test(here)) assert.equal(here ^ chip, 1 << bit);
  return { tick, field, here };
}

test("a whole bot game of each kind agrees, and so does the native fingerprint in its recording", async (t) => {
  const game = await open(t);
  for (const [index, { name, rules, text }] of botGames().entries()) {
    await t.test(`${name}, version ${rules}`, async () => {
      const end = endOf(text);
      await watch(game, withFingerprint(text, end.fingerprint));
      if (index === 0) await game.click("Side by side");
      await game.untilText(`Due at tick ${grouped(end.tick)}`);
      await seek(game, 1);
      // A long game takes a busy machine a while, so only standing still is a failure.
      for (let { twin } = await game.probe(); twin.state === "Following" && twin.to < end.tick; ) {
        const done = twin.to;
        ({ twin } = await game.until((state) => state.twin.to > done || state.twin.state !== "Following"));
      }
      const state = await agreed(game, (now) => now.game.tick === end.tick);
      assert.equal(state.twin.from, 0);
      assert.equal(timesShown(state, end.fingerprint), 3);
      assert.ok(shows(state, `Agrees at tick ${grouped(end.tick)}`));
    });
  }
});

test("a wrong fingerprint in a recording is told apart, and a recording without one shows two", async (t) => {
  const text = "menagerie 1\ngame pirate\nseed 3\n100 press right\n900 set pirate.health 41\n1500 end\n";
  const game = await open(t);
  await watch(game, withFingerprint(text, "0badf00d"));
  await game.press("KeyC");
  const wrong = await agreed(game, (state) => state.game.tick === 1500);
  for (const words of ["0badf00d", "Differs at tick 1,500", "The recording's fingerprint differs from both."]) assert.ok(shows(wrong, words), words);

  await watch(game, text);
  await agreed(game, (state) => state.game.tick === 1500 && !shows(state, "Recording"));
});

test("a planted fault is named, the inspector opens there, and after mending it works again", async (t) => {
  const game = await open(t, { query: "game=dragon&seed=1&rules=2" });
  await game.click("Side by side");
  await agreed(game);
  await game.click("Begin");
  await game.until((state) => state.twin.to > 2000);
  for (let round = 0; round < 2; ++round) {
    const { tick, field, here } = await plantAndFind(game);
    await game.click("Inspect it");
    const there = await game.until((state) => state.inspector && state.game.tick === tick, "the inspector at that tick");
    assert.equal(there.inspector.running, false);
    assert.equal(String(there.game.world[field]), here);
    assert.equal(there.twin.state, "Found");
    assert.equal(timesShown(there, there.game.fingerprint), 1);
    await game.click("Mend it");
    await agreed(game);
    await game.press("KeyK");
    await game.until((state) => state.twin.to > tick + 1000);
  }
  await plantAndFind(game);
  await game.click("Inspector");
  await game.press("KeyR");
  await game.until(({ twin }) => twin.state === "Following" && twin.fault.length === 0 && twin.to > 0, "a restart to end the fault");
});

test("by keys alone a fault is found in a recording, and stays on show while the learner looks around", async (t) => {
  const game = await open(t);
  await watch(game, "menagerie 1\ngame pet\nseed 2\n300 tap play\n900 end\n");
  await game.press("KeyC");
  await agreed(game, (state) => state.game.tick === 900);
  const choose = async (label) => {
    for (let presses = 0; (await game.press("Tab")).focus !== label; ++presses) assert.ok(presses < 40, `Tab never reaches ${label}`);
    await game.press("Enter");
  };
  const { tick } = await plantAndFind(game, () => choose("Plant a fault"));
  await choose("Inspect it");
  await game.until((state) => state.inspector && state.game.tick === tick);
  await game.press("Comma");
  const before = await game.until((state) => state.game.tick === tick - 1);
  assert.ok(shows(before, `First differs at tick ${grouped(tick)}`));

  await game.press("KeyC");
  await game.press("KeyC");
  await agreed(game);
});

test("it holds from mid-game on, through pause, speed, rewinding, edits, restart and another game", async (t) => {
  const game = await open(t, { query: "game=pirate&seed=1" });
  await game.click("Start");
  await game.holdUntil("ArrowRight", (world) => world["pirate.x"] > 2560);
  await game.press("KeyC");
  await game.holdUntil("Enter", (world) => world["bullet.state"] !== "Ready");
  await game.press("KeyP");
  const paused = await agreed(game, (state) => state.phase === "Paused");
  assert.equal(paused.twin.from, 0);

  await game.press("KeyI");
  await game.until((state) => !state.inspector.running); // it takes a moment to see a game's own pause
  await game.press("BracketRight");
  await game.press("KeyK");
  await game.until((state) => state.twin.to > paused.game.tick + 1500);
  await game.press("KeyK");
  const later = await agreed(game, (state) => !state.inspector.running);
  await game.press("Comma");
  await agreed(game, (state) => state.game.tick === later.game.tick - 1);

  await game.click("tab Time");
  const [left, top, width] = (await game.until((state) => state.widgets.lanes)).widgets.lanes;
  await game.settleAfter(() => game.clickAt(left + width / 3, top + 8));
  const rewound = await agreed(game, (state) => state.game.tick < later.game.tick / 2);
  await game.click("Take over");
  await game.press("Period");
  await agreed(game, (state) => state.game.tick > rewound.game.tick && !state.inspector.running);

  await game.click("tab Values");
  await scrollAndClick(game, "field pirate.health");
  await game.placeOf("New value");
  await game.page.getByLabel("New value").fill("37");
  await scrollAndClick(game, "Set");
  await agreed(game, (state) => state.game.world["pirate.health"] === 37);

  await game.click("Inspector");
  await game.press("KeyR");
  await game.until((state) => state.phase === "Playing" && state.game.world["pirate.health"] !== 37);
  await game.press("KeyP");
  await agreed(game, (state) => state.phase === "Paused");

  await game.click("Home");
  await game.until((state) => state.twin === null && !state.widgets["Side by side"]);
  await game.click("dragon");
  await agreed(game, (state) => state.screen === "dragon");
  await game.press("KeyC");
  await game.until((state) => state.twin === null);
});

test("a chip that is slower than the game says how far behind it is, and can skip ahead", async (t) => {
  // Each line is a request on the chip's serial line, so it needs far longer for them than the page does.
  const busy = Array.from({ length: 50_000 }, (_, index) => `${index * 400} tap tickle\n`);
  const game = await open(t);
  await watch(game, `menagerie 1\ngame pet\nseed 1\n${busy.join("")}20000000 end\n`);
  await game.press("KeyC");
  await seek(game, 1);
  await game.untilText(/^The chip is catching up: [\d,]+ ticks to go\.$/);
  await game.click("Skip ahead");
  const state = await agreed(game);
  assert.ok(shows(state, /^Counted from tick 20,000,000\./));
});

test("on a phone a new pet is compared by touch, across a sleep and a reload", async (t) => {
  const game = await open(t, { query: "game=pet&seed=1&rules=2", ...PHONE });
  await game.click("Lives on while I'm away");
  await game.click("Meet her");
  const switchOn = async () => {
    await game.click("Side by side");
    await game.until((state) => state.twin?.to > 0);
  };
  await switchOn();
  await game.click("Feed");
  await game.sleepFor(25_000);
  await game.until((state) => state.twin.to > 25_000 && state.twin.state === "Following");

  await game.reload();
  await switchOn();
  await plantAndFind(game);
  await game.click("Mend it");
  await game.click("Pause");
  await agreed(game);
});

test("it says so when no image holds the game, and tries again when an image could not be loaded", async (t) => {
  let hex = null;
  const serveImage = (route) => (hex ? route.fulfill({ body: hex }) : route.abort());
  const game = await open(t, { query: "game=dragon&seed=1&rules=2", prepare: (page) => page.route("**/*.hex", serveImage) });
  await game.press("KeyC");
  await game.untilText(/image could not be loaded/);
  game.errors = game.errors.filter((error) => !/ERR_FAILED/.test(error));

  // The usual image stands in for both, and it has only the first version of this game.
  hex = readFileSync(join(SITE, "chips/atmega32/menagerie.hex"));
  await game.click("Try again");
  const lacking = await game.untilText("No image for the ATmega32 holds version 2 of this game's rules.");
  assert.ok(!lacking.widgets["Try again"] && !lacking.widgets["Plant a fault"]);
  await game.click("Classic");
  await agreed(game, (state) => state.twin.state === "Following");
});
