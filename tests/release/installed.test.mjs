// The packages, unpacked far from any build tree.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { useXvfb } from "../native/desktop/xvfb.mjs";
import { root, scratchFolder, succeed } from "../support/command.mjs";

const folder = scratchFolder();
succeed("cpack", ["--config", path.join(root, "build/native/CPackConfig.cmake"), "-B", folder]);
const packaged = (ending) => path.join(folder, fs.readdirSync(folder).find((name) => name.endsWith(ending)));
const prefix = path.join(folder, "unpacked/usr");
succeed("dpkg-deb", ["--extract", packaged(".deb"), path.dirname(prefix)]);
const program = path.join(prefix, "bin/menagerie");
const desktop = useXvfb();

test("both packages hold the game, its entry, icon and manual, the page and the image", () => {
  const archived = succeed("tar", ["-tf", packaged(".tar.gz")]);
  for (const file of [
    "bin/menagerie",
    "libexec/menagerie/menagerie-board",
    "share/applications/menagerie.desktop",
    "share/icons/hicolor/scalable/apps/menagerie.svg",
    "share/man/man6/menagerie.6",
    "share/menagerie/web/index.html",
    "share/menagerie/firmware/menagerie.hex",
    "share/menagerie/firmware/menagerie-action.hex",
    "share/menagerie/firmware-uno/menagerie.hex",
    "share/menagerie/firmware-uno/menagerie-action.hex",
    "share/menagerie/firmware-uno-i2c/menagerie.hex",
    "share/menagerie/firmware-arduboy/menagerie.arduboy",
    "share/menagerie/menagerie-link.cjs",
    "share/menagerie/source/core/game.hpp",
    "share/cmake/menagerie/menagerieConfig.cmake",
    "share/doc/menagerie/THIRD-PARTY.md",
    "share/doc/menagerie/licences.txt",
  ]) {
    assert.ok(fs.existsSync(path.join(prefix, file)), file);
    assert.ok(archived.includes(`/${file}\n`), file);
  }
  assert.match(succeed("dpkg-deb", ["--field", packaged(".deb"), "Depends"]), /nodejs.*libglfw3/);
});

test("the installed program compares all three targets, and knows no path of the build trees", () => {
  assert.match(succeed(program, ["compare", "--random", "3", "--ticks", "3000"], { cwd: folder }), /are identical/);
  const bytes = fs.readFileSync(program);
  for (const tree of ["firmware", "wasm", "native"]) assert.ok(!bytes.includes(path.join(root, "build", tree)), tree);
});

test("the installed program plays", async (t) => {
  const game = await desktop.open(t, { program, args: ["play", "pirate", "--seed", "1"] });
  await game.click("Start");
  await game.holdUntil("space", (world) => world["bullet.state"] !== "Ready");
});
