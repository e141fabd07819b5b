// A pet that lasts, and recordings, in real Chromium.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, useChromium } from "../../web/chromium.mjs";
import { eventually, shows } from "../../web/player.mjs";
import { fromMenu, testLastingPet } from "./lasting.mjs";
import { BrowserPlace } from "./places.mjs";
import { HOUR, OTHER_PET, RECORDING, SAMPLE, assertSameEva, codeIn, entry, leftAlone, pausedPet, run, savedAt } from "./stored.mjs";

const browser = useChromium();
const newPlace = (t, options) => BrowserPlace.create(browser, t, options);

const [A, DOWN, RIGHT] = [0, 13, 15];

/** A gamepad sends no events, so each state of the button lasts until the game has polled it. */
function pushButton(game, button) {
  return game.settleAfter(() =>
    game.page.evaluate(async (index) => {
      for (const down of [false, true, false]) {
        const buttons = Array.from({ length: 17 }, (_, at) => ({ pressed: down && at === index }));
        const pad = { connected: true, mapping: "standard", axes: [0, 0], buttons };
        await new Promise((polled) => (navigator.getGamepads = () => (polled(), [pad])));
      }
    }, button),
  );
}

testLastingPet(newPlace);

test("with storage blocked the game runs, says so and offers an export", async (t) => {
  const block = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  const place = await newPlace(t, PHONE);
  const game = await place.open({ prepare: (page) => page.addInitScript(block) });
  await game.untilText(/cannot save: this browser blocks storage/);
  await game.click("Play on");
  await game.click("Meet her");
  await game.click("Export");
  assert.match(await place.saveFile(game, "Save file"), /^# Eva, .*\nEVA-/);
});

test("when storage fills up she is kept as she was, and saved again once there is room", async (t) => {
  const place = await newPlace(t);
  await place.write("pet", savedAt(Date.now()));
  const game = await place.open();
  await game.page.evaluate(() => {
    for (let size = 1 << 23, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(`filler${key++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  // Her history makes the next save longer than the last.
  await game.click("Spank");
  await place.moveClock(game, 12 * HOUR);
  await game.untilText(/cannot save: this browser's storage is full/);
  await game.click("Play on");
  await game.page.evaluate(() => localStorage.removeItem(Object.keys(localStorage).find((key) => localStorage[key].length > 1e6)));
  await place.moveClock(game, 6000);
  await game.until((state) => !state.widgets["Not saved"] && state.widgets["Go to her"]);
  await eventually("her save", async () => leftAlone(entry((await place.stored()).pet, "eva")).world.answer === "Spank");
});

test("the game asks for persistent storage, and export is one click away", async (t) => {
  const count = () => {
    const persist = navigator.storage.persist.bind(navigator.storage);
    window.asked = 0;
    navigator.storage.persist = () => (++window.asked, persist());
  };
  const place = await newPlace(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await place.write("pet", pausedPet());
  const game = await place.open({ prepare: (page) => page.addInitScript(count) });
  assert.ok(shows(await game.click("Export her"), /may delete her/));
  await game.click("Copy code");
  assert.equal(await game.page.evaluate(() => navigator.clipboard.readText()), entry(SAMPLE, "eva"));
  await game.click("Close");
  await game.click("Resume");
  assert.equal(await game.page.evaluate(() => window.asked), 1);

  // A hidden tab is time away too.
  await game.setHidden(true);
  await game.sleepFor(HOUR);
  await game.setHidden(false);
  await game.untilText(/^You were away for 1 hour/);
});

test("a game saved in the browser has the same fingerprint on all three targets", async (t) => {
  const place = await newPlace(t);
  const game = await place.open({ game: "pirate", seed: "42" });
  await game.click("Start");
  const start = (await game.probe()).game.world;
  await game.holdUntil("KeyD", (world) => world["pirate.x"] > start["pirate.x"]);
  await game.holdUntil("Space", (world) => world["bullet.state"] !== "Ready");
  await game.click("Pause");
  const played = (await game.until((state) => state.phase === "Paused")).game;
  await game.click("Home");
  await fromMenu(game, "Recordings");
  const recording = await place.saveFile(game, "Save the last game");
  assert.match(recording, /press right[^]*press fire/);
  for (const target of ["native", "wasm", "avr"]) {
    assert.equal(run(recording, "--target", target).fingerprint, played.fingerprint, target);
  }
});

test("a dropped recording is watched by gamepad, and a dropped pet moves in", async (t) => {
  const game = await (await newPlace(t)).open({ game: "dragon" });
  await game.drop(RECORDING);
  await game.until((state) => state.screen === "pirate" && state.widgets.Seek);
  await pushButton(game, DOWN);
  await game.until((state) => state.focus === "Hold");
  const held = await pushButton(game, A);
  await pushButton(game, RIGHT);
  await pushButton(game, RIGHT);
  assert.ok(shows(await pushButton(game, A), "2×"));
  assert.equal((await pushButton(game, RIGHT)).focus, "Seek");
  await pushButton(game, RIGHT);
  await game.until((state) => state.game.tick > held.game.tick + 1000);

  await game.drop(OTHER_PET);
  const state = await game.until((now) => now.screen === "pet");
  assertSameEva(state, codeIn(readFileSync(OTHER_PET, "utf8")));
});
