// The dialog "chip", with a virtual Uno on the cable. Like a real one, it restarts when its port is
// opened, and loses its power with the cable.
import assert from "node:assert/strict";
import { test } from "node:test";
import { namesIn, nameIn, petFile, storedNamed } from "../../app/kept/stored.mjs";
import { BrowserPlace } from "../../app/kept/places.mjs";
import { useChromium } from "../chromium.mjs";
import { shows } from "../player.mjs";
import { OPTIBOOT, useCable } from "../serial_bridge.mjs";

const browser = useChromium();

const UNPLUGGED = "The cable was unplugged.";

/** Zoë lives in the page, and Pip on the chip. */
async function useChip(t, { cutsPower = true } = {}) {
  const cable = await useCable(t, { bootloader: OPTIBOOT, cutsPower });
  await cable.device("push", petFile("Pip"));
  const place = await BrowserPlace.create(browser, t, { viewport: { width: 800, height: 500 } });
  await place.write("pet", storedNamed("Zoë", Date.now()));
  const game = await place.open({ game: "", prepare: (page) => cable.attach(page) });
  await openDialog(game);
  return { cable, game, place };
}

async function openDialog(game) {
  await game.click("Menu");
  await game.click("A real chip");
}

async function connect(game) {
  await game.click("Connect");
  const state = await game.until((now) => now.widgets.Disconnect || now.widgets.Connect);
  assert.equal(state.cable_news, "The chip is connected.");
  assert.equal(state.cable_errand.words, "");
}

/** Gives the words with which the errand ends. */
async function runErrand(game, button) {
  await game.click(button);
  return (await game.until((state) => state.cable_errand.awaited === "")).cable_errand.words;
}

/** Each try gets further than the last, and the cable is connected again after it. */
async function unplugDuring({ game, cable }, button, stages) {
  for (const stage of stages) {
    cable.unplugAt(stage);
    assert.equal(await runErrand(game, button), UNPLUGGED, stage);
    await game.until((state) => state.widgets.Connect && shows(state, UNPLUGGED));
    await cable.plugIn();
    await connect(game);
  }
}

test("Eva is taken from the chip and given to it, whenever the cable was unplugged, and nobody is lost", async (t) => {
  const { game, cable, place } = await useChip(t);
  await connect(game);
  await unplugDuring({ game, cable }, "Take", ["Hello", "Pull", "Read"]);
  await game.click("Take");
  await game.untilText(/^Pip.* would take the place of Zoë/);
  await game.press("Escape");

  await unplugDuring({ game, cable }, "Give", ["Read", "Write", "Push", "Status"]);
  assert.match(await runErrand(game, "Give"), /^Zoë is on the chip/);
  assert.deepEqual(namesIn(await place.stored()).filter((name) => name !== "Zoë"), ["Pip"]);

  cable.unplug();
  await cable.plugIn();
  assert.equal(nameIn((await cable.device("pull", "-")).trim()), "Zoë");
  await cable.device("push", petFile("Mochi"));
  await connect(game);
  await game.click("Take");
  await game.click("Replace her");
  await game.until((state) => state.screen === "pet" && state.name === "Mochi");
});

test("the inspector follows the chip, keeps what it saw when the cable is unplugged, and follows it again", async (t) => {
  // After a power cut, Pip would wait for somebody to tell her the hour.
  const { game, cable } = await useChip(t, { cutsPower: false });
  const watch = async () => {
    await game.click("Watch chip");
    const first = await game.until((state) => state.inspector && state.game && !state.dialog);
    return game.until((state) => state.game.tick > first.game.tick + 500);
  };
  await connect(game);
  await unplugDuring({ game, cable }, "Watch chip", ["Watch", "Status", "Read"]);
  await watch();
  cable.unplug();
  const after = await game.until((state) => state.cable_errand.failed && shows(state, UNPLUGGED));
  assert.ok(after.inspector);

  await cable.plugIn();
  await openDialog(game);
  await connect(game);
  await watch();
});

test("the chip agrees with the page, after an unplugging at each stage of the check", async (t) => {
  const { game, cable } = await useChip(t);
  await connect(game);
  await unplugDuring({ game, cable }, "Check chip", ["Start", "Advance", "Capture"]);
  assert.match(await runErrand(game, "Check chip"), /^The chip and this page agree on all [\d,]+ ticks of 2 games\.$/);
});

test("each failure to connect is named and frees the port, and so do Disconnect and flashing", async (t) => {
  const { game, cable } = await useChip(t);
  const failToConnect = async (words) => {
    await game.click("Connect");
    await game.until((state) => state.widgets.Connect && shows(state, words));
    assert.ok(!cable.isOpen);
  };
  const troubles = { cancelsChooser: /^No port was chosen\./, isBusy: /^The port will not open\./, isSilent: /^The chip does not answer\..*flash the board/ };
  for (const [trouble, words] of Object.entries(troubles)) {
    cable[trouble] = true;
    await failToConnect(words);
    cable[trouble] = false;
  }
  cable.unplugAt("Hello");
  await failToConnect(UNPLUGGED);
  await cable.plugIn();

  await game.press("Enter");
  await game.placeOf("Disconnect");
  for (const label of ["Close", "Give her", "Take her", "Watch it", "Check it", "Disconnect"]) assert.equal((await game.press("Tab")).focus, label);
  await game.press("Enter");
  await game.until((state) => state.widgets.Connect && !cable.isOpen);

  await connect(game);
  await game.click("Flash a board");
  await game.click("7 pins (SPI)");
  await game.click("Flash");
  await game.untilText(/^Writing… /);
  await game.click("Close");
  await openDialog(game);
  await game.untilText("The chip was disconnected for flashing.");
  await game.click("Connect");
  await game.untilText("The board is being flashed. Connect when that is done.");
});
