// Calls the API with the session cookie.

import { knows, say } from "./words/index.js";

const TIMEOUT_MS = 15_000;
/** A large body, such as a pack, gets the time that a slow line needs for it. */
const SLOWEST_BYTES_PER_MS = 20;
const RETRY_DELAYS_MS = [250, 750, 2000, 4000];
/** How the server names a field that it cannot read, and says why. */
const FIELD_FAULT = /^The body cannot be used: (\w+)\S*: (.+?)(?: at line \d+ column \d+)?\.$/;

/** A refusal by the server, or `offline` if it did not answer. Its message is for people. */
export class Problem extends Error {
  /** @param {{code: string, reason?: string, detail?: string}} document */
  constructor({ code, reason, detail }) {
    const key = [`problem.${reason}`, `problem.${code}`].find(knows);
    const [, field, fault] = detail?.match(FIELD_FAULT) ?? [];
    const told = fault ? `${fault[0].toUpperCase()}${fault.slice(1)}.` : detail;
    super(key ? say(key) : (told ?? say("problem.internal")));
    /** @type {string | undefined} */
    this.field = field;
    this.code = code;
    this.reason = reason;
  }
}

/**
 * @param {string} method
 * @param {string} path Under `api/v1/`.
 * @param {unknown} [body] Sent as JSON, or as it is if it is a file.
 * @param {Record<string, string>} [headers]
 * @returns {Promise<any>}
 */
export function call(method, path, body, headers) {
  return request(method, `api/v1/${path}`, body, headers);
}

/**
 * The same for any address on this server.
 * @param {string} method
 * @param {string} url
 * @param {unknown} [body]
 * @param {Record<string, string>} [headers]
 * @returns {Promise<any>}
 */
export async function request(method, url, body, headers = {}) {
  const isRaw = body === undefined || body instanceof Blob;
  const json = isRaw ? "" : JSON.stringify(body);
  const patience = TIMEOUT_MS + Math.ceil(json.length / SLOWEST_BYTES_PER_MS);
  const response = await fetch(url, {
    method,
    headers: isRaw ? headers : { "Content-Type": "application/json", ...headers },
    body: isRaw ? body : json,
    signal: body instanceof Blob ? null : AbortSignal.timeout(patience),
  }).catch(() => null);
  if (response?.status === 204) return null;
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  throw new Problem(answer?.code ? answer : { code: "offline" });
}

/**
 * @param {string} path
 * @returns {Promise<any>}
 */
export function get(path) {
  return call("GET", path);
}

/**
 * Every item of a list.
 * @param {string} path
 * @param {Record<string, string>} [query]
 * @returns {Promise<any[]>}
 */
export async function getAll(path, query = {}) {
  const page = await get(`${path}?${new URLSearchParams({ limit: "200", ...query })}`);
  const rest = page.next ? await getAll(path, { ...query, cursor: page.next }) : [];
  return [...page.items, ...rest];
}

/**
 * Posts through a short outage. The key makes sure that it takes effect once.
 * @param {string} path
 * @param {unknown} [body]
 * @returns {Promise<any>}
 */
export async function post(path, body = {}) {
  // `crypto.randomUUID` is missing on a plain-HTTP network.
  const headers = { "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-") };
  for (const delay of RETRY_DELAYS_MS) {
    try {
      return await call("POST", path, body, headers);
    } catch (error) {
      if (!(error instanceof Problem && ["offline", "busy"].includes(error.code))) throw error;
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
  return call("POST", path, body, headers);
}

/**
 * @param {string} path
 * @returns {WebSocket}
 */
export function openSocket(path) {
  const url = new URL(`api/v1/${path}`, document.baseURI);
  url.protocol = url.protocol.replace("http", "ws");
  return new WebSocket(url);
}
