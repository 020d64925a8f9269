// The matches, which may be thousands: filtered, and a page at a time.

/** @import { Child, Markup } from "../dom.js" */
/** @import { Arena, Played } from "./record.js" */
import { create, h, render } from "../dom.js";
import { say } from "../words/say.js";
import { hasLost } from "./record.js";
import { sides } from "./sides.js";
import { STYLES } from "./styles.js";

const PAGE = 10;

export class MatchList {
  element = create("section", { class: "card stack arena-list" });
  #player = create("select", { onchange: () => this.#refilter() });
  #kind = create("select", { onchange: () => this.#refilter() });
  #page = 0;
  /** @type {Played | undefined} */
  #chosen;
  #arena;
  #picked;

  /**
   * @param {Arena} arena
   * @param {() => void} picked Called when a match's link is followed.
   */
  constructor(arena, picked) {
    this.#arena = arena;
    this.#picked = picked;
    const names = arena.standings.map(({ name }) => h("option", { value: name }, name));
    render(this.#player, h("option", { value: "" }, say("arena.anyone")), names);
  }

  /** @param {Played} match The one on the board. The list turns to it, if it passes the filters. */
  mark(match) {
    this.#chosen = match;
    const at = this.#filtered().indexOf(match);
    this.#turnTo(at < 0 ? this.#page : Math.floor(at / PAGE));
  }

  #refilter() {
    // Every match that is not drawn was lost by someone.
    if (!this.#player.value && this.#kind.value === "lost") this.#kind.value = "all";
    this.#turnTo(0);
  }

  /** @returns {Played[]} */
  #filtered() {
    const [player, kind] = [this.#player.value, this.#kind.value];
    return this.#arena.matches.filter((match) =>
      match.seats.some((name, seat) => {
        if (player && name !== player) return false;
        if (kind === "forfeits") return match.forfeit?.seat === seat;
        return kind !== "lost" || hasLost(match, seat);
      }),
    );
  }

  /** @param {number} page */
  #turnTo(page) {
    const all = this.#filtered();
    const pages = Math.ceil(all.length / PAGE);
    this.#page = Math.max(0, Math.min(pages - 1, page));
    const skipped = this.#page * PAGE;
    const shown = all.slice(skipped, skipped + PAGE);
    const kinds = ["all", "forfeits", "lost"].map((value) => {
      const disabled = value === "lost" && !this.#player.value;
      return h("option", { value, disabled }, say(`arena.show.${value}`));
    });
    render(this.#kind, kinds);
    const range = { first: skipped + 1, last: skipped + shown.length, count: all.length };
    const code = pages > 1 ? "arena.range" : pages === 1 ? "arena.count" : "arena.none";
    render(
      this.element,
      h("h2", {}, say("arena.matches")),
      h(
        "div",
        { class: "pair" },
        h("label", { class: "field" }, h("span", {}, say("arena.column.player")), this.#player),
        h("label", { class: "field" }, h("span", {}, say("arena.show")), this.#kind),
      ),
      h(
        "div",
        { class: "pager" },
        h("p", { class: "hint", role: "status" }, say(code, range)),
        pages > 1 && this.#pager(pages),
      ),
      shown.length > 0 &&
        h(
          "ol",
          { "aria-label": say("arena.matches") },
          shown.map((match) => this.#entry(match)),
        ),
    );
  }

  /**
   * @param {number} pages
   * @returns {Child}
   */
  #pager(pages) {
    return Object.entries({
      first: 0,
      earlier: this.#page - 1,
      later: this.#page + 1,
      last: pages - 1,
    }).map(([way, page]) => {
      // Not `disabled`, which would drop the focus at the end of the list.
      const isIdle = page === this.#page || page < 0 || page >= pages;
      const look = { "aria-label": say(`arena.page.${way}`), "aria-disabled": `${isIdle}` };
      return h(
        "button",
        { ...look, onclick: () => this.#turnTo(page) },
        say(`arena.page.${way}.short`),
      );
    });
  }

  /**
   * @param {Played} match
   * @returns {Markup}
   */
  #entry(match) {
    const { number, moves, reason, forfeit } = match;
    const link = {
      key: "link",
      href: `#${number}`,
      "aria-current": match === this.#chosen && "true",
    };
    const note = forfeit
      ? say(`arena.forfeit.${reason}`)
      : say("arena.moves", { count: moves.length });
    return h(
      "li",
      { key: number },
      h(
        "a",
        { ...link, onclick: this.#picked },
        h("span", { class: "number" }, say("arena.number", { number: `${number}` })),
        " ",
        h("span", {}, sides(match, STYLES[this.#arena.game])),
        " ",
        h("small", { class: forfeit ? "refusal" : "hint" }, note),
      ),
    );
  }
}
