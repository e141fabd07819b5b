// The page's one serial port: choosing it, and lending it to the cable or to the flasher in turn.
import { SerialLine } from "./line.js";

/** @typedef {import("./line.js").Port} Port */
/** @typedef {{requestPort(): Promise<Port>}} Serial */

/** @returns {Serial | undefined} */
const browsersSerial = () => /** @type {any} */ (globalThis.navigator)?.serial;

export class Socket {
  /** While this is set, nothing else may open the port. */
  isFlashing = false;
  #serial;
  /** @type {SerialLine | undefined} */
  #line;
  /** @type {Promise<unknown>} */
  #turn = Promise.resolve();

  /** @param {Serial} [serial] */
  constructor(serial = browsersSerial()) {
    this.#serial = serial;
  }

  /** Why this page can reach no port, or nothing if it can. */
  get lack() {
    if (this.#serial) return "";
    const browsers = "On a computer, Chrome, Edge, Opera and Firefox 151 or later have it. Safari does not.";
    return globalThis.isSecureContext === false
      ? `A USB cable needs Web Serial, which works only on a page from HTTPS or localhost. ${browsers}`
      : `A USB cable needs Web Serial, which this browser lacks. ${browsers}`;
  }

  refuseWhileFlashing() {
    if (this.isFlashing) throw new Error("The board is being flashed. Connect when that is done.");
  }

  /** Shows the browser's list of ports. It must follow a click or a key within a few seconds. */
  async choose() {
    if (!this.#serial) throw new Error(this.lack);
    try {
      return await this.#serial.requestPort();
    } catch (cause) {
      throw new Error(
        /** @type {Error} */ (cause).name === "NotFoundError"
          ? "No port was chosen. If your board was not in the list, plug it in and try again. Some USB cables carry only power."
          : "The browser would not list the ports. Try again by a click or a key, with this page in a tab of its own.",
        { cause },
      );
    }
  }

  /**
   * Ends the line that was open before, and opens a new one.
   * @param {Port} port
   * @param {number} baudRate
   */
  open(port, baudRate) {
    const opening = this.#turn.then(async () => {
      await this.#line?.close(this.isFlashing ? "The chip was disconnected for flashing." : undefined);
      return (this.#line = await SerialLine.open(port, baudRate));
    });
    this.#turn = opening.catch(() => {});
    return opening;
  }
}

export const socket = new Socket();
