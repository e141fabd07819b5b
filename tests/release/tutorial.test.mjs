// Follows docs/tutorial.md to the letter: applies its edits and runs its commands, in order.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { copyOfProject, plant, scratchFolder, succeed } from "../support/command.mjs";
import { edit, isEdit, tutorialSteps } from "./tutorial.mjs";

test("the tutorial's state, machine, field, action and game do what it says", () => {
  const [cwd, home] = [copyOfProject(), scratchFolder()];
  // Clang without optimisation takes a third of the time.
  plant(path.join(cwd, "CMakePresets.json"), '"-O2"', '"-O0", "CMAKE_CXX_COMPILER": "clang++"');
  plant(path.join(cwd, "CMakePresets.json"), '"MinSizeRel"', '"None"');
  let output = "";
  for (const step of tutorialSteps()) {
    if (isEdit(step)) edit(step, path.resolve(cwd, step.file.replace("~", home)));
    if (step.kind === "sh") output = succeed("bash", ["-ec", step.body], { cwd, env: { HOME: home } });
    if (step.kind === "text") assert.ok(output.includes(step.body), `${output} lacks ${step.body}`);
  }
  assert.match(fs.readFileSync(path.join(cwd, "docs/diagrams/ghost.svg"), "utf8"), /Stunned/);
});
