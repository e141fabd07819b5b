// A letter to or from the front end, as in app/chips/letter.hpp.

/** @typedef {{topic: string, kind: string, text?: string, numbers?: number[], bytes?: Uint8Array}} Letter */
/** @typedef {(letter: Letter) => void} Reply */
/** @typedef {(reply: Reply) => (letter: Letter) => unknown} Desk opens once, and then gets each letter of its topic */

/**
 * @param {string} topic
 * @param {unknown} error
 * @returns {Letter}
 */
export function failure(topic, error) {
  return { topic, kind: "failed", text: error instanceof Error ? error.message : String(error) };
}

/**
 * Hands a letter over, and answers it with whatever goes wrong.
 * @param {Letter} letter
 * @param {(letter: Letter) => unknown} take
 * @param {Reply} reply
 */
export async function handOver(letter, take, reply) {
  try {
    await take(letter);
  } catch (error) {
    reply(failure(letter.topic, error));
  }
}
