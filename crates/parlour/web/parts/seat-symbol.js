// What stands for a seat beside its name: in a board game, its piece.

/** @import { Markup } from "../dom.js" */
/** @import { Match } from "../generated/api" */
import { icon } from "../dom.js";
import { gameModule } from "../games/index.js";
import { isBoardGame } from "../session.js";
import { seatShape } from "./seats.js";

const CROSS = "M6 6l12 12M18 6L6 18";

/**
 * On most boards the first seat's mark is a cross. For a team, a cross would read as "wrong".
 * @param {Match} match
 * @param {number} seat
 * @returns {Markup}
 */
export function symbolOf({ game, seats }, seat) {
  const isCross = seat === 0 && isBoardGame(game) && seats[seat].kind !== "team";
  const own = gameModule(game).cells?.pieces?.icon(seat);
  return own ?? (isCross ? icon(CROSS, "icon shape seat-0") : seatShape(seat));
}
