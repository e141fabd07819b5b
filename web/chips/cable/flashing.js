// Writes an image to an Uno or Nano, verifies it and starts it.
import { Bootloader, PAGE_BYTES } from "./bootloader.js";

// The flash that each bootloader leaves free. A Nano with the Uno's Optiboot answers just as an Uno
// does, but still has only a Nano's room.
export const UNO_BYTES = 32_256;
export const NANO_BYTES = 30_720;
const OPTIBOOT_BAUD = 115_200;
const ATMEGABOOT_BAUD = 57_600;
// Each speed gets a brief try, and then a patient one.
const GREETING_PATIENCES_MS = [400, 1000];

const WANTED_CHIP = "ATmega328P";
/** @type {Record<string, string>} */
const CHIPS = {
  "1E 95 0F": WANTED_CHIP,
  "1E 95 14": "ATmega328",
  "1E 95 16": "ATmega328PB",
  "1E 94 06": "ATmega168",
  "1E 94 0B": "ATmega168P",
  "1E 93 07": "ATmega8",
  "1E 95 02": "ATmega32",
  "1E 96 0A": "ATmega644P",
  "1E 97 03": "ATmega1280",
  "1E 97 05": "ATmega1284P",
};

// Half of one program and half of another could do anything, even to the EEPROM. So the first page
// holds this program until all the others are verified. It only sleeps: LDI, OUT SMCR, SLEEP, RJMP.
const SLEEPER = Uint8Array.of(0x01, 0xe0, 0x03, 0xbf, 0x88, 0x95, 0xfe, 0xcf);

const UNTOUCHED = "Nothing was written.";
const HALF_WRITTEN = "The board has no game until you flash it again. What it has saved is safe.";

/** @typedef {(doing: string, share: number) => void} Progress */

/**
 * @param {Uint8Array} image
 * @param {number} address
 */
function pageOf(image, address) {
  const page = new Uint8Array(PAGE_BYTES).fill(0xff);
  page.set(image.subarray(address, address + PAGE_BYTES));
  return page;
}

/**
 * @param {Uint8Array} image
 * @param {number} roomBytes
 * @param {string} board
 */
function requireRoom(image, roomBytes, board) {
  const [has, room] = [image.length, roomBytes].map((bytes) => bytes.toLocaleString("en"));
  if (image.length > roomBytes) throw new Error(`The image has ${has} bytes, and ${board} has room for ${room}.`);
}

/** @param {number[]} signature */
function requireChip(signature) {
  const digits = signature.map((byte) => byte.toString(16).toUpperCase().padStart(2, "0")).join(" ");
  const chip = CHIPS[digits] ? `an ${CHIPS[digits]}` : `an unknown one, with the signature ${digits}`;
  if (CHIPS[digits] !== WANTED_CHIP) throw new Error(`This board's chip is ${chip}, and the image is for an ${WANTED_CHIP}.`);
}

/** @param {(baudRate: number) => Promise<import("./line.js").SerialLine>} open */
async function findBootloader(open) {
  for (const patienceMs of GREETING_PATIENCES_MS) {
    for (const baudRate of [OPTIBOOT_BAUD, ATMEGABOOT_BAUD]) {
      const bootloader = new Bootloader(await open(baudRate));
      if (await bootloader.greet(patienceMs)) return { bootloader, baudRate };
    }
  }
  throw new Error("No Uno or Nano answers on that port. Check that it is the board's, and take any wires off pins 0, 1 and RESET.");
}

/**
 * @param {Bootloader} bootloader
 * @param {Uint8Array} image
 * @param {Progress} progress
 */
async function writeAndVerify(bootloader, image, progress) {
  const verify = async (/** @type {number} */ address) => {
    const [found, wanted] = [await bootloader.readPage(address), pageOf(image, address)];
    const wrong = found.findIndex((byte, at) => byte !== wanted[at]);
    if (wrong >= 0) throw new Error(`Byte ${address + wrong} reads back wrong. Another cable may help.`);
  };
  progress("Writing", 0);
  await bootloader.writePage(0, pageOf(SLEEPER, 0));
  for (let address = PAGE_BYTES; address < image.length; address += PAGE_BYTES) {
    progress("Writing", address / image.length / 2);
    await bootloader.writePage(address, pageOf(image, address));
  }
  for (let address = PAGE_BYTES; address < image.length; address += PAGE_BYTES) {
    progress("Verifying", (1 + address / image.length) / 2);
    await verify(address);
  }
  await bootloader.writePage(0, pageOf(image, 0));
  await verify(0);
}

/**
 * Gives a sentence about how it went. An Error says what is on the board now. Either way the port is closed.
 * @param {import("./socket.js").Socket} socket
 * @param {import("./line.js").Port} port
 * @param {Uint8Array} image
 * @param {{isUno: boolean, progress: Progress}} options `isUno` is the player's word that it is no Nano
 */
export async function flash(socket, port, image, { isUno, progress }) {
  /** @type {import("./line.js").SerialLine | undefined} */
  let line;
  let aftermath = UNTOUCHED;
  try {
    requireRoom(image, isUno ? UNO_BYTES : NANO_BYTES, isUno ? "an Uno" : "a Nano");
    progress("Looking for the board", 0);
    const { bootloader, baudRate } = await findBootloader(async (speed) => (line = await socket.open(port, speed)));
    requireChip(await bootloader.readSignature());
    if (baudRate === ATMEGABOOT_BAUD) requireRoom(image, NANO_BYTES, "a board with this older bootloader");
    aftermath = HALF_WRITTEN;
    await writeAndVerify(bootloader, image, progress);
    progress("Starting", 1);
    return await bootloader.leave().then(
      () => "The game is written, verified and started.",
      (error) => `The game is written and verified. ${error.message} The game starts when the board next gets power.`,
    );
  } catch (cause) {
    throw new Error(`${/** @type {Error} */ (cause).message} ${aftermath}`, { cause });
  } finally {
    await line?.close();
  }
}
