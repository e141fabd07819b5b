// What the tests of races share: the sample links, and the command line's word on any link.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { program, root, succeed } from "../../support/command.mjs";

export const sample = (name) => join(root, "tests/samples/challenge-1", name);
export const sampleLink = (game) => readFileSync(sample(`${game}.txt`), "utf8").trim();
export const fragmentOf = (link) => link.slice(link.indexOf("#"));

/** The last world of a link or a recording's file. */
export const endOf = (link) => JSON.parse(succeed(program, ["run", link, "--json"]));

/** A pirate who only shoots soon falls. Gives the state once the ending's card shows. */
export async function shootUntilTheEnd(game) {
  await game.holdUntil("Space", (world) => world["game.state"] !== "Playing");
  return game.until((state) => state.settled && state.widgets["Play again"], "the ending's card");
}
