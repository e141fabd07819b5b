// An Arduino's bootloader, as far as flashing needs it: five commands of STK500 version 1, and the
// greeting. None of them can reach the EEPROM or a fuse.
import { pause } from "./line.js";

export const PAGE_BYTES = 128;

const [SYNC, SIGNATURE, ADDRESS, WRITE, READ, LEAVE] = [0x30, 0x75, 0x55, 0x64, 0x74, 0x51];
const END = 0x20;
const [IN_SYNC, OK] = [0x14, 0x10];
const A_PAGE_OF_FLASH = [0, PAGE_BYTES, "F".charCodeAt(0)];
// A chip takes 65 ms to come out of reset, and hears nothing until then.
const START_MS = 100;
const GREETINGS = 3;
const PATIENCE_MS = 4000;

export class Bootloader {
  #line;
  /** @type {number[]} */
  #unread = [];

  /** @param {import("./line.js").SerialLine} line */
  constructor(line) {
    this.#line = line;
  }

  /**
   * Resets the board, and says whether a bootloader answers. Greetings are few and far apart: while
   * Optiboot blinks it has room for only one, and it leaves at the first byte that is out of step.
   * @param {number} patienceMs for each greeting
   */
  async greet(patienceMs) {
    await this.#line.pulseReset();
    await pause(START_MS);
    for (let sent = 0; sent < GREETINGS; sent++) {
      this.#line.send(Uint8Array.of(SYNC, END));
      // The program that was running may have left words of its own on the line.
      for (const deadline = performance.now() + patienceMs; performance.now() < deadline; ) {
        this.#unread.push(...(await this.#line.receive(deadline - performance.now())));
        if (this.#unread.at(-2) !== IN_SYNC || this.#unread.at(-1) !== OK) continue;
        this.#unread = [];
        return true;
      }
    }
    return false;
  }

  /** The three bytes that say which chip it is. */
  async readSignature() {
    this.#line.send(Uint8Array.of(SIGNATURE, END));
    // A slow bootloader answers every greeting in the end. No signature begins with OK.
    for (await this.#awaitBytes(2); this.#unread[1] === OK; await this.#awaitBytes(2)) this.#unread.splice(0, 2);
    return this.#takeAnswer(3);
  }

  /**
   * @param {number} address of its first byte
   * @param {Uint8Array} page
   */
  async writePage(address, page) {
    await this.#goTo(address);
    await this.#ask([WRITE, ...A_PAGE_OF_FLASH, ...page]);
  }

  /** @param {number} address */
  async readPage(address) {
    await this.#goTo(address);
    return this.#ask([READ, ...A_PAGE_OF_FLASH], PAGE_BYTES);
  }

  /** Starts the program. */
  async leave() {
    await this.#ask([LEAVE]);
  }

  /** @param {number} address */
  #goTo(address) {
    const word = address / 2;
    return this.#ask([ADDRESS, word & 0xff, word >> 8]);
  }

  /** @param {number[]} command */
  #ask(command, answerBytes = 0) {
    this.#line.send(Uint8Array.of(...command, END));
    return this.#takeAnswer(answerBytes);
  }

  /** @param {number} size */
  async #takeAnswer(size) {
    await this.#awaitBytes(size + 2);
    const answer = this.#unread.splice(0, size + 2);
    if (answer.shift() !== IN_SYNC || answer.pop() !== OK) throw new Error("The board's answer was garbled. Another cable may help.");
    return answer;
  }

  /** @param {number} count */
  async #awaitBytes(count) {
    while (this.#unread.length < count) {
      const bytes = await this.#line.receive(PATIENCE_MS);
      if (bytes.length === 0) throw new Error("The board stopped answering.");
      this.#unread.push(...bytes);
    }
  }
}
