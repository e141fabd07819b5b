// A Board as the console uses it: buttons that last until the firmware has seen them, tones with
// their times, and a memory from which another Machine goes on.
import { Board, EEPROM_BYTES, HERTZ } from "../board/board.js";

const CYCLES_PER_MS = HERTZ / 1000;
// After a change, the firmware ignores the buttons for 16 ms while they bounce.
const SHORTEST_PRESS_MS = 20;
const MOST_WAITING_CHANGES = 32;
const SEAL_BYTES = 4;

/** FNV-1a. @param {Uint8Array} bytes */
function hashOf(bytes, hash = 0x811c9dc5) {
  for (let at = 0; at < bytes.length; ++at) hash = Math.imul(hash ^ bytes[at], 0x01000193);
  return hash;
}

export class Machine {
  /** @type {number[]} The chip's time in seconds and the new pitch, for each change not yet taken. */
  tones = [];
  hertz = 0;
  /** @type {number[]} */
  #changes = [];
  #holdMs = 0;
  #flashHash;

  /**
   * Goes on from `memory` if all of it is whole and of this flash. Otherwise it starts from the EEPROM.
   * @param {Uint8Array} flash
   * @param {Uint8Array} memory as memory() gives it, or the EEPROM alone, or nothing
   * @param {number} noiseSeed
   */
  constructor(flash, memory, noiseSeed) {
    this.#flashHash = hashOf(flash);
    this.board = new Board(flash, { eeprom: memory.length > 0 ? memory.subarray(0, EEPROM_BYTES) : undefined, noiseSeed });
    this.board.onTone = (hertz) => this.tones.push(this.board.cycles / HERTZ, (this.hertz = hertz));
    const sealed = memory.subarray(0, -SEAL_BYTES);
    if (sealed.length > EEPROM_BYTES && this.#sealOf(sealed).every((byte, at) => byte === memory[sealed.length + at]))
      this.board.restore(sealed.subarray(EEPROM_BYTES));
  }

  /** Each change of the buttons reaches the chip in its turn, however soon the next one comes. @param {number} buttons */
  hold(buttons) {
    if (buttons === (this.#changes.at(-1) ?? this.board.buttons)) return;
    if (this.#changes.push(buttons) > MOST_WAITING_CHANGES) this.#changes.shift();
  }

  /** @param {number} ms of the chip's time */
  run(ms) {
    while (ms > 0) {
      if (this.#holdMs === 0 && this.#changes.length > 0) {
        this.board.buttons = this.#changes.shift() ?? 0;
        this.#holdMs = SHORTEST_PRESS_MS;
      }
      const part = Math.min(ms, this.#holdMs || ms);
      this.board.run(part * CYCLES_PER_MS);
      this.#holdMs = Math.max(this.#holdMs - part, 0);
      ms -= part;
    }
  }

  /** The EEPROM, the board's snapshot, and a hash of those and the flash. */
  memory() {
    const snapshot = this.board.snapshot();
    const memory = new Uint8Array(EEPROM_BYTES + snapshot.length + SEAL_BYTES);
    memory.set(this.board.eeprom);
    memory.set(snapshot, EEPROM_BYTES);
    memory.set(this.#sealOf(memory.subarray(0, -SEAL_BYTES)), memory.length - SEAL_BYTES);
    return memory;
  }

  /** @param {Uint8Array} bytes */
  #sealOf(bytes) {
    const hash = hashOf(bytes, this.#flashHash);
    return [0, 8, 16, 24].map((shift) => (hash >> shift) & 0xff);
  }
}
