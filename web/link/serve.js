// Joins link.cpp to standard input and output. Emscripten places this in the script it generates.
/* global Module */

/**
 * @typedef {object} LinkModule
 * @property {() => void} onRuntimeInitialized
 * @property {() => void} _link_begin
 * @property {(byte: number) => number} _link_receive
 * @property {(index: number) => number} _link_reply_byte
 */

/** @type {LinkModule} */
// @ts-ignore -- the generated script declares it
const linkModule = Module;

// Blocking reads, because the event loop would double the cost of every request. The replies to all
// that one read brought go out together.
function serveLink() {
  const fs = require("fs");
  const incoming = new Uint8Array(4096);
  linkModule._link_begin();
  for (let count; (count = fs.readSync(0, incoming)) > 0; ) {
    /** @type {number[]} */
    const replies = [];
    try {
      for (let at = 0; at < count; ++at) {
        const size = linkModule._link_receive(incoming[at]);
        for (let index = 0; index < size; ++index) replies.push(linkModule._link_reply_byte(index));
      }
    } finally {
      fs.writeFileSync(1, Uint8Array.from(replies));
    }
  }
}

// Left to itself, Node would print the failing line of the script, which is all of it.
linkModule.onRuntimeInitialized = () => {
  try {
    serveLink();
  } catch (thrown) {
    const error = /** @type {NodeJS.ErrnoException} */ (thrown);
    const hostIsGone = error.code === "EPIPE" || error.code === "ECONNRESET";
    if (!hostIsGone) console.error(`The WebAssembly core failed: ${error.message ?? error}`);
    process.exit(hostIsGone ? 0 : 1);
  }
};
