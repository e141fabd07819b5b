// Plays the built page in real Chromium, by real clicks, touches and keys.
//
//     const browser = useChromium();                 // once in a file
//     test("...", async (t) => {
//       const game = await browser.open(t, { query: "game=pirate&seed=1" });
//       await game.click("Start");
//       await game.untilWorld((world) => world.kills === 0);
//     });
//
// A test fails if its page logs an error. `game.page` is Playwright's own.
import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { serve } from "../../web/serve.mjs";
import { BUILD, Player } from "./player.mjs";

export const SITE = join(BUILD, "web");
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** A page's address, for Node to fetch: it may take "localhost" for ::1, or not know the name at all. */
export const direct = (url) => String(url).replace("localhost", "127.0.0.1");

/** Stops a server at once, though a browser still holds connections to it. */
export function stopServer(server) {
  server.close();
  server.closeAllConnections();
}
// Every pixel is drawn in software here, so tests keep their windows small and their frames few.
const SMALL = { width: 640, height: 360 };
const FRAME_MS = 50;

/** Every file of the site that a first visit may load, gzipped. */
export function siteBytes() {
  const loaded = readdirSync(SITE).filter((name) => name !== "licences.txt" && name !== "chips");
  return loaded.reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE, name))).length, 0);
}

export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  assert.ok(found, `${names[0]} is not on the PATH`);
  return found;
}

export function launchChromium(args = []) {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome"),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking", ...args],
  });
}

/** Runs in the page: a slow screen, which `window.frameMs` may change. */
function slowFrames(frameMs) {
  const request = window.requestAnimationFrame.bind(window);
  window.frameMs = frameMs;
  window.requestAnimationFrame = (callback) => setTimeout(() => request(callback), window.frameMs - 12);
}

/** Runs in the page of a test that looks at no pixel. Drawing them in software is most of a frame's work. */
export function drawNothing() {
  WebGL2RenderingContext.prototype.drawElements = () => {};
}

export class BrowserGame extends Player {
  errors = [];

  constructor(page, byTouch) {
    super();
    this.page = page;
    this.frame = page.mainFrame(); // the one that holds the game
    this.byTouch = byTouch;
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
  }

  probe() {
    return this.frame.evaluate(() => globalThis.menagerie?.probe()).catch((error) => {
      if (!/context was destroyed/.test(error.message)) throw error; // it is reloading
    });
  }

  clickAt(x, y) {
    return this.byTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
  }

  /** The taps bear the times of a quick finger, however late a busy machine delivers them. */
  async doubleClickAt(x, y) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    const began = Date.now() / 1000;
    for (const [type, after] of [["touchStart", 0], ["touchEnd", 0.03], ["touchStart", 0.15], ["touchEnd", 0.18]]) {
      await sleep(Math.max((began + after) * 1000 - Date.now(), 0));
      await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints: type === "touchEnd" ? [] : [{ x, y }], timestamp: began + after });
    }
  }

  /** Down the page for a positive `sign`. */
  async wheelAt(x, y, sign) {
    await this.page.mouse.move(x, y);
    await this.page.mouse.wheel(0, sign * 100);
  }

  async drop(path) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await this.devtools.send("Input.dispatchDragEvent", { type, x: 20, y: 100, data });
    }
  }

  async reload() {
    await this.page.reload({ timeout: 120_000 });
    return this.until((state) => state.settled, "the first frame");
  }

  /** Keys are named as in event.code. */
  keyDown(key) {
    return this.page.keyboard.down(key);
  }

  keyUp(key) {
    return this.page.keyboard.up(key);
  }

  /** Moves the wall clock as a sleeping laptop would find it. */
  sleepFor(milliseconds) {
    return this.page.evaluate((gap) => {
      const now = Date.now;
      Date.now = () => now() + gap;
    }, milliseconds);
  }

  /** Headless Chromium never hides a tab, so this tells the page what a browser would. */
  setHidden(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      Object.defineProperty(document, "visibilityState", { value: value ? "hidden" : "visible", configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  async screenshot(path) {
    await this.until((state) => state.sharp && state.settled);
    return this.page.screenshot({ path });
  }
}

/**
 * Opens the game in a new page. `context` reuses a browser context, and so its storage; `prepare`
 * gets the page before it loads; other options are those of Playwright's newContext().
 */
export async function openGame(browser, url, { query, context, prepare, frameMs = FRAME_MS, waits = true, ...options } = {}) {
  context ??= await browser.newContext({ viewport: SMALL, ...options });
  const game = new BrowserGame(await context.newPage(), options.hasTouch);
  if (frameMs) await game.page.addInitScript(slowFrames, frameMs);
  await prepare?.(game.page);
  await game.page.goto(query ? `${url}?${query}` : url, { timeout: 120_000 });
  if (waits) await game.until((state) => state.settled, "the first frame");
  return game;
}

/** Starts a server and Chromium for one test file. */
export function useChromium(args = [], folder = SITE) {
  let site;
  const shared = {
    /** As openGame(), and `url` opens another address. The page closes with the test. */
    async open(test, { url = shared.url, ...options } = {}) {
      const game = await openGame(shared.browser, url, options);
      test.after(async () => {
        await (options.context ? game.page : game.page.context()).close();
        assert.deepEqual(game.errors, []);
      });
      return game;
    },
  };
  before(async () => {
    site = await serve(folder, 0);
    shared.url = site.url;
    shared.browser = await launchChromium(args);
  });
  after(async () => {
    await shared.browser?.close();
    site.server.close();
  });
  return shared;
}
