// Reads a firmware image from the text of an Intel HEX file.
import intelHex from "nrf-intel-hex";

// The package exports the class itself, though its types put it one level further down.
const MemoryMap = /** @type {typeof intelHex.default} */ (/** @type {unknown} */ (intelHex));

/**
 * The flash that an Intel HEX file describes, from address 0 to its last byte.
 * @param {string} text
 * @returns {Uint8Array}
 */
export function bytesOfHex(text) {
  const blocks = MemoryMap.fromHex(text);
  return blocks.slicePad(0, Math.max(...[...blocks].map(([address, bytes]) => address + bytes.length)));
}
