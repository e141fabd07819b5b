// What the GitHub workflow attaches to a tagged release.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { program, root, run, succeed } from "../support/command.mjs";

const script = path.join(root, "scripts/release.sh");
const folder = path.join(root, "build/release");
const version = succeed(program, ["--version"]).trim().split(" ")[1];
const tagged = (name) => ({ env: { GITHUB_REF_TYPE: "tag", GITHUB_REF_NAME: name } });

test("a release holds the site, the packages and both images of every board", () => {
  succeed(script, [], tagged(`v${version}`));
  const boards = fs.readdirSync(path.join(root, "firmware/boards")).filter((name) => fs.existsSync(path.join(root, "firmware/boards", name, "board.cmake")));
  const images = [...boards.map((board) => `${board}.hex`), "arduboy.arduboy"].flatMap((end) => [`menagerie-${version}-${end}`, `menagerie-action-${version}-${end}`]);
  const others = ["Linux.tar.gz", "site.zip", "windows.zip"].map((end) => `menagerie-${version}-${end}`);
  const files = fs.readdirSync(folder);
  assert.equal(files.filter((name) => name.endsWith(".deb")).length, 1);
  assert.deepEqual(files.filter((name) => !name.endsWith(".deb")).sort(), [...images, ...others, "SHA256SUMS"].sort());
  succeed("sha256sum", ["--check", "SHA256SUMS"], { cwd: folder });
  assert.match(succeed("cmake", ["-E", "tar", "tf", `menagerie-${version}-site.zip`], { cwd: folder }), /^index\.html$/m);
});

test("a tag of another version is refused", () => {
  const { status, stderr } = run(script, [], tagged("v0.0.1"));
  assert.equal(status, 2);
  assert.match(stderr, /the tag is v0\.0\.1/);
});
