// The console's worker: it runs the Machine, and the errands on its serial line. desk.js sends it
//
//     "start"    text: the image; bytes: a memory to go on from, unless this worker has one
//     "off"      after the firmware has saved
//     "run"      numbers: whether the player is playing
//     "buttons"  numbers: each mask in turn
//
// It answers "on", "off", "picture", "tones", "memory", and once a second "speed", whose numbers are
// the hertz that it reaches, those that it should, and the cycles so far.
import { HERTZ } from "../board/board.js";
import { loadImage } from "../images.js";
import { failure, handOver } from "../letter.js";
import { openLink } from "../link.js";
import { Machine } from "./machine.js";
import { keepPace } from "./pace.js";

/** @typedef {import("../letter.js").Letter} Letter */

export const BOARD = "atmega32";
export const ERRAND = "console/errand";
export const NOT_RUNNING = "The console is not running. Switch it on first.";
// Enough for the firmware to start, or to take over from an errand, and to draw a frame.
const SETTLING_MS = 100;
// The firmware saves within 5 s of a change.
const SAVING_MS = 5000;
const LISTENING_MS = 50;
// The firmware stops reporting to a watcher who is silent for 3 s.
const WATCHED_MS = 4000;
// A closing page cannot ask for the memory, so it always has one that is this fresh.
const REMEMBER_EVERY_MS = 100;
const NOTHING = new Uint8Array(0);

class Chip {
  /** @type {Machine | undefined} */ #machine;
  #image = "";
  /** @type {Uint8Array | undefined} */ #eepromWhileOff;
  /** @type {Uint8Array | undefined} */ #picture;
  #isPlayed = false;
  #rememberedAt = 0;
  #watchedUntil = 0;
  #isFollowing = false;
  /** @type {(() => void) | undefined} */ #stopPace;
  /** @type {(() => void) | undefined} */ #afterTurn;
  /** @type {ReturnType<typeof openLink> | undefined} */ #link;
  /** @type {Letter[]} */ #answers = [];
  #reply;

  /** @param {import("../letter.js").Reply} reply */
  constructor(reply) {
    this.#reply = reply;
  }

  /** @param {Letter} letter */
  async take({ topic, kind, text = "", numbers = [], bytes = NOTHING }) {
    if (topic === ERRAND) await this.#runErrand({ topic, kind, text, numbers, bytes });
    else if (kind === "start") await this.#start(text, bytes);
    else if (kind === "off") await this.#switchOff().then(() => this.#tell("off"));
    else if (kind === "run") this.#isPlayed = numbers[0] !== 0;
    else if (kind === "buttons") for (const buttons of numbers) this.#machine?.hold(buttons);
    this.#runOrRest();
  }

