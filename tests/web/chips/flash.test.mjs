// The dialog "flash", against the real bootloaders on the virtual board.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import MemoryMap from "nrf-intel-hex";
import { bytesOfHex } from "../../../web/chips/hex.js";
import { codeIn, fileWith, nameIn } from "../../app/kept/stored.mjs";
import { direct, drawNothing, useChromium } from "../chromium.mjs";
import { BUILD, SOURCE, eventually, shows } from "../player.mjs";
import { ATMEGABOOT, OPTIBOOT, useCable } from "../serial_bridge.mjs";

const browser = useChromium();

const DONE = "The game is written, verified and started.";
const SAVED = join(SOURCE, "tests/samples/firmware-1");
const hexOf = (bytes) => new MemoryMap([[0, bytes]]).asHexString();

/** A program of this size that only sleeps. A small one is flashed in no time. */
function sketch(size) {
  const bytes = Uint8Array.from({ length: size }, (_, at) => at % 251);
  bytes.set([0x01, 0xe0, 0x03, 0xbf, 0x88, 0x95, 0xfe, 0xcf]); // LDI, OUT SMCR, SLEEP, RJMP
  return bytes;
}
const SMALL = sketch(700);
const OTHER_PROGRAM = fileWith("other.hex", hexOf(sketch(16)));

/** `image` is served in place of the site's own. */
function openDialog(t, prepareSerial, image) {
  const prepare = async (page) => {
    await page.addInitScript(drawNothing);
    await prepareSerial(page);
    if (image) await page.route("**/*.hex", (route) => route.fulfill({ body: hexOf(image) }));
  };
  return browser.open(t, { query: "dialog=flash", viewport: { width: 800, height: 640 }, deviceScaleFactor: 0.5, serviceWorkers: "block", frameMs: 30, prepare });
}

async function useBoard(t, image, options) {
  const cable = await useCable(t, { board: "uno-i2c", bootloader: OPTIBOOT, image: OTHER_PROGRAM, ...options });
  return { cable, game: await openDialog(t, (page) => cable.attach(page), image) };
}

/** Presses Flash, and gives what the dialog says once it is over. */
async function flash(game, cable) {
  cable.sent = [];
  await game.click("Flash");
  const state = await game.until((now) => now.widgets.Flash && shows(now, now.flasher_news), "the flashing to end");
  assert.ok(!cable.isOpen, "the port was left open");
  return state.flasher_news;
}

const asksBeforeLeaving = (game) => game.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

/** Holds that these commands wrote this image, and could reach nothing but flash. */
function assertWritten(sent, image) {
  const flashed = new Uint8Array(0x8000).fill(0xff);
  let address;
  for (const { stage, bytes } of sent) {
    assert.notEqual(stage, "unknown");
    if (stage === "address") address = 2 * (bytes[1] + 256 * bytes[2]);
    if (stage === "write" || stage === "verify") assert.equal(String.fromCharCode(bytes[3]), "F");
    if (stage === "write") flashed.set(bytes.slice(4, -1), address);
  }
  assert.equal(image.findIndex((byte, at) => byte !== flashed[at]), -1, "another image was written");
  assert.ok(flashed.subarray(image.length).every((byte) => byte === 0xff));
  assert.equal(sent.filter(({ stage }) => stage === "verify").length, Math.ceil(image.length / 128));
}

test("the game is flashed through Optiboot, even with the dialog closed, and answers with the Eva who was saved", async (t) => {
  const eeprom = readFileSync(join(SAVED, "board.eeprom"));
  const { game, cable } = await useBoard(t, undefined, { board: "uno", eeprom });
  await game.click("7 pins (SPI)");
  cable.unplugAt("write", { skip: 20 });
  assert.match(await flash(game, cable), /^The cable was unplugged\. The board has no game until you flash it again\./);
  await cable.plugIn();

  let eepromAtStart;
  cable.at("start", () => (eepromAtStart = cable.eeprom()));
  cable.sent = [];
  const { x, y } = await game.placeOf("Flash");
  await game.page.mouse.dblclick(x, y);
  await game.untilText(/^Writing… \d+%$/);
  await game.clickAt(x, y);
  assert.ok(await asksBeforeLeaving(game));
  await game.click("Close");
  await eventually("the verifying", () => cable.stages.includes("verify"));
  await game.until((state) => !state.dialog && shows(state, DONE), "the notice");
  assert.equal(cable.choosers, 2);
  assert.ok(!(await asksBeforeLeaving(game)));
  assertWritten(cable.sent, bytesOfHex(readFileSync(join(BUILD, "firmware-uno/menagerie.hex"), "utf8")));
  assert.deepEqual(eepromAtStart, eeprom);

  for (const button of ["Menu", "A real chip", "Connect", "Take"]) await game.click(button);
  const name = nameIn(codeIn(readFileSync(join(SAVED, "eva.txt"), "utf8")));
  await game.until((state) => state.screen === "pet" && state.name === name);
});

test("after an unplugging at each stage, it says what is on the board, and flashing again works", async (t) => {
  const { game, cable } = await useBoard(t, SMALL);
  const stages = [
    ["sync", {}, /Nothing was written\.$/],
    ["signature", {}, /Nothing was written\.$/],
    ["write", { skip: 2, whole: true }, /no game until you flash it again/],
    ["verify", { skip: 2 }, /no game until you flash it again/],
    ["start", {}, /^The game is written and verified\..*starts when the board next gets power\.$/],
  ];
  for (const [stage, when, aftermath] of stages) {
    cable.unplugAt(stage, when);
    const words = await flash(game, cable);
    assert.match(words, /The cable was unplugged\./, stage);
    assert.match(words, aftermath);
    await cable.plugIn();
    assert.equal(await flash(game, cable), DONE, stage);
    assertWritten(cable.sent, SMALL);
  }
});

