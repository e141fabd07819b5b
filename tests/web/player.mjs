// What the browser and desktop helpers share: waiting for the game's probe (app/probe.hpp) to show
// something, and pressing the widgets that it reports.
import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const SOURCE = join(dirname(fileURLToPath(import.meta.url)), "../..");
export const BUILD = process.env.MENAGERIE_BUILD_ROOT ?? join(SOURCE, "build");
const PATIENCE_MS = Number(process.env.MENAGERIE_PATIENCE_MS ?? 120_000);
const REST_MS = 600;

/** A time zone in which it is now this hour. */
export function zoneAt(hour) {
  const ahead = ((hour - new Date().getUTCHours() + 36) % 24) - 12;
  return `Etc/GMT${ahead > 0 ? "-" : "+"}${Math.abs(ahead)}`;
}

// Every browser and window that a test starts inherits this, so Eva is up whenever the test runs.
process.env.TZ = zoneAt(12);

/** Polls until `read` gives something true, and returns that. */
export async function eventually(what, read, describe = () => "") {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const value = await read();
    if (value) return value;
    if (Date.now() > deadline) assert.fail(`gave up waiting for ${what} ${describe()}`);
    await sleep(25);
  }
}

/** Whether a probe's report shows this text, or text that matches this pattern. */
export function shows(state, text) {
  return state.texts.some(([words]) => (text instanceof RegExp ? text.test(words) : words === text));
}

/** A subclass supplies probe(), clickAt(x, y), keyDown(key) and keyUp(key). */
export class Player {
  /** Waits until `holds(state)`, and returns that state. */
  until(holds, what = String(holds)) {
    let state;
    const read = async () => {
      state = await this.probe();
      assert.deepEqual(state?.faults ?? [], []);
      return state?.screen && holds(state) && state;
    };
    return eventually(what, read, () => JSON.stringify(state));
  }

  /** Waits until the fields of the game on the screen satisfy `holds`, and returns them. */
  async untilWorld(holds) {
    return (await this.until((state) => state.game && holds(state.game.world), String(holds))).game.world;
  }

  untilText(text) {
    return this.until((state) => shows(state, text), `the text ${text}`);
  }

  /** The middle of a widget, once it has stopped moving. */
  async placeOf(id) {
    const state = await this.until((now) => now.settled && now.widgets[id], `the widget "${id}"`);
    const [x, y, width, height] = state.widgets[id];
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Does `act`, and waits until the game has taken it in. */
  async settleAfter(act) {
    const { frame } = await this.until(() => true);
    await act();
    // Frames that were under way may not have had the input. So wait for later ones, unless the
    // game has already answered and come to rest.
    const acted = await this.until(() => true);
    const since = Date.now();
    const isPast = (state) => state.frame > acted.frame + 2 || (state.resting && Date.now() - since > REST_MS);
    return this.until((state) => state.frame > frame + 1 && state.settled && isPast(state), "the game to settle");
  }

  async click(id) {
    const { x, y } = await this.placeOf(id);
    return this.settleAfter(() => this.clickAt(x, y));
  }

  press(key) {
    return this.settleAfter(async () => {
      await this.keyDown(key);
      await this.keyUp(key);
    });
  }

  /** Holds a key until the world satisfies `holds`. */
  async holdUntil(key, holds) {
    await this.keyDown(key);
    const world = await this.untilWorld(holds);
    await this.keyUp(key);
    return world;
  }
}
