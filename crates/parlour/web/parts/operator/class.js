// From a pasted or dropped class list to accounts and their cards.

/** @import { Markup } from "../../dom.js" */
/** @import { Card, ClassLine } from "../../generated/api" */
import { call } from "../../api.js";
import { create, h, render } from "../../dom.js";
import { listed } from "../../words/locale.js";
import { say } from "../../words/say.js";
import { field } from "../fields.js";
import { acceptDrops, readOneFile } from "../file-drop.js";
import { attempt, explain, refusalLine } from "../message.js";
import { showCards } from "./cards.js";
import { section } from "./section.js";

/** Few enough that even an old laptop has hashed their passwords before a request times out. */
const BATCH = 20;

/** @param {HTMLElement} place */
export function showClass(place) {
  const [preview, refusal] = [create("div", { class: "stack" }), refusalLine()];
  const box = create("textarea", { dir: "auto", rows: 8, oninput: () => render(preview) });
  /** @param {Blob} list */
  const check = async (list) => {
    render(preview);
    const { lines } = await call("POST /operator/class-lists", {}, list);
    const names = lines.filter(isNew).map(({ name }) => name);
    const onclick = () =>
      attempt(refusal, async () => {
        await makeAccounts(names, progress);
        render(preview);
      });
    const progress = create("p", { class: "report", role: "status" });
    const make = create(
      "button",
      { class: "primary large", onclick },
      say("class.make", { count: names.length }),
    );
    render(
      preview,
      h("ul", { class: "class-lines" }, lines.map(lineOf)),
      names.length > 0 ? make : h("p", { class: "caution" }, say("class.none")),
      progress,
    );
    preview.scrollIntoView({ block: "nearest" });
    return lines;
  };
  /** @param {File[]} files */
  const take = (files) =>
    attempt(refusal, async () => {
      const lines = await check(await readOneFile(files));
      // So that a name can be mended without going back to the file.
      const names = lines.filter(({ status }) => status !== "left_out").map(({ name }) => name);
      box.value = names.join("\n");
    });
  const onchange = () => {
    if (picker.files?.length) void take([...picker.files]);
    picker.value = "";
  };
  const picker = create("input", { type: "file", hidden: true, onchange });
  const read = () => attempt(refusal, () => check(new Blob([box.value])));
  acceptDrops(box, take, (isOver) => box.classList.toggle("over", isOver));
  const buttons = h(
    "div",
    { class: "row" },
    h("button", { onclick: read }, say("class.read")),
    h("button", { onclick: () => picker.click() }, say("class.choose")),
  );
  const lead = h("p", {}, say("class.lead"));
  const parts = [lead, field(say("class.paste"), box), buttons, picker, refusal, preview];
  render(place, h("div", { class: "class-list" }, section("class.title", parts)));
}

/**
 * @param {ClassLine} line
 * @returns {boolean}
 */
function isNew({ status }) {
  return status === "new" || status === "numbered";
}

/**
 * @param {ClassLine} line
 * @returns {Markup}
 */
function lineOf(line) {
  const remark = line.status !== "new" && say(`class.status.${line.status}`);
  const name = h(isNew(line) ? "b" : "s", {}, h("bdi", { translate: "no" }, line.name));
  return h("li", {}, name, remark && h("span", { class: "hint" }, remark));
}

/**
 * Whatever goes wrong, the cards that have been made are shown.
 * @param {string[]} names
 * @param {HTMLElement} progress
 */
async function makeAccounts(names, progress) {
  /** @type {[Card[], string[]]} */
  const [cards, taken] = [[], []];
  let failure = "";
  try {
    for (let at = 0; at < names.length; at += BATCH) {
      const part = await call(
        "POST /operator/accounts",
        {},
        { names: names.slice(at, at + BATCH) },
      );
      cards.push(...part.made);
      taken.push(...part.taken);
      render(progress, say("class.making", { count: cards.length }));
    }
  } catch (error) {
    if (cards.length === 0) throw error;
    failure = `${explain(error)} ${say("class.making", { count: cards.length })}`;
  }
  showCards(cards, failure || (taken.length ? say("class.taken", { names: listed(taken) }) : ""));
}
