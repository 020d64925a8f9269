// What can be done about a match, apart from playing it.

/** @import { Child, Item, Markup } from "../dom.js" */
/** @import { Match } from "../generated/api" */
/** @import { GameModule } from "../types.js" */
/** @import { LiveTable } from "./live-table.js" */
import { call, callWithRetries } from "../api.js";
import { h } from "../dom.js";
import { ensurePlayer, hasAccount, me, signInPath } from "../session.js";
import { phrase, say } from "../words/say.js";
import { AfterMatch, repeatWarning, tournamentLink } from "./after-match.js";
import { confirmed, openDialog } from "./dialog.js";
import { form } from "./message.js";
import { offerButton, standingOffers } from "./offers.js";
import { nameField, needsName, takeName } from "./own-name.js";
import { rulesButton } from "./rules.js";
import { isBot, isOpen, isSolo } from "./seats.js";
import { SharePanel } from "./share.js";
import { waysOut } from "./ways-out.js";

/**
 * A button whose work may give the match as it is afterwards.
 * @typedef {(code: string, work: () => Promise<Match | false | void>, className?: string) => Markup} Button
 */

export class MatchControls {
  #share = new SharePanel();
  /** @type {HTMLElement | undefined} */
  #joining;
  #isNaming = false;
  #naming = form(
    async ({ name }) => {
      await takeName(name);
      this.#isNaming = false;
      this.#table.draw();
    },
    h("div", { class: "joined" }, nameField(say("name.label")), h("button", {}, say("save"))),
  );
  #table;
  #after;

  /** @param {LiveTable} table */
  constructor(table) {
    this.#table = table;
    this.#after = new AfterMatch(this.#button, () => table.draw());
    // A name that is being typed stays when the friend arrives.
    this.#naming.addEventListener("input", () => {
      this.#isNaming = true;
    });
    document.addEventListener("player", () => table.draw());
  }

  /** @param {Match} match */
  notice(match) {
    void this.#after.lookAtRematch(match);
  }

  /**
   * @param {Match} match
   * @param {GameModule} game
   * @returns {Child} What the viewer is asked to press.
   */
  calls(match, game) {
    const { id, status, seats, your_seats } = match;
    if (status === "finished" || status === "cancelled") return this.#after.calls(match);
    if (match.invited) {
      const decline = () => callWithRetries("POST /matches/{id}/decline", { id }, {});
      const accept = this.#button("match.accept", () => this.#join(id), "primary large");
      return h("div", { class: "row" }, accept, this.#button("match.decline", decline, "large"));
    }
    const isSeated = your_seats.length > 0;
    const isInviting = status === "open" && (isSeated || match.creator === me()?.id);
    const title = h("h2", {}, say("share.title"));
    return [
      repeatWarning(match),
      !isSeated && seats.some(isOpen) && this.#joinForm(id),
      isSeated && needsName() && (isInviting || this.#isNaming) && this.#naming,
      isInviting &&
        seats.some(isOpen) &&
        h("div", { class: "card stack" }, title, this.#share.show(match)),
      isInviting && seats.some((seat) => seat.name === null && isBot(seat)) && botHint(),
      ...standingOffers(match, game, this.#button),
    ];
  }

  /**
   * @param {Match} match
   * @param {GameModule} game
   * @returns {Child}
   */
  others(match, game) {
    const { id, status, seats, your_seats, can } = match;
    if (status === "finished" || status === "cancelled") return this.#after.others(match);
    const isWatching = your_seats.length === 0 && !match.invited && !seats.some(isOpen);
    const hasMates = your_seats.some((seat) => (seats[seat].members?.length ?? 0) > 1);
    const share = async () => void openDialog(say("share.watch"), new SharePanel().show(match));
    const leave = () => callWithRetries("POST /matches/{id}/leave", { id }, {});
    /** @type {(how: "resign" | "cancel") => Item} */
    const end = (how) => {
      const code = `match.${how}${isSolo(match) ? ".solo" : ""}`;
      const ask = async () => {
        const question = say(`${code}.ask${status === "open" ? ".open" : ""}`);
        const isSure = await confirmed(question, say(code), say(`match.keep.${status}`));
        return isSure && callWithRetries(`POST /matches/{id}/${how}`, { id }, {});
      };
      return can.includes(how) && this.#button(code, ask);
    };
    return [
      isWatching && h("p", { class: "hint" }, say("match.watching")),
      h(
        "div",
        { class: "row" },
        this.#hintButton(match),
        offerButton(match, "take_back", this.#button),
        rulesButton(match, game),
        status === "playing" && this.#button("match.share", share),
        match.tournament && tournamentLink(match.tournament),
        isWatching && signInOffer(match),
      ),
      waysOut([
        offerButton(match, "draw", this.#button),
        offerButton(match, "cancel", this.#button),
        hasMates && this.#button("match.leave", leave),
        end("resign"),
        !isSolo(match) && end("cancel"),
      ]),
    ];
  }

  /**
   * @param {Match} match
   * @returns {Item} Nothing unless the viewer plays the computer alone, and for no tournament.
   */
  #hintButton({ id, status, seats, your_seats, tournament }) {
    if (tournament) return null;
    const { board } = this.#table;
    const isAlone =
      your_seats.length > 0 && seats.filter(({ kind }) => kind !== "computer").length === 1;
    const ask = async () => {
      const { action, version } = await call("GET /matches/{id}/hint", { id });
      if (version === this.#table.shownVersion) board?.suggest?.(action);
    };
    return isAlone && status === "playing" && !!board?.suggest && this.#button("grid.hint", ask);
  }

  /**
   * @param {string} id
   * @returns {HTMLElement}
   */
  #joinForm(id) {
    this.#joining ??= form(
      async ({ name }) => {
        if (name !== undefined) await takeName(name);
        this.#table.feed.offer(await this.#join(id));
      },
      needsName() && nameField(say("name.label")),
      h("button", { class: "primary large" }, say("match.join")),
    );
    return this.#joining;
  }

  /**
   * @param {string} id
   * @returns {Promise<Match>}
   */
  async #join(id) {
    if (!me()) await ensurePlayer();
    this.#table.feed.connect();
    return callWithRetries("POST /matches/{id}/join", { id }, {});
  }

  /** @type {Button} */
  #button = (code, work, className) => {
    const onclick = () =>
      this.#table.attempt(async () => {
        const changed = await work();
        if (changed) this.#table.feed.offer(changed);
      });
    return h("button", { class: className, onclick }, say(code));
  };
}

/**
 * A link from a mail may open in a browser that does not know the player.
 * @param {Match} match
 * @returns {Item}
 */
function signInOffer({ seats }) {
  const mayBeTheirs = !hasAccount() && seats.some(({ player }) => player?.guest === false);
  return mayBeTheirs && h("a", { class: "button", href: signInPath() }, say("match.sign_in"));
}

/** @returns {Child} A bot that was given one match has gone by the rematch. */
function botHint() {
  const [command, option] = ["parlour bot", "--accept"].map((text) =>
    h("code", { translate: "no", dir: "ltr" }, text),
  );
  return h("p", { class: "hint" }, phrase("match.bot_awaited", { command, option }));
}
