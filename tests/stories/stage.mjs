// Sets the stage for a file of stories: node FILE browser|desktop. A story is a player's steps, by
// real clicks and keys, and must hold on both platforms unless it asks which one it is on.
import assert from "node:assert/strict";
import { useChromium } from "../web/chromium.mjs";
import { useXvfb } from "../native/desktop/xvfb.mjs";
import { scrollAndClick } from "../app/inspector/scroll.mjs";
import { BrowserPlace, DesktopPlace } from "../app/kept/places.mjs";
import { fileWith } from "../app/kept/stored.mjs";

assert.ok(["browser", "desktop"].includes(process.argv[2]), "say where: browser or desktop");
export const inBrowser = process.argv[2] === "browser";
const host = inBrowser ? useChromium() : useXvfb();

export const UPRIGHT = [375, 667];
export const SIDEWAYS = [844, 390];

/** A new player's browser profile or desktop. With a size, the browser is a phone's. */
export async function newPlace(test, size) {
  if (!inBrowser) return new DesktopPlace(host, test, size);
  return BrowserPlace.create(host, test, size && { viewport: { width: size[0], height: size[1] }, hasTouch: true, isMobile: true });
}

/** Drops a recording on the game, and waits until it plays. */
export async function watch(game, lines) {
  await game.drop(fileWith("story.rec", `menagerie 1\n${lines}\n`));
  return game.until((state) => state.widgets.Seek || state.inspector?.copy, "the recording");
}

/** Types a value in the open inspector, and sets it. */
export async function edit(place, game, field, value, submit = () => scrollAndClick(game, "Set")) {
  await game.click("tab Values");
  await scrollAndClick(game, `field ${field}`);
  await place.type(game, "New value", String(value));
  await submit();
  return game.untilWorld((world) => world[field] === value);
}

export async function pressTimes(game, key, times) {
  for (let press = 0; press < times; ++press) await game.press(key);
}

export const allText = (state) => state.texts.map(([words]) => words).join("\n");
