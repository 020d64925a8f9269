// A quiz's report. A screen gets as much as fits, a page at a time, and a printer gets all of it.

/** @import { Child, Markup } from "../../dom.js" */
/** @import { Quiz, Report } from "../../generated/api" */
/** @import { QuizRemote } from "./remote.js" */
import { urlOf } from "../../api.js";
import { create, h, render } from "../../dom.js";
import { inPageLanguage } from "../../language.js";
import { listed, numeral } from "../../words/locale.js";
import { phrase, say } from "../../words/say.js";
import { attempt, refusalLine } from "../message.js";
import { Pager } from "../packs/pager.js";
import { createRevision } from "./create.js";
import { hardPuzzle } from "./hardest.js";
import { marksTable } from "./marks.js";
import { addPerson } from "./person.js";
import { register } from "./register.js";
import { ReportFeed } from "./report-feed.js";

const PUPILS_ON_A_PAGE = 40;
const HARDEST_ON_A_PAGE = 6;
const COLUMNS_ON_PAPER = 8;
/** On paper, a grid with more rows starts a new page. */
const SHORT_GRID_ROWS = 12;
/** In `rem`: what the names and totals take together, and the least for a puzzle's column. */
const [MARGIN_WIDTH, COLUMN_WIDTH] = [12.5, 4.25];
const MOST_ABSENT_NAMED = 40;

