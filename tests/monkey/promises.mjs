// What must hold after every step of the monkey. Each takes the state before and after it.
import assert from "node:assert/strict";
import { namesIn } from "../app/kept/stored.mjs";

/** A pet who is stored with no name is shown as Eva. */
const shownNames = ({ stored }) => namesIn(stored).map((name) => name || "Eva");

function without(names, others) {
  const rest = [...others];
  return names.filter((name) => !(rest.includes(name) && rest.splice(rest.indexOf(name), 1)));
}

/** Returns how many pets came and went. A pet goes only when the player is asked about her by name. */
export function holdPets(before, after, everStored) {
  const [was, is] = [shownNames(before), shownNames(after)];
  const [gone, come] = [without(was, is), without(is, was)];
  for (const name of is) everStored.add(name);
  assert.ok(after.name === null || everStored.has(after.name), `${after.name} is on the screen, but was never stored`);
  const isRenamed = before.widgets.Done && gone.length === 1 && come.length === 1 && gone[0] === before.name;
  if (isRenamed) return { come: 0, gone: 0 };
  const asked = before.widgets["Let her go"] ? before.texts.flatMap(([words]) => words.match(/^(?:Let (.*) go)$/)?.[1] ?? []) : [];
  assert.deepEqual(without(gone, asked), [], "a pet is gone");
  return { come: come.length, gone: gone.length };
}

function storedBest({ stored }) {
  return ["dragon_score", "pirate_kills", "pirate_win_seconds", "dragon_quest_score", "pirate_voyage_deck", "pirate_voyage_win_seconds"].map((key) => Number(stored.settings?.match(new RegExp(`^${key} (\\d+)`, "m"))?.[1] ?? 0));
}

/** Each mode has three: points, progress, and the seconds of a win. */
function holdBest(before, now) {
  const holds = (old, place) => (place % 3 < 2 ? now[place] >= old : old === 0 || (now[place] > 0 && now[place] <= old));
  assert.ok(before.every(holds), "a best score fell");
}

export function holdScores(before, after) {
  holdBest(before.best, after.best);
  holdBest(storedBest(before), storedBest(after));
}

/** Returns how many games were cut or begun again. `mayCut` is whether the player asked for that. */
export function holdRecordings(before, after, mayCut) {
  const ended = before.own.filter((old, index) => old.end > 0 && (after.own[index].seed !== old.seed || after.own[index].end < old.end));
  for (const old of ended) {
    const isSame = ({ game, seed }) => game === old.game && seed === old.seed;
    assert.ok(mayCut || !after.own.some(isSame), `the ${old.game} game shrank unasked`);
    assert.ok(after.past.some((past) => isSame(past) && past.end >= old.end), `the whole ${old.game} game is not on offer`);
  }
  return ended.length;
}
