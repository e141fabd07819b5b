// An SSD1306 in page addressing mode. It only shows what it is sent: native/board/ has the strict
// model, which holds the firmware to the datasheet.

const WIDTH = 128;
const PAGES = 8;
const STATE_BYTES = 4 + WIDTH * PAGES;
const SET_COLUMN_HIGH = 0x10;
const SET_PAGE = 0xb0;
const OFF = 0xae;
const ON = 0xaf;
const TAKE_AN_ARGUMENT = [0x20, 0x81, 0x8d, 0xa8, 0xd3, 0xd5, 0xd9, 0xda, 0xdb];

export class Display {
  /** The last whole frame, page by page. A byte is eight pixels of a column, with bit 0 on top. */
  frame = new Uint8Array(WIDTH * PAGES);
  frames = 0;
  isOn = false;
  #memory = new Uint8Array(WIDTH * PAGES);
  #page = 0;
  #column = 0;
  #awaitsArgument = false;

  reset() {
    this.isOn = this.#awaitsArgument = false;
    this.#page = this.#column = 0;
  }

  /** All that it holds. @returns {Uint8Array} */
  get state() {
    const state = new Uint8Array(STATE_BYTES);
    state.set([Number(this.isOn), Number(this.#awaitsArgument), this.#page, this.#column]);
    state.set(this.#memory, STATE_BYTES - this.#memory.length);
    return state;
  }

  set state(state) {
    [this.isOn, this.#awaitsArgument] = [state[0] !== 0, state[1] !== 0];
    [this.#page, this.#column] = state.subarray(2);
    this.#memory.set(state.subarray(STATE_BYTES - this.#memory.length));
    this.frame.set(this.#memory);
  }

  /** @param {number} byte */
  takeData(byte) {
    const index = this.#page * WIDTH + this.#column;
    this.#memory[index] = byte;
    this.#column = (this.#column + 1) % WIDTH;
    if (index < this.#memory.length - 1) return;
    this.frame.set(this.#memory);
    this.frames += 1;
  }

  /** @param {number} byte */
  takeCommand(byte) {
    if (this.#awaitsArgument) this.#awaitsArgument = false;
    else if (byte < SET_COLUMN_HIGH) this.#column = (this.#column & 0x70) | byte;
    else if ((byte & ~7) === SET_COLUMN_HIGH) this.#column = (this.#column & 15) | ((byte & 7) << 4);
    else if ((byte & ~7) === SET_PAGE) this.#page = byte & 7;
    else if (byte === ON || byte === OFF) this.isOn = byte === ON;
    else this.#awaitsArgument = TAKE_AN_ARGUMENT.includes(byte);
  }
}
