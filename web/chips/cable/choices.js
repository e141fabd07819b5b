// The flash dialog's questions, and the board and image that the player's answers lead to.
import { BOARDS } from "./boards.js";
import { NANO_BYTES } from "./flashing.js";

/** @typedef {import("built-images").Image} Image */
/** @typedef {{words: string, options: string[], chosen: string}} Question */

/**
 * A question with one option is not asked, and one with no answer has its first.
 * @param {Image[]} images those that the site has
 * @param {Record<string, string>} answers the option that was chosen, by its question's words
 */
export function choose(images, answers) {
  /** @type {Question[]} */
  const questions = [];
  /** @type {<T>(words: string, things: T[], optionOf: (thing: T) => string) => T[]} */
  const ask = (words, things, optionOf) => {
    const options = [...new Set(things.map(optionOf))];
    const chosen = options.includes(answers[words]) ? answers[words] : options[0];
    if (options.length > 1) questions.push({ words, options, chosen });
    return things.filter((thing) => optionOf(thing) === chosen);
  };
  const imagesOf = (/** @type {import("./boards.js").Board} */ { board }) => images.filter((image) => image.board === board);

  const family = ask("Your board", BOARDS.filter((one) => imagesOf(one).length > 0), (one) => one.family);
  const [board] = ask("Its display", family, (one) => one.display ?? "");
  const [image] = ask("The image", imagesOf(board), ({ name }) => `${name[0].toUpperCase()}${name.slice(1)} image`);
  // Only the player can tell the two apart.
  const sizes = !board.byHand && image.bytes > NANO_BYTES ? [false, true] : [false];
  const [isUno] = ask("This image is too large for a Nano, and would ruin its bootloader. Yours is", sizes, (is) => (is ? "An Uno" : "A Nano"));
  return { questions, board, image, isUno };
}
