// A tournament's record: the standings, every result with the way to its replay, and the corrections.

/** @import { Child, Markup } from "../dom.js" */
/** @import { RoundBoard, Tournament } from "../generated/api" */
import { call } from "../api.js";
import { h } from "../dom.js";
import { bracket } from "../parts/tournament-watch/bracket.js";
import { correctionList } from "../parts/tournament-watch/corrections.js";
import { crossTable } from "../parts/tournament-watch/cross-table.js";
import { fileLinks } from "../parts/tournament-watch/files.js";
import { lastRoundNote, roundTitle } from "../parts/tournament-watch/results.js";
import { Rounds } from "../parts/tournament-watch/rounds.js";
import { standingsTable } from "../parts/tournament-watch/standings-table.js";
import { Watcher } from "../parts/tournament-watch/watcher.js";
import { gameTitle, pathParts } from "../session.js";
import { say } from "../words/say.js";

/** In rem, as the room is. */
const [GUTTERS, BRACKET_COLUMN] = [4, 13];
/** With more, the last column's few pairings would lie screens apart. */
const MOST_BRACKET_COLUMNS = 4;

/** @param {HTMLElement} main */
export async function open(main) {
  const first = await call("GET /tournaments/{id}", { id: pathParts()[1] });
  const rounds = new Rounds(draw);
  const watcher = new Watcher(main, first, follow);
  let room = roomIn(main);
  addEventListener("resize", () => {
    const before = room;
    room = roomIn(main);
    if (room !== before) draw();
  });
  follow();

  function follow() {
    rounds.follow(watcher.tournament);
    draw();
  }

  function draw() {
    const { tournament } = watcher;
    const { name, format, round, standings, status, you } = tournament;
    const corrections = rounds.corrections();
    const [title, results] =
      format === "knockout" ? ["watch.bracket", brackets] : ["tournament.cross_table", crossTable];
    const parts = [
      standings.length > 0 &&
        section("tournament.standings", standingsTable(tournament, { ownId: you?.id })),
      round > 0 && section(title, results(tournament, rounds.all(), room)),
    ];
    watcher.show(
      say("watch.title", { name }),
      heading(tournament),
      status === "open" && h("p", {}, say("watch.unstarted")),
      // A knockout's tree says more than its standings do.
      format === "knockout" ? parts.reverse() : parts,
      corrections.length > 0 &&
        section("watch.corrections", correctionList(tournament, corrections)),
    );
  }
}

/**
 * @param {HTMLElement} main
 * @returns {number} In whole rem.
 */
function roomIn(main) {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  return Math.floor(main.clientWidth / rem) - GUTTERS;
}

/**
 * @param {string} code Of its title.
 * @param {Child} content
 * @returns {Markup}
 */
function section(code, content) {
  return h("section", { class: "stack" }, h("h2", {}, say(code)), content);
}

/**
 * @param {Tournament} tournament
 * @returns {Markup}
 */
function heading(tournament) {
  const { id, name, game, format, phase, paused, ending, is_host } = tournament;
  const isOn = phase === "playing" || phase === "between_rounds";
  const facts = [
    gameTitle(game),
    say(`tournament.format.${format}`),
    isOn ? roundTitle(tournament) : say(`tournament.status.${tournament.status}`),
    lastRoundNote(tournament),
    paused && say("tournament.paused"),
  ];
  const [page, words] = is_host ? ["/host", "watch.host"] : ["", "watch.back"];
  return h(
    "div",
    { class: "stack" },
    h("h1", { dir: "auto", translate: "no" }, name),
    h("p", { class: "lead" }, facts.filter(Boolean).join(" · ")),
    ending && ending !== "completed" && h("p", {}, say(`tournament.ending.${ending}`)),
    h(
      "div",
      { class: "row table-tools" },
      h("a", { class: "button", href: `t/${id}${page}` }, say(words)),
      h("button", { onclick: () => print() }, say("watch.print")),
      fileLinks(id),
    ),
  );
}

/**
 * @param {Tournament} tournament
 * @param {RoundBoard[][]} rounds
 * @param {number} room
 * @returns {Child} The whole tree, cut into as many rounds at a time as fit side by side.
 */
function brackets(tournament, rounds, room) {
  const most = Math.max(2, Math.min(MOST_BRACKET_COLUMNS, Math.floor(room / BRACKET_COLUMN)));
  const depth = tournament.rounds;
  const length = Math.ceil(depth / most);
  const columns = Math.ceil(depth / length);
  const stages = Array.from({ length }, (_, at) => {
    const [first, last] = [at * columns + 1, Math.min(depth, (at + 1) * columns)];
    return bracket(tournament, rounds, { first, last, hasLinks: true });
  });
  return [h("p", { class: "hint" }, say("watch.key.knockout")), stages];
}
