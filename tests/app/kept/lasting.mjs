// What must hold for a pet that lasts, in the browser and on the desktop alike. `newPlace(test)`
// gives one of places.mjs.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { eventually, shows } from "../../web/player.mjs";
import { scratchFolder } from "../../support/command.mjs";
import { DAY, MINUTE, OTHER_PET, RECORDING, SAMPLE, SETTINGS, assertSameEva, codeIn, entry, leftAlone, pausedPet, run, savedAt, sealed, shelfIn } from "./stored.mjs";

const CODE = entry(SAMPLE, "eva");
// A loaded machine may take this long to start the game.
const SLACK = 3 * MINUTE;

export async function fromMenu(game, label) {
  await game.click("Menu");
  return game.click(label);
}

/** Clicks, and waits for what should come of it: frames that were under way may show it late. */
export async function clickUntil(game, id, outcome) {
  await game.click(id);
  return typeof outcome === "function" ? game.until(outcome) : game.untilText(outcome);
}

export const noDialog = (state) => !state.dialog;

function assertAbout(ticks, expected) {
  assert.ok(ticks >= expected && ticks < expected + SLACK, `${ticks} ticks passed, not ${expected}`);
}

export async function placeWith(newPlace, t, pet) {
  const place = await newPlace(t);
  await place.write("pet", pet);
  return place;
}

export function testLastingPet(newPlace) {
  test("her name, her last action and the settings are there after closing at once", async (t) => {
    const name = 'Zoë🐣 "<b>%s##';
    const place = await newPlace(t);
    const first = await place.open();
    await place.type(first, "Name", name);
    await clickUntil(first, "Meet her", (state) => state.screen === "pet");
    await first.press("KeyM");
    await first.click("Tickle");
    await first.untilWorld((world) => world.answer === "Tickle");
    await place.close(first);

    const state = await (await place.open()).untilText(name);
    assert.equal(state.name, name);
    assert.equal(state.eva.world.answer, "Tickle");
    assert.equal(state.muted, true);
  });

  test("after a weekend she has lived on exactly, and an account and a chart tell of it", async (t) => {
    const game = await (await placeWith(newPlace, t, savedAt(Date.now() - 2 * DAY))).open({ zone: "America/Adak" });
    const state = await game.untilText("You were away for 2 days, and Zoë lived on.");
    assertAbout(state.eva.tick, 2 * DAY);
    assertSameEva(state, CODE);
    assert.ok(shows(state, /^Became a child after /));
    assert.ok(shows(state, `Happiness fell from ${leftAlone(CODE).world.happiness} to ${state.eva.world.happiness}`));

    await game.click("Go to her");
    await game.click("Her chart");
    await game.untilText("3 days ago");
    await clickUntil(game, "Day", "1 day ago");
  });

  test("no change of the clock makes time negative, wraps it or loses her", async (t) => {
    // It was saved a day from now. The time zone must not count, as at a change to summer time.
    const place = await placeWith(newPlace, t, savedAt(Date.now() + DAY));
    await place.write("pet.replaced", SAMPLE);
    const game = await place.open({ zone: "Pacific/Kiritimati" });
    assertAbout((await game.until((state) => state.eva.tick > 0)).eva.tick, 0);

    await place.moveClock(game, 5 * 365 * DAY);
    const later = await game.untilText(/^You were away for 5 years/);
    assert.equal(later.eva.world["life.state"], "Fainted");
    assertSameEva(later, CODE);
    await clickUntil(game, "The clock was wrong", noDialog);
    await place.moveClock(game, -5 * 365 * DAY);
    const { eva } = await game.until((state) => state.eva.world["life.state"] === "Awake");
    assertAbout((await game.until((state) => state.eva.tick > eva.tick + 100)).eva.tick, 0);
    assert.ok(eva.world.clock - leftAlone(CODE).world.clock < SLACK / 1000);

    // 50 days are more milliseconds than 32 bits hold.
    await place.moveClock(game, 50 * DAY);
    await game.click("Go to her");
    await game.click("Medicine");
    await game.untilWorld((world) => world["life.state"] === "Awake");
    const paused = await clickUntil(game, "Pause", /^Time stands still/);
    assertAbout(paused.eva.tick, 50 * DAY);
    await fromMenu(game, "Recordings");
    assert.equal(run(await place.saveFile(game, "Save this game")).fingerprint, paused.eva.fingerprint);
    const stored = await place.stored();
    assert.equal(leftAlone(entry(stored.pet, "eva")).fingerprint, paused.eva.fingerprint);
    // On the shelf: the one that was replaced long ago, the undone five years, and her before the 50 days.
    const lives = shelfIn(stored).map((text) => (text === SAMPLE ? "Replaced" : leftAlone(entry(text, "eva")).world["life.state"]));
    assert.deepEqual(lives.sort(), ["Awake", "Fainted", "Replaced"]);
    assert.equal(stored["pet.replaced"], undefined);
  });

  test("two windows never write over each other's Eva", async (t) => {
    const place = await placeWith(newPlace, t, savedAt(Date.now()));
    const older = await place.open();
    const newer = await place.open();
    await newer.click("Tickle");
    await newer.untilWorld((world) => world.answer === "Tickle");
    const { eva } = await clickUntil(newer, "Pause", /^Time stands still/);
    await older.untilText("In another window");
    // Enough time for any window to want to save.
    await place.moveClock(older, 5 * MINUTE);
    await place.raise(older);
    const fetched = await clickUntil(older, "Bring her here", noDialog);
    assert.equal(fetched.eva.fingerprint, eva.fingerprint);
    await newer.untilText("In another window");

    await older.click("Resume");
    await older.click("Spank");
    await older.untilWorld((world) => world.answer === "Spank");
    await place.quit(newer);
    assert.equal(leftAlone(entry((await place.stored()).pet, "eva")).world.answer, "Spank");
  });

  test("a save that was cut short gives way to the previous one, is kept, and is told of", async (t) => {
    const damaged = SAMPLE.slice(0, 100);
    const place = await placeWith(newPlace, t, damaged);
    await place.write("pet.previous", SAMPLE);
    await place.write("settings", SETTINGS);
    const state = await (await place.open()).untilText(/damaged, so the previous good save was opened/);
    assertSameEva(state, CODE);
    assert.equal(state.muted, true);
    const kept = Object.entries(await place.stored()).filter(([name]) => name.includes("damaged"));
    assert.deepEqual(kept.map(([, text]) => text), [damaged]);
    assert.ok(shows(state, new RegExp(kept[0][0])));
  });

  test("a newer release's save is refused with a message, and left untouched", async (t) => {
    const pet = sealed(SAMPLE.replace("menagerie-pet 1", "menagerie-pet 2"));
    const place = await placeWith(newPlace, t, pet);
    const game = await place.open();
    await game.untilText(/newer release/);
    await game.click("Play on");
    await game.click("Meet her");
    await game.untilText(/newer release/);
    await place.quit(game);
    const stored = await place.stored();
    delete stored.settings; // which hints were seen
    assert.deepEqual(stored, { pet });
  });
}

