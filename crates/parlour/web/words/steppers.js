export const steppers = {
  "replay.moves": "Moves",
  "replay.start": "The start",
  "replay.first": "First move",
  "replay.back": "Back",
  "replay.forward": "Forward",
  "replay.last": "Last move",
  "replay.play": "Play the moves",
  "replay.pause": "Pause",
};
