// Short synthesised sounds.

import { recall, remember } from "./preferences.js";

/**
 * A tone: when it starts and how long it lasts in seconds, its pitch, and the pitch that it ends on.
 * @typedef {[start: number, length: number, hertz: number, endHertz?: number]} Tone
 * @typedef {{wave: OscillatorType, volume: number, tones: Tone[]}} Sound
 */

/** @type {AudioContext | undefined} */
let audio;
let isHushed = false;

/**
 * @param {number[]} pitches
 * @param {number} gap In seconds.
 * @returns {Sound}
 */
export function melody(pitches, gap) {
  return {
    wave: "triangle",
    volume: 0.16,
    tones: pitches.map((hz, n) => [n * gap, gap * 2.5, hz]),
  };
}

export const JOINED = melody([440, 660], 0.09);
export const WON = melody([392, 523, 659, 784, 659, 784, 1047, 1047, 1319, 1568], 0.11);
export const LOST = melody([392, 330, 262], 0.16);
export const TIED = melody([440, 440], 0.16);

/** @returns {boolean} */
export function isMuted() {
  return recall("muted") === "yes";
}

/** @param {boolean} muted */
export function setMuted(muted) {
  remember("muted", muted ? "yes" : "no");
  announce();
}

/** @returns {boolean} Whether the browser lets this page be heard. */
export function hasSound() {
  return audio?.state === "running";
}

function announce() {
  document.dispatchEvent(new Event("sound"));
}

/** @param {boolean} [wanted] For a page in a room where the big screen makes the sounds. */
export function hush(wanted = true) {
  isHushed = wanted;
}

/** Safari starts audio only during a press, and stops it again when the device sleeps. */
export function unlockSoundOnPress() {
  const unlock = () => {
    if (isHushed || isMuted() || hasSound()) return;
    audio ??= new AudioContext();
    // A machine with no speaker refuses.
    audio.resume().catch(() => {});
    audio.onstatechange = announce;
  };
  for (const type of ["click", "keyup"]) addEventListener(type, unlock);
}

/** @param {Sound} sound */
export function play({ wave, volume, tones }) {
  // Sounds that waited for a stopped context would all come at once.
  if (isHushed || isMuted() || !audio || !hasSound()) return;
  for (const [start, length, hertz, endHertz = hertz] of tones) {
    const from = audio.currentTime + start;
    const oscillator = new OscillatorNode(audio, { type: wave });
    oscillator.frequency.setValueAtTime(hertz, from);
    oscillator.frequency.exponentialRampToValueAtTime(endHertz, from + length);
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, from);
    envelope.gain.linearRampToValueAtTime(volume, from + 0.004);
    envelope.gain.exponentialRampToValueAtTime(0.001, from + length);
    oscillator.connect(envelope).connect(audio.destination);
    oscillator.start(from);
    oscillator.stop(from + length);
  }
}
