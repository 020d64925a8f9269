export const cells = {
  "cell.square": "square {number}",
  "cell.column": "column {number}",
  "cell.stone.X": "black",
  "cell.stone.O": "white",
  "labels.coordinates": "Coordinates",
  "labels.numbers": "Move numbers",
};
