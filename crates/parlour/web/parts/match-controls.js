// What can be done about a match, apart from playing it.

/** @import { Match } from "../types.js" */
/** @import { Feed } from "../feed.js" */
import { get, post } from "../api.js";
import { fill, h } from "../dom.js";
import { ensurePlayer, goTo, me } from "../session.js";
import { say } from "../words/index.js";
import { confirmed, openDialog } from "./dialog.js";
import { attempt, refusalLine } from "./message.js";
import { sharePanel } from "./share.js";

export class MatchControls {
  #buttons = h("div", { class: "row" });
  #refusal = refusalLine();
  #invitation = h("div", { class: "card stack" });
  #feed;
  element = h("div", { class: "controls stack" }, this.#invitation, this.#buttons, this.#refusal);

  /** @param {Feed} feed */
  constructor(feed) {
    this.#feed = feed;
  }

  /** @param {Match} match */
  show(match) {
    const isInvolved = match.your_seats.length > 0 || match.creator === me()?.id;
    const isInviting = match.status === "open" && isInvolved && match.seats.some(isOpen);
    if (!isInviting) fill(this.#invitation);
    else if (!this.#invitation.hasChildNodes()) {
      fill(this.#invitation, h("h2", {}, say("share.title")), sharePanel(match));
    }
    const isLive = match.status === "open" || match.status === "playing";
    fill(this.#buttons, ...(isLive ? this.#whileLive(match, isInvolved) : this.#afterwards(match)));
  }

  /**
   * @param {Match} match
   * @param {boolean} isInvolved
   * @returns {import("../dom.js").Child[]}
   */
  #whileLive(match, isInvolved) {
    const isSeated = match.your_seats.length > 0;
    const isKept = match.seats.some(
      ({ name, player }) => !name && player && player.id === me()?.id,
    );
    const canJoin = match.status === "open" && !isSeated && (isKept || match.seats.some(isOpen));
    const isPlaying = match.status === "playing";
    const share = async () => openDialog(say("share.watch"), sharePanel(match));
    return [
      canJoin && this.#button("match.join", () => this.#join(match), "primary large"),
      !canJoin && !isSeated && h("p", { class: "hint" }, say("match.watching")),
      isPlaying && this.#button("match.share", share),
      isPlaying && isSeated && this.#button("match.resign", () => this.#end(match, "resign")),
      isInvolved && this.#button("match.cancel", () => this.#end(match, "cancel")),
    ];
  }

  /**
   * @param {Match} match
   * @returns {import("../dom.js").Child[]}
   */
  #afterwards(match) {
    const isSeated = match.your_seats.length > 0;
    const again = async () => goTo(`m/${(await post(`matches/${match.id}/rematch`)).id}`);
    const rematch = this.#button("match.rematch", again, "primary");
    if (isSeated && match.rematch) void labelRematch(rematch, match.rematch);
    /** @type {(code: string, href: string) => HTMLElement} */
    const link = (code, href) => h("a", { class: "button", href, "data-key": code }, say(code));
    return [
      isSeated ? rematch : match.rematch && link("match.rematch.open", `m/${match.rematch}`),
      link("match.replay", `m/${match.id}/replay`),
      link("match.other", "."),
    ];
  }

  /**
   * @param {string} code
   * @param {() => Promise<unknown>} work
   * @param {string} [className]
   * @returns {HTMLElement}
   */
  #button(code, work, className) {
    const onclick = () => attempt(this.#refusal, work);
    return h("button", { class: className, "data-key": code, onclick }, say(code));
  }

  /** @param {Match} match */
  async #join(match) {
    await ensurePlayer();
    this.#feed.connect();
    this.#feed.offer(await post(`matches/${match.id}/join`));
  }

  /**
   * @param {Match} match
   * @param {"resign" | "cancel"} how
   */
  async #end(match, how) {
    const ask = () => confirmed(say(`match.${how}.ask`), say(`match.${how}`), say("match.keep"));
    if (match.status === "open" || (await ask())) {
      this.#feed.offer(await post(`matches/${match.id}/${how}`));
    }
  }
}

/**
 * @param {import("../types.js").Seat} seat
 * @returns {boolean}
 */
function isOpen(seat) {
  return seat.kind === "open";
}

/**
 * @param {HTMLElement} button
 * @param {string} id The rematch that someone has asked for.
 */
async function labelRematch(button, id) {
  /** @type {Match | null} */
  const offer = await get(`matches/${id}`).catch(() => null);
  if (!offer || offer.status === "cancelled") return;
  button.textContent = say(offer.your_seats.length ? "match.rematch.open" : "match.rematch.accept");
}
