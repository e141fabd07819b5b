// Checks the checks: each fault, planted alone in a copy of the project, must be caught.
import assert from "node:assert/strict";
import path from "node:path";
import test from "node:test";
import { copyOfProject, plant, program, run, succeed } from "../support/command.mjs";
import { orderFault, ruleFaults } from "./faults.mjs";

const cwd = copyOfProject();
succeed("cmake", ["--preset", "native", "-DMENAGERIE_TESTS=ON"], { cwd });
succeed("cmake", ["--preset", "firmware"], { cwd });

function rulesPass() {
  const suites = ["core_tests", "host_tests"];
  succeed("cmake", ["--build", "--preset", "native", "--target", ...suites], { cwd });
  // A fault that makes the tests hang is caught too.
  const passes = (suite) => run("timeout", ["120", `build/native/${suite}`, "--abort-after=1", "--test-case-exclude=the samples*"], { cwd }).status === 0;
  return suites.every(passes);
}

function pinsHold() {
  succeed("cmake", ["--build", "--preset", "native", "--target", "fingerprints"], { cwd });
  return run("build/native/fingerprints", ["check", "tests/recordings"], { cwd }).status === 0;
}

function chipAgrees() {
  succeed("cmake", ["--build", "--preset", "firmware", "--target", "menagerie"], { cwd });
  const env = { MENAGERIE_FIRMWARE: path.join(cwd, "build/firmware/menagerie.hex") };
  const { status } = run(program, ["compare", "--random", "20", "--seed", "1"], { cwd, env });
  assert.ok(status === 0 || status === 1);
  return status === 0;
}

function expectCaught([what, file, from, to], passes) {
  test(`caught: ${what}`, (t) => {
    t.after(plant(path.join(cwd, "core", file), from, to));
    assert.ok(!passes(), "it survived");
  });
}

test("with no fault, every check passes", () => assert.ok(rulesPass() && pinsHold() && chipAgrees()));
for (const fault of ruleFaults) expectCaught(fault, rulesPass);
// The pins were made drawing x first, so whichever compiler draws y first gives itself away.
expectCaught(orderFault, () => pinsHold() && chipAgrees());
