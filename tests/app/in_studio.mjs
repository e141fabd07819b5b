// Runs a program on a private X server, with a data folder of its own so that it never meets the
// player's saves: node in_studio.mjs PROGRAM [ARGUMENT...]
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startXvfb } from "../native/desktop/xvfb.mjs";

const home = mkdtempSync(join(tmpdir(), "menagerie-"));
const { server, display } = await startXvfb();
const env = { ...process.env, DISPLAY: display, WAYLAND_DISPLAY: undefined, XDG_SESSION_TYPE: "x11", HOME: home, XDG_DATA_HOME: home, LP_NUM_THREADS: "0" };
const { status } = spawnSync(process.argv[2], process.argv.slice(3), { env, stdio: "inherit" });
server.kill();
rmSync(home, { recursive: true });
process.exitCode = status ?? 1;
