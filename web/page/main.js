// Starts the game in the page, and says so in plain HTML when it cannot.
import { PageFiles } from "./files.js";
import { PageHistory, addressFragment, addressValue, ownAddress } from "./history.js";
import { keyLabels, listenToInput, readGamepads } from "./input.js";
import { PageLetters } from "./letters.js";
import { runFrame, startLoop } from "./loop.js";
import { loadProgram, withCString } from "./program.js";
import { announce, copyText, drawText, keepForReload, keepOffline, keptForReload, showStatus } from "./services.js";
import { PageStorage } from "./storage.js";
import { TextBoxes } from "./text_boxes.js";

const NO_WEBGL =
  "This game needs WebGL 2, which this browser does not offer. " +
  "Try a current Firefox, Chrome or Safari, with hardware acceleration switched on.";

/** @param {string} [words] none hides the notice */
function showNotice(words) {
  /** @type {HTMLElement} */ (document.getElementById("notice")).hidden = words === undefined;
  /** @type {HTMLElement} */ (document.getElementById("notice-text")).textContent = words ?? "";
}

/**
 * @param {import("./program.js").Program} program
 * @param {HTMLCanvasElement} canvas
 * @param {() => void} wake
 */
function surviveContextLoss(program, canvas, wake) {
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault(); // which asks for it back
    program._app_set_graphics(false);
    showNotice("The browser took the graphics away. Waiting for them to come back…");
  });
  canvas.addEventListener("webglcontextrestored", () => {
    program._app_set_graphics(true);
    showNotice();
    wake();
  });
}

/**
 * @param {import("./program.js").Program} program
 * @param {HTMLCanvasElement} canvas
 */
function openWindow(program, canvas) {
  // The first request for a context settles its attributes, and GLFW's then gets the same one.
  const context = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  return context && program._app_open_window(canvas.width, canvas.height);
}

function showWhatToAllow() {
  showNotice("");
  /** @type {HTMLElement} */ (document.getElementById("blocked")).hidden = false;
}

/**
 * What the program may ask of the page: web/browser.cpp calls it Module.page.
 * @param {HTMLCanvasElement} canvas
 * @param {() => void} wake
 * @param {() => void} followHistory
 */
function makePage(canvas, wake, followHistory) {
  return {
    addressFragment,
    addressValue,
    announce,
    copyText,
    drawText,
    keepForReload,
    keptForReload,
    keyLabels,
    ownAddress,
    readGamepads,
    showStatus,
    wake,
    textBoxes: new TextBoxes(canvas, wake),
    calm: matchMedia("(prefers-reduced-motion: reduce)"),
    pageHistory: new PageHistory(followHistory),
    files: new PageFiles(),
    storage: new PageStorage(),
    letters: new PageLetters(wake),
  };
}

/**
 * A new release starts at once if the player is doing nothing, and otherwise on the next visit.
 * A hidden tab must not reload, since that would take the pet from the one being played.
 * @param {import("./program.js").Program} program
 * @param {() => void} wake
 */
function takeRelease(program, wake) {
  if (!document.hidden && program._app_offer_release()) location.reload();
  wake();
}

/**
 * Starts the loop. The first frame takes the place of the notice.
 * @param {import("./program.js").Program} program
 * @param {HTMLCanvasElement} canvas
 * @param {TextBoxes} textBoxes
 * @returns {() => void} wakes the loop after an event
 */
function startFrames(program, canvas, textBoxes) {
  let shown = false;
  const wake = startLoop(program, canvas, () => {
    textBoxes.sweep();
    if (shown) return;
    shown = true;
    showNotice();
    canvas.focus();
    performance.mark("first frame");
    keepOffline(() => takeRelease(program, wake));
  });
  return wake;
}

/**
 * Gives tests the global `menagerie`.
 * @param {import("./program.js").Program} program
 * @param {() => void} wake
 */
function offerProbe(program, wake) {
  /** What the last frame showed (app/probe.hpp). The first call switches it on. */
  const probe = () => {
    if (program._app_switch_probe_on()) wake();
    return JSON.parse(program.UTF8ToString(program._app_probe()));
  };
  const fingerprintOf = (/** @type {string} */ recording) =>
    program.UTF8ToString(withCString(program, recording, program._app_fingerprint_of));
  Object.assign(globalThis, { menagerie: { probe, fingerprintOf } });
}

async function startGame() {
  const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("canvas"));
  // The page's own style is missing if its host's Content-Security-Policy blocks it.
  if (getComputedStyle(canvas).position !== "fixed") return showWhatToAllow();

  // These two do nothing until the loop runs.
  let wake = () => {};
  let followHistory = () => {};
  const page = makePage(canvas, () => wake(), () => followHistory());
  const program = await loadProgram(canvas, page);

  const hasOnlyTouch = matchMedia("(pointer: coarse)").matches;
  program._app_start(hasOnlyTouch);
  // Asking for a context waits for the GPU, which is still busy with the new tab. So a frame is
  // composed first, which rasterises the font and the pictures meanwhile.
  if (!document.hidden) runFrame(program, canvas, performance.now());
  if (!openWindow(program, canvas)) return showNotice(NO_WEBGL);

  wake = startFrames(program, canvas, page.textBoxes);
  followHistory = () => {
    program._app_follow_history();
    wake();
  };
  listenToInput(program, canvas, wake);
  surviveContextLoss(program, canvas, wake);
  page.calm.addEventListener("change", wake);
  addEventListener("pagehide", () => program._app_leave());
  offerProbe(program, wake);
}

startGame().catch((error) => {
  if (error instanceof WebAssembly.CompileError) showWhatToAllow();
  showNotice(`The game could not start in this browser: ${error}`);
  throw error;
});
