// The page's address and history. The game says which route the player is on, as a trail of queries
// that begins at the first screen (app/route.hpp), and this gives each of them one entry in the history.

const ADDRESS_KEYS = ["game", "seed", "rules", "console", "watch", "lesson", "dialog"];
// A browser may ignore a request to go back, and then sends no event.
const LONGEST_TRAVERSAL_MS = 3000;

/**
 * Mail and web pages turn "&" into "&amp;", and phones capitalise.
 * @param {string} key
 */
const plainKey = (key) => key.toLowerCase().replace(/^(amp;)+/, "").trim();

/** @param {string} key */
export function addressValue(key) {
  const pairs = [...new URLSearchParams(`${location.search}&${location.hash.slice(1)}`)];
  return pairs.find(([given]) => plainKey(given) === key)?.[1].trim() ?? "";
}

export const addressFragment = () => location.hash;

export const ownAddress = () => location.href.replace(/[?#].*/, "");

/**
 * What else the address asks for may be the host's business, so it stays.
 * @param {string} query
 */
function addressOf(query) {
  const isOurs = (/** @type {string} */ pair) => ADDRESS_KEYS.includes(plainKey([...new URLSearchParams(pair).keys()][0] ?? ""));
  const foreign = location.search.slice(1).split("&").filter((pair) => !isOurs(pair));
  const whole = [...foreign, query].filter(Boolean).join("&");
  return whole ? `${ownAddress()}?${whole}` : ownAddress();
}

export class PageHistory {
  /** @type {string[]} */
  #wanted = [];
  #traversal = 0;
  #knownLength = history.length;

  /** @param {() => void} onMove the player has gone Back or Forward, or edited the address */
  constructor(onMove) {
    addEventListener("popstate", () => (this.#traversal ? this.#arrive() : onMove()));
  }

  /** @param {string[]} trail */
  show(trail) {
    // A frame shares its history with the page around it, so it adds none until it is played.
    const isGuest = top !== self && navigator.userActivation?.hasBeenActive === false;
    this.#wanted = isGuest ? trail.slice(-1) : trail;
    if (!this.#traversal) this.#write();
  }

  /** @param {boolean} mayGoBack */
  #arrive(mayGoBack = true) {
    clearTimeout(this.#traversal);
    this.#traversal = 0;
    this.#write(mayGoBack);
  }

  /** Each entry's state is the trail that leads to it. */
  #write(mayGoBack = true) {
    const wanted = this.#wanted;
    /** @type {string[]} */
    let written = history.state?.trail ?? [];
    let same = 0;
    while (same < wanted.length && written[same] === wanted[same]) ++same;
    const stepsBack = written.length - Math.min(same + 1, wanted.length);
    // In a frame, going back would undo whatever the page around it has added since.
    if (stepsBack > 0 && mayGoBack && (top === self || history.length === this.#knownLength)) {
      this.#traversal = window.setTimeout(() => this.#arrive(false), LONGEST_TRAVERSAL_MS);
      return history.go(-stepsBack);
    }
    if (stepsBack > 0) [written, same] = [[], 0];
    try {
      for (let index = same; index < wanted.length; ++index) {
        const method = index < Math.max(written.length, 1) ? "replaceState" : "pushState";
        history[method]({ trail: wanted.slice(0, index + 1) }, "", addressOf(wanted[index]));
        if (method === "pushState") this.#knownLength = history.length;
      }
    } catch {
      // A page with no address of its own, as in srcdoc, has no history. The game plays all the same.
    }
  }
}
