// The site as a thing that is copied to a host, linked to, installed and updated.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { serve } from "../../web/serve.mjs";
import { SITE, direct, siteBytes, stopServer, useChromium } from "./chromium.mjs";
import { SOURCE, eventually } from "./player.mjs";
import { pinnedRecordings } from "./stories.mjs";

const browser = useChromium();
const SERVE = join(SOURCE, "web/serve.mjs");

test("all that the page loads is at most 550 KB gzipped", () => {
  assert.ok(siteBytes() <= 550_000, `it is ${siteBytes()} bytes`);
});

test("the site carries the licences of what is compiled into it", () => {
  const licences = readFileSync(join(SITE, "licences.txt"), "utf8");
  for (const words of ["Omar Cornut", "Mikko Mononen", "G-Truc", "Quicksand Project Authors", "Rich Felker", "Emscripten authors"]) {
    assert.ok(licences.toLowerCase().includes(words.toLowerCase()), words);
  }
});

test("index.html alone plays from file://, and a link's seed decides the game", async (t) => {
  const url = pathToFileURL(join(SITE, "index.html")).href;
  const game = await browser.open(t, { url, query: "game=dragon&seed=4294967295" });
  const run = spawnSync(join(SITE, "../native/menagerie"), ["run", "-", "--json"], {
    input: "menagerie 1\ngame dragon\nseed 4294967295\n0 end\n",
  });
  assert.equal((await game.probe()).game.fingerprint, JSON.parse(run.stdout).fingerprint);
  await game.page.goto(`${url}?game=dragon&seed=4294967296`);
  await game.untilText(/seed must be a number from 0 to 4294967295/);
});

test("the shipped page agrees with the pinned fingerprints", async (t) => {
  const game = await browser.open(t, { query: "game=pirate" });
  const { texts, fingerprints } = pinnedRecordings();
  assert.deepEqual(await game.page.evaluate((all) => all.map(globalThis.menagerie.fingerprintOf), texts), fingerprints);
});

test("from a sub-path it installs, asks no other host, takes a new release and works offline", async (t) => {
  const root = mkdtempSync(join(tmpdir(), "menagerie site "));
  const folder = join(root, "games/our pets");
  cpSync(SITE, folder, { recursive: true });
  const { server, url: host } = await serve(root, 0);
  t.after(() => {
    server.close();
    rmSync(root, { recursive: true });
  });
  const requests = [];
  const prepare = (page) => page.context().on("request", (request) => requests.push(request.url()));
  const game = await browser.open(t, { url: `${host}games/our%20pets/`, query: "game=pirate", prepare });
  await eventually("the service worker", () => game.page.evaluate(() => navigator.serviceWorker.controller !== null));
  const devtools = await game.page.context().newCDPSession(game.page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

  const edit = (file, from, to) => writeFileSync(join(folder, file), readFileSync(join(folder, file), "utf8").replace(from, to));
  edit("index.html", "<body>", '<body id="next-release">');
  edit("service_worker.js", /[0-9a-f]{16}/, "next");
  await game.page.reload();
  await game.page.waitForSelector("#next-release", { state: "attached", timeout: 120_000 });
  await game.until((state) => state.phase === "Start");

  server.close();
  server.closeAllConnections();
  await game.page.goto(`${host}games/our%20pets/index.html?game=dragon`);
  await game.until((state) => state.screen === "dragon");
  assert.deepEqual(requests.filter((address) => !address.startsWith(host) && !address.startsWith("data:")), []);
});

/** Serves the site, except where `answer(path, response)` does. Gives its address, and a way to go offline. */
async function hostOfItsOwn(t, answer) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, browser.url);
    answer(pathname, response);
    if (response.writableEnded) return;
    const served = await fetch(direct(new URL(pathname, browser.url)));
    response.writeHead(served.status, { "Content-Type": served.headers.get("Content-Type") }).end(Buffer.from(await served.arrayBuffer()));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => stopServer(server);
  t.after(stop);
  return { url: `http://localhost:${server.address().port}/`, stop };
}

const HOSTS = {
  "redirects ./ to index.html": (path, response) => path === "/" && response.writeHead(302, { Location: "/index.html" }).end(),
  "has no directory index": (path, response) => path === "/" && response.writeHead(403).end(),
  "redirects index.html to ./": (path, response) => path === "/index.html" && response.writeHead(308, { Location: "/" }).end(),
};
for (const [habit, answer] of Object.entries(HOSTS)) {
  test(`on a host that ${habit}, its start_url works, and so do later visits, offline too`, async (t) => {
    const { url, stop } = await hostOfItsOwn(t, answer);
    const { start_url: start } = await (await fetch(`${direct(url)}manifest.webmanifest`)).json();
    assert.equal((await fetch(direct(new URL(start, url)))).status, 200);
    const game = await browser.open(t, { url: new URL(start, url).href, query: "game=pirate" });
    await eventually("the service worker", () => game.page.evaluate(() => navigator.serviceWorker.controller !== null));
    stop();
    for (const page of ["", "index.html"]) {
      await game.page.goto(`${url}${page}?game=dragon`);
      await game.until((state) => state.screen === "dragon");
    }
  });
}

test("under a strict Content-Security-Policy it says what to allow, and with that allowed it runs", async (t) => {
  let policy;
  const { url } = await hostOfItsOwn(t, (_, response) => response.setHeader("Content-Security-Policy", policy));
  const advice = (page) => page.getByText("Content-Security-Policy");
  const page = await (await browser.browser.newContext({ serviceWorkers: "block" })).newPage();
  t.after(() => page.context().close());
  for (const allowed of ["", "; script-src 'unsafe-inline'", "; script-src 'unsafe-inline'; style-src 'unsafe-inline'"]) {
    policy = `default-src 'self'${allowed}`;
    await page.goto(url);
    await eventually(`the advice under ${policy}`, () => advice(page).isVisible());
  }
  policy = `default-src 'self'; ${await page.textContent("code")}`;
  const game = await browser.open(t, { url, query: "game=pirate" });
  assert.equal(await advice(game.page).isVisible(), false);
  await eventually("the service worker", () => game.page.evaluate(() => navigator.serviceWorker.controller !== null));
});

test("the server moves on from a busy port, and names a bad one", async (t) => {
  const busy = new URL(browser.url).port;
  const child = spawn(process.execPath, [SERVE, SITE, "--port", busy]);
  t.after(() => child.kill());
  let said = "";
  while (!/http:\S+/.test(said)) said += await once(child.stdout, "data");
  assert.match(said, new RegExp(`Port ${busy} is busy`));
  const url = direct(said.match(/http:\S+/)[0]);
  assert.equal((await fetch(url)).status, 200);
  assert.equal((await fetch(`${url}..%2fwasm%2fCMakeCache.txt`)).status, 404);

  const refused = spawnSync(process.execPath, [SERVE, SITE, "--port", "eighty"], { encoding: "utf8" });
  assert.equal(refused.status, 2);
  assert.match(refused.stderr, /--port takes a number/);
});
