// How fast `run` and `compare` are. Name other builds of `menagerie` to measure them in turn with this one.
import fs from "node:fs";
import path from "node:path";
import { program, scratchFolder, succeed } from "../support/command.mjs";

const runs = 3;
const cwd = scratchFolder();
const programs = [program, ...process.argv.slice(2).map((other) => path.resolve(other))];

const taps = Array.from({ length: 200_000 }, (_, index) => `${2 * index} press left\n${2 * index + 1} release left\n`);
fs.writeFileSync(path.join(cwd, "lines.rec"), `menagerie 1\ngame pirate\nseed 1\n${taps.join("")}400000 end\n`);
const games = ["dragon", "pirate"].map((game) => {
  fs.writeFileSync(path.join(cwd, `${game}.rec`), succeed(program, ["bot", game, "--seed", "7"]));
  return `${game}.rec`;
});

/** Gives the output, and the seconds by the clock and of the processor, children included. */
function timed(command, args) {
  const script = 'TIMEFORMAT="%R %U %S"; { time "$0" "$@" 2>/dev/null; } 2>&1';
  const output = succeed("bash", ["-c", script, command, ...args], { cwd });
  const [clock, user, system] = output.trim().split("\n").at(-1).split(" ").map(Number);
  return { output, clock, processor: user + system };
}

const seconds = (target) => (command) => timed(command, ["run", "lines.rec", "--target", target]).clock;
const ticksASecond = (args) => (command) => {
  const { output, processor } = timed(command, ["compare", ...args, "--step"]);
  return Math.round(Number(output.match(/(\d+) ticks compared/)[1]) / processor);
};
const measures = {
  "run on 400,000 lines, native (s)": seconds("native"),
  "run on 400,000 lines, wasm (s)": seconds("wasm"),
  "compare, two bots' games (ticks a processor second)": ticksASecond(games),
  "compare --random 90 (ticks a processor second)": ticksASecond(["--random", "90", "--seed", "1"]),
};

console.log(`The median of ${runs} runs, for ${programs.join(" and ")}`);
for (const [name, measure] of Object.entries(measures)) {
  const rounds = Array.from({ length: runs }, () => programs.map(measure));
  const medians = programs.map((_, index) => rounds.map((round) => round[index]).sort((a, b) => a - b)[runs >> 1]);
  console.log(name.padEnd(54) + medians.map((median) => String(median).padStart(10)).join(""));
}
