// A hosted match in a participant's hand.

import { callWithRetries } from "../../api.js";
import { h } from "../../dom.js";
import { isBoardGame, me } from "../../session.js";
import { hush } from "../../sound.js";
import { keepAwake } from "../../wake-lock.js";
import { say } from "../../words/say.js";
import { confetti } from "../celebration.js";
/** @import { Item } from "../../dom.js" */
/** @import { Match } from "../../generated/api" */
/** @import { GameModule } from "../../types.js" */
/** @import { Layout, LiveTable } from "../live-table.js" */
import { brandLink } from "../header.js";
import { languageButton } from "../language-menu.js";
import { winners } from "../narration.js";
import { botMark } from "../player.js";
import { rulesButton } from "../rules.js";
import { seatList, seatPodium } from "../seat-list.js";
import { symbolOf } from "../seat-symbol.js";
import { isBot, isHost, isLive, isOpen, myPlace, numberedNames } from "../seats.js";
import { tableFrame } from "../table-frame.js";
import { wayToLeave } from "../ways-out.js";
import { JoinForm } from "./join.js";
import { roster } from "./roster.js";

// floor-allow vibrate: Where it is missing, the phone just does not nudge.
const NUDGE_MS = 120;

/**
 * @param {LiveTable} table
 * @returns {Layout}
 */
export function phone(table) {
  hush();
  document.body.classList.add("party-phone");
  const join = new JoinForm(table.feed);
  let couldAct = false;

  /** @type {(match: Match) => Item} */
  const exit = ({ id }) => {
    const leave = async () =>
      table.feed.offer(await callWithRetries("POST /matches/{id}/leave", { id }, {}));
    return wayToLeave(say("party.leave.ask"), leave, table.refusal);
  };

  return {
    status(match) {
      const code = door(match) ?? (match.status === "open" && "party.in");
      return code ? say(code) : null;
    },
    notice(match, isNews) {
      keepAwake(myPlace(match) >= 0 && isLive(match));
      const canAct = match.legal_actions.length > 0;
      if (isNews && canAct && !couldAct) {
        navigator.vibrate?.(NUDGE_MS);
        scrollTo(0, 0);
      }
      couldAct = canAct;
    },
    view(match, game) {
      const { id, status, result } = match;
      const [place, isJoining] = [myPlace(match), door(match) === "party.welcome"];
      const isPlaying = status === "playing" && !isJoining;
      const subject = isBoardGame(match.game) ? "board" : "show";
      const finale = result && h("fit-box", { class: "finale" }, seatPodium(match, game));
      const frame = tableFrame(isPlaying ? subject : "waiting", {
        headline: table.headline(),
        stage: isPlaying && table.board,
        calls: isJoining ? join.show(match) : finale,
        seating:
          !isJoining && !result && (status === "open" ? roster(match) : seatList(match, game)),
        controls: [
          result && h("p", { class: "hint" }, say("party.stay")),
          h(
            "div",
            { class: "row" },
            isLive(match)
              ? rulesButton(match, game)
              : h("a", { class: "button", href: "." }, say("match.other")),
            isHost(match) && h("a", { class: "button", href: `m/${id}/host` }, say("host.page")),
            place >= 0 && languageButton(),
          ),
          place >= 0 && isLive(match) && exit(match),
        ],
      });
      return [identity(match, game, place), frame, winners(match).includes(place) && confetti()];
    },
  };
}

/**
 * @param {Match} match
 * @returns {string | null} The code of what to say to someone who is not in.
 */
function door(match) {
  if (myPlace(match) >= 0 || !isLive(match)) return null;
  if (match.barred) return "party.removed";
  if (match.party?.locked) return "party.locked";
  return match.seats.some(isOpen) ? "party.welcome" : "party.full";
}

/**
 * @param {Match} match
 * @param {GameModule} game
 * @param {number} place
 * @returns {Item} Who this phone plays for, and their score.
 */
function identity(match, game, place) {
  if (place < 0) {
    const code = h("span", { class: "code", translate: "no" }, match.code);
    return h("p", { class: "identity" }, brandLink(), code, languageButton());
  }
  const seat = match.seats[place];
  const member = seat.members?.find(({ id }) => id === me()?.id);
  const figure = match.status !== "open" && game.score?.(match, place).figure;
  return h(
    "p",
    { class: `identity seated seat-${place}`, translate: "no" },
    symbolOf(match, place),
    h(
      "span",
      { class: "who" },
      h("b", { dir: "auto" }, numberedNames(match)[place]),
      member && h("bdi", {}, member.name),
    ),
    // Outside the names, which may be cut short.
    botMark(member?.bot || isBot(seat)),
    figure && h("b", { class: "purse" }, figure),
  );
}
