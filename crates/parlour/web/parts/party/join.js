// The way in: a name, and perhaps a team.

/** @import { Match } from "../../types.js" */
/** @import { Feed } from "../../feed.js" */
import { call, post } from "../../api.js";
import { fill, h } from "../../dom.js";
import { ensurePlayer, hasAccount, me, setMe } from "../../session.js";
import { say } from "../../words/index.js";
import { field } from "../fields.js";
import { form } from "../message.js";
import { seatShape } from "../seats.js";

export class JoinForm {
  #teams = h("div", { class: "team-choice" });
  #choice = h("fieldset", {}, h("legend", {}, say("party.team")), this.#teams);
  #offered = "";
  #id = "";

  /** @param {Feed} feed */
  constructor(feed) {
    const name = h("input", {
      name: "name",
      class: "large",
      value: me()?.name,
      readonly: hasAccount(),
      required: true,
      dir: "auto",
      autocomplete: "nickname",
      enterkeyhint: "go",
      "data-refuses": "name_taken",
    });
    this.element = form(
      async ({ name, seat }) => {
        const player = await ensurePlayer(name);
        if (player.guest && player.name !== name.trim()) setMe(await call("PATCH", "me", { name }));
        feed.connect();
        feed.offer(await post(`matches/${this.#id}/join`, seat ? { seat: Number(seat) } : {}));
      },
      field(say("name.title"), name),
      this.#choice,
      h("button", { class: "primary large" }, say("party.join")),
    );
    this.element.classList.add("card");
  }

  /** @param {Match} match Others joining meanwhile leave the form as it is. */
  show({ id, seats }) {
    this.#id = id;
    const teams = seats.flatMap(({ members, name }, seat) => (members ? [{ seat, name }] : []));
    if (JSON.stringify(teams) === this.#offered) return;
    this.#offered = JSON.stringify(teams);
    this.#choice.hidden = teams.length < 2;
    const radio = (/** @type {string} */ value) =>
      h("input", { type: "radio", name: "seat", value, checked: !value });
    fill(
      this.#teams,
      h("label", {}, radio(""), say("party.any_team")),
      ...teams.map(({ seat, name }) =>
        h(
          "label",
          { class: `seat-${seat}` },
          radio(`${seat}`),
          seatShape(seat),
          h("bdi", {}, name),
        ),
      ),
    );
  }
}
