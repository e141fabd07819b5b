// Follows each wire and strip of the pictures and of the Wokwi project, from the firmware's pins.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { BOARDS } from "../../web/chips/cable/boards.js";
import { root } from "../support/command.mjs";
import { BENCHES, PICTURES } from "./pictures/layouts.mjs";

const BUTTONS = ["up", "down", "left", "right", "fire"];
const SPI = { D0: "kClock", D1: "kMosi", RES: "kDisplayReset", DC: "kDisplayData", CS: "kDisplaySelect" };
const I2C = { SCL: "kScl", SDA: "kSda" };
const WOKWI = "firmware/boards/uno-i2c/wokwi";

const read = (file) => fs.readFileSync(path.join(root, file), "utf8");
const constantOf = (button) => `k${button[0].toUpperCase()}${button.slice(1)}`;

/** The pins that a header declares, as `nameOf(port, bit)` calls them. */
const pinsIn = (file, nameOf) =>
  Object.fromEntries([...read(file).matchAll(/Pin (k\w+)\{'(\w)', (\d)\}/g)].map(([, name, port, bit]) => [name, nameOf(port, Number(bit))]));

const uno = pinsIn("firmware/boards/uno/pins.hpp", (port, bit) => ({ D: `D${bit}`, B: `D${bit + 8}`, C: `A${bit}` })[port]);

/**
 * Says what each pin reaches: the other pins that wires join it to, and each chain of parts that
 * leads from it to a pin, such as "220 Ω, piezo, GND". A search ends at a supply.
 */
function circuit({ joins, parts, pins }, supplies) {
  const parent = new Map();
  const netOf = (name) => (parent.has(name) ? netOf(parent.get(name)) : name);
  for (const [a, b] of joins) if (netOf(a) !== netOf(b)) parent.set(netOf(a), netOf(b));
  const pinsOn = (net) => Object.keys(pins).filter((pin) => netOf(pin) === net);

  function beyond(net, used) {
    return parts.flatMap((part) => {
      const ends = part.nets.map(netOf);
      if (used.includes(part) || !ends.includes(net)) return [];
      const far = ends[1 - ends.indexOf(net)];
      const supply = supplies.find((pin) => netOf(pin) === far);
      const found = supply ? [supply] : [...pinsOn(far), ...beyond(far, [...used, part])];
      return found.map((rest) => `${part.name}, ${rest}`);
    });
  }
  const joined = (pin) => pinsOn(netOf(pin)).filter((other) => other !== pin).sort();
  return { joined, reached: (pin) => [...joined(pin), ...beyond(netOf(pin), [])].sort() };
}

for (const name of ["uno-i2c", "uno-spi", "nano-i2c", "nano-spi"]) {
  test(`the picture ${name} has each part on the firmware's pin, and no 5 V on the display`, () => {
    const { joined, reached } = circuit(BENCHES[name], ["GND"]);
    for (const button of BUTTONS) assert.deepEqual(reached(uno[constantOf(button)]), [`${button}, GND`]);
    assert.deepEqual(reached(uno.kPiezo), ["220 Ω, piezo, GND"]);
    assert.deepEqual(reached(uno.kOpen), []);
    assert.deepEqual(reached("3.3V"), ["display VCC"]);
    assert.deepEqual(joined("GND"), ["display GND"]);
    for (const [pin, constant] of Object.entries(name.endsWith("spi") ? SPI : I2C)) {
      assert.deepEqual(reached(uno[constant]), pin in SPI ? ["1 kΩ, 2 kΩ, GND", `1 kΩ, display ${pin}`] : [`display ${pin}`]);
    }
  });
}

test("the ATmega32's pictures have each part on the firmware's pin", () => {
  const header = "firmware/boards/atmega32/board.hpp";
  const pins = pinsIn(header, (port, bit) => `P${port}${bit}`);
  const [built, added] = [BENCHES.atmega32, BENCHES["atmega32-flashing"]];

  const alone = circuit(built, ["GND", "VCC"]);
  assert.match(read(header), /kButtons = 0x1F;[^]*~PINA & kButtons/);
  BUTTONS.forEach((button, bit) => assert.deepEqual(alone.reached(`PA${bit}`), [`${button}, GND`]));
  for (const [pin, constant] of Object.entries(SPI)) assert.deepEqual(alone.reached(pins[constant]), [`display ${pin}`]);
  assert.deepEqual(alone.reached(pins.kPiezo), ["220 Ω, piezo, GND"]);
  assert.deepEqual(alone.reached(pins.kOpen), []);
  assert.deepEqual(alone.reached("RST"), ["10 kΩ, VCC", "reset, GND"]);
  assert.deepEqual(alone.joined("VCC"), ["AVCC", "display VCC", "supply 3.3V"]);
  assert.deepEqual(alone.reached("VCC").filter((chain) => chain.includes("F, ")), ["10 µF, GND", "100 nF, GND", "100 nF, GND"]);
  assert.deepEqual(alone.joined("GND"), ["GND'", "display GND", "supply GND"]);

  const both = circuit({ ...added, joins: [...built.joins, ...added.joins] }, ["GND", "VCC"]);
  const leads = { [pins.kMosi]: "programmer MOSI", PB6: "programmer MISO", [pins.kClock]: "programmer SCK", [pins.kReceive]: "adapter TX", PD1: "adapter RX" };
  for (const [pin, lead] of Object.entries(leads)) assert.deepEqual(both.reached(pin), [lead]);
  assert.deepEqual(both.reached("RST"), ["100 nF, adapter DTR", "programmer RST", "reset, GND"]);
  assert.deepEqual(both.joined("VCC"), ["AVCC", "programmer VCC"]);
  assert.deepEqual(both.joined("GND"), ["GND'", "adapter GND", "programmer GND"]);
});

