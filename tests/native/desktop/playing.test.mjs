// The desktop game, played under Xvfb by real clicks and keys.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { eventually } from "../../web/player.mjs";
import { feedHungryEva } from "../../web/stories.mjs";
import { playPirateByKeys } from "./keyboard.mjs";
import { PROGRAM, useXvfb } from "./xvfb.mjs";

const desktop = useXvfb();

test("a typed name is kept, and a click feeds a hungry Eva", async (t) => {
  const game = await desktop.open(t, { args: ["play", "pet", "--seed", "1"] });
  await game.click("Name");
  await game.settleAfter(() => game.xdotool("type", "Bo %s##"));
  await game.click("Meet her");
  await game.untilText("Bo %s##");
  await game.untilText("Hungry");
  assert.equal(game.xdotool("getwindowname", game.window).slice(0, 21), "(!) Bo %s## is hungry");
  await feedHungryEva(game);
});

test("the keyboard alone reaches the pirate, who walks, and whose shot is heard", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "menagerie-"));
  const [settings, wave] = [join(folder, "alsoft.conf"), join(folder, "heard.wav")];
  writeFileSync(settings, `[general]\nsample-type=int16\n[wave]\nfile=${wave}\n`);
  const game = await desktop.open(t, { env: { ALSOFT_DRIVERS: "wave", ALSOFT_CONF: settings } });
  t.after(() => rmSync(folder, { recursive: true }));
  await playPirateByKeys(game);
  await eventually("a loud sample", () => {
    const bytes = readFileSync(wave);
    for (let at = 100; at + 2 <= bytes.length; at += 2) if (bytes.readInt16LE(at) > 1000) return true;
  });
});

test("with no display it says so and exits with 3", () => {
  const { status, stderr } = spawnSync(PROGRAM, [], { env: { PATH: process.env.PATH }, encoding: "utf8" });
  assert.equal(status, 3);
  assert.match(stderr, /no display/);
});
