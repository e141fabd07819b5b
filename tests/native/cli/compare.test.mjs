import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { copyOfProject, plant, program, run, scratchFolder, succeed } from "../../support/command.mjs";

test("twenty random recordings are identical on the three targets", () => {
  assert.equal(
    succeed(program, ["compare", "--random", "20", "--seed", "1"], { cwd: scratchFolder() }),
    "native, wasm and avr are identical: 20 recordings, 400000 ticks compared, quiet ones skipped\n",
  );
});

test("a 16-bit overflow planted in the firmware is found at its first tick", () => {
  // Right where int has 32 bits, and wrong on the chip.
  const project = copyOfProject();
  plant(path.join(project, "core/pet/machines.hpp"), "Seconds{beats} <<", "beats <<");
  succeed("cmake", ["--preset", "firmware"], { cwd: project });
  succeed("cmake", ["--build", "--preset", "firmware"], { cwd: project });
  const options = { cwd: project, env: { MENAGERIE_FIRMWARE: path.join(project, "build/firmware/menagerie.hex") } };

  const header = "menagerie 1\ngame pet\nseed 1\n0 set pace Daily\n";
  const cure = "100 set sickness.state Sick\n2344 tap medicine\n";
  const input = `${header}${cure}3000 tap play\n9000 end\n`;
  const found = run(program, ["compare", "-"], { ...options, input });
  assert.equal(found.status, 1);
  assert.match(found.stdout, /first differ at tick 2345\n/);
  const [, native, wasm, avr] = found.stdout.match(/time_to_sick: native (\d+), wasm (\d+), avr (\d+)/).map(Number);
  assert.deepEqual([wasm, avr], [native, native % 65536]);

  const cut = fs.readFileSync(path.join(project, "difference.rec"), "utf8");
  assert.ok(cut.endsWith(`${cure}2345 end\n`));
  assert.equal(run(program, ["compare", "difference.rec"], options).status, 1);
  assert.ok(fs.existsSync(path.join(project, "difference-2.rec")), "the first is not overwritten");
  assert.equal(run(program, ["compare", "--random", "20", "--seed", "1"], options).status, 1);
});
