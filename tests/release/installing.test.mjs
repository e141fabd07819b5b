// What ./run does before it builds, tried against stand-ins for Debian's tools.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { root, run, scratchFolder, succeed } from "../support/command.mjs";

/** Runs a line of shell after scripts/install.sh, in a folder of its own. */
function afterInstallScript(line, cwd = scratchFolder()) {
  return run("bash", ["-euc", `source "$0"; ${line}`, path.join(root, "scripts/install.sh")], { cwd });
}

test("a package that this system lacks, as Ubuntu lacks firefox-esr, is named and stops no other", () => {
  const { status, stdout, stderr } = afterInstallScript(`
    apt-get() { :; }
    as_root() { echo "$*"; }
    is_installed() { false; }
    apt-cache() { if [ "$2" = firefox-esr ]; then echo "  Candidate: (none)"; else echo "  Candidate: 1.0"; fi; }
    install_packages cmake firefox-esr xvfb`);
  assert.equal(status, 0);
  assert.match(stdout, /apt-get install .* cmake xvfb$/m);
  assert.match(stderr, /has no package firefox-esr/);
});

test("a library's source with another checksum than the pinned one is refused, and not unpacked", () => {
  const cwd = scratchFolder();
  fs.mkdirSync(path.join(cwd, "imgui"));
  fs.writeFileSync(path.join(cwd, "imgui/imgui.cpp"), "");
  succeed("tar", ["czf", "imgui.tar.gz", "imgui"], { cwd });
  const { status, stderr } = afterInstallScript("unpack_source imgui imgui.tar.gz", cwd);
  assert.equal(status, 2);
  assert.match(stderr, /imgui\.tar\.gz is not imgui 1\.90\.1/);
  assert.ok(!fs.existsSync(path.join(cwd, "build")));
});

test("no build file names a folder of the system", () => {
  const files = ["app", "cmake", "core", "examples", "firmware", "native", "packaging", "tests", "web"]
    .flatMap((top) => fs.readdirSync(path.join(root, top), { recursive: true }).map((file) => path.join(top, file)))
    .filter((file) => /(CMakeLists\.txt|\.cmake)$/.test(file) && !file.includes("/build/"));
  assert.ok(files.length > 20);
  assert.deepEqual(files.filter((file) => /[\s"=]\/(usr|opt)\b/.test(fs.readFileSync(path.join(root, file), "utf8"))), []);
});
