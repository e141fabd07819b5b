// Follows docs/testing.md.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { program, root, run, scratchFolder, succeed } from "../../support/command.mjs";

const cwd = scratchFolder();
const page = fs.readFileSync(path.join(root, "docs/testing.md"), "utf8");
const blocks = page.match(/(^ {4}.*\n)+/gm).map((block) => block.replace(/^ {4}/gm, ""));
const block = (opening) => blocks.find((one) => one.startsWith(opening));
const file = path.join(cwd, "checks/healing.rec");
fs.mkdirSync(path.dirname(file));

test("the changed expectation fails in the page's words", () => {
  fs.writeFileSync(file, block("menagerie 1").replace("Heal", "Move"));
  const { status, stderr } = run(program, ["run", "checks/healing.rec"], { cwd });
  assert.deepEqual([status, stderr], [1, block("menagerie: ")]);
});

test("each command succeeds, and the last leaves a report", () => {
  fs.writeFileSync(file, block("menagerie 1"));
  const commands = blocks.filter((one) => /^menagerie (run|compare) /.test(one));
  for (const command of commands) succeed(program, command.trim().split(" ").slice(1), { cwd });
  assert.ok(page.includes(`run: build/native/${commands.at(-1)}`), "the workflow runs the same");
  assert.match(fs.readFileSync(path.join(cwd, "report/junit.xml"), "utf8"), /tests="31" failures="0" errors="0"/);
});
