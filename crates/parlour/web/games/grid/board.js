// A board of cells: a canvas that draws a state, under real buttons for the legal moves.

/** @import { Markup } from "../../dom.js" */
/** @import { Action, Cell, GridView } from "../../generated/api" */
/** @import { Act, Frame } from "../../types.js" */
/** @import { Labels } from "./labels.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Style } from "./style.js" */
import { h, render } from "../../dom.js";
import { Measured } from "../../fit.js";
import { animate } from "../../motion.js";
import { play } from "../../sound.js";
import { say } from "../../words/say.js";
import { labelledGrid, paintLabels } from "./labels.js";
import { stillScene } from "./scene.js";
import { canvasFor, proportionsOf } from "./style.js";

const PLACING_MS = 260;
const STRIKING_MS = 380;
const SMALLEST_TOUCH_TARGET = 44;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @template {GridView} V */
export class GridBoard extends Measured {
  /** @type {Frame<V>} */
  #frame;
  /** @type {V | null} The board with the viewer's move, until the server has judged it. */
  #guess = null;
  /** @type {Cell | null} The small cell that has had its first tap. */
  #armed = null;
  /** @type {Cell | null} The one that Tab leads to. */
  #entry = null;
  /** @type {Labels} */
  #labels = {};
  #isTouching = false;
  #hint = "";
  #scene;
  #style;
  #canvas;
  #act;

  /**
   * @param {Style<V>} style
   * @param {V} view Stands in until the first frame.
   * @param {Act} [act]
   */
  constructor(style, view, act) {
    super();
    this.#style = style;
    this.#act = act;
    this.#frame = { view };
    this.#scene = stillScene(view);
    this.#canvas = canvasFor(
      style,
      () => this.#scene,
      (pen, colour) => {
        paintLabels(pen, colour, style, this.#scene, this.#labels);
        this.#frame.overlay?.(pen, colour);
      },
    );
  }

