// A `navigator.serial` whose one port leads to the virtual board (native/board/).
//
//     const cable = await useCable(t, { bootloader: OPTIBOOT });       // the board ends with the test
//     const game = await browser.open(t, { query: "dialog=chip", prepare: (page) => cable.attach(page) });
//     await game.click("Connect");
//     cable.unplugAt("Push");                  // or unplug(), or unplugAfter(bytes)
//     ...
//     await cable.plugIn();                    // the page must then choose the port anew
//
// A stage is a bootloader's "sync", "signature", "write", "verify" or "start", or a request as
// docs/protocol.md names it, such as "Hello" or "Pull". `stages` lists those that were sent.
// Set `isBusy` for a port that another program holds, `isSilent` for one with nothing behind it,
// and `cancelsChooser` for a player who chooses no port.
import assert from "node:assert/strict";
import { execFile, execFileSync, spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { ReadStream } from "node:tty";
import { promisify } from "node:util";
import { makeSerial } from "./fake_serial.mjs";
import { BUILD } from "./player.mjs";

const BOOTLOADERS = process.env.MENAGERIE_BOOTLOADERS ?? "/usr/share/arduino/hardware/arduino/avr/bootloaders";
export const OPTIBOOT = join(BUILD, "native/tests/firmware/optiboot.hex");
export const ATMEGABOOT = join(BOOTLOADERS, "atmega/ATmegaBOOT_168_atmega328.hex");

const PROGRAM = join(BUILD, "native/menagerie");
const LINK_BAUD = 38_400;
const COMMANDS = { 0x30: "sync", 0x75: "signature", 0x55: "address", 0x64: "write", 0x74: "verify", 0x51: "start" };
const REQUESTS = ["Hello", "Start", "Advance", "Set", "Capture", "Read", "Write", "Load", "Release", "Pull", "Push", "Watch", "Status"];
// A bootloader gives up after a second of silence, which a busy computer may keep. So once it has
// answered, the board's time stands still if the next command is later than this.
const LATE_MS = 200;

const openTerminal = (path) => fs.openSync(path, fs.constants.O_RDWR | fs.constants.O_NOCTTY);

class Cable {
  isBusy = false;
  isSilent = false;
  cancelsChooser = false;
  /** @type {{stage: string, bytes: number[], baud: number}[]} all that the computer wrote */
  sent = [];
  /** How often a chooser was shown. */
  choosers = 0;

  #options;
  #board;
  #ended;
  #path;
  #input;
  #output;
  /** Counts the times that it was plugged in, and is 0 while it is out. */
  #plug = 1;
  #plugs = 1;
  /** The port's one user, while it is open. */
  #opening;
  #changes = new EventEmitter().setMaxListeners(0);
  #traps = [];
  #bytesLeft = Infinity;
  #lateness;

  constructor(options) {
    this.#options = options;
  }

  get stages() {
    return this.sent.map(({ stage }) => stage);
  }

  get isOpen() {
    return this.#opening !== undefined;
  }

  get isPlugged() {
    return this.#plug !== 0;
  }

  /** The board's EEPROM, as it is now. */
  eeprom() {
    return fs.readFileSync(this.#options.eeprom);
  }

  async powerUp() {
    const { board, bootloader, eeprom, image } = this.#options;
    const words = ["board", "--headless", "--board", board, "--eeprom", eeprom, ...(bootloader ? ["--bootloader", bootloader] : []), ...(image ? [image] : [])];
    this.#board = spawn(PROGRAM, words, { stdio: ["ignore", "pipe", "inherit"] });
    this.#ended = once(this.#board, "exit");
    this.#path = undefined;
    for await (const line of createInterface(this.#board.stdout)) {
      this.#path = line.match(/^Serial port: (.*)/)?.[1];
      if (this.#path) break;
    }
    assert.ok(this.#path, "the virtual board did not start");
    this.#output = openTerminal(this.#path);
    this.#listen();
  }

  /** Cuts the power, with no time to save. */
  async powerDown() {
    if (!this.#board) return;
    const board = this.#board;
    this.#board = undefined;
    clearTimeout(this.#lateness);
    this.#input?.destroy();
    if (this.#output) fs.closeSync(this.#output);
    this.#output = undefined;
    board.kill("SIGKILL");
    const [status] = await this.#ended;
    assert.equal(status, null, "the virtual board had stopped by itself");
  }

  /** Runs `menagerie device ...` on the board, while the page has let go of the port. */
  async device(...words) {
    assert.ok(!this.isOpen, "the page still has the port");
    this.#input.destroy(); // or it would take the answers
    const command = ["device", ...words, "--port", this.#path];
    const { stdout } = await promisify(execFile)(PROGRAM, command, { cwd: dirname(this.#options.eeprom) });
    this.#listen();
    return stdout;
  }

  /** Calls `act(bytes)` once, before a command of this stage goes out. It may change the bytes. `skip` lets so many pass first. */
  at(stage, act, { skip = 0 } = {}) {
    this.#traps.push({ stage, act, skip });
  }

  /** Unplugs in the middle of a command, or with `whole` just after it, so that only the answer is lost. */
  unplugAt(stage, { skip = 0, whole = false } = {}) {
    this.at(stage, ({ length }) => this.unplugAfter(whole ? length : length >> 1), { skip });
  }

  /** Unplugs once the computer has sent so many more bytes. */
  unplugAfter(bytes) {
    this.#bytesLeft = bytes;
  }

  unplug() {
    this.#bytesLeft = Infinity;
    this.#plug = 0;
    this.#close();
    if (this.#options.cutsPower) this.cut = this.powerDown();
  }

  async plugIn() {
    assert.ok(!this.isPlugged, "the cable was never unplugged");
    if (this.#options.cutsPower) await this.cut.then(() => this.powerUp());
    this.#plug = ++this.#plugs;
    this.#changes.emit("change");
  }

  /** Fails the page's next read with this DOMException, such as "FramingError", as noise on a line does. */
  garble(name) {
    this.#opening.error = name;
    this.#changes.emit("change");
  }

  /** Gives a page, before it loads, its `navigator.serial`. */
  async attach(page) {
    await page.exposeFunction("callCable", (name, ...values) => this.#calls[name](page, ...values));
    await page.addInitScript(`{
      const serial = (${makeSerial})(callCable, window);
      Object.defineProperty(Navigator.prototype, "serial", { get: () => serial, configurable: true });
    }`);
    page.on("close", () => this.#calls.close(page));
  }

  #listen() {
    this.#input = new ReadStream(openTerminal(this.#path)).on("data", (bytes) => this.#hear(bytes)).on("error", () => {});
  }

  #wake() {
    clearTimeout(this.#lateness);
    this.#board?.kill("SIGCONT");
  }

  #close() {
    this.#wake();
    this.#opening = undefined;
    this.#changes.emit("change");
  }

  #hear(bytes) {
    if (!this.#opening || this.isSilent) return;
    this.#opening.unread.push(...bytes);
    this.#changes.emit("change");
    this.#wake();
    if (this.#opening.baud !== LINK_BAUD && bytes.at(-1) === 0x10) this.#lateness = setTimeout(() => this.#board.kill("SIGSTOP"), LATE_MS);
  }

  #write(bytes) {
    const { baud } = this.#opening;
    const stage = (baud === LINK_BAUD ? REQUESTS[bytes[2]] : COMMANDS[bytes[0]]) ?? "unknown";
    this.sent.push({ stage, bytes: [...bytes], baud });
    for (const trap of this.#traps) if (trap.stage === stage && trap.skip-- === 0) trap.act(bytes);
    if (!this.#opening) return;
    this.#wake();
    if (!this.isSilent) fs.writeSync(this.#output, Uint8Array.from(bytes.slice(0, this.#bytesLeft)));
    this.#bytesLeft -= bytes.length;
    if (this.#bytesLeft <= 0) this.unplug();
  }

  async #until(holds) {
    while (!holds()) await once(this.#changes, "change");
  }

  // What fake_serial.mjs asks of the operating system. The board resets whenever its terminal is opened.
  #calls = {
    choose: () => {
      this.choosers++;
      return this.cancelsChooser ? 0 : this.#plug;
    },
    nextPlug: (_, known) => this.#until(() => this.#plug !== known).then(() => this.#plug),
    open: (user, plug, baud) => {
      if (plug !== this.#plug || this.isBusy || this.#opening) return false;
      execFileSync("stty", ["-F", this.#path, String(baud)]);
      this.#opening = { user, baud, unread: [], hasDtr: true };
      return true;
    },
    close: (user) => void (this.#opening?.user === user && this.#close()),
    setDtr: (user, hasDtr) => {
      if (this.#opening?.user !== user) return false;
      this.#wake();
      if (hasDtr && !this.#opening.hasDtr) fs.closeSync(openTerminal(this.#path));
      this.#opening.hasDtr = hasDtr;
      return true;
    },
    write: (user, bytes) => {
      if (this.#opening?.user !== user) return false;
      this.#write(bytes);
      return true;
    },
    read: async (user) => {
      const opening = this.#opening;
      if (opening?.user === user) await this.#until(() => this.#opening !== opening || opening.error || opening.unread.length > 0);
      if (opening?.user !== user || this.#opening !== opening) return { error: "NetworkError" };
      const { error } = opening;
      opening.error = undefined;
      return error ? { error } : { bytes: opening.unread.splice(0) };
    },
  };
}

/**
 * Starts a virtual board for one test. `image` is a HEX file in place of the built one, and `eeprom`
 * the bytes to begin with. With `cutsPower`, unplugging switches the board off as it does a real Uno;
 * what was flashed is then lost, since the virtual board keeps only its EEPROM.
 */
export async function useCable(test, { board = "uno", bootloader, image, eeprom, cutsPower = false } = {}) {
  const folder = fs.mkdtempSync(join(tmpdir(), "menagerie-cable-"));
  const file = join(folder, "eeprom");
  if (eeprom) fs.writeFileSync(file, eeprom);
  const cable = new Cable({ board, bootloader, image, eeprom: file, cutsPower });
  test.after(async () => {
    await cable.powerDown();
    fs.rmSync(folder, { recursive: true });
  });
  await cable.powerUp();
  return cable;
}
