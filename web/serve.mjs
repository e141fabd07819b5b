// Serves a folder to this machine only: node serve.mjs FOLDER [--port N]
import { existsSync, realpathSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const DEFAULT_PORT = 8080;
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".webmanifest": "application/manifest+json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

/**
 * Port 0 takes any free one.
 * @param {string} folder
 * @param {number} port
 * @returns {Promise<{server: import("node:http").Server, url: string}>}
 */
export function serve(folder, port) {
  const root = resolve(folder);
  const server = createServer(async (request, response) => {
    try {
      const path = decodeURIComponent(new URL(request.url ?? "/", "http://localhost").pathname);
      const file = join(root, path.endsWith("/") ? `${path}index.html` : path);
      if (!file.startsWith(root + sep)) throw new Error("outside the folder");
      const body = await readFile(file);
      const type = TYPES[extname(file)] ?? "application/octet-stream";
      response.writeHead(200, { "Content-Type": type, "Cache-Control": "no-cache" }).end(body);
    } catch {
      response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
    }
  });
  return new Promise((listening, failed) => {
    server.once("error", failed).listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      listening({ server, url: `http://localhost:${address.port}/` });
    });
  });
}

async function main() {
  const { values, positionals } = parseArgs({ options: { port: { type: "string" } }, allowPositionals: true });
  if (positionals.length !== 1) throw new Error("usage: serve.mjs FOLDER [--port N]");
  const [folder] = positionals;
  if (!existsSync(join(folder, "index.html"))) throw new Error(`there is no index.html in ${folder}`);
  const wanted = values.port ?? String(DEFAULT_PORT);
  if (!/^\d+$/.test(wanted) || Number(wanted) > 65535) {
    throw new Error(`--port takes a number from 0 to 65535, not '${wanted}'`);
  }
  // Saves belong to an address, so a busy port moves to the next one and not to a random one.
  for (let port = Number(wanted); ; ++port) {
    try {
      const { url } = await serve(folder, port);
      if (port !== Number(wanted)) console.log(`Port ${wanted} is busy. A browser keeps separate saves for each port.`);
      console.log(`The game is at ${url} (Ctrl+C stops it)`);
      return;
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EADDRINUSE") throw error;
    }
  }
}

if (process.argv[1] && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  main().catch((error) => {
    console.error(`serve: ${error.message}`);
    process.exit(2);
  });
}
