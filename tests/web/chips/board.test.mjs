// The board on avr8js: small programs for what avr8js lacks, and then the images that are flashed.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { CPU, avrInstruction } from "avr8js";
import { assemble } from "avr8js/dist/cjs/utils/assembler.js";
import MemoryMap from "nrf-intel-hex";

import { Board, HERTZ } from "../../../web/chips/board/board.js";
import { takeShortcut } from "../../../web/chips/board/shortcut.js";
import { root } from "../../support/command.mjs";

const MS = HERTZ / 1000;
const [RIGHT, FIRE] = [1 << 3, 1 << 4];
const IMAGES = [
  "build/firmware/menagerie.hex",
  "build/firmware/menagerie-action.hex",
  "tests/samples/firmware-1/menagerie.hex",
];

const imageOf = (file) =>
  MemoryMap.fromHex(fs.readFileSync(path.join(root, file), "utf8")).slicePad(0, 32 * 1024);

/** A board that runs `main`, and `onTick` as Timer0's interrupt. A semicolon ends an instruction. */
function boardWith(main, onTick = "reti") {
  const source = `rjmp main; ${"nop;".repeat(0x13)} ${onTick}; main: ${main}; end: rjmp end`;
  const { bytes, errors } = assemble(source.replaceAll(";", "\n"));
  assert.deepEqual(errors, []);
  return new Board(bytes);
}

const out = (port, value) => `ldi r16, ${value}; out ${port}, r16`;
const START_TICKS = `${out(0x3c, 124)}; ${out(0x33, 0x0b)}; ${out(0x39, 2)}`;

function tap(board, buttons) {
  board.buttons = buttons;
  board.run(50 * MS);
  board.buttons = 0;
  board.run(200 * MS);
}

function framed(...body) {
  let crc = 0xffff;
  for (const byte of body) {
    crc ^= byte;
    for (let bit = 0; bit < 8; ++bit) crc = crc & 1 ? (crc >> 1) ^ 0x8408 : crc >> 1;
  }
  return [0xa5, ...body, crc & 0xff, crc >> 8];
}

for (const [way, enable] of [["SEI", "sei"], ["a write to SREG", out(0x3f, 0x80)]]) {
  test(`one more instruction runs after ${way}, though an interrupt waits`, () => {
    const awaitMatch = "wait: in r17, 0x38; sbrs r17, 1; rjmp wait";
    const board = boardWith(
      `${START_TICKS}; ${awaitMatch}; ${enable}; inc r20; inc r20; inc r20`,
      "mov r21, r20; reti",
    );
    board.run(1.5 * MS);
    assert.equal(board.ram[21], 1);
    assert.equal(board.ram[20], 3);
  });
}

test("a sleeping chip wakes once for each tick, and a tick is 8,000 cycles", () => {
  const board = boardWith(`${START_TICKS}; ${out(0x35, 0x80)}; sei; nap: sleep; inc r20; rjmp nap`);
  board.run(200.5 * MS);
  assert.equal(board.ram[20], 200);
  assert.equal(board.cycles, 200.5 * MS);
});

test("waking and entering an interrupt take eight cycles", () => {
  const board = boardWith(`${START_TICKS}; ${out(0x35, 0x80)}; sei; sleep`, "inc r21; reti");
  while (board.ram[21] === 0) board.run(1);
  // The timer starts at cycle 5, and INC takes one.
  assert.equal(board.cycles, 5 + MS + 8 + 1);
});

test("a byte of EEPROM takes 8.5 ms to write", () => {
  const write = `${out(0x1e, 7)}; ${out(0x1d, 42)}; sbi 0x1c, 2; sbi 0x1c, 1`;
  const board = boardWith(`${write}; busy: sbic 0x1c, 1; rjmp busy; inc r20`);
  board.run(8.4 * MS);
  assert.equal(board.ram[20], 0);
  board.run(0.2 * MS);
  assert.deepEqual([board.ram[20], board.eeprom[7], board.eeprom[8]], [1, 42, 0xff]);
});

test("the piezo sounds at the pitch that Timer1 is set to", () => {
  const board = boardWith(
    [out(0x11, 0x20), out(0x2b, 1), out(0x2a, 243), out(0x2f, 0x40), out(0x2e, 0x0a), out(0x2e, 0)].join(";"),
  );
  const tones = [];
  board.onTone = (hertz) => tones.push(hertz);
  board.run(MS);
  assert.deepEqual(tones, [1000, 0]);
});

test("a relative jump of the shortcut reaches 2,048 words back and 2,047 on", () => {
  for (const [opcode, pc] of [[0xc7ff, 7048], [0xc800, 2953], [0xcfff, 5000]]) {
    const cpu = Object.assign(new CPU(new Uint16Array(8192)), { pc: 5000 });
    assert.ok(takeShortcut(cpu, opcode));
    assert.equal(cpu.pc, pc);
  }
});

