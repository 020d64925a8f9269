// Where this server can be reached. On a laptop that changes: with the network, and with a switch.

import { call } from "./api.js";
import { server } from "./session.js";

/** Sent to the document when `server` has changed. */
export const REACH = "reach";
const PERIOD_MS = 2000;

let isFollowing = false;

/** For a page that shows a link. From then on it hears of each change. */
export function followReach() {
  if (isFollowing || server.lan === "never") return;
  isFollowing = true;
  const look = async () => {
    const isShown = !document.hidden && document.querySelector(".qr, .reach");
    if (isShown) await readReach().catch(() => {});
    setTimeout(look, PERIOD_MS);
  };
  setTimeout(look, PERIOD_MS);
}

export async function readReach() {
  const { urls, reach, lan, devices, lobby, sign_up } = await call("GET /server");
  const before = JSON.stringify(server);
  Object.assign(server, { urls, reach, lan, devices, lobby, sign_up });
  if (JSON.stringify(server) !== before) document.dispatchEvent(new Event(REACH));
}

/**
 * @param {string} url
 * @returns {"machine" | "network" | "public"} How far its host can be reached, going by its form.
 */
export function scopeOf(url) {
  const { hostname } = new URL(url);
  if (/^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname)) return "machine";
  const numbers =
    /^(10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.[\d.]+$/;
  const names = /^\[f[cde]|^[^.:]+$|\.(local|lan|internal|home\.arpa)$/;
  return numbers.test(hostname) || names.test(hostname) ? "network" : "public";
}
