// "Play on from here": a new match from the position on the board.

/** @import { Child, Markup } from "../../dom.js" */
/** @import { Match, Mistake } from "../../generated/api" */
/** @import { Turn } from "./turns.js" */
import { h } from "../../dom.js";
import { gameModule } from "../../games/index.js";
import { gameOf } from "../../session.js";
import { say } from "../../words/say.js";
import { askOpponent } from "../new-match.js";
import { symbolOf } from "../seat-symbol.js";
import { numberedNames } from "../seats.js";

/**
 * @param {Match} match
 * @param {Turn} turn
 * @param {Mistake} [mistake] The one that led to it.
 * @returns {Markup}
 */
export function playOnButton(match, turn, mistake) {
  const isOver = turn.notices.some(({ type }) => type === "won" || type === "drawn");
  const onclick = () => ask(match, turn, mistake, isOver);
  const attributes = { key: "play-on", class: "primary", disabled: isOver && !mistake, onclick };
  return h("button", attributes, say("replay.branch"));
}

/**
 * Someone who played keeps their side. They try their own mistake again, and punish the other's.
 * @param {Match} match
 * @param {Turn} turn
 * @param {Mistake | undefined} mistake
 * @param {boolean} isOver
 */
function ask(match, { line, view }, mistake, isOver) {
  const own = match.your_seats.length === 1 ? match.your_seats[0] : undefined;
  const seat = own ?? mistake?.seat ?? line.length % 2;
  const before = say(mistake?.proven ? "branch.before" : "branch.before.opinion");
  const starts = [before, say("branch.after")];
  const sides = numberedNames(match).map((name, side) => [
    symbolOf(match, side),
    h("small", {}, say("branch.as", { name })),
  ]);
  const choices = [
    mistake && !isOver && either("branch.start", "after", starts, mistake.seat !== seat),
    either("branch.side", "second", sides, seat === 1),
  ];
  const options = gameModule(match.game).optionsOf?.(view);
  const read = (/** @type {Record<string, string>} */ fields) => ({
    opening: mistake && !fields.after ? line.slice(0, -1) : line,
    options,
  });
  askOpponent(gameOf(match.game), { position: { title: say("replay.branch"), choices, read } });
}

/**
 * @param {string} code
 * @param {string} name Of a field that is empty for the first face, as an unticked box is.
 * @param {Child[]} faces
 * @param {boolean} isSecond
 * @returns {Markup}
 */
function either(code, name, faces, isSecond) {
  const radios = faces.map((face, index) => {
    const input = { type: "radio", name, value: index ? "on" : "", checked: !!index === isSecond };
    return h("label", {}, h("input", input), h("span", { class: "face" }, face));
  });
  const segments = h("div", { class: "segments either" }, radios);
  return h("fieldset", {}, h("legend", {}, say(code)), segments);
}
