// The time from navigation to the first frame, alone or beside other sites:
//
//     node tests/web/bench_start.mjs [--runs N] [FOLDER or COMMIT]...
//
// A commit's site is built once, below build/sites/. The sites take turns, so that other load on the
// machine falls on all alike.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { serve } from "../../web/serve.mjs";
import { SITE, launchChromium } from "./chromium.mjs";
import { BUILD, SOURCE } from "./player.mjs";

const VIEWPORT = { width: 800, height: 500 };
// A new browser spends its first second on its own window, and the page competes with that.
// bench.mjs gives its page a script before it navigates, which takes about 0.1 s of that second.
const VISITS = [
  { words: "in a browser at rest", prepare: async (page, browser) => untilAtRest(await browser.newBrowserCDPSession()) },
  { words: "in a browser that is still starting, as bench.mjs opens it", prepare: (page) => page.addInitScript(() => {}) },
  { words: "in a browser that is still starting, the moment it has a tab", prepare: () => {} },
];
const REST = { forMs: 500, mostBusyMs: 20, mostTries: 40 };

function refuse(why) {
  console.error(`bench_start: ${why}`);
  process.exit(2);
}

function buildCommit(name) {
  const git = (...words) => execFileSync("git", words, { cwd: SOURCE, maxBuffer: Infinity, stdio: "pipe" });
  let commit;
  try {
    commit = git("rev-parse", "--short", "--verify", `${name}^{commit}`).toString().trim();
  } catch {
    refuse(`'${name}' is neither a folder with an index.html nor a commit`);
  }
  const cwd = join(BUILD, "sites", commit);
  const site = join(cwd, "build/web");
  if (existsSync(join(site, "index.html"))) return site;
  mkdirSync(join(cwd, "build"), { recursive: true });
  execFileSync("tar", ["-x"], { cwd, input: git("archive", commit) });
  const [ours, theirs] = [join(BUILD, "deps"), join(cwd, "build/deps")];
  if (existsSync(ours) && !existsSync(theirs)) symlinkSync(ours, theirs);
  execFileSync("cmake", ["--preset", "web"], { cwd, stdio: "inherit" });
  execFileSync("cmake", ["--build", "--preset", "web", "--target", "site"], { cwd, stdio: "inherit" });
  return site;
}

/** Runs in the page. Polling for the mark would take time from what it measures. */
function untilFirstFrame() {
  return new Promise((drawn) => {
    const observer = new PerformanceObserver((marks) => marks.getEntriesByName("first frame").forEach((mark) => drawn(mark.startTime)));
    observer.observe({ type: "mark", buffered: true });
  });
}

/** Of all the browser's processes. */
async function processorMs(devtools) {
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

async function untilAtRest(devtools) {
  for (let tries = 0; tries < REST.mostTries; ++tries) {
    const before = await processorMs(devtools);
    await sleep(REST.forMs);
    if ((await processorMs(devtools)) - before <= REST.mostBusyMs) return;
  }
  refuse("the browser never came to rest");
}

/** The first page of a new browser, so that nothing is in any cache. */
async function visit(url, { prepare }) {
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: VIEWPORT });
  await prepare(page, browser);
  await page.goto(url, { waitUntil: "commit" });
  const milliseconds = await page.evaluate(untilFirstFrame);
  await browser.close();
  return milliseconds;
}

const { values, positionals } = parseArgs({ options: { runs: { type: "string", default: "9" } }, allowPositionals: true });
if (!/^[1-9]\d*$/.test(values.runs)) refuse(`--runs takes a number from 1, not '${values.runs}'`);
const sites = [];
for (const [name, folder] of [["this build", SITE], ...positionals.map((name) => [name, existsSync(join(name, "index.html")) ? name : buildCommit(name)])]) {
  sites.push({ name, ...(await serve(folder, 0)), times: VISITS.map(() => []) });
}

for (let run = 0; run < Number(values.runs); ++run) {
  for (const site of run % 2 ? sites.toReversed() : sites) {
    for (const [kind, how] of VISITS.entries()) site.times[kind].push(await visit(site.url, how));
  }
}

VISITS.forEach(({ words }, kind) => {
  console.log(`first frame ${words}, median of ${values.runs}:`);
  const sorted = sites.map(({ times }) => times[kind].toSorted((a, b) => a - b).map(Math.round));
  const medians = sorted.map((times) => times[times.length >> 1]);
  sites.forEach(({ name }, index) => {
    const share = index ? `; this build takes ${Math.round((100 * medians[0]) / medians[index])}% of that` : "";
    console.log(`  ${name}: ${medians[index]} ms (${sorted[index][0]} to ${sorted[index].at(-1)})${share}`);
  });
});
for (const { server } of sites) server.close();
