// What an Eva is kept for: her nights, her presents, her egg and the album.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, rmdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { eventually, shows, zoneAt } from "../web/player.mjs";
import { clickUntil, fromMenu, noDialog, placeWith } from "../app/kept/lasting.mjs";
import { ALBUM, DAY, FIRST_SAMPLE, HOUR, MINUTE, RECORDING, entry, fileWith, leftAlone, namesIn, pausedPet, savedAt, sealed, shelfIn } from "../app/kept/stored.mjs";
import { inBrowser, newPlace } from "./stage.mjs";

const TALL = [700, 640];
const ALBUM_TEXT = readFileSync(ALBUM, "utf8");
const [, PIP] = ALBUM_TEXT.split(/(?=menagerie-pet)/);

const storedEva = async (place) => leftAlone(entry((await place.stored()).pet, "eva")).world;
const setsIn = (state) => state.kept_recording.match(/ set /g)?.length ?? 0;

/** Whether her time of day is that of a zone so many minutes ahead of UTC, on a clock that is off by so much. */
function keepsTime({ eva: { world } }, minutesAhead, clockErrorMs = 0) {
  const hers = ((world.hour + 1) * 3600 - (world.time_to_hour - world.clock)) * 1000;
  const apart = (Date.now() + clockErrorMs + minutesAhead * MINUTE - hers) % DAY;
  return Math.min(apart, DAY - apart) < 2 * MINUTE;
}

test("a newborn has the player's hour, and one who waited has it again on return", async (t) => {
  const place = await newPlace(t);
  const game = await place.open({ zone: "Asia/Kathmandu" });
  await game.click("Meet her");
  const born = await game.until((state) => state.eva && keepsTime(state, 345));
  await game.click("Home");
  await place.moveClock(game, 5 * HOUR + 20 * MINUTE);
  assert.equal(setsIn(await game.untilText(/waited for you/)), setsIn(born));
  await game.click("Go to her");
  assert.ok(setsIn(await game.until((state) => keepsTime(state, 345, 5 * HOUR + 20 * MINUTE))) <= setsIn(born) + 2);
});

test("a pet of the first release keeps all she had, sleeps by the player's clock, and has one note", async (t) => {
  const text = savedAt(Date.now() - 14 * HOUR, 0, FIRST_SAMPLE);
  const place = await placeWith(newPlace, t, text);
  const zone = zoneAt(9);
  await place.quit(await place.open({ zone }));
  const game = await place.open({ zone });
  await game.untilText("What is new");
  // She was left at 19:00. From the noon that a migration gives her, she would be asleep now.
  const state = await clickUntil(game, "Got it", "Slept 1 night with the light on");
  assert.equal(state.name, "Zoë");
  await clickUntil(game, "Go to her", noDialog);
  await place.close(game);
  const stored = await place.stored();
  assert.deepEqual(shelfIn(stored), [text]);
  assert.deepEqual(stored.pet.match(/^at .*/gm).slice(0, 19), text.match(/^at .*/gm).slice(0, 19));
  assert.equal((await (await place.open({ zone })).settleAfter(() => {})).dialog, false);
});

test("a paused Eva's time is left alone, and her bedtime moves in About her", async (t) => {
  const place = await placeWith(newPlace, t, pausedPet());
  const game = await place.open({ zone: zoneAt(20) });
  assert.equal(setsIn(await fromMenu(game, "About her")), 0);
  await clickUntil(game, "Earlier bedtime", "Bedtime 20:00");
  assert.match((await clickUntil(game, "Done", noDialog)).kept_recording, / set bedtime 20$/m);
  await game.click("Resume");
  await game.untilWorld((world) => world.bedtime === 20 && world.hour >= 20);
});

test("a present that waits in the storage reaches a paused Eva once", async (t) => {
  const place = await placeWith(newPlace, t, pausedPet());
  const game = await place.open();
  await place.write("reward-1", sealed("menagerie-reward 1\n"));
  await game.untilText("Zoë has 1 new present.");
  await eventually("its removal", async () => !(await place.stored())["reward-1"]);
  assert.equal((await storedEva(place)).presents, 1);
});

