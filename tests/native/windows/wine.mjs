// A Windows of its own for one test file: a new Wine prefix, with the zip unpacked in it. The user's
// name and the folder have letters that no single old code page holds.
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { after, before } from "node:test";
import { run, scratchFolder, succeed } from "../../support/command.mjs";
import { BUILD } from "../../web/player.mjs";
import { DesktopGame, startXvfb } from "../desktop/xvfb.mjs";

export const WINDOWS_BUILD = path.join(BUILD, "windows");
const USER = "Zoë李";

/** The name that a program under Wine has for a file of this machine. */
export const windowsPath = (file) => `Z:${file.replaceAll("/", "\\")}`;

class WineGame extends DesktopGame {
  /** Wine's windows are not known by the process that was started. */
  findWindow() {
    return this.xdotool("search", "--sync", "--onlyvisible", "--class", "menagerie.exe").split("\n").at(-1);
  }
}

export function useWine() {
  const prefix = path.join(scratchFolder(), "prefix");
  const games = path.join(prefix, "drive_c/Игры 遊び");
  // Mono and Gecko are not needed, and Wine would offer to download them.
  const env = { WINEPREFIX: prefix, WINEDEBUG: "-all", WINEDLLOVERRIDES: "mscoree,mshtml=", USER, LC_ALL: "C.UTF-8" };
  const version = succeed(path.join(BUILD, "native/menagerie"), ["--version"]).trim().replace(" ", "-");
  const folder = path.join(games, `${version}-windows`);
  const exe = path.join(folder, "menagerie.exe");
  let xvfb;

  before(async () => {
    xvfb = await startXvfb();
    fs.mkdirSync(prefix);
    // These stay running, and must not hold the pipes of any later command.
    const quietly = { env: { ...env, DISPLAY: xvfb.display }, stdio: "ignore" };
    succeed("wineserver", ["--persistent"], quietly);
    succeed("wineboot", ["--init"], quietly);
    fs.mkdirSync(games);
    succeed("cmake", ["-E", "tar", "xf", path.join(WINDOWS_BUILD, `${version}-windows.zip`)], { cwd: games });
  });
  after(async () => {
    run("wineserver", ["--kill"], { env });
    run("wineserver", ["--wait"], { env });
    xvfb.server.kill();
    await once(xvfb.server, "exit");
  });

  return {
    prefix,
    folder,
    exe,
    saves: path.join(prefix, "drive_c/users", USER, "AppData/Roaming/Menagerie"),
    /** Runs a Windows program in the unpacked folder. Gives { status, stdout, stderr }. */
    run: (args, options = {}) => run("wine", args, { cwd: folder, timeout: 120_000, ...options, env: { ...env, DISPLAY: xvfb.display, ...options.env } }),
    /** Starts the game, which is killed when the test ends. */
    start(test, { args = [], env: more } = {}) {
      const game = new WineGame(xvfb.display, { program: "wine", args: [exe, ...args], env: { ...env, ...more } });
      test.after(async () => {
        await game.stop("SIGKILL");
        fs.rmSync(game.scratch, { recursive: true, force: true });
      });
      return game;
    },
  };
}
