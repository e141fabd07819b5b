// Redraws those diagrams of docs/diagrams that are stale, and removes those of machines that are gone.
import fs from "node:fs";
import path from "node:path";
import { succeed } from "../../support/command.mjs";
import { diagrams, folder } from "./diagrams.mjs";

const all = diagrams();
fs.mkdirSync(folder, { recursive: true });
for (const { name, dot, file, stamp } of all) {
  if (fs.existsSync(file) && fs.readFileSync(file, "utf8").includes(stamp)) continue;
  const svg = succeed("dot", ["-Tsvg"], { input: dot });
  const picture = svg.slice(svg.indexOf("<svg")).replace(/<!--.*?-->\n/g, "");
  fs.writeFileSync(file, `${stamp}\n${picture}`);
  console.log(`drew docs/diagrams/${name}.svg`);
}
for (const entry of fs.readdirSync(folder).filter((name) => name.endsWith(".svg"))) {
  if (!all.some(({ name }) => entry === `${name}.svg`)) fs.rmSync(path.join(folder, entry));
}
