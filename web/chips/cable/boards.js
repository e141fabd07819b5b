// What the flash dialog says of each board. tests/boards/wiring.test.mjs holds the wires to the
// pictures of docs/device.md, and those to the firmware's pins.

/**
 * @typedef {string[]} Wire a pin of the board, and then each thing that it leads through and to
 * @typedef {object} Board
 * @property {string} board as `--board` calls it
 * @property {string} family
 * @property {string} [display] tells the boards of a family apart
 * @property {Record<string, Wire[]>} parts
 * @property {Record<string, string>} pictures the name of each in docs/pictures, by its button
 * @property {string} advice goes with the wiring
 * @property {string} [byHand] how to flash it, if the page cannot. FILE stands for the download.
 */

const DISPLAY = "A 128×64 SSD1306 display";
const CONTROLS = "Five push buttons and a passive piezo";
const BY_LABELS = "Yellow marks the board's pins. Go by the labels on your own display: some swap VCC and GND.";

/** @type {(buttonPins: string[], piezoPin: string) => Wire[]} */
const controlsOn = (buttonPins, piezoPin) => [
  ...["up", "down", "left", "right", "fire"].map((button, index) => [buttonPins[index], button, "GND"]),
  [piezoPin, "220 Ω", "piezo", "GND"],
];

const ARDUINO_POWER = [["GND", "GND"], ["3.3V", "VCC"]];
const ARDUINO_CONTROLS = controlsOn(["D2", "D3", "D4", "D5", "D6"], "D9");
const ARDUINO_SPI = Object.entries({ D0: "D13", D1: "D11", RES: "D7", DC: "D8", CS: "D10" }).map(([leg, pin]) => [pin, "1 kΩ", leg, "2 kΩ", "GND"]);

/** @type {Board[]} */
export const BOARDS = [
  {
    board: "uno-i2c",
    family: "Uno or Nano",
    display: "4 pins (I2C)",
    parts: { [DISPLAY]: [...ARDUINO_POWER, ["A5", "SCL"], ["A4", "SDA"]], [CONTROLS]: ARDUINO_CONTROLS },
    pictures: { "Uno picture": "wiring-uno-i2c", "Nano picture": "wiring-nano-i2c" },
    advice: `Unplug the board while you wire, and never give the display 5 V. ${BY_LABELS}`,
  },
  {
    board: "uno",
    family: "Uno or Nano",
    display: "7 pins (SPI)",
    parts: { [DISPLAY]: [...ARDUINO_POWER, ...ARDUINO_SPI], [CONTROLS]: ARDUINO_CONTROLS },
    pictures: { "Uno picture": "wiring-uno-spi", "Nano picture": "wiring-nano-spi" },
    advice: `Unplug the board while you wire. The resistors keep the display safe from its 5 V. ${BY_LABELS}`,
  },
  {
    board: "atmega32",
    family: "ATmega32",
    parts: {
      [DISPLAY]: [["11 GND", "GND"], ["10 VCC", "VCC"], ["8 PB7", "D0"], ["6 PB5", "D1"], ["1 PB0", "RES"], ["2 PB1", "DC"], ["5 PB4", "CS"]],
      [CONTROLS]: controlsOn(["40 PA0", "39 PA1", "38 PA2", "37 PA3", "36 PA4"], "19 PD5"),
    },
    pictures: { Picture: "wiring-atmega32", Programmer: "wiring-atmega32-flashing" },
    advice: `The picture adds its 3.3 V supply, for which it must be an ATmega32A or 32L. Unplug that and the display while a programmer gives it 5 V. ${BY_LABELS}`,
    // The fuses also need the oscillator's calibration to be copied, which only the script does.
    byHand: "A bare chip needs a programmer. Set its fuses once with ./run flash --fuses --3v3, from the source. Then, with a USBasp: avrdude -p m32 -c usbasp -U flash:w:FILE",
  },
  {
    board: "arduboy",
    family: "Arduboy",
    parts: {},
    pictures: {},
    advice: "An Arduboy needs no wiring. To flash it again after this game, hold up or down while you switch it on.",
    byHand: "Plug it in, switch it on, and open either file in an Arduboy loader.",
  },
];
