// What can be done about a match, apart from playing it.

/** @import { Match } from "../types.js" */
/** @import { Feed } from "../feed.js" */
import { get, post } from "../api.js";
import { fill, h } from "../dom.js";
import { ensurePlayer, goTo, hasAccount, me, signInPath } from "../session.js";
import { listed, say } from "../words/index.js";
import { confirmed, openDialog } from "./dialog.js";
import { attempt, refusalLine } from "./message.js";
import { isInvited, isOpen, seatNames } from "./seats.js";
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
    if (isInvited(match)) {
      const decline = async () => this.#feed.offer(await post(`matches/${match.id}/decline`));
      return [
        this.#button("match.accept", () => this.#join(match), "primary large"),
        this.#button("match.decline", decline, "large"),
      ];
    }
    const canJoin = !isSeated && match.seats.some(isOpen);
    const hasMates = match.your_seats.some((seat) => (match.seats[seat].members?.length ?? 0) > 1);
    const leave = async () => this.#feed.offer(await post(`matches/${match.id}/leave`));
    const isPlaying = match.status === "playing";
    const share = async () => openDialog(say("share.watch"), sharePanel(match));
    return [
      canJoin && this.#button("match.join", () => this.#join(match), "primary large"),
      !canJoin && !isSeated && h("p", { class: "hint" }, say("match.watching")),
      !canJoin && !isSeated && signInOffer(match),
      isPlaying && this.#button("match.share", share),
      hasMates && this.#button("match.leave", leave),
      isPlaying && isSeated && this.#button("match.resign", () => this.#end(match, "resign")),
      ...(isInvolved ? this.#cancelling(match) : []),
    ];
  }

  /**
   * @param {Match} match
   * @returns {import("../dom.js").Child[]}
   */
  #cancelling(match) {
    const { cancelling, your_seats } = match;
    /** @type {(code: string) => HTMLElement} */
    const button = (code) => this.#button(code, () => this.#end(match, "cancel", code));
    if (!cancelling) return [button("match.cancel")];
    if (your_seats.length === 0) return [];
    if (cancelling.length === 0) return [button("match.offer")];
    if (cancelling.some((seat) => your_seats.includes(seat))) {
      return [h("p", { class: "caution" }, say("match.offered"))];
    }
    const names = listed(cancelling.map((seat) => seatNames(match)[seat]));
    return [
      h("p", { class: "caution" }, say("match.offered_by", { names })),
      button("match.agree"),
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
   * @param {string} [code] The wording of the question and its answer.
   */
  async #end(match, how, code = `match.${how}`) {
    const ask = () => confirmed(say(`${code}.ask`), say(code), say("match.keep"));
    if (match.status === "open" || (await ask())) {
      this.#feed.offer(await post(`matches/${match.id}/${how}`));
    }
  }
}

/**
 * A link from a mail may open in a browser that does not know the player.
 * @param {Match} match
 * @returns {HTMLElement | null}
 */
function signInOffer({ seats }) {
  if (hasAccount() || !seats.some(({ player }) => player?.guest === false)) return null;
  return h(
    "a",
    { class: "button", href: signInPath(), "data-key": "sign-in" },
    say("match.sign_in"),
  );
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
