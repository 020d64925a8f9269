// Steps through a match, and marks the moves that threw away a win or a draw.

/** @import { Action, GameModule, Match, Step } from "../types.js" */
import { get, getAll, Problem } from "../api.js";
import { fill, h, icon } from "../dom.js";
import { loadGame } from "../games/index.js";
import { isTableTalk, narrate } from "../parts/narration.js";
import { askOpponent } from "../parts/new-match.js";
import { seatList } from "../parts/seat-list.js";
import { games, gameTitle, pathParts } from "../session.js";
import { say } from "../words/index.js";

/** @typedef {Step & {text: string, verdict: string, line: Action[]}} Move `line` leads to its board. */
/** @typedef {{version: number, before: string}} Mistake */

const REVIEW_RETRY_MS = 2000;

/** @type {[code: string, outline: string, key: string, stride: number][]} */
const STEPPERS = [
  ["replay.first", "M17 6l-6 6 6 6M7 6v12", "Home", -Infinity],
  ["replay.back", "M15 6l-6 6 6 6", "ArrowLeft", -1],
  ["replay.forward", "M9 6l6 6-6 6", "ArrowRight", 1],
  ["replay.last", "M7 6l6 6-6 6M17 6v12", "End", Infinity],
];

/** @param {HTMLElement} main */
export async function render(main) {
  /** @type {Match} */
  const match = await get(`matches/${pathParts()[1]}`);
  const game = await loadGame(match.game);
  const moves = await movesOf(match, game);
  const board = game.createBoard();
  const status = h("h1", { class: "status", "aria-live": "polite" });
  const seating = h("div", { class: "seating" });
  let at = 0;

  const playFromHere = () => {
    const position = { opening: moves[at].line, options: game.optionsOf?.(match.view) };
    const rules = games.find(({ id }) => id === match.game);
    if (rules) askOpponent(rules, game, { position });
  };
  const branch = h("button", { onclick: playFromHere }, say("replay.branch"));

  /** @param {number} target */
  const go = (target) => {
    const next = Math.max(0, Math.min(moves.length - 1, target));
    const { view, notices, text, verdict, remaining_ms = [] } = moves[next];
    void board.show({ view, notices: next === at + 1 ? notices : undefined, isMistake: !!verdict });
    at = next;
    const clock = match.clock && { ...match.clock, remaining_ms };
    fill(seating, seatList({ ...match, view, clock, series: undefined, to_act: [] }, game));
    branch.disabled = view.lines?.length > 0 || notices.some(({ type }) => type === "drawn");
    status.textContent = `${text} ${verdict}`;
    for (const [index, entry] of entries.entries())
      entry.setAttribute("aria-current", `${index === at}`);
    list.scrollTop = entries[at].offsetTop - list.clientHeight / 2;
  };
  const entries = moves.map(({ text }, index) => h("button", { onclick: () => go(index) }, text));
  const isReviewed = Boolean(game.isBoardGame) && isOver(match);
  const summary = h("p", { class: "hint", role: "status" }, say("replay.review.waiting"));
  const review = h("div", { class: "review" }, summary);
  const goToMistake = () => {
    const later = moves.findIndex(({ verdict }, index) => verdict && index > at);
    go(later < 0 ? moves.findIndex(({ verdict }) => verdict) : later);
  };
  const items = entries.map((entry) => h("li", {}, entry));
  const list = h("ol", { class: "moves", "aria-label": say("replay.moves") }, ...items);
  const steppers = STEPPERS.map(([code, outline, , stride]) =>
    h("button", { "aria-label": say(code), onclick: () => go(at + stride) }, icon(outline)),
  );
  document.addEventListener("keydown", (event) => {
    const stepper = STEPPERS.find(([, , key]) => key === event.key);
    if (!stepper || event.defaultPrevented || event.altKey || document.querySelector("dialog"))
      return;
    event.preventDefault();
    go(at + stepper[3]);
  });

  document.title = say("title", { page: say("replay.title", { game: gameTitle(match.game) }) });
  main.classList.add("table");
  main.dataset.game = match.game;
  const back = h("a", { class: "button", href: `m/${match.id}` }, say("replay.match"));
  fill(
    main,
    h("div", { class: "headline" }, status),
    seating,
    h("div", { class: "stage" }, board),
    h(
      "div",
      { class: "controls stack" },
      h("div", { class: "row steppers" }, ...steppers),
      isReviewed && review,
      list,
      // While the match goes on, that would be a way to ask the computer for the best move.
      h("div", { class: "row" }, isReviewed && branch, back),
    ),
  );
  go(0);
  if (!isReviewed) return;

  // It takes seconds, so the replay does not wait for it.
  void mistakesOf(match).then((mistakes) => {
    fill(summary, say(summaryOf(mistakes), { count: mistakes?.length }));
    if (mistakes?.length)
      review.append(h("button", { onclick: goToMistake }, say("replay.mistake")));
    for (const [index, move] of moves.entries()) {
      const mistake = mistakes?.find(({ version }) => version === move.version);
      if (!mistake) continue;
      move.verdict = say(`replay.threw.${mistake.before}`);
      entries[index].append(h("strong", {}, ` ${move.verdict}`));
      if (index === at) go(at);
    }
  });
}

/**
 * Asks for as long as the server is busy or away.
 * @param {Match} match
 * @returns {Promise<Mistake[] | null>} Null if the server cannot give them.
 */
async function mistakesOf(match) {
  for (;;) {
    try {
      return await getAll(`matches/${match.id}/review`);
    } catch (error) {
      const passing = ["busy", "rate_limited", "offline"];
      if (!(error instanceof Problem && passing.includes(error.code))) return null;
      await new Promise((resolve) => setTimeout(resolve, REVIEW_RETRY_MS));
    }
  }
}

/**
 * @param {Mistake[] | null} mistakes
 * @returns {string} The code of what to say about them.
 */
function summaryOf(mistakes) {
  if (!mistakes) return "replay.review.failed";
  return mistakes.length > 0 ? "replay.review.some" : "replay.review.none";
}

/**
 * The opening position, then each step in which the game moved.
 * @param {Match} match
 * @param {GameModule} game
 * @returns {Promise<Move[]>}
 */
async function movesOf(match, game) {
  const steps = await getAll(`matches/${match.id}/history`);
  const lines = linesOf(steps, match, game);
  const moves = steps.map((/** @type {Step} */ step, index) => {
    const notices = step.notices.filter(
      (notice) => !isTableTalk(notice) && notice.type !== "started",
    );
    return { ...step, text: narrate(notices, match, game), verdict: "", line: lines[index] };
  });
  return [{ ...moves[0], text: say("replay.start") }, ...moves.slice(1).filter(({ text }) => text)];
}

/**
 * @param {Step[]} steps From version 1 on.
 * @param {Match} match
 * @param {GameModule} game
 * @returns {Action[][]} For each step, the moves that are then on the board.
 */
function linesOf(steps, { opening = [] }, { actionAt }) {
  /** @type {Action[][]} */
  const lines = [];
  let line = opening;
  for (const { notices } of steps) {
    for (const { type, row, col, to } of notices) {
      if (type === "placed" && actionAt) line = [...line, actionAt({ row, col })];
      if (type === "taken_back" || type === "undone") line = lines[to - 1] ?? line;
    }
    lines.push(line);
  }
  return lines;
}

/**
 * @param {Match} match
 * @returns {boolean}
 */
function isOver({ status }) {
  return status === "finished" || status === "cancelled";
}
