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

test("a 16-bit overflow planted in the firmware", async (t) => {
  // Right where int has 32 bits, and wrong on the chip.
  const project = copyOfProject();
  plant(path.join(project, "core/pet/needs.cpp"), "Seconds{beats} <<", "beats <<");
  succeed("cmake", ["--preset", "firmware"], { cwd: project });
  succeed("cmake", ["--build", "--preset", "firmware", "--target", "menagerie"], { cwd: project });
  const options = { cwd: project, env: { MENAGERIE_FIRMWARE: path.join(project, "build/firmware/menagerie.hex") } };
  const read = (file) => fs.readFileSync(path.join(project, file), "utf8");
  const noise = Array.from({ length: 40 }, (_, index) => `${200 + 50 * index} tap left\n`).join("");
  const cure = `0 set pace Daily\n100 set sickness.state Sick\n${noise}2344 tap medicine\n`;
  const input = `menagerie 1\ngame pet\nseed 1\n${cure}3000 tap play\n9000 end\n`;

  await t.test("is found at its first tick, with its machine, row and field", () => {
    const { status, stdout } = run(program, ["compare", "-"], { ...options, input });
    assert.match(stdout, /first differ at tick 2345\n {2}machine sickness, row 3 \(Sick → Well, .*\), field time_to_sick\n/);
    const [, native, wasm, avr] = stdout.match(/time_to_sick: native (\d+), wasm (\d+), avr (\d+)/).map(Number);
    assert.deepEqual([wasm, avr, status], [native, native % 65536, 1]);
  });

  await t.test("is shrunk to a file that only the faulty target fails", () => {
    assert.ok(read("difference.rec").match(/^\d/gm).length <= 5, read("difference.rec"));
    const statuses = ["native", "wasm", "avr"].map((target) => run(program, ["run", "difference.rec", "--target", target], options).status);
    assert.deepEqual(statuses, [0, 0, 1]);
    const { status, stdout } = run(program, ["compare", "difference.rec"], options);
    assert.match(stdout, /expected time_to_sick = \d+, but it is \d+ on avr\n/);
    assert.equal(status, 1);
    assert.ok(fs.existsSync(path.join(project, "difference-2.rec")), "the first is not overwritten");
  });

  await t.test("is only cut with --no-shrink, and goes where --out says", () => {
    const { stdout } = run(program, ["compare", "-", "--no-shrink", "--out", "a/b", "--json"], { ...options, input });
    const { values, ...difference } = JSON.parse(stdout).recordings[0].difference;
    const where = { kind: "targets", tick: 2345, machine: "sickness", row: 3, field: "time_to_sick" };
    assert.deepEqual(difference, { ...where, notes: [], file: "a/b/difference.rec", shrunk: false, timed_lines: 45 });
    assert.ok(read("a/b/difference.rec").includes(`${cure}2345 expect time_to_sick = ${values.time_to_sick.native}\n2345 end\n`));
  });

  await t.test("is found by --random, and not where --targets or --game leave it out", () => {
    const statusWith = (...flags) => run(program, ["compare", "--random", "3", "--seed", "1", ...flags], options).status;
    assert.deepEqual([statusWith(), statusWith("--targets", "native,wasm"), statusWith("--game", "pirate")], [1, 0, 0]);
  });
});
