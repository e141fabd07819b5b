// Takes docs/pictures/inspector.png: a lesson, stopped by a breakpoint where two rows hold.
import fs from "node:fs";
import path from "node:path";
import { serve } from "../../../web/serve.mjs";
import { launchChromium, openGame, SITE } from "../../web/chromium.mjs";
import { root } from "../../support/command.mjs";

const site = await serve(SITE, 0);
const browser = await launchChromium();
try {
  const game = await openGame(browser, site.url, { viewport: { width: 1280, height: 800 } });
  await game.click("Inspector");
  await game.click("lesson The first rule wins");
  await game.press("KeyK");
  await game.click("state Heal");
  await game.press("KeyK");
  await game.untilText(/^Breakpoint/);
  await game.click("state Heal");
  await game.click("row 4");
  await game.press("KeyK");
  await game.untilText(/^Breakpoint. Owner: stays/);
  await game.page.mouse.move(0, 300);
  const file = path.join(root, "docs/pictures/inspector.png");
  fs.mkdirSync(path.dirname(file), { recursive: true });
  await game.screenshot(file);
} finally {
  await browser.close();
  site.server.close();
}
