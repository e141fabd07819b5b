// The firmware images that lie beside the chips script.
import images from "built-images";
import { bytesOfHex } from "./hex.js";

export { images };

/**
 * @param {string} board
 * @param {string} name "usual", or that of the second image
 * @returns {Promise<Uint8Array>} its flash
 */
export async function loadImage(board, name) {
  const image = images.find((one) => one.board === board && one.name === name);
  if (!image) throw new Error(`This site has no ${name} image for the ${board}.`);
  const response = await fetch(new URL(`../${image.file}`, import.meta.url)).catch(() => undefined);
  if (!response?.ok) throw new Error("The chip's image could not be loaded. Check the connection, and try again.");
  return bytesOfHex(await response.text());
}
