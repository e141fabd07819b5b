// A tab for the monkey. Its frames come only when asked for, so a step takes milliseconds, and its
// wall clock is shared with the other tabs through their storage.
import { drawNothing, openGame } from "../web/chromium.mjs";
import { eventually } from "../web/player.mjs";

/** Runs in the page. */
function takeOverTime(seed) {
  let waiting = [];
  let now = 0;
  const realDate = Date.now;
  performance.now = () => now;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
  Date.now = () => realDate() + Number(localStorage.clockError ?? 0);
  crypto.getRandomValues = (words) => words.fill((localStorage.draws = Number(localStorage.draws ?? seed * 100_000) + 1));
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.look = (frames, frameMs) => {
    if (!window.menagerie) return undefined;
    window.menagerie.probe();
    for (let frame = 0; frame < frames; ++frame) {
      now += frameMs;
      for (const callback of waiting.splice(0)) callback(now);
    }
    const stored = Object.fromEntries(Object.entries(localStorage).map(([key, text]) => [key.replace("menagerie/", ""), text.match(/^eva .*/m)?.[0] ?? text]));
    return { ...window.menagerie.probe(), stored, address: location.search.slice(1), trail: history.state?.trail };
  };
}

export async function openTab(browser, context, seed) {
  const prepare = async (page) => {
    page.on("filechooser", () => {});
    await page.addInitScript(drawNothing);
    await page.addInitScript(takeOverTime, seed);
  };
  const tab = await openGame(browser.browser, browser.url, { context, prepare, frameMs: 0, waits: false });
  /** Shows some frames, and gives what the last one showed with all that is stored. */
  tab.look = async (frames = 4, frameMs = 50) => {
    const look = () => tab.page.evaluate((args) => window.look(...args), [frames, frameMs]);
    return (tab.state = await eventually("a frame", async () => {
      const state = await look();
      return state?.screen && state;
    }));
  };
  /** Waits until the browser has caught up: the address always comes to say where the player is. */
  tab.settleAddress = () =>
    eventually("the address", async () => {
      const { route, address, trail, dialog, settled } = await tab.look(3, 200);
      const depth = route.split("&").filter((pair) => /^(game|console|watch|lesson|dialog)=/.test(pair)).length;
      const promptSteps = trail?.length - 1 - depth;
      return address === route && (settled || !dialog) && (dialog ? promptSteps === 1 || route.includes("dialog=") : promptSteps === 0);
    }, () => JSON.stringify({ ...tab.state, stored: undefined }));
  await tab.look();
  return tab;
}
