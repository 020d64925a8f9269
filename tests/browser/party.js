import { api } from "./accounts.js";
import { button, expect, PHONE, status } from "./fixtures.js";

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const scores = (page) => page.locator(".seat .figure");

/** Makes a hosted match through the API, since the test must know the answers and the wheel. */
export async function openParty(page, seats, options) {
  const match = await page.evaluate(
    async (body) => {
      const post = (path, sent) =>
        fetch(`api/v1/${path}`, { method: "POST", body: JSON.stringify(sent) });
      await post("guests", { name: "Host" });
      return (await post("matches", body)).json();
    },
    { game: "wheel", hosted: true, seats, options: { preset: "party", ...options } },
  );
  await page.goto(new URL(`m/${match.id}`, page.url()).href);
  await expect(page).toHaveURL(/\/host$/);
  return match;
}

/** Keeps every frame and response that pages are sent, apart from the site's own files. */
export class Wiretap {
  #heard = [];
  urls = [];

  attach(page) {
    page.on("websocket", (socket) => {
      this.urls.push(socket.url());
      socket.on("framereceived", ({ payload }) => this.#heard.push(String(payload)));
    });
    page.on("response", (response) => {
      if (response.url().includes("/assets/")) return;
      this.urls.push(response.url());
      this.#heard.push(response.text().catch(() => ""));
    });
    return page;
  }

  /** Only letters count, so that an answer is found in any case, and also as a row of tiles. */
  async holds(text) {
    const letters = (some) => some.toUpperCase().replace(/[^A-Z_]/g, "");
    return (await Promise.all(this.#heard)).some((one) => letters(one).includes(letters(text)));
  }
}

/** A phone that types the room code on the first screen. */
export async function arrive(visit, code, tap) {
  const phone = await visit("", PHONE);
  tap?.attach(phone);
  await phone.getByLabel("Have a room code?").fill(code.toLowerCase());
  await press(phone, "Join");
  await expect(status(phone)).toHaveText("Join the party");
  return phone;
}

export async function join(phone, name, team) {
  await phone.getByRole("textbox", { name: "Your name" }).fill(name);
  if (team) await phone.getByLabel(team).check();
  await press(phone, "Join");
  await expect(phone.locator(".identity")).toContainText(name);
  return phone;
}

export async function answer(page, text) {
  await page.getByLabel("Your answer").fill(text);
  await button(page, "That's my answer").click();
}

/** Pauses as a program may, with no hold, so that phones play on and a slow machine races no timer. */
export async function stopClocks(host) {
  const [, id] = host.url().match(/\/m\/(\w+)/);
  await api(host, `matches/${id}/host-actions`, { action: { type: "pause" } });
  await expect(host.getByRole("button", { name: "Pause", pressed: true })).toBeVisible();
}

export async function confirm(page, name) {
  await press(page.getByRole("dialog").last(), name);
  await expect(page.getByRole("dialog")).toHaveCount(0);
}
