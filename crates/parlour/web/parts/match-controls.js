// What can be done about a match, apart from playing it.

/** @import { Child } from "../dom.js" */
/** @import { Feed } from "../feed.js" */
/** @import { GameModule, Match } from "../types.js" */
import { get, post } from "../api.js";
import { fill, h } from "../dom.js";
import { ensurePlayer, goTo, hasAccount, me, signInPath } from "../session.js";
import { say } from "../words/index.js";
import { confirmed, openDialog } from "./dialog.js";
import { attempt, refusalLine } from "./message.js";
import { newOffers, standingOffers } from "./offers.js";
import { isOpen } from "./seats.js";
import { sharePanel } from "./share.js";

export class MatchControls {
  #offers = h("div", { class: "offers stack" });
  #help = h("div", { class: "row" });
  #buttons = h("div", { class: "row" });
  #refusal = refusalLine();
  #invitation = h("div", { class: "card stack" });
  #feed;
  element = h(
    "div",
    { class: "controls stack" },
    this.#offers,
    this.#help,
    this.#invitation,
    this.#buttons,
    this.#refusal,
  );

  /** @param {Feed} feed */
  constructor(feed) {
    this.#feed = feed;
  }

  /**
   * @param {Match} match
   * @param {GameModule} game
   * @param {Child[]} help Buttons that go beside the offers.
   */
  show(match, game, ...help) {
    const isInvolved = match.your_seats.length > 0 || match.creator === me()?.id;
    const isInviting = match.status === "open" && isInvolved && match.seats.some(isOpen);
    if (!isInviting) fill(this.#invitation);
    else if (!this.#invitation.hasChildNodes()) {
      fill(this.#invitation, h("h2", {}, say("share.title")), sharePanel(match));
    }
    const isLive = match.status === "open" || match.status === "playing";
    fill(this.#offers, ...(isLive ? standingOffers(match, game, this.#command) : []));
    fill(this.#help, ...help, ...newOffers(match, this.#command));
    fill(this.#buttons, ...(isLive ? this.#whileLive(match) : this.#afterwards(match)));
  }

  /**
   * @param {Match} match
   * @returns {Child[]}
   */
  #whileLive(match) {
    if (match.invited) {
      return [
        this.#command("match.accept", () => this.#join(match), "primary large"),
        this.#command("match.decline", () => post(`matches/${match.id}/decline`), "large"),
      ];
    }
    const isSeated = match.your_seats.length > 0;
    const canJoin = !isSeated && match.seats.some(isOpen);
    const hasMates = match.your_seats.some((seat) => (match.seats[seat].members?.length ?? 0) > 1);
    const share = async () => openDialog(say("share.watch"), sharePanel(match));
    return [
      canJoin && this.#command("match.join", () => this.#join(match), "primary large"),
      !canJoin && !isSeated && h("p", { class: "hint" }, say("match.watching")),
      !canJoin && !isSeated && signInOffer(match),
      match.status === "playing" && this.#button("match.share", share),
      hasMates && this.#command("match.leave", () => post(`matches/${match.id}/leave`)),
      ...["resign", "cancel"]
        .filter((how) => match.can.includes(how))
        .map((how) => this.#command(`match.${how}`, () => end(match, how))),
    ];
  }

  /**
   * @param {Match} match
   * @returns {Child[]}
   */
  #afterwards(match) {
    const canAsk = match.can.includes("rematch");
    const again = async () => goTo(`m/${(await post(`matches/${match.id}/rematch`)).id}`);
    const rematch = this.#button("match.rematch", again, "primary");
    if (canAsk && match.rematch) void labelRematch(rematch, match.rematch);
    /** @type {(code: string, href: string) => HTMLElement} */
    const link = (code, href) => h("a", { class: "button", href, "data-key": code }, say(code));
    return [
      canAsk ? rematch : match.rematch && link("match.rematch.open", `m/${match.rematch}`),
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

  /** @type {import("./offers.js").Button} */
  #command = (code, send, className) => {
    const work = async () => {
      const changed = await send();
      if (changed) this.#feed.offer(changed);
    };
    return this.#button(code, work, className);
  };

  /**
   * @param {Match} match
   * @returns {Promise<Match>}
   */
  async #join(match) {
    await ensurePlayer();
    this.#feed.connect();
    return post(`matches/${match.id}/join`);
  }
}

/**
 * @param {Match} match
 * @param {string} how `resign` or `cancel`.
 * @returns {Promise<Match | false>}
 */
async function end({ id, status }, how) {
  const ask = () => confirmed(say(`match.${how}.ask`), say(`match.${how}`), say("match.keep"));
  return (status === "open" || (await ask())) && post(`matches/${id}/${how}`);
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
