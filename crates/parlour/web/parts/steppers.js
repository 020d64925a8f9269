// The buttons and keys that step through a match.

/** @type {[code: string, outline: string, key: string, stride: number][]} */
export const STEPPERS = [
  ["replay.first", "M17 6l-6 6 6 6M7 6v12", "Home", -Infinity],
  ["replay.back", "M15 6l-6 6 6 6", "ArrowLeft", -1],
  ["replay.forward", "M9 6l6 6-6 6", "ArrowRight", 1],
  ["replay.last", "M7 6l6 6-6 6M17 6v12", "End", Infinity],
];
export const PLAY = "M8 5v14l11-7z";
export const PAUSE = "M9 5v14M15 5v14";
