// The share of one core that the pocket console takes to hold 8 MHz, in each game of each image.
// It divides processor time by the chip's own time, so it holds on a machine that is too busy for 8 MHz.
import { readFileSync, readdirSync } from "node:fs";
import { serve } from "../../../web/serve.mjs";
import { HERTZ } from "../../../web/chips/board/board.js";
import { SITE, drawNothing, launchChromium, openGame } from "../chromium.mjs";
import { BUILD } from "../player.mjs";
import { overhearWorker } from "./console.mjs";

const LIMIT = 1 / 3;
const WARM_UP_SECONDS = 3;
const MEASURED_SECONDS = 10;
const WAYS = ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"];

const { server, url } = await serve(SITE, 0);
const browser = await launchChromium();
const devtools = await browser.newBrowserCDPSession();

/** Processor seconds so far, from Linux's scheduler: of the workers' threads, and of the pages' own. */
async function processorSeconds() {
  const spent = { worker: 0, page: 0 };
  for (const { type, id } of (await devtools.send("SystemInfo.getProcessInfo")).processInfo) {
    for (const thread of type === "renderer" ? readdirSync(`/proc/${id}/task`) : []) {
      const read = (file) => readFileSync(`/proc/${id}/task/${thread}/${file}`, "utf8");
      try {
        const kind = thread === String(id) ? "page" : read("comm").startsWith("DedicatedWorker") && "worker";
        if (kind) spent[kind] += parseInt(read("schedstat")) / 1e9;
      } catch (error) {
        if (!["ENOENT", "ESRCH"].includes(error.code)) throw error; // a pool's thread has ended
      }
    }
  }
  return spent;
}

/** Walks and fires until so much of the chip's time has passed, and then reads the clocks. */
async function play(page, seconds) {
  const chipSeconds = async () => (await page.evaluate(() => window.heard.speed?.numbers[2] ?? 0)) / HERTZ;
  const end = (await chipSeconds()) + seconds;
  for (let turn = 0; (await chipSeconds()) < end; ++turn) {
    await page.keyboard.press(WAYS[turn % WAYS.length], { delay: 150 });
    await page.keyboard.press("Space");
  }
  const last = await page.evaluate(() => window.heard.speed.numbers[2]);
  await page.waitForFunction((before) => window.heard.speed.numbers[2] !== before, last, { polling: 20, timeout: 0 });
  return { chip: await chipSeconds(), wall: performance.now() / 1000, ...(await processorSeconds()) };
}

async function measure(image, place) {
  const prepare = async (page) => {
    await page.addInitScript(drawNothing);
    await page.addInitScript(overhearWorker);
    const blank = { format: 1, image, memory: Buffer.alloc(1024, 0xff).toString("base64") };
    await page.addInitScript((text) => localStorage.setItem("menagerie/console", text), JSON.stringify(blank));
  };
  // The probe costs time of its own, so it stays off.
  const { page } = await openGame(browser, url, { query: "console=1", prepare, frameMs: 0, waits: false });
  await page.waitForFunction(() => window.heard.speed, null, { polling: 100, timeout: 0 });
  for (const key of [...Array(place).fill("ArrowRight"), "Space", "Space"]) await page.keyboard.press(key, { delay: 400 });
  const before = await play(page, WARM_UP_SECONDS);
  const after = await play(page, MEASURED_SECONDS);
  await page.context().close();
  const per = (clock) => (after[clock] - before[clock]) / (after.chip - before.chip);
  return { worker: per("worker"), page: per("page") / per("wall"), hertz: HERTZ / per("wall") };
}

for (const [image, file] of [["usual", "menagerie"], ["action", "menagerie-action"]]) {
  const { games } = JSON.parse(readFileSync(`${BUILD}/firmware/${file}.json`, "utf8"));
  for (const [place, game] of games.entries()) {
    const { worker, page, hertz } = await measure(image, place);
    const percent = (share) => `${(100 * share).toFixed(1)}%`;
    const holds = worker > 0 && worker < LIMIT;
    console.log(
      `console, ${game} in the ${image} image: the chip takes ${percent(worker)} of a core${holds ? "" : ", which FAILS the limit of a third"},`,
      `and the page's thread ${percent(page)}; it ran at ${(hertz / 1e6).toFixed(2)} MHz`,
    );
    if (!holds) process.exitCode = 1;
  }
}

await browser.close();
server.close();
