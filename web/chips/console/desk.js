// The console's desk on the page's thread, which has what a worker lacks: storage and sound.
// app/chips/console/console.cpp sends it
//
//     "open"     text: the program's name. It claims the console, and switches it on if it is off
//     "start"    text: the image to start, once the running one has saved
//     "off"
//     "play"     numbers: whether the player is playing, and the volume
//     "buttons"  numbers: each mask in turn
//
// Beside the worker's "on", "off", "picture" and "speed", it answers "image" for each that there is,
// "keeping" with any news of the storage, and "ousted" when another tab takes the console.
import { images } from "../images.js";
import { failure } from "../letter.js";
import { startWorker } from "../worker.js";
import { BOARD, ERRAND, NOT_RUNNING } from "./chip_desk.js";
import { Keeper } from "./keeper.js";
import { Piezo } from "./piezo.js";

/** @typedef {import("../letter.js").Letter} Letter */

const topic = "console";
const KEEP_EVERY_MS = 1000;

class Console {
  #images = images.filter(({ board }) => board === BOARD);
  #piezo = new Piezo();
  /** @type {Keeper | undefined} */ #keeper;
  /** @type {ReturnType<typeof startWorker> | undefined} */ #worker;
  /** @type {import("./keeper.js").Kept} */ #latest = { image: "usual", memory: new Uint8Array(0) };
  /** @type {ReturnType<typeof setTimeout> | undefined} It runs while `#latest` is not kept. */ #keepTimer;
  #hasPower = false;
  #isPlayed = false;
  #volume = 0;
  #errands = 0;
  #reply;

  /** @param {import("../letter.js").Reply} reply */
  constructor(reply) {
    this.#reply = reply;
    for (const { name, games, limits } of this.#images)
      reply({ topic, kind: "image", text: [name, ...games].join(" "), numbers: games.map((game) => limits[game] ?? 0) });
    document.addEventListener("visibilitychange", () => this.#followPlayer());
    for (const type of ["blur", "pagehide"]) addEventListener(type, () => this.#keep());
    addEventListener("storage", () => this.#yieldIfOusted());
  }

  /** @param {Letter} letter */
  take(letter) {
    this.#yieldIfOusted();
    if (letter.topic === ERRAND) {
      if (!this.#worker) throw new Error(NOT_RUNNING);
      ++this.#errands;
    } else if (letter.kind === "open") {
      return this.#open(letter.text ?? "");
    } else if (letter.kind === "play") {
      [this.#isPlayed, this.#volume] = [letter.numbers?.[0] === 1, letter.numbers?.[1] ?? 0];
      return this.#followPlayer();
    } else if (letter.kind !== "buttons") {
      this.#hasPower = letter.kind === "start";
    }
    this.#worker?.send(letter);
  }

  /** @param {string} program */
  #open(program) {
    this.#keeper ??= new Keeper(program, (text, isKeeping) => this.#reply({ topic, kind: "keeping", text, numbers: [Number(isKeeping)] }));
    if (!this.#worker) {
      this.#latest = this.#keeper.claim() ?? this.#latest;
      this.#worker = startWorker(topic, (letter) => this.#hear(letter));
      this.#hasPower = false;
      this.#followPlayer();
    }
    const { name } = this.#images.find((image) => image.name === this.#latest.image) ?? { name: "usual" };
    if (this.#hasPower) this.#reply({ topic, kind: "on", text: name });
    else this.take({ topic, kind: "start", text: name, bytes: this.#latest.memory });
  }

  /** @param {Letter} letter from the worker */
  #hear(letter) {
    if (letter.kind === "tones") return this.#piezo.play(letter.numbers ?? []);
    if (letter.kind === "memory") {
      this.#latest = { image: letter.text ?? "", memory: letter.bytes ?? this.#latest.memory };
      this.#keepTimer ??= setTimeout(() => this.#keep(), KEEP_EVERY_MS);
      return;
    }
    if (letter.topic === ERRAND) --this.#errands;
    else if (letter.kind === "failed") this.#stop();
    if (!["picture", "speed", "follow"].includes(letter.kind)) this.#keep();
    this.#reply(letter);
  }

  #followPlayer() {
    this.#keep();
    this.#yieldIfOusted();
    const runs = this.#isPlayed && !document.hidden;
    this.#worker?.send({ topic, kind: "run", numbers: [Number(runs)] });
    this.#piezo.setVolume(runs && this.#worker ? this.#volume : 0);
  }

  #keep() {
    if (this.#keepTimer === undefined) return;
    clearTimeout(this.#keepTimer);
    this.#keepTimer = undefined;
    this.#keeper?.keep(this.#latest);
  }

  #yieldIfOusted() {
    if (!this.#worker || !this.#keeper?.isOusted) return;
    this.#stop();
    this.#reply({ topic, kind: "ousted" });
  }

  #stop() {
    this.#keep();
    this.#worker?.stop();
    this.#worker = undefined;
    this.#piezo.play([0, 0]);
    this.#piezo.setVolume(0);
    for (; this.#errands > 0; --this.#errands) this.#reply(failure(ERRAND, "The console has stopped."));
  }
}

/** @type {import("../letter.js").Desk} */
export function consoleDesk(reply) {
  const desk = new Console(reply);
  return (letter) => desk.take(letter);
}
