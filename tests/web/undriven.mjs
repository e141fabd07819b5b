// A browser that Playwright cannot drive runs on a private X server, and gets its keys and clicks from
// xdotool. The test's server adds a script to the page that posts the probe's reports back.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { startXvfb } from "../native/desktop/xvfb.mjs";
import { SITE } from "./chromium.mjs";
import { Player } from "./player.mjs";
import { pinnedRecordings } from "./stories.mjs";

/** Runs in the page. `corner` is where the page begins on the screen, once the mouse has moved. */
async function postReports(recordings) {
  let fingerprints, corner;
  addEventListener("mousemove", (event) => (corner = [event.screenX - event.clientX, event.screenY - event.clientY]));
  for (;;) {
    await new Promise((done) => setTimeout(done, 80));
    if (!window.menagerie) continue;
    fingerprints ??= recordings.map(window.menagerie.fingerprintOf);
    const report = { ...window.menagerie.probe(), fingerprints, corner, loaded: performance.timeOrigin };
    await fetch("/probe", { method: "POST", body: JSON.stringify(report) });
  }
}

/** `command({ port, home })` gives the program and its arguments. It is stopped when the test ends. */
export async function openUndriven(test, { query, command, env: extra = {}, screen = "640x480" }) {
  const reporter = `<script>(${postReports})(${JSON.stringify(pinnedRecordings().texts).replaceAll("<", "\\u003c")})</script>`;
  let report;
  const server = createServer(async (request, response) => {
    if (request.url === "/probe") report = JSON.parse(await text(request).catch(() => "null"));
    if (!request.url.startsWith("/?")) return response.writeHead(request.url === "/probe" ? 204 : 404).end();
    response.writeHead(200, { "Content-Type": "text/html" }).end(readFileSync(join(SITE, "index.html")) + reporter);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  const home = mkdtempSync(join(tmpdir(), "menagerie-"));
  const xvfb = await startXvfb(screen);
  const env = { ...process.env, DISPLAY: xvfb.display, HOME: home, ...extra };
  const [program, ...args] = command({ port, home });
  const browser = spawn(program, [...args, `http://127.0.0.1:${port}/?${query}`], { env, cwd: home, stdio: "ignore" });
  const exited = once(browser, "exit");
  test.after(async () => {
    browser.kill();
    await exited;
    xvfb.server.kill();
    server.close();
    server.closeAllConnections();
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  });

  const xdotool = (...words) => execFileSync("xdotool", words.map(String), { env, encoding: "utf8", timeout: 120_000 });
  return Object.assign(new Player(), {
    home,
    env,
    xdotool,
    probe: () => report,
    keyDown: (key) => xdotool("keydown", key),
    keyUp: (key) => xdotool("keyup", key),
    clickAt: (x, y) => xdotool("mousemove", Math.round(report.corner[0] + x), Math.round(report.corner[1] + y), "click", 1),
  });
}
