// `./run new`, as its user meets it: a game of their own, outside the checkout, with every tool.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import readline from "node:readline";
import test from "node:test";
import { serve } from "../../web/serve.mjs";
import { plant, root, run, scratchFolder, succeed } from "../support/command.mjs";
import { useChromium } from "../web/chromium.mjs";

const browser = useChromium();
const home = scratchFolder();
const cwd = path.join(home, "tea-time");
const env = { XDG_DATA_HOME: path.join(home, "data") };
const program = path.join(cwd, "build/native/tea-time");

/** When each file of the checkout was written. Of build/, where other tests write, only the libraries. */
function checkout() {
  const others = ["./build/*/*", "./.git", "./node_modules"].flatMap((name) => ["-o", "-path", name]).slice(1);
  const list = (...args) => succeed("find", [...args, "-type", "f", "-printf", "%p %T@\n"], { cwd: root });
  const deps = fs.existsSync(path.join(root, "build/deps")) ? list("build/deps/") : "";
  return `${list(".", "(", ...others, ")", "-prune", "-o", "!", "-path", "./build/*")}${deps}`.split("\n").sort();
}
const before = checkout();

const recording = () => path.join("recordings", fs.readdirSync(path.join(cwd, "recordings"))[0]);

test("it builds three ways, and its own test passes", () => {
  succeed(path.join(root, "run"), ["new", "tea-time"], { cwd: home });
  // Clang without optimisation takes a third of the time.
  plant(path.join(cwd, "CMakePresets.json"), '"-O2"', '"-O0", "CMAKE_CXX_COMPILER": "clang++"');
  plant(path.join(cwd, "CMakePresets.json"), '"MinSizeRel"', '"None"');
  const output = succeed("./run", ["test"], { cwd });
  assert.match(output, /tea-time\.hex: flash \d+/);
  assert.match(output, /100% tests passed, 0 tests failed out of [1-9]/);
});

test("its command line runs, draws and compares its game, and knows none of ours", () => {
  const trace = succeed(program, ["run", recording(), "--trace"], { cwd });
  assert.match(trace, /->|→/);
  assert.equal(succeed(program, ["run", recording(), "--trace", "--target", "avr"], { cwd }), trace);
  assert.match(succeed(program, ["graph", "pot"]), /^digraph/);
  assert.match(succeed(program, ["compare", "--random", "3", "--ticks", "3000", "--coverage"], { cwd }), /^avr took (\d+) of \1 rows\n.* are identical/);
  assert.equal(run(program, ["bot", "pirate"]).status, 2);
  assert.match(succeed(program, ["--version"]), /^tea-time 0\.1\.0/);
});

test("its firmware starts on the virtual board, with an EEPROM of its own", async (t) => {
  const board = spawn(program, ["board", "--headless"], { env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => board.kill() && once(board, "exit"));
  let said = "";
  for await (const line of readline.createInterface({ input: board.stdout })) {
    said += `${line}\n`;
    if (line.startsWith("Serial port")) break;
  }
  assert.match(said, /EEPROM: .*\/data\/tea-time\/.*\nSerial port: \/dev\//);
});

test("its page plays, and its inspector shows its machines", async (t) => {
  const site = await serve(path.join(cwd, "build/web"), 0);
  t.after(() => site.server.close());
  const game = await browser.open(t, { url: site.url });
  assert.equal(await game.page.title(), "Tea time");
  assert.equal(JSON.parse(fs.readFileSync(path.join(cwd, "build/web/manifest.webmanifest"), "utf8")).name, "Tea time");
  await game.untilWorld((world) => world["cook.state"] === "Resting");
  await game.click("Inspector");
  await game.placeOf("state Sipping");
  await game.click("Brew");
  await game.click("tab Log");
  await game.untilText(/Resting → Waiting/);
  await game.untilWorld((world) => world["pot.due"] > 0);
});

test("its page has the pocket console, whose chip agrees with it", async (t) => {
  const site = await serve(path.join(cwd, "build/web"), 0);
  t.after(() => site.server.close());
  const game = await browser.open(t, { url: site.url });
  for (const button of ["Menu", "Pocket console"]) await game.click(button);
  await game.until((state) => state.console.phase === "On" && state.console.picture.some(Boolean));
  for (const button of ["Watch or check", "Check chip"]) await game.click(button);
  await game.untilText(/agree on all .* of 1 game\./);
});

test("none of that wrote into the checkout", () => {
  assert.deepEqual(checkout(), before);
});
