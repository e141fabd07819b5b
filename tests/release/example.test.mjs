import assert from "node:assert/strict";
import path from "node:path";
import test from "node:test";
import { root, scratchFolder, succeed } from "../support/command.mjs";

test("another CMake project builds a machine of its own on the engine", () => {
  const build = scratchFolder();
  succeed("cmake", ["-G", "Ninja", "-S", path.join(root, "examples/traffic_light"), "-B", build]);
  succeed("cmake", ["--build", build]);
  assert.match(succeed(path.join(build, "traffic_light"), []), /somebody is waiting\n.*its warning\n.*everybody has crossed\n/);
});

test("the same project builds for the chip", () => {
  const build = scratchFolder();
  const toolchain = path.join(root, "cmake/avr.cmake");
  succeed("cmake", ["-G", "Ninja", "-S", path.join(root, "examples/traffic_light"), "-B", build, "--toolchain", toolchain]);
  succeed("cmake", ["--build", build]);
  assert.match(succeed("avr-objdump", ["-f", path.join(build, "traffic_light")]), /elf32-avr/);
});
