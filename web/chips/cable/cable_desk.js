// The desk "cable": fills the dialog "chip", keeps a port open to a real chip, and runs the letters
// of "cable/errand" over it.
import { openLink } from "../link.js";
import { Sheet } from "./sheet.js";
import { socket } from "./socket.js";

/** @typedef {import("../letter.js").Letter} Letter */
/** @typedef {import("./sheet.js").Row} Row */

const LINK_BAUD = 38_400;
const ERRAND = "cable/errand";
const INTRODUCTION =
  "Plug in an Uno or Nano that runs this game, or an ATmega32 by its serial adapter. " +
  "Connecting restarts the board, which ends an action game but keeps what it has saved.";

/** The link client on an open line. */
class Chip {
  #link;
  /** @type {Promise<unknown>} */
  #turn = Promise.resolve();
  /** @type {import("../letter.js").Reply} */
  #reply = () => {};

  /** @param {import("./line.js").SerialLine} line */
  constructor(line) {
    this.line = line;
    this.#link = openLink(line, (answer) => this.#reply(answer));
  }

  /**
   * @param {Letter} letter
   * @param {import("../letter.js").Reply} reply
   */
  run(letter, reply) {
    const running = this.#turn.then(async () => {
      // Each job numbers its requests from 1, so it must not hear what was meant for the last one.
      if (letter.kind !== "follow") await this.line.discard();
      this.#reply = reply;
      await (await this.#link).run(letter);
    });
    this.#turn = running.catch(() => {});
    return running;
  }

  /** Waits until an Uno, which restarts when its port is opened, has left its bootloader. */
  async greet() {
    let trouble = "";
    await this.run({ topic: ERRAND, kind: "greet" }, ({ kind, text = "" }) => (trouble = kind === "failed" ? text : ""));
    if (trouble) throw new Error(this.line.ending || `${trouble} Check that the port is the board's, and flash the board if it has another program.`);
  }
}

class Cable {
  /** @type {Chip | undefined} */
  #chip;
  #isConnecting = false;
  #whyNone = "No chip is connected.";
  #reply;
  #sheet;

  /** @param {import("../letter.js").Reply} reply */
  constructor(reply) {
    this.#reply = reply;
    this.#sheet = new Sheet("cable", reply, () => this.#rows());
  }

  /** @param {Letter} letter */
  async take(letter) {
    if (letter.topic !== ERRAND) return this.#sheet.take(letter);
    if (!this.#chip) throw new Error(this.#whyNone);
    await this.#chip.run(letter, this.#reply);
  }

  /** @returns {Row[]} */
  #rows() {
    const chip = this.#chip;
    const flash = { label: "Flash a board", icon: "save", press: () => this.#sheet.open("flash") };
    if (socket.lack) return [["words", socket.lack], ["note", "The images can still be downloaded."], ["buttons", { ...flash, look: "main" }]];
    if (chip) return [...this.#sheet.status, ["errands"], ["buttons", { label: "Disconnect", icon: "close", press: () => chip.line.close() }, flash]];
    const isOff = this.#isConnecting;
    return [
      ["words", INTRODUCTION],
      ["buttons", { label: "Connect", icon: "resume", look: "main", isOff, press: () => this.#connect() }, { ...flash, isOff }],
      ...this.#sheet.status,
    ];
  }

  async #connect() {
    this.#isConnecting = true;
    try {
      this.#keep(await this.#find());
    } finally {
      this.#isConnecting = false;
    }
  }

  async #find() {
    socket.refuseWhileFlashing();
    const choosing = socket.choose();
    this.#sheet.tell("Choose the board's port in the browser's list.");
    const port = await choosing;
    socket.refuseWhileFlashing();
    const chip = new Chip(await socket.open(port, LINK_BAUD));
    this.#sheet.tell("Waiting for the chip to start…");
    try {
      await chip.greet();
    } catch (error) {
      await chip.line.close();
      throw error;
    }
    return chip;
  }

  /** @param {Chip} chip */
  #keep(chip) {
    this.#chip = chip;
    this.#reply({ topic: ERRAND, kind: "anew" });
    this.#sheet.tell("The chip is connected.");
    chip.line.ended.then((why) => {
      this.#chip = undefined;
      this.#whyNone = why;
      this.#sheet.tell(why, chip.line.wasUnplugged ? "failed" : "");
    });
  }
}

/** @type {import("../letter.js").Desk} */
export function cableDesk(reply) {
  const cable = new Cable(reply);
  return (letter) => cable.take(letter);
}
