// Makes the site's chips/ folder: the script, and every board's images and wiring.
// node assemble.mjs ESBUILD NODE_MODULES LINK.js PROGRAM FOLDER HEX...
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { BOARDS } from "./cable/boards.js";

const [esbuild, packages, link, program, folder, ...hexFiles] = process.argv.slice(2);

/**
 * Copies an image out of its build tree, and says what it is.
 * @param {string} path such as build/firmware-uno/PROGRAM-action.hex
 * @returns {import("built-images").Image}
 */
function publish(path) {
  const board = basename(dirname(path)).slice("firmware-".length) || "atmega32";
  const beside = (/** @type {string} */ ending) => path.replace(/hex$/, ending);
  const copy = (/** @type {string} */ file) => {
    mkdirSync(join(folder, board), { recursive: true });
    copyFileSync(file, join(folder, board, basename(file)));
    return `${basename(folder)}/${board}/${basename(file)}`;
  };
  return {
    board,
    name: basename(path, ".hex").slice(program.length + 1) || "usual",
    ...JSON.parse(readFileSync(beside("json"), "utf8")),
    file: copy(path),
    package: existsSync(beside("arduboy")) ? copy(beside("arduboy")) : undefined,
  };
}

/** The breadboards that the flash dialog offers. */
function publishPictures() {
  mkdirSync(join(folder, "pictures"), { recursive: true });
  for (const name of BOARDS.flatMap(({ pictures }) => Object.values(pictures))) {
    copyFileSync(new URL(`../../docs/pictures/${name}.svg`, import.meta.url), join(folder, "pictures", `${name}.svg`));
  }
}

rmSync(folder, { recursive: true, force: true });
publishPictures();
const list = link.replace(/\.js$/, ".images.json");
writeFileSync(list, JSON.stringify(hexFiles.map(publish)));
// It is CommonJS, and beneath our package.json esbuild would take a .js for an ES module.
const commonLink = link.replace(/\.js$/, ".cjs");
copyFileSync(link, commonLink);
const script = execFileSync(
  esbuild,
  [fileURLToPath(new URL("main.js", import.meta.url)), "--bundle", "--minify", "--format=esm", "--log-level=error", `--alias:built-link=${commonLink}`, `--alias:built-images=${list}`],
  { env: { ...process.env, NODE_PATH: packages }, maxBuffer: 1 << 26 },
);

// The name changes with the script and the images, so a page never gets those of another release.
const hash = createHash("sha256").update(script);
for (const path of hexFiles) hash.update(readFileSync(path));
writeFileSync(join(folder, `${hash.digest("hex").slice(0, 16)}.js`), script);