test("no port, a busy port, no bootloader and a byte that reads back wrong are each named", async (t) => {
  const { game, cable } = await useBoard(t, SMALL);
  const troubles = { cancelsChooser: /^No port was chosen\./, isBusy: /^The port will not open\. Another program/, isSilent: /^No Uno or Nano answers on that port\./ };
  for (const [trouble, words] of Object.entries(troubles)) {
    cable[trouble] = true;
    assert.match(await flash(game, cable), words);
    assert.ok(cable.stages.every((stage) => stage === "sync"));
    cable[trouble] = false;
  }
  cable.at("write", (bytes) => (bytes[4 + 5] ^= 1), { skip: 2 });
  assert.match(await flash(game, cable), /^Byte 261 reads back wrong\./);
  assert.ok(!cable.stages.includes("start"));

  cable.at("verify", () => cable.garble("FramingError"));
  assert.equal(await flash(game, cable), DONE);
});

test("a chip with another signature is named, and nothing is written", async (t) => {
  const blocks = MemoryMap.fromHex(readFileSync(OPTIBOOT, "utf8"));
  const code = Buffer.from(blocks.slicePad(0x7e00, 0x200));
  const [LOADS_95, LOADS_0F, LOADS_16] = [[0x85, 0xe9], [0x8f, 0xe0], [0x86, 0xe1]].map((word) => Buffer.from(word));
  code.set(LOADS_16, code.indexOf(LOADS_0F, code.indexOf(LOADS_95)));
  const bootloader = fileWith("328pb.hex", new MemoryMap([[0x7e00, code]]).asHexString());

  const { game, cable } = await useBoard(t, undefined, { bootloader });
  assert.equal(await flash(game, cable), "This board's chip is an ATmega328PB, and the image is for an ATmega328P. Nothing was written.");
  assert.deepEqual([...new Set(cable.stages)], ["sync", "signature"]);
});

test("an old Nano is flashed at 57,600 baud", async (t) => {
  const { game, cable } = await useBoard(t, SMALL, { bootloader: ATMEGABOOT });
  const eeprom = cable.eeprom();
  assert.equal(await flash(game, cable), DONE);
  assert.equal(cable.sent.at(-1).baud, 57_600);
  assertWritten(cable.sent, SMALL);
  assert.deepEqual(cable.eeprom(), eeprom);
});

test("an image that would reach a Nano's bootloader needs the player's word, and a bootloader that an Uno has", async (t) => {
  const cable = await useCable(t, { bootloader: ATMEGABOOT, image: OTHER_PROGRAM });
  const listAsLarge = async (route) => {
    const response = await route.fetch({ url: direct(route.request().url()) });
    await route.fulfill({ response, body: (await response.text()).replace(/\bbytes:\d{5}\b/g, "bytes:30721") });
  };
  const game = await openDialog(t, (page) => Promise.all([cable.attach(page), page.route("**/chips/*.js", listAsLarge)]), sketch(30_721));
  assert.equal(await flash(game, cable), "The image has 30,721 bytes, and a Nano has room for 30,720. Nothing was written.");
  assert.deepEqual(cable.sent, []);

  await game.click("An Uno");
  assert.match(await flash(game, cable), /a board with this older bootloader has room for 30,720\. Nothing was written\.$/);
  assert.deepEqual([...new Set(cable.stages)], ["sync", "signature"]);

  await game.page.route("**/*.hex", (route) => route.fulfill({ body: hexOf(sketch(32_257)) }));
  assert.equal(await flash(game, cable), "The image has 32,257 bytes, and an Uno has room for 32,256. Nothing was written.");
});

test("without Web Serial it names the browsers that have it, and each download is the built image", async (t) => {
  const game = await openDialog(t, (page) => page.addInitScript(() => delete Navigator.prototype.serial));
  const state = await game.untilText(/this browser lacks.*Chrome, Edge/);
  assert.ok(!state.widgets.Flash);

  const boards = { "4 pins (I2C)": "uno-i2c", "7 pins (SPI)": "uno", ATmega32: "atmega32", Arduboy: "arduboy" };
  for (const [button, board] of Object.entries(boards)) {
    await game.click(button);
    const folder = join(BUILD, board === "atmega32" ? "firmware" : `firmware-${board}`);
    for (const [image, stem] of [["Action image", "menagerie-action"], ["Usual image", "menagerie"]]) {
      await game.click(image);
      for (const ending of [".hex", ".arduboy"].filter((one) => readdirSync(folder).includes(stem + one))) {
        const [download] = await Promise.all([game.page.waitForEvent("download"), game.click(`Download ${ending}`)]);
        assert.equal(download.suggestedFilename(), `${stem}-${board}${ending}`);
        assert.ok(readFileSync(await download.path()).equals(readFileSync(join(folder, stem + ending))), download.suggestedFilename());
      }
    }
  }

  await game.click("Uno or Nano");
  const [tab] = await Promise.all([game.page.waitForEvent("popup"), game.click("Nano picture")]);
  await eventually("the picture", async () => (await tab.title()) === "Nano with the seven-pin SPI display");
});
