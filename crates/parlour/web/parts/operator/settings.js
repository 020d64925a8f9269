// The switches, and the backups.

/** @import { Child, Markup } from "../../dom.js" */
/** @import { BackupStatus, OperatorOverview } from "../../generated/api" */
import { call, urlOf } from "../../api.js";
import { create, h, render } from "../../dom.js";
import { readReach } from "../../reach.js";
import { phrase, say } from "../../words/say.js";
import { moment } from "../../words/time.js";
import { explain, refusalLine } from "../message.js";
import { section } from "./section.js";

const SWITCHES = /** @type {const} */ (["sign_up", "lobby", "name_filter"]);

/** @param {HTMLElement} place */
export async function showSettings(place) {
  const overview = await call("GET /operator");
  const switches = SWITCHES.map((name) => toggle(name, overview));
  const cards = [
    section("settings.title", switches),
    section("backup.title", backups(overview.backups)),
  ];
  render(place, h("div", { class: "columns" }, cards));
}

/**
 * @param {(typeof SWITCHES)[number]} name
 * @param {OperatorOverview} overview
 * @returns {Markup}
 */
function toggle(name, { switches, fixed }) {
  const [refusal, report] = [refusalLine(), create("span", { class: "report", role: "status" })];
  let [stored, saving] = [switches[name], Promise.resolve()];
  const save = async () => {
    render(refusal);
    render(report);
    try {
      stored = (await call("PATCH /operator/switches", {}, { [name]: box.checked })).switches[name];
      render(report, say("switch.saved"));
      await readReach();
    } catch (error) {
      box.checked = stored;
      render(refusal, explain(error));
    }
  };
  // In order, so that the last of several quick presses is the one that holds.
  const onchange = () => {
    saving = saving.then(save);
  };
  const [disabled, id] = [fixed.includes(name), `about-${name}`];
  const state = { checked: stored, disabled, "aria-describedby": id };
  const box = create("input", { type: "checkbox", ...state, onchange });
  return h(
    "div",
    { class: "switch" },
    h("div", {}, h("label", { class: "check" }, box, say(`switch.${name}`)), report),
    h("p", { class: "hint", id }, say(disabled ? "switch.fixed" : `switch.${name}.hint`)),
    refusal,
  );
}

/**
 * @param {BackupStatus | null} daily
 * @returns {Child}
 */
function backups(daily) {
  const time = daily?.last_made_at && moment(daily.last_made_at);
  const link = { class: "button", href: urlOf("GET /operator/backup"), download: true };
  return [
    h("p", {}, say(time ? "backup.last" : daily ? "backup.none" : "backup.off", { time })),
    daily?.failure && h("p", { class: "refusal" }, say("backup.failed", daily)),
    daily &&
      h(
        "p",
        { class: "hint" },
        phrase("backup.kept", { ...daily, folder: h("code", {}, daily.folder) }),
      ),
    h("a", link, say("backup.download")),
    h("p", { class: "hint" }, say("backup.private")),
  ];
}