export class ReportPanel {
  element = create("div", { class: "quiz-report" });
  #redraw = () => this.#draw();
  #feed = new ReportFeed(this.#redraw);
  #hardest = new Pager(say("report.hardest"), HARDEST_ON_A_PAGE, this.#redraw);
  #rows = new Pager(say("report.rows"), PUPILS_ON_A_PAGE, this.#redraw);
  #columns = new Pager(say("report.columns"), 1, this.#redraw);
  #search = create("input", {
    type: "search",
    dir: "auto",
    placeholder: say("report.find"),
    "aria-label": say("report.find"),
    oninput: () => {
      this.#rows.seek(0);
      this.#draw();
    },
  });
  #refusal = refusalLine();
  #isPrinting = false;
  /** The page may be on a projector while a class joins or plays, so answers wait to be asked for. */
  #isCovered;
  #remote;

  /** @param {QuizRemote} remote */
  constructor(remote) {
    const { status, pace, participants } = remote.quiz;
    this.#remote = remote;
    this.#isCovered = status !== "finished" && (pace === "host" || participants === 0);
    addEventListener("resize", this.#redraw);
    for (const type of ["beforeprint", "afterprint"]) {
      addEventListener(type, () => {
        this.#isPrinting = type === "beforeprint";
        this.#draw();
      });
    }
  }

  /** To follow each change of the quiz. */
  refresh() {
    if (this.#isCovered) this.#draw();
    void this.#feed.follow(this.#remote.quiz);
  }

  #draw() {
    if (this.#isCovered && !this.#isPrinting) return render(this.element, this.#cover());
    if (!this.#feed.report) return;
    const report = asPlayed(this.#feed.report, this.#remote.quiz);
    const isPlayed = report.puzzles.some(({ played }) => played > 0);
    render(
      this.element,
      h(
        "section",
        { class: "stack" },
        h("div", { class: "report-head" }, h("h2", {}, say("report.title")), this.#tools(report)),
        this.#refusal,
        totals(report),
        this.#absentees(report),
      ),
      isPlayed && this.#hardestList(report),
      report.participants.length > 0 && this.#grid(report),
    );
  }

  /** @returns {Markup} */
  #cover() {
    const onclick = () => {
      this.#isCovered = false;
      this.#draw();
    };
    const tools = [this.#addButton(), h("button", { onclick }, say("report.uncover"))];
    const head = [h("h2", {}, say("report.title")), h("div", { class: "row" }, tools)];
    return h(
      "section",
      { key: "cover", class: "stack" },
      h("div", { class: "report-head" }, head),
      register(this.#remote),
    );
  }

  /** @returns {Child} */
  #addButton() {
    const onclick = () => addPerson(this.#remote);
    return this.#remote.quiz.names && h("button", { key: "add", onclick }, say("person.add"));
  }

  /**
   * @param {Report} report
   * @returns {Child}
   */
  #tools(report) {
    const { id } = this.#remote.quiz;
    const count = report.to_revise.length;
    const onclick = () => attempt(this.#refusal, () => createRevision(this.#remote.quiz, report));
    const look = report.status === "finished" && "primary";
    const files = /** @type {const} */ (["csv", "xlsx"]).map((kind) => {
      const href = inPageLanguage(urlOf(`GET /quizzes/{id}/report.${kind}`, { id }));
      return h("a", { class: "button", href, download: true }, say(`report.${kind}`));
    });
    const copies = [h("button", { onclick: () => print() }, say("report.print")), files];
    return h(
      "div",
      { class: "row" },
      count > 0 &&
        h("button", { key: "revise", class: look, onclick }, say("report.revise", { count })),
      this.#addButton(),
      report.participants.length > 0 && copies,
    );
  }

  /**
   * @param {Report} report
   * @returns {Child}
   */
  #absentees({ participants }) {
    const all = participants
      .filter(({ status }) => status === "not_started")
      .map(({ name }) => name);
    const named = this.#isPrinting ? all : all.slice(0, MOST_ABSENT_NAMED);
    const count = all.length - named.length;
    const names = count > 0 ? listed(named, { type: "unit", style: "short" }) : listed(named);
    const values = { names: h("span", {}, names), count };
    const words = phrase(count > 0 ? "report.absent.more" : "report.absent", values);
    return all.length > 0 && h("p", { class: "absentees" }, words);
  }

  /**
   * @param {Report} report
   * @returns {Markup}
   */
  #hardestList(report) {
    const { shown, controls } = this.#hardest.slice(report.hardest);
    const items = (this.#isPrinting ? report.hardest : shown).map((index) =>
      hardPuzzle(report, index),
    );
    return h(
      "section",
      { class: "stack" },
      h("div", { class: "report-head" }, h("h2", {}, say("report.hardest")), controls),
      h("ol", { class: "hardest" }, items),
    );
  }

  /**
   * @param {Report} report
   * @returns {Markup}
   */
  #grid(report) {
    return h(
      "section",
      { class: report.participants.length > SHORT_GRID_ROWS ? "stack long-grid" : "stack" },
      h("h2", {}, say("report.grid")),
      this.#isPrinting ? wholeGrid(report) : this.#pageOfGrid(report),
    );
  }

  /**
   * @param {Report} report
   * @returns {Child}
   */
  #pageOfGrid(report) {
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const room = Math.floor((this.element.clientWidth / rem - MARGIN_WIDTH) / COLUMN_WIDTH);
    this.#columns.resize(evenShare(report.hardest.length, Math.max(2, room)));
    const isLong = report.participants.length > PUPILS_ON_A_PAGE;
    const sought = isLong ? this.#search.value.trim().toLocaleLowerCase() : "";
    const found = report.participants.filter(({ name }) =>
      name.toLocaleLowerCase().includes(sought),
    );
    const [rows, columns] = [this.#rows.slice(found), this.#columns.slice(report.hardest)];
    /** @type {(code: string, controls: Child) => Child} */
    const pager = (code, controls) =>
      controls && h("div", { class: "grid-pager" }, h("b", {}, say(code)), controls);
    return [
      h("p", { class: "hint" }, say("report.grid.hint")),
      h(
        "div",
        { class: "report-head" },
        isLong && this.#search,
        pager("report.rows", rows.controls),
        pager("report.columns", columns.controls),
      ),
      marksTable(report, rows.shown, columns.shown, this.#remote),
      found.length === 0 && h("p", { class: "hint" }, say("report.not_found")),
      rows.onward,
    ];
  }
}

/**
 * @param {Report} report
 * @param {Quiz} quiz
 * @returns {Report} Whose `hardest` leaves out what a live quiz ended before.
 */
function asPlayed(report, { status, round }) {
  if (status !== "finished" || round === 0) return report;
  return { ...report, hardest: report.hardest.filter((index) => index < round) };
}

/**
 * @param {number} count
 * @param {number} most
 * @returns {number} How many to put on each page, so that the last is not nearly empty.
 */
function evenShare(count, most) {
  return Math.ceil(count / Math.ceil(count / most));
}

/**
 * @param {Report} report
 * @returns {Markup[]} Bands of columns, each with the names, so that paper cuts nothing off.
 */
function wholeGrid(report) {
  const { hardest, participants } = report;
  const size = evenShare(hardest.length, COLUMNS_ON_PAPER);
  return Array.from({ length: Math.ceil(hardest.length / size) }, (_, band) =>
    marksTable(report, participants, hardest.slice(band * size, (band + 1) * size)),
  );
}

/**
 * @param {Report} report
 * @returns {Markup}
 */
function totals({ participants }) {
  if (participants.length === 0) return h("p", { class: "hint" }, say("report.empty"));
  const started = participants.filter(({ status }) => status !== "not_started");
  const finished = started.filter(({ status }) => status === "finished");
  const sum = started.reduce((points, pupil) => points + pupil.points, 0);
  const mean = Math.round(sum / started.length);
  /** @type {(code: string, count: number, text?: string) => Child} */
  const total = (code, count, text = numeral(count)) =>
    h("li", {}, phrase(code, { figure: h("b", {}, text), count }));
  const share = say("show.share", { part: started.length, whole: participants.length });
  return h(
    "ul",
    { class: "totals" },
    total("report.totals.started", started.length, share),
    total("report.totals.finished", finished.length),
    started.length > 0 && total("report.totals.mean", mean),
  );
}
