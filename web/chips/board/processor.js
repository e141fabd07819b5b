// Runs avr8js's CPU as the chip would run. It adds what avr8js lacks: sleep, the instruction that
// follows the enabling of interrupts, and the time that it takes to enter one.
import { CPU, avrInstruction } from "avr8js";

import { FLASH_BYTES, MCUCR, RAM_END, RAM_START, SREG } from "./registers.js";
import { takeShortcut } from "./shortcut.js";

const SLEEP = 0x9588;
const ERASED = 0xffff;
const LAST_WORD = FLASH_BYTES / 2 - 1;
const INTERRUPTS_ON = 0x80;
const SLEEP_ENABLED = 0x80;
const AVR8JS_REGISTER_BYTES = 0x100;
// An interrupt takes four cycles to enter, of which avr8js counts two.
const UNCOUNTED_ENTRY_CYCLES = 2;
const WAKING_CYCLES = 4;

/** @param {string} cause */
export const crash = (cause) => new Error(`The chip's program crashed: ${cause}.`);

export class Processor {
  isAsleep = false;

  /** @param {Uint8Array} image */
  constructor(image) {
    if (image.length > FLASH_BYTES) {
      throw new Error(`The image has ${image.length} bytes, and the chip holds ${FLASH_BYTES}.`);
    }
    const flash = new Uint8Array(FLASH_BYTES).fill(0xff);
    flash.set(image);
    this.cpu = new CPU(new Uint16Array(flash.buffer), RAM_END - AVR8JS_REGISTER_BYTES);
    // Every load and store looks for a hook, which is slow beyond the end of the list.
    for (const hooks of [this.cpu.readHooks, this.cpu.writeHooks]) {
      Object.assign(hooks, Array.from({ length: RAM_END }));
    }
  }

  /** @param {number} end The cycle to reach. The last instruction may pass it by a few. */
  runUntil(end) {
    const { cpu } = this;
    while (cpu.cycles < end) {
      if (this.isAsleep) {
        cpu.cycles = Math.max(cpu.cycles, Math.min(end, cpu["nextClockEvent"]?.cycles ?? end));
        this.#attend(true);
      } else {
        this.#execute(end);
      }
    }
  }

  /** Runs instructions until `end`, or until one of them is SLEEP. @param {number} end */
  #execute(end) {
    const { cpu } = this;
    const { data, progMem } = cpu;
    while (cpu.cycles < end) {
      const opcode = progMem[cpu.pc];
      const statusBefore = data[SREG];
      if (!takeShortcut(cpu, opcode)) avrInstruction(cpu);
      cpu.pc &= LAST_WORD; // a relative jump may wrap around the start
      if (opcode === ERASED) throw crash("it ran into empty flash");
      if (cpu.pc === 0) throw crash("it jumped back to its start");
      if (opcode === SLEEP && data[MCUCR] & SLEEP_ENABLED) {
        this.isAsleep = true;
        this.#attend(true);
        return;
      }
      const event = cpu["nextClockEvent"];
      if (cpu.nextInterrupt >= 0 || (event !== null && event.cycles <= cpu.cycles)) {
        this.#attend((statusBefore & INTERRUPTS_ON) !== 0);
      }
    }
  }

  /**
   * Lets the peripherals do what is due, and enters an interrupt if one waits.
   * @param {boolean} mayInterrupt False after the instruction that enabled interrupts.
   */
  #attend(mayInterrupt) {
    const { cpu } = this;
    const status = cpu.data[SREG];
    // tick() runs one event, and would enter an interrupt at once.
    cpu.data[SREG] = status & ~INTERRUPTS_ON;
    while (cpu["nextClockEvent"]?.cycles <= cpu.cycles) cpu.tick();
    cpu.data[SREG] = status;
    if (!mayInterrupt || !(status & INTERRUPTS_ON) || cpu.nextInterrupt < 0) return;

    if (cpu.SP <= RAM_START || cpu.SP >= RAM_END) throw crash("its stack left the RAM");
    cpu.tick();
    cpu.cycles += UNCOUNTED_ENTRY_CYCLES + (this.isAsleep ? WAKING_CYCLES : 0);
    this.isAsleep = false;
  }
}
