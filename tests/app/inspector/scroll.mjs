// Reaching a widget of the inspector that is scrolled out of sight.

/** Turns the wheel over the panel until the widget is in its middle, and presses it. */
export async function scrollAndClick(game, id) {
  for (;;) {
    const { widgets } = await game.until((state) => state.settled && state.widgets[id]);
    const [left, top, , height] = widgets["inspector panel"];
    const middle = widgets[id][1] + widgets[id][3] / 2;
    if (middle > top + 4 && middle < top + height - 4) return game.click(id);
    await game.settleAfter(() => game.wheelAt(left + 3, top + height / 2, Math.sign(middle - top - height / 2)));
  }
}

/** Turns the wheel down the whole panel, and gives every text that passed, a line for each. */
export async function readPanel(game) {
  const read = new Set();
  let state = await game.until((now) => now.settled);
  const [left, top, , height] = state.widgets["inspector panel"];
  for (let before; JSON.stringify(state.widgets) !== before; ) {
    before = JSON.stringify(state.widgets);
    for (const [words] of state.texts) read.add(words);
    state = await game.settleAfter(() => game.wheelAt(left + 3, top + height / 2, 1));
  }
  return [...read].join("\n");
}
