// The browser's storage, for web/storage.cpp.

/** @param {unknown} error */
function storageTrouble(error) {
  const name = error instanceof Error ? error.name : "";
  if (name === "QuotaExceededError") return "this browser's storage is full";
  return name === "SecurityError" ? "this browser blocks storage" : `this browser's storage failed (${error})`;
}

export class PageStorage {
  prefix = ""; // of every key, so that programs on one site keep apart
  mayBeEvicted = false;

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
}
