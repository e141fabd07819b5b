// Checks `compare --random`: it must find each fault that only the AVR has, and shrink it.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { copyOfProject, plant, program, run, succeed } from "../support/command.mjs";
import { chipFaults } from "./chip_faults.mjs";

const cwd = copyOfProject();
const env = { MENAGERIE_FIRMWARE: path.join(cwd, "build/firmware/menagerie.hex") };
const plantIn = ([, file, from, to]) => plant(path.join(cwd, "core", file), from, to);
succeed("cmake", ["--preset", "firmware"], { cwd });

// The shell's `times` ends with the processor time of its children.
function sweep() {
  // Without the report of its size, since a fault may reach into the bootloader's share.
  succeed("cmake", ["--build", "--preset", "firmware", "--target", "menagerie"], { cwd });
  const command = '"$0" compare --random 30 --seed "${SEED:-1}" --json --out found; times';
  const [report, , children] = succeed("bash", ["-c", command, program], { cwd, env }).split("\n");
  const seconds = [...children.matchAll(/(\d+)m([\d.]+)s/g)].reduce((sum, [, m, s]) => sum + 60 * m + Number(s), 0);
  return { ...JSON.parse(report), seconds };
}

test("with no fault, the targets agree", () => assert.equal(sweep().status, 0));

for (const fault of chipFaults) {
  test(`found and shrunk: ${fault[0]}`, (t) => {
    t.after(plantIn(fault));
    const { recordings, seconds } = sweep();
    const found = recordings.filter((one) => one.difference);
    assert.notEqual(found.length, 0, "it survived");
    const lengths = found.map(({ difference }) => {
      assert.notEqual(run(program, ["compare", difference.file, "--no-shrink", "--out", "again"], { cwd, env }).status, 0);
      assert.equal(run(program, ["compare", difference.file], { cwd }).status, 0, "a sound chip passes it");
      return fs.readFileSync(path.join(cwd, difference.file), "utf8").match(/^\d/gm).length;
    });
    const { machine, row, field, notes } = found[0].difference;
    t.diagnostic(`${seconds.toFixed(1)} s of processor time; first in ${found[0].name}: ${machine}, row ${row}, ${field}; timed lines ${lengths}`);
    assert.ok(Math.max(...lengths) <= 12);
    const others = [...notes.join().matchAll(/same tick, machine (\S+), row (\d+)/g)].map(([, name, number]) => `${name} ${number}`);
    assert.ok([`${machine} ${row}`, ...others].some((suspect) => fault[4].test(suspect)), `${machine} ${row}; ${notes}`);
  });
}

test("with all of them at once, the desktop still plays as it did", () => {
  chipFaults.forEach(plantIn);
  succeed("tests/recordings/other_build.sh", ["g++", "-O1"], { cwd });
});
