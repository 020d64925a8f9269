// The way in: a name, and perhaps a team.

/** @import { Markup } from "../../dom.js" */
/** @import { Feed } from "../../feed.js" */
/** @import { Match } from "../../generated/api" */
import { callWithRetries } from "../../api.js";
import { create, h, render } from "../../dom.js";
import { say } from "../../words/say.js";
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
      members ? [option(`${name}`, seat)] : [],
    );
    const options = h("div", { class: "team-choice" }, option(say("party.any_team")), teams);
    const choice = h("fieldset", {}, h("legend", {}, say("party.team")), options);
    render(this.#teams, teams.length > 1 && choice);
    return h("div", { class: "card joining" }, this.#element);
  }
}

/**
 * It goes by its name, so a choice stays with its team when the host deletes another.
 * @param {string} name
 * @param {number} [seat] Without one, it stands for any team.
 * @returns {Markup}
 */
function option(name, seat) {
  const isAny = seat === undefined;
  const face = isAny ? name : [seatShape(seat), h("bdi", { translate: "no" }, name)];
  return h(
    "label",
    { key: name, class: !isAny && `seat-${seat}` },
    h("input", { type: "radio", name: "seat", value: seat ?? "", checked: isAny }),
    h("span", { class: "face" }, face),
  );
}
