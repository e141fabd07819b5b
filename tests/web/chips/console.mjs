// What the pocket console's tests and its benchmark share.
import { setTimeout as sleep } from "node:timers/promises";
import { HERTZ } from "../../../web/chips/board/board.js";
import { drawNothing } from "../chromium.mjs";
import { eventually } from "../player.mjs";

/** Runs in the page: `window.heard` gets the latest letter of each kind from a worker, and their count. */
export function overhearWorker() {
  window.heard = { count: 0 };
  window.Worker = class extends window.Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => {
        window.heard[data.kind] = data;
        window.heard.count += 1;
      });
    }
  };
}

/** Opens the page with nothing drawn and its worker overheard. `scripts` run in it first. */
export function openPage(browser, t, { scripts = [], query = "console=1", prepare, ...options } = {}) {
  const prepareAll = async (page) => {
    for (const script of [drawNothing, overhearWorker, ...scripts]) await page.addInitScript(script);
    await prepare?.(page);
  };
  return browser.open(t, { query, prepare: prepareAll, ...options });
}

export const untilOn = (game) => game.until((state) => state.console.phase === "On" && state.console.picture.length > 0 && state.settled, "the console");

/** The lowest rows of the chip's screen. They name the chosen game, or hold a menu's icons. */
export const captionOf = (state) => String(state.console.picture.slice(-128));

/** Does `act`, and gives the other caption that follows. */
export async function nextCaption(game, act) {
  const before = captionOf(await untilOn(game));
  await act();
  return captionOf(await game.until((state) => captionOf(state) !== before, "another caption"));
}

export const untilCaption = (game, caption) => game.until((state) => state.console.phase === "On" && captionOf(state) === caption, "the caption");

/** Waits until the chip has run for so long. */
export async function runFor(game, seconds) {
  const cycles = () => game.page.evaluate(() => window.heard.speed?.numbers[2]);
  const end = (await eventually("the chip's speed", cycles)) + seconds * HERTZ;
  await eventually("the chip's time", async () => (await cycles()) >= end);
}

/** Waits until the worker has said nothing for longer than a running chip would. */
export function untilResting(game) {
  const count = () => game.page.evaluate(() => window.heard.count);
  return eventually("the chip to rest", async () => (await count()) === (await sleep(1200).then(count)));
}
