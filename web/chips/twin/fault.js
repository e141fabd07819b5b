// A planted fault: one bit of the simulated chip's RAM, which flips just after one tick. It flips
// each time that the chip is taken through that tick, as a bug in the firmware would strike again.
import { RAM_START } from "../board/registers.js";

/** @typedef {import("./chip.js").Chip} Chip */
/** @typedef {{tick: number, address: number, bit: number}} Fault */

/**
 * The chip lays out a world in its own way. So this loads two worlds that are one bit apart, sees
 * which bytes of the RAM follow, and tries each: the link's buffers hold copies too.
 * @param {Chip} chip
 * @param {Uint8Array} sound
 * @param {Uint8Array} faulty
 */
async function findBit(chip, sound, faulty) {
  const place = sound.findIndex((byte, at) => byte !== faulty[at]);
  const mask = sound[place] ^ faulty[place];
  let addresses = [...chip.ram.keys()].slice(RAM_START);
  for (const bytes of [sound, faulty, sound]) {
    await chip.ask("load", { bytes });
    addresses = addresses.filter((address) => chip.ram[address] === bytes[place]);
  }
  for (const address of addresses) {
    chip.ram[address] ^= mask;
    const { bytes } = await chip.ask("capture");
    if (bytes[place] === faulty[place]) return { address, bit: Math.log2(mask) };
    chip.ram[address] ^= mask;
  }
  throw new Error("The chip's world was not found in its RAM.");
}

/**
 * Leaves the chip with the letter's world.
 * @param {Chip} chip
 * @param {import("../letter.js").Letter} letter of kind "plant"
 * @returns {Promise<Fault>}
 */
export async function chooseFault(chip, letter) {
  const { numbers, bytes } = await chip.ask("choose fault", letter);
  const bit = await findBit(chip, bytes.slice(0, bytes.length / 2), bytes.slice(bytes.length / 2));
  await chip.ask("load", { bytes: letter.bytes });
  return { tick: numbers[0], ...bit };
}

/**
 * Plays the numbers of a "play" letter, and gives the events.
 * @param {Chip} chip
 * @param {number[]} numbers
 * @param {Fault | undefined} fault
 */
export async function playWithFault(chip, numbers, fault) {
  const play = async (/** @type {number[]} */ part) => (await chip.ask("play", { numbers: part })).numbers;
  for (let at = 1, tick = numbers[0]; fault && tick < fault.tick && at < numbers.length; at += 3) {
    const [buttons, action, ticks] = numbers.slice(at, at + 3);
    tick += ticks;
    if (tick < fault.tick) continue;
    const ticksAfter = tick - fault.tick;
    const before = await play([...numbers.slice(0, at), buttons, action, ticks - ticksAfter]);
    chip.ram[fault.address] ^= 1 << fault.bit;
    return [...before, ...(await play([fault.tick, buttons, 0, ticksAfter, ...numbers.slice(at + 3)]))];
  }
  return play(numbers);
}

/** @param {Fault} fault */
export function faultInWords({ address, bit }) {
  return `Flipped bit ${bit} of RAM at 0x${address.toString(16).toUpperCase().padStart(4, "0")}.`;
}
