// The page in an ordinary Firefox.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { findProgram } from "./chromium.mjs";
import { pinnedRecordings, walkEachWay } from "./stories.mjs";
import { openUndriven } from "./undriven.mjs";

// The proxy is the test's own server, so that Firefox calls nobody else.
const preferences = (port) => ({
  "network.proxy.type": 1,
  "network.proxy.http": "127.0.0.1",
  "network.proxy.http_port": port,
  "network.proxy.ssl": "127.0.0.1",
  "network.proxy.ssl_port": port,
  "network.proxy.failover_direct": false,
  "network.proxy.allow_bypass": false,
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "termsofuse.bypassNotification": true,
  "browser.shell.checkDefaultBrowser": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "dom.ipc.processPrelaunch.enabled": false,
  "layout.frame_rate": 15,
  "webgl.force-enabled": true,
});

test("the page starts and plays in Firefox, and agrees with the pinned fingerprints", async (t) => {
  const command = ({ port, home }) => {
    const lines = Object.entries(preferences(port)).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
    writeFileSync(join(home, "user.js"), lines.join("\n"));
    return [findProgram("firefox-esr", "firefox"), "--no-remote", "--profile", home];
  };
  const game = await openUndriven(t, { query: "game=pirate&seed=1", command, env: { MOZ_ENABLE_WAYLAND: "0" } });
  const { fingerprints } = await game.until((state) => state.phase === "Start" && state.settled);
  assert.deepEqual(fingerprints, pinnedRecordings().fingerprints);
  // By class, because the title is not ASCII and cannot be searched for without a UTF-8 locale.
  game.xdotool("search", "--sync", "--onlyvisible", "--class", "firefox", "windowfocus", "--sync");
  await game.press("Return");
  await game.until((state) => state.phase === "Playing");
  await walkEachWay(game, "pirate", { up: "w", left: "a", down: "s", right: "d" });
  await game.holdUntil("space", (world) => world["bullet.state"] === "Flying");
});
