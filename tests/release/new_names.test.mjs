// What `./run new` makes of a folder's name, and what it refuses.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { root, run, scratchFolder, succeed } from "../support/command.mjs";

const cwd = scratchFolder();
const make = (...args) => run(path.join(root, "run"), ["new", ...args], { cwd });

for (const [folder, program, game, title] of [
  ["kettle", "kettle", "kettle", "Kettle"],
  ["deep/er/Kettle/", "Kettle", "kettle", "Kettle"],
  ["my-game", "my-game", "my_game", "My game"],
  ["Ann's café", "Anns-cafe", "anns_cafe", "Anns cafe"],
  ["2048", "2048", "my_2048", "2048"],
  ["switch", "switch", "my_switch", "Switch"],
  ["clock", "clock", "my_clock", "Clock"],
  ["pet", "pet", "my_pet", "Pet"],
  ["host", "host", "my_host", "Host"],
  ["step", "step", "my_step", "Step"],
  ["test", "my-test", "my_test", "Test"],
  ["menagerie", "my-menagerie", "my_menagerie", "Menagerie"],
]) {
  test(`${folder} gives the program ${program}, whose game ${game} compiles`, () => {
    assert.equal(make(folder).stderr, "");
    const project = path.join(cwd, folder);
    const lists = fs.readFileSync(path.join(project, "CMakeLists.txt"), "utf8");
    assert.match(lists, new RegExp(`menagerie_program\\(${program} TITLE "${title}"[^)]*GAMES ${game}\\)`));
    succeed("cmake", ["--preset", "cli"], { cwd: project });
    const list = `-DMENAGERIE_GAME_LIST="build/cli/${program}.parts/${program}_games.hpp"`;
    const beside = ["time.h", "stdlib.h", "core/scene.hpp", "core/mono/mono.hpp", "core/fields.hpp"].flatMap((header) => ["-include", header]);
    succeed("clang++", ["-std=c++14", "-fsyntax-only", "-I.", "-I", root, list, ...beside, `core/${game}/rules.cpp`], { cwd: project });
  });
}

test("a folder that holds something, a file and a name that cannot work are refused, and left alone", () => {
  fs.mkdirSync(path.join(cwd, "full"));
  fs.writeFileSync(path.join(cwd, "full/.notes"), "mine");
  const before = fs.readdirSync(cwd, { recursive: true });
  for (const [args, why] of [
    [["full"], /is not empty/],
    [["full/.notes"], /is a file/],
    [["海賊"], /needs a Latin letter or a digit/],
    [["a".repeat(40)], /at most \d+ characters/],
    [["one;two"], /CMake cannot build in/],
    [[], /takes one folder/],
    [["one", "two"], /takes one folder/],
  ]) {
    const { status, stderr } = make(...args);
    assert.match(stderr, why);
    assert.equal(status, 2);
  }
  assert.deepEqual(fs.readdirSync(cwd, { recursive: true }), before);
});

test("a project that has lost Menagerie says where to write its place", () => {
  make("lost");
  fs.writeFileSync(path.join(cwd, "lost/menagerie.path"), "../nowhere\n");
  assert.match(run("lost/run", ["build"], { cwd }).stderr, /Menagerie is not at '\.\.\/nowhere'.*menagerie\.path/);
});
