// A pet that lasts, and recordings, in the real desktop game.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, rmdirSync, writeFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { eventually, shows } from "../../web/player.mjs";
import { PROGRAM, useXvfb } from "../../native/desktop/xvfb.mjs";
import { scratchFolder } from "../../support/command.mjs";
import { fromMenu, testLastingPet, testOpeningFiles } from "./lasting.mjs";
import { DesktopPlace } from "./places.mjs";
import { OTHER_PET, RECORDING, codeIn, entry, leftAlone, pausedPet, savedAt } from "./stored.mjs";

const desktop = useXvfb();

async function moveFocus(game, key, label) {
  const seen = [(await game.probe()).focus];
  while (seen.length < 6 && seen.at(-1) !== label) {
    await game.press(key);
    seen.push((await game.until((state) => state.focus !== seen.at(-1))).focus);
  }
  assert.equal(seen.at(-1), label, `the focus went through ${seen}`);
}

for (const tell of [testLastingPet, testOpeningFiles]) tell((t) => new DesktopPlace(desktop, t));

test("when the folder cannot be written the game runs, says so and offers an export", async (t) => {
  const place = new DesktopPlace(desktop, t);
  const pet = savedAt(Date.now());
  place.write("pet", pet);
  // Permissions would not stop a test that runs as root; a folder in the draft's place does.
  const obstacle = join(place.folder, "pet.txt.part");
  mkdirSync(obstacle);
  const game = await place.open();
  await game.click("Tickle");
  await game.untilText(/cannot save: cannot write .*pet\.txt: .* a directory/);
  assert.equal(place.stored().pet, pet);
  await game.click("Export");
  const exported = await place.saveFile(game, "Save file");
  assert.equal(leftAlone(codeIn(exported)).world.answer, "Tickle");

  await game.click("Close");
  rmdirSync(obstacle);
  place.moveClock(game, 6000);
  await game.until((state) => state.widgets["Export her"]);
  assert.equal(leftAlone(entry(place.stored().pet, "eva")).world.answer, "Tickle");
});

test("settings that could not be saved are saved once they can be", async (t) => {
  const place = new DesktopPlace(desktop, t);
  place.write("pet", pausedPet());
  const obstacle = join(place.folder, "settings.txt.part");
  mkdirSync(obstacle);
  const game = await place.open();
  await game.press("m");
  await game.untilText(/^The settings and best scores cannot be saved/);
  rmdirSync(obstacle);
  place.moveClock(game, 6000);
  await eventually("the settings", () => /^muted 1$/m.test(place.stored().settings));
});

test("care that could not be saved outlasts another window, and the album brings it back", async (t) => {
  const place = new DesktopPlace(desktop, t);
  place.write("pet", savedAt(Date.now()));
  const obstacle = join(place.folder, "pet.txt.part");
  mkdirSync(obstacle);
  const game = await place.open();
  await game.click("Tickle");
  await game.click("Play on");
  await game.untilWorld((world) => world.answer === "Tickle");
  place.write("window", "another");
  await game.untilText("In another window");
  rmdirSync(obstacle);
  await game.click("Bring her here");
  await game.untilWorld((world) => world.answer !== "Tickle");
  await fromMenu(game, "Album");
  await game.click("Copy 1");
  await game.click("Bring back");
  await game.click("Replace her");
  await game.untilWorld((world) => world.answer === "Tickle");
});

test("the last game is kept from an inspector's copy, and outlasts being watched", async (t) => {
  const place = new DesktopPlace(desktop, t);
  const game = await place.open({ game: "pirate", seed: "42" });
  await game.click("Start");
  for (const key of ["i", "k"]) await game.press(key);
  await game.until((state) => state.inspector?.copy && state.game.tick > 0);
  await fromMenu(game, "New game");
  await game.press("i");
  await game.click("Start");
  await game.until((state) => state.game.tick > 0);
  await fromMenu(game, "Recordings");
  await game.click("Watch the last game");
  await game.click("Stop watching");
  await fromMenu(game, "Recordings");
  assert.match(await place.saveFile(game, "Save the last game"), /^seed 42$/m);
});

test("somebody else's Eva is not shown under the name of one's own", async (t) => {
  const place = new DesktopPlace(desktop, t);
  place.write("pet", pausedPet());
  const recording = join(place.home, "other.rec");
  writeFileSync(recording, "menagerie 1\ngame pet\nseed 1\n900000 end\n");
  const game = await place.open({ args: [recording] });
  assert.equal(shows(await game.untilText("Eva"), "Zoë"), false);
});

test("the command line opens a recording, and asks before a pet code replaces her", async (t) => {
  const place = new DesktopPlace(desktop, t);
  place.write("pet", pausedPet());
  // A pipe, as the shell makes of <(menagerie bot pirate), can be read only once.
  const pipe = join(place.home, "pipe");
  execFileSync("mkfifo", [pipe]);
  const [watching] = await Promise.all([place.open({ args: [pipe] }), writeFile(pipe, readFileSync(RECORDING))]);
  await watching.until((state) => state.screen === "pirate" && state.widgets.Seek);
  await place.quit(watching);
  await (await place.open({ args: [OTHER_PET] })).untilText(/would take the place of Zoë/);
});

test("a dropped recording is watched, a dropped pet is offered, and a dropped folder is refused", async (t) => {
  const place = new DesktopPlace(desktop, t);
  place.write("pet", pausedPet());
  const game = await place.open();
  const recording = join(place.home, "Zoë's 100% game.rec");
  writeFileSync(recording, readFileSync(RECORDING));
  game.drop(recording);
  await game.until((state) => state.screen === "pirate" && state.widgets.Seek);
  game.drop(OTHER_PET);
  await game.untilText(/would take the place of Zoë/);
  game.drop(place.home);
  await game.untilText(/^Cannot read .*(folder|directory)/);
});

test("the file chooser works by keyboard, and asks before it writes over a file", async (t) => {
  const place = new DesktopPlace(desktop, t);
  place.write("pet", pausedPet());
  mkdirSync(join(place.home, "pets"));
  const old = join(place.home, "pets/old.txt");
  writeFileSync(old, "precious");
  const game = await place.open();
  await fromMenu(game, "Export");
  await game.press("Return");
  await game.untilText("Save a file");
  for (const name of ["pets", "old.txt"]) {
    await game.until((state) => state.widgets[name] && state.focus === "Save");
    await moveFocus(game, "Up", name);
    await game.press("Return");
  }
  await moveFocus(game, "Down", "");
  await moveFocus(game, "Right", "Save");
  await game.press("Return");
  await game.untilText("There is a file of that name already.");
  assert.equal(readFileSync(old, "utf8"), "precious");
  await game.press("Return");
  await game.untilText(/^Saved as /);
  assert.equal(codeIn(readFileSync(old, "utf8")), entry(place.stored().pet, "eva"));
});

test("a bad file on the command line gives its cause and status 2, and needs no display", () => {
  const folder = scratchFolder();
  const bad = join(folder, "bad.rec");
  writeFileSync(bad, "menagerie 1\ngame pirate\nseed 1\n0 press rigth\n5 end\n");
  for (const [file, message] of [
    [bad, /bad\.rec: line 4: .*did you mean 'right'\?/],
    [join(folder, "missing.rec"), /missing\.rec/],
    ["/dev/zero", /over 64 MiB/],
  ]) {
    const { status, stderr } = spawnSync(PROGRAM, [file], { env: { HOME: folder }, encoding: "utf8" });
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
});
