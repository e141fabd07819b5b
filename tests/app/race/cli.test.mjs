// `menagerie link` makes a challenge, and `menagerie run` takes one.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { program, run, scratchFolder, succeed } from "../../support/command.mjs";
import { endOf, fragmentOf, sample, sampleLink } from "./links.mjs";

const link = sampleLink("pirate");
const noSite = { env: { MENAGERIE_SITE: "" } };

test("a link runs as its recording does, with the same flags, on every target", () => {
  const expected = succeed(program, ["run", sample("pirate.rec"), "--json", "--trace"]);
  for (const flags of [[], ["--step"], ["--target", "wasm"], ["--target", "avr"]]) {
    assert.equal(succeed(program, ["run", link, "--json", "--trace", ...flags]), expected);
  }
});

test("it may be the part after the #, a file in UTF-16, or standard input", () => {
  const file = join(scratchFolder(), "from a friend.txt");
  writeFileSync(file, `\uFEFFBeat this:\r\n<${link}>.\r\n`, "utf16le");
  for (const given of [fragmentOf(link), file]) assert.deepEqual(endOf(given), endOf(link));
  assert.deepEqual(JSON.parse(succeed(program, ["run", "-", "--json"], { input: link })), endOf(link));
});

test("a link leads to the site that is named, and otherwise to none", () => {
  const make = (args, options) => succeed(program, ["link", sample("pirate.rec"), ...args], options).trim();
  assert.equal(make(["--site", "https://example.org/games/"], noSite), link);
  assert.equal(make([], { env: { MENAGERIE_SITE: "https://example.org/games/" } }), link);
  assert.equal(make([], noSite), `menagerie:${fragmentOf(link)}`);
});

test("a slowed run says so, also after it is linked again", () => {
  const again = succeed(program, ["link", sampleLink("dragon")]).trim();
  assert.match(run(program, ["run", again]).stderr, /slower speed/);
  assert.equal(run(program, ["run", link]).stderr, "");
});

test("a faulty link or an unfit recording gets its cause and status 2", () => {
  const edited = readFileSync(sample("pirate.rec"), "utf8").replace(/^seed .*\n/m, "$&0 set kills 19\n");
  for (const [args, cause, input] of [
    [["run", link.slice(0, -9)], /cut short/],
    [[link.slice(0, -9)], /cut short/],
    [["run", `${link.slice(0, -9)}AAAAAAAAA`], /altered/],
    [["run", link + "A".repeat(30_000)], /too long/],
    [["link", "-"], /was edited/, edited],
    [["link", "-"], /before its game ends/, "menagerie 1\ngame dragon\nseed 1\n50 end\n"],
  ]) {
    const { status, stdout, stderr } = run(program, args, { input });
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, cause);
  }
});
