// Reads docs/tutorial.md as steps: its edits, its commands, and the output that it promises.
import fs from "node:fs";
import path from "node:path";
import { plant, root } from "../support/command.mjs";

/** Each is { section, kind, body, file }. The file is the one last named by "In `…`". */
export function tutorialSteps() {
  const text = fs.readFileSync(path.join(root, "docs/tutorial.md"), "utf8");
  const steps = [];
  let [section, file] = ["", ""];
  for (const [, heading, named, kind, body] of text.matchAll(/^## (.*)|^In `(\S+\.[ch]pp)`|^```(diff|cpp|sh|text)\n([^]*?)^```/gm)) {
    section = heading ?? section;
    file = named ?? file;
    if (kind) steps.push({ section, kind, body, file });
  }
  return steps;
}

export const isEdit = ({ kind }) => kind === "diff" || kind === "cpp";

// The lines of a diff that stand before the edit ("-") or after it ("+").
const side = (body, sign) =>
  body.split("\n").filter((line) => line[0] === sign || line[0] === " ").map((line) => `${line.slice(1)}\n`).join("");

export function edit({ kind, body }, file) {
  if (kind === "cpp") fs.writeFileSync(file, body);
  else plant(file, side(body, "-"), side(body, "+"));
}
