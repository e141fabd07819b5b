// The small things that the game asks of the page: web/browser.cpp calls these.

const ANNOUNCEMENTS_KEPT = 4;
// As shares of a line's height, which make the system's letters match the game's.
const SYSTEM_FONT_SIZE = 0.78;
const SYSTEM_FONT_BASELINE = 0.8;

/** @param {string} text */
export function announce(text) {
  const announcer = /** @type {HTMLElement} */ (document.getElementById("announcer"));
  announcer.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (announcer.childElementCount > ANNOUNCEMENTS_KEPT) announcer.firstElementChild?.remove();
}

/**
 * @param {string} title
 * @param {string} svg
 */
export function showStatus(title, svg) {
  document.title = title;
  document.getElementById("icon")?.setAttribute("href", `data:image/svg+xml,${encodeURIComponent(svg)}`);
}

/**
 * Gives whether the text reached the clipboard.
 * @param {string} text
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page that is not on HTTPS has only the older way.
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    const area = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    document.body.append(area);
    area.select();
    const copied = document.execCommand("copy");
    area.remove();
    focused?.focus();
    return copied;
  }
}

/** @param {string} name */
const reloadKey = (name) => `menagerie/${location.pathname}/${name}`;

/**
 * @param {string} name
 * @param {string} text
 */
export function keepForReload(name, text) {
  try {
    sessionStorage.removeItem(reloadKey(name));
    if (text) sessionStorage.setItem(reloadKey(name), text);
  } catch {
    // With storage blocked or full, a reload begins the game again.
  }
}

/**
 * Following a link is a new visit, even in the same tab.
 * @param {string} name
 */
export function keptForReload(name) {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  try {
    return (arrival?.type !== "navigate" && sessionStorage.getItem(reloadKey(name))) || "";
  } catch {
    return "";
  }
}

/**
 * Draws characters that the game's font lacks, in the system's fonts.
 * @param {string} text
 * @param {number} height in pixels
 * @param {number} colour red is its lowest byte
 */
export function drawText(text, height, colour) {
  const pen = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d", { willReadFrequently: true })
  );
  const font = `600 ${height * SYSTEM_FONT_SIZE}px system-ui, sans-serif`;
  pen.font = font;
  const width = Math.max(Math.ceil(pen.measureText(text).width), 1);
  Object.assign(pen.canvas, { width, height });
  Object.assign(pen, { font, fillStyle: `rgb(${[0, 8, 16].map((shift) => (colour >> shift) & 255)})` });
  pen.fillText(text, 0, height * SYSTEM_FONT_BASELINE);
  return pen.getImageData(0, 0, width, height);
}

/**
 * Makes the page installable and keeps it for offline use. A new release is fetched in the
 * background, and `onRelease` is called once it is ready to start.
 * @param {() => void} onRelease
 */
export async function keepOffline(onRelease) {
  const CHECK_EVERY_MS = 60 * 60 * 1000;
  if (!location.protocol.startsWith("http")) return;
  for (const [rel, href] of [["manifest", "manifest.webmanifest"], ["apple-touch-icon", "icon-192.png"]]) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
  try {
    const workers = navigator.serviceWorker;
    let controlled = workers.controller !== null;
    workers.addEventListener("controllerchange", () => {
      if (controlled) onRelease();
      controlled = true;
    });
    const registration = await workers.register("service_worker.js");
    const check = () => registration.update().catch(() => {});
    check();
    setInterval(check, CHECK_EVERY_MS);
  } catch {
    // Private windows and plain HTTP have no service workers. The game plays all the same.
  }
}
