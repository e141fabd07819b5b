// The page's size, the work in a frame, and the load when idle. bench_start.mjs times its start.
import { serve } from "../../web/serve.mjs";
import { BrowserGame, SITE, launchChromium, openGame, siteBytes } from "./chromium.mjs";

const FRAMES = 100;
const WARM_UP_MS = 8000; // for backgrounds to sharpen
const IDLE_MS = 5000;
const WINDOW = { viewport: { width: 800, height: 500 }, frameMs: 0, waits: false };

/** Runs in the page: times each frame's callback, which holds all of the game's work. */
function timeFrames() {
  const request = window.requestAnimationFrame.bind(window);
  window.frameTimes = [];
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      const began = performance.now();
      callback(now);
      window.frameTimes.push(performance.now() - began);
    });
}

const { server, url } = await serve(SITE, 0);
const browser = await launchChromium();

// The probe costs time of its own, so it stays off.
async function open(query) {
  const { page } = await openGame(browser, url, { ...WINDOW, query, prepare: (fresh) => fresh.addInitScript(timeFrames) });
  await page.waitForFunction(() => performance.getEntriesByName("first frame").length > 0, null, { timeout: 0 });
  await page.waitForTimeout(WARM_UP_MS);
  return page;
}

/** Processor time of the page's thread during `wait`, which other load on the machine leaves alone. */
async function processorMs(page, metric, wait) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const read = async () => (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === metric).value;
  const before = await read();
  await wait();
  const spent = (await read()) - before;
  await devtools.detach();
  return 1000 * spent;
}

async function reportFrames(scene, page) {
  let times;
  const spentMs = await processorMs(page, "ScriptDuration", async () => {
    await page.evaluate(() => (window.frameTimes = []));
    await page.waitForFunction((count) => window.frameTimes.length >= count, FRAMES, { polling: 500, timeout: 0 });
    times = (await page.evaluate(() => window.frameTimes)).sort((a, b) => a - b);
  });
  const median = times[times.length >> 1].toFixed(1);
  console.log(`frame, ${scene}: median ${median} ms; mean processor time ${(spentMs / times.length).toFixed(2)} ms`);
}

async function reportIdle(state, page) {
  await page.waitForTimeout(IDLE_MS);
  const spentMs = await processorMs(page, "TaskDuration", () => page.waitForTimeout(IDLE_MS));
  console.log(`${state}: ${((100 * spentMs) / IDLE_MS).toFixed(2)}% of a core on the page's thread`);
}

console.log(`site: ${siteBytes()} bytes gzipped`);
const home = await open("");
await reportFrames("home with three previews", home);
await new BrowserGame(home).setHidden(true);
await reportIdle("hidden", home);
await home.context().close();

const dragon = await open("game=dragon&seed=1");
await dragon.keyboard.press("Enter");
await dragon.waitForTimeout(1000);
for (let monster = 0; monster < 4; ++monster) await dragon.keyboard.press("Space", { delay: 300 });
await reportFrames("dragon with four monsters", dragon);
await dragon.keyboard.press("Escape");
await reportIdle("paused", dragon);

await browser.close();
server.close();
