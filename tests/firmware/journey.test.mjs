// Eva's whole journey: out of real Chromium, onto the virtual board, and into the desktop game.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { useChromium } from "../web/chromium.mjs";
import { useXvfb } from "../native/desktop/xvfb.mjs";
import { BrowserPlace, DesktopPlace } from "../app/kept/places.mjs";
import { assertSameEva, leftAlone, nameIn, pausedPet, storedNamed } from "../app/kept/stored.mjs";
import { program, scratchFolder, succeed } from "../support/command.mjs";
import { startBoard } from "./board.mjs";

const browser = useChromium();
const desktop = useXvfb();

test("Eva goes from browser to chip to desktop and is the same Eva", async (t) => {
  const folder = scratchFolder();
  const place = await BrowserPlace.create(browser, t);
  await place.write("pet", pausedPet());
  const page = await place.open();
  await page.click("Export her");
  const exported = await place.saveFile(page, "Save file");
  writeFileSync(join(folder, "browser.txt"), exported);

  const { port } = await startBoard(t, folder);
  succeed(program, ["device", "push", "browser.txt", "--port", port], { cwd: folder });
  const pulled = succeed(program, ["device", "pull", "-", "--port", port]).trim();
  writeFileSync(join(folder, "chip.txt"), pulled);

  // She lived on the chip for a moment, so she is compared at her new age.
  const sent = exported.replace(/#.*|\n/g, "");
  const ageOf = ({ world }) => world.clock * 1000 + world.millisecond;
  const lived = ageOf(leftAlone(pulled)) - ageOf(leftAlone(sent));
  assert.equal(leftAlone(pulled).fingerprint, leftAlone(sent, lived).fingerprint);

  const window = await new DesktopPlace(desktop, t).open({ args: [join(folder, "chip.txt")] });
  await window.untilText(/Zoë/);
  assertSameEva(await window.until((state) => state.eva), pulled);
});

test("the chip takes the desktop's own pet.txt", async (t) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "pet.txt"), storedNamed("Ada", Date.now()));
  const { port } = await startBoard(t, folder);
  succeed(program, ["device", "push", "pet.txt", "--port", port], { cwd: folder });
  assert.equal(nameIn(succeed(program, ["device", "pull", "-", "--port", port]).trim()), "Ada");
});
