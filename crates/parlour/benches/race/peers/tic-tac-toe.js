// The rules that both peers play by. A cell is null, or the number of the seat that marked it.

const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"].map((line) =>
  [...line].map(Number),
);

/**
 * @param {ArrayLike<unknown>} cells
 * @param {unknown} mark
 * @returns {boolean}
 */
export function hasLine(cells, mark) {
  return LINES.some((line) => line.every((cell) => cells[cell] === mark));
}
