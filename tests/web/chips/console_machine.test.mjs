// The console's parts that need no browser: its pace, against a clock that the test moves, and its Machine.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { EEPROM_BYTES } from "../../../web/chips/board/board.js";
import { Machine } from "../../../web/chips/console/machine.js";
import { keepPace } from "../../../web/chips/console/pace.js";
import { bytesOfHex } from "../../../web/chips/hex.js";
import { BUILD } from "../player.mjs";

const [RIGHT, FIRE] = [1 << 3, 1 << 4];
const [USUAL, ACTION] = ["menagerie", "menagerie-action"].map((name) => bytesOfHex(readFileSync(`${BUILD}/firmware/${name}.hex`, "utf8")));

/** A device on which a millisecond of the chip takes `cost` of the wall's. */
function pacedDevice(cost) {
  const device = { cost, wallMs: 0, chipMs: 0, speed: undefined, longestTurnMs: 0, timer: undefined };
  const clock = {
    now: () => device.wallMs,
    after: (ms, call) => (device.timer = { at: device.wallMs + ms, call }),
    cancel: () => (device.timer = undefined),
  };
  const run = (ms) => {
    device.chipMs += ms;
    device.wallMs += ms * device.cost;
  };
  device.stop = keepPace({ run, endTurn: (speed) => (device.speed = speed ?? device.speed) }, clock);
  /** Gives the chip's time that passed. */
  device.pass = (ms) => {
    const [end, before] = [device.wallMs + ms, device.chipMs];
    while (device.timer && device.wallMs < end) {
      const began = (device.wallMs = Math.max(device.wallMs, device.timer.at));
      device.timer.call();
      device.longestTurnMs = Math.max(device.longestTurnMs, device.wallMs - began);
    }
    return device.chipMs - before;
  };
  return device;
}

const near = (value, wanted, slack) => assert.ok(Math.abs(value - wanted) <= slack, `${value} is not near ${wanted}`);

test("a quick device holds real time for an hour, and does nothing once it is stopped", () => {
  const device = pacedDevice(0.2);
  near(device.pass(3_600_000), 3_600_000, 20);
  near(device.speed, 1, 0.001);
  device.stop();
  assert.equal(device.pass(1000), 0);
});

test("a slow device tells its true speed, keeps its turns short, and does not rush once it is quick again", () => {
  const device = pacedDevice(4);
  near(device.pass(60_000), 15_000, 50);
  near(device.speed, 0.25, 0.01);
  assert.ok(device.longestTurnMs < 60);
  device.cost = 0.1;
  near(device.pass(1000), 1000, 120);
});

test("a short stall is made up for, and an hour's is not", () => {
  const device = pacedDevice(0.2);
  device.wallMs += 80;
  near(device.pass(1000), 1080, 20);
  device.wallMs += 3_600_000;
  near(device.pass(1000), 1000, 120);
});

function machineAfter(taps, flash = USUAL) {
  const machine = new Machine(flash, new Uint8Array(0), 1);
  machine.run(200);
  for (const buttons of taps) [buttons, 0].forEach((mask) => machine.hold(mask));
  machine.run(500);
  return machine;
}

/** The lowest rows of the screen, which name the game on the chip's home screen. */
const captionOf = (machine) => machine.board.screen.slice(-128);

test("taps of no length all count", () => {
  const captions = [0, 1, 2, 3].map((count) => String(captionOf(machineAfter(Array(count).fill(RIGHT)))));
  assert.equal(new Set(captions).size, 3);
  assert.equal(captions[3], captions[0]);
});

test("a memory from any moment of starting, playing or saving goes on to the same EEPROM", () => {
  const machine = new Machine(USUAL, new Uint8Array(0), 1);
  const memories = [];
  for (let ms = 0; ms < 4500; ms += ms < 6 ? 1.37 : 497.13) {
    machine.run(ms - machine.board.cycles / 8000);
    memories.push([ms, machine.memory()]);
  }
  machine.run(5000 - machine.board.cycles / 8000);
  assert.ok(memories.some(([, memory]) => ![memories[0][1], machine.board.eeprom].some((whole) => Buffer.compare(memory.subarray(0, EEPROM_BYTES), whole.subarray(0, EEPROM_BYTES)) === 0)), "one is in mid-save");
  for (const [ms, memory] of memories.slice(-4)) {
    const next = new Machine(USUAL, memory, 2);
    next.run(5000 - ms);
    assert.deepEqual(next.board.eeprom, machine.board.eeprom, `from ${ms} ms`);
  }
  for (const [ms, memory] of memories) {
    const next = new Machine(USUAL, memory, 2);
    next.run(100);
    assert.deepEqual(captionOf(next), captionOf(machine), `from ${ms} ms`);
  }
});

test("a memory goes on in its game, but not if it is damaged or of another image", () => {
  const playing = machineAfter([RIGHT, FIRE]);
  const captionFrom = (flash, memory) => {
    const machine = new Machine(flash, memory, 1);
    machine.run(200);
    return captionOf(machine);
  };
  const memory = playing.memory();
  assert.deepEqual(captionFrom(USUAL, memory), captionOf(playing));
  assert.deepEqual(captionFrom(ACTION, memory), captionOf(machineAfter([], ACTION)));
  memory[EEPROM_BYTES + 0x500] ^= 1;
  assert.deepEqual(captionFrom(USUAL, memory), captionOf(machineAfter([])));
});
