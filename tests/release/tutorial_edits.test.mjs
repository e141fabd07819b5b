// The quick half of following the tutorial. tutorial.test.mjs also builds and runs it all.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { root, scratchFolder, succeed } from "../support/command.mjs";
import { edit, isEdit, tutorialSteps } from "./tutorial.mjs";

const edits = tutorialSteps().filter(isEdit);

test("adding a machine to Eva takes at most four files", () => {
  const files = new Set(edits.filter(({ section }) => /Add a machine/.test(section)).map(({ file }) => file));
  assert.ok(files.size > 0 && files.size <= 4, String([...files]));
});

test("the tutorial's edits apply, and compile for the desktop and the chip", () => {
  const cwd = scratchFolder();
  for (const folder of ["core", "tests/core"]) fs.cpSync(path.join(root, folder), path.join(cwd, folder), { recursive: true });
  fs.cpSync(path.join(root, "examples/kettle/core"), path.join(cwd, "core"), { recursive: true });
  const place = ({ file }) => path.join(cwd, file.replace("~/kettle/", ""));
  for (const step of edits) edit(step, place(step));
  const sources = new Set([...edits.filter(({ file }) => file.endsWith(".cpp") && !file.startsWith("tests/")).map(place), "core/game.cpp", "core/fields.cpp"]);
  for (const [compiler, ...options] of [["g++"], ["avr-g++", "-mmcu=atmega32"]]) {
    succeed(compiler, [...options, "-std=c++14", "-Wall", "-Wextra", "-Werror", "-c", "-I.", ...sources], { cwd });
  }
});
