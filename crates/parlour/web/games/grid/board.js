// A board of cells: a canvas that draws a state, under real buttons for the legal moves.

/** @import { Action, Frame } from "../../types.js" */
import { h } from "../../dom.js";
import { animate } from "../../motion.js";
import { play } from "../../sound.js";
import { say } from "../../words/index.js";
import { SharpCanvas } from "../canvas.js";

/**
 * @typedef {{row: number, col: number}} Cell
 * @typedef {{board: string[], last: Cell | null, lines: Cell[][], [more: string]: any}} View
 */

/**
 * @typedef {object} Scene
 * @property {View} view
 * @property {number} placing How far the last mark is drawn, from 0 to 1.
 * @property {number} striking The same for the winning lines.
 * @property {(Cell & {symbol: string}) | null} ghost The move that the viewer is pointing at.
 * @property {boolean} isMistake
 */

/**
 * How one game looks, and what its cells mean.
 * @typedef {object} Style
 * @property {(pen: CanvasRenderingContext2D, colour: (name: string) => string, scene: Scene) => void} paint
 *   The pen is scaled so that a cell is one unit.
 * @property {(cell: Cell) => Action} action
 */

const PLACING_MS = 260;
const STRIKING_MS = 380;
const SMALLEST_TOUCH_TARGET = 44;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @param {Style} style
 * @param {() => Scene} scene
 * @returns {SharpCanvas}
 */
function canvasFor(style, scene) {
  return new SharpCanvas((pen, colour) => {
    const cols = scene().view.board[0].length;
    pen.scale(1 / cols, 1 / cols);
    style.paint(pen, colour, scene());
  });
}

/**
 * @param {View} view
 * @returns {Scene}
 */
function stillScene(view) {
  return { view, placing: 1, striking: 1, ghost: null, isMistake: false };
}

/**
 * @param {HTMLElement} element
 * @param {View} view
 */
function shapeLike(element, view) {
  element.style.setProperty("--rows", String(view.board.length));
  element.style.setProperty("--cols", String(view.board[0].length));
}

/**
 * @param {Style} style
 * @param {View} view
 * @returns {HTMLElement}
 */
export function gridPicture(style, view) {
  const canvas = canvasFor(style, () => stillScene(view));
  const picture = h("div", { class: "grid" }, canvas);
  shapeLike(picture, view);
  return picture;
}

export class GridBoard extends HTMLElement {
  #scene = stillScene({ board: ["."], last: null, lines: [] });
  /** @type {Frame | null} */
  #frame = null;
  /** @type {HTMLButtonElement[][]} */
  #buttons = [];
  /**
   * The small cell that has had its first tap.
   * @type {HTMLButtonElement | null}
   */
  #armed = null;
  #isTouching = false;
  #hint = h("p", { class: "board-hint", role: "status" });
  #style;
  #canvas;

  /** @param {Style} style */
  constructor(style) {
    super();
    this.#style = style;
    this.#canvas = canvasFor(style, () => this.#scene);
  }

