// The timers, in the one mode that the firmware uses: clear on compare match. avr8js's own timer
// wakes at every count, so that sleep could not be skipped, and expects a later chip's registers.
// The counters cannot be read.
import { crash } from "./processor.js";
import * as io from "./registers.js";

/** @typedef {import("avr8js").CPU} CPU */

const CYCLES_PER_COUNT = [0, 1, 8, 64, 256, 1024, 0, 0];
const CLOCK_BITS = 0x07;
const CLEAR_ON_MATCH = 0x08;
const TIMER0_MATCH = 0x02;
const TOGGLE_PIN = 0x40;
const PIEZO_PIN = 1 << 5;
const WATCHDOG_ON = 0x08;
const SHORTEST_WATCHDOG_CYCLES = 0.0163 * io.HERTZ;

/** @param {string} timer @param {number} control */
function cyclesPerCount(timer, control) {
  const cycles = CYCLES_PER_COUNT[control & CLOCK_BITS];
  if (cycles && (control & ~CLOCK_BITS) !== CLEAR_ON_MATCH) {
    throw new Error(`The chip's program uses a mode of ${timer} that is not simulated.`);
  }
  return cycles;
}

/** Timer0, whose match is the firmware's tick. @param {CPU} cpu */
export function addTicker(cpu) {
  const interrupt = {
    address: io.TIMER0_COMPARE_VECTOR,
    flagRegister: io.TIFR,
    flagMask: TIMER0_MATCH,
    enableRegister: io.TIMSK,
    enableMask: TIMER0_MATCH,
  };
  let countCycles = 0;
  let matchAt = 0;
  const awaitMatch = () => {
    matchAt += (cpu.data[io.OCR0] + 1) * countCycles;
    cpu.addClockEvent(match, matchAt - cpu.cycles);
  };
  const match = () => {
    cpu.setInterruptFlag(interrupt);
    awaitMatch();
  };
  cpu.writeHooks[io.TCCR0] = (control) => {
    cpu.clearClockEvent(match);
    countCycles = cyclesPerCount("Timer0", control);
    matchAt = cpu.cycles;
    if (countCycles) awaitMatch();
  };
  cpu.writeHooks[io.TIMSK] = (mask) => cpu.updateInterruptEnable(interrupt, mask);
  cpu.writeHooks[io.TIFR] = (flags) => {
    cpu.clearInterruptByFlag(interrupt, flags);
    return true;
  };
}

/**
 * Timer1, which toggles the piezo's pin at each match.
 * @param {CPU} cpu
 * @param {(hertz: number) => void} onTone Called when the pitch changes; 0 is silence.
 */
export function addPiezo(cpu, onTone) {
  const { data } = cpu;
  let sounding = 0;
  for (const register of [io.TCCR1A, io.TCCR1B, io.OCR1A, io.DDRD]) {
    cpu.writeHooks[register] = (value) => {
      data[register] = value;
      const counts = cpu.dataView.getUint16(io.OCR1A, true) + 1;
      const halfPeriod = counts * cyclesPerCount("Timer1", data[io.TCCR1B]);
      const isDriven = data[io.TCCR1A] === TOGGLE_PIN && data[io.DDRD] & PIEZO_PIN;
      const hertz = isDriven && halfPeriod ? io.HERTZ / (2 * halfPeriod) : 0;
      if (hertz !== sounding) onTone(hertz);
      sounding = hertz;
    };
  }
}

/** The watchdog. Working firmware never lets it run out, so that counts as a crash. @param {CPU} cpu */
export function addWatchdog(cpu) {
  let fedAt = 0;
  const check = () => {
    const control = cpu.data[io.WDTCR];
    if (!(control & WATCHDOG_ON)) return;
    const cyclesLeft = fedAt + SHORTEST_WATCHDOG_CYCLES * 2 ** (control & CLOCK_BITS) - cpu.cycles;
    if (cyclesLeft <= 0) throw crash("it hung until the watchdog ran out");
    cpu.addClockEvent(check, Math.ceil(cyclesLeft));
  };
  cpu.onWatchdogReset = () => {
    fedAt = cpu.cycles;
  };
  cpu.writeHooks[io.WDTCR] = () => {
    fedAt = cpu.cycles;
    cpu.clearClockEvent(check);
    cpu.addClockEvent(check, 1);
  };
}
