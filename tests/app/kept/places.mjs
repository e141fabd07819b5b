// One player's browser profile, or one player's desktop, behind the same few calls, so that
// lasting.mjs can tell each story once. A place outlives the games that are opened in it.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { drawNothing } from "../../web/chromium.mjs";
import { BUILD, eventually } from "../../web/player.mjs";
import { scratchFolder } from "../../support/command.mjs";

export const MISCHIEF = join(BUILD, "native/tests/app/kept/mischief.so");

const HOMES = scratchFolder();

export class BrowserPlace {
  /** `options` are those of Playwright's newContext(). */
  static async create(browser, test, options = {}) {
    // Every pixel is drawn in software, and these tests look at none.
    const cheap = { viewport: { width: 640, height: 360 }, deviceScaleFactor: 0.5, serviceWorkers: "block" };
    const context = await browser.browser.newContext({ ...cheap, ...options });
    test.after(() => context.close());
    // A page of the same origin that is not the game, for looking into its storage.
    const window = await context.newPage();
    await window.goto(new URL("icon-192.png", browser.url).href);
    return Object.assign(new BrowserPlace(), { browser, test, context, window, hasTouch: options.hasTouch });
  }

  /** On Eva's screen, unless `game` names another, or is "" for Home. `zone` is a time zone. */
  open({ game = "pet", seed, zone, prepare } = {}) {
    const query = new URLSearchParams({ ...(game && { game }), ...(seed && { seed }) }).toString();
    const { context, hasTouch } = this;
    const prepareAll = async (page) => {
      if (zone) await (await context.newCDPSession(page)).send("Emulation.setTimezoneOverride", { timezoneId: zone });
      await page.addInitScript(drawNothing);
      await prepare?.(page);
    };
    return this.browser.open(this.test, { context, hasTouch, query, frameMs: 30, prepare: prepareAll });
  }

  /** As abruptly as the platform allows. */
  close(game) {
    return game.page.close();
  }

  /** By leaving the page, so that it has its last chance to save. */
  quit(game) {
    return game.page.goto("about:blank");
  }

  raise(game) {
    return game.page.bringToFront();
  }

  write(name, text) {
    return this.window.evaluate(([key, value]) => localStorage.setItem(key, value), [`menagerie/${name}`, text]);
  }

  /** Every stored text, by name. */
  async stored() {
    const items = await this.window.evaluate(() => Object.entries(localStorage));
    return Object.fromEntries(items.map(([key, text]) => [key.replace("menagerie/", ""), text]));
  }

  moveClock(game, milliseconds) {
    return game.sleepFor(milliseconds);
  }

  /** Opens the game while the clock is wrong by so much. */
  openWithClockOff(milliseconds) {
    const wrongClock = (error) => {
      const now = Date.now;
      Date.now = () => now() + error;
    };
    return this.open({ prepare: (page) => page.addInitScript(wrongClock, milliseconds) });
  }

  async type(game, field, text) {
    await game.placeOf(field);
    await game.settleAfter(() => game.page.getByLabel(field).fill(text));
  }

  /** Clicks a button that saves a file, and returns the file's text. */
  async saveFile(game, button, encoding = "utf8") {
    const [download] = await Promise.all([game.page.waitForEvent("download"), game.click(button)]);
    return readFileSync(await download.path(), encoding);
  }

  /** Clicks a button that asks for a file, and chooses this one. */
  async openFile(game, button, path) {
    const [chooser] = await Promise.all([game.page.waitForEvent("filechooser"), game.click(button)]);
    await chooser.setFiles(path);
  }
}

export class DesktopPlace {
  #clockErrorMs = 0;

  constructor(desktop, test, size) {
    Object.assign(this, { desktop, test, size, home: mkdtempSync(join(HOMES, "home-")) });
    this.folder = join(this.home, "data/menagerie");
    this.env = { LD_PRELOAD: MISCHIEF, MISCHIEF_CLOCK: join(this.home, "clock") };
  }

  async open({ game = "pet", seed, zone, args = game ? ["play", game, ...(seed ? ["--seed", seed] : [])] : [] } = {}) {
    const opened = await this.desktop.open(this.test, { args, size: this.size, home: this.home, env: { ...this.env, ...(zone && { TZ: zone }) } });
    // On a busy machine the layout can follow the window's new size a few frames late.
    const [width, height] = opened.size;
    await opened.until((state) => state.settled && Object.values(state.widgets).every(([x, y]) => x < width && y < height));
    return opened;
  }

  close(game) {
    return game.stop("SIGKILL");
  }

  quit(game) {
    return game.stop();
  }

  raise(game) {
    game.xdotool("windowraise", game.window, "windowfocus", "--sync", game.window);
  }

  write(name, text) {
    mkdirSync(this.folder, { recursive: true });
    writeFileSync(join(this.folder, `${name}.txt`), text);
  }

  stored() {
    const files = readdirSync(this.folder).filter((file) => file.endsWith(".txt"));
    return Object.fromEntries(files.map((file) => [file.replace(/\.txt$/, ""), readFileSync(join(this.folder, file), "utf8")]));
  }

  moveClock(_game, milliseconds) {
    this.#clockErrorMs += milliseconds;
    writeFileSync(`${this.env.MISCHIEF_CLOCK}.new`, String(this.#clockErrorMs / 1000));
    renameSync(`${this.env.MISCHIEF_CLOCK}.new`, this.env.MISCHIEF_CLOCK);
  }

  openWithClockOff(milliseconds) {
    this.moveClock(undefined, milliseconds);
    return this.open();
  }

  /** By way of the clipboard, since xdotool cannot type what the keyboard lacks. */
  async type(game, field, text) {
    await game.click(field);
    // It stays to serve the clipboard, until that changes or the X server ends.
    execFileSync("xclip", ["-selection", "clipboard"], { env: game.env, input: text, stdio: ["pipe", "ignore", "ignore"] });
    const clipboard = () => spawnSync("xclip", ["-selection", "clipboard", "-o"], { env: game.env, encoding: "utf8" }).stdout;
    await eventually("the clipboard", () => clipboard() === text);
    for (const key of ["ctrl+a", "ctrl+v"]) await game.press(key);
  }

  async saveFile(game, button, encoding = "utf8") {
    const before = readdirSync(this.home);
    await game.click(button);
    await game.click("Accept");
    await game.untilText(/^Saved as /);
    return readFileSync(join(this.home, readdirSync(this.home).find((file) => !before.includes(file))), encoding);
  }

  async openFile(game, button, path) {
    writeFileSync(join(this.home, "chosen.txt"), readFileSync(path));
    await game.click(button);
    await game.click("chosen.txt");
  }
}
