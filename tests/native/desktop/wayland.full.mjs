// The desktop game as a Wayland client, under headless Weston.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { DesktopPlace } from "../../app/kept/places.mjs";
import { DAY, SAMPLE, entry, savedAt } from "../../app/kept/stored.mjs";
import { program, root, run, scratchFolder, succeed } from "../../support/command.mjs";
import { BUILD, eventually } from "../../web/player.mjs";
import { walkEachWay } from "../../web/stories.mjs";
import { DesktopGame, startXvfb } from "./xvfb.mjs";

/** Debian 12's GLFW 3.3 speaks only X11, so there the game runs with the pinned 3.4. */
function withWaylandGlfw() {
  if (run("pkg-config", ["--atleast-version=3.4", "glfw3"]).status === 0) return {};
  const tree = path.join(BUILD, "glfw-wayland");
  const options = ["-DBUILD_SHARED_LIBS=ON", ...["X11", "DOCS", "EXAMPLES", "TESTS"].map((part) => `-DGLFW_BUILD_${part}=OFF`)];
  succeed("cmake", ["-G", "Ninja", "-S", path.join(root, "build/deps/glfw"), "-B", tree, ...options]);
  succeed("cmake", ["--build", tree]);
  return { LD_LIBRARY_PATH: path.join(tree, "src") };
}

function startForTest(t, command, args, env) {
  const child = spawn(command, args, { env: { ...process.env, ...env }, stdio: "ignore" });
  t.after(() => child.kill("SIGKILL"));
}

/** Weston's own demonstration draws whenever it is shown, and so falls silent. */
async function untilScreenIsOff(t, session) {
  const witness = spawn("weston-simple-shm", [], { env: { ...process.env, ...session, WAYLAND_DEBUG: "client" }, stdio: ["ignore", "ignore", "pipe"] });
  t.after(() => witness.kill("SIGKILL"));
  let lastHeard = Infinity;
  witness.stderr.on("data", () => (lastHeard = Date.now()));
  await eventually("the screen to go off", () => Date.now() - lastHeard > 2000);
  assert.equal(witness.exitCode, null);
}

/** The first tick at which the sample, left alone, grows hungry. */
function hungryAt() {
  const input = `menagerie 1\ngame pet\nworld ${entry(SAMPLE, "eva")}\n${DAY} end\n`;
  return Number(succeed(program, ["run", "-", "--trace"], { input }).match(/^\s*(\d+) .*→ Hungry/m)[1]);
}

/** Starts Weston for the length of a test. Gives the environment of its clients. */
async function startWeston(t, options, display) {
  const session = { XDG_RUNTIME_DIR: scratchFolder(), WAYLAND_DISPLAY: "wayland-test", XDG_SESSION_TYPE: "wayland", DISPLAY: undefined };
  const always = ["--no-config", "--use-pixman", "--socket=wayland-test", "--width=1280", "--height=800"];
  startForTest(t, "weston", [...always, ...options], { ...session, DISPLAY: display });
  await eventually("Weston", () => fs.existsSync(path.join(session.XDG_RUNTIME_DIR, "wayland-test")));
  return { ...session, ...withWaylandGlfw() };
}

function startGame(t, options) {
  const game = new DesktopGame(undefined, options);
  t.after(() => game.stop("SIGKILL").then(() => fs.rmSync(game.scratch, { recursive: true })));
  return game;
}

test("it names itself to the compositor, and Eva calls while her window is hidden", async (t) => {
  // After an idle second, Weston switches its screen off.
  const session = await startWeston(t, ["--backend=headless-backend.so", "--idle-time=1", `--modules=${path.join(BUILD, "native/weston_seat.so")}`]);
  const place = new DesktopPlace(undefined, t);
  place.write("pet", savedAt(Date.now()));
  const game = startGame(t, { args: ["play", "pet"], home: place.home, env: { ...place.env, ...session, WAYLAND_DEBUG: "client" }, errors: "pipe" });
  let messages = "";
  game.process.stderr.on("data", (text) => (messages += text));
  await game.untilText("Zoë");
  await eventually("its name", () => /xdg_toplevel.\d+\.set_app_id\("menagerie"\)/.test(messages));

  await untilScreenIsOff(t, session);
  const { frame } = await game.until(() => true);
  const hidden = await game.until((state) => state.frame > frame + 60, "frames while it is hidden");
  assert.doesNotMatch(hidden.heard, /Call/);
  place.moveClock(game, hungryAt() - hidden.eva.tick - 3000);
  await game.until((state) => state.heard.includes("Call"), "her call");
});

// A headless Weston has no keyboard, so this one is a window of an X server, which xdotool types into.
test("clicks and keys that come through the compositor steer the pirate", async (t) => {
  const { server, display } = await startXvfb();
  t.after(() => server.kill());
  const game = startGame(t, { args: ["play", "pirate", "--seed", "1"], env: await startWeston(t, ["--backend=x11-backend.so", "--shell=kiosk-shell.so", "--idle-time=0"], display) });
  game.env.DISPLAY = display;
  await game.until((state) => state.widgets.Start);
  game.window = game.xdotool("search", "--class", "Weston Compositor");
  game.xdotool("windowfocus", "--sync", game.window);
  await game.click("Start");
  await walkEachWay(game, "pirate", { up: "w", left: "a", down: "s", right: "d" });
});
