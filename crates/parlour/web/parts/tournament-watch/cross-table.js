// Every entrant's results in a row: against each other entrant, or round by round.

/** @import { Child, Markup } from "../../dom.js" */
/** @import { RoundBoard, Tournament } from "../../generated/api" */
import { h } from "../../dom.js";
import { halves } from "../../words/figures.js";
import { say, sayEach } from "../../words/say.js";
import { markedName } from "../player.js";
import { wayToMatches } from "./replays.js";
import { boardNotes, hasScore, isBye, isOpen, score, sourceNotes, spokenNames } from "./results.js";

/** In rem: the names and the points, and a result that a finger or a mouse can hit. */
const [MARGIN_WIDTH, TOUCH_WIDTH, MOUSE_WIDTH] = [13.5, 2.9, 2.1];
const COARSE = matchMedia("(pointer: coarse)");
/** The message `watch.key.2` explains them. */
const SIGNS = { sides: ["×", "○"], corrected: "*", open: "…", stopped: "–" };

/**
 * @param {Tournament} tournament A round robin or a Swiss.
 * @param {RoundBoard[][]} rounds
 * @param {number} room The width that it has, in rem. With too little, each row wraps.
 * @returns {Child}
 */
export function crossTable(tournament, rounds, room) {
  const { standings, format, matches_per_pairing, you } = tournament;
  const isSwiss = format === "swiss";
  const numbers = new Map(standings.map(({ id }, at) => [id, at + 1]));
  const count = isSwiss ? rounds.length : standings.length;
  const columns = Array.from({ length: count }, (_, at) => at + 1);
  /** @type {Map<string, Markup>} By entrant and column. */
  const results = new Map();
  for (const board of rounds.flat()) {
    for (const [side, id] of board.ids.entries()) {
      const opponent = numbers.get(board.ids[1 - side]);
      const column = isSwiss ? board.round : opponent;
      if (column) results.set(`${id} ${column}`, result(tournament, board, side, opponent));
    }
  }
  const rows = standings.map(({ id, name, bot, points }, at) =>
    h(
      "tr",
      { key: id, "aria-current": id === you?.id && "true" },
      h("th", { scope: "row" }, h("span", {}, `${at + 1}`), " ", markedName({ name, bot })),
      h("td", { class: "figure" }, halves(points)),
      columns.map((column) =>
        h(
          "td",
          { "data-own": !isSwiss && column === at + 1 },
          results.get(`${id} ${column}`) ?? (isSwiss && missed(column, name)),
        ),
      ),
    ),
  );
  const titles = [
    say("watch.column.name"),
    say("watch.column.points"),
    ...columns.map((round) => (isSwiss ? say("watch.round.short", { round }) : `${round}`)),
  ];
  const head = h(
    "tr",
    {},
    titles.map((title) => h("th", { scope: "col" }, title)),
  );
  const isWide = COARSE.matches || isSwiss || matches_per_pairing >= 10;
  const look = {
    class: "cross-table",
    "aria-label": say("tournament.cross_table"),
    "data-format": format,
    "data-wraps": MARGIN_WIDTH + count * (isWide ? TOUCH_WIDTH : MOUSE_WIDTH) > room,
    style: { "--columns": count },
  };
  const key = [say(`watch.key.${format}`), ...sayEach("watch.key")].join(" ");
  return [
    h("p", { class: "hint" }, key),
    h("table", look, h("thead", {}, head), h("tbody", {}, rows)),
  ];
}

/**
 * @param {number} round
 * @param {string} name
 * @returns {Markup} Where a row wraps, it keeps the later rounds in their places.
 */
function missed(round, name) {
  const label = say("watch.cell.missed", { round, name });
  const look = { class: "outcome", role: "img", "aria-label": label, title: label };
  return h("span", look, SIGNS.stopped);
}

/**
 * @param {Tournament} tournament
 * @param {RoundBoard} board
 * @param {number} side Whose row it is in.
 * @param {number} [opponent] The number of the other's row.
 * @returns {Markup}
 */
function result(tournament, board, side, opponent) {
  const { round, points, winner } = board;
  const entrants = spokenNames(board);
  const isScored = hasScore(board);
  const unscored = isOpen(board) ? SIGNS.open : SIGNS.stopped;
  const figure = isScored || isBye(board) ? halves(points[side]) : unscored;
  const marks = [
    board.absent.includes(true) && say("watch.mark.forfeit"),
    board.corrected && SIGNS.corrected,
    isScored && isOpen(board) && unscored,
  ];
  const names = { round, name: entrants[side], other: entrants[1 - side] };
  const label = [
    say(opponent ? "watch.cell" : "watch.cell.alone", names),
    isScored && score([points[side], points[1 - side]]),
    board.status === "playing" && say("watch.board.playing"),
    ...boardNotes(board, tournament),
    ...sourceNotes(board),
  ]
    .filter(Boolean)
    .join(", ");
  const against = opponent ? `${SIGNS.sides[side]}${opponent}` : say("watch.mark.bye");
  const face = [
    h("small", {}, against),
    h("b", {}, figure, marks.some(Boolean) && h("sup", {}, marks)),
  ];
  const outcome = isScored && winner !== null && (winner === side ? "won" : "lost");
  const look = { class: "outcome", "data-outcome": outcome, "aria-label": label, title: label };
  return board.match
    ? wayToMatches(tournament, board, look, face)
    : h("span", { ...look, role: "img" }, face);
}
