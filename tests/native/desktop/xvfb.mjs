// Plays the desktop game on a private X server, by real clicks and keys from xdotool.
//
//     const desktop = useXvfb();                     // once in a file
//     test("...", async (t) => {
//       const game = await desktop.open(t, { args: ["play", "pirate", "--seed", "1"] });
//       await game.click("Start");
//     });
//
// Each game has a home folder of its own, unless `home` names one. Keys have X's names, or the browser's.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";
import { pathToFileURL } from "node:url";
import { BUILD, Player } from "../../web/player.mjs";

export const PROGRAM = join(BUILD, "native/menagerie");

/** So that a story can name keys as the browser does. */
function xName(key) {
  const others = { Enter: "Return", Space: "space", Period: "period", BracketLeft: "bracketleft", BracketRight: "bracketright" };
  return others[key] ?? key.replace(/^Arrow/, "").replace(/^Key(.)$/, (_, letter) => letter.toLowerCase());
}

export class DesktopGame extends Player {
  constructor(display, { program = PROGRAM, args = [], home, env = {}, size = [640, 360], errors = "inherit" }) {
    super();
    this.scratch = mkdtempSync(join(tmpdir(), "menagerie-"));
    this.home = home ?? this.scratch;
    this.size = size;
    this.env = {
      ...process.env,
      DISPLAY: display,
      WAYLAND_DISPLAY: undefined,
      XDG_SESSION_TYPE: "x11",
      HOME: this.home,
      XDG_DATA_HOME: join(this.home, "data"),
      MENAGERIE_PROBE: join(this.scratch, "probe.json"),
      ALSOFT_DRIVERS: "null",
      LP_NUM_THREADS: "0",
      ...env,
    };
    this.process = spawn(program, args, { env: this.env, stdio: ["ignore", "inherit", errors] });
    this.exited = once(this.process, "exit");
  }

  xdotool(...args) {
    return execFileSync("xdotool", args.map(String), { env: this.env, encoding: "utf8", timeout: 120_000 }).trim();
  }

  findWindow() {
    return this.xdotool("search", "--pid", this.process.pid).split("\n").at(-1);
  }

  /** Waits for the window, and gives it its size and the keyboard. */
  async ready() {
    await this.until(() => true, "the window");
    this.window = this.findWindow();
    await this.settleAfter(() => this.xdotool("windowsize", "--sync", this.window, ...this.size, "windowfocus", "--sync", this.window));
    return this;
  }

  probe() {
    if (this.process.exitCode !== null || this.process.signalCode) throw new Error("the game has exited");
    const path = this.env.MENAGERIE_PROBE;
    return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined;
  }

  clickAt(x, y) {
    this.xdotool("mousemove", "--window", this.window, Math.round(x), Math.round(y), "click", 1);
  }

  doubleClickAt(x, y) {
    this.xdotool("mousemove", "--window", this.window, Math.round(x), Math.round(y), "click", "--repeat", 2, "--delay", 60, 1);
  }

  wheelAt(x, y, sign) {
    this.xdotool("mousemove", "--window", this.window, Math.round(x), Math.round(y), "click", sign > 0 ? 5 : 4);
  }

  keyDown(key) {
    this.xdotool("keydown", xName(key));
  }

  keyUp(key) {
    this.xdotool("keyup", xName(key));
  }

  drop(path) {
    execFileSync(join(BUILD, "native/drop"), [this.window, pathToFileURL(path).href], { env: this.env, timeout: 120_000 });
  }

  async screenshot(path) {
    await this.until((state) => state.sharp && state.settled);
    execFileSync("import", ["-window", this.window, path], { env: this.env });
  }

  async stop(signal = "SIGTERM") {
    this.process.kill(signal);
    await this.exited;
  }
}

/** Starts an X server on a free display. Kill `server` when done. */
export async function startXvfb(size = "1280x800") {
  const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", `${size}x24`, "-nolisten", "tcp", "-noreset"], { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(server.stdout, "data");
  return { server, display: `:${String(number).trim()}` };
}

/** Starts an X server for one test file. */
export function useXvfb() {
  let xvfb;
  before(async () => {
    xvfb = await startXvfb();
  });
  after(() => xvfb.server.kill());
  return {
    /** The game is stopped when the test ends. */
    open(test, options = {}) {
      const game = new DesktopGame(xvfb.display, options);
      test.after(async () => {
        await game.stop();
        rmSync(game.scratch, { recursive: true, force: true });
      });
      return game.ready();
    },
  };
}
