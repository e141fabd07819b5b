// Gives a simulated chip as much time as passes on the wall. A device that cannot keep up runs the
// chip slower: no cycle is skipped, and no debt builds up to be paid in a rush.

const TURN_MS = 16;
// A late turn is made up for, up to this. Time beyond it is lost.
const MOST_OWED_MS = 100;
// A turn ends after this long even if time is still owed, so that buttons and pictures get through.
const LONGEST_TURN_MS = 40;
const SLICE_MS = 4;
const MEASURED_MS = 1000;

/** @typedef {{now: () => number, after: (ms: number, call: () => void) => any, cancel: (timer: any) => void}} Clock */

/** @type {Clock} */
const WALL = {
  now: () => performance.now(),
  after: (ms, call) => setTimeout(call, ms),
  cancel: (timer) => clearTimeout(timer),
};

/**
 * Returns a function that stops it, which either callback may call.
 * @param {object} chip
 * @param {(ms: number) => void} chip.run
 * @param {(speed?: number) => void} chip.endTurn about once a second with the share of real time that was run
 * @param {Clock} clock
 */
export function keepPace({ run, endTurn }, clock = WALL) {
  let last = clock.now();
  let owedMs = 0;
  let measured = { since: last, ranMs: 0 };
  let isStopped = false;

  function turn() {
    const began = clock.now();
    owedMs = Math.min(owedMs + began - last, MOST_OWED_MS);
    last = began;
    while (owedMs > 0 && !isStopped && clock.now() - began < LONGEST_TURN_MS) {
      const ms = Math.min(owedMs, SLICE_MS);
      run(ms);
      owedMs -= ms;
      measured.ranMs += ms;
    }
    if (isStopped) return;
    const isMeasured = began - measured.since >= MEASURED_MS;
    endTurn(isMeasured ? measured.ranMs / (began - measured.since) : undefined);
    if (isMeasured) measured = { since: began, ranMs: 0 };
    if (!isStopped) timer = clock.after(Math.max(began + TURN_MS - clock.now(), 0), turn);
  }

  let timer = clock.after(TURN_MS, turn);
  return () => {
    isStopped = true;
    clock.cancel(timer);
  };
}
