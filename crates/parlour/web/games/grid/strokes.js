// Pen strokes, in units of one cell. Each is drawn up to a progress from 0 to 1.

/** @typedef {[x: number, y: number]} Point */

/**
 * A line with the slight bow that a hand gives it.
 * @param {CanvasRenderingContext2D} pen
 * @param {Point} from
 * @param {Point} to
 * @param {number} [progress]
 * @param {number} [bow] How far the middle strays, as a share of the length.
 */
export function line(pen, [x0, y0], [x1, y1], progress = 1, bow = 0.02) {
  trace(pen, progress, (t) => {
    const stray = Math.sin(t * Math.PI) * bow;
    return [x0 + (x1 - x0) * t + (y1 - y0) * stray, y0 + (y1 - y0) * t - (x1 - x0) * stray];
  });
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} symbol `X` or `O`.
 * @param {Point} centre
 * @param {number} radius
 * @param {number} [progress]
 */
export function mark(pen, symbol, [x, y], radius, progress = 1) {
  if (symbol === "X") {
    const reach = radius * 0.9;
    line(pen, [x - reach, y - reach], [x + reach, y + reach], progress * 2, 0.035);
    line(pen, [x + reach, y - reach], [x - reach, y + reach], progress * 2 - 1, -0.03);
    return;
  }
  // A little more than once round, and not quite back where it began.
  trace(pen, progress, (t) => {
    const angle = -1.9 - t * 6.6;
    const reach = radius * (1.05 - 0.09 * t);
    return [x + Math.cos(angle) * reach * 0.97, y + Math.sin(angle) * reach];
  });
}

/**
 * Strikes through a winning line, a little beyond both ends.
 * @param {CanvasRenderingContext2D} pen
 * @param {{row: number, col: number}[]} ends
 * @param {number} progress
 * @param {number} [size] Of a cell.
 */
export function strike(pen, [a, b], progress, size = 1) {
  const [dx, dy] = [Math.sign(b.col - a.col) * 0.34, Math.sign(b.row - a.row) * 0.34];
  /** @type {Point} */
  const from = [(a.col + 0.5 - dx) * size, (a.row + 0.5 - dy) * size];
  line(pen, from, [(b.col + 0.5 + dx) * size, (b.row + 0.5 + dy) * size], progress, 0.008);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} progress
 * @param {(t: number) => Point} curve
 */
function trace(pen, progress, curve) {
  if (progress <= 0) return;
  const pieces = 48;
  pen.lineCap = "round";
  pen.lineJoin = "round";
  pen.beginPath();
  for (let piece = 0; piece <= pieces; piece++) {
    pen.lineTo(...curve((piece / pieces) * Math.min(1, progress)));
  }
  pen.stroke();
}

/**
 * The oldest browsers have no `roundRect`.
 * @param {Point} corner
 * @param {Point} size
 * @param {number} radius
 * @returns {Path2D}
 */
export function roundedBox([left, top], [width, height], radius) {
  const [right, bottom] = [left + width, top + height];
  const path = new Path2D();
  path.moveTo(left + radius, top);
  path.arcTo(right, top, right, bottom, radius);
  path.arcTo(right, bottom, left, bottom, radius);
  path.arcTo(left, bottom, left, top, radius);
  path.arcTo(left, top, right, top, radius);
  path.closePath();
  return path;
}
