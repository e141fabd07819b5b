// The stored texts as a test reads and forges them, and `menagerie run` as the judge of a world.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { SOURCE } from "../../web/player.mjs";
import { program, scratchFolder, succeed } from "../../support/command.mjs";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Zoë, a daily Eva who lives on, a day old and paused, at noon. */
export const SAMPLE = readFileSync(join(SOURCE, "tests/samples/stored-2/pet.txt"), "utf8");
/** The same Zoë under the first rules. */
export const FIRST_SAMPLE = readFileSync(join(SOURCE, "tests/samples/stored-1/pet.txt"), "utf8");
/** Pip, the present Eva, who offers her egg; her mother Mochi; and Zoë. */
export const ALBUM = join(SOURCE, "tests/samples/stored-2/album.txt");
export const SETTINGS = readFileSync(join(SOURCE, "tests/samples/stored-1/settings.txt"), "utf8");
export const OTHER_PET = join(SOURCE, "tests/samples/format-1/eva.txt");
export const RECORDING = join(SOURCE, "tests/recordings/pirate-won.rec");

const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const NAME_AT = 5;
const FILES = scratchFolder();

/** Four bytes, the lowest first. A gzip stream carries the same CRC-32 as a save. */
const checksumOf = (bytes) => gzipSync(bytes).subarray(-8, -4);

/** Gives a stored text the checksum that it should have. */
export function sealed(text) {
  const body = text.replace(/check \w*\n$/, "");
  return `${body}check ${checksumOf(body).readUInt32LE().toString(16).padStart(8, "0")}\n`;
}

export function entry(text, key) {
  return text.match(new RegExp(`^${key} (.*)$`, "m"))[1];
}

function bytesOf(code) {
  const bits = [...code.slice(4)].map((letter) => ALPHABET.indexOf(letter).toString(2).padStart(5, "0")).join("");
  return Buffer.from(bits.match(/.{8}/g).map((byte) => parseInt(byte, 2)));
}

export function nameIn(code) {
  const bytes = bytesOf(code);
  return bytes.toString("utf8", NAME_AT, NAME_AT + bytes[NAME_AT - 1]);
}

/** The sample's code, with another name. */
export function codeNamed(name) {
  const old = bytesOf(entry(SAMPLE, "eva"));
  const world = old.subarray(NAME_AT + old[NAME_AT - 1], -4);
  const body = Buffer.concat([old.subarray(0, NAME_AT - 1), Buffer.from([Buffer.byteLength(name)]), Buffer.from(name), world]);
  const bits = [...body, ...checksumOf(body)].map((byte) => byte.toString(2).padStart(8, "0")).join("");
  return `EVA-${bits.match(/.{1,5}/g).map((letter) => ALPHABET[parseInt(letter.padEnd(5, "0"), 2)]).join("")}`;
}

/** A stored text of the sample, with another name. */
export const storedNamed = (name, savedMs) => sealed(savedAt(savedMs, 1).replace(entry(SAMPLE, "eva"), codeNamed(name)));

/** The names of the player's pet and of those on the shelf, in alphabetical order. */
export const namesIn = (stored) => [stored.pet ?? [], shelfIn(stored)].flat().map((text) => nameIn(entry(text, "eva"))).sort();

/** Writes a file for the player to drop, and gives its path. */
export function fileWith(name, text) {
  writeFileSync(join(FILES, name), text);
  return join(FILES, name);
}

export const petFile = (name) => fileWith(`${name}.txt`, codeNamed(name));

/** The sample, as if it had been saved at that time. */
export function savedAt(milliseconds, paused = 0, sample = SAMPLE) {
  return sealed(sample.replace(/^paused .$/m, `paused ${paused}`).replace(/^saved .*$/m, `saved ${milliseconds}`));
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

/** Holds that the Eva in a probe's report is the one of `code`, left alone since she was opened but for her time of day. */
export function assertSameEva(state, code) {
  const recording = state.kept_recording;
  // A migration adds fields, and changes none.
  const opened = leftAlone(entry(recording, "world")).world;
  assert.deepEqual({ ...opened, ...leftAlone(code).world }, opened);
  assert.deepEqual(recording.match(/^\d+ (?!end|set (hour|time_to_hour) ).*/gm), null);
  assert.equal(state.eva.fingerprint, run(recording).fingerprint);
}
