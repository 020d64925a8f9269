// Whom the host keeps out: participants who have gone, and other hosts.

import { h } from "../../dom.js";
import { me } from "../../session.js";
import { say } from "../../words/say.js";
/** @import { Child, Item, Markup } from "../../dom.js" */
/** @import { Member } from "../../generated/api" */
/** @import { Remote } from "./remote.js" */
import { isHostSure } from "../hosting.js";
import { botMark } from "../player.js";
import { isLive, peopleIn } from "../seats.js";

/**
 * @param {Remote} remote
 * @param {Member} person
 * @param {"bar" | "revoke_host"} type
 * @returns {Promise<void>}
 */
export async function putOut(remote, { id, name }, type = "bar") {
  const isHere = remote.match.seats.flatMap(peopleIn).some((person) => person.id === id);
  const code = type === "bar" && isHere ? "host.remove.ask" : `host.${type}.ask`;
  if (await isHostSure(say(code, { name }), say(`host.${type}`))) {
    await remote.send({ type, player: id });
  }
}

/**
 * @param {Remote} remote
 * @returns {Item}
 */
export function departedList(remote) {
  const { departed } = remote.match;
  if (departed.length === 0 || !isLive(remote.match)) return null;
  const rows = departed.map(({ id, name: known, barred }) => {
    const person = { id, name: known ?? say("host.someone") };
    const work = () =>
      barred ? remote.send({ type: "readmit", player: id }) : putOut(remote, person);
    const code = barred ? "host.readmit" : "host.bar";
    return row(
      person,
      say(barred ? "host.barred" : "host.left"),
      button(remote, person, code, work),
    );
  });
  return list("host.departed", rows);
}

/**
 * @param {Remote} remote
 * @returns {Item} Nothing while there is only one.
 */
export function hostList(remote) {
  const devices = remote.match.host_devices;
  if (devices.length < 2) return null;
  const isFirst = devices[0].id === me()?.id;
  const rows = devices.map((device, index) => {
    const isThis = device.id === me()?.id;
    const note = say(
      isThis ? "host.device.this" : index ? "host.device.added" : "host.device.first",
    );
    const revoke = () => putOut(remote, device, "revoke_host");
    return row(
      device,
      note,
      isFirst && !isThis && button(remote, device, "host.revoke_host", revoke),
    );
  });
  return list("host.devices", rows);
}

/**
 * @param {string} code
 * @param {Markup[]} rows
 * @returns {Markup}
 */
function list(code, rows) {
  return h(
    "section",
    { class: "group stack" },
    h("h2", {}, say(code)),
    h("ul", { class: "door" }, rows),
  );
}

/**
 * @param {Member} person
 * @param {string} note
 * @param {Child} control
 * @returns {Markup}
 */
function row({ id, name, bot }, note, control) {
  return h(
    "li",
    { key: id },
    h("span", {}, h("bdi", {}, name, botMark(bot)), h("small", {}, note)),
    control,
  );
}

/**
 * @param {Remote} remote
 * @param {Member} person
 * @param {string} code
 * @param {() => Promise<unknown>} work
 * @returns {Markup}
 */
function button(remote, { id, name }, code, work) {
  const label = say("host.about", { deed: say(code), name });
  const onclick = () => remote.attempt(work);
  return h("button", { key: id, "aria-label": label, onclick }, say(code));
}
