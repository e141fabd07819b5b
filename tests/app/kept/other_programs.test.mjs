// Saving in the windows of two other programs: one whose kept game has no Keeping, and one that
// keeps no game. CMakeLists.txt makes them.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { useXvfb } from "../../native/desktop/xvfb.mjs";
import { BUILD, SOURCE, eventually, shows } from "../../web/player.mjs";
import { clickUntil, fromMenu, noDialog } from "./lasting.mjs";
import { DesktopPlace } from "./places.mjs";
import { HOUR, OTHER_PET, codeIn, entry, fileWith, nameIn, sealed, shelfIn } from "./stored.mjs";

const desktop = useXvfb();
const FIRST_LAMP = join(SOURCE, "tests/samples/lamp-1/lamp.txt");

function placeOf(t, name) {
  const place = new DesktopPlace(desktop, t);
  place.folder = join(place.home, "data", name);
  const open = (...args) => desktop.open(t, { program: join(BUILD, "native", name), home: place.home, args });
  return { place, open };
}

const isSecondVersion = (state) => state.kept?.world["moth.state"] !== undefined;

test("a lamp of version 1 is migrated, caught up, exported and reopened, in neutral words", async (t) => {
  const { place, open } = placeOf(t, "kept_lamp");
  const stored = sealed(`menagerie-pet 1\neva ${codeIn(readFileSync(FIRST_LAMP, "utf8"))}\nsaved ${Date.now() - 2 * HOUR}\n`);
  place.write("pet", stored);
  const game = await open("play", "lamp");
  assert.ok(isSecondVersion(await game.untilText(/^You were away for 2 hours.*Lux/)));
  await clickUntil(game, "Carry on", noDialog);

  const menu = await clickUntil(game, "Menu", (state) => state.widgets.Shelf);
  assert.ok(!menu.widgets.Chart);
  assert.ok(shows(await clickUntil(game, "Shelf", /Earlier rules$/), /^A game that is replaced/));
  await clickUntil(game, "Close", noDialog);
  await fromMenu(game, "Export");
  const exported = await place.saveFile(game, "Save file");
  assert.match(exported, /^# Lux, a pet from kept_lamp\n/);
  await place.quit(game);
  assert.deepEqual(shelfIn(place.stored()), [stored]);
  assert.deepEqual(readdirSync(join(place.home, "data")), ["kept_lamp"]);

  const again = await open(fileWith("Lux.txt", exported));
  await again.untilText(/would take the place of Lux/);
  assert.ok(isSecondVersion(await clickUntil(again, "Replace it", noDialog)));

  // The oldest on the shelf is the lamp of version 1, which stays there when it is brought back.
  await fromMenu(again, "Shelf");
  await again.click("Bring back 2");
  assert.ok(isSecondVersion(await clickUntil(again, "Replace it", noDialog)));
  assert.ok(shelfIn(place.stored()).includes(stored));
});

test("an imported lamp of version 1 is migrated", async (t) => {
  const { place, open } = placeOf(t, "kept_lamp");
  const game = await open(FIRST_LAMP);
  assert.ok(isSecondVersion(await game.until((state) => state.name === "Lux")));
  assert.equal(nameIn(entry(place.stored().pet, "eva")), "Lux");
});

test("a program that keeps no game stores only its settings, and takes no pet", async (t) => {
  const { place, open } = placeOf(t, "unkept_kettle");
  const game = await open("play", "kettle");
  await game.press("KeyM");
  const menu = await clickUntil(game, "Menu", (state) => state.widgets.Recordings);
  assert.deepEqual(["Import", "Export", "Shelf", "Chart"].filter((id) => menu.widgets[id]), []);
  await game.click("Recordings");
  await place.openFile(game, "Open a recording", OTHER_PET);
  await game.untilText("Cannot open it");
  await eventually("the settings", () => entry(place.stored().settings, "muted") === "1");
  await place.quit(game);
  assert.deepEqual(Object.keys(place.stored()).filter((name) => !name.startsWith("settings")), []);
});
