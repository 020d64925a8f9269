// Who takes part: the arrivals, then the standings, and those who are at the door.

/** @import { Child, Item, Markup } from "../../dom.js" */
/** @import { Entrant, Tournament } from "../../generated/api" */
/** @import { TournamentRemote } from "./remote.js" */
import { h } from "../../dom.js";
import { say } from "../../words/say.js";
import { botTag } from "../player.js";
import { standingsTable } from "../tournament-watch/standings-table.js";
import { additions } from "./additions.js";
import { entrantButton } from "./entrant.js";
import { Finder } from "./finder.js";

export class People {
  #remote;
  #finder;

  /**
   * @param {TournamentRemote} remote
   * @param {() => void} changed
   */
  constructor(remote, changed) {
    this.#remote = remote;
    this.#finder = new Finder(say("direct.find.entrant"), changed);
  }

  /** @returns {Markup} */
  show() {
    const remote = this.#remote;
    const { round, standings, phase } = remote.tournament;
    const title = say(round > 0 ? "tournament.standings" : "direct.entrants");
    // The newest arrival is the one that the host is looking for.
    const all = round > 0 ? standings : [...standings].reverse();
    const draw = (/** @type {Entrant[]} */ some) =>
      round > 0 ? this.#table(some) : this.#arrivals(some);
    const adding = h("div", { key: "adding", class: "row" }, additions(remote));
    return h(
      "section",
      { class: "card stack direct-people", "aria-label": title },
      h("h2", {}, title),
      round === 0 && adding,
      phase === "check_in" && all.length === 0 && h("p", { class: "hint" }, say("direct.empty")),
      this.#finder.show(all, ({ name }) => [name], draw),
      round > 0 && adding,
      keptOut(remote),
    );
  }

  /**
   * @param {Entrant[]} standings
   * @returns {Child}
   */
  #table(standings) {
    const { tournament } = this.#remote;
    const action = (/** @type {Entrant} */ entrant) => entrantButton(this.#remote, entrant);
    return standingsTable(tournament, { ownId: tournament.you?.id, action, shown: standings });
  }

  /**
   * @param {Entrant[]} entrants
   * @returns {Markup}
   */
  #arrivals(entrants) {
    const rows = entrants.map((entrant) => {
      const tags = notesOn(entrant, this.#remote.tournament);
      const words = [h("bdi", { class: "name", translate: "no" }, entrant.name), " ", tags];
      const button = entrantButton(this.#remote, entrant);
      return h("li", { key: entrant.id, class: "direct-line" }, h("p", {}, words), button);
    });
    return h("ul", { class: "direct-arrivals" }, rows);
  }
}

/**
 * @param {Entrant} entrant
 * @param {Tournament} tournament
 * @returns {Child}
 */
function notesOn({ id, name, kind, level, status, sits_out, bot }, { you }) {
  const isEvident =
    kind === "player" || (level && name.includes(say("watch.kind.computer", { level })));
  const notes = [
    id === you?.id && say("direct.note.you"),
    !isEvident && say(`direct.note.${kind}`, { level }),
    status !== "active" && say(`tournament.entrant.${status}`),
    sits_out && say("direct.note.sits_out"),
  ];
  return [
    bot && [botTag(), " "],
    notes.map((note) => note && [h("span", { class: "tag" }, note), " "]),
  ];
}

/**
 * @param {TournamentRemote} remote
 * @returns {Item} Those who wait for the host's word.
 */
export function door(remote) {
  const { outside, standings, format, round, phase } = remote.tournament;
  const returning = standings.filter(
    ({ status, eliminated }) => status === "waiting" && !eliminated,
  );
  const late = outside.filter(({ status }) => status === "waiting");
  const waiting = [...returning, ...late];
  if (waiting.length === 0 || phase === "over") return null;
  const admitAll = async () => {
    for (const { id } of waiting) await remote.send({ type: "admit", entrant: id });
  };
  const canAdmitAll = waiting.length > 1 && remote.can("admit");
  return h(
    "section",
    { class: "card stack direct-door", "aria-label": say("direct.door") },
    h(
      "div",
      { class: "direct-line" },
      h("h2", { "aria-live": "polite" }, say("direct.waiting", { count: waiting.length })),
      canAdmitAll && remote.button("door", say("direct.admit.all"), admitAll),
      remote.refusalAt("door"),
    ),
    round > 0 && late.length > 0 && h("p", { class: "hint" }, say(`direct.late.${format}`)),
    outsiders(remote, waiting, ["admit", "remove"]),
  );
}

/**
 * @param {TournamentRemote} remote
 * @returns {Item}
 */
function keptOut(remote) {
  const people = remote.tournament.outside.filter(({ status }) => status !== "waiting");
  const summary = h("summary", {}, say("direct.kept_out", { count: people.length }));
  return people.length > 0 && h("details", {}, summary, outsiders(remote, people, ["admit"]));
}

/**
 * @param {TournamentRemote} remote
 * @param {(Entrant | Tournament["outside"][number])[]} people
 * @param {("admit" | "remove")[]} types
 * @returns {Markup}
 */
function outsiders(remote, people, types) {
  const rows = people.map((person) => {
    const { id, name, bot } = person;
    const place = `outside ${id}`;
    const buttons = types.map((type) => {
      const deed = say(`direct.outside.${type}`);
      const send = () => remote.send({ type, entrant: id });
      const label = say("host.about", { deed, name });
      return remote.can(type) && remote.button(place, deed, send, { "aria-label": label });
    });
    const note = "place" in person && [" ", h("small", {}, say("direct.returning"))];
    const words = h(
      "p",
      {},
      h("bdi", { class: "name", translate: "no" }, name),
      bot && [" ", botTag()],
      note,
    );
    return h("li", { key: id, class: "direct-line" }, words, buttons, remote.refusalAt(place));
  });
  return h("ul", { class: "direct-outside" }, rows);
}
