// The two animations of P12 that take a long fight to reach, from a recording that sets them up.
// playing.test.mjs sees the others by playing.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fromMenu } from "../app/kept/lasting.mjs";
import { BrowserPlace } from "../app/kept/places.mjs";
import { scratchFolder } from "../support/command.mjs";
import { useChromium } from "./chromium.mjs";

const browser = useChromium();

// Every two seconds a ghost falls on the pirate, who then heals in the healing area.
const round = (at) => `
  ${at} set pirate.x 11264
  ${at} set pirate.health 40
  ${at} set ghost0.state Chase
  ${at} set ghost0.x 11264
  ${at} set ghost0.y 10752
  ${at + 1000} set pirate.x 3072`;
const rounds = Array.from({ length: 100 }, (_, index) => round(index * 2000)).join("");

test("P12 the pirate is seen struck, and healed along with the protector", async (t) => {
  const file = join(scratchFolder(), "blows.rec");
  writeFileSync(file, `menagerie 1\ngame pirate\nseed 1\n0 set pirate.y 10752${rounds}\n200000 end\n`);
  const place = await BrowserPlace.create(browser, t);
  const game = await place.open({ game: "pirate" });
  await fromMenu(game, "Recordings");
  await place.openFile(game, "Open a recording", file);
  await game.until((state) => state.poses.includes("pirate-struck"));
  await game.until((state) => ["pirate-healed", "protector-heal"].every((pose) => state.poses.includes(pose)));
});