  /** @param {Frame<V>} frame */
  async show(frame) {
    const { view, notices } = frame;
    const hasMoved = !isSameBoard(this.#frame.view, view);
    const isGuessed = this.#guess !== null && isSameBoard(this.#guess, view);
    this.#frame = frame;
    if (hasMoved) [this.#guess, this.#armed, this.#hint] = [null, null, ""];
    if (this.#guess) return;

    // A mark that was drawn ahead may still be on its way down.
    this.#scene = hasMoved && !isGuessed ? stillScene(view) : this.#scene;
    Object.assign(this.#scene, { view, hasOverlay: !!frame.overlay });
    this.#draw();
    const placed = notices?.find((notice) => notice.type === "placed");
    if (!hasMoved || !placed) return this.#canvas.redraw();
    const scene = this.#scene;
    scene.striking = 0;
    const drawn = isGuessed ? this.#canvas.redraw() : this.#place(placed.seat);
    // The next player need not wait for the ink to dry.
    if (frame.isPassing || view.lines.length) await drawn;
    if (view.lines.length) await this.#animate(scene, "striking", STRIKING_MS);
  }

  /** @param {Labels} labels */
  label(labels) {
    const hasChanged = !!labels.coordinates !== !!this.#labels.coordinates;
    const wasNumbered = this.#labels.numbered;
    this.#labels = labels;
    if (hasChanged) this.#draw();
    if (hasChanged || wasNumbered || labels.numbered) this.#canvas.redraw();
  }

  /**
   * Points at a move. One tap, or Enter, then plays it.
   * @param {Action} action
   */
  suggest(action) {
    if (action.type !== "place" && action.type !== "drop") return;
    const cell = { row: 0, ...action };
    this.#buttonAt(cell)?.focus();
    this.#arm(cell, say("grid.hint.cell", { cell: this.#style.naming.name(cell) }));
  }

  /**
   * @param {number} seat
   * @returns {Promise<void>}
   */
  #place(seat) {
    play({ wave: "triangle", volume: 0.2, tones: [[0, 0.09, seat ? 392 : 523, 260]] });
    return this.#animate(this.#scene, "placing", PLACING_MS);
  }

  /**
   * @param {Scene<V>} scene
   * @param {"placing" | "striking"} part
   * @param {number} duration
   * @returns {Promise<void>}
   */
  #animate(scene, part, duration) {
    return animate(duration, (progress) => {
      scene[part] = progress;
      this.#canvas.redraw();
    });
  }

  #draw() {
    const { view } = this.#scene;
    this.#entry ??= { row: view.board.length >> 1, col: view.board[0].length >> 1 };
    const buttons = view.board.flatMap((marks, row) =>
      [...marks].map((mark, col) => this.#button({ row, col }, mark)),
    );
    const leave = () => this.#armed || this.#point(null);
    const group = { class: "cells", role: "group", "aria-label": say("grid.board") };
    const cells = h("div", { ...group, onpointerleave: leave, onfocusout: leave }, buttons);
    const hint = h("p", { class: "board-hint", role: "status" }, this.#hint);
    for (const [name, value] of Object.entries(proportionsOf(view))) {
      this.style.setProperty(name, `${value}`);
    }
    render(this, labelledGrid(this.#style, view, this.#labels, this.#canvas, cells, hint));
  }

  /**
   * @param {Cell} cell
   * @param {string} symbol
   * @returns {Markup}
   */
  #button(cell, symbol) {
    const { naming, pieces, landing } = this.#style;
    const mark = symbol === "." ? say("grid.empty") : (pieces?.name(symbol) ?? symbol);
    const facts = { row: cell.row + 1, col: cell.col + 1, name: naming.name(cell), mark };
    return h("button", {
      key: `${cell.row} ${cell.col}`,
      tabindex: isSameCell(cell, this.#entry) ? 0 : -1,
      // Where pieces fall, the column is all the name that a cell has.
      "aria-label": say(landing ? "grid.cell" : "grid.cell.named", facts),
      "aria-disabled": `${!this.#isLegal(cell)}`,
      // Its second tap is asked for.
      "data-repeats": isSameCell(cell, this.#armed),
      onpointerdown: (/** @type {PointerEvent} */ { pointerType }) => {
        this.#isTouching = pointerType === "touch";
      },
      onpointerenter: (/** @type {PointerEvent} */ { pointerType }) => {
        if (pointerType !== "touch") this.#point(cell);
      },
      onfocus: () => {
        this.#entry = cell;
        this.#draw();
        if (this.#buttonAt(cell)?.matches(":focus-visible")) this.#point(cell);
      },
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#steer(cell, event),
      onclick: () => this.#choose(cell),
    });
  }

  /**
   * @param {Cell} cell
   * @returns {HTMLButtonElement | undefined}
   */
  #buttonAt({ row, col }) {
    const { board } = this.#scene.view;
    return board[row]?.[col]
      ? this.querySelectorAll("button")[row * board[0].length + col]
      : undefined;
  }

  /**
   * @param {Cell} cell
   * @param {KeyboardEvent} event
   */
  #steer({ row, col }, event) {
    this.#isTouching = false;
    if (!Object.hasOwn(ARROWS, event.key) || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [down, right] = ARROWS[event.key];
    this.#buttonAt({ row: row + down, col: col + right })?.focus();
  }

  /** @param {Cell} cell */
  async #choose(cell) {
    if (!this.#act || this.#guess || !this.#frame.match?.your_seats.length) return;
    const [isLegal, width] = [this.#isLegal(cell), this.#buttonAt(cell)?.offsetWidth ?? 0];
    const isSmall = this.#isTouching && width < SMALLEST_TOUCH_TARGET;
    if (isSmall && isLegal && !isSameCell(cell, this.#armed)) {
      return this.#arm(cell, say("grid.confirm"));
    }
    const guess = isLegal ? this.#drawAhead(cell) : null;
    this.#arm(null, "");
    // An illegal move is sent too: the refusal says why.
    await this.#act({ action: this.#style.action(cell) });
    if (!guess || guess !== this.#guess) return;
    this.#guess = null;
    this.#scene = stillScene(this.#frame.view);
    this.#draw();
    this.#canvas.redraw();
  }

  /**
   * Shows the mark alone. What it leads to is for the server to say.
   * @param {Cell} cell
   * @returns {V}
   */
  #drawAhead(cell) {
    const { view, match } = this.#frame;
    const last = this.#style.landing?.(view, cell) ?? cell;
    const board = view.board.map((marks, row) =>
      row === last.row
        ? marks.slice(0, last.col) + this.#symbol() + marks.slice(last.col + 1)
        : marks,
    );
    this.#guess = { ...view, board, last };
    this.#scene = stillScene(this.#guess);
    void this.#place(match?.to_act[0] ?? 0);
    return this.#guess;
  }

  /**
   * @param {Cell | null} cell
   * @param {string} hint
   */
  #arm(cell, hint) {
    [this.#armed, this.#hint] = [cell, hint];
    this.#draw();
    this.#point(cell);
  }

  /** @param {Cell | null} cell */
  #point(cell) {
    const ghost = cell && this.#isLegal(cell) ? { ...cell, symbol: this.#symbol() } : null;
    if (!ghost && !this.#scene.ghost) return;
    this.#scene.ghost = ghost;
    this.#canvas.redraw();
  }

  /** @returns {string} Of the seat to act. */
  #symbol() {
    return this.#frame.match?.to_act[0] ? "O" : "X";
  }

  /**
   * @param {Cell} cell
   * @returns {boolean}
   */
  #isLegal({ row, col }) {
    const actions = this.#guess ? [] : (this.#frame.actions ?? []);
    return actions.some(
      (legal) =>
        "col" in legal && legal.col === col && (legal.type === "drop" || legal.row === row),
    );
  }
}

/**
 * @param {GridView} one
 * @param {GridView} other
 * @returns {boolean}
 */
function isSameBoard(one, other) {
  return String(one.board) === String(other.board);
}

/**
 * @param {Cell} one
 * @param {Cell | null} other
 * @returns {boolean}
 */
function isSameCell(one, other) {
  return one.row === other?.row && one.col === other.col;
}

customElements.define("grid-board", GridBoard);
