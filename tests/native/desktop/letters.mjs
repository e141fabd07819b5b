// Looking at how the desktop game draws a text.
import { succeed } from "../../support/command.mjs";

/** A checksum of the pixels of a text on the screen, in black and white. The screenshot goes to `file`. */
export async function pictureOfText(game, text, file) {
  await game.untilText(text);
  await game.screenshot(file);
  const [, x, y, width, height] = (await game.untilText(text)).texts.find(([words]) => words === text);
  const box = `${Math.round(width)}x${Math.round(height)}+${Math.round(x)}+${Math.round(y)}`;
  return succeed("convert", [file, "-crop", box, "+repage", "-colorspace", "Gray", "-threshold", "50%", "-format", "%#", "info:"]);
}
