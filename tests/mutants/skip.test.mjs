// Every target skips alike, so only stepping beside them shows a deadline that the skip passes over.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { copyOfProject, plant, program, run, succeed } from "../support/command.mjs";

test("a deadline that is listed as a plain number is found at the tick when Eva should act", () => {
  const cwd = copyOfProject();
  plant(path.join(cwd, "core/pet/fields.hpp"), 'deadline("time_to_sick", AT(time_to_sick))', 'number("time_to_sick", AT(time_to_sick), 0, kLongMax)');
  succeed("cmake", ["--preset", "cli", "-DCMAKE_CXX_COMPILER=clang++"], { cwd });
  succeed("cmake", ["--build", "--preset", "cli", "--target", "menagerie"], { cwd });
  const faulty = path.join(cwd, "build/cli/menagerie");
  const compare = ["compare", "--targets", "native"];

  const input = "menagerie 1\ngame pet\nseed 1\n0 set time_to_sick 7\n1000 tap play\n60000 end\n";
  assert.equal(run(program, [...compare, "-"], { cwd, input }).status, 0);
  const { status, stdout } = run(faulty, [...compare, "-"], { cwd, input });
  assert.match(stdout, /skipping and stepping first differ at tick 7000\n {2}machine sickness, row 2 \(Well → Sick/);
  assert.match(stdout, /sickness\.state: stepping Sick, skipping Well/);
  assert.equal(status, 1);
  assert.ok(fs.readFileSync(path.join(cwd, "difference.rec"), "utf8").match(/^\d/gm).length <= 4);
  assert.equal(run(faulty, [...compare, "difference.rec"], { cwd }).status, 1);
  assert.equal(run(program, [...compare, "difference.rec"], { cwd }).status, 0);
  for (const seed of ["1", "2", "3"]) assert.equal(run(faulty, [...compare, "--random", "1", "--seed", seed], { cwd }).status, 1);
});
