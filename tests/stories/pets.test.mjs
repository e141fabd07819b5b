// Nothing that the player had is lost: pets, names, settings, scores and accounts of an absence.
import assert from "node:assert/strict";
import { lstatSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { eventually, shows } from "../web/player.mjs";
import { clickUntil, fromMenu, noDialog, placeWith } from "../app/kept/lasting.mjs";
import { DAY, HOUR, SETTINGS, codeIn, codeNamed, entry, fileWith, leftAlone, nameIn, namesIn, pausedPet, petFile, savedAt, storedNamed } from "../app/kept/stored.mjs";
import { inBrowser, newPlace } from "./stage.mjs";

const isNamed = (name) => (state) => state.name === name && !state.dialog;

async function importPet(game, name) {
  await game.drop(petFile(name));
  await clickUntil(game, "Replace her", isNamed(name));
}

test("after two imports every pet is in the album, to be exported or brought back", async (t) => {
  const place = await placeWith(newPlace, t, pausedPet());
  const game = await place.open();
  await importPet(game, "Ada");
  await importPet(game, "Bea");
  assert.deepEqual(namesIn(await place.stored()), ["Ada", "Bea", "Zoë"]);
  await fromMenu(game, "Album");
  await game.click("Page 2");
  await game.click("Export");
  assert.equal(nameIn(codeIn(await place.saveFile(game, "Save file"))), "Ada");
  await game.click("Close");
  await game.click("Close");
  await game.click("Page 3");
  await game.click("Bring back");
  await clickUntil(game, "Replace her", isNamed("Zoë"));
  assert.deepEqual(namesIn(await place.stored()), ["Ada", "Bea", "Zoë"]);
});

test("a full shelf asks by name before a pet falls off", async (t) => {
  const place = await placeWith(newPlace, t, pausedPet());
  await place.write("pet.replaced", storedNamed("Oldest", 1000));
  for (let index = 1; index < 20; ++index) await place.write(`shelf-${index}`, storedNamed(`Pet ${index}`, 2000 + index));
  const game = await place.open();
  const before = namesIn(await place.stored());
  await game.drop(petFile("Ada"));
  await game.untilText(/room for 20, so Oldest .* would fall off/);
  await clickUntil(game, "Keep her", noDialog);
  assert.deepEqual(namesIn(await place.stored()), before);
  await game.drop(petFile("Ada"));
  await game.untilText("Let Oldest go");
  await clickUntil(game, "Let her go", isNamed("Ada"));
  assert.deepEqual(namesIn(await place.stored()), ["Ada", ...before.filter((name) => name !== "Oldest")]);
});

test("a window writes only the setting that it changed", async (t) => {
  const place = await newPlace(t);
  const older = await place.open({ game: "" });
  const newer = await place.open({ game: "pirate" });
  await newer.click("Classic keys");
  await eventually("the keys", async () => /^key_layout 1$/m.test((await place.stored()).settings));
  await place.raise(older);
  await older.press("KeyM");
  await eventually("the mute", async () => /^muted 1$/m.test((await place.stored()).settings));
  assert.match((await place.stored()).settings, /^key_layout 1$/m);
});

test("About her and Settings change nothing until Done", async (t) => {
  const place = await placeWith(newPlace, t, pausedPet());
  const game = await place.open();
  await fromMenu(game, "About her");
  await place.type(game, "Name", "Mistake");
  assert.equal((await clickUntil(game, "Close", noDialog)).name, "Zoë");
  await fromMenu(game, "About her");
  await game.click("Suggest a name");
  assert.equal((await game.press("Escape")).name, "Zoë");
  await fromMenu(game, "About her");
  await place.type(game, "Name", "Meant");
  await clickUntil(game, "Done", isNamed("Meant"));
  for (const [button, muted] of [["Cancel", false], ["Done", true]]) {
    await fromMenu(game, "Settings");
    assert.equal((await game.click("Sound")).muted, false);
    assert.equal((await clickUntil(game, button, noDialog)).muted, muted);
  }
});

test("a pet who arrives behind an open About her keeps her own name", async (t) => {
  const place = await placeWith(newPlace, t, pausedPet());
  const older = await place.open();
  await fromMenu(older, "About her");
  await importPet(await place.open(), "Ada");
  await place.raise(older);
  await clickUntil(older, "Bring her here", (state) => state.widgets.Done);
  assert.equal((await clickUntil(older, "Done", noDialog)).name, "Ada");
});

test("with no pet a second window says nothing, and an Eva made in the first is kept", async (t) => {
  const place = await newPlace(t);
  const older = await place.open();
  const newer = await place.open();
  await place.raise(older);
  await place.type(older, "Name", "Ada");
  assert.equal((await older.probe()).dialog, false);
  await clickUntil(older, "Meet her", isNamed("Ada"));
  await place.raise(newer);
  await clickUntil(newer, "Bring her here", (state) => state.screen === "pet" && state.name === "Ada");
  await place.raise(older);
  await clickUntil(older, "Bring her here", isNamed("Ada"));
  assert.deepEqual(namesIn(await place.stored()), ["Ada"]);
});

test("a record score outlasts R", async (t) => {
  const place = await newPlace(t);
  const game = await place.open({ game: "dragon", seed: "1" });
  await game.click("Start");
  await game.press("Space");
  const { score } = await game.untilWorld((world) => world.score > 0);
  await game.press("KeyR");
  await game.untilWorld((world) => world.score === 0);
  await eventually("the best score", async () => Number((await place.stored()).settings?.match(/^dragon_score (\d+)/m)[1]) >= score);
});

test("the account of an absence stays until it is read", async (t) => {
  const place = await placeWith(newPlace, t, savedAt(Date.now() - 62 * HOUR));
  const account = /^You were away for 2 days and 14 hours/;
  const first = await place.open();
  await first.untilText(account);
  await place.quit(first);
  const second = await place.open();
  assert.ok(shows(await second.untilText(account), /^Became a child after /));
  await clickUntil(second, "Go to her", noDialog);
  await place.close(second);
  assert.equal((await (await place.open()).settleAfter(() => {})).dialog, false);
});

test("a code is taken from the message around it, and a recording with no header says so", async (t) => {
  const place = await newPlace(t);
  const game = await place.open({ game: "" });
  await game.drop(fileWith("no-header.rec", "0 press right\n5000 end\n"));
  await game.untilText(/line 1: the header is missing.*'menagerie 1'/);
  await game.click("OK");
  await game.drop(fileWith("bare-end.rec", `menagerie 1\ngame pet\nworld ${codeNamed("Ada")}\nend\n`));
  await game.untilText(/line 4: 'end' needs a tick/);
  await game.click("OK");
  await game.drop(fileWith("mail.txt", `Here is my pet:\n"${codeNamed("Ada").replace("-", "–")}"\n\nThanks\n`));
  await game.until(isNamed("Ada"));
  await fromMenu(game, "Import");
  await place.type(game, "Pet code", `Hello! “${codeNamed("Bea")}” Bye`);
  await game.press("Enter");
  await game.untilText(/^Bea .* would take the place of Ada/);
});

if (inBrowser) {
  test("a hidden tab's 62 hours are told in a new one", async (t) => {
    const place = await placeWith(newPlace, t, savedAt(Date.now()));
    const hidden = await place.open();
    await hidden.setHidden(true);
    await hidden.sleepFor(62 * HOUR);
    await eventually("her save", async () => entry((await place.stored()).pet, "saved") > Date.now() + 2 * DAY);
    await (await place.openWithClockOff(62 * HOUR)).untilText(/^You were away for 2 days and 14 hours/);
  });

  test("where storage may be deleted she warns in each visit, until she has been exported", async (t) => {
    const place = await newPlace(t, [375, 667]);
    const game = await place.open();
    await game.click("Meet her");
    await game.untilText(/may delete her, as Safari does after a week without a visit/);
    await game.reload();
    await game.untilText(/may delete her, as Safari does after a week without a visit/);
    assert.ok(shows(await game.click("Export her"), /That app starts empty, so copy her code here, and choose Import there/));
    const code = codeIn(await place.saveFile(game, "Save file"));
    assert.equal(shows(await game.click("Close"), /may delete her/), false);

    const installed = await newPlace(t, [375, 667]);
    const app = await installed.open();
    await app.click("I have a pet already");
    await installed.type(app, "Pet code", code);
    await clickUntil(app, "Use code", (state) => state.screen === "pet");
  });
} else {
  test("SIGTERM saves the last seconds", async (t) => {
    const place = await newPlace(t);
    const game = await place.open();
    await game.click("Meet her");
    const { eva } = await game.until((state) => state.eva?.tick > 2000);
    await game.stop("SIGTERM");
    const { world } = leftAlone(entry(place.stored().pet, "eva"));
    assert.ok(world.clock * 1000 + world.millisecond >= eva.tick);
  });

  test("settings that are a symbolic link stay one, and its target is updated", async (t) => {
    const place = await placeWith(newPlace, t, pausedPet());
    const target = join(place.home, "synced.txt");
    writeFileSync(target, SETTINGS);
    symlinkSync("../../synced.txt", join(place.folder, "settings.txt"));
    await (await place.open()).press("KeyM");
    await eventually("the target", () => /^muted 0$/m.test(readFileSync(target, "utf8")));
    assert.ok(lstatSync(join(place.folder, "settings.txt")).isSymbolicLink());
  });
}
