import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { program, root, run, scratchFolder, succeed } from "../../support/command.mjs";

const targets = ["native", "wasm", "avr"];
const shot = "menagerie 1\ngame pirate\nseed 42\n0 press right\n250 release right\n300 tap fire\n1200 set pirate.health 40\n5000 end\n";
const lastWorld = (output) => JSON.parse(output.trim().split("\n").at(-1));

function sameOnEveryTarget(input, ...flags) {
  const outputs = targets.map((target) =>
    succeed(program, ["run", "-", "--json", "--trace", "--target", target, ...flags], { input }),
  );
  assert.equal(outputs[1], outputs[0]);
  assert.equal(outputs[2], outputs[0]);
  return outputs[0];
}

test("a trace is JSON Lines that end with the world, the same bytes on every target", () => {
  const output = sameOnEveryTarget(shot);
  assert.ok(output.includes('{"tick":301,"machine":"bullet","from":"Ready","to":"Flying","why":"fire pressed"}\n'));
  const { tick, fingerprint, world } = lastWorld(output);
  assert.deepEqual([tick, world["pirate.health"], world["game.state"]], [5000, 40, "Playing"]);
  assert.match(fingerprint, /^[0-9a-f]{8}$/);
  assert.equal(sameOnEveryTarget(shot, "--step"), output);
});

test("messages are traced, and reasons quote the values that decided", () => {
  const output = sameOnEveryTarget("menagerie 1\ngame dragon\nseed 1\n9 set dragon.health 76\n20 tap summon\n30 end");
  assert.ok(output.includes('"tick":10,"machine":"owner","from":"Move","to":"Heal","why":"dragon health 76 is below 80"'));
  assert.ok(output.includes('{"tick":21,"message":"MonsterSeen","sender":"owner","receiver":"dragon"}'));
});

test("a recording may span years, and begin from a save, on every target", () => {
  const read = (file) => fs.readFileSync(path.join(root, "tests", file), "utf8");
  assert.ok(lastWorld(sameOnEveryTarget(read("recordings/pet-years.rec"))).world.clock > 3 * 365 * 86400);
  const expected = read("samples/format-1/worlds.jsonl").split("\n")[1];
  assert.ok(sameOnEveryTarget(read("samples/format-1/eva.rec")).endsWith(`${expected}\n`));
  const end = lastWorld(sameOnEveryTarget("menagerie 1\ngame pet\nseed 1\n9007199254740991 end"));
  assert.equal(end.tick, Number.MAX_SAFE_INTEGER);
});

test("without --json it prints for people, and without --trace only the world", () => {
  assert.match(succeed(program, ["run", "-", "--trace"], { input: shot }), /301 {2}Bullet: Ready → Flying, fire pressed\n[^]*pirate\.health +40\n/);
  assert.equal(succeed(program, ["run", "-", "--json"], { input: shot }).split("\n").length, 2);
});

test("bad usage and bad input give status 2, with the cause on standard error", () => {
  const file = path.join(scratchFolder(), "typo.rec");
  fs.writeFileSync(file, shot.replace("tap fire", "tap fier"));
  const cases = [
    [["run", file], /typo\.rec: line 6: unknown button or action 'fier'; did you mean 'fire'\?/],
    [["compare", file], /line 6/],
    [["run", "absent.rec"], /cannot read absent\.rec: No such file/],
    [["run", root], /Is a directory/],
    [["run", "/dev/zero"], /at most 64 MiB/],
    [["run", "-", "--target", "arm"], /unknown target 'arm'/],
    [["run", "-", "--step"], /--step takes at most/],
    [["run"], /FILE is required/],
    [["compare"], /needs recordings, or --random/],
    [["compare", "--random", "0"], /not a whole number from 1/],
    [["bot", "pirate", "--seed", "-1"], /not a whole number from 0 to 4294967295/],
    [["bot", "priate"], /did you mean 'pirate'/],
    [["graph", "gost"], /did you mean 'ghost'/],
    [["graph", "game"], /dragon\.game or pirate\.game/],
    [["graph", "mood", "--format", "png"], /--format/],
    [["comapre"], /did you mean 'compare'/],
  ];
  for (const [args, cause] of cases) {
    const { status, stdout, stderr } = run(program, args, { input: args[1] === "-" && args[2] === "--step" ? "menagerie 1\ngame pet\nseed 1\n2000000000 end" : undefined });
    assert.match(stderr, cause);
    assert.deepEqual([status, stdout], [2, ""], args.join(" "));
  }
});

test("./run refuses an option that a command does not take", () => {
  for (const command of ["firmware", "build", "test", "pin", "bench", "pictures", "package"]) {
    const { status, stdout, stderr } = run(path.join(root, "run"), [command, "--bogus"]);
    assert.match(stderr, /'--bogus'/);
    assert.deepEqual([status, stdout], [2, ""], command);
  }
});

test("a target that cannot start gives status 3, and is never skipped", () => {
  const junk = path.join(scratchFolder(), "junk.cjs");
  fs.writeFileSync(junk, "not a program");
  const file = path.join(root, "tests/recordings/pet-deep.rec");
  const cases = [
    ["avr", { MENAGERIE_FIRMWARE: "absent.hex" }, /firmware image is not at absent\.hex/],
    ["avr", { MENAGERIE_FIRMWARE: junk }, /stopped/],
    ["wasm", { MENAGERIE_WASM: junk }, /stopped/],
    ["wasm", { PATH: "" }, /cannot start node/],
  ];
  for (const [target, env, cause] of cases) {
    for (const args of [["run", file, "--target", target], ["compare", file]]) {
      const { status, stderr } = run(program, args, { env });
      assert.match(stderr, cause);
      assert.equal(status, 3);
    }
  }
});

test("graph prints what Graphviz accepts, and Mermaid", () => {
  const dot = succeed(program, ["graph", "ghost2", "--format", "dot"]);
  assert.match(succeed("dot", ["-Tplain"], { input: dot }), /edge Wander Chase/);
  assert.match(succeed(program, ["graph", "mood", "--format", "mermaid"]), /^stateDiagram-v2\n[^]*Lonely --> Sad/);
});

test("64 MiB on one line is refused with little more memory than the file", () => {
  const file = path.join(scratchFolder(), "one line.rec");
  const peak = "import resource, subprocess, sys; print(subprocess.call(sys.argv[1:]), resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)";
  for (const [start, filler] of [["", "a "], ["\ufeffmenagerie\t1\r\ngame pet\r\nworld ", "x"]]) {
    fs.writeFileSync(file, start + filler.repeat(((64 << 20) - 100) / filler.length));
    for (const command of [["run", file], [file]]) {
      const [status, kibibytes] = succeed("python3", ["-c", peak, program, ...command]).split(" ").map(Number);
      assert.equal(status, 2);
      assert.ok(kibibytes < 90 << 10, `${command} took ${kibibytes} KiB`);
    }
  }
});
