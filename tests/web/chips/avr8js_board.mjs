#!/usr/bin/env node
// Stands in for `menagerie-board IMAGE --board atmega32 --link`, with the page's board on avr8js in
// place of simavr. Name this file in MENAGERIE_BOARD, and `menagerie compare` uses it.
import fs from "node:fs";
import { parseArgs } from "node:util";

import { Board, HERTZ } from "../../../web/chips/board/board.js";
import { bytesOfHex } from "../../../web/chips/hex.js";

const LENGTH_AT = 3;
const BYTES_AROUND_PAYLOAD = 6;
const BOOT_CYCLES = HERTZ / 4;
const SLICE_CYCLES = 2000;
const PATIENCE_CYCLES = 2 * HERTZ;

/** Removes a whole frame from the front, if there is one. A pipe carries no noise. */
function takeFrame(bytes) {
  const size = bytes[LENGTH_AT] + BYTES_AROUND_PAYLOAD;
  return bytes.length >= size ? bytes.splice(0, size) : undefined;
}

function replyOf(board, request) {
  board.receive(request);
  const sent = [];
  for (let cycles = 0; cycles < PATIENCE_CYCLES; cycles += SLICE_CYCLES) {
    board.run(SLICE_CYCLES);
    sent.push(...board.takeSent());
    const reply = takeFrame(sent);
    if (reply) return Uint8Array.from(reply);
  }
  throw new Error("The chip gave no reply.");
}

function serve(board) {
  const chunk = new Uint8Array(4096);
  const unread = [];
  for (let count; (count = fs.readSync(0, chunk)) > 0; ) {
    unread.push(...chunk.subarray(0, count));
    for (let request; (request = takeFrame(unread)); ) fs.writeFileSync(1, replyOf(board, request));
  }
}

try {
  const { positionals, values } = parseArgs({ allowPositionals: true, options: { board: { type: "string" }, link: { type: "boolean" } } });
  if (values.board !== "atmega32" || !values.link) throw new Error("It serves only --board atmega32 --link.");
  const board = new Board(bytesOfHex(fs.readFileSync(positionals[0], "utf8")));
  board.run(BOOT_CYCLES);
  serve(board);
} catch (error) {
  const hostIsGone = error.code === "EPIPE" || error.code === "ECONNRESET";
  if (!hostIsGone) console.error(`avr8js: ${error.message}`);
  process.exit(hostIsGone ? 0 : 1);
}
