// As much of the Web Serial API as the page uses, as its specification has it, for serial_bridge.mjs.
// A page gets this function as text, so it uses nothing from outside itself.

/**
 * @param {(name: string, ...values: unknown[]) => Promise<any>} call reaches the cable
 * @param {Window} page whose clicks and keys allow a chooser
 */
export function makeSerial(call, page) {
  const ACTIVATION_MS = 5000;
  const LOST = "The device has been lost.";
  const serial = {};
  /** By the plugging that they belong to: a port that was unplugged never opens again. */
  const ports = new Map();
  const refuse = (name, message) => Promise.reject(new DOMException(message, name));

  // navigator.userActivation will not do, since each of a test's probes counts as a gesture there.
  let gestureMs = -Infinity;
  for (const type of ["pointerdown", "pointerup", "keydown"]) {
    page.addEventListener(type, (event) => event.isTrusted && (gestureMs = performance.now()), true);
  }

  class SerialPort {
    connected = true;
    #plug;
    #state = "closed";
    #isLost = false;
    #readable = null;
    #writable = null;

    constructor(plug) {
      this.#plug = plug;
    }

    async open({ baudRate }) {
      if (!(baudRate > 0)) throw new TypeError("Requested baud rate must be greater than zero.");
      if (this.#state !== "closed") return refuse("InvalidStateError", "The port is already open.");
      this.#state = "opening";
      this.#isLost = false;
      this.#state = (await call("open", this.#plug, baudRate)) ? "opened" : "closed";
      if (this.#state === "closed") return refuse("NetworkError", "Failed to open serial port.");
    }

    get readable() {
      if (this.#readable || this.#state !== "opened" || this.#isLost) return this.#readable;
      const pull = async (controller) => {
        const { bytes, error } = await call("read");
        if (this.#readable !== stream) return;
        if (bytes) return controller.enqueue(Uint8Array.from(bytes));
        this.#isLost ||= error === "NetworkError";
        this.#readable = null;
        controller.error(new DOMException(this.#isLost ? LOST : "The line had an error.", error));
      };
      const stream = new ReadableStream({ pull, cancel: () => void (this.#readable = null) });
      return (this.#readable = stream);
    }

    get writable() {
      if (this.#writable || this.#state !== "opened" || this.#isLost) return this.#writable;
      const end = () => void (this.#writable = null);
      const write = async (bytes) => {
        if (!ArrayBuffer.isView(bytes)) throw new TypeError("The provided value is not a BufferSource.");
        if (await call("write", [...bytes])) return;
        end();
        return refuse("NetworkError", LOST);
      };
      return (this.#writable = new WritableStream({ write, close: end, abort: end }));
    }

    async setSignals({ dataTerminalReady }) {
      if (this.#state !== "opened") return refuse("InvalidStateError", "The port is closed.");
      if (!(await call("setDtr", dataTerminalReady))) return refuse("NetworkError", "Failed to set control signals.");
    }

    async close() {
      if (this.#state !== "opened") return refuse("InvalidStateError", "The port is already closed.");
      // These reject while a reader or a writer has its lock, and the port then stays open.
      await Promise.all([this.#readable?.cancel(), this.#writable?.abort()]);
      this.#state = "closing";
      await call("close");
      this.#state = "closed";
    }
  }

  serial.requestPort = async () => {
    if (performance.now() - gestureMs > ACTIVATION_MS) {
      return refuse("SecurityError", "Must be handling a user gesture to show a permission request.");
    }
    const plug = await call("choose");
    if (!plug) return refuse("NotFoundError", "No port selected by the user.");
    if (!ports.has(plug)) {
      ports.set(plug, new SerialPort(plug));
      call("nextPlug", plug).then(() => (ports.get(plug).connected = false));
    }
    return ports.get(plug);
  };
  if (page === page.top) call("close"); // a page that reloads lets go of its port
  return serial;
}
