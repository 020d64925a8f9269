// What the host can do about one entrant. A dialog is drawn once, so no update touches it.

/** @import { Item, Markup } from "../../dom.js" */
/** @import { Entrant } from "../../generated/api" */
/** @import { TournamentRemote } from "./remote.js" */
import { h, icon } from "../../dom.js";
import { say } from "../../words/say.js";
import { openDialog } from "../dialog.js";
import { textField } from "../fields.js";
import { form } from "../message.js";

/** @typedef {"sit_out" | "sit_in" | "admit" | "remove"} Deed */

const PENCIL = "M4 20l1-4L16.5 4.5a2.1 2.1 0 0 1 3 3L8 19zM14.5 6.5l3 3";

/**
 * @param {TournamentRemote} remote
 * @param {Entrant} entrant
 * @returns {Item} It opens that entrant's dialog.
 */
export function entrantButton(remote, entrant) {
  if (!remote.can("rename") && deedsFor(remote, entrant).length === 0) return null;
  const label = say("host.about", { deed: say("host.edit"), name: entrant.name });
  const onclick = () => edit(remote, entrant);
  return h("button", { key: "edit", class: "round", "aria-label": label, onclick }, icon(PENCIL));
}

/**
 * @param {string} value
 * @param {string} [hint]
 * @returns {Markup}
 */
export function entrantNameField(value, hint) {
  const box = { name: "name", value, required: true, dir: "auto", autocomplete: "off" };
  const more = { autofocus: !value, "data-refuses": "name_taken" };
  return textField(say("host.name"), { ...box, ...more }, hint);
}

/**
 * @param {TournamentRemote} remote
 * @param {Entrant} entrant
 * @returns {Deed[]}
 */
function deedsFor(remote, { status, sits_out, eliminated }) {
  /** @type {Deed[]} */
  const deeds = status === "active" ? [sits_out ? "sit_in" : "sit_out", "remove"] : ["admit"];
  return eliminated ? [] : deeds.filter((deed) => remote.can(deed));
}

/**
 * @param {TournamentRemote} remote
 * @param {Entrant} entrant
 */
function edit(remote, entrant) {
  let { name } = entrant;
  const { format, round } = remote.tournament;
  const buttons = deedsFor(remote, entrant).map((deed) => {
    const code = `direct.${deed}${deed === "remove" && round === 0 ? ".early" : ""}`;
    const attributes = { name: "deed", value: deed, class: deed === "remove" && "danger" };
    const hint = deed === "sit_out" && h("p", { class: "hint" }, say(`${code}.${format}`));
    return h("div", { class: "entry" }, h("button", attributes, say(code)), hint);
  });
  const editor = form(
    async (fields) => {
      // A name that was typed is kept, whichever button follows it.
      if (fields.name !== undefined && fields.name !== name) {
        await remote.send({ type: "rename", entrant: entrant.id, name: fields.name });
        name = fields.name;
      }
      const deed = /** @type {Deed | undefined} */ (fields.deed);
      if (!deed || (await perform(remote, deed, { id: entrant.id, name }))) dialog.close();
    },
    remote.can("rename") && [
      entrantNameField(name),
      h("button", { class: "primary" }, say("save")),
    ],
    ...buttons,
  );
  const dialog = openDialog(name, editor);
}

/**
 * @param {TournamentRemote} remote
 * @param {Deed} type
 * @param {Pick<Entrant, "id" | "name">} entrant
 * @returns {Promise<boolean>} False if the host thought better of it.
 */
async function perform(remote, type, { id, name }) {
  const { round, format, pairings } = remote.tournament;
  const action = { type, entrant: id };
  if (type !== "remove" || round === 0) return remote.send(action).then(() => true);
  const isPlaying = pairings.some(({ ids, status }) => status !== "done" && ids.includes(id));
  const loss = format === "swiss" && isPlaying ? "playing" : format;
  return remote.sendIfSure(
    action,
    say(`direct.remove.ask.${loss}`, { name }),
    say("direct.remove"),
  );
}
