// A dialog that a desk fills, row by row. app/chips/cable/sheet.cpp draws it.
//
//     From the front end   "look" when the dialog opens, and "press" LABEL
//     To it                "sheet" ROWS, as lines of cells with tabs between them
//                          "news" WORDS, for a screen reader, or as a notice if the dialog is closed
//                          "open" DIALOG

/**
 * @typedef {object} Button
 * @property {string} label no other on the sheet has it
 * @property {() => unknown} press whatever it throws becomes the status
 * @property {string} [icon]
 * @property {"main" | "chosen"} [look]
 * @property {boolean} [isOff]
 */

/**
 * "games" has each game's name and the newest version of its rules, or 0 for all. "wire" has a pin
 * of the board and what leads on from it. "column" begins the second one, where there is room.
 * @typedef {["words" | "note", string] | ["status", string, "failed" | ""] | ["bar", number] | ["buttons", ...Button[]]
 *   | ["games" | "wire", ...(string | number)[]] | ["column" | "errands"]} Row
 */

/** @param {string | number | Button} cell */
const cellsOf = (cell) => (typeof cell === "object" ? [cell.label, cell.icon ?? "", cell.look ?? "", cell.isOff ? "off" : ""] : [String(cell).replace(/[\t\n]/g, " ")]);

export class Sheet {
  /** @type {Row[]} what came of the last button, for the desk to put among its rows */
  status = [];
  #reply;
  #makeRows;

  /**
   * @param {string} topic
   * @param {import("../letter.js").Reply} reply
   * @param {() => Row[]} makeRows
   */
  constructor(topic, reply, makeRows) {
    this.#reply = (/** @type {string} */ kind, /** @type {string} */ text) => reply({ topic, kind, text });
    this.#makeRows = makeRows;
  }

  /** @param {import("../letter.js").Letter} letter */
  async take({ kind, text }) {
    // The rows are made anew, since a second press may have been sent before the first was shown.
    const pressed = this.#makeRows().flat().find((cell) => typeof cell === "object" && cell.label === text && !cell.isOff);
    try {
      if (kind === "press" && typeof pressed === "object") await pressed.press();
      this.show();
    } catch (error) {
      this.tell(/** @type {Error} */ (error).message, "failed");
    }
  }

  show() {
    this.#reply("sheet", this.#makeRows().map((row) => row.flatMap(cellsOf).join("\t")).join("\n"));
  }

  /**
   * Shows the status, and makes sure that the player hears of it.
   * @param {string} words
   * @param {"failed" | ""} [tone]
   */
  tell(words, tone = "") {
    this.status = [["status", words, tone]];
    this.show();
    this.announce(words);
  }

  /** @param {string} words */
  announce(words) {
    this.#reply("news", words);
  }

  /** @param {string} dialog */
  open(dialog) {
    this.#reply("open", dialog);
  }
}