test("a double click takes one egg, and the mother is in the album", async (t) => {
  const place = await placeWith((story) => newPlace(story, TALL), t, savedAt(Date.now(), 0, PIP));
  const game = await place.open();
  await clickUntil(game, "Egg", /^She will be \w+: /);
  await clickUntil(game, "Not yet", noDialog);
  assert.deepEqual(namesIn(await place.stored()), ["Pip"]);
  await game.click("Egg");
  await place.type(game, "Name", "Bean");
  const { x, y } = await game.placeOf("Take the egg");
  await game.settleAfter(() => game.doubleClickAt(x, y));
  const { world } = (await game.until((state) => state.name === "Bean" && !state.dialog)).eva;
  assert.deepEqual([world.generation, world["growth.state"]], [3, "Baby"]);
  const stored = await place.stored();
  assert.deepEqual(namesIn(stored), ["Bean", "Pip"]);
  assert.ok(stored.pet.match(/^at /gm).length < 4);
  await fromMenu(game, "Album");
  await clickUntil(game, "Page 2", "Generation 2. Mother of Bean.");
});

test("an album moves whole, adds no doubles, replaces nobody, and gives a portrait", async (t) => {
  const place = await placeWith((story) => newPlace(story, TALL), t, pausedPet());
  const game = await place.open();
  await game.drop(fileWith("cut.txt", ALBUM_TEXT.slice(0, -50)));
  await game.untilText(/pet 3 of 3: the save is damaged or cut short/);
  await game.click("OK");
  for (const words of ["Added 3 pets.", "Your album has them all already."]) {
    await game.drop(ALBUM);
    assert.equal((await game.untilText(words)).name, "Zoë");
  }
  const names = ["Mochi", "Pip", "Zoë", "Zoë"];
  assert.deepEqual(namesIn(await place.stored()), names);
  await game.click("File");
  const exported = fileWith("album.txt", await place.saveFile(game, "Export all"));
  const forms = await clickUntil(game, "Forms", /raised 2 of the 8/);
  assert.ok(shows(forms, "Tickle her, and never play."));
  await game.click("Family");
  await game.click("Page 3");
  const png = await place.saveFile(game, "Save picture", null);
  assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)], ["PNG", 800, 1000]);
  await clickUntil(game, "Chart", "Mochi's chart");

  const empty = await newPlace(t);
  const other = await empty.open({ game: "" });
  await other.drop(exported);
  assert.equal((await other.untilText("Added 4 pets.")).name, "Zoë");
  assert.deepEqual(namesIn(await empty.stored()), names);
});

if (inBrowser) {
  test("a game that is won in another tab earns her one present, and a reload no more", async (t) => {
    const place = await placeWith(newPlace, t, pausedPet());
    const won = readFileSync(RECORDING, "utf8");
    const game = await place.open({ game: "pirate", seed: entry(won, "seed") });
    // A reload carries a game on. This one is a step to the left of the open door.
    await game.page.addInitScript((text) => {
      if (!sessionStorage.planted) sessionStorage[`menagerie/${location.pathname}/pirate`] = text;
      sessionStorage.planted = true;
    }, won.replace(/^(\d+) end$/m, (_, end) => `${end - 300} end`));
    await game.reload();
    await place.open();
    await place.raise(game);
    await game.click("Resume");
    await game.keyDown("KeyD");
    await game.untilText("You won a present for Zoë!");
    await game.keyUp("KeyD");
    await eventually("her present", async () => (await storedEva(place)).presents === 1);
    assert.equal((await game.reload()).game.world["game.state"], "Won");
    await game.settleAfter(() => game.page.keyboard.press("KeyM"));
    assert.equal((await storedEva(place)).presents, 1);
  });
} else {
  test("an egg that is taken while saving fails loses neither mother nor daughter", async (t) => {
    const place = await placeWith((story) => newPlace(story, TALL), t, savedAt(Date.now(), 0, PIP));
    const obstacle = join(place.folder, "pet.txt.part");
    mkdirSync(obstacle);
    const game = await place.open();
    await game.click("Egg");
    await clickUntil(game, "Take the egg", "Cannot save");
    assert.equal((await storedEva(place)).generation, 2);
    rmdirSync(obstacle);
    place.moveClock(game, 6000);
    await eventually("her daughter's save", async () => (await storedEva(place)).generation === 3);
    assert.deepEqual(namesIn(place.stored()), ["Clover", "Pip"]);
  });
}
