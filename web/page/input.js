// Keyboard, pointers and gamepads. Keys go by their place (event.code), and the page takes only
// those that it uses, so that the browser's own shortcuts all work.
import { withCString } from "./program.js";

// In the order of PointerPhase and PadButton.
const PHASES = /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"]);
const PAD_BUTTONS = [0, 1, 2, 3, 9, 12, 13, 14, 15, 7];
// The game counts the wheel in notches. A browser reports either pixels or lines.
const PIXELS_PER_NOTCH = 100;
const LINES_PER_NOTCH = 3;

/** @type {Map<string, string>} what is printed on each key, as far as is known */
export const keyLabels = new Map();

/** All gamepads together, or undefined if there are none. */
export function readGamepads() {
  let pads;
  try {
    // Without a known layout it may be pedals or a wheel, whose axes rest at one end.
    pads = navigator.getGamepads().flatMap((pad) => (pad && pad.mapping !== "" ? pad : []));
  } catch {
    return undefined; // an insecure address, or a frame that forbids them
  }
  if (pads.length === 0) return undefined;
  const sum = (/** @type {number} */ axis) => pads.reduce((total, pad) => total + (pad.axes[axis] ?? 0), 0);
  const isDown = (/** @type {number} */ button) => pads.some((pad) => pad.buttons[button]?.pressed);
  const buttons = PAD_BUTTONS.reduce((bits, button, bit) => bits | (Number(isDown(button)) << bit), 0);
  return { buttons, x: sum(0), y: sum(1) };
}

/**
 * Tab goes through the game's widgets, and after the last one leaves the page as usual.
 * @param {import("./program.js").Program} program
 * @param {HTMLCanvasElement} canvas
 * @param {() => void} wake
 */
function listenToTab(program, canvas, wake) {
  let beganHere = false;
  const isTab = (/** @type {KeyboardEvent} */ event) =>
    event.key === "Tab" && !event.ctrlKey && !event.altKey && !event.metaKey && event.target !== document.body;
  addEventListener("keydown", (event) => {
    beganHere = isTab(event);
    if (!beganHere) return;
    canvas.focus();
    if (program._app_tab(event.shiftKey)) event.preventDefault();
    wake();
  });
  canvas.addEventListener("blur", (event) => (beganHere &&= event.relatedTarget instanceof HTMLInputElement));
  // A Tab that only ends here has brought the focus in from outside.
  canvas.addEventListener("keyup", (event) => isTab(event) && !beganHere && program._app_tab(event.shiftKey));
}

/**
 * @param {import("./program.js").Program} program
 * @param {() => void} wake
 */
function listenToKeys(program, wake) {
  const send = (/** @type {string} */ code, /** @type {boolean} */ down) =>
    withCString(program, code, (name) => program._app_key(name, down));
  addEventListener("keydown", (event) => {
    // While Cmd is down, macOS tells of no key that goes up.
    if (event.key === "Meta") program._app_release_keys();
    if (event.target instanceof HTMLInputElement) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key.length === 1 && !event.shiftKey) keyLabels.set(event.code, event.key);
    if (/^(Arrow|Space|Page)/.test(event.code)) event.preventDefault();
    if (event.key.length === 1) program._app_character(event.key.codePointAt(0));
    if (!event.repeat) send(event.code, true);
    wake();
  });
  addEventListener("keyup", (event) => {
    send(event.code, false);
    wake();
  });
  // Only some browsers tell the layout. The others teach it one key press at a time.
  /** @type {any} */ (navigator).keyboard?.getLayoutMap().then(
    (/** @type {Map<string, string>} */ layout) => {
      layout.forEach((label, code) => keyLabels.set(code, label));
      wake();
    },
    () => {},
  );
}

/**
 * @param {import("./program.js").Program} program
 * @param {HTMLCanvasElement} canvas
 * @param {() => void} wake
 */
function listenToPointers(program, canvas, wake) {
  PHASES.forEach((type, phase) => {
    canvas.addEventListener(type, (event) => {
      if (event.button > 0) return;
      if (type === "pointerdown") canvas.setPointerCapture(event.pointerId);
      const { pointerId, pointerType, clientX, clientY, timeStamp } = event;
      program._app_pointer(phase, pointerId, pointerType !== "mouse", clientX, clientY, timeStamp);
      wake();
    });
  });
  canvas.addEventListener(
    "wheel",
    (event) => {
      if (event.ctrlKey) return; // the browser's zoom
      const perNotch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? PIXELS_PER_NOTCH : LINES_PER_NOTCH;
      program._app_wheel(-event.deltaX / perNotch, -event.deltaY / perNotch);
      wake();
    },
    { passive: true },
  );
  // A thumb that rests on the fire button is not asking for a menu.
  canvas.addEventListener("contextmenu", (event) => {
    if (/** @type {PointerEvent} */ (event).pointerType !== "mouse") event.preventDefault();
  });
}

/**
 * @param {import("./program.js").Program} program
 * @param {HTMLCanvasElement} canvas
 * @param {() => void} wake
 */
export function listenToInput(program, canvas, wake) {
  listenToKeys(program, wake);
  listenToTab(program, canvas, wake);
  listenToPointers(program, canvas, wake);
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (!text || event.target instanceof HTMLInputElement) return;
    withCString(program, text, program._app_paste);
    wake();
  });
  addEventListener("blur", () => {
    program._app_lose_focus();
    wake();
  });
  addEventListener("gamepadconnected", wake);
}
