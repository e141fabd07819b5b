// The screen says only what is so.
import assert from "node:assert/strict";
import { test } from "node:test";
import { shows } from "../web/player.mjs";
import { readPanel } from "../app/inspector/scroll.mjs";
import { clickUntil, fromMenu, noDialog, placeWith } from "../app/kept/lasting.mjs";
import { DAY, HOUR, MINUTE, SAMPLE, codeIn, entry, leftAlone, pausedPet, run, savedAt } from "../app/kept/stored.mjs";
import { allText, edit, inBrowser, newPlace, watch } from "./stage.mjs";

const TALL = [420, 790];

test("a mortal Eva who died early in an absence is not said to have lived on", async (t) => {
  const place = await newPlace(t);
  const game = await place.open({ seed: "1" });
  for (const button of ["Daily", "Mortal", "Meet her"]) await game.click(button);
  await place.moveClock(game, 14 * DAY);
  const account = await game.untilText(/^You were away for 14 days/);
  assert.doesNotMatch(allText(account), /lived on|Welcome back|Go to her/);
  assert.ok(shows(account, /has passed away/));
  await clickUntil(game, "Say goodbye", noDialog);
  const chart = await clickUntil(game, "Her chart", "the end");
  assert.doesNotMatch(allText(chart), /^now$| ago$/m);
});

test("an account gives the hours as well as the days", async (t) => {
  const game = await (await placeWith(newPlace, t, savedAt(Date.now() - 14 * DAY))).open();
  const state = await game.untilText(/^Fainted after/);
  const [, days, hours] = allText(state).match(/^Fainted after (\d+) days? and (\d+) hours?$/m);
  const lifeAfter = (ticks) => run(state.kept_recording.replace(/^\d+ end$/m, `${ticks} end`)).world["life.state"];
  assert.deepEqual([lifeAfter(days * DAY + hours * HOUR - 1000), lifeAfter(days * DAY + hours * HOUR + HOUR)], ["Awake", "Fainted"]);
});

test("a window that has lost her exports her as she is now", async (t) => {
  const place = await placeWith(newPlace, t, savedAt(Date.now()));
  const older = await place.open({ game: "" });
  const newer = await place.open();
  await newer.click("Spank");
  await newer.untilWorld((world) => world.answer === "Spank");
  await place.raise(older);
  await older.untilText("In another window");
  await clickUntil(older, "Close", noDialog);
  await older.click("Export her");
  assert.equal(leftAlone(codeIn(await place.saveFile(older, "Save file"))).world.answer, "Spank");
});

test("a clock that was 48 hours slow and is put right is no absence", async (t) => {
  const place = await placeWith(newPlace, t, savedAt(Date.now()));
  const game = await place.openWithClockOff(-48 * HOUR);
  await game.click("Tickle");
  await place.moveClock(game, 48 * HOUR);
  const { eva } = await game.probe();
  const later = await game.until((state) => state.eva.tick > eva.tick + 500);
  assert.ok(later.eva.tick < 10 * MINUTE && !later.dialog);
});

test("a slow clock that is put right between two visits can be undone", async (t) => {
  const place = await placeWith(newPlace, t, savedAt(Date.now() - 8 * HOUR));
  const slow = await place.openWithClockOff(-48 * HOUR);
  await slow.click("Tickle");
  await place.quit(slow);
  const game = await place.openWithClockOff(inBrowser ? 0 : 48 * HOUR);
  assert.equal((await clickUntil(game, "The clock was wrong", noDialog)).eva.world.answer, "Tickle");
  assert.ok((await game.probe()).eva.world.clock - leftAlone(entry(SAMPLE, "eva")).world.clock < 600);
});

test("a pirate who falls after the door opens did not shoot 21 of the 20", async (t) => {
  const place = await newPlace(t);
  const game = await place.open({ game: "pirate", seed: "1" });
  for (const button of ["Start", "Pause", "Inspector"]) await game.click(button);
  await edit(place, game, "kills", 21);
  await edit(place, game, "pirate.health", 0);
  await game.click("Inspector");
  await game.click("Resume");
  assert.doesNotMatch(allText(await game.untilText(/^You shot 21/)), /of the 20|21\/20/);
});

test("the inspector says what will move her mood, which need went bad, and what she drew", async (t) => {
  const game = await (await newPlace(t, TALL)).open({ game: "" });
  await watch(game, "game pet\nseed 1\npace daily\n0 set time_to_hungry 0\n5 set time_to_starve 200\n900000 end");
  await game.click("Watch or hold");
  await game.click("Inspector");
  const ways = await readPanel(game);
  assert.match(ways, /^Left alone: (Sad|Angry) in \d+ min \d+ s, when she is starving\.$/m);
  assert.match(ways, new RegExp(`^no: she drew ${(await game.probe()).game.world.improved_mood}$`, "m"));
  assert.match(ways, /^her draw/m);
  await clickUntil(game, "tab Values", /^time_to_starve: Hunger → Starving, Mood → (Sad|Angry)$/);
  await game.click("tab Log");
  for (let presses = 0; !["Sad", "Angry"].includes((await game.click("next")).game.world["mood.state"]); ++presses) assert.ok(presses < 9);
  await game.untilText(/^Mood: .*, a need went bad: she is starving$/);
});

test("the log of a pet who was just opened says when it begins", async (t) => {
  const game = await (await placeWith(newPlace, t, pausedPet())).open();
  await game.click("Inspector");
  assert.doesNotMatch(allText(await clickUntil(game, "tab Log", /The log begins when this save was opened/)), /lately/);
});

if (inBrowser) {
  test("when the clipboard refuses, the code or the link is there to copy by hand", async (t) => {
    const refuse = () => {
      navigator.clipboard.writeText = () => Promise.reject(new DOMException("Denied", "NotAllowedError"));
      document.execCommand = () => false;
    };
    const place = await placeWith(newPlace, t, pausedPet());
    const game = await place.open({ prepare: (page) => page.addInitScript(refuse) });
    const selected = async () => {
      assert.doesNotMatch(allText(await game.until((state) => state.settled && shows(state, /Copied|by hand/))), /Copied/);
      return game.page.evaluate(() => document.activeElement.value.slice(document.activeElement.selectionStart, document.activeElement.selectionEnd));
    };
    await game.click("Export her");
    await game.click("Copy code");
    assert.equal(await selected(), entry(SAMPLE, "eva"));
    for (const button of ["OK", "Close", "Home", "pirate"]) await game.click(button);
    await fromMenu(game, "Copy link");
    assert.equal(await selected(), game.page.url());
  });
}
