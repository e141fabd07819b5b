// HTML inputs laid over the canvas, for the game's text fields. Only a real input opens a phone's
// keyboard, and it brings accents, emoji, selection and paste with it.

// iOS zooms in on an input whose letters are smaller.
const LEAST_FONT_PIXELS = 16;

/**
 * The longest start of `text` that fits in `maxBytes` of UTF-8.
 * @param {string} text
 * @param {number} maxBytes
 */
function limitBytes(text, maxBytes) {
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(maxBytes)).read);
}

export class TextBoxes {
  /** @type {Map<string, {input: HTMLInputElement, known: string, used: boolean, submitted: boolean}>} */
  #boxes = new Map();
  #canvas;
  #wake;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} wake
   */
  constructor(canvas, wake) {
    this.#canvas = canvas;
    this.#wake = wake;
  }

  /**
   * @param {string} label
   * @param {number} maxBytes
   */
  #create(label, maxBytes) {
    const input = document.createElement("input");
    Object.assign(input, { className: "text-box", autocomplete: "off", spellcheck: false, tabIndex: -1, enterKeyHint: "go" });
    const box = { input, known: "", used: true, submitted: false };
    input.setAttribute("aria-label", label);
    const limit = () => {
      const kept = limitBytes(input.value, maxBytes);
      if (kept !== input.value) input.value = kept;
      this.#wake();
    };
    input.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || limit());
    input.addEventListener("compositionend", limit);
    input.addEventListener("focus", () => {
      input.select();
      this.#wake();
    });
    input.addEventListener("keydown", (event) => {
      if (event.isComposing || !["Enter", "Escape", "ArrowUp", "ArrowDown"].includes(event.key)) return;
      box.submitted = event.key === "Enter" && !event.repeat;
      this.#canvas.focus();
      this.#wake();
    });
    document.body.append(input);
    return box;
  }

  /**
   * Shows a box for this frame, and returns its text and what the player has done in it.
   * @param {string} label
   * @param {string} value the game's own idea of the text
   * @param {number[]} place left, top, width, height and font size, in CSS pixels
   * @param {number} maxBytes
   * @param {boolean} takeFocus
   */
  edit(label, value, place, maxBytes, takeFocus) {
    const box = this.#boxes.get(label) ?? this.#create(label, maxBytes);
    this.#boxes.set(label, box);
    const [left, top, width, height] = place.map((length) => `${length}px`);
    const fontSize = `${Math.max(place[4], LEAST_FONT_PIXELS)}px`;
    Object.assign(box.input.style, { left, top, width, height, fontSize });
    if (value !== box.known) box.input.value = value;
    if (takeFocus) box.input.focus();
    box.used = true;
    box.known = limitBytes(box.input.value, maxBytes);
    const { submitted } = box;
    box.submitted = false;
    return { text: box.known, hasFocus: document.activeElement === box.input, submitted };
  }

  /** Call it after each frame: removes the boxes that the frame did not show. */
  sweep() {
    for (const [label, box] of this.#boxes) {
      if (!box.used) {
        if (document.activeElement === box.input) this.#canvas.focus();
        box.input.remove();
        this.#boxes.delete(label);
      }
      box.used = false;
    }
  }
}
