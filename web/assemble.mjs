// Makes the site from Emscripten's output: node assemble.mjs MODULE.js PAGE.txt SITE_DIR ESBUILD
// The lines of PAGE.txt are the program's name, title and description.
// index.html holds the whole game, so that it also works from file://.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const here = dirname(fileURLToPath(import.meta.url));
const [modulePath, wordsPath, site, esbuild] = process.argv.slice(2);
const read = (/** @type {string} */ path) => readFileSync(path, "utf8");
const asHtml = (/** @type {string} */ text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const [program, title, ...lines] = read(wordsPath).trimEnd().split("\n");
const description = lines.join(" ");

/**
 * @param {string} path a script or a style sheet
 * @param {string[]} options
 */
function minified(path, ...options) {
  return execFileSync(esbuild, [path, "--minify", "--charset=utf8", "--log-level=error", ...options], { encoding: "utf8" });
}

const wasm = readFileSync(modulePath.replace(/\.js$/, ".wasm"));

// chips/assemble.mjs has made these, unless the page is built without them.
const chipFiles = (existsSync(join(site, "chips")) ? readdirSync(join(site, "chips"), { recursive: true }) : [])
  .map((name) => `chips/${name}`.replaceAll("\\", "/"))
  .filter((name) => /\.(js|hex|arduboy|svg)$/.test(name));

/** @type {Record<string, string>} */
const parts = {
  CHIPS: chipFiles.find((name) => name.endsWith(".js")) ?? "",
  NAME: program,
  TITLE: asHtml(title),
  DESCRIPTION: asHtml(description),
  STYLE: minified(join(here, "page/style.css")),
  // Base 64 spoils a server's compression, so the bytes are compressed before it.
  // Less memory makes shorter blocks, whose codes suit each part of the program better.
  WASM: gzipSync(wasm, { level: 9, memLevel: 7 }).toString("base64"),
  MODULE: minified(modulePath),
  SCRIPT: minified(join(here, "page/main.js"), "--bundle", "--format=esm"),
};
const page = read(join(here, "page/index.html")).replace(/\/\*(\w+)\*\//g, (_, name) => parts[name]);
writeFileSync(join(site, "index.html"), page);
const manifest = { name: title, short_name: title, description, ...JSON.parse(read(join(here, "../public/manifest.webmanifest"))) };
writeFileSync(join(site, "manifest.webmanifest"), `${JSON.stringify(manifest, null, 2)}\n`);

// A browser notices a release by the worker's bytes having changed.
const hash = createHash("sha256");
for (const name of ["index.html", "manifest.webmanifest", "icon-192.png"]) {
  hash.update(readFileSync(join(site, name)));
}
const worker = read(join(here, "service_worker.js"));
writeFileSync(join(site, "service_worker.js"), worker.replace("@CHIPS@", chipFiles.join(" ")).replace("@RELEASE@", hash.digest("hex").slice(0, 16)));
