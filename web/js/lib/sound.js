import { load, save } from "./storage.js";

/** @type {AudioContext | undefined} */
let audio;

export function isMuted() {
  return load("muted", false);
}

/** @param {boolean} muted */
export function setMuted(muted) {
  save("muted", muted);
}

/** A stone on wood: a burst of noise, rung through the board's low note and the stone's high one. */
export function playClick() {
  // A page may make no sound until it has been touched.
  if (isMuted() || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  const length = Math.round(audio.sampleRate * 0.06);
  const buffer = audio.createBuffer(1, length, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < length; index++) {
    const fade = Math.exp((-12 * index) / length);
    samples[index] = (Math.random() - 0.5) * fade;
  }
  const source = new AudioBufferSourceNode(audio, { buffer });
  for (const frequency of [480, 1900]) {
    source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 4 })).connect(audio.destination);
  }
  source.start();
}
