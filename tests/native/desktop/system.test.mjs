// Where the desktop game leans on its system: the fonts, and the sound device.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { DesktopPlace } from "../../app/kept/places.mjs";
import { DAY, savedAt, storedNamed } from "../../app/kept/stored.mjs";
import { useXvfb } from "./xvfb.mjs";
import { pictureOfText } from "./letters.mjs";

const desktop = useXvfb();

// A stand-in for a missing letter would look the same for both names of a pair.
test("names in other scripts are drawn, each with its own letters", async (t) => {
  for (const names of [["Ёжик", "Мышь"], ["小花", "太郎"]]) {
    const pictures = [];
    for (const name of names) {
      const place = new DesktopPlace(desktop, t);
      place.write("pet", storedNamed(name, Date.now()));
      const game = await place.open();
      pictures.push(await pictureOfText(game, name, path.join(place.home, "shot.png")));
      await game.stop();
    }
    assert.notEqual(pictures[0], pictures[1], names.join(" and "));
  }
});

test("so is a name while it is typed", async (t) => {
  const pictures = [];
  for (const name of ["Ёжик", "Мышь"]) {
    const place = new DesktopPlace(desktop, t);
    const game = await place.open({ seed: "1" });
    await place.type(game, "Name", name);
    pictures.push(await pictureOfText(game, name, path.join(place.home, "shot.png")));
    await game.stop();
  }
  assert.notEqual(pictures[0], pictures[1]);
});

test("with a sound device that discards all, a clock jump of 200 years freezes nothing", async (t) => {
  const place = new DesktopPlace(desktop, t);
  place.write("pet", savedAt(Date.now()));
  const game = await place.open();
  await game.click("Tickle");
  await game.until((state) => state.heard !== "");
  place.moveClock(game, 200 * 365 * DAY);
  await game.untilText(/^You were away for/);
  // After four silent seconds the game pauses the device, which waits for its mixer.
  await sleep(5000);
  await game.click("Go to her").finally(() => game.stop("SIGKILL"));
});
