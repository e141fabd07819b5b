import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, useChromium } from "../../web/chromium.mjs";
import { shows } from "../../web/player.mjs";
import { program, succeed } from "../../support/command.mjs";
import { scrollAndClick } from "./scroll.mjs";

const browser = useChromium();

async function savedRecording(game) {
  await game.click("Menu");
  await game.click("Recordings");
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.click("Save this game")]);
  return download.path();
}

function lastLine(file, target) {
  return JSON.parse(succeed(program, ["run", file, "--target", target, "--json"]).trim().split("\n").at(-1));
}

test("break at Protect, rewind, edit, play on and save: all three targets agree", async (t) => {
  const game = await browser.open(t, { query: "game=dragon&seed=1" });
  await game.click("Inspector");
  await game.click("Next machine");
  await game.click("state Protect");
  for (let press = 0; press < 3; ++press) await game.press("BracketRight");
  await game.untilText("10×");
  await game.press("BracketLeft");
  await game.untilText("5×");
  await game.click("run");
  const stopped = await game.untilText("Breakpoint. Dragon: Move → Protect, the owner saw a monster");
  assert.equal(stopped.game.world["dragon.state"], "Protect");
  assert.equal(stopped.inspector.running, false);

  await game.click("tab Time");
  const [left, top, width] = (await game.until((state) => state.widgets.lanes)).widgets.lanes;
  await game.page.mouse.move(left + width - 2, top + 8);
  await game.settleAfter(() => game.page.mouse.down());
  await game.page.mouse.move(left + width / 4, top + 8);
  await game.until((state) => state.game.tick < stopped.game.tick / 2, "the game to follow the drag");
  const rewound = await game.settleAfter(() => game.page.mouse.up());
  assert.ok(Math.abs(rewound.game.tick / stopped.game.tick - 0.25) < 0.05, `rewound to ${rewound.game.tick} of ${stopped.game.tick}`);
  assert.equal(rewound.game.world["dragon.state"], "Move");

  await game.click("tab Values");
  await scrollAndClick(game, "field dragon.health");
  await game.placeOf("New value");
  await game.page.getByLabel("New value").fill("101");
  await game.untilText("Give a whole number from 0 to 100.");
  await game.page.getByLabel("New value").fill("76");
  await scrollAndClick(game, "Set");
  await game.click("run");
  const again = await game.until((state) => state.inspector.notice.startsWith("Breakpoint"));
  await game.click("tab Log");

  const file = await savedRecording(game);
  const trace = succeed(program, ["run", file, "--trace", "--json"]).split("\n");
  const healing = { tick: rewound.game.tick + 1, machine: "owner", from: "Move", to: "Heal", why: "dragon health 76 is below 80" };
  assert.ok(trace.includes(JSON.stringify(healing)), trace.join("\n"));
  for (const target of ["native", "wasm", "avr"]) assert.deepEqual(lastLine(file, target), again.game, target);
});

test("on a phone, Eva's countdowns show, a tap on her opens her mood, and a spank in the inspector falls on a copy", async (t) => {
  const game = await browser.open(t, { query: "game=pet&seed=1", ...PHONE });
  await game.click("Daily");
  await game.click("Meet her");
  await game.placeOf("Feed");
  await game.click("Inspector");
  await game.click("Next machine");
  await game.click("tab Values");
  await game.untilText("time_to_hungry: Hunger → Hungry");
  const { y } = await game.placeOf("Feed");
  await game.clickAt(PHONE.viewport.width / 2, y - 65);
  assert.equal((await game.untilText(/^Ways out|^any: /)).inspector.machine, "mood");
  await game.click("step");
  await game.click("Spank");
  await game.click("step");
  const state = await game.until((now) => now.game.world["mood.state"] === "Angry");
  assert.equal(state.eva.world.answer, "None");
  assert.ok(shows(state, /This is a copy/));
  await game.click("Go back");
  await game.until((now) => !now.inspector.copy && now.game.world.answer === "None");
});
