// The virtual board, for tests that talk to its serial port.
import { spawn } from "node:child_process";
import { join } from "node:path";
import { program } from "../support/command.mjs";
import { BUILD, eventually } from "../web/player.mjs";

/** In this environment, a program takes the board's port for hardware. */
export const USB_ADAPTER = { LD_PRELOAD: join(BUILD, "native/usb_adapter.so") };

/** Starts the board for the length of a test. Gives its process and its serial port. */
export async function startBoard(t, folder) {
  const board = spawn(program, ["board", "--headless", "--eeprom", "eeprom"], { cwd: folder });
  t.after(() => board.kill("SIGKILL"));
  let output = "";
  for (const stream of [board.stdout, board.stderr]) stream.on("data", (text) => (output += text));
  return { board, port: await eventually("the board's port", () => output.match(/^Serial port: (.*)\n/m)?.[1], () => output) };
}
