// A simulated board that is driven over its serial line. It runs only while a reply is awaited, so
// it costs nothing in between, and never finds that its host has gone quiet.
import { Board, HERTZ } from "../board/board.js";
import { openLink } from "../link.js";

const BOOT_CYCLES = HERTZ / 4;
// More than a byte takes on the line, so a slice without one ends a reply.
const SLICE_CYCLES = 5000;
const PATIENCE_SECONDS = 2;

/**
 * @param {Board} board
 * @returns {import("../link.js").Line}
 */
function lineTo(board) {
  return {
    name: "The simulated chip",
    isReliable: true,
    // A hang is measured in the chip's own time, so a slow device is no reason to give up.
    patienceMs: 600_000,
    send: (bytes) => board.receive(bytes),
    receive() {
      const bytes = [];
      for (let cycles = 0; cycles < PATIENCE_SECONDS * HERTZ; cycles += SLICE_CYCLES) {
        board.run(SLICE_CYCLES);
        const sent = board.takeSent();
        if (bytes.length > 0 && sent.length === 0) return Uint8Array.from(bytes);
        bytes.push(...sent);
      }
      throw new Error(`The simulated chip hangs: it gave no answer in ${PATIENCE_SECONDS} seconds of its own time.`);
    },
  };
}

/** @param {Uint8Array} flash */
export async function openChip(flash) {
  const board = new Board(flash);
  board.run(BOOT_CYCLES);
  /** @type {import("../letter.js").Letter} */
  let answer;
  const link = await openLink(lineTo(board), (letter) => (answer = letter));
  return {
    ram: board.ram,
    /**
     * Runs a job of link/twin.cpp, and throws if it fails.
     * @param {string} kind
     * @param {{text?: string, numbers?: number[], bytes?: Uint8Array}} parts
     */
    async ask(kind, parts = {}) {
      await link.run({ ...parts, topic: "twin", kind });
      if (answer.kind === "failed") throw new Error(answer.text);
      return { kind: answer.kind, numbers: [...(answer.numbers ?? [])], bytes: answer.bytes ?? new Uint8Array() };
    },
  };
}

/** @typedef {Awaited<ReturnType<typeof openChip>>} Chip */