  /** @param {Frame} frame */
  async show(frame) {
    const isSameBoard = String(this.#frame?.view.board) === String(frame.view.board);
    if (this.#buttons.length === 0) this.#build(frame.view);
    this.#frame = frame;
    this.#label(frame.view);
    if (isSameBoard && !frame.isMistake === !this.#scene.isMistake) return;

    const scene = { ...stillScene(frame.view), isMistake: frame.isMistake ?? false };
    this.#scene = scene;
    this.#arm(null);
    const placed = frame.notices?.find((notice) => notice.type === "placed");
    if (!placed) return this.#canvas.redraw();
    play({ wave: "triangle", volume: 0.2, tones: [[0, 0.09, placed.seat ? 392 : 523, 260]] });
    const duration = PLACING_MS + (frame.view.lines.length ? STRIKING_MS : 0);
    const drawn = animate(duration, (progress) => {
      scene.placing = Math.min(1, (progress * duration) / PLACING_MS);
      scene.striking = progress === 1 ? 1 : (progress * duration - PLACING_MS) / STRIKING_MS;
      this.#canvas.redraw();
    });
    // The next player need not wait for the ink to dry.
    if (frame.isPassing || frame.view.lines.length) await drawn;
  }

  /**
   * Points at a move. One tap, or Enter, then plays it.
   * @param {Action} action
   */
  suggest({ row, col }) {
    const button = this.#buttons[row ?? 0][col];
    button.focus();
    this.#armed = button;
    this.#point({ row: row ?? 0, col });
    this.#hint.textContent = say(row === undefined ? "grid.hint.column" : "grid.hint.cell", {
      row: row + 1,
      col: col + 1,
    });
  }

  /** @param {View} view */
  #build(view) {
    this.#buttons = view.board.map((marks, row) =>
      [...marks].map((_, col) => this.#button({ row, col })),
    );
    const middle = this.#buttons[view.board.length >> 1];
    middle[middle.length >> 1].tabIndex = 0;
    const attributes = { class: "cells", role: "group", "aria-label": say("grid.board") };
    const cells = h("div", attributes, ...this.#buttons.flat());
    cells.addEventListener("pointerleave", () => this.#armed || this.#point(null));
    cells.addEventListener("focusout", () => this.#armed || this.#point(null));
    const grid = h("div", { class: "grid" }, this.#canvas, cells, this.#hint);
    shapeLike(grid, view);
    this.append(grid);
  }

  /**
   * @param {Cell} cell
   * @returns {HTMLButtonElement}
   */
  #button(cell) {
    const button = h("button", { tabindex: -1 });
    button.addEventListener("pointerdown", ({ pointerType }) => {
      this.#isTouching = pointerType === "touch";
    });
    button.addEventListener("pointerenter", ({ pointerType }) => {
      if (pointerType !== "touch") this.#point(cell);
    });
    button.addEventListener("focus", () => {
      for (const other of this.#buttons.flat()) other.tabIndex = other === button ? 0 : -1;
      if (button.matches(":focus-visible")) this.#point(cell);
    });
    button.addEventListener("keydown", (event) => {
      this.#isTouching = false;
      if (!Object.hasOwn(ARROWS, event.key) || event.altKey || event.metaKey) return;
      event.preventDefault();
      const [down, right] = ARROWS[event.key];
      this.#buttons[cell.row + down]?.[cell.col + right]?.focus();
    });
    button.addEventListener("click", (event) => this.#choose(cell, button, event));
    return button;
  }

  /**
   * @param {Cell} cell
   * @param {HTMLButtonElement} button
   * @param {MouseEvent} click
   */
  #choose(cell, button, click) {
    if (!this.#frame?.match?.your_seats.length) return;
    const isSmall = this.#isTouching && button.offsetWidth < SMALLEST_TOUCH_TARGET;
    if (isSmall && this.#isLegal(cell) && this.#armed !== button) {
      this.#arm(button);
      this.#point(cell);
      return;
    }
    // The second half of a double click is no new move, even if the first has already landed.
    if (click.detail > 1 && !this.#isTouching) return;
    this.#arm(null);
    // An illegal move is sent too: the refusal says why.
    this.dispatchEvent(new CustomEvent("act", { detail: this.#style.action(cell) }));
  }

  /** @param {HTMLButtonElement | null} button */
  #arm(button) {
    this.#armed = button;
    this.#hint.textContent = button ? say("grid.confirm") : "";
  }

  /** @param {Cell | null} cell */
  #point(cell) {
    const symbol = this.#frame?.match?.to_act[0] ? "O" : "X";
    const ghost = cell && this.#isLegal(cell) ? { ...cell, symbol } : null;
    if (!ghost && !this.#scene.ghost) return;
    this.#scene.ghost = ghost;
    this.#canvas.redraw();
  }

  /**
   * @param {Cell} cell
   * @returns {boolean}
   */
  #isLegal(cell) {
    const { row, col } = this.#style.action(cell);
    return this.#frame?.actions?.some((legal) => legal.row === row && legal.col === col) ?? false;
  }

  /** @param {View} view */
  #label(view) {
    for (const [row, buttons] of this.#buttons.entries()) {
      for (const [col, button] of buttons.entries()) {
        const mark = view.board[row][col] === "." ? say("grid.empty") : view.board[row][col];
        button.setAttribute("aria-label", say("grid.cell", { row: row + 1, col: col + 1, mark }));
        button.setAttribute("aria-disabled", String(!this.#isLegal({ row, col })));
      }
    }
  }
}

customElements.define("grid-board", GridBoard);
