/** @import { Sound } from "../../sound.js" */
import { melody } from "../../sound.js";

/** @type {Sound} */
export const TICK = { wave: "square", volume: 0.035, tones: [[0, 0.025, 1500, 700]] };
/** @type {Sound} */
export const DING = { wave: "sine", volume: 0.2, tones: [[0, 0.5, 1319]] };
/** @type {Sound} */
export const BUZZ = { wave: "sawtooth", volume: 0.09, tones: [[0, 0.4, 131, 123]] };
/** @type {Sound} */
export const SLIDE = { wave: "triangle", volume: 0.22, tones: [[0, 0.9, 700, 80]] };
export const CLAIM = melody([880, 1175, 880, 1175], 0.06);
export const FANFARE = melody([392, 523, 659, 784, 659, 784, 1047], 0.1);
export const CURTAIN = melody([659, 784, 988], 0.08);
