// Other CMake projects, which know Menagerie only as an installed package.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { root, run, scratchFolder, succeed } from "../support/command.mjs";

const prefix = scratchFolder();
succeed("cmake", ["--install", path.join(root, "build/native"), "--prefix", prefix]);
const toolchain = (name) => `--toolchain=${prefix}/share/menagerie/source/cmake/${name}.cmake`;
const lamp = path.join(root, "tests/versions/second");

function project(lists, files = {}) {
  const folder = scratchFolder();
  const opening = "cmake_minimum_required(VERSION 3.21)\nproject(mine CXX)\nfind_package(menagerie 1.0 REQUIRED)\n";
  for (const [name, text] of Object.entries({ "CMakeLists.txt": opening + lists, ...files })) {
    fs.writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

const configuring = (tree, ...options) => ["-G", "Ninja", "-B", `build/${tree}`, `-DCMAKE_PREFIX_PATH=${prefix}`, ...options];

function build(cwd, tree, ...options) {
  succeed("cmake", configuring(tree, ...options), { cwd });
  return succeed("cmake", ["--build", `build/${tree}`], { cwd });
}

test("menagerie::core alone looks for no library, builds nothing else, and links into a shared library", () => {
  const cwd = project(
    `add_library(shared SHARED shared.cpp)
     target_link_libraries(shared PRIVATE menagerie::core)
     add_executable(mine main.cpp)
     target_link_libraries(mine PRIVATE shared)`,
    {
      "shared.cpp": `#include "core/game.hpp"
        using namespace menagerie;
        int played() {
            AnyWorld world;
            start(world, {GameId::Pirate, 42});
            Sink quiet;
            advance(world, {}, to_ticks(77), quiet);
            return basics_of(world).tick.low;
        }`,
      "main.cpp": "int played(); int main() { return played(); }",
    },
  );
  const built = [...build(cwd, "native").matchAll(/Linking .* (\S+)$/gm)].map(([, file]) => path.basename(file));
  assert.deepEqual(built, ["libmenagerie_core.a", "libshared.so", "mine"]);
  assert.doesNotMatch(fs.readFileSync(path.join(cwd, "build/native/CMakeCache.txt"), "utf8"), /CLI11|nlohmann|pugixml|glfw|OPENAL|FONT/);
  assert.equal(run(path.join(cwd, "build/native/mine"), []).status, 77);
});

test("a program without the window builds three ways, and says so when it is asked for one", () => {
  const cwd = project(`menagerie_program(mine GAMES lamp pirate ROOT "${lamp}")`);
  for (const [tree, ...options] of [["native"], ["wasm", toolchain("emscripten")], ["firmware", toolchain("avr")]]) {
    build(cwd, tree, "-DMENAGERIE_WINDOW=OFF", ...options);
  }
  const program = path.join(cwd, "build/native/mine");
  const env = { MENAGERIE_BOARD: path.join(prefix, "libexec/menagerie/menagerie-board") };
  assert.match(succeed(program, ["compare", "--random", "4", "--ticks", "3000"], { cwd, env }), /are identical/);

  assert.doesNotMatch(fs.readFileSync(path.join(cwd, "build/native/CMakeCache.txt"), "utf8"), /glfw|OPENAL|EPOXY|FONT|PYTHON|_DOT|imgui/);
  for (const args of [[], ["play", "lamp"]]) {
    const { status, stderr } = run(program, args);
    assert.match(stderr, /^mine: this build has no window/);
    assert.equal(status, 3);
  }
});

test("a program with the window finds all that it needs, and fetches nothing", () => {
  const cwd = project(`menagerie_program(mine GAMES lamp pet ROOT "${lamp}")`);
  for (const [tree, ...options] of [["native"], ["wasm", toolchain("emscripten")]]) {
    succeed("cmake", configuring(tree, "-DFETCHCONTENT_FULLY_DISCONNECTED=ON", ...options), { cwd });
    succeed("cmake", ["--build", `build/${tree}`, "--target", "menagerie_nanosvg"], { cwd });
  }
  const packed = ["art", "lessons"].map((list) => fs.readFileSync(path.join(cwd, `build/wasm/mine.parts/${list}.txt`), "utf8")).join();
  assert.match(packed, /art\/pet\/room[^]*unfair-spank/);
  assert.doesNotMatch(packed, /art\/(dragon|pirate)|ghost-gives-up/);
});

test("mistakes in the call are named", () => {
  for (const [call, why] of [
    ["mine GAMES teapot", /there is no core\/teapot\/game.hpp/],
    ["mine TITLE My game GAMES pet", /'game' was not expected/],
    ["mine GAMES pet pet", /lists 'pet' twice/],
    ["mine GAMES pet RULES pirate=1", /RULES takes GAME=VERSION/],
    ["mine", /at least one game/],
  ]) {
    const { stderr } = run("cmake", configuring("native"), { cwd: project(`menagerie_program(${call})`) });
    assert.match(stderr.replace(/\s+/g, " "), why);
  }
});
