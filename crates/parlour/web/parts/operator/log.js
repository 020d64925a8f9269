// Who did what as the operator.

/** @import { Markup } from "../../dom.js" */
/** @import { AuditEntry } from "../../generated/api" */
import { create, h, render } from "../../dom.js";
import { translatedTitle } from "../../session.js";
import { say } from "../../words/say.js";
import { moment } from "../../words/time.js";
import { paged } from "../paging.js";

/** @param {HTMLElement} place */
export function showLog(place) {
  const list = create("ul", { class: "card entries log" });
  const empty = h("p", { class: "empty" }, say("log.empty"));
  const source = { parameters: { limit: 100 }, entry };
  return paged(list, { route: "GET /operator/log", ...source }, (items, more) =>
    render(place, items.length ? list : empty, more),
  );
}

/**
 * @param {AuditEntry} entry
 * @returns {Markup}
 */
function entry({ id, at, by, action, subject, new_name, switch: moved }) {
  const who = by.player ? by.name : say(by.name ? "log.shell" : "log.shell.unnamed", by);
  const isOfMatch = action === "end_match" || action === "unlist";
  const name = subject && isOfMatch ? translatedTitle(subject.name) : subject?.name;
  const values = { who, name, new_name, switch: moved && say(`switch.${moved}`) };
  const time = h("time", { class: "hint", datetime: at }, moment(at));
  return h("li", { key: id }, h("span", {}, say(`log.${action}`, values)), time);
}
