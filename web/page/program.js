// The compiled game as the page sees it: loading it, and passing text in. web/main.cpp has the
// functions that it exports.

/** @typedef {Record<string, any>} Program */

/** @param {string} base64 */
function bytesOf(base64) {
  if ("fromBase64" in Uint8Array) return /** @type {any} */ (Uint8Array).fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; ++index) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {object} page what web/browser.cpp calls as Module.page
 * @returns {Promise<Program>}
 */
export async function loadProgram(canvas, page) {
  const packed = new Response(bytesOf(document.getElementById("wasm")?.textContent ?? ""));
  const unpacked = packed.body?.pipeThrough(new DecompressionStream("gzip"));
  const compiled = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  return new Promise((loaded, failed) => {
    /** @type {any} */ (globalThis)
      .createModule({
        canvas,
        page,
        /** @type {(imports: WebAssembly.Imports, done: Function) => object} */
        instantiateWasm(imports, done) {
          WebAssembly.instantiate(compiled, imports).then((instance) => done(instance, compiled), failed);
          return {};
        },
      })
      .then(loaded, failed);
  });
}

/**
 * Calls `use` with a C string that lives for the call.
 * @template T
 * @param {Program} program
 * @param {string} text
 * @param {(address: number) => T} use
 */
export function withCString(program, text, use) {
  const size = 3 * text.length + 1; // a UTF-16 unit takes at most three bytes of UTF-8
  const address = program._malloc(size);
  program.stringToUTF8(text, address, size);
  try {
    return use(address);
  } finally {
    program._free(address);
  }
}
