// Sounds the console's piezo through Web Audio, with each note as long as it is on the chip.

const FULL_GAIN = 0.16;
// A small disc has no bass, but neither is it as harsh as a bare square wave.
const CUTOFF_HERTZ = 5000;
// Tones come in batches, so they are played this much later.
const DELAY_SECONDS = 0.05;
const LONGEST_DELAY_SECONDS = 0.2;

function openAudio() {
  const context = new AudioContext();
  const wave = new OscillatorNode(context, { type: "square" });
  const gate = new GainNode(context, { gain: 0 });
  const loudness = new GainNode(context, { gain: 0 });
  wave.connect(gate).connect(new BiquadFilterNode(context, { frequency: CUTOFF_HERTZ })).connect(loudness).connect(context.destination);
  wave.start();
  return { context, wave, gate, loudness };
}

export class Piezo {
  /** @type {ReturnType<typeof openAudio> | undefined} It opens for the first note that is heard. */
  #audio;
  #volume = 0;
  #hertz = 0;
  #chipToAudioSeconds = 0;
  #lastSeconds = 0;

  constructor() {
    // Some browsers start audio only while they handle a press.
    for (const type of ["pointerup", "keydown"]) addEventListener(type, () => this.#applyVolume());
  }

  /** From 0 to 1. At 0 the mixer stops. @param {number} volume */
  setVolume(volume) {
    const wasSilent = this.#volume === 0;
    this.#volume = volume;
    this.#applyVolume();
    if (wasSilent && volume > 0) this.play([0, this.#hertz]);
  }

  /** @param {number[]} tones the chip's time in seconds and the new pitch, for each change. 0 is silence */
  play(tones) {
    for (let at = 0; at < tones.length; at += 2) {
      this.#hertz = tones[at + 1];
      if (this.#volume > 0 && (this.#audio || this.#hertz > 0)) this.#schedule(tones[at]);
    }
  }

  #applyVolume() {
    if (!this.#audio) return;
    const { context, loudness } = this.#audio;
    loudness.gain.value = FULL_GAIN * this.#volume ** 2; // as app/sound/speaker.cpp
    (this.#volume > 0 ? context.resume() : context.suspend()).catch(() => {});
  }

  /** @param {number} chipSeconds */
  #schedule(chipSeconds) {
    if (!this.#audio) {
      this.#audio = openAudio();
      this.#applyVolume();
    }
    const { context, wave, gate } = this.#audio;
    const delay = chipSeconds + this.#chipToAudioSeconds - context.currentTime;
    if (delay < 0 || delay > LONGEST_DELAY_SECONDS) this.#chipToAudioSeconds += DELAY_SECONDS - delay;
    // Never before an earlier change, or a note could outlast its silence.
    this.#lastSeconds = Math.max(chipSeconds + this.#chipToAudioSeconds, this.#lastSeconds);
    if (this.#hertz > 0) wave.frequency.setValueAtTime(this.#hertz, this.#lastSeconds);
    gate.gain.setValueAtTime(Number(this.#hertz > 0), this.#lastSeconds);
  }
}
