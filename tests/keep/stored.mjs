// The stored texts as a test reads and forges them, and `menagerie run` as the judge of a world.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { SOURCE } from "../browser/player.mjs";
import { program, succeed } from "../support/command.mjs";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Zoë, a daily Eva who lives on, a day old and paused. */
export const SAMPLE = readFileSync(join(SOURCE, "tests/samples/stored-1/pet.txt"), "utf8");
export const SETTINGS = readFileSync(join(SOURCE, "tests/samples/stored-1/settings.txt"), "utf8");
export const OTHER_PET = join(SOURCE, "tests/samples/format-1/eva.txt");
export const RECORDING = join(SOURCE, "tests/recordings/pirate-won.rec");

/** Gives a stored text the checksum that it should have. A gzip stream carries the same CRC-32. */
export function sealed(text) {
  const body = text.replace(/check \w*\n$/, "");
  const packed = gzipSync(body);
  return `${body}check ${packed.readUInt32LE(packed.length - 8).toString(16).padStart(8, "0")}\n`;
}

export function entry(text, key) {
  return text.match(new RegExp(`^${key} (.*)$`, "m"))[1];
}

/** The sample, as if it had been saved at that time. */
export function savedAt(milliseconds, paused = 0) {
  return sealed(SAMPLE.replace("paused 1", `paused ${paused}`).replace(/^saved .*$/m, `saved ${milliseconds}`));
}

/** The sample, paused and just saved, so that she holds still and no account is given. */
export const pausedPet = () => savedAt(Date.now(), 1);

/** The stored texts of the pets on the shelf, from all that a place has stored. */
export const shelfIn = (stored) => Object.keys(stored).filter((name) => name.startsWith("shelf-")).map((name) => stored[name]);

/** The code in an exported file, as one word. */
export const codeIn = (text) => text.replace(/#.*|\n/g, "");

/** The last line of `menagerie run --json`: {tick, fingerprint, world}. */
export function run(recording, ...flags) {
  return JSON.parse(succeed(program, ["run", "-", "--json", ...flags], { input: recording }));
}

/** The Eva of a code, after she has been left alone for so many ticks. */
export function leftAlone(code, ticks = 0) {
  return run(`menagerie 1\ngame pet\nworld ${code}\n${ticks} end\n`);
}

/** Holds that the Eva in a probe's report is the one of `code`, left alone since she was opened. */
export function assertSameEva(state, code) {
  assert.equal(state.eva.fingerprint, leftAlone(code, state.eva.tick).fingerprint);
}
