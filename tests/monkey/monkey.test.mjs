// A monkey plays the page in two tabs of real Chromium: node monkey.test.mjs SEED STEPS. The seed
// decides its choices and the game's own seeds; when a dropped file arrives is up to the browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useChromium } from "../web/chromium.mjs";
import { eventually } from "../web/player.mjs";
import { DAY, HOUR, MINUTE, RECORDING, fileWith, petFile, storedNamed } from "../app/kept/stored.mjs";
import { holdPets, holdRecordings, holdScores } from "./promises.mjs";
import { openTab } from "./tab.mjs";

const [SEED, STEPS] = process.argv.slice(2).map(Number);
const SIZE = { width: 640, height: 360 };
const KEYS = "ArrowUp ArrowDown ArrowLeft ArrowRight Space Enter Escape Tab KeyI KeyK KeyN KeyP KeyR KeyM KeyT Period Comma BracketLeft BracketRight Digit1 Digit3".split(" ");
const CLOCK_CHANGES = [MINUTE, HOUR, 2 * DAY, 40 * DAY, -HOUR, -2 * DAY];
// The buttons that cut a game or begin it again.
const CUTS = /^(Take over|Set|choose .*|act .*|Restart|Play again|daily .*|Race your best)$/;
// Buttons that lead on to rarer screens are pressed more often.
const LEADS = /^(pet|dragon|pirate|Start|Race|Resume|Meet her|Replace her|Let her go|Take over|Bring her here|Bring back|Done|Menu|lanes|tab Time|The clock was wrong)$/;

const browser = useChromium();

class Monkey {
  tabs = [];
  deeds = [];
  tally = { pets: 0, letGo: 0, cuts: 0, reloads: 0, switches: 0, clockChanges: 0, drops: 0, waysHome: 0 };
  #random = SEED;
  #held = new Set();
  #everStored = new Set();
  #mayCutUntil = -1;

  /** Park and Miller's generator. */
  below(count) {
    this.#random = (this.#random * 48271) % 2147483647;
    return this.#random % count;
  }

  pick(choices) {
    return choices[this.below(choices.length)];
  }

  get tab() {
    return this.tabs[0];
  }

