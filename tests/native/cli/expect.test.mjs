// `expect` lines, in run and compare.
import assert from "node:assert/strict";
import path from "node:path";
import test from "node:test";
import { program, root, run, scratchFolder, succeed } from "../../support/command.mjs";

const cwd = scratchFolder();
const healing = (...lines) => `menagerie 1\ngame dragon\nseed 1\n9 set dragon.health 76\n${lines.join("\n")}\n30 end\n`;

test("expectations that hold are counted, on every target", () => {
  const { fingerprint } = JSON.parse(succeed(program, ["run", "-", "--json"], { input: healing() }));
  const input = healing("9 expect owner.state != Heal", "10 expect owner.state = Heal", "10 expect dragon.health < 80", `30 expect fingerprint = ${fingerprint}`);
  for (const target of ["native", "wasm", "avr"]) {
    assert.match(succeed(program, ["run", "-", "--target", target], { input }), /\n4 expectations met\n$/);
  }
  assert.match(succeed(program, ["compare", "-"], { cwd, input }), /are identical: 1 recording, .* 4 expectations met\n$/);
});

test("each one that fails gives its line, both values and the transitions before it, and status 1", () => {
  const input = healing("20 expect owner.state = Move", "25 expect dragon.health = 76", "30 expect dragon.health >= 80");
  const cause = / +10 {2}Owner: Move → Heal, dragon health 76 is below 80\n/.source;
  const told = (where) => new RegExp(`line 5: at tick 20, expected owner.state = Move, but it is Heal${where}\n.*\n${cause}.*line 7: at tick 30, expected dragon.health >= 80, but it is 76${where}\n`);
  for (const target of ["native", "wasm", "avr"]) {
    const { status, stderr } = run(program, ["run", "-", "--target", target], { input });
    assert.match(stderr, told(""));
    assert.equal(status, 1);
  }
  const { status, stdout } = run(program, ["compare", "-"], { cwd, input });
  assert.match(stdout, told(" on native, wasm and avr"));
  assert.equal(status, 1);
});

test("with --json a failed one is a line of its own, and the world is still the last", () => {
  const { status, stdout } = run(program, ["run", "-", "--json"], { input: healing("20 expect owner.state = Move") });
  const [miss, last, ...more] = stdout.trim().split("\n").map((line) => JSON.parse(line));
  const transitions = [{ tick: 10, words: "Owner: Move → Heal, dragon health 76 is below 80" }];
  assert.deepEqual(miss, { tick: 20, line: 5, expect: "owner.state", op: "=", expected: "Move", actual: "Heal", transitions });
  assert.deepEqual([last.tick, more, status], [30, [], 1]);
});

test("an expectation sees the set lines above it, and not those below", () => {
  const input = healing("9 expect dragon.health = 76", "9 set dragon.health 5", "9 expect dragon.health = 5");
  assert.match(succeed(program, ["compare", "-"], { cwd, input }), /2 expectations met/);
});

test("the stored sample's expectations are all read, and met", () => {
  assert.match(succeed(program, ["compare", path.join(root, "tests/samples/expectations-1")], { cwd }), /8 expectations met/);
});
