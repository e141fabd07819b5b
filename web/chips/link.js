// The C++ link client (link/), which does a job for each letter over a line to a chip.
import createLink from "built-link";

/**
 * Either function throws an Error, in words for the player, once the chip is gone.
 * @typedef {object} Line
 * @property {string} name begins a sentence, such as "The chip"
 * @property {boolean} isReliable no byte is lost, and the chip cannot restart unseen
 * @property {number} patienceMs for a reply, before the request is sent again
 * @property {(bytes: Uint8Array) => unknown} send
 * @property {(patienceMs: number) => Uint8Array | Promise<Uint8Array>} receive empty after silence
 */

/**
 * @param {Line} line
 * @param {import("./letter.js").Reply} reply
 */
export async function openLink(line, reply) {
  /** @type {import("./letter.js").Letter[]} */
  const waiting = [];
  const module = await createLink({ line, page: { letters: { send: reply, take: () => waiting.shift() } } });
  let last = Promise.resolve();
  return {
    /**
     * Resolves when its job is done. Jobs run one at a time.
     * @param {import("./letter.js").Letter} letter
     * @returns {Promise<void>}
     */
    run(letter) {
      waiting.push(letter);
      return (last = last.then(() => module.ccall("link_run_next", null, [], [], { async: true })));
    },
  };
}