test("the page's flash dialog lists each wire of its board's pictures, and no other", () => {
  for (const { board, parts, pictures } of BOARDS.filter((one) => one.board !== "arduboy")) {
    for (const picture of Object.values(pictures)) assert.ok(PICTURES[`${picture}.svg`], picture);
    const bench = BENCHES[Object.values(pictures)[0].replace("wiring-", "")];
    const { joined, reached } = circuit(bench, board === "atmega32" ? ["GND", "VCC"] : ["GND"]);
    const [display, controls] = Object.values(parts);

    const legs = display.map(([label, ...chain]) => {
      const pin = label.split(" ").at(-1);
      if (chain.length === 1) return joined(pin).find((other) => other === `display ${chain[0]}`);
      const [series, leg, ...shunt] = chain;
      assert.deepEqual(reached(pin), [[series, ...shunt].join(", "), `${series}, display ${leg}`]);
      return `display ${leg}`;
    });
    assert.deepEqual(legs.sort(), Object.keys(bench.pins).filter((pin) => pin.startsWith("display ")).sort(), board);
    for (const [label, ...chain] of controls) assert.deepEqual(reached(label.split(" ").at(-1)), [chain.join(", ")]);
    assert.deepEqual(controls.map((wire) => wire.at(-2)), [...BUTTONS, "piezo"]);

    // A chip's legs are numbered round from its notch.
    for (const [, number, pin] of [...display, ...controls].flatMap(([label]) => [...label.matchAll(/(\d+) (.*)/g)])) {
      const { x, y } = bench.pins[pin];
      assert.equal(Number(number), y === bench.pins.PB0.y ? x : 41 - x, pin);
    }
  }
});

test("no hole holds two things, and no wire runs along another or over its end", () => {
  const gap = (a, b, axis) => Math.max(Math.min(a[0][axis], a[1][axis]) - Math.max(b[0][axis], b[1][axis]), Math.min(b[0][axis], b[1][axis]) - Math.max(a[0][axis], a[1][axis]));
  const isUpright = ([from, to]) => from.x === to.x;
  for (const [name, { taken, routes }] of Object.entries(BENCHES)) {
    const places = taken.map(({ x, y }) => `${x} ${y}`);
    assert.deepEqual(places.filter((place, index) => places.indexOf(place) !== index), [], name);
    const runs = routes.flatMap((route) => route.slice(1).map((to, index) => ({ route, run: [route[index], to] })));
    const touch = (a, b) => gap(a, b, "x") < 0.45 && gap(a, b, "y") < 0.45;
    for (const { route, run } of runs) {
      const hidden = [
        ...runs.filter((other) => other.route !== route && isUpright(other.run) === isUpright(run) && touch(other.run, run)),
        ...taken.filter((end) => !route.includes(end) && touch([end, end], run)),
      ];
      assert.deepEqual(hidden, [], `${name}: ${JSON.stringify(run)}`);
    }
  }
});

test("the pictures in docs/ are the ones that ./run pictures draws", () => {
  assert.deepEqual(Object.keys(PICTURES).filter((name) => read(`docs/pictures/${name}`) !== PICTURES[name]), []);
});

test("the Wokwi project has each part on the firmware's pin, and a key for each button", () => {
  const diagram = JSON.parse(read(`${WOKWI}/diagram.json`));
  const part = (id) => diagram.parts.find((other) => other.id === id);
  // Wokwi joins a button's left and right legs, and the Uno's GND pins.
  const netOf = (end) => end.replace(/\.[lr\d]$/, "").replace(/^uno:(?=\d+$)/, "D").replace("uno:", "");
  const joins = diagram.connections.map(([a, b]) => [netOf(a), netOf(b)]);
  const { reached } = circuit({
    joins,
    parts: [...BUTTONS, "piezo"].map((name) => ({ name, nets: [`${name}:1`, `${name}:2`] })),
    pins: Object.fromEntries(joins.flat().filter((net) => !/:[12]$/.test(net)).map((net) => [net])),
  }, ["GND"]);

  for (const name of [...BUTTONS, "piezo"]) assert.deepEqual(reached(uno[constantOf(name)]), [`${name}, GND`]);
  for (const [pin, constant] of Object.entries(I2C)) assert.deepEqual(reached(uno[constant]), [`display:${pin}`]);
  assert.deepEqual(reached("display:VCC"), ["5V"]);
  assert.ok(reached("display:GND").includes("GND"));
  assert.match(read("firmware/boards/uno-i2c/i2c_display.cpp"), new RegExp(`kAddress = ${part("display").attrs.i2cAddress};`, "i"));
  assert.deepEqual(BUTTONS.map((id) => part(id).attrs.key), ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", " "]);
});

test("the Wokwi project loads the image that ./run firmware --board uno-i2c builds", () => {
  const files = [...read(`${WOKWI}/wokwi.toml`).matchAll(/^(?:firmware|elf) = "(.*)"$/gm)].map(([, file]) => path.posix.join(WOKWI, file));
  assert.deepEqual(files, ["build/firmware-uno-i2c/menagerie.hex", "build/firmware-uno-i2c/menagerie.elf"]);
});
