// The desk "flasher": fills the dialog "flash", and does what its buttons ask.
import { addressOf, images, loadFile, loadImage } from "../images.js";
import { choose } from "./choices.js";
import { flash } from "./flashing.js";
import { Sheet } from "./sheet.js";
import { socket } from "./socket.js";

/** @typedef {import("./sheet.js").Row} Row */
/** @typedef {import("./sheet.js").Button} Button */
/** @typedef {ReturnType<typeof choose>} Choice */

const BY_AVRDUDE = "You can still write the file yourself: avrdude -p m328p -c arduino -P PORT -D -U flash:w:FILE (add -b 57600 for an older Nano).";
const KEEP_ADDRESS_MS = 60_000;
// Each update of the dialog takes frames to draw, and the next page of flash has to wait for them.
const PROGRESS_STEP_PERCENT = 2;

const askBeforeLeaving = (/** @type {Event} */ event) => event.preventDefault();

/** The name that a download gets, which tells the boards apart. @type {(file: string, board: string) => string} */
const downloadName = (file, board) => file.replace(/.*\/(.*)\./, `$1-${board}.`);

/** @type {(file: string, name: string) => Promise<void>} */
async function download(file, name) {
  const href = URL.createObjectURL(new Blob([await loadFile(file)], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_ADDRESS_MS);
}

/** It gets a tab of its own, to be zoomed or printed. @param {string} name */
function showPicture(name) {
  const address = addressOf(`chips/pictures/${name}.svg`);
  if (!window.open(address)) throw new Error(`The browser would not open a tab. The picture is at ${address}`);
}

/** @type {(board: import("./boards.js").Board) => Row[]} */
function wiringRows({ advice, parts, pictures }) {
  /** @type {Row[]} */
  const rows = [["column"], ["note", advice]];
  for (const [part, wires] of Object.entries(parts)) {
    rows.push(["words", part]);
    for (const wire of wires) rows.push(["wire", ...wire]);
  }
  const buttons = Object.entries(pictures).map(([label, name]) => ({ label, icon: "open", press: () => showPicture(name) }));
  return buttons.length > 0 ? [...rows, ["buttons", ...buttons]] : rows;
}

class Flasher {
  /** @type {Record<string, string>} */
  #answers = {};

  /** @param {import("../letter.js").Reply} reply */
  constructor(reply) {
    this.sheet = new Sheet("flasher", reply, () => this.#rows());
  }

  /** @returns {Row[]} */
  #rows() {
    const choice = choose(images, this.#answers);
    const { questions, board, image } = choice;
    return [
      ...questions.flatMap((question) => this.#questionRows(question)),
      ["games", ...image.games.flatMap((game) => [game, image.limits[game] ?? 0])],
      ...this.#actionRows(choice),
      ...wiringRows(board),
    ];
  }

  /**
   * @param {import("./choices.js").Question} question
   * @returns {Row[]}
   */
  #questionRows({ words, options, chosen }) {
    /** @type {(label: string) => Button} */
    const buttonOf = (label) => ({
      label,
      ...(label === chosen && { look: "chosen", icon: options.length > 2 ? "" : "check" }),
      isOff: socket.isFlashing,
      press: () => {
        this.#answers[words] = label;
        this.sheet.status = [];
      },
    });
    return [["note", words], ["buttons", ...options.map(buttonOf)]];
  }

  /**
   * @param {Choice} choice
   * @returns {Row[]}
   */
  #actionRows(choice) {
    const { board, image } = choice;
    /** @type {Button[]} */
    const downloads = (image.package ? [image.package, image.file] : [image.file]).map((file) => ({
      label: `Download ${file.slice(file.lastIndexOf("."))}`,
      icon: "save",
      isOff: socket.isFlashing,
      press: async () => {
        await download(file, downloadName(file, image.board));
        this.sheet.status = [];
      },
    }));
    if (board.byHand || socket.lack) {
      const advice = (board.byHand ?? BY_AVRDUDE).replace("FILE", downloadName(image.file, image.board));
      const lack = /** @type {Row[]} */ (board.byHand ? [] : [["words", socket.lack]]);
      downloads[0].look = "main";
      return [...lack, ["note", advice], ...downloads.map((button) => /** @type {Row} */ (["buttons", button])), ...this.sheet.status];
    }
    const { status } = this.sheet;
    return [
      ["buttons", { label: "Flash", icon: "chip", look: "main", isOff: socket.isFlashing, press: () => this.#flash(choice) }, ...downloads],
      ...(status.length > 0 ? status : [/** @type {Row} */ (["note", "Plug the board in by USB. Flashing replaces its program, and keeps what it has saved."])]),
    ];
  }

  /** @param {Choice} choice */
  async #flash({ image, isUno }) {
    /** @type {string} */
    let outcome;
    socket.isFlashing = true;
    try {
      // The list comes first, while the click still counts.
      const choosing = socket.choose();
      this.sheet.tell("Choose the board's port in the browser's list.");
      const port = await choosing;
      addEventListener("beforeunload", askBeforeLeaving);
      const progress = this.#followProgress();
      progress("Loading the image", 0);
      outcome = await flash(socket, port, await loadImage(image.board, image.name), { isUno, progress });
    } finally {
      socket.isFlashing = false;
      removeEventListener("beforeunload", askBeforeLeaving);
    }
    this.sheet.tell(outcome);
  }

  /** @returns {import("./flashing.js").Progress} */
  #followProgress() {
    let shown = { doing: "", percent: 0 };
    return (doing, share) => {
      const percent = Math.floor(share * 100);
      if (doing === shown.doing && percent < shown.percent + PROGRESS_STEP_PERCENT) return;
      const isFirst = shown.doing === "";
      shown = { doing, percent };
      this.sheet.status = [["bar", percent], ["status", `${doing}… ${percent}%`, ""]];
      if (isFirst) this.sheet.announce("Flashing. Leave the board plugged in.");
      this.sheet.show();
    };
  }
}

/** @type {import("../letter.js").Desk} */
export function flasherDesk(reply) {
  const { sheet } = new Flasher(reply);
  return (letter) => sheet.take(letter);
}
