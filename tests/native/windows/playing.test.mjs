// menagerie.exe in its window, under Wine, by real clicks and keys.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { MISCHIEF } from "../../app/kept/places.mjs";
import { MINUTE, entry, nameIn, savedAt, sealed, storedNamed } from "../../app/kept/stored.mjs";
import { eventually } from "../../web/player.mjs";
import { playPirateByKeys } from "../desktop/keyboard.mjs";
import { pictureOfText } from "../desktop/letters.mjs";
import { useWine } from "./wine.mjs";

const wine = useWine();
const petFile = path.join(wine.saves, "pet.txt");
const storedName = () => fs.existsSync(petFile) && nameIn(entry(fs.readFileSync(petFile, "utf8"), "eva"));

test("started with no arguments, it is played by the keyboard alone", async (t) => {
  const game = await wine.start(t).ready();
  await playPirateByKeys(game);
});

test("Eva is saved in %APPDATA%, and is there after a kill", async (t) => {
  fs.rmSync(wine.saves, { recursive: true, force: true });
  const first = await wine.start(t, { args: ["play", "pet", "--seed", "1"] }).ready();
  await first.click("Name");
  await first.settleAfter(() => first.xdotool("type", "Bo"));
  await first.click("Meet her");
  await eventually("her save", () => storedName() === "Bo");
  await first.stop("SIGKILL");

  const second = await wine.start(t, { args: ["play", "pet"] }).ready();
  await second.untilText("Bo");
});

// Wine flushes and renames in its server, so only the writing can be cut: that of the copy of her
// previous save, and that of the new one.
test("a kill in the middle of writing leaves her save whole", async (t) => {
  for (let step = 0; step < 2; ++step) {
    // She has time to catch up on, so the game saves as soon as it opens.
    fs.writeFileSync(petFile, savedAt(Date.now() - 5 * MINUTE, 0, storedNamed("Ёжик", 0)));
    const game = wine.start(t, { args: ["play", "pet"], env: { LD_PRELOAD: MISCHIEF, MISCHIEF_KILL_AT: step, MISCHIEF_PERCENT: 50 } });
    assert.equal(await eventually("the kill", () => game.process.signalCode), "SIGKILL");
    const text = fs.readFileSync(petFile, "utf8");
    assert.equal(text, sealed(text));
    assert.equal(storedName(), "Ёжик");
  }
  const game = await wine.start(t, { args: ["play", "pet"] }).ready();
  await game.untilText(/Ёжик/);
  assert.deepEqual(fs.readdirSync(wine.saves).filter((name) => name.includes("damaged")), []);
});

test("names in another script are drawn, each with its own letters", async (t) => {
  const pictures = [];
  for (const name of ["Ёжик", "Мышь"]) {
    fs.writeFileSync(petFile, storedNamed(name, Date.now()));
    const game = await wine.start(t, { args: ["play", "pet"] }).ready();
    pictures.push(await pictureOfText(game, name, path.join(wine.prefix, "shot.png")));
    await game.stop("SIGKILL");
  }
  assert.notEqual(pictures[0], pictures[1]);
});
