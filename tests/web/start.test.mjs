// What the player sees while the page starts.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { SITE, stopServer, useChromium } from "./chromium.mjs";
import { eventually } from "./player.mjs";

const browser = useChromium();
const VIEWPORT = { width: 640, height: 360 };

async function newPage(t, options) {
  const page = await browser.browser.newPage({ viewport: VIEWPORT, serviceWorkers: "block", ...options });
  t.after(() => page.close());
  return page;
}

/** Runs in the page: stops it at its first frame. */
function stopAtFirstFrame() {
  const request = window.requestAnimationFrame.bind(window);
  const hasDrawn = () => performance.getEntriesByName("first frame").length > 0;
  window.requestAnimationFrame = (callback) => request((now) => hasDrawn() || callback(now));
}

const untilFirstFrame = (page) => eventually("the first frame", () => page.evaluate(() => performance.getEntriesByName("first frame").length > 0));

test("the first 4 KB of the page paint its title and 'Loading', and the game replaces them", async (t) => {
  const FIRST_BYTES = 4096;
  const html = readFileSync(join(SITE, "index.html"));
  let sendTheRest;
  const server = createServer((request, response) => {
    if (request.url !== "/") return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": "text/html" }).write(html.subarray(0, FIRST_BYTES));
    sendTheRest = () => response.end(html.subarray(FIRST_BYTES));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => stopServer(server));
  const page = await newPage(t);
  await page.addInitScript(stopAtFirstFrame);

  await page.goto(`http://127.0.0.1:${server.address().port}/`, { waitUntil: "commit" });
  await eventually("a paint", () => page.evaluate(() => performance.getEntriesByName("first-contentful-paint").length > 0));
  assert.match(await page.innerText("#notice"), /^Menagerie\s+Loading…$/);
  assert.equal(await page.evaluate(() => "createModule" in window), false);

  sendTheRest();
  await untilFirstFrame(page);
  assert.equal(await page.isVisible("#notice"), false);
});

test("without JavaScript it says so, and not that it is loading", async (t) => {
  const page = await newPage(t, { javaScriptEnabled: false });
  await page.goto(browser.url);
  const words = await page.innerText("#notice");
  assert.match(words, /needs JavaScript/);
  assert.doesNotMatch(words, /Loading/);
});

test("the first frame is the home screen with its previews veiled, and the rest only sharpens", async (t) => {
  const VEIL = 0xe6dcf7;
  const CHANNELS = 4;
  const BLOCK = 8;
  const sameSeeds = () => (crypto.getRandomValues = (numbers) => numbers.fill(7));
  const still = { viewport: VIEWPORT, reducedMotion: "reduce" };
  const page = await newPage(t, still);
  await page.addInitScript(sameSeeds);
  await page.addInitScript(stopAtFirstFrame);
  await page.goto(browser.url);
  await untilFirstFrame(page);
  const first = PNG.sync.read(await page.screenshot());
  const game = await browser.open(t, { ...still, prepare: (fresh) => fresh.addInitScript(sameSeeds) });
  const settled = PNG.sync.read(await game.screenshot());

  const isVeiled = (picture, index) => picture.data.readUIntBE(index - (index % CHANNELS), 3) === VEIL;
  const veiledShare = (picture) => picture.data.filter((_, index) => isVeiled(picture, index)).length / picture.data.length;
  assert.ok(veiledShare(first) > 0.2 && veiledShare(first) < 0.5, `${veiledShare(first)} of the first frame is veiled`);
  assert.ok(veiledShare(settled) < 0.01, "the previews never came");

  // Sharpening moves colour about within a block. A missing letter or picture changes its mean.
  const excess = new Map();
  first.data.forEach((value, index) => {
    if (isVeiled(first, index)) return;
    const [x, y] = [(index / CHANNELS) % first.width, index / CHANNELS / first.width];
    const block = `${Math.floor(x / BLOCK) * BLOCK},${Math.floor(y / BLOCK) * BLOCK}, channel ${index % CHANNELS}`;
    excess.set(block, (excess.get(block) ?? 0) + (value - settled.data[index]) / BLOCK ** 2);
  });
  assert.deepEqual([...excess].filter(([, mean]) => Math.abs(mean) > 20).slice(0, 10), []);
});

/** Runs in the page: its clock stands still, but for the seconds that a context takes to come. */
function waitLongForContext() {
  let nowMs = 1000;
  performance.now = () => nowMs;
  const request = window.requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => request(() => callback(nowMs));
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (...words) {
    window.beforeContext ??= { icon: document.getElementById("icon").href, history: history.state };
    nowMs = 4000;
    return getContext.apply(this, words);
  };
}

test("while the page waits for a context, no game time passes and the tab is left alone", async (t) => {
  const prepare = (page) => page.addInitScript(waitLongForContext);
  const game = await browser.open(t, { query: "lesson=1", prepare, waits: false });
  const state = await game.until((seen) => seen.game);
  assert.equal(state.game.tick, 0);
  assert.deepEqual(await game.page.evaluate(() => window.beforeContext), { icon: "data:,", history: null });
  await eventually("the icon", async () => (await game.page.getAttribute("#icon", "href")).includes("svg"));
  await eventually("the history", () => game.page.evaluate(() => history.state));
});
