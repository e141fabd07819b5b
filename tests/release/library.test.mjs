// Programs written against release 1.0.0 of the core compile untouched, and print the same.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { root, run, scratchFolder, succeed } from "../support/command.mjs";

const samples = path.join(root, "tests/samples/library-1");
const core = path.join(root, "build/native/core/libmenagerie_core.a");

for (const name of ["traffic_light", "worlds"]) {
  test(`the released ${name}.cpp prints what it did`, () => {
    const program = path.join(scratchFolder(), name);
    const strictly = ["-std=c++14", "-Wall", "-Wextra", "-Werror", "-fno-lto"];
    succeed("g++", [...strictly, "-I", root, path.join(samples, `${name}.cpp`), core, "-o", program]);
    assert.equal(succeed(program, []), fs.readFileSync(path.join(samples, `${name}.txt`), "utf8"));
  });
}

// Each header's lines of names.txt, split into words.
const headers = new Map(
  fs.readFileSync(path.join(samples, "names.txt"), "utf8").split("\nheader ").slice(1).map((section) => {
    const [header, ...lines] = section.trim().split("\n");
    return [header, lines.map((line) => line.split(" "))];
  }),
);

/** C++ that compiles only if the name is there. */
const probes = {
  name: (id, name) => `namespace probe${id} { using ${name}; }`,
  value: (id, name) => `constexpr auto probe${id} = ${name};`,
  member: (id, type, name) => `using Type${id} = ${type}; struct Probe${id} : Type${id} { using Type${id}::${name}; };`,
  macro: (_, name) => `#ifndef ${name}\n#error ${name} is gone\n#endif`,
};

/** A header's own names, and those of all that it included. */
function offeredBy(header, seen = new Set()) {
  if (seen.has(header)) return [];
  seen.add(header);
  return headers.get(header).flatMap((line) => (line[0] === "includes" ? offeredBy(line[1], seen) : [line]));
}

for (const header of headers.keys()) {
  test(`${header} compiles alone, and offers every name that it did`, () => {
    const lines = offeredBy(header).map(([kind, ...words], id) => probes[kind](id, ...words));
    const input = `#include "${header}"\n${lines.join("\n")}\n`;
    const { stderr } = run("clang++", ["-std=c++14", "-fsyntax-only", "-fno-caret-diagnostics", "-I", root, "-xc++", "-"], { input });
    assert.equal(stderr, "");
  });
}
