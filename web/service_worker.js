// Keeps one release of the site, so that it starts at once and works offline. assemble.mjs writes
// the release's hash in here; a browser that sees a new one fetches the new release.
const worker = /** @type {any} */ (self);
const FAMILY = `menagerie ${worker.registration.scope} `;
const CACHE = `${FAMILY}@RELEASE@`;
const PAGE = "index.html";
const FILES = [PAGE, "manifest.webmanifest", "icon-192.png"];
// The chips script and the images, which are kept only for a player who has used them.
const CHIP_FILES = "@CHIPS@".split(" ").filter(Boolean);

/** @param {string} file */
async function fetchAfresh(file) {
  // "no-cache" asks the host whether the browser's copy is current, and so fetches nothing twice.
  let response = await fetch(file, { cache: "no-cache" });
  if (!response.ok && file === PAGE) response = await fetch("./", { cache: "no-cache" });
  if (!response.ok) throw new Error(`the host gives ${response.status} for ${file}`);
  // Hosts redirect between "./" and "index.html", and a browser will not open a page from an answer
  // that remembers a redirect.
  return new Response(response.body, response);
}

/** @param {string[]} files */
async function keep(files) {
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(async (file) => (await cache.match(file)) ?? cache.put(file, await fetchAfresh(file))));
}

async function hasKeptChips() {
  for (const name of await caches.keys()) {
    const kept = name.startsWith(FAMILY) ? await (await caches.open(name)).keys() : [];
    if (kept.some(({ url }) => url.startsWith(`${worker.registration.scope}chips/`))) return true;
  }
  return false;
}

async function install() {
  await keep(FILES);
  // A host may lack them, and the game must still be kept.
  if (await hasKeptChips()) await keep(CHIP_FILES).catch(() => {});
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/(index)?$/, `/${PAGE}`);
  return (await caches.match(address, { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("message", (/** @type {any} */ event) => event.waitUntil(keep(CHIP_FILES).catch(() => {})));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
