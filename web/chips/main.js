// The chips script: all that the page does with a chip, simulated or real. A *desk* is a part of it
// that gets the letters of one topic. docs/front-end.md has the map.
import { cableDesk } from "./cable/cable_desk.js";
import { flasherDesk } from "./cable/flasher_desk.js";
import { consoleChipDesk } from "./console/chip_desk.js";
import { consoleDesk } from "./console/desk.js";
import { handOver } from "./letter.js";
import { twinDesk, twinChipDesk } from "./twin/desk.js";
import { serveInWorker } from "./worker.js";

/** @type {Record<string, import("./letter.js").Desk>} */
const PAGE_DESKS = {
  cable: cableDesk,
  flasher: flasherDesk,
  console: consoleDesk,
  twin: twinDesk,
};

/** @type {Record<string, import("./letter.js").Desk>} */
const WORKER_DESKS = {
  console: consoleChipDesk,
  twin: twinChipDesk,
};

/**
 * @param {import("./letter.js").Reply} reply
 * @returns {(letter: import("./letter.js").Letter) => void} delivers a letter to its desk
 */
export function openDesks(reply) {
  /** @type {Record<string, (letter: import("./letter.js").Letter) => unknown>} */
  const opened = {};
  return (letter) => {
    const [name] = letter.topic.split("/");
    handOver(letter, (opened[name] ??= PAGE_DESKS[name](reply)), reply);
  };
}

if (!globalThis.document) serveInWorker(WORKER_DESKS[self.name]);
