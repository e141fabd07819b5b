// Two releases of the lamp, on all three targets. lamp1 is the first, and lamp2 has both versions.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { root, run, scratchFolder, succeed } from "../support/command.mjs";

const built = (name) => path.join(root, "build", name);
const [lamp1, lamp2] = [built("native/lamp1"), built("native/lamp2")];
const TARGETS = ["native", "wasm", "avr"];
const FIRST = "menagerie 1\ngame lamp\nseed 3\ntint warm\n5 tap flip\n900 tap flip\n1000 tap flip\n60000 end\n";
const SECOND = FIRST.replace("seed 3", "rules 2\nseed 3").replace("60000 end", "2000 tap lower\n60000 end");

const playing = (target) => ["run", "-", "--json", "--trace", "--target", target];
const trace = (program, input, target = "native", env = {}) => succeed(program, playing(target), { input, env });
const flashed = (image) => ({ MENAGERIE_FIRMWARE: built(`firmware/${image}.hex`) });
const worldOf = (code, ticks = 0) => JSON.parse(succeed(lamp2, ["run", "-", "--json"], { input: `menagerie 1\ngame lamp\nworld ${code}\n${ticks} end\n` }));
const age = ({ world }) => world.clock * 1000 + world.millisecond;

/** Powers a program's board up with an EEPROM file, and gives `use` its port. */
async function onBoard(program, eeprom, use) {
  const board = spawn(program, ["board", "--headless", "--eeprom", eeprom], { stdio: ["ignore", "pipe", "inherit"] });
  try {
    const [line] = await once(board.stdout, "data");
    return use(String(line).match(/\/dev\/\S+/)[0]);
  } finally {
    board.kill();
    await once(board, "exit");
  }
}

test("a recording of the first release gives its old trace and fingerprint on every target of the second", () => {
  const released = trace(lamp1, FIRST);
  assert.match(released, /"to":"Off","why":"second \d+ came, after 20 s or more"/);
  for (const target of TARGETS) assert.equal(trace(lamp2, FIRST, target), released);
});

test("version 2 plays otherwise, and alike on every target", () => {
  const native = trace(lamp2, SECOND);
  assert.match(native, /"machine":"moth"[^]*"to":"Dim"/);
  for (const target of TARGETS) assert.equal(trace(lamp2, SECOND, target), native);
  assert.match(succeed(lamp2, ["compare", "--random", "12", "--coverage"], { cwd: scratchFolder() }), /^avr took 6 of 6 rows\n.* are identical/);
});

test("bot plays version 1 unless it is told another", () => {
  assert.doesNotMatch(succeed(lamp2, ["bot", "lamp"]), /rules|lower/);
  assert.match(succeed(lamp2, ["bot", "lamp", "--rules", "2"]), /\nrules 2\n[^]*tap lower/);
  assert.match(run(lamp2, ["bot", "lamp", "--rules", "3"]).stderr, /version 3 is newer than this release, which has 2/);
});

test("the first release refuses version 2 as newer", () => {
  const { status, stderr } = run(lamp1, playing("native"), { input: SECOND });
  assert.equal(status, 2);
  assert.match(stderr, /line 3: rules version 2 is newer than this release/);
});

test("hosts and chips of different releases play the version that they share, and refuse the other", () => {
  const released = trace(lamp1, FIRST);
  assert.equal(trace(lamp1, FIRST, "avr", flashed("lamp2")), released);
  for (const image of ["lamp1", "lamp2_as_1"]) {
    assert.equal(trace(lamp2, FIRST, "avr", flashed(image)), released);
    const { status, stderr } = run(lamp2, playing("avr"), { input: SECOND, env: flashed(image) });
    assert.equal(status, 3);
    assert.match(stderr, /has version 1 of the rules of 'game lamp', and this needs 2/);
  }
});

test("the handshake refuses a chip that differs only in its tuning, or has other games", () => {
  for (const [image, why] of [["lamp1_retuned", /other tables, fields or tuning/], ["menagerie", /none of this program's games/]]) {
    const { status, stderr } = run(lamp1, playing("avr"), { input: FIRST, env: flashed(image) });
    assert.equal(status, 3);
    assert.match(stderr, why);
  }
});

test("a version that is left out of an image takes no flash", () => {
  const flash = (image) => Number(succeed("avr-size", [built(`firmware/${image}.elf`)]).match(/\n\s*(\d+)/)[1]);
  assert.ok(flash("lamp2") > flash("lamp1") + 500);
  assert.ok(flash("lamp2_as_1") <= flash("lamp1"), `${flash("lamp2_as_1")} against ${flash("lamp1")}`);
});

test("a pet of the first release becomes the same pet of version 2 on every target", async () => {
  const cwd = scratchFolder();
  const eeprom = path.join(cwd, "board.eeprom");
  const sample = path.join(root, "tests/samples/lamp-1/lamp.txt");
  const code = fs.readFileSync(sample, "utf8").replace(/#.*|\s/g, "");
  const migrated = succeed(built("native/lamp2_migrate"), [code]).trim();
  assert.deepEqual(worldOf(migrated).world, { ...worldOf(code).world, wear: 4, "moth.state": "Hiding", moth_at: 0, landings: 0, shaded: false });
  assert.equal(succeed("node", [built("wasm/lamp2_migrate.cjs"), code]).trim(), migrated);

  // The lamp is off, so only its clock runs while it is on a chip.
  const expectMigrated = (port) => {
    const pulled = worldOf(succeed(lamp2, ["device", "pull", "--port", port]).trim());
    assert.equal(pulled.fingerprint, worldOf(migrated, age(pulled) - age(worldOf(migrated))).fingerprint);
  };
  await onBoard(lamp1, eeprom, (port) => succeed(lamp1, ["device", "push", sample, "--port", port], { cwd }));
  await onBoard(lamp2, eeprom, expectMigrated);
  await onBoard(lamp2, path.join(cwd, "blank.eeprom"), (port) => {
    succeed(lamp1, ["device", "push", sample, "--port", port], { cwd });
    expectMigrated(port);
    assert.match(succeed(lamp1, ["device", "pull", "--port", port]), /^EVA-/);
  });
});
