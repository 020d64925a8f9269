// A tournament on the big screen, from check-in to the podium.

/** @import { Child, Markup } from "../../dom.js" */
/** @import { Tournament } from "../../generated/api" */
import { h } from "../../dom.js";
import { pause } from "../../motion.js";
import { JOINED, melody, play, WON } from "../../sound.js";
import { say } from "../../words/say.js";
import { Arrivals } from "../arrivals.js";
import { BigScreen, fitted, podiumConfetti } from "../big-screen.js";
import { spokenName } from "../player.js";
import { bracketView, hasSections } from "./bracket-view.js";
import { footnote, headline } from "./commentary.js";
import { champions, finale, Leaders } from "./leaders.js";
import { callBar, leadToBoard, ownLink } from "./own-call.js";
import { lotNews } from "./results.js";
import { Rounds } from "./rounds.js";
import { Wall } from "./wall.js";
import { Watcher } from "./watcher.js";

/** Long enough to find one's name on a page of boards. */
const TURN_MS = 8000;
/** The room sees the last move, and its result, before the podium. */
const CURTAIN_MS = 2500;
const GREETING_MS = 10_000;
const NEW_ROUND = melody([392, 523, 659], 0.12);
const NEW_LEADER = melody([659, 784, 1047], 0.08);

export class Show {
  #screen = new BigScreen(() => this.#draw());
  #arrivals = new Arrivals();
  #rounds = new Rounds(() => this.#draw());
  /** @type {string | undefined} Whoever has only just come. */
  #latecomer;
  #greeting = 0;
  #isCurtainDue = false;
  #turns = 0;
  #timer = 0;
  #isHost;
  #leaders;
  #wall;
  #watcher;

  /**
   * @param {HTMLElement} main
   * @param {Tournament} first
   */
  constructor(main, first) {
    this.#isHost = first.is_host;
    this.#leaders = new Leaders(first);
    this.#wall = new Wall(first, () => this.#planTurn());
    this.#watcher = new Watcher(
      main,
      first,
      (before) => this.#follow(before),
      (match) => this.#wall.hear(match),
    );
    this.#follow(first);
    document.addEventListener("visibilitychange", () => leadToBoard(this.#watcher.tournament));
  }

  /** @param {Tournament} before */
  #follow(before) {
    const { tournament } = this.#watcher;
    const { round, phase, format, standings } = tournament;
    const isNewRound = round !== before.round;
    const known = new Set(before.standings.map(({ id }) => id));
    const newcomer = standings.find(({ id }) => !known.has(id));
    const isLeadTaken = format !== "knockout" && this.#leaders.note(tournament);
    if (isNewRound) {
      clearTimeout(this.#timer);
      [this.#timer, this.#turns] = [0, 0];
    }
    if (newcomer && before.round > 0) this.#greet(spokenName(newcomer));
    if (phase === "over") {
      if (before.phase !== "over") void this.#close(before.phase === "playing" && !isNewRound);
    } else if (isNewRound) play(NEW_ROUND);
    else if (isLeadTaken) play(NEW_LEADER);
    else if (newcomer) play(JOINED);
    this.#arrivals.note(standings);
    if (format === "knockout") this.#rounds.follow(tournament);
    this.#wall.follow(tournament);
    this.#draw();
    leadToBoard(tournament);
  }

  /** @param {string} name */
  #greet(name) {
    clearTimeout(this.#greeting);
    this.#latecomer = name;
    this.#greeting = setTimeout(() => {
      this.#latecomer = undefined;
      this.#draw();
    }, GREETING_MS);
  }

  /** @param {boolean} isWallShown */
  async #close(isWallShown) {
    const { tournament } = this.#watcher;
    this.#isCurtainDue = isWallShown && !["host", "operator"].includes(`${tournament.ending}`);
    if (this.#isCurtainDue) await pause(CURTAIN_MS);
    this.#isCurtainDue = false;
    if (champions(tournament).length > 0) play(WON);
    this.#draw();
  }

  /** No timer runs while all that matters is in view. */
  #planTurn() {
    const { tournament } = this.#watcher;
    const { format, status } = tournament;
    const hasMore = this.#wall.hasMore() || (format === "knockout" && hasSections(tournament));
    if (this.#timer || status !== "playing" || !hasMore) return;
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      this.#turns += 1;
      this.#wall.turn();
      this.#draw();
    }, TURN_MS);
  }

  #draw() {
    /** @type {Tournament} */
    const tournament = { ...this.#watcher.tournament };
    if (this.#isCurtainDue) tournament.phase = "playing";
    const { id, name, code, phase, locked } = tournament;
    const isGathering = phase === "check_in";
    const room = code ? { code, qr: `t/${id}/qr.svg` } : null;
    const frame = this.#screen.frame({
      headline: headline(tournament),
      floor: this.#floor(tournament),
      // Whoever comes late to a locked one can still ask to be let in.
      room: isGathering && locked ? "locked" : room,
      isGathering,
      foot: this.#foot(tournament),
    });
    this.#watcher.show(name, callBar(tournament), frame);
    this.#planTurn();
  }

  /**
   * @param {Tournament} tournament
   * @returns {Child}
   */
  #floor(tournament) {
    const { phase, format, pairings } = tournament;
    if (phase === "check_in") return fitted("arrivals", this.#arrivals.show());
    if (phase === "over") {
      const lot = pairings.length === 1 ? lotNews(pairings[0]) : null;
      const isWon = champions(tournament).length > 0;
      return [fitted("finale", finale(tournament, lot)), isWon && podiumConfetti()];
    }
    const isKnockout = format === "knockout";
    // With no board in play, the tree has the whole floor.
    const isTreeAlone = isKnockout && phase === "between_rounds";
    const tree = () => bracketView(tournament, this.#rounds.all(), this.#turns);
    return h(
      "div",
      { class: "hall" },
      isKnockout ? fitted("tree", tree()) : fitted("leaderboard", this.#leaders.show()),
      !isTreeAlone && this.#wall,
    );
  }

  /**
   * @param {Tournament} tournament
   * @returns {Markup}
   */
  #foot(tournament) {
    const { id, phase } = tournament;
    const name = phase !== "over" && this.#latecomer;
    const note = footnote(tournament, this.#rounds.all().at(-2) ?? []);
    /** @type {(page: string, code: string) => Markup} */
    const link = (page, code) =>
      h(
        "a",
        { class: "button quiet", href: `t/${id}/${page}`, target: `parlour-${page}` },
        say(code),
      );
    return h(
      "div",
      { class: "hall-foot" },
      name && h("p", { key: name, class: "greeting" }, say("screen.welcome", { name })),
      fitted("footnote", h("p", {}, note)),
      phase === "over" && link("table", "watch.results"),
      ownLink(tournament),
      this.#isHost && link("host", "host.page"),
    );
  }
}
