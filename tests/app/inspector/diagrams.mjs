// The diagrams of the docs, and the DOT text that each is drawn from.
import { createHash } from "node:crypto";
import path from "node:path";
import { program, root, succeed } from "../../support/command.mjs";

export const folder = path.join(root, "docs/diagrams");

/** Each SVG carries a `stamp` of its text, which is the same whichever Graphviz drew it. */
export function diagrams() {
  const listing = succeed(path.join(path.dirname(program), "menagerie-print-diagrams"), []);
  return [...listing.matchAll(/^# (\S+)/gm)].map(([, name]) => {
    const dot = succeed(program, ["graph", name, "--format", "dot"]);
    const hash = createHash("sha256").update(dot).digest("hex").slice(0, 16);
    return { name, dot, file: path.join(folder, `${name}.svg`), stamp: `<!-- menagerie graph ${name}: ${hash} -->` };
  });
}
