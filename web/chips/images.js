// The firmware images that lie beside the chips script.
import images from "built-images";
import { bytesOfHex } from "./hex.js";

export { images };

/** @param {string} file as the page would name it */
export const addressOf = (file) => new URL(`../${file}`, import.meta.url).href;

/** @param {string} file of an image */
export async function loadFile(file) {
  const response = await fetch(addressOf(file)).catch(() => undefined);
  const bytes = response?.ok && (await response.arrayBuffer().catch(() => undefined));
  if (!bytes) throw new Error("The chip's image could not be loaded. Check the connection, and try again.");
  return bytes;
}

/**
 * @param {string} board
 * @param {string} name "usual", or that of the second image
 * @returns {Promise<Uint8Array>} its flash
 */
export async function loadImage(board, name) {
  const image = images.find((one) => one.board === board && one.name === name);
  if (!image) throw new Error(`This site has no ${name} image for the ${board}.`);
  return bytesOfHex(new TextDecoder().decode(await loadFile(image.file)));
}
