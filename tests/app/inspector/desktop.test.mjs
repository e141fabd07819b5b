import assert from "node:assert/strict";
import { test } from "node:test";
import { useXvfb } from "../../native/desktop/xvfb.mjs";

const desktop = useXvfb();

test("on the desktop, a lesson is chosen from the home screen and stepped through by keys", async (t) => {
  const game = await desktop.open(t);
  await game.press("i");
  await game.click("lesson A monster interrupts a meal");
  await game.untilText(/^Standing by outranks feeding/);
  await game.until((state) => state.game?.tick > 200);
  await game.click("tab Time");
  const [left, top] = (await game.until((state) => state.widgets.lanes)).widgets.lanes;
  game.clickAt(left + 2, top + 8);
  await game.until((state) => state.game.tick < 200 && !state.inspector.running);
  await game.press("n");
  const { game: after } = await game.untilText("Dragon: Move → Hungry, hunger 60 is above 50");
  await game.press("comma");
  const { game: before } = await game.until((state) => state.game.tick === after.tick - 1);
  assert.equal(before.world["dragon.state"], "Move");
  await game.press("period");
  assert.deepEqual((await game.until((state) => state.game.tick === after.tick)).game, after);
  await game.press("bracketright");
  await game.untilText("2×");
  await game.press("bracketleft");
  await game.untilText("1×");
  await game.click("Leave");
  await game.until((state) => state.screen === "home");
});

test("the pirate plays on beside the inspector, and keys alone set a breakpoint", async (t) => {
  const game = await desktop.open(t, { args: ["play", "pirate", "--seed", "1"] });
  await game.click("Start");
  await game.press("i");
  const start = await game.untilWorld(() => true);
  await game.holdUntil("Right", (world) => world["pirate.x"] > start["pirate.x"]);
  const state = await game.until((now) => now.game.world["pirate.state"] === "Stand");
  assert.equal(state.inspector.copy, false);

  let { focus } = await game.press("k");
  for (let presses = 0; !focus.startsWith("Break on"); ++presses) {
    assert.ok(presses < 20, "the arrows never reach the diagram");
    ({ focus } = await game.press(presses < 3 ? "Right" : "Down"));
  }
  await game.press("Return");
  await game.until((now) => now.focus.startsWith("Remove the breakpoint on"));
});
