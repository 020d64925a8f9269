import { button, expect } from "./fixtures.js";

export const PASSWORD = "correct horse";

export const link = (page, name) => page.getByRole("link", { name });
export const refusal = (page) => page.getByRole("alert").filter({ hasText: /./ });
export const go = (page, server, path) => page.goto(new URL(path, server.url).href);

/** Calls the API as the page's player. */
export async function api(page, path, body) {
  const { ok, answer } = await page.evaluate(
    async ([path, body]) => {
      const sent = body && { method: "POST", body: JSON.stringify(body) };
      const response = await fetch(`api/v1/${path}`, sent);
      return { ok: response.ok, answer: await response.json() };
    },
    [path, body],
  );
  expect(ok, JSON.stringify(answer)).toBe(true);
  return answer;
}

/** A browser that is signed in to a new account, at the first screen. */
export async function account(visit, name, options = {}) {
  const page = await visit("healthz", options);
  await api(page, "players", { name, password: PASSWORD });
  await page.goto(new URL(".", page.url()).href);
  return page;
}

/** Makes a match through the API, in which `guest` plays second, and gives its path. */
export async function seat(host, guest, terms = {}) {
  const seats = [{ kind: "me" }, { kind: "open" }];
  const { id } = await api(host, "matches", { game: "tic-tac-toe", seats, ...terms });
  await api(guest, `matches/${id}/join`, {});
  return `m/${id}`;
}

export async function signIn(page, name, password) {
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await button(page, "Sign in").click();
}
