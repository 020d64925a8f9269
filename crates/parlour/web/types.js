// The shapes of the API's answers, and the contract between a page and a game's board.

/**
 * @typedef {{id: string, name: string, guest: boolean}} Player
 * @typedef {{type: string, [argument: string]: any}} Notice
 * @typedef {{type: string, [argument: string]: any}} Action
 * @typedef {{id: string, name: string}} Member
 * @typedef {{kind: string, name: string | null, player?: Player, level?: number,
 *   members?: Member[], captain?: string, invited?: boolean, vacated?: boolean}} Seat
 * @typedef {{hosts: string[], locked: boolean, paused: boolean, held: boolean, rotate: boolean}} Party
 * @typedef {{version: number, notices: Notice[], view: any, remaining_ms?: number[]}} Step
 * @typedef {{seconds: number, increment: number, remaining_ms: number[]}} Clock
 * @typedef {{kind: "take_back" | "draw" | "cancel", seats: number[]}} Offer
 * @typedef {{id: string, title: string, min_seats: number, max_seats: number, options: any}} Game
 * @typedef {{urls: string[], reach: "machine" | "network" | "public", mail: boolean, sign_up: boolean, build: string}} Server
 */

/**
 * What only its owner sees of a player.
 * @typedef {Player & {screen_name: string | null, email: string | null, email_confirmed: boolean,
 *   confirmation_sent: boolean, confirmation_due: string | null,
 *   subscribed: boolean}} Profile
 */

/**
 * The sum of a player's rated matches in one game.
 * @typedef {object} Standing
 * @property {number} games
 * @property {number} wins
 * @property {number} draws
 * @property {number} losses
 * @property {number} rating
 * @property {boolean} provisional
 * @property {number} win_share
 * @property {number} draw_share
 * @property {number} average_moves
 */

/**
 * How one player did in one match.
 * @typedef {object} Score
 * @property {string | null} match_id
 * @property {string} game
 * @property {"win" | "draw" | "loss"} result
 * @property {string} reason
 * @property {{name: string, guest: boolean}[]} opponents
 * @property {string} date
 * @property {number} moves
 * @property {number | null} rating
 */

/**
 * @typedef {object} Match
 * @property {string} id
 * @property {string | null} code
 * @property {string} game
 * @property {number} version
 * @property {"open" | "playing" | "finished" | "cancelled"} status
 * @property {string} url
 * @property {Seat[]} seats
 * @property {number[]} your_seats
 * @property {number[]} to_act
 * @property {boolean} [race] Whether the first to act wins the turn.
 * @property {Action[]} legal_actions
 * @property {string[]} can What the viewer can do now beside playing, such as `resign`.
 * @property {boolean} [invited] Whether the viewer has an invitation to answer.
 * @property {boolean} [barred] Whether the host has put the viewer out.
 * @property {any} view
 * @property {Notice[]} notices
 * @property {{places: number[], reason: string} | null} result
 * @property {boolean} rated
 * @property {boolean} [ratable] Whether it will be rated if accounts take its open seats.
 * @property {boolean} listed
 * @property {number | null} turn_seconds
 * @property {string | null} deadline
 * @property {Clock | null} clock
 * @property {Offer[]} offers
 * @property {Action[]} [opening]
 * @property {{wins: number[], draws: number}} [series] The results so far, in a rematch.
 * @property {boolean} hosted
 * @property {Party} [party]
 * @property {string} creator
 * @property {string} [rematch]
 * @property {string} updated_at
 */

/**
 * What only a host sees of a match.
 * @typedef {Match & {answer: string | null, host_actions: Action[], seat_actions: Action[][],
 *   host_devices: Member[], departed: Departed[]}} Hosted
 * @typedef {{id: string, name: string | null, barred: boolean}} Departed
 */

/**
 * @typedef {{category: string, answer: string, clue?: string}} Puzzle
 * @typedef {{row: number, sheet?: string, text: string, reason: string} & Partial<Puzzle>} Skipped
 * @typedef {{number: number, name: string | null, sample: string, role: string | null}} Column
 */

/**
 * @typedef {object} Pack
 * @property {string} id
 * @property {string} name
 * @property {string} language
 * @property {number} size
 * @property {boolean} shuffled
 * @property {number} next Where the next match in order starts, from 1.
 * @property {boolean} mine Otherwise it is the operator's, to play but not to read.
 * @property {string | null} share_url
 * @property {number} version
 */

/**
 * What the server made of a file.
 * @typedef {object} Reading
 * @property {string} format
 * @property {string | null} encoding
 * @property {string} language
 * @property {boolean} header
 * @property {Puzzle[]} puzzles
 * @property {Skipped[]} skipped
 * @property {string[]} warnings
 * @property {Column[]} columns
 */

/**
 * One state for a board to show.
 * @typedef {object} Frame
 * @property {any} view
 * @property {Notice[]} [notices] What led here. With them the board animates; without, it jumps.
 * @property {Action[]} [actions] What the viewer can do now.
 * @property {number[]} [seats] For whom, if the viewer plays for several.
 * @property {Match} [match]
 * @property {boolean} [isPassing] More frames are waiting behind this one.
 * @property {boolean} [isMistake] The latest move threw away a win or a draw.
 */

/**
 * A board sends an `act` event, whose `detail` is the action, with a `seat` if it had a choice.
 * `show` settles when the page may tell what happened.
 * @typedef {HTMLElement & {show(frame: Frame): Promise<void>, suggest?(action: Action): void}} Board
 */

/**
 * What `games/ID.js` exports.
 * @typedef {object} GameModule
 * @property {() => Board} createBoard
 * @property {(view?: any) => HTMLElement} picture A small, still board; a sample without a view.
 * @property {(notice: Notice, names: string[]) => string | null} describe
 * @property {(match: Match) => string} prompt What the seat to act can do.
 * @property {(match: Match) => string | null} [headline] For moments that are nobody's turn.
 * @property {(view: any, seat: number) => {figure: string, note: string}} [score]
 * @property {(view: any) => Record<string, unknown>} [figures] Those that its rules' wording names.
 * @property {(view: any) => boolean} [isRace] Whether a move counts whatever came just before.
 * @property {(view: any) => number | undefined} [timeLimit] The seconds on the game's own clock,
 *   where it has one. With 0 it is not shown.
 * @property {(game: Game, pack?: Pack) => Setup} [setup]
 * @property {boolean} [isBoardGame] Whether it can have a chess clock and an opening.
 * @property {(cell: {row: number, col: number}) => Action} [actionAt] The move that marks a cell.
 * @property {(view: any) => Record<string, unknown>} [optionsOf] Those that give such a board.
 */

/**
 * A game's own fields in the form for a new match, and the options that their values mean.
 * @typedef {object} Setup
 * @property {HTMLElement[]} main
 * @property {HTMLElement} [below] A line under the main fields.
 * @property {HTMLElement[]} more
 * @property {(fields: Record<string, string>) => Promise<Record<string, unknown>>} options
 */

export {};
