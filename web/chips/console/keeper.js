// Keeps the console's image and memory in the browser's storage. Only the tab that claimed the
// console last writes there.
import { PageStorage } from "../../page/storage.js";
import { EEPROM_BYTES } from "../board/board.js";

const RECORD = "console";
const OWNER = "console-tab";
const DAMAGED = "console-damaged";
const FORMAT = 1;
const UNKEPT = "The console runs, but it forgets all that happens on it when you close this page.";

/** @typedef {{image: string, memory: Uint8Array}} Kept The memory begins with the EEPROM, or is empty. */

/** @param {string} text @returns {Kept | "newer" | "damaged"} */
function parse(text) {
  try {
    const { format, image, memory } = JSON.parse(text);
    if (format > FORMAT) return "newer";
    const bytes = Uint8Array.from(atob(memory), (character) => character.charCodeAt(0));
    return format === FORMAT && typeof image === "string" && bytes.length >= EEPROM_BYTES ? { image, memory: bytes } : "damaged";
  } catch {
    return "damaged";
  }
}

export class Keeper {
  #storage = new PageStorage();
  #tab = String(Math.random());
  #hasClaimed = false;
  #mayWrite = true;
  #trouble = "";
  #tell;

  /**
   * @param {string} program its name
   * @param {(words: string, isKeeping: boolean) => void} tell the words are for the player, and may be none
   */
  constructor(program, tell) {
    this.#storage.prefix = `${program}/`;
    this.#tell = tell;
  }

  /** Whether another tab has claimed the console since this one did. */
  get isOusted() {
    const owner = this.#storage.read(OWNER).text;
    return this.#hasClaimed && Boolean(owner) && owner !== this.#tab;
  }

  /** Takes the console from any other tab, and gives what is kept. @returns {Kept | undefined} */
  claim() {
    this.#hasClaimed = this.#storage.write(OWNER, this.#tab) === "";
    const { text, trouble } = this.#storage.read(RECORD);
    this.#mayWrite = true;
    if (trouble) return this.#giveUp(`Nothing can be saved, because ${trouble}.`);
    const kept = text ? parse(text) : undefined;
    if (kept === "newer") return this.#giveUp("The console's memory comes from a newer release, and is left as it is. Reload the page to get that release.");
    if (kept !== "damaged") return kept;
    const refusal = this.#storage.rename(RECORD, DAMAGED);
    if (refusal) return this.#giveUp(`The console's memory is damaged, and cannot be put aside, because ${refusal}.`);
    this.#tell(`The console's memory was damaged, so it starts blank. The damaged one is kept as ${this.#storage.prefix}${DAMAGED} in this browser's storage.`, true);
    return undefined;
  }

  /** @param {Kept} kept */
  keep({ image, memory }) {
    if (!this.#mayWrite || this.isOusted) return;
    const text = JSON.stringify({ format: FORMAT, image, memory: btoa(String.fromCharCode(...memory)) });
    // A claim that a full storage refused comes first, or two tabs would both write.
    let trouble = this.#hasClaimed ? "" : this.#storage.write(OWNER, this.#tab);
    this.#hasClaimed = trouble === "";
    trouble ||= this.#storage.write(RECORD, text);
    if (trouble !== this.#trouble) this.#tell(trouble && `Nothing can be saved, because ${trouble}. ${UNKEPT}`, !trouble);
    this.#trouble = trouble;
  }

  /** @param {string} why */
  #giveUp(why) {
    this.#mayWrite = false;
    this.#tell(`${why} ${UNKEPT}`, false);
    return undefined;
  }
}
