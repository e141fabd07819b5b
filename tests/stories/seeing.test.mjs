// A first-time player can see what is going on, and find out what to do.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { shows } from "../web/player.mjs";
import { clickUntil } from "../app/kept/lasting.mjs";
import { RECORDING } from "../app/kept/stored.mjs";
import { SIDEWAYS, UPRIGHT, allText, inBrowser, newPlace, watch } from "./stage.mjs";

// The probe names figures by their machines' numbers.
const [CLERIC, DRAGON] = [4, 5];
const HERO = "figure 6";

const overlap = ([x, y, width, height], [left, top, across, down]) =>
  Math.min(x + width, left + across) - Math.max(x, left) > 2 && Math.min(y + height, top + down) - Math.max(y, top) > 2;
const lit = (state) => Object.keys(state.places).filter((name) => name.startsWith("lit "));

test("a bad mood lights its buttons, and How to play is on the toolbar", async (t) => {
  const game = await (await newPlace(t, UPRIGHT)).open({ seed: "1" });
  await game.click("Daily");
  assert.equal(shows(await clickUntil(game, "Meet her", "Content"), "!"), false);
  await game.click("Spank");
  assert.deepEqual(lit(await game.untilText("!")), ["lit Play", "lit Tickle"]);
  const help = await clickUntil(game, "How to play", /^Play with her/);
  assert.equal(/Enter|Esc|^Care$/m.test(allText(help)), !inBrowser, "keys are listed only where there are some");
  await game.click("Close");
  await watch(game, "game pet\nseed 1\n0 set mood.state Naughty\n9000 end");
  assert.deepEqual(lit(await game.untilText("Naughty")), ["lit Spank"]);
});

test("a hint comes once, in words that suit the device", async (t) => {
  const place = await newPlace(t, UPRIGHT);
  const game = await place.open({ game: "pirate", seed: "1" });
  await clickUntil(game, "Start", inBrowser ? /^Drag the stick to walk/ : /^Walk with the arrow keys/);
  if (inBrowser) {
    await game.keyDown("ArrowUp");
    await game.untilText(/^Walk with the arrow keys/);
  }
  await game.until((state) => !state.hint);
  await place.quit(game);
  const again = await place.open({ game: "pirate", seed: "1" });
  assert.equal((await clickUntil(again, "Start", (state) => state.game.tick > 100)).hint, undefined);
});

test("the dragon's start card says what Summon does", async (t) => {
  await (await (await newPlace(t)).open({ game: "dragon" })).untilText(/Summon brings on a monster/);
});

test("neither friend's label or speech lies on the other", async (t) => {
  const game = await (await newPlace(t)).open({ game: "" });
  const pair = (x, y) => `0 set owner.x 7000\n0 set owner.y 7000\n0 set dragon.x ${7000 + x}\n0 set dragon.y ${7000 + y}`;
  for (const [x, y] of [[0, 3000], [-1500, 2000], [0, -3000], [2500, 500]]) {
    await watch(game, `game dragon\nseed 1\n${pair(x, y)}\n0 set dragon.hunger 60\n20 end`);
    const { places } = await game.until((state) => Math.abs(state.game.world["dragon.y"] - 7000 - y) < 200 && state.game.tick === 20 && shows(state, "I'm hungry!"));
    for (const [part, other] of [[`label ${DRAGON}`, CLERIC], [`bubble ${DRAGON}`, CLERIC], [`label ${CLERIC}`, DRAGON]]) {
      assert.equal(overlap(places[part], places[`figure ${other}`]), false, `${part}, with the dragon at ${x}, ${y}`);
    }
  }
});

test("on an upright phone the picture follows a pirate who is large enough to read", async (t) => {
  const game = await (await newPlace(t, UPRIGHT)).open({ game: "pirate", seed: "1" });
  const start = await game.click("Start");
  assert.ok(start.places[HERO][3] >= 70, `he is ${start.places[HERO][3]} pixels high`);
  await game.holdUntil("ArrowLeft", (world) => world["pirate.x"] < 2000);
  const { places } = await game.until((state) => Object.keys(state.places).some((name) => name.startsWith("pointer to pirate/ghost")));
  assert.ok(places.background[0] > start.places.background[0] + 50);
  assert.ok(places[HERO][0] >= 0 && places[HERO][0] + places[HERO][2] <= UPRIGHT[0]);
});

test("on a sideways phone the art reaches both edges", async (t) => {
  const game = await (await newPlace(t, SIDEWAYS)).open({ game: "dragon", seed: "1" });
  const [left, top, width, height] = (await game.click("Start")).places.background;
  assert.ok(left <= 0 && top <= 0 && left + width >= SIDEWAYS[0] && top + height >= SIDEWAYS[1]);
});

test("on a phone the diagram scrolls to the lit state", async (t) => {
  const game = await (await newPlace(t, [640, 360])).open({ game: "" });
  await game.click("Inspector");
  for (const mood of ["Angry", "Excited"]) {
    await watch(game, `game pet\nseed 1\n0 set mood.state ${mood}\n10 end`);
    await game.until(({ widgets, game: shown }) => {
      if (shown.world["mood.state"] !== mood) return false;
      const [[, top, , height], [, y, , tall]] = [widgets["inspector panel"], widgets[`state ${mood}`]];
      return y >= top && y + tall <= top + height;
    });
  }
});

test("on a phone a recording keeps its room when the inspector opens", async (t) => {
  const game = await (await newPlace(t, UPRIGHT)).open({ game: "" });
  await watch(game, readFileSync(RECORDING, "utf8").replace(/^menagerie 1$/m, ""));
  const state = await game.click("Inspector");
  assert.equal(state.widgets.Seek, undefined, "there is one transport, not two");
  assert.ok(state.places[HERO][3] >= 50);
  await game.click("Inspector");
  await game.placeOf("Seek");
});
