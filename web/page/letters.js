// Carries the front end's letters (app/chips/letter.hpp) to the chips script, which it loads for
// the first one, and holds the answers until they are taken.

/** @typedef {import("../chips/letter.js").Letter} Letter */

function whyNotLoaded() {
  if (location.protocol === "file:") return "This part works only when the page comes from a web server, such as ./run web.";
  return "This part could not be loaded. Check the connection and try again, or reload the page.";
}

export class PageLetters {
  /** Its address. A page that was built without images has none. */
  script = document.documentElement.dataset.chips;
  /** @type {Letter[]} */
  inbox = [];
  /** @type {Promise<(letter: Letter) => void> | undefined} */
  loading;
  failures = 0;

  /** @param {() => void} wake */
  constructor(wake) {
    this.receive = (/** @type {Letter} */ letter) => {
      this.inbox.push(letter);
      wake();
    };
  }

  async load() {
    // A browser remembers that an address failed, so each new try has another.
    // Given a template in place, esbuild would bundle every file that it might name.
    const address = `./${this.script}${this.failures ? `?${this.failures}` : ""}`;
    const { openDesks } = await import(address);
    navigator.serviceWorker?.ready.then((registration) => registration.active?.postMessage("keep chips"));
    return openDesks(this.receive);
  }

  /** @param {Letter} letter */
  send(letter) {
    const loading = (this.loading ??= this.load());
    loading.then(
      (deliver) => deliver(letter),
      () => {
        if (this.loading === loading) this.loading = undefined;
        ++this.failures;
        this.receive({ topic: letter.topic, kind: "failed", text: whyNotLoaded() });
      },
    );
  }

  /** @param {string} topic */
  take(topic) {
    const place = this.inbox.findIndex((letter) => letter.topic === topic);
    return place < 0 ? undefined : this.inbox.splice(place, 1)[0];
  }
}