export function testOpeningFiles(newPlace) {
  test("an import or a new pet asks first and can be undone, and a bad file leaves her untouched", async (t) => {
    const place = await placeWith(newPlace, t, pausedPet());
    const game = await place.open();
    await fromMenu(game, "Import");
    await place.type(game, "Pet code", CODE.slice(0, -3));
    await clickUntil(game, "Use code", /^The save is damaged or cut short/);
    const bad = join(scratchFolder(), "bad.txt");
    writeFileSync(bad, "menagerie 1\ngame pet\nseed 1\n5 tap fede\n9 end\n");
    await place.openFile(game, "Open file", bad);
    await game.untilText(/line 4: .*did you mean 'feed'\?/);
    await game.click("OK");

    await place.openFile(game, "Open file", OTHER_PET);
    await game.untilText(/would take the place of Zoë/);
    assertSameEva(await clickUntil(game, "Keep her", noDialog), CODE);
    assert.equal(entry((await place.stored()).pet, "eva"), CODE);

    // The whole file is pasted, with its comment and its line breaks.
    const file = readFileSync(OTHER_PET, "utf8");
    await fromMenu(game, "Import");
    await place.type(game, "Pet code", file);
    await game.click("Use code");
    // She is from the first release, so she comes with the note. Zoë comes back without one.
    await clickUntil(game, "Replace her", "What is new");
    assertSameEva(await clickUntil(game, "Got it", noDialog), codeIn(file));
    await fromMenu(game, "Album");
    await game.click("Page 2");
    await game.click("Bring back");
    assertSameEva(await clickUntil(game, "Replace her", noDialog), CODE);
    await eventually("her save", async () => entry((await place.stored()).pet, "eva") === CODE);

    await fromMenu(game, "New pet");
    assert.equal((await clickUntil(game, "Meet her", (state) => state.dialog)).name, "Zoë");
    await game.click("Replace her");
    await eventually("a new history", async () => (await place.stored()).pet.match(/^at /gm).length < 5);
    assert.ok(shelfIn(await place.stored()).some((text) => entry(text, "eva") === CODE));
  });

  test("a recording is watched with pause, speed and seeking, and sets no best score", async (t) => {
    const text = readFileSync(RECORDING, "utf8");
    const whole = run(text);
    const place = await placeWith(newPlace, t, pausedPet());
    const game = await place.open();
    await fromMenu(game, "Recordings");
    await place.openFile(game, "Open a recording", RECORDING);
    await game.until((state) => state.screen === "pirate" && state.game.tick > 0);
    const held = await clickUntil(game, "Watch or hold", (state) => state.widgets.Unpause);
    await clickUntil(game, "Faster", "2×");
    assert.equal((await game.probe()).game.tick, held.game.tick);

    await game.click("Seek");
    const middle = (await game.until((state) => state.game.tick !== held.game.tick)).game;
    assert.ok(Math.abs(middle.tick / whole.tick - 0.5) < 0.02);
    const firstHalf = text.split("\n").filter((line) => !(parseInt(line) >= middle.tick));
    assert.equal(middle.fingerprint, run(`${firstHalf.join("\n")}\n${middle.tick} end`).fingerprint);

    const [x, y, width, height] = (await game.probe()).widgets.Seek;
    await game.settleAfter(() => game.clickAt(x + width - 14, y + height / 2));
    await game.click("Watch or hold");
    const end = await game.until((state) => state.game.tick === whole.tick);
    assert.equal(end.game.fingerprint, whole.fingerprint);
    await clickUntil(game, "Stop watching", (state) => state.screen === "pet");
    await place.quit(game);
    assert.doesNotMatch((await place.stored()).settings ?? "", /^pirate_\w+ [^0]/m);
  });
}
