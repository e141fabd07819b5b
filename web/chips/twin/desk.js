// The chip's half of Side by side. It does as app/chips/twin/ asks, and judges nothing.
//
// | Kind  | Numbers                                            | Bytes     | Text             |
// | start | game, rules, seed, options                         |           | "again", or none |
// | load  | game, rules                                        | a world   | "again", or none |
// | play  | tick, then buttons, action and ticks for each span |           |                  |
// | plant | the same                                           | its world | a seed           |
// | set   | tick, field, value                                 |           |                  |
//
// Each is answered once: with "failed", with "lacking" if no image holds the game, or with "world",
// whose bytes are read back from the chip and whose numbers are the tick and four bytes of each
// event. "plant" first sends "planted". A start or load ends the fault, unless it is to play the
// same ticks again.
import { images, loadImage } from "../images.js";
import { startWorker } from "../worker.js";
import { openChip } from "./chip.js";
import { chooseFault, faultInWords, playWithFault } from "./fault.js";

const BOARD = "atmega32";

/**
 * On the page's thread. Whatever fails, the next letter gets a new worker and new chips.
 * @type {import("../letter.js").Desk}
 */
export function twinDesk(reply) {
  /** @type {ReturnType<typeof startWorker> | undefined} */
  let worker;
  return (letter) => {
    worker ??= startWorker("twin", (answer) => {
      if (answer.kind === "failed") {
        worker?.stop();
        worker = undefined;
      }
      reply(answer);
    });
    worker.send(letter);
  };
}

/** @type {import("../letter.js").Desk} */
export function twinChipDesk(reply) {
  /** @type {Record<string, import("./chip.js").Chip>} by the name of the image */
  const chips = {};
  /** @type {import("./chip.js").Chip} */
  let chip;
  /** @type {import("./fault.js").Fault | undefined} */
  let fault;

  /** @param {number[]} numbers begin with a game and a version of its rules */
  async function chipThatHolds(numbers) {
    const names = images.filter(({ board }) => board === BOARD).map(({ name }) => name);
    for (const name of names.sort((one, other) => Number(other === "usual") - Number(one === "usual"))) {
      chips[name] ??= await openChip(await loadImage(BOARD, name));
      if ((await chips[name].ask("holds", { numbers })).kind === "done") return chips[name];
    }
    return undefined;
  }

  return async (letter) => {
    const { topic, kind, numbers = [] } = letter;
    if (kind === "start" || kind === "load") {
      const holder = await chipThatHolds(numbers);
      if (!holder) return reply({ topic, kind: "lacking", text: `No image for the ATmega32 holds version ${numbers[1]} of this game's rules.` });
      chip = holder;
      if (letter.text !== "again") fault = undefined;
    } else if (kind === "plant") {
      fault = await chooseFault(chip, letter);
      reply({ topic, kind: "planted", text: faultInWords(fault), numbers: [fault.tick, fault.address, fault.bit] });
    }
    const plays = kind === "play" || kind === "plant";
    const events = plays ? await playWithFault(chip, numbers, fault) : (await chip.ask(kind, letter)).numbers;
    reply({ topic, kind: "world", numbers: events, bytes: (await chip.ask("capture")).bytes });
  };
}
