// Calls the API with the session cookie. A route's name gives the types of its body and its answer.

/** @import { Routes } from "./generated/api" */
import { isRefusal, Problem } from "./problem.js";
import { parseAnswer } from "./words/stand-ins.js";

/**
 * Those that a route names in braces go in its path, and the rest in its query.
 * @typedef {Record<string, string | number | boolean | undefined>} Parameters
 */

/**
 * @typedef {{[R in keyof Routes]: Routes[R]["answer"] extends {items: unknown[], next?: unknown} ? R : never}[keyof Routes]} ListRoute
 */

/**
 * @template {ListRoute} R
 * @typedef {Routes[R]["answer"]["items"][number]} ItemOf
 */

const TIMEOUT_MS = 15_000;
/** A large body, such as a pack, gets the time that a slow line needs for it. */
const SLOWEST_BYTES_PER_MS = 20;
const RETRY_DELAYS_MS = [250, 750, 2000, 4000];

/**
 * @template {keyof Routes} R
 * @param {R} route
 * @param {Parameters} [parameters]
 * @param {Routes[R]["body"]} [body] Sent as JSON, or as it is if it is a file.
 * @param {Record<string, string>} [headers]
 * @returns {Promise<Routes[R]["answer"]>}
 */
export async function call(route, parameters, body, headers) {
  const answer = await request(route.split(" ")[0], urlOf(route, parameters), body, headers);
  return /** @type {Routes[R]["answer"]} */ (answer);
}

/** @returns {Record<string, string>} A header. Requests that share it take effect once. */
export function idempotencyKey() {
  // `crypto.randomUUID` is missing on a plain-HTTP network.
  return { "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-") };
}

/**
 * Calls through a short outage. The idempotency key makes sure that it takes effect once.
 * @template {keyof Routes} R
 * @param {R} route
 * @param {Parameters} [parameters]
 * @param {Routes[R]["body"]} [body]
 * @returns {Promise<Routes[R]["answer"]>}
 */
export async function callWithRetries(route, parameters, body) {
  const headers = idempotencyKey();
  for (const delay of RETRY_DELAYS_MS) {
    try {
      return await call(route, parameters, body, headers);
    } catch (error) {
      if (!isRefusal(error, "offline", "busy")) throw error;
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
  return call(route, parameters, body, headers);
}

/**
 * Every item of a list.
 * @template {ListRoute} R
 * @param {R} route
 * @param {Parameters} [parameters]
 * @returns {Promise<ItemOf<R>[]>}
 */
export async function listAll(route, parameters) {
  /** @type {{items: ItemOf<R>[], next?: string | null}} */
  const { items, next } = await call(route, { limit: 200, ...parameters });
  return next ? [...items, ...(await listAll(route, { ...parameters, cursor: next }))] : items;
}

/**
 * For any address on this server. Only a lack of any answer is `offline`.
 * @param {string} method
 * @param {URL | string} url
 * @param {unknown} [body]
 * @param {Record<string, string>} [headers]
 * @returns {Promise<unknown>}
 */
export async function request(method, url, body, headers = {}) {
  const isRaw = body === undefined || body instanceof Blob;
  const sent = isRaw ? body : JSON.stringify(body);
  const size = sent instanceof Blob ? sent.size : (sent?.length ?? 0);
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS + size / SLOWEST_BYTES_PER_MS);
  const response = await fetch(url, {
    method,
    headers: isRaw ? headers : { "Content-Type": "application/json", ...headers },
    body: sent,
    signal: timeout.signal,
  }).catch(() => null);
  const answer = await response
    ?.text()
    .then(parseAnswer)
    .catch(() => null);
  clearTimeout(timer);
  if (response?.ok && (answer || response.status === 204)) return answer;
  throw new Problem(answer?.code ? answer : { reason: "offline" });
}

/**
 * @param {keyof Routes} route
 * @param {Parameters} [parameters]
 * @returns {URL}
 */
export function urlOf(route, parameters = {}) {
  const path = route
    .split(" ")[1]
    .replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(`${parameters[name]}`));
  const url = new URL(`api/v1${path}`, document.baseURI);
  for (const [name, value] of Object.entries(parameters)) {
    if (value !== undefined && !route.includes(`{${name}}`)) url.searchParams.set(name, `${value}`);
  }
  return url;
}

/**
 * @param {keyof Routes} route
 * @param {Parameters} [parameters]
 * @returns {WebSocket}
 */
export function openSocket(route, parameters) {
  return new WebSocket(urlOf(route, parameters).href.replace("http", "ws"));
}
