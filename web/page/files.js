// Downloads, the file chooser, and drag and drop, for web/files.cpp.

/** @typedef {{name: string, bytes?: Uint8Array, trouble?: string}} Arrival */

export class PageFiles {
  /** @type {Arrival[]} */
  arrivals = [];
  #mostBytes = 0;
  #wake = () => {};
  #chooser = Object.assign(document.createElement("input"), { type: "file", hidden: true });

  /**
   * @param {number} mostBytes a file is read until it is one byte longer than this
   * @param {() => void} wake
   */
  listenForFiles(mostBytes, wake) {
    this.#mostBytes = mostBytes;
    this.#wake = wake;
    document.body.append(this.#chooser);
    this.#chooser.addEventListener("change", () => {
      this.#receive(this.#chooser.files?.[0]);
      this.#chooser.value = ""; // so that the same file can be chosen again
    });
    for (const type of /** @type {const} */ (["dragover", "drop"])) {
      addEventListener(type, (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault(); // or the browser leaves the game to show the file
        if (type === "drop") this.#receive(event.dataTransfer.files[0]);
      });
    }
  }

  /** @param {File} [file] */
  async #receive(file) {
    if (!file) return;
    const { name } = file;
    try {
      const bytes = new Uint8Array(await file.slice(0, this.#mostBytes + 1).arrayBuffer());
      this.arrivals.push({ name, bytes });
    } catch {
      this.arrivals.push({ name, trouble: `the browser cannot read ${name}` });
    }
    this.#wake();
  }

  // WebKit ignores click() unless it comes straight from the player's event, and this comes from a frame.
  choose() {
    try {
      this.#chooser.showPicker();
    } catch {
      this.#chooser.click(); // a frame from another site may not call showPicker()
    }
  }

  /**
   * @param {string} name
   * @param {Uint8Array} pixels four bytes each, row by row
   * @param {number} width
   */
  downloadPicture(name, pixels, width) {
    const image = new ImageData(new Uint8ClampedArray(pixels), width);
    const canvas = Object.assign(document.createElement("canvas"), { width, height: image.height });
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    canvas.toBlob((png) => png && this.download(name, png));
  }

  /**
   * @param {string} name
   * @param {string | Blob} content
   */
  download(name, content) {
    const KEEP_ADDRESS_MS = 60_000;
    // With text/plain, some browsers would add ".txt" to the name.
    const href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_ADDRESS_MS);
  }
}