  /** @param {string} kind @param {Partial<Letter>} rest */
  #tell(kind, rest = {}) {
    this.#reply({ topic: "console", kind, ...rest });
  }

  /** @param {string} image @param {Uint8Array} memory */
  async #start(image, memory) {
    const flash = await loadImage(BOARD, image);
    await this.#switchOff();
    this.#machine = new Machine(flash, this.#eepromWhileOff ?? memory, Math.random() * 2 ** 32);
    this.#image = image;
    this.#picture = undefined;
    this.#hurry(SETTLING_MS);
    this.#remember();
    this.#report();
    if (this.#machine) this.#tell("on", { text: image });
  }

  // A chip that simply lost its power would forget up to half an hour of its pet's life. But it
  // saves at once a pet that it is given, so its own pet is taken and given back first.
  async #switchOff() {
    if (!this.#machine) return;
    this.#machine.hold(0);
    const taken = await this.#ask({ topic: ERRAND, kind: "take" });
    const given = taken.kind === "take" && (await this.#ask({ ...taken, kind: "give" })).kind === "give";
    if (!given) this.#hurry(SAVING_MS);
    this.#cutPower();
  }

  #cutPower() {
    if (!this.#machine) return;
    this.#eepromWhileOff = this.#machine.board.eeprom;
    this.#machine = undefined;
    this.#runOrRest();
    this.#tell("tones", { numbers: [0, 0] });
    this.#tell("memory", { text: this.#image, bytes: this.#eepromWhileOff });
  }

  /** @param {number} ms */
  #run(ms) {
    try {
      this.#machine?.run(ms);
    } catch (crash) {
      this.#cutPower();
      this.#reply(failure("console", crash));
    }
  }

  /** Runs the chip ahead of real time, unheard. @param {number} ms */
  #hurry(ms) {
    this.#run(ms);
    if (this.#machine?.tones.length) this.#machine.tones = [this.#machine.board.cycles / HERTZ, this.#machine.hertz];
  }

  #remember() {
    this.#rememberedAt = performance.now();
    if (this.#machine) this.#tell("memory", { text: this.#image, bytes: this.#machine.memory() });
  }

  /** @param {number} [speed] */
  #report(speed) {
    if (!this.#machine) return;
    const { board, tones } = this.#machine;
    if (performance.now() - this.#rememberedAt > REMEMBER_EVERY_MS) this.#remember();
    const picture = board.isScreenOn ? board.screen : NOTHING;
    if (picture.length !== this.#picture?.length || this.#picture.some((column, at) => column !== picture[at]))
      this.#tell("picture", { bytes: (this.#picture = picture.slice()) });
    if (tones.length > 0) this.#tell("tones", { numbers: tones.splice(0) });
    if (speed !== undefined) this.#tell("speed", { numbers: [speed * HERTZ, HERTZ, board.cycles] });
  }

  #runOrRest() {
    if (this.#machine && (this.#isPlayed || this.#isFollowing || performance.now() < this.#watchedUntil)) {
      this.#stopPace ??= keepPace({
        run: (ms) => this.#run(ms),
        endTurn: (speed) => {
          this.#report(speed);
          this.#afterTurn?.();
          this.#runOrRest();
        },
      });
    } else if (this.#stopPace) {
      this.#stopPace();
      this.#stopPace = undefined;
      this.#remember();
      this.#afterTurn?.();
    }
  }

  /** @param {Letter} letter */
  async #runErrand(letter) {
    if (!this.#machine) throw new Error(NOT_RUNNING);
    this.#isFollowing = letter.kind === "follow";
    this.#runOrRest();
    const answer = await this.#ask(letter).finally(() => (this.#isFollowing = false));
    const isWatched = answer.kind === "watch" || answer.kind === "follow";
    this.#watchedUntil = isWatched ? performance.now() + WATCHED_MS : 0;
    if (!isWatched) {
      this.#hurry(SETTLING_MS);
      this.#remember();
      this.#report();
    }
    this.#reply(answer);
  }

  /** Has the link client do a job, and gives its answer. @param {Letter} letter */
  async #ask(letter) {
    const line = {
      name: "The console",
      isReliable: true,
      patienceMs: 5000,
      send: (/** @type {Uint8Array} */ bytes) => this.#board().receive(bytes),
      receive: () => (this.#isFollowing ? this.#receiveInRealTime() : this.#receiveAtOnce()),
    };
    this.#link ??= openLink(line, (answer) => this.#answers.push(answer));
    await (await this.#link).run(letter);
    return this.#answers.pop() ?? failure(letter.topic, "The console gave no answer.");
  }

  #board() {
    if (!this.#machine) throw new Error(NOT_RUNNING);
    return this.#machine.board;
  }

  async #receiveInRealTime() {
    const waiting = this.#board().takeSent();
    if (waiting.length > 0) return waiting;
    await new Promise((resolve) => (this.#afterTurn = () => resolve(undefined)));
    return this.#board().takeSent();
  }

  #receiveAtOnce() {
    let bytes = this.#board().takeSent();
    for (let ms = 0; ms < LISTENING_MS && bytes.length === 0; ++ms) {
      this.#hurry(1);
      bytes = this.#board().takeSent();
    }
    return bytes;
  }
}

/** Each letter waits until the one before it is done. @type {import("../letter.js").Desk} */
export function consoleChipDesk(reply) {
  const chip = new Chip(reply);
  let last = Promise.resolve();
  return (letter) => (last = last.then(() => handOver(letter, (next) => chip.take(next), reply)));
}
