// The way in: a name, and perhaps a team.

/** @import { Child, Markup } from "../../dom.js" */
/** @import { Feed } from "../../feed.js" */
/** @import { Match } from "../../generated/api" */
import { callWithRetries } from "../../api.js";
import { create, h, render } from "../../dom.js";
import { say } from "../../words/index.js";
import { form } from "../message.js";
import { nameField, takeName } from "../own-name.js";
import { seatShape } from "../seats.js";

export class JoinForm {
  #teams = create("div");
  #id = "";
  #element;

  /** @param {Feed} feed */
  constructor(feed) {
    this.#element = form(
      async ({ name, seat }) => {
        await takeName(name);
        feed.connect();
        const choice = seat ? { seat: Number(seat) } : {};
        feed.offer(await callWithRetries("POST /matches/{id}/join", { id: this.#id }, choice));
      },
      nameField(say("name.title")),
      this.#teams,
      h("button", { class: "primary large go" }, say("party.join")),
    );
  }

  /**
   * @param {Match} match
   * @returns {Markup}
   */
  show({ id, seats }) {
    this.#id = id;
    const teams = seats.flatMap(({ members, name }, seat) =>
      members ? [option(`${seat}`, seatShape(seat), h("bdi", { translate: "no" }, name))] : [],
    );
    const options = h("div", { class: "team-choice" }, option("", say("party.any_team")), teams);
    const choice = h("fieldset", {}, h("legend", {}, say("party.team")), options);
    render(this.#teams, teams.length > 1 && choice);
    return h("div", { class: "card joining" }, this.#element);
  }
}

/**
 * @param {string} value A seat's number, or empty for any.
 * @param {Child[]} face
 * @returns {Markup}
 */
function option(value, ...face) {
  return h(
    "label",
    { key: value, class: value && `seat-${value}` },
    h("input", { type: "radio", name: "seat", value, checked: !value }),
    h("span", { class: "face" }, ...face),
  );
}