  /** Does one thing, and holds every promise. */
  async step(deed, act) {
    const before = this.tab.state;
    this.deeds.push(`${before.route || "home"}: ${deed}`);
    await act();
    const after = await this.tab.look(4, this.pick([16, 50, 250]));
    assert.deepEqual([...after.faults, ...this.tab.errors], []);
    const { come, gone } = holdPets(before, after, this.#everStored);
    holdScores(before, after);
    this.tally.cuts += holdRecordings(before, after, this.deeds.length <= this.#mayCutUntil);
    this.tally.pets += come;
    this.tally.letGo += gone;
  }

  /** A press may take effect a step late. */
  #allowCut() {
    this.#mayCutUntil = this.deeds.length + 2;
  }

  clickAt(x, y, deed, clickCount = 1) {
    const isHit = ([left, top, width, height]) => x >= left - 1 && x <= left + width + 1 && y >= top - 1 && y <= top + height + 1;
    if (Object.entries(this.tab.state.widgets).some(([id, place]) => CUTS.test(id) && isHit(place))) this.#allowCut();
    return this.step(deed, () => this.tab.page.mouse.click(x, y, { clickCount }));
  }

  click(id, clickCount) {
    const [x, y, width, height] = this.tab.state.widgets[id];
    return this.clickAt(x + 2 + this.below(Math.max(width - 4, 1)), y + height / 2, id, clickCount);
  }

  clickAnyButton(clickCount) {
    const ids = Object.entries(this.tab.state.widgets).flatMap(([id, [, y]]) => (y >= 0 && y < SIZE.height ? Array(LEADS.test(id) ? 6 : 1).fill(id) : []));
    return ids.length > 0 && this.click(this.pick(ids), clickCount);
  }

  key(key, holds = false) {
    const { keyboard } = this.tab.page;
    const presses = key === "Enter" || key === "Space";
    if (key === "KeyR" || (presses && Object.keys(this.tab.state.widgets).some((id) => CUTS.test(id)))) this.#allowCut();
    if (this.#held.delete(key)) return this.step(`let go of ${key}`, () => keyboard.up(key));
    if (holds) this.#held.add(key);
    return this.step(holds ? `hold ${key}` : key, () => (holds ? keyboard.down(key) : keyboard.press(key)));
  }

  drop() {
    ++this.tally.drops;
    const path = this.pick([petFile(`Pet ${this.tally.drops}`), petFile(`Pet ${this.tally.drops}`), RECORDING, fileWith("junk.txt", "Hello")]);
    return this.step(`drop ${path}`, () => this.tab.drop(path));
  }

  async travel(steps) {
    await this.step("wait for the address", () => this.tab.settleAddress());
    if (this.tab.state.trail.length + steps < 1) return; // it would leave the site
    const travel = (count) => new Promise((done) => {
      addEventListener("popstate", done, { once: true });
      if (count > 0) setTimeout(done, 50); // there may be nothing ahead
      history.go(count);
    });
    await this.step(steps < 0 ? "Back" : "Forward", () => this.tab.page.evaluate(travel, steps).then(() => {}));
  }

  async reload() {
    ++this.tally.reloads;
    await this.step("wait for the address", () => this.tab.settleAddress());
    await this.step("reload", () => this.tab.page.reload({ timeout: 120_000 }));
  }

  async switchTabs() {
    const turn = String(++this.tally.switches);
    await this.step("hide", () => this.tab.setHidden(true));
    const { stored } = this.tab.state;
    await this.tab.page.evaluate((mark) => (localStorage.turn = mark), turn);
    this.tabs.reverse();
    await eventually("the storage to reach the other tab", () => this.tab.page.evaluate((mark) => localStorage.turn === mark, turn));
    this.tab.state.stored = stored;
    await this.step("switch tabs", () => this.tab.setHidden(false));
  }

  changeClock() {
    ++this.tally.clockChanges;
    const change = this.pick(CLOCK_CHANGES);
    return this.step(`move the clock by ${change}`, () => this.tab.page.evaluate((by) => (localStorage.clockError = Number(localStorage.clockError ?? 0) + by), change));
  }

  /** By the browser's Back alone, or by the game's own buttons alone. */
  async goHome(byBack) {
    for (let tries = 0; this.tab.state.screen !== "home" || this.tab.state.dialog; ++tries) {
      assert.ok(tries < 40, "no way leads Home");
      const way = ["Close", "Leave", "Home"].find((id) => this.tab.state.widgets[id]);
      if (byBack) await this.travel(-1);
      else if (way) await this.click(way);
      else await this.step("wait", () => {});
    }
    ++this.tally.waysHome;
  }

  doAnything() {
    // Scores take time to make.
    if (this.tab.state.phase === "Playing" && this.below(5) === 0) return this.step("play on", () => this.tab.look(60, 250));
    const deeds = [
      [460, () => this.clickAnyButton()],
      [20, () => this.clickAnyButton(2)],
      [50, () => this.clickAt(this.below(SIZE.width), this.below(SIZE.height), "click anywhere")],
      [270, () => this.key(this.pick(KEYS))],
      [30, () => this.key(this.pick(KEYS.slice(0, 6)), true)],
      [30, () => this.step("wait", () => this.tab.look(40, 250))],
      [20, () => this.step("scroll", () => this.tab.wheelAt(500, 250, this.pick([-1, 1])))],
      [25, () => this.drop()],
      [25, () => this.travel(-1)],
      [10, () => this.travel(1)],
      [10, () => this.reload()],
      [15, () => this.switchTabs()],
      [15, () => this.changeClock()],
      [10, () => this.goHome(this.below(2) === 0)],
    ];
    let roll = this.below(deeds.reduce((sum, [weight]) => sum + weight, 0));
    return deeds.find(([weight]) => (roll -= weight) < 0)[1]();
  }
}

test(`in ${STEPS} steps from seed ${SEED} nothing is lost, and some way always leads Home`, async (t) => {
  const context = await browser.browser.newContext({ viewport: SIZE, deviceScaleFactor: 0.5, serviceWorkers: "block" });
  t.after(() => context.close());
  const monkey = new Monkey();
  while (monkey.tabs.length < 2) monkey.tabs.push(await openTab(browser, context, SEED));
  await monkey.tabs[1].setHidden(true);
  // Half a shelf, so that it fills up on the way.
  const shelf = Array.from({ length: 10 }, (_, index) => [`menagerie/shelf-${index}`, storedNamed(`Old ${index}`, index)]);
  await monkey.tab.page.evaluate((texts) => texts.forEach(([key, text]) => localStorage.setItem(key, text)), shelf);
  await monkey.tab.look();
  try {
    while (monkey.deeds.length < STEPS) await monkey.doAnything();
  } catch (error) {
    throw new Error(`${error.message}\nat step ${monkey.deeds.length}, after:\n${monkey.deeds.slice(-25).join("\n")}`, { cause: error });
  }
  t.diagnostic(JSON.stringify(monkey.tally));
  assert.deepEqual(Object.entries(monkey.tally).filter(([, count]) => count === 0), [], "the monkey never got to these");
  assert.ok(monkey.tabs.some((tab) => tab.state.best.some(Boolean)), "the monkey set no best score");
});
