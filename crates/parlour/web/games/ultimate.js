// Ultimate tic-tac-toe: nine small boards, with where one may play and where that leads.

/** @import { GameModule } from "../types.js" */
/** @import { Cell, Scene, Style } from "./grid/board.js" */
import { say } from "../words/index.js";
import { GridBoard, gridPicture } from "./grid/board.js";
import { ringLast } from "./grid/pieces.js";
import { inkOf, marksOf } from "./grid/scene.js";
import { line, mark, strike } from "./grid/strokes.js";

export { describe, isBoardGame } from "./grid/scene.js";

const SMALL_BOARDS = [0, 1, 2].flatMap((row) => [0, 1, 2].map((col) => ({ row, col })));
const THREES = ["012", "345", "678", "036", "147", "258", "048", "246"];
const SAMPLE = {
  board: [
    "X.O.O...X",
    ".XO...O..",
    "..X.X....",
    ".O.XO..X.",
    "..X.O...O",
    "O...OX...",
    "..X...O..",
    "X...O..X.",
    ".O.X.....",
  ],
  boards: ["X..", ".O.", "..."],
  playable: [{ row: 2, col: 2 }],
  last: null,
  lines: [],
};

/** @type {Style} */
const style = {
  action: (cell) => ({ type: "place", ...cell }),
  paint(pen, colour, scene) {
    const { view, ghost } = scene;
    pen.fillStyle = colour("brass");
    pen.globalAlpha = 0.22;
    for (const small of view.playable) pen.fill(outline(small));
    pen.globalAlpha = 1;
    ringLast(pen, colour, scene, 0.44);
    rule(pen, colour);
    pen.lineWidth = 0.11;
    for (const { row, col, symbol, progress } of marksOf(scene)) {
      pen.globalAlpha = view.boards[Math.floor(row / 3)][Math.floor(col / 3)] === "." ? 1 : 0.3;
      pen.strokeStyle = colour(inkOf(symbol));
      mark(pen, symbol, [col + 0.5, row + 0.5], 0.25, progress);
    }
    pen.globalAlpha = 1;
    pen.lineWidth = 0.26;
    for (const { row, col } of SMALL_BOARDS.filter(({ row, col }) =>
      "XO".includes(view.boards[row][col]),
    )) {
      const isNew =
        view.last && Math.floor(view.last.row / 3) === row && Math.floor(view.last.col / 3) === col;
      pen.strokeStyle = colour(inkOf(view.boards[row][col]));
      mark(
        pen,
        view.boards[row][col],
        [3 * col + 1.5, 3 * row + 1.5],
        1,
        isNew ? scene.placing : 1,
      );
    }
    pen.strokeStyle = colour("ink");
    pen.lineWidth = 0.16;
    for (const ends of view.lines) strike(pen, ends, scene.striking);
    if (!ghost) return;
    pen.globalAlpha = 0.45;
    pen.lineWidth = 0.11;
    pen.strokeStyle = colour(inkOf(ghost.symbol));
    mark(pen, ghost.symbol, [ghost.col + 0.5, ghost.row + 0.5], 0.25);
    pen.globalAlpha = 1;
    pen.lineWidth = 0.07;
    pen.strokeStyle = colour(inkOf(ghost.symbol === "X" ? "O" : "X"));
    pen.setLineDash([0.2, 0.18]);
    for (const small of destinations(view, ghost)) pen.stroke(outline(small));
  },
};

/**
 * @param {Cell} small
 * @returns {Path2D}
 */
function outline({ row, col }) {
  const path = new Path2D();
  path.roundRect(3 * col + 0.1, 3 * row + 0.1, 2.8, 2.8, 0.2);
  return path;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {(name: string) => string} colour
 */
function rule(pen, colour) {
  pen.strokeStyle = colour("edge-strong");
  pen.lineWidth = 0.03;
  for (const { row, col } of SMALL_BOARDS) {
    for (const at of [1, 2]) {
      line(pen, [3 * col + at, 3 * row + 0.25], [3 * col + at, 3 * row + 2.75], 1, 0.004);
      line(pen, [3 * col + 0.25, 3 * row + at], [3 * col + 2.75, 3 * row + at], 1, 0.004);
    }
  }
  pen.strokeStyle = colour("ink-soft");
  pen.lineWidth = 0.08;
  for (const at of [3, 6]) {
    line(pen, [at, 0.15], [at, 8.85], 1, 0.002);
    line(pen, [0.15, at], [8.85, at], 1, 0.002);
  }
}

/**
 * Where a move would let the opponent play. It may close its own small board.
 * @param {Scene["view"]} view
 * @param {Cell & {symbol: string}} move
 * @returns {Cell[]}
 */
function destinations(view, { row, col, symbol }) {
  const [top, left] = [row - (row % 3), col - (col % 3)];
  const marks = SMALL_BOARDS.map((at) => view.board[top + at.row][left + at.col]).with(
    3 * (row % 3) + (col % 3),
    symbol,
  );
  const closes =
    !marks.includes(".") ||
    THREES.some((three) => [...three].every((at) => marks[Number(at)] === symbol));
  const open = SMALL_BOARDS.filter(
    (at) =>
      view.boards[at.row][at.col] === "." && !(closes && 3 * at.row === top && 3 * at.col === left),
  );
  const sent = open.filter((at) => at.row === row % 3 && at.col === col % 3);
  return sent.length ? sent : open;
}

export const actionAt = style.action;

/** @type {GameModule["createBoard"]} */
export const createBoard = () => new GridBoard(style);

/** @type {GameModule["picture"]} */
export const picture = (view = SAMPLE) => gridPicture(style, view);

/** @type {GameModule["prompt"]} */
export function prompt({ view }) {
  const [{ row, col }, other] = view.playable;
  return other
    ? say("ultimate.anywhere")
    : say("ultimate.prompt", { board: say(`ultimate.board.${3 * row + col}`) });
}
