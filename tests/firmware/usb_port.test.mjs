// Hardware ports are opened by libserialport. Here the virtual board's port passes for one.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { OTHER_PET, nameIn } from "../app/kept/stored.mjs";
import { program, run, scratchFolder, succeed } from "../support/command.mjs";
import { eventually } from "../web/player.mjs";
import { USB_ADAPTER, startBoard } from "./board.mjs";

// The library's log shows that it was used.
const LOGGED = { ...USB_ADAPTER, LIBSERIALPORT_DEBUG: "1" };

test("Eva goes to a chip and comes back, through the library", async (t) => {
  const cwd = scratchFolder();
  const { port } = await startBoard(t, cwd);
  succeed(program, ["device", "push", OTHER_PET, "--port", port], { cwd, env: USB_ADAPTER });
  const { stdout, stderr } = run(program, ["device", "pull", "-", "--port", port], { env: LOGGED });
  assert.match(stderr, /sp_blocking_read/);
  assert.equal(nameIn(stdout.trim()), "Zoë 🐣");
});

test("a port is for one program at a time, which says so when it is unplugged", async (t) => {
  const { board, port } = await startBoard(t, scratchFolder());
  const watch = spawn(program, ["device", "watch", "--port", port], { env: LOGGED });
  t.after(() => watch.kill());
  const ended = once(watch, "close");
  let said = "";
  watch.stderr.on("data", (text) => (said += text));
  await eventually("the watch", () => said.includes("Watching"), () => said);

  const second = run(program, ["device", "pull", "-", "--port", port], { env: USB_ADAPTER });
  assert.equal(second.status, 3);
  assert.match(second.stderr, /is in use by another program/);

  board.kill("SIGKILL");
  assert.deepEqual(await ended, [3, null]);
  assert.match(said, /sp_blocking_read[^]*was unplugged/);
});
