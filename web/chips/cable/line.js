// A serial port while it is open, as bytes that are sent and awaited. Every Error that it throws
// is a sentence for the player.

/**
 * As much of Web Serial's SerialPort as is used here.
 * @typedef {object} Port
 * @property {(options: {baudRate: number, bufferSize: number}) => Promise<void>} open
 * @property {() => Promise<void>} close
 * @property {boolean} [connected] whether it is plugged in, where the browser tells
 * @property {(signals: {dataTerminalReady: boolean, requestToSend: boolean}) => Promise<void>} setSignals
 * @property {ReadableStream<Uint8Array> | null} readable
 * @property {WritableStream<Uint8Array> | null} writable
 */

const UNPLUGGED = "The cable was unplugged.";
const BUSY =
  "The port will not open. Another program or tab may be using it, such as the Arduino IDE's serial monitor: " +
  "close that, and try again. On Linux, you must also be in the port's group, which is usually dialout.";
// After these, a port goes on with a new stream. A wrong baud rate causes them.
const NOISE = ["BreakError", "BufferOverrunError", "FramingError", "ParityError"];
const BUFFER_BYTES = 4096;
const RESET_PULSE_MS = 50;
// A USB adapter may hold bytes back for 16 ms.
const IN_FLIGHT_MS = 40;

export const pause = (/** @type {number} */ milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export class SerialLine {
  name = "The chip";
  isReliable = false;
  /** Four tries of this length outlast an Uno's bootloader, which runs when the port is opened. */
  patienceMs = 900;
  /** Why nothing more can be sent. It is empty until then. */
  ending = "";
  /** @type {(why: string) => void} */
  #onEnd = () => {};
  /** @type {Promise<string>} gives the `ending`, once there is one */
  ended = new Promise((resolve) => (this.#onEnd = resolve));

  #port;
  #writer;
  /** @type {ReadableStreamDefaultReader<Uint8Array> | undefined} */
  #reader;
  #reading;
  /** @type {Promise<void> | undefined} */
  #closing;
  /** @type {number[]} */
  #unread = [];
  #wake = () => {};

  /**
   * @param {Port} port
   * @param {number} baudRate
   */
  static async open(port, baudRate) {
    try {
      await port.open({ baudRate, bufferSize: BUFFER_BYTES });
    } catch (cause) {
      throw new Error(port.connected === false ? UNPLUGGED : BUSY, { cause });
    }
    return new SerialLine(port);
  }

  /** @param {Port} port an open one */
  constructor(port) {
    this.#port = port;
    this.#writer = port.writable?.getWriter();
    this.#reading = this.#read();
    this.#reading.then(() => this.close(UNPLUGGED));
  }

  get wasUnplugged() {
    return this.ending === UNPLUGGED;
  }

  /** @param {Uint8Array} bytes */
  send(bytes) {
    if (this.ending) throw new Error(this.ending);
    this.#writer?.write(bytes.slice()).catch(() => this.close(UNPLUGGED));
  }

  /**
   * What has arrived, or nothing after so long a silence.
   * @param {number} patienceMs
   */
  async receive(patienceMs) {
    if (this.#unread.length === 0 && !this.ending) {
      let timer;
      await new Promise((resolve) => {
        this.#wake = () => resolve(undefined);
        timer = setTimeout(resolve, patienceMs);
      });
      clearTimeout(timer);
    }
    if (this.#unread.length === 0 && this.ending) throw new Error(this.ending);
    return Uint8Array.from(this.#unread.splice(0));
  }

  /** Restarts an Arduino, whose reset pin hangs on DTR or RTS by a capacitor. */
  async pulseReset() {
    for (const isOn of [false, true]) {
      // An adapter without these signals refuses, and its board may still be reset by hand.
      await this.#port.setSignals({ dataTerminalReady: isOn, requestToSend: isOn }).catch(() => {});
      await pause(RESET_PULSE_MS);
    }
    this.#unread = [];
  }

  /** Drops whatever has come, or is about to. */
  async discard() {
    await pause(IN_FLIGHT_MS);
    this.#unread = [];
  }

  /**
   * Frees the port, whatever state it is in.
   * @param {string} [why] what a send or receive throws from now on
   */
  close(why = "The chip was disconnected.") {
    this.ending ||= why;
    this.#onEnd(this.ending);
    this.#wake();
    return (this.#closing ??= this.#release());
  }

  async #release() {
    await Promise.allSettled([this.#reader?.cancel(), this.#writer?.abort(), this.#reading]);
    this.#writer?.releaseLock();
    await this.#port.close().catch(() => {}); // one that is gone may count as closed already
  }

  async #read() {
    while (this.#port.readable && !this.ending) {
      const reader = (this.#reader = this.#port.readable.getReader());
      try {
        for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
          // Another sketch may chatter for hours with nobody listening.
          this.#unread = [...this.#unread, ...chunk.value].slice(-BUFFER_BYTES);
          this.#wake();
        }
        return;
      } catch (error) {
        if (!NOISE.includes(/** @type {Error} */ (error).name)) return;
      } finally {
        reader.releaseLock();
      }
    }
  }
}
