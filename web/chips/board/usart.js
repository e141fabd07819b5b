// The USART, with eight data bits, no parity and one stop bit. avr8js's own has no buffers, drops a
// received byte whenever UCSRB is written, and needs an address each for UBRRH and UCSRC.
import * as io from "./registers.js";

const RECEIVED = 0x80;
const EMPTY = 0x20;
const DOUBLE_SPEED = 0x02;
const RECEIVER_ON = 0x10;
const TRANSMITTER_ON = 0x08;
const SELECTS_UCSRC = 0x80;
const BITS_PER_BYTE = 10;
// Two in the buffer and one in the shift register. Any more are lost, as on the chip.
const MOST_UNREAD_BYTES = 3;

/** An interrupt that lasts as long as its flag. @param {number} address @param {number} bit */
const interruptOf = (address, bit) => ({
  address,
  flagRegister: io.UCSRA,
  flagMask: bit,
  enableRegister: io.UCSRB,
  enableMask: bit,
  constant: true,
});
const ON_RECEIVED = interruptOf(io.USART_RECEIVED_VECTOR, RECEIVED);
const ON_EMPTY = interruptOf(io.USART_EMPTY_VECTOR, EMPTY);

export class Usart {
  #cpu;
  /** @type {number[]} */ #onTheWire = [];
  /** @type {number[]} */ #unread = [];
  /** @type {number[]} The shift register, and then the buffer. */ #leaving = [];
  /** @type {number[]} */ #sent = [];

  /** @param {import("avr8js").CPU} cpu */
  constructor(cpu) {
    this.#cpu = cpu;
    const { data, readHooks, writeHooks } = cpu;
    data[io.UCSRA] = EMPTY;
    writeHooks[io.UBRRH] = (value) => (value & SELECTS_UCSRC) !== 0;
    writeHooks[io.UCSRA] = (value, old) => {
      data[io.UCSRA] = (old & ~DOUBLE_SPEED) | (value & DOUBLE_SPEED);
      return true;
    };
    writeHooks[io.UCSRB] = (value) => {
      cpu.updateInterruptEnable(ON_RECEIVED, value);
      cpu.updateInterruptEnable(ON_EMPTY, value);
    };
    writeHooks[io.UDR] = (byte) => {
      if (!(data[io.UCSRB] & TRANSMITTER_ON && data[io.UCSRA] & EMPTY)) return;
      if (this.#leaving.push(byte) === 1) this.#afterOneByte(this.#leave);
      else cpu.clearInterrupt(ON_EMPTY);
    };
    readHooks[io.UDR] = () => {
      const byte = this.#unread.shift() ?? 0;
      if (this.#unread.length === 0) cpu.clearInterrupt(ON_RECEIVED);
      return byte;
    };
  }

  /** @param {Iterable<number>} bytes */
  receive(bytes) {
    const wasIdle = this.#onTheWire.length === 0;
    for (const byte of bytes) this.#onTheWire.push(byte);
    if (wasIdle && this.#onTheWire.length > 0) this.#afterOneByte(this.#arrive);
  }

  takeSent() {
    return Uint8Array.from(this.#sent.splice(0));
  }

  /** @param {() => void} event */
  #afterOneByte(event) {
    const { data } = this.#cpu;
    const divisor = (data[io.UBRRH] << 8) + data[io.UBRRL] + 1;
    const cyclesPerBit = divisor * (data[io.UCSRA] & DOUBLE_SPEED ? 8 : 16);
    this.#cpu.addClockEvent(event, BITS_PER_BYTE * cyclesPerBit);
  }

  #arrive = () => {
    const byte = this.#onTheWire.shift() ?? 0;
    if (this.#cpu.data[io.UCSRB] & RECEIVER_ON && this.#unread.length < MOST_UNREAD_BYTES) {
      this.#unread.push(byte);
      this.#cpu.setInterruptFlag(ON_RECEIVED);
    }
    if (this.#onTheWire.length > 0) this.#afterOneByte(this.#arrive);
  };

  #leave = () => {
    this.#sent.push(this.#leaving.shift() ?? 0);
    this.#cpu.setInterruptFlag(ON_EMPTY);
    if (this.#leaving.length > 0) this.#afterOneByte(this.#leave);
  };
}
