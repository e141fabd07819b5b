// A line of shipped code can tell from its folder what it may include, and which game it may name.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { root } from "../support/command.mjs";

const GAMES = ["pet", "dragon", "pirate"];
const MOST_LINES_THAT_NAME_A_GAME = 10;

const CORE = ["core", "core/base", "core/arena", "core/link", "core/mono", "core/sound"];
const HOST = [...CORE, "app/text", "app/catalog", "app/recording", "app/aiming", "app/challenge"];
const TOOLKIT = ["app/gfx", "app/ui", "app/input", "app/sound"];
const APP = [...HOST, ...TOOLKIT, "app", "app/arena", "app/chips", "app/inspector", "app/kept", "app/plain", "app/race", "app/screens", "app/storage", "app/view", "app/viewer"];
const TARGETS = [...HOST, "native/os", "native/targets"];

// What each folder may include beside itself. A folder that is not listed counts as its parent.
const MAY_INCLUDE = {
  "core/base": [],
  "core/arena": CORE,
  "core/link": CORE,
  "core/mono": CORE,
  "core/sound": CORE,
  core: CORE,
  ...Object.fromEntries(GAMES.map((game) => [`core/${game}`, CORE])),

  "app/text": [],
  "app/catalog": [...CORE, "app/text"],
  "app/recording": [...CORE, "app/text", "app/catalog"],
  "app/aiming": HOST,
  "app/challenge": HOST,
  "app/gfx": ["app"],
  "app/ui": ["app", "app/gfx", "app/text"],
  "app/input": ["app", "app/ui", "core/base"],
  "app/sound": CORE,
  "app/storage": [...HOST, "app", "app/ui"],
  ...Object.fromEntries(["app", "app/arena", "app/chips", "app/inspector", "app/kept", "app/plain", "app/race", "app/screens", "app/view", "app/viewer"].map((folder) => [folder, APP])),
  ...Object.fromEntries(GAMES.map((game) => [`app/games/${game}`, [...APP, `core/${game}`]])),

  firmware: CORE,
  "firmware/boards": [...CORE, "firmware"],
  web: APP,
  "web/link": CORE,
  "web/chips/link": [...TARGETS, "app/chips", "native/compare", "native/device", "web"],

  "native/os": ["core/link"],
  "native/targets": TARGETS,
  "native/compare": TARGETS,
  "native/device": TARGETS,
  "native/board": [...CORE, "app/catalog", "native/os", "native/targets"],
  "native/desktop": [...APP, ...TARGETS],
  "native/windowless": [...TARGETS, "native/desktop"],
  "native/cli": [...TARGETS, "native/compare", "native/device", "native/desktop"],
};

// The list of our games, and the headers that released programs reach those games through.
const MAY_INCLUDE_OUR_GAMES = ["core/games.hpp", "core/mono/art/arena.hpp", "core/mono/art/eva.hpp"];

function layerOf(file) {
  const folder = path.posix.dirname(file);
  return folder in MAY_INCLUDE || folder === "." ? folder : layerOf(folder);
}

/** Comments become blank, and lines keep their numbers. */
const withoutComments = (text) =>
  text.replace(/"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|(\/\/.*|\/\*[^]*?\*\/)/g, (all, comment) => (comment ? all.replace(/./g, "") : all));

const lines = ["core", "app", "firmware", "native", "web"]
  .flatMap((top) => fs.readdirSync(path.join(root, top), { recursive: true }).map((file) => `${top}/${file}`))
  .filter((file) => /\.([ch]pp|m?js)$/.test(file))
  .flatMap((file) =>
    withoutComments(fs.readFileSync(path.join(root, file), "utf8")).split("\n").map((text, index) => ({ file, text, shown: `${file}:${index + 1}: ${text.trim()}` })),
  );

const ownFoldersOf = (game) => [`core/${game}`, `app/games/${game}`];

function breaksTheTable({ file, text }) {
  const included = text.match(/^\s*#\s*include (?:"|<(?=(?:core|app|firmware|native|web)\/))([^">]+)/)?.[1];
  if (!included) return false;
  const [from, to] = [layerOf(file), layerOf(path.posix.normalize(included))];
  if (MAY_INCLUDE_OUR_GAMES.includes(file) && GAMES.some((game) => to === `core/${game}`)) return false;
  return to !== from && !MAY_INCLUDE[from]?.includes(to);
}

function namesAGameFromOutside({ file, text }) {
  return GAMES.some((game) => {
    const id = game[0].toUpperCase() + game.slice(1);
    const naming = new RegExp(`GameId::${id}\\b|\\b${game}::|namespace (\\w+::)*${game}\\b|(\\.|->)${game}\\b|["/]${game}/`);
    return !ownFoldersOf(game).includes(layerOf(file)) && naming.test(text);
  });
}

test("each folder includes only what the table allows", () => {
  assert.deepEqual(lines.filter(breaksTheTable).map(({ shown }) => shown), []);
});

test(`at most ${MOST_LINES_THAT_NAME_A_GAME} lines name one of our games from outside its folders`, () => {
  const found = lines.filter(namesAGameFromOutside).map(({ shown }) => shown);
  assert.ok(found.length <= MOST_LINES_THAT_NAME_A_GAME, `${found.length} lines do:\n${found.join("\n")}`);
});

test("both checks know a fault when they see one, and pass over a comment", () => {
  const line = (file, text) => ({ file, text: withoutComments(text) });
  for (const [file, header] of [
    ["core/base/new.hpp", "core/game.hpp"],
    ["core/pirate/new.cpp", "core/dragon/world.hpp"],
    ["app/screens/new.cpp", "app/games/pet/view.hpp"],
    ["app/catalog/new.cpp", "app/ui/theme.hpp"],
    ["firmware/new.cpp", "app/text/result.hpp"],
    ["native/unlisted/new.cpp", "core/game.hpp"],
  ]) {
    assert.ok(breaksTheTable(line(file, `#include "${header}"`)), `${file} and ${header}`);
  }
  for (const text of ["GameId::Pet", "pirate::World", "using namespace dragon;", "world->pet.mood", 'draw("pet/room")']) {
    assert.ok(namesAGameFromOutside(line("app/new.cpp", text)), text);
    assert.ok(!namesAGameFromOutside(line("app/new.cpp", `go();  // ${text}`)), text);
  }
  assert.ok(namesAGameFromOutside(line("core/pirate/new.cpp", "pet::World")));
});