test("the shortcut does just what avr8js does, for every opcode that it takes", () => {
  let seed = 1;
  const noise = Uint8Array.from({ length: 0x10200 }, () => (seed = Math.imul(seed, 1664525) + 1013904223) >>> 24);
  const outcomeOf = (execute, opcode) => {
    const cpu = Object.assign(new CPU(Uint16Array.of(0, opcode, 0, 0), 0x200), { pc: 1 });
    cpu.data.set(noise.subarray(opcode, opcode + 0x200));
    for (const highByte of [29, 31, 0x5e]) cpu.data[highByte] &= 1;
    const calls = [];
    for (let address = 0x21 + (opcode % 3); address < 0x60; address += 3) {
      cpu.readHooks[address] = () => calls.push([address, cpu.cycles]);
      cpu.writeHooks[address] = (value) => void calls.push([address, value, cpu.cycles]);
    }
    return { isTaken: execute(cpu, opcode), state: [cpu.pc & 3, cpu.cycles, calls, Buffer.from(cpu.data).toString("hex")] };
  };
  let taken = 0;
  for (let opcode = 0; opcode <= 0xffff; ++opcode) {
    const { isTaken, state } = outcomeOf(takeShortcut, opcode);
    assert.deepEqual(state, outcomeOf(isTaken ? avrInstruction : () => {}, opcode).state, opcode.toString(16));
    taken += isTaken;
  }
  assert.ok(taken > 19_000);
});

test("a crash, or a wrong image or EEPROM, is told in plain words", () => {
  assert.throws(() => new Board(new Uint8Array(0)).run(MS), /crashed: it ran into empty flash/);
  assert.throws(() => boardWith("jmp 0").run(MS), /crashed: it jumped back to its start/);
  assert.throws(() => boardWith(out(0x21, 0x08)).run(20 * MS), /crashed: it hung until the watchdog/);
  const lostStack = `${START_TICKS}; ${out(0x3e, 0x20)}; sei`;
  assert.throws(() => boardWith(lostStack).run(2 * MS), /crashed: its stack left the RAM/);
  assert.throws(() => boardWith(out(0x33, 1)).run(MS), /mode of Timer0 that is not simulated/);
  assert.throws(() => new Board(new Uint8Array(40000)), /40000 bytes, and the chip holds 32768/);
  assert.throws(() => new Board(new Uint8Array(2), { eeprom: new Uint8Array(9) }), /not 9/);
});

for (const file of IMAGES) {
  test(`${file} boots, draws 60 frames a second, plays and sounds`, () => {
    const board = new Board(imageOf(file));
    const tones = [];
    board.onTone = (hertz) => tones.push(hertz);
    assert.ok(!board.isScreenOn);
    board.run(200 * MS);
    assert.ok(board.isScreenOn && board.screen.some((column) => column !== 0));
    const home = board.screen.slice();
    for (const button of [RIGHT, FIRE, FIRE, FIRE]) tap(board, button);
    const framesBefore = board.frames;
    for (let count = 0; count < 8; ++count) tap(board, FIRE);
    assert.ok(Math.abs((board.frames - framesBefore) / 2 - 60) <= 3);
    assert.notDeepEqual(board.screen, home);
    assert.ok(tones.some((hertz) => hertz > 100 && hertz < 10000));
  });

  test(`${file} answers Hello on its serial line, no faster than the baud rate`, () => {
    const board = new Board(imageOf(file));
    board.run(200 * MS);
    board.receive(framed(9, 0, 0));
    board.run(1.5 * MS);
    assert.equal(board.takeSent().length, 0);
    board.run(20 * MS);
    const reply = [...board.takeSent()];
    assert.deepEqual(reply, framed(9, 0x80, ...reply.slice(3, -2)));
  });
}

test("the same seed and buttons give the same board however the run is cut, and another seed does not", () => {
  const play = (noiseSeed, cycles) => {
    const board = new Board(imageOf(IMAGES[0]), { noiseSeed });
    for (const buttons of [0, RIGHT, 0, FIRE, 0, FIRE, 0, 0]) {
      board.buttons = buttons;
      for (let done = 0; done < 100 * MS; done += cycles) board.run(cycles);
    }
    return board.ram;
  };
  assert.deepEqual(play(5, 100 * MS), play(5, 125));
  assert.notDeepEqual(play(5, 100 * MS), play(6, 100 * MS));
});

test("what the firmware saves is on the screen after the next power-on", () => {
  const homeWith = (eeprom) => {
    const board = new Board(imageOf(IMAGES[0]), { eeprom });
    board.run(200 * MS);
    return board;
  };
  const first = homeWith();
  const emptyHome = first.screen.slice();
  for (let count = 0; count < 3; ++count) tap(first, FIRE);
  first.run(7 * HERTZ);
  assert.deepEqual(homeWith().screen, emptyHome);
  assert.notDeepEqual(homeWith(first.eeprom).screen, emptyHome);
});
