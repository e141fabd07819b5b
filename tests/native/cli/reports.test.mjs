// What compare makes of a folder: its text, its JSON and its JUnit XML.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { program, run, scratchFolder, succeed } from "../../support/command.mjs";

const cwd = scratchFolder();
const pirate = (health) => `menagerie 1\ngame pirate\nseed 1\n5 expect pirate.health < ${health}\n5 end\n`;
const files = {
  "suite/a <b> & 'c\".rec": pirate(100),
  "suite/b typo <&]]>.rec": "menagerie 1\ngame <pirate&>\n",
  "suite/deeper/Ève 龍 🐣.REC": pirate(101),
  "suite/eva.rec": "menagerie 1\ngame pet\nseed 1\n5 end\n",
};
for (const [name, text] of Object.entries({ ...files, "suite/notes.txt": "not a recording" })) {
  fs.mkdirSync(path.join(cwd, path.dirname(name)), { recursive: true });
  fs.writeFileSync(path.join(cwd, name), text);
}
const compare = (...args) => run(program, ["compare", ...args], { cwd });

// Debian's own Python has junitparser.
function readJunit(file) {
  const reader = `import json, sys, junitparser
[suite] = junitparser.JUnitXml.fromfile(sys.argv[1])
cases = [[case.name, *[[type(one).__name__, one.message] for one in case.result]] for case in suite]
print(json.dumps({"counts": [suite.tests, suite.failures, suite.errors, suite.skipped], "cases": cases}))`;
  return JSON.parse(succeed("/usr/bin/python3", ["-c", reader, file], { cwd }));
}

test("it goes on after a failure and a bad file, and the worst decides the status", () => {
  const { status, stdout, stderr } = compare("suite");
  assert.match(stdout, /expected pirate.health < 100, but it is 100 on native, wasm and avr/);
  assert.match(stdout, /\n2 recordings passed, 1 failed, 1 could not be read\n$/);
  assert.match(stderr, /b typo <&]]>.rec: line 2: /);
  assert.equal(status, 2);
});

test("--json is one document, with every recording in order", () => {
  const report = JSON.parse(compare("suite/", "--json", "--targets", "wasm,native", "--game", "pirate").stdout);
  assert.deepEqual(report.recordings.map(({ name }) => name), Object.keys(files));
  assert.deepEqual(report.recordings.map(({ result }) => result), ["failed", "unreadable", "passed", "skipped"]);
  assert.deepEqual([report.status, report.targets], [2, ["native", "wasm"]]);
  assert.deepEqual(report.recordings[0].unmet[0].targets, ["native", "wasm"]);
});

test("a JUnit reader gets back names with <, & and letters beyond ASCII", () => {
  assert.equal(compare("suite", "--game", "pirate", "--junit", "reports/junit.xml").status, 2);
  const { counts, cases } = readJunit("reports/junit.xml");
  assert.deepEqual(counts, [4, 1, 1, 1]);
  assert.deepEqual(cases.map(([name]) => name), Object.keys(files));
  assert.deepEqual(cases.map(([, result]) => result?.[0]), ["Failure", "Error", undefined, "Skipped"]);
  assert.match(cases[0][1][1], /line 4: at tick 5, expected pirate.health < 100/);
});

test("a name with bytes that XML cannot hold still gives a report that parses", () => {
  fs.mkdirSync(path.join(cwd, "odd"));
  const names = [Buffer.from("caf\xe9", "latin1"), "bell\x07\n", "\uffff"];
  for (const name of names) fs.writeFileSync(Buffer.concat([`${cwd}/odd/`, name, ".rec"].map((part) => Buffer.from(part))), pirate(0));
  assert.equal(JSON.parse(compare("odd", "--targets", "native", "--json", "--junit", "odd.xml").stdout).failed, 3);
  assert.deepEqual(readJunit("odd.xml").counts, [3, 3, 0, 0]);
});

test("a target that cannot start is an error in the report, and status 3", () => {
  const { status } = run(program, ["compare", "suite/eva.rec", "--junit", "absent.xml"], { cwd, env: { MENAGERIE_FIRMWARE: "absent.hex" } });
  assert.deepEqual([status, readJunit("absent.xml").counts], [3, [1, 0, 1, 0]]);
});

test("a slip in the arguments is refused, and overwrites no recording", () => {
  fs.mkdirSync(path.join(cwd, "empty"));
  const cases = [
    [["--junit", "suite/eva.rec", "suite/deeper"], /--junit needs a name for the report/],
    [["empty"], /empty/],
    [["suite/eva.rec", "--game", "pirate"], /none of the recordings/],
    [["suite/eva.rec", "--game", "priate"], /did you mean 'pirate'/],
    [["suite/eva.rec", "--targets", "native,arm"], /unknown target 'arm'/],
    [["suite/eva.rec", "--out", "suite/notes.txt"], /cannot make the folder/],
  ];
  for (const [args, cause] of cases) {
    const { status, stdout, stderr } = compare(...args);
    assert.match(stderr, cause);
    assert.deepEqual([status, stdout], [2, ""], args.join(" "));
  }
  assert.equal(fs.readFileSync(path.join(cwd, "suite/eva.rec"), "utf8"), files["suite/eva.rec"]);
});
