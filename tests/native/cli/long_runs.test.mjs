// Runs that would take hours: they say so, and they stop cleanly. Each is ended once it has shown that.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { program, run, scratchFolder } from "../../support/command.mjs";

const cwd = scratchFolder();
fs.writeFileSync(path.join(cwd, "pirate.rec"), "menagerie 1\ngame pirate\nseed 1\n1000000000 end");
const neverFaints = ["hungry", "starve", "sick"].map((need) => `0 set time_to_${need} 4000000000\n`).join("");
fs.writeFileSync(path.join(cwd, "eva.rec"), `menagerie 1\ngame pet\nseed 1\n${neverFaints}9007199254740991 end`);

/** Sends the signal once `stream` matches. Gives all that was printed, by its children too. */
async function until(stream, pattern, command, args, signal = "SIGTERM") {
  const child = spawn(command, args, { cwd, stdio: ["ignore", "pipe", "pipe"] });
  const printed = { stdout: "", stderr: "" };
  for (const name of Object.keys(printed)) {
    child[name].on("data", (bytes) => {
      printed[name] += bytes;
      if (!child.killed && pattern.test(printed[stream])) child.kill(signal);
    });
  }
  await once(child, "close");
  assert.match(printed[stream], pattern);
  return printed;
}

test("an estimate comes on standard error when that is no terminal", async () => {
  const estimate = /^menagerie: [\d.]+% {2}[1-9]\d* of \d+ ticks, about .*(minutes|hours?|days?).* left\n/;
  for (const file of ["pirate.rec", "eva.rec"]) {
    await until("stderr", estimate, program, ["run", file, "--target", "avr"]);
    await until("stderr", estimate, program, ["compare", file]);
  }
});

test("a terminal gets one line that changes", async () => {
  const command = `exec '${program}' run pirate.rec --target avr`;
  await until("stdout", /(\r[\d.]+% {2}\d+ of 1000000000 ticks, about [^\r\n]+){2}/, "script", ["-qc", command, "/dev/null"]);
});

test("a run whose output cannot be written stops, and says why", () => {
  const { status, stderr } = run("sh", ["-c", '"$0" run eva.rec --trace --target avr >/dev/full', program], { cwd });
  assert.match(stderr, /cannot write/);
  assert.notEqual(status, 0);
});

test("a target whose host is killed ends without a word", async () => {
  for (const target of ["wasm", "avr"]) {
    for (const signal of ["SIGTERM", "SIGKILL"]) {
      const { stderr } = await until("stdout", /→/, program, ["run", "eva.rec", "--trace", "--target", target], signal);
      assert.equal(stderr.replace(/.* left\n/g, ""), "");
    }
  }
});
