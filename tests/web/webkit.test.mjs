// The page in WebKit, which is Safari's engine, as WebKitGTK's MiniBrowser. WebDriver would answer the
// file chooser in the player's place, so this uses the real one, by real clicks and keys.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { codeIn, nameIn, petFile } from "../app/kept/stored.mjs";
import { eventually } from "./player.mjs";
import { pinnedRecordings, walkEachWay } from "./stories.mjs";
import { openUndriven } from "./undriven.mjs";

const RETYPE_MS = 15_000;

function findMiniBrowser() {
  const found = execFileSync("find", ["/usr/lib", "/usr/libexec", "-maxdepth", "3", "-name", "MiniBrowser"], { encoding: "utf8" });
  assert.ok(found, "WebKitGTK's MiniBrowser is not installed");
  return found.split("\n")[0];
}

function windowsNamed(game, title) {
  try {
    return game.xdotool("search", "--onlyvisible", "--name", title).trim();
  } catch {
    return "";
  }
}

/** Gives the page the keyboard and the mouse, which no window manager is there to do. */
async function enterPage(game) {
  game.xdotool("search", "--sync", "--onlyvisible", "--class", "MiniBrowser", "windowfocus", "--sync");
  let nudge = 0;
  await eventually("the mouse", () => (game.xdotool("mousemove", 300 + (++nudge % 2), 200), game.probe()?.corner));
}

/** Types a path into GTK's file dialog, and again if the dialog was not ready for it. */
async function chooseFile(game, path) {
  const isOpen = () => windowsNamed(game, "^Select File");
  const window = await eventually("the file chooser", isOpen);
  let typedAt = 0;
  await eventually("the file chooser to close", () => {
    if (!isOpen()) return true;
    if (Date.now() - typedAt < RETYPE_MS) return false;
    game.xdotool("sleep", 1, "windowfocus", window, "key", "ctrl+l", "ctrl+a", "type", path);
    game.xdotool("sleep", 1, "key", "Return");
    typedAt = Date.now();
    return false;
  });
  await enterPage(game);
}

test("in WebKit the page starts, plays, saves, exports and opens a file", async (t) => {
  // The proxy is the test's own server, so that it calls nobody else.
  const command = ({ port }) => [findMiniBrowser(), `--proxy=http://127.0.0.1:${port}`, "--ignore-host=127.0.0.1"];
  const env = { GDK_BACKEND: "x11", NO_AT_BRIDGE: "1", GSETTINGS_BACKEND: "memory", LP_NUM_THREADS: "0" };
  const game = await openUndriven(t, { query: "game=pirate&seed=1", command, env, screen: "1280x900" });
  const { fingerprints } = await game.until((state) => state.phase === "Start" && state.settled);
  assert.deepEqual(fingerprints, pinnedRecordings().fingerprints);
  await game.settleAfter(() => game.xdotool("search", "--onlyvisible", "--class", "MiniBrowser", "windowsize", "--sync", 640, 420));
  await enterPage(game);
  await game.click("Start");
  await walkEachWay(game, "pirate", { up: "w", left: "a", down: "s", right: "d" });
  await game.holdUntil("space", (world) => world["bullet.state"] === "Flying");

  for (const button of ["Home", "Menu", "Import"]) await game.click(button);
  const { x, y } = await game.placeOf("Open file");
  game.clickAt(x, y);
  await chooseFile(game, petFile("Ada"));
  await game.click("Tickle");
  const { loaded } = await game.until((state) => state.eva?.world.answer === "Tickle");
  game.xdotool("key", "F5");
  const reloaded = await game.until((state) => state.loaded !== loaded && state.settled);
  assert.deepEqual([reloaded.screen, reloaded.name, reloaded.eva.world.answer], ["pet", "Ada", "Tickle"]);
  await enterPage(game);

  await game.click("Export her");
  await game.click("Save file");
  const exported = join(game.home, "Ada.txt");
  assert.equal(nameIn(codeIn(await eventually("the file", () => existsSync(exported) && readFileSync(exported, "utf8")))), "Ada");
});
