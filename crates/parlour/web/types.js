// The contract between a page and a game's board. The API's own types are in `generated/api.d.ts`.

/** @import { Child } from "./dom.js" */
/** @import { Paint, SharpCanvas } from "./games/canvas.js" */
/** @import { Labels } from "./games/grid/labels.js" */
/** @import { Style } from "./games/grid/style.js" */
/** @import { Scene } from "./games/grid/scene.js" */
/** @import { Action, Game, GridView, Match, Notice, Pack, View } from "./generated/api" */

/**
 * A match of the game whose view is `V`.
 * @template {View} V
 * @typedef {Match & {view: V}} MatchOf
 */

/**
 * One state for a board to show.
 * @template {View} [V=View]
 * @typedef {object} Frame
 * @property {V} view
 * @property {Notice[]} [notices] What led here. With them the board animates; without, it jumps.
 * @property {Notice[]} [lastHeard] What to tell of a state that it jumps to.
 * @property {Action[]} [actions] What the viewer can do now.
 * @property {number[]} [seats] For whom, if the viewer plays for several.
 * @property {Match} [match]
 * @property {boolean} [isPassing] More frames are waiting behind this one.
 * @property {Paint} [overlay] Drawn over a board of cells, with a pen whose unit is a cell.
 */

/** @typedef {{action: Action, seat?: number}} Move It has a seat if the board had a choice. */

/**
 * `show` settles when the page may tell what happened.
 * @template {View} [V=View]
 * @typedef {HTMLElement & {show(frame: Frame<V>): Promise<void>, suggest?(action: Action): void,
 *   label?(labels: Labels): void}} Board
 */

/**
 * Sends a move, and settles when the page shows the server's answer.
 * @callback Act
 * @param {Move} move
 * @returns {Promise<boolean>} False if it was refused, or not sent.
 */

/** @typedef {{total?: number, figure?: string, note: string}} Score The lead goes by `total`. */

/**
 * A game's part of the pages.
 * @template {View} [V=View]
 * @typedef {object} GameModule
 * @property {(act?: Act) => Board<V>} createBoard
 * @property {(view?: V) => Child} picture A small, still board; a sample without a view.
 * @property {(scene: () => Scene<V & GridView>) => SharpCanvas} [canvas] A board of cells with no
 *   buttons and no sound, for where many are shown at once.
 * @property {(notice: Notice, names: string[]) => string | null} describe
 * @property {(match: MatchOf<V>) => Prompt} [prompt] What the seat to act can do.
 * @property {(match: MatchOf<V>) => string[]} rules In a few sentences.
 * @property {(match: MatchOf<V>) => string | null} [headline] For moments that are nobody's turn.
 *   A game for one has no turns and no winner, so it words every moment.
 * @property {(match: MatchOf<V>, seat: number) => Score} [score]
 * @property {(view: V) => Child} [recap] What there is to read once it is over.
 * @property {(view: V) => boolean} [isRace] Whether a move counts whatever came just before.
 * @property {(view: V) => number | null} [timeLimit] The seconds on the game's own clock, where it
 *   has one. With 0 it is not shown.
 * @property {(game: Game, pack?: Pack) => Setup} [setup]
 * @property {Pick<Style, "action" | "naming" | "pieces">} [cells] Of a board of cells.
 * @property {"sgf" | "txt"} [file] The kind that its matches download as.
 * @property {(view: V) => Record<string, unknown>} [optionsOf] Those that give such a board.
 */

/**
 * A game's own fields in the form for a new match, and the options that their values mean.
 * @typedef {object} Setup
 * @property {Child} main
 * @property {Child} [below] A line under the main fields.
 * @property {Child} more
 * @property {(fields: Record<string, string>) => Promise<Record<string, unknown>>} options
 */

/** @typedef {[code: string, values?: object]} Prompt The message has a `.named` form too. */

export {};
