// The pocket console's board on avr8js: an ATmega32 at 8 MHz, wired as firmware/boards/atmega32/
// says. It runs the image that is flashed, and uses no DOM, so Node runs it too.
//
//     const board = new Board(flashBytes);
//     board.buttons = 1 << 4; // fire
//     board.run(HERTZ / 10); // throws if the program crashes
//     board.screen;
import { AVRADC, AVREEPROM, AVRSPI, EEPROMMemoryBackend, adcConfig } from "avr8js";

import { Display } from "./display.js";
import { Processor } from "./processor.js";
import * as io from "./registers.js";
import { addPiezo, addTicker, addWatchdog } from "./timers.js";
import { Usart } from "./usart.js";

export { EEPROM_BYTES, HERTZ } from "./registers.js";

const BUTTON_PINS = 0x1f;
const DISPLAY_RESET_PIN = 1 << 0;
const DISPLAY_DATA_PIN = 1 << 1;
const DISPLAY_SELECT_PIN = 1 << 4;
const EEPROM_WRITE_CYCLES = 0.0085 * io.HERTZ;
const EEPROM_ARMED = 1 << 2;
const ADC_CONVERTING = 1 << 6;
// A snapshot is the data space, two bytes of the program counter, one for sleep, and the display.
const DISPLAY_STATE_AT = io.RAM_END + 3;
// Writing these starts the peripherals that a snapshot had running.
const CONTROL_REGISTERS = [io.UCSRA, io.UCSRB, io.TCCR0, io.TIMSK, io.TCCR1B, io.WDTCR];

/** Gives a function that draws the top `bits` of a linear congruential generator. @param {number} state */
const noiseFrom = (state) => (/** @type {number} */ bits) => {
  state = Math.imul(state, 1664525) + 1013904223;
  return state >>> (32 - bits);
};

export class Board {
  /** Those that are held, as a mask in the order of Button. */
  buttons = 0;
  /** @type {(hertz: number) => void} Called when the piezo's pitch changes; 0 is silence. */
  onTone = () => {};
  #processor;
  #usart;
  #display = new Display();
  #eeprom = new EEPROMMemoryBackend(io.EEPROM_BYTES);
  #end = 0;
  #isShifting = false;

  /**
   * Powers up. `noiseSeed` decides what the RAM holds at first, and what the open pin reads.
   * @param {Uint8Array} flashBytes
   * @param {{eeprom?: Uint8Array, noiseSeed?: number}} options
   */
  constructor(flashBytes, { eeprom, noiseSeed = 1 } = {}) {
    if (eeprom && eeprom.length !== io.EEPROM_BYTES) {
      throw new Error(`The EEPROM holds ${io.EEPROM_BYTES} bytes, not ${eeprom.length}.`);
    }
    if (eeprom) this.#eeprom.memory.set(eeprom);
    this.#processor = new Processor(flashBytes);
    const { cpu } = this.#processor;
    const noise = noiseFrom(noiseSeed);
    for (let address = io.RAM_START; address < io.RAM_END; ++address) cpu.data[address] = noise(8);

    this.#usart = new Usart(cpu);
    addTicker(cpu);
    addWatchdog(cpu);
    addPiezo(cpu, (hertz) => this.onTone(hertz));
    this.#wireDisplay();
    new AVREEPROM(cpu, this.#eeprom, {
      ...io.EEPROM,
      eraseCycles: 0,
      writeCycles: EEPROM_WRITE_CYCLES,
    });
    const adc = new AVRADC(cpu, { ...adcConfig, ...io.ADC, ADCSRB: io.SFIOR });
    adc.onADCRead = () => cpu.addClockEvent(() => adc.completeADCRead(noise(10)), adc.sampleCycles);
    // A button pulls its pin down, against the port's own resistor.
    cpu.readHooks[io.PINA] = () => cpu.data[io.PORTA] & ~(this.buttons & BUTTON_PINS);
  }

  /** Many short runs come to the same as one long one. @param {number} cycles */
  run(cycles) {
    this.#end += cycles;
    this.#processor.runUntil(Math.floor(this.#end));
  }

  /** Since power-on. */
  get cycles() {
    return this.#processor.cpu.cycles;
  }

  /** Data space, by address: registers, I/O and then RAM. */
  get ram() {
    return this.#processor.cpu.data;
  }

  get eeprom() {
    return this.#eeprom.memory;
  }

  /** The last whole frame: eight pages of 128 columns, with bit 0 on top. */
  get screen() {
    return this.#display.frame;
  }

  get isScreenOn() {
    return this.#display.isOn;
  }

  /** How many whole frames the display was sent. */
  get frames() {
    return this.#display.frames;
  }

  /** Puts bytes on the serial line. They arrive at its baud rate. @param {Iterable<number>} bytes */
  receive(bytes) {
    this.#usart.receive(bytes);
  }

  /** What the chip has sent since the last call. */
  takeSent() {
    return this.#usart.takeSent();
  }

  /**
   * All but the flash and the EEPROM, as bytes. It first runs the few cycles that end any transfer
   * within the board. Bytes on the serial line are left out.
   */
  snapshot() {
    const { ram } = this;
    while (this.#isShifting || ram[io.EEPROM.EECR] & EEPROM_ARMED || ram[io.ADC.ADCSRA] & ADC_CONVERTING) this.run(1);
    const { cpu, isAsleep } = this.#processor;
    const display = this.#display.state;
    const bytes = new Uint8Array(DISPLAY_STATE_AT + display.length);
    bytes.set(ram);
    bytes.set([cpu.pc & 0xff, cpu.pc >> 8, Number(isAsleep)], io.RAM_END);
    bytes.set(display, DISPLAY_STATE_AT);
    return bytes;
  }

  /** Makes a new board go on from a snapshot of one with the same flash and EEPROM. @param {Uint8Array} bytes */
  restore(bytes) {
    const { cpu } = this.#processor;
    const idleUsart = cpu.data[io.UCSRA];
    cpu.data.set(bytes.subarray(0, io.RAM_END));
    cpu.data[io.UCSRA] = idleUsart;
    cpu.data[io.EEPROM.EECR] = 0; // the byte that was being written is in the EEPROM already
    for (const register of CONTROL_REGISTERS) cpu.writeData(register, bytes[register]);
    const [low, high, isAsleep] = bytes.subarray(io.RAM_END);
    cpu.pc = low | (high << 8);
    this.#processor.isAsleep = isAsleep !== 0;
    this.#display.state = bytes.subarray(DISPLAY_STATE_AT);
  }

  #wireDisplay() {
    const { cpu } = this.#processor;
    const display = this.#display;
    const spi = new AVRSPI(cpu, io.SPI, io.HERTZ);
    let shifting = 0;
    // The display reads its pins with the last bit of a byte.
    const finishByte = () => {
      this.#isShifting = false;
      spi.completeTransfer(0);
      const pins = cpu.data[io.PORTB];
      if (pins & DISPLAY_SELECT_PIN || !(pins & DISPLAY_RESET_PIN)) return;
      if (pins & DISPLAY_DATA_PIN) display.takeData(shifting);
      else display.takeCommand(shifting);
    };
    spi.onByte = (byte) => {
      shifting = byte;
      this.#isShifting = true;
      cpu.addClockEvent(finishByte, spi.transferCycles);
    };
    cpu.writeHooks[io.PORTB] = (pins) => {
      if (!(pins & DISPLAY_RESET_PIN)) display.reset();
    };
  }
}
