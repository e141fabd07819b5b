// Kills the real desktop game in the middle of saving, over and over: node kill.test.mjs [TIMES].
import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { test } from "node:test";
import { DesktopGame, startXvfb } from "../../native/desktop/xvfb.mjs";
import { DesktopPlace } from "./places.mjs";
import { HOUR, MINUTE, SAMPLE, entry, leftAlone, savedAt, sealed } from "./stored.mjs";

// Four for the previous save, and four for the new one: see mischief/mischief.cpp.
const STEPS = 8;
const TIMES = Number(process.argv[2] ?? STEPS);

test(`killing the game ${TIMES} times while it saves never loses her`, async (t) => {
  const { server, display } = await startXvfb("320x240");
  t.after(() => server.kill());
  const place = new DesktopPlace(undefined, t);
  const bornMs = Date.now();
  place.write("pet", savedAt(bornMs));
  let savedMs = bornMs;
  // A zone in which that is noon to the second, so that her time of day is never set.
  const TZ = `NOON+${new Date(bornMs + 12 * HOUR).toISOString().slice(11, 19)}`;

  for (let round = 0; round < TIMES; ++round) {
    // She has time to catch up on, so the game saves as soon as it opens.
    place.moveClock(undefined, 5 * MINUTE);
    const env = { ...place.env, TZ, MISCHIEF_KILL_AT: round % STEPS, MISCHIEF_PERCENT: (round * 37 + 50) % 100 };
    const game = new DesktopGame(display, { home: place.home, env });
    const giveUp = setTimeout(() => game.process.kill("SIGTERM"), 2 * MINUTE);
    const [, signal] = await game.exited;
    clearTimeout(giveUp);
    rmSync(game.scratch, { recursive: true });
    assert.equal(signal, "SIGKILL");

    const stored = place.stored();
    assert.deepEqual(Object.keys(stored).filter((name) => name.includes("damaged")), []);
    for (const text of [stored.pet, stored["pet.previous"] ?? stored.pet]) assert.equal(text, sealed(text));
    // The new save counts from its renaming on, and she is the same Eva, exactly so much older.
    const nowSavedMs = Number(entry(stored.pet, "saved"));
    assert.equal(nowSavedMs > savedMs, round % STEPS === STEPS - 1);
    savedMs = nowSavedMs;
    assert.equal(leftAlone(entry(stored.pet, "eva")).fingerprint, leftAlone(entry(SAMPLE, "eva"), savedMs - bornMs).fingerprint);
  }
});
