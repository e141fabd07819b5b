// The desktop makes and opens the same links, under Xvfb.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { useXvfb } from "../../native/desktop/xvfb.mjs";
import { BUILD } from "../../web/player.mjs";
import { endOf, sample, sampleLink, shootUntilTheEnd } from "./links.mjs";

const desktop = useXvfb();

test("a game makes a link, which a second window takes from the clipboard and plays to the same end", async (t) => {
  const sender = await desktop.open(t, { args: ["play", "pirate", "--seed", "5"], env: { MENAGERIE_SITE: "" } });
  await sender.click("Start");
  const sent = (await shootUntilTheEnd(sender)).game;
  await sender.click("Challenge a friend");
  await sender.untilText(/pastes it into Menagerie/);
  assert.equal(endOf(join(sender.home, "data/menagerie", "run-pirate-1.txt")).fingerprint, sent.fingerprint);

  const friend = await desktop.open(t);
  friend.xdotool("key", "ctrl+v");
  await friend.untilText("You are challenged!");
  await friend.click("Race");
  await friend.until((state) => state.rival.fingerprint === sent.fingerprint);
});

test("a link opens as an argument, as a dropped address and as a dropped file", async (t) => {
  const game = await desktop.open(t, { args: [sampleLink("pirate")] });
  const dropAddress = (address) => execFileSync(join(BUILD, "native/drop"), [game.window, address], { env: game.env, timeout: 120_000 });
  const racing = (name) => game.until((state) => state.screen === name && state.rival && !state.dialog);
  await racing("pirate");
  dropAddress(sampleLink("dragon").slice(0, -3));
  await game.untilText(/cut short/);
  await game.click("OK");
  await racing("pirate");
  dropAddress(sampleLink("dragon"));
  await racing("dragon");
  game.drop(sample("pirate.txt"));
  await racing("pirate");
});
