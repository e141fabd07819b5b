// A story that the Linux and the Windows game both tell.
import { walkEachWay } from "../../web/stories.mjs";

/** From Home, by the keyboard alone: starts the pirate game, walks, and shoots. */
export async function playPirateByKeys(game) {
  await game.press("Right");
  await game.press("Right");
  await game.until((state) => state.focus === "Pirate and Ghosts");
  await game.press("Return");
  await game.until((state) => state.focus === "Start");
  await game.press("Return");
  await walkEachWay(game, "pirate", { up: "w", left: "a", down: "s", right: "d" });
  await game.press("space");
  await game.until((state) => state.heard.includes("Shot"));
}
