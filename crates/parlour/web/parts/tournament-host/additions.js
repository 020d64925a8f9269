// The entrants whom the host adds: a computer, a person on a real board, and themselves.

/** @import { Item } from "../../dom.js" */
/** @import { TournamentRemote } from "./remote.js" */
import { h } from "../../dom.js";
import { say } from "../../words/say.js";
import { openDialog } from "../dialog.js";
import { levelChoice } from "../levels.js";
import { form, reportingForm } from "../message.js";
import { nameField, takeName } from "../own-name.js";
import { entrantNameField } from "./entrant.js";

/**
 * @param {TournamentRemote} remote
 * @returns {Item[]}
 */
export function additions(remote) {
  /** @type {(code: string, ask: (remote: TournamentRemote) => void) => Item} */
  const opener = (code, ask) => h("button", { onclick: () => ask(remote) }, say(code));
  const { has_room, you } = remote.tournament;
  return [
    remote.can("add_computer") && opener("direct.add_computer", askComputer),
    remote.can("add_person") && opener("direct.add_person", askPerson),
    has_room && !you && opener("direct.play", askOwnName),
  ];
}

/** @param {TournamentRemote} remote */
function askComputer(remote) {
  const editor = form(
    async ({ level }) => {
      await remote.send({ type: "add_computer", level: Number(level) });
      dialog.close();
    },
    levelChoice(remote.tournament.game),
    cautionIfAny(remote, "real_board"),
    h("button", { class: "primary", autofocus: true }, say("direct.add")),
  );
  const dialog = openDialog(say("direct.add_computer"), editor);
}

/** @param {TournamentRemote} remote The dialog stays, since a club has a list to type in. */
function askPerson(remote) {
  const editor = reportingForm(
    async ({ name }, element) => {
      const box = /** @type {HTMLInputElement} */ (element.querySelector("input"));
      const before = new Set(remote.tournament.standings.map(({ id }) => id));
      // Emptied at once, so that the next name can be typed while this one is on its way.
      box.value = "";
      box.focus();
      await remote.send({ type: "add_person", name }).catch((error) => {
        box.value ||= name;
        throw error;
      });
      // A namesake is given a number.
      const added = remote.tournament.standings.find(
        ({ id, kind }) => kind === "real_board" && !before.has(id),
      );
      return say("direct.added", { name: added?.name ?? name });
    },
    entrantNameField("", say("direct.add_person.hint")),
    cautionIfAny(remote, "computer"),
    h(
      "div",
      { class: "row" },
      h("button", { class: "primary" }, say("direct.add")),
      h("button", { type: "button", onclick: () => dialog.close() }, say("direct.add.done")),
    ),
  );
  const dialog = openDialog(say("direct.add_person"), editor);
}

/** @param {TournamentRemote} remote */
function askOwnName(remote) {
  const editor = form(
    async ({ name }) => {
      await takeName(name);
      await remote.join(name);
      dialog.close();
    },
    nameField(say("name.title")),
    h("p", { class: "hint" }, say("direct.play.hint")),
    h("button", { class: "primary" }, say("home.join")),
  );
  const dialog = openDialog(say("direct.play"), editor);
  editor.querySelector("input")?.focus();
}

/**
 * @param {TournamentRemote} remote
 * @param {"computer" | "real_board"} kind One of these cannot play the other without help.
 * @returns {Item}
 */
function cautionIfAny({ tournament }, kind) {
  const isPresent = tournament.standings.some((entrant) => entrant.kind === kind);
  return isPresent && h("p", { class: "caution" }, say("direct.add.mixed"));
}
