// menagerie.exe as a command line, under Wine.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { OTHER_PET, RECORDING, nameIn } from "../../app/kept/stored.mjs";
import { USB_ADAPTER, startBoard } from "../../firmware/board.mjs";
import { program, root, scratchFolder, succeed } from "../../support/command.mjs";
import { WINDOWS_BUILD, useWine, windowsPath } from "./wine.mjs";

const wine = useWine();
const pinned = path.join(root, "tests/recordings");

function output(args, options) {
  const { status, stdout, stderr } = wine.run(args, options);
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

test("the zip holds one program, with an icon and no console, that needs only Windows' own DLLs", () => {
  assert.deepEqual(fs.readdirSync(wine.folder).sort(), ["README.txt", "licences.txt", "menagerie.exe"]);
  const headers = succeed("x86_64-w64-mingw32-objdump", ["-p", wine.exe]);
  assert.match(headers, /^Subsystem.*Windows GUI/m);
  const libraries = [...headers.matchAll(/DLL Name: (\S+)/g)].map(([, name]) => name.toLowerCase());
  assert.ok(libraries.includes("kernel32.dll"));
  const system = fs.readdirSync(path.join(wine.prefix, "drive_c/windows/system32"));
  // Wine has these two, and Windows has not.
  assert.deepEqual(libraries.filter((name) => !system.includes(name) || /zlib|openal/.test(name)), []);
  assert.match(succeed("wrestool", ["--list", wine.exe]), /GLFW_ICON.*group_icon/);
  const licences = fs.readFileSync(path.join(wine.folder, "licences.txt"), "utf8");
  for (const part of ["Quicksand", "glm", "openal", "serialport", "libuv", "zlib", "MinGW"]) assert.match(licences, new RegExp(`^=+ ${part}`, "m"));
});

test("the pinned fingerprints hold, in the checker and in the shipped program", () => {
  output([path.join(WINDOWS_BUILD, "fingerprints.exe"), "check", windowsPath(pinned)]);
  const lines = fs.readFileSync(path.join(pinned, "fingerprints.txt"), "utf8").trim().split("\n");
  for (const [fingerprint, , name] of lines.map((line) => line.split(" "))) {
    const result = JSON.parse(output([wine.exe, "run", windowsPath(path.join(pinned, name)), "--json"]));
    assert.equal(result.fingerprint, fingerprint, name);
  }
});

test("it prints the same bytes as on Linux", () => {
  for (const args of [["--version"], ["bot", "pirate", "--seed", "3", "--rules", "2"], ["graph", "ghost"]]) {
    assert.equal(output([wine.exe, ...args]), succeed(program, args));
  }
});

test("a path may have any letters, and a file or a pipe may be Notepad's UTF-16", () => {
  const expected = succeed(program, ["run", RECORDING]);
  const text = `\ufeff${fs.readFileSync(RECORDING, "utf8").replaceAll("\n", "\r\n")}# \u1a1a\r\n`;
  const input = Buffer.from(text, "utf16le");
  fs.writeFileSync(path.join(wine.folder, "../勝ち ё 🏴.rec"), input);
  assert.equal(output([wine.exe, "run", "..\\勝ち ё 🏴.rec"]), expected);
  assert.equal(output([wine.exe, "run", "-"], { input }), expected);

  const missing = wine.run([wine.exe, "run", "нет.rec"]);
  assert.equal(missing.status, 2);
  assert.match(missing.stderr, /cannot read нет\.rec/);
});

test("a batch file gets its output and its exit status", () => {
  const lines = ["@echo off", "menagerie --version > ..\\version.txt", "menagerie run absent.rec 2> nul", "echo %errorlevel%", "exit 0"];
  fs.writeFileSync(path.join(wine.folder, "../try.bat"), lines.join("\r\n"));
  assert.equal(output(["cmd", "/c", "..\\try.bat"]).trim(), "2");
  assert.equal(fs.readFileSync(path.join(wine.folder, "../version.txt"), "utf8"), succeed(program, ["--version"]));
});

test("Eva goes to a chip on a COM port and comes back, and the chip plays a recording alike", async (t) => {
  const cwd = scratchFolder();
  const { port } = await startBoard(t, cwd);
  fs.symlinkSync(port, path.join(wine.prefix, "dosdevices/com40"));
  const options = { cwd, env: USB_ADAPTER };
  output([wine.exe, "device", "push", windowsPath(OTHER_PET), "--port", "COM40"], options);
  assert.equal(nameIn(output([wine.exe, "device", "pull", "-", "--port", "COM40"], options).trim()), "Zoë 🐣");
  fs.writeFileSync(path.join(cwd, "short.rec"), "menagerie 1\ngame pirate\nseed 0\n120 press fire\n500 end\n");
  assert.match(output([wine.exe, "compare", "short.rec", "--targets", "native,avr", "--port", "COM40"], options), /identical/);

  const absent = wine.run([wine.exe, "device", "pull", "-", "--port", "COM99"]);
  assert.equal(absent.status, 3);
  assert.match(absent.stderr, /cannot open COM99/);
});

test("child processes and locks work as on Linux", () => {
  assert.match(output([path.join(WINDOWS_BUILD, "os_tests.exe")]), /Status: SUCCESS/);
});
