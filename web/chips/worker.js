// Runs a desk off the page's thread. The worker's script is this same bundle.
import { failure, handOver } from "./letter.js";

/**
 * @param {string} name of the desk, in main.js
 * @param {import("./letter.js").Reply} reply
 */
export function startWorker(name, reply) {
  const worker = new Worker(import.meta.url, { type: "module", name });
  worker.onmessage = (event) => reply(event.data);
  worker.onerror = (event) => reply(failure(name, `The simulated chip stopped: ${event.message ?? "it could not be loaded"}.`));
  return {
    send: (/** @type {import("./letter.js").Letter} */ letter) => worker.postMessage(letter),
    stop() {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
    },
  };
}

/**
 * The worker's side.
 * @param {import("./letter.js").Desk} desk
 */
export function serveInWorker(desk) {
  /** @type {import("./letter.js").Reply} */
  const reply = (letter) => postMessage(letter);
  const take = desk(reply);
  onmessage = (event) => handOver(event.data, take, reply);
}
