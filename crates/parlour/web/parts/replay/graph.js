// The first seat's chances over the match. A real slider lies over it, for keys and screen readers.

/** @import { Child, Markup } from "../../dom.js" */
/** @import { Match } from "../../generated/api" */
/** @import { Study } from "./study.js" */
/** @import { Turn } from "./turns.js" */
import { create, h } from "../../dom.js";
import { say } from "../../words/say.js";
import { symbolOf } from "../seat-symbol.js";
import { seatNames } from "../seats.js";
import { outlook } from "./verdicts.js";

/** A finger that has moved less to the side may be about to scroll the page. */
const LEAST_DRAG_PX = 8;

/** @typedef {{x: number, y: number, proven: boolean, turn: Turn}} Point In percent. */

export class Graph {
  #slider = create("input", {
    type: "range",
    "aria-label": say("graph.label"),
    oninput: () => this.#choose(this.#slider.valueAsNumber),
  });
  /** @type {number | null} Where the press began, or infinity once it is a drag. */
  #pressedAt = null;
  #match;
  #turns;
  #study;
  #choose;

  /**
   * @param {Match} match
   * @param {Turn[]} turns
   * @param {Study} study
   * @param {(index: number) => void} choose
   */
  constructor(match, turns, study, choose) {
    this.#match = match;
    this.#turns = turns;
    this.#study = study;
    this.#choose = choose;
    this.#slider.max = `${turns.length - 1}`;
  }

  /**
   * @param {number} at The turn that is shown.
   * @returns {Markup}
   */
  view(at) {
    const [turn, names, points] = [this.#turns[at], seatNames(this.#match), this.#points()];
    const number = turn.line.length;
    const facts = { number, outlook: outlook(turn, this.#study.positionAt(turn), names) };
    this.#slider.value = `${at}`;
    this.#slider.setAttribute("aria-valuetext", say(`graph.at${number ? "" : ".start"}`, facts));
    const cursor = h("i", { class: "cursor", style: { left: `${this.#xOf(at)}%` } });
    const plot = h(
      "div",
      { class: "plot", ...this.#pointing() },
      drawing(points),
      cursor,
      points.map((point) => this.#pin(point)),
      this.#slider,
    );
    /** @type {(basis: string) => Child} */
    const sample = (basis) => h("span", { "data-basis": basis }, say(`lesson.${basis}`));
    return h(
      "div",
      { key: "graph", class: "graph" },
      h("div", { class: "poles" }, symbolOf(this.#match, 0), symbolOf(this.#match, 1)),
      plot,
      h(
        "p",
        { class: "hint key" },
        h("span", {}, say("graph.key", { name: names[0] })),
        points.some(({ proven }) => proven) && sample("proved"),
        points.some(({ proven }) => !proven) && sample("opinion"),
      ),
    );
  }

  /** @returns {Point[]} */
  #points() {
    return this.#turns.flatMap((turn, index) => {
      const position = this.#study.positionAt(turn);
      if (!position) return [];
      return [
        { x: this.#xOf(index), y: 100 * (1 - position.chance), proven: position.proven, turn },
      ];
    });
  }

  /**
   * @param {number} index
   * @returns {number}
   */
  #xOf(index) {
    return (100 * index) / Math.max(1, this.#turns.length - 1);
  }

  /**
   * @param {Point} point
   * @returns {Child}
   */
  #pin({ x, y, turn }) {
    const mistake = this.#study.mistakeAt(turn);
    const [basis, style] = [
      mistake?.proven ? "proved" : "opinion",
      { left: `${x}%`, top: `${y}%` },
    ];
    return mistake && h("i", { key: turn.version, class: "pin", "data-basis": basis, style });
  }

  /**
   * On an iPad a slider follows only a finger that began on its thumb.
   * @returns {Record<string, (event: PointerEvent) => void>}
   */
  #pointing() {
    const follow = (/** @type {PointerEvent} */ { clientX }) => {
      const { left, width } = this.#slider.getBoundingClientRect();
      const share = Math.max(0, Math.min(1, (clientX - left) / width));
      this.#choose(Math.round(share * (this.#turns.length - 1)));
    };
    return {
      onpointerdown: (event) => {
        if (event.button !== 0) return;
        this.#pressedAt = event.clientX;
        /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
        if (event.pointerType !== "touch") follow(event);
      },
      onpointermove: (event) => {
        if (this.#pressedAt === null) return;
        if (Math.abs(event.clientX - this.#pressedAt) < LEAST_DRAG_PX) return;
        this.#pressedAt = Infinity;
        follow(event);
      },
      onpointerup: (event) => this.#pressedAt !== null && follow(event),
      onlostpointercapture: () => {
        this.#pressedAt = null;
      },
    };
  }
}

/**
 * @param {Point[]} points
 * @returns {Markup}
 */
function drawing(points) {
  const stretches = points.slice(1).map((to, index) => ({ from: points[index], to }));
  const layers = [false, true].map((isProved) => {
    const own = stretches.filter(({ from, to }) => (from.proven && to.proven) === isProved);
    const basis = { "data-basis": isProved ? "proved" : "opinion" };
    const areas = own.map(({ from, to }) => `M${from.x} 50V${from.y}L${to.x} ${to.y}V50z`);
    // Joined, so that the dashes run on from one move to the next.
    const lines = own.map(({ from, to }, index) => {
      const start = own[index - 1]?.to === from ? "" : `M${from.x} ${from.y}`;
      return `${start}L${to.x} ${to.y}`;
    });
    return [
      h("path", { class: "area", d: areas.join(""), ...basis }),
      h("path", { class: "curve", d: lines.join(""), ...basis }),
    ];
  });
  const box = { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" };
  return h("svg", box, h("path", { class: "level", d: "M0 50H100" }), layers);
}
