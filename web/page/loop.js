// Runs the game once for each frame of the screen while something moves, and seldom otherwise.

/**
 * Sizes the canvas, lets time pass and draws. Gives whether there was anything to draw.
 * @param {import("./program.js").Program} program
 * @param {HTMLCanvasElement} canvas
 * @param {number} nowMs
 * @param {number[]} [exactSize]
 */
export function runFrame(program, canvas, nowMs, exactSize) {
  const estimate = [canvas.clientWidth, canvas.clientHeight].map((side) => side * devicePixelRatio);
  const trusted = exactSize?.every((side, axis) => Math.abs(side - estimate[axis]) <= devicePixelRatio);
  const [width, height] = (exactSize && trusted ? exactSize : estimate).map((side) => Math.max(Math.round(side), 1));
  if (canvas.width !== width || canvas.height !== height) {
    Object.assign(canvas, { width, height });
    program._app_redraw();
  }
  program._app_update(nowMs);
  const pixelsPerUnit = width / Math.max(canvas.getBoundingClientRect().width, 1);
  return program._app_draw(width, height, pixelsPerUnit, devicePixelRatio);
}

/**
 * @param {import("./program.js").Program} program
 * @param {HTMLCanvasElement} canvas
 * @param {() => void} afterFrame
 * @returns {() => void} wakes the loop after an event
 */
export function startLoop(program, canvas, afterFrame) {
  let frameRequest = 0;
  let timer = 0;
  /** @type {number[] | undefined} the canvas in the screen's own pixels, where the browser tells */
  let exactSize;

  function schedule() {
    clearTimeout(timer);
    const waitMs = program._app_wait_ms();
    if (waitMs > 0) timer = window.setTimeout(rest, waitMs);
    else frameRequest ||= requestAnimationFrame(frame);
  }

  function rest() {
    program._app_update(performance.now());
    schedule();
  }

  /** @param {number} nowMs */
  function frame(nowMs) {
    frameRequest = 0;
    if (runFrame(program, canvas, nowMs, exactSize)) afterFrame();
    schedule();
  }

  function wake() {
    program._app_redraw();
    schedule();
  }

  const observer = new ResizeObserver(([entry]) => {
    const box = entry.devicePixelContentBoxSize?.[0];
    exactSize = box && [box.inlineSize, box.blockSize];
    wake();
  });
  try {
    observer.observe(canvas, { box: "device-pixel-content-box" });
  } catch {
    observer.observe(canvas); // Safari
  }
  addEventListener("resize", wake);
  const showVisibility = () => {
    program._app_update(performance.now());
    program._app_set_hidden(document.hidden);
    rest();
  };
  document.addEventListener("visibilitychange", showVisibility);
  if (document.hidden) showVisibility();
  wake();
  return wake;
}
