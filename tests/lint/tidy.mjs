// tidy.mjs [--thorough] FILE...: runs clang-tidy on the files, on every core, as the build that has each
// compiles it. --thorough adds the checks of thorough.clang-tidy.
import { execFile, execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseArgs, promisify } from "node:util";

const { values, positionals } = parseArgs({ options: { thorough: { type: "boolean" } }, allowPositionals: true });
const settings = ["--quiet", ...(values.thorough ? ["--config-file=tests/lint/thorough.clang-tidy"] : [])];

// Debian 12 has version 22 only among its security updates. 19 is slower, and lacks some thorough checks.
const program = values.thorough || !spawnSync("clang-tidy-22", ["--version"]).error ? "clang-tidy-22" : "clang-tidy-19";

const words = (command) => command.match(/(?:\\.|"(?:\\.|[^"])*"|[^\s"])+/g).map((word) => word.replace(/\\(.)|"/g, "$1"));

// What Clang must be told to read code that another compiler driver builds.
const avr = (chip) => ["--target=avr", `-mmcu=${chip}`, "-isystem", "/usr/lib/avr/include", "-Wno-avr-rtlib-linking-quirks"];
const builds = {
  native: [],
  wasm: words(execFileSync("em++", ["--cflags"], { encoding: "utf8" })),
  firmware: avr("atmega32"),
  "firmware-uno": avr("atmega328p"),
  "firmware-uno-i2c": avr("atmega328p"),
  "firmware-arduboy": avr("atmega32u4"),
};

// Include paths, macros and the language level. The rest concerns code generation.
function languageOptions(command) {
  return words(command).filter((word, index, all) => /^-(I|D|std=|isystem)/.test(word) || all[index - 1] === "-isystem");
}

const options = new Map();
for (const [build, extra] of Object.entries(builds)) {
  for (const { file, command } of JSON.parse(fs.readFileSync(`build/${build}/compile_commands.json`, "utf8"))) {
    if (!options.has(file)) options.set(file, [...extra, ...languageOptions(command)]);
  }
}
// Each example is a project of its own, two folders down.
function standalone(file) {
  const project = path.resolve(...path.relative(".", file).split(path.sep).slice(0, 2));
  return ["-std=c++14", `-I${project}`, `-I${process.cwd()}`];
}

// The files for Windows alone need only its compiler's headers, and no build tree of their own.
const windows = ["--target=x86_64-w64-mingw32", "-std=c++20", `-I${process.cwd()}`, ...["utfcpp", "glm"].flatMap((name) => ["-isystem", `build/native/include/${name}`])];

const optionsOf = (file) => options.get(file) ?? (path.basename(path.dirname(file)) === "windows" ? windows : standalone(file));

// Checks that cannot apply to some files.
const SPARED = [
  // Registers are fixed addresses.
  { check: "clang-analyzer-core.FixedAddressDereference", files: /^firmware\/(boards|drivers)\// },
  // A row of the 1-bit screen is an int8_t, and C++ makes an int of every sum of them.
  { check: "bugprone-narrowing-conversions", files: /(^|\/)core\/(mono\/\w+|\w+\/picture)\.cpp$/ },
  // A test must draw the same numbers each time.
  { check: "bugprone-random-generator-seed", files: /^tests\// },
  // These are built by Emscripten alone, with no threads that could race to initialise a static.
  { check: "bugprone-dynamic-static-initializers", files: /^(web|tests\/app\/core)\// },
];

function sparedIn(file) {
  const name = path.relative(".", file).replaceAll(path.sep, "/");
  return SPARED.filter(({ files }) => files.test(name)).map(({ check }) => `-${check}`);
}

// What follows the name of the file on clang-tidy's command line.
const argumentsOf = (file) => [`--checks=${sparedIn(file)}`, "--", ...optionsOf(file)];

// What a file defines at the left margin, which another file may define too.
function namesIn(file) {
  const definitions = /^(?!namespace|using namespace (?:menagerie(?:::test\w*|::native)?|std::\w+);|static_assert|[A-Z_]+\()[A-Za-z][^(={[\n]*?(?<![:\w])(\w+) ?(?:[(={[;]|final|: )/gm;
  return [...fs.readFileSync(file, "utf8").matchAll(definitions)].map(([, name]) => name);
}

// Nearly all of the time goes on the standard library's headers, so files that have the same options
// and no name in common are read as one.
function inBatches(files) {
  const MOST_FILES = 12;
  const batches = [];
  for (const file of files.sort()) {
    const [key, names] = [String(argumentsOf(file)), namesIn(file)];
    const fits = (batch) => batch.key === key && batch.files.length < MOST_FILES && !names.some((name) => batch.names.includes(name));
    if (!batches.some(fits)) batches.push({ key, files: [], names: [] });
    const batch = batches.find(fits);
    batch.files.push(file);
    batch.names.push(...names);
  }
  return batches.map((batch) => batch.files);
}

// One file that includes the batch. It lies below .clang-tidy, so the same checks apply.
// The analyser follows such includes only from a file with "UnifiedSource" in its name.
function joined(batch) {
  if (batch.length === 1) return batch[0];
  const file = path.resolve("build/tidy", `UnifiedSource-${path.relative(".", batch[0]).replaceAll("/", "-")}`);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, batch.map((one) => `#include "${one}" // NOLINT(bugprone-suspicious-include)\n`).join(""));
  return file;
}

const queue = inBatches(positionals.map((file) => path.resolve(file)));
async function work() {
  for (let batch; (batch = queue.shift()); ) {
    try {
      await promisify(execFile)(program, [...settings, joined(batch), ...argumentsOf(batch[0])], { maxBuffer: 1 << 26 });
    } catch (error) {
      if (batch.length > 1 && /clang-diagnostic-error/.test(error.stdout)) {
        // The files may only have clashed, so each half is read again.
        queue.unshift(batch.slice(0, batch.length / 2), batch.slice(batch.length / 2));
        continue;
      }
      console.error(error.stdout || error.message);
      process.exitCode = 1;
    }
  }
}
await Promise.all(os.cpus().map(work));
