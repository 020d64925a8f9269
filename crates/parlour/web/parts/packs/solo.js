// The ways to play a pack in which one person answers every puzzle.

/** @import { Pack } from "../../generated/api" */
import { callWithRetries } from "../../api.js";
import { gameOf, goTo } from "../../session.js";

/**
 * @param {string} id A pack's.
 * @returns {string} The page that makes a quiz of it.
 */
export function quizPath(id) {
  return `quizzes?pack=${id}`;
}

/** @param {Pack} pack */
export async function playAlone({ id, size }) {
  const game = gameOf("solo-puzzle");
  const options = { pack: id, rounds: Math.min(size, Number(game.options.rounds.default)) };
  const match = await callWithRetries(
    "POST /matches",
    {},
    { game: game.id, seats: [{ kind: "me" }], options },
  );
  await goTo(`m/${match.id}`);
}
