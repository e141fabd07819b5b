// The chips script as a part of the site: left out of it, out of reach, or under a strict host.
import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { serve } from "../../../web/serve.mjs";
import { root, scratchFolder, succeed } from "../../support/command.mjs";
import { SITE, direct, useChromium } from "../chromium.mjs";
import { BUILD } from "../player.mjs";
import { openPage, untilOn } from "./console.mjs";

const browser = useChromium();
const offersChips = (state) => Object.keys(state.widgets).filter((id) => /console|side by side|flash|real chip/i.test(id));

test("with no images beside it, the web preset needs no AVR tool and no chips script", () => {
  const tree = join(scratchFolder(), "wasm");
  assert.match(succeed("cmake", ["--preset", "web", "-B", tree], { cwd: root }), /will have no console/);
  const commands = succeed("ninja", ["-C", tree, "-t", "commands"]);
  assert.match(commands, /web\/assemble\.mjs/);
  assert.doesNotMatch(commands, /avr-g\+\+|\.hex|chip_link|node_modules/);
});

test("a page that is assembled without the script offers none of its parts", async (t) => {
  const folder = scratchFolder();
  cpSync(join(SITE, "icon-192.png"), join(folder, "icon-192.png"));
  const [assembling] = succeed("ninja", ["-C", join(BUILD, "wasm"), "-t", "commands", "menagerie_site"]).match(/\S+ \S+\/web\/assemble\.mjs .*/);
  succeed("sh", ["-c", assembling.replace(` ${SITE} `, ` '${folder}' `)]);
  assert.ok(existsSync(join(folder, "index.html")));
  const { server, url } = await serve(folder, 0);
  t.after(() => server.close());

  for (const [address, has] of [[browser.url, true], [url, false]]) {
    const game = await openPage(browser, t, { url: address, query: "" });
    assert.equal(offersChips(await game.probe()).length > 0, has);
    await game.page.goto(`${address}?game=pirate&dialog=menu`);
    assert.equal(offersChips(await game.until((state) => state.dialog && state.settled)).length > 0, has);
  }
  const lost = await openPage(browser, t, { url, query: "console=1&dialog=flash" });
  assert.deepEqual([(await lost.probe()).screen, offersChips(await lost.probe())], ["home", []]);
});

test("from file:// the console says that it needs a web server", async (t) => {
  const game = await openPage(browser, t, { url: pathToFileURL(join(SITE, "index.html")).href });
  await game.untilText(/only when the page comes from a web server/);
  game.errors.length = 0; // the browser logs its refusal
});

test("the console and its link run under the Content-Security-Policy that the manual gives", async (t) => {
  const [policy] = readFileSync(join(root, "docs/browser.md"), "utf8").match(/script-src .*/);
  const headersOf = (response) => ({ ...response.headers(), "content-security-policy": `default-src 'self'; ${policy}` });
  const prepare = (page) =>
    page.context().route(`${browser.url}**`, async (route) => {
      const response = await route.fetch({ url: direct(route.request().url()) });
      await route.fulfill({ response, headers: headersOf(response) });
    });
  const game = await openPage(browser, t, { prepare, serviceWorkers: "block" });
  await untilOn(game);
  for (const button of ["Give or take", "Take"]) await game.click(button);
  await game.until((state) => state.name === "Eva");
});
