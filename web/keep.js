// Browser storage, downloads, the file chooser and drag and drop, for web/keep.cpp.

/** @param {unknown} error */
function storageTrouble(error) {
  const name = error instanceof Error ? error.name : "";
  if (name === "QuotaExceededError") return "this browser's storage is full";
  return name === "SecurityError" ? "this browser blocks storage" : `this browser's storage failed (${error})`;
}

/** @typedef {{name: string, bytes?: Uint8Array, trouble?: string}} Arrival */

class PageKeep {
  prefix = ""; // of every key, so that programs on one site keep apart
  mayBeEvicted = false;
  /** @type {Arrival[]} */
  arrivals = [];
  #mostBytes = 0;
  #wake = () => {};
  #chooser = Object.assign(document.createElement("input"), { type: "file", hidden: true });

  /**
   * @param {string} name
   * @returns {{text?: string | null, trouble?: string}}
   */
  read(name) {
    try {
      return { text: localStorage.getItem(this.prefix + name) };
    } catch (error) {
      return { trouble: storageTrouble(error) };
    }
  }

  /**
   * A browser writes one item whole or not at all. Returns "" or the cause.
   * @param {string} name
   * @param {string} text
   */
  write(name, text) {
    try {
      localStorage.setItem(this.prefix + name, text);
      return "";
    } catch (error) {
      return storageTrouble(error);
    }
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  rename(from, to) {
    try {
      localStorage.setItem(this.prefix + to, localStorage.getItem(this.prefix + from) ?? "");
      localStorage.removeItem(this.prefix + from);
      return "";
    } catch (error) {
      return storageTrouble(error);
    }
  }

  /** @param {string} name */
  remove(name) {
    try {
      localStorage.removeItem(this.prefix + name);
      return "";
    } catch (error) {
      return storageTrouble(error);
    }
  }

  names() {
    try {
      return Object.keys(localStorage).flatMap((key) => (key.startsWith(this.prefix) ? key.slice(this.prefix.length) : []));
    } catch {
      return []; // read() says why
    }
  }

  /** @param {"persisted" | "persist"} question the first only looks, and the second asks */
  async askAboutPersisting(question) {
    // An installed app keeps its storage. Only HTTPS pages may ask for that promise.
    const isPromised = await navigator.storage?.[question]?.().catch(() => false);
    this.mayBeEvicted = !isPromised && !matchMedia("(display-mode: standalone)").matches;
  }

  /**
   * @param {number} mostBytes a file is read until it is one byte longer than this
   * @param {() => void} wake
   */
  listenForFiles(mostBytes, wake) {
    this.#mostBytes = mostBytes;
    this.#wake = wake;
    document.body.append(this.#chooser);
    this.#chooser.addEventListener("change", () => {
      this.#receive(this.#chooser.files?.[0]);
      this.#chooser.value = ""; // so that the same file can be chosen again
    });
    for (const type of /** @type {const} */ (["dragover", "drop"])) {
      addEventListener(type, (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault(); // or the browser leaves the game to show the file
        if (type === "drop") this.#receive(event.dataTransfer.files[0]);
      });
    }
  }

  /** @param {File} [file] */
  async #receive(file) {
    if (!file) return;
    const { name } = file;
    try {
      const bytes = new Uint8Array(await file.slice(0, this.#mostBytes + 1).arrayBuffer());
      this.arrivals.push({ name, bytes });
    } catch {
      this.arrivals.push({ name, trouble: `the browser cannot read ${name}` });
    }
    this.#wake();
  }

  // WebKit ignores click() unless it comes straight from the player's event, and this comes from a frame.
  choose() {
    try {
      this.#chooser.showPicker();
    } catch {
      this.#chooser.click(); // a frame from another site may not call showPicker()
    }
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  download(name, text) {
    const KEEP_ADDRESS_MS = 60_000;
    // With text/plain, some browsers would add ".txt" to the name.
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_ADDRESS_MS);
  }
}

Object.assign(globalThis, { menagerieKeep: new PageKeep() });
