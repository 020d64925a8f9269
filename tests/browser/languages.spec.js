import { filesOf, tags } from "../../scripts/locales/catalog.js";
import { api } from "./accounts.js";
import { expect, expectAccessible, PHONE, status, test } from "./fixtures.js";
import { notePaintedText, opening, said, Words, wordingOf } from "./words.js";

/** Words that no translation may share with English, whatever its files say. */
const PLAINLY_ENGLISH = /^(the|you|your|turn|spin|buzz|bankrupt|host|round|team|and|is|of|to)$/;

const wordsIn = (text) => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
/** Every word of a language's messages, without their ids, comments and variables. */
const vocabularyOf = (tag) =>
  new Set(
    wordsIn(
      Object.values(filesOf(tag))
        .join("\n")
        .replace(/^#.*|^[\w-]+ =|\$\w+|\[[\w.-]+\]/gm, ""),
    ),
  );

/** Someone's browser, which is read and pressed in its own language. */
class Device {
  static async open(visit, server, tag, path, options) {
    const page = await visit("healthz", options);
    await notePaintedText(page.context());
    await page.goto(new URL(path, server.url).href);
    return Object.assign(new Device(), { page, tag, words: await Words.of(server, tag) });
  }

  find(role, message) {
    return this.page.getByRole(role, { name: this.words.whole(message) });
  }

  press(code) {
    return this.find("button", said(code)).first().click();
  }

  async choose(language) {
    await this.page.locator(".language:visible").first().click();
    await this.page.getByRole("dialog").getByRole("button", { name: language }).click();
    await expect(this.page.locator("html")).toHaveAttribute("lang", this.tag);
  }

  /** `given` is what the room's people wrote, or its puzzles hold. */
  async englishWords(given) {
    const [english, own] = ["en", this.tag].map(vocabularyOf);
    const isLatin = this.tag === "es" || this.tag === "de";
    const isEnglish = (word) =>
      (PLAINLY_ENGLISH.test(word) && !(word === "team" && this.tag === "de")) ||
      (isLatin ? english.has(word) && !own.has(word) : /[a-z]/.test(word));
    const texts = (await wordingOf(this.page)).map((text) => text.replace(/http\S+/, ""));
    const allowed = new Set(wordsIn(`Parlour QR Safari Chrome Firefox ${given}`));
    return texts.flatMap(wordsIn).filter((word) => !allowed.has(word) && isEnglish(word));
  }
}

test("a Spanish host's party with phones in Hebrew, Ukrainian and German", async ({
  visit,
  server,
}) => {
  test.slow();
  const open = (...how) => Device.open(visit, server, ...how);
  const host = await open("es", "");
  await host.choose("Español");
  await host.page.locator('a[href="host"]').click();
  await expect(host.page.locator("[name=pack]")).toHaveValue("es");
  await host.page.locator("[name=rounds]").selectOption("1");
  const teams = await host.page
    .locator(".seat-plan input")
    .evaluateAll((all) => all.map((one) => one.placeholder));
  let given = teams.join(" ");
  expect(await host.englishWords(given)).toEqual([]);
  await host.press("plan.open");
  const code = await host.page.locator(".share .code").textContent();
  const [, id] = host.page.url().match(/\/m\/(\w+)/);

  // Each gets its language in another way, and only the Hebrew phone's browser speaks it.
  const screen = await open("es", `m/${id}/screen`);
  const hebrew = await open("he", "", { ...PHONE, locale: "he-IL" });
  const ukrainian = await open("uk", "?lang=uk", PHONE);
  const german = await open("de", `m/${id}`, PHONE);
  await german.choose("Deutsch");
  const phones = [hebrew, ukrainian, german];
  const expectNoEnglish = async () => {
    for (const device of [host, screen, ...phones]) {
      await expect(device.page.locator("html")).toHaveAttribute("lang", device.tag);
      expect(await device.englishWords(given), device.tag).toEqual([]);
    }
  };
  const hosted = () =>
    host.page.evaluate(async (path) => (await fetch(path)).json(), `api/v1/matches/${id}/host`);
  const direct = (action) => api(host.page, `matches/${id}/host-actions`, { action });
  /** Waits until every page shows the match as it is after a press, and gives that. */
  let version = 0;
  const settled = async () => {
    await expect.poll(async () => (await hosted()).version).toBeGreaterThan(version);
    const match = await hosted();
    ({ version } = match);
    given += ` ${match.answer}`;
    for (const { page } of [host, screen, ...phones])
      await page.waitForFunction(
        (at) => document.querySelector("main").dataset.version >= at,
        version,
      );
    await expectNoEnglish();
    return match;
  };

  for (const phone of [hebrew, ukrainian]) {
    await phone.page.locator("[name=code]").fill(code);
    await phone.press("home.join");
  }
  for (const phone of phones) {
    // A made-up name, which the others then see.
    given += ` ${await phone.find("textbox", said("name.title")).inputValue()}`;
    await expectNoEnglish();
    await phone.press("party.join");
    await expect(status(phone.page)).toHaveText(phone.words.whole(said("party.in")));
  }
  await settled();
  await expect(hebrew.page.locator("html")).toHaveAttribute("dir", "rtl");

  await host.press("host.start");
  await hebrew.find("button", said("wheel.do.buzz")).waitFor();
  // Phones play on in this pause, and a slow machine races no timer.
  await direct({ type: "pause" });
  expect((await settled()).view.language).toBe("es");
  for (const [phone, isRight] of [
    [german, false],
    [hebrew, true],
  ]) {
    await phone.find("button", said("wheel.do.buzz")).tap();
    const { answer } = await settled();
    await phone.find("textbox", said("wheel.answer")).fill(isRight ? answer : "ñu");
    await phone.press("wheel.submit");
    await settled();
  }
  await host.press("wheel.do.continue.round");

  let match = await settled();
  const mover = () => phones[match.to_act[0]];
  while (match.view.phase !== "calling") {
    await mover().press("wheel.do.spin");
    match = await settled();
  }
  await expect(status(mover().page)).toHaveText(mover().words.whole(said("wheel.prompt.calling")));
  await mover().page.keyboard.press("a");
  await expect(mover().page.getByRole("alert")).toHaveText(
    mover().words.whole(said("problem.not_a_consonant")),
  );
  await hebrew.press("match.rules");
  await expectNoEnglish();
  await hebrew.press("close");

  await mover().page.locator(".letter:enabled").first().click();
  await settled();
  // For the toss-up's winner, whoever's turn it is, so that there is no tie.
  await direct({ type: "accept_solve", seat: phones.indexOf(hebrew) });
  await settled();
  await host.press("wheel.do.continue.bonus");
  await settled();
  await direct({ type: "pause" });
  match = await settled();
  while (match.view.phase === "bonus_choosing") {
    await mover().page.locator(".letter:enabled").first().click();
    match = await settled();
  }
  await host.press("host.accept_solve");
  await settled();
  await host.press("wheel.do.continue.null");
  expect((await settled()).status).toBe("finished");
  await expect(screen.page.locator(".podium")).toBeVisible();
  // Last, since axe paints texts of its own.
  await expectAccessible(hebrew.page);

  host.tag = "fr";
  await host.choose("Français");
  await expect(screen.page.locator("html")).toHaveAttribute("lang", "fr");
  await expect(german.page.locator("html")).toHaveAttribute("lang", "de");
});

test("the menu names each language in itself, and a choice outlasts a link's language", async ({
  visit,
  server,
}) => {
  const device = await Device.open(visit, server, "el", "?lang=tr");
  const { page } = device;
  await page.locator('a[href="rankings"]').click();
  await page.waitForURL("**/rankings?lang=tr");
  await page.locator("header .language").click();
  const names = await page.locator(".languages button").allTextContents();
  expect(names).toEqual(expect.arrayContaining(["English", "Türkçe", "Українська", "עברית"]));
  expect(names).toHaveLength(tags().length);
  await page.getByRole("button", { name: "Ελληνικά" }).click();
  await expect(page.locator("html")).toHaveAttribute("lang", "el");
  expect(new URL(page.url()).search).toBe("");
  await page.goto(server.url);
  await expect(status(page)).toHaveText(device.words.whole(said("home.title")));
});

test("a new wheel match, quiz and daily puzzle are in the page's language", async ({
  visit,
  server,
}) => {
  const device = await Device.open(visit, server, "pl", "", { locale: "pl-PL" });
  const { page } = device;
  const board = page.locator("main puzzle-tiles .wall").first();
  await device.find("button", opening("title.wheel")).click();
  await device.press("new.computer");
  await expect(page.locator("wheel-stage .wall")).toHaveAttribute("lang", "pl");
  await expect(page.locator(".seat .name").last()).toHaveText(
    device.words.whole(said("stand_in.computer")),
  );

  await page.goto(new URL("quizzes?lang=it", server.url).href);
  await expect(page.locator("[name=pack]")).toHaveValue("it");
  await page.goto(new URL("daily", server.url).href);
  await device.press("new.alone");
  await expect(board).toHaveAttribute("lang", "pl");
  // The pack that was played in Polish is not remembered in Greek.
  await page.goto(new URL("host?lang=el", server.url).href);
  await expect(page.locator("[name=pack]")).toHaveValue("el");
});

test("Hebrew mirrors the page but not a board, and a Latin name keeps its place", async ({
  visit,
  server,
}) => {
  const device = await Device.open(visit, server, "he", "", { locale: "he" });
  const { page } = device;
  await page.evaluate(() => fetch("api/v1/guests", { method: "POST", body: '{"name": "Ada!"}' }));
  await device.find("button", opening("title.gomoku")).click();
  await device.press("new.local");
  await expect(status(page)).toContainText("\u2068Ada!\u2069");
  const leftOf = async (locator) => (await locator.boundingBox()).x;
  expect(await leftOf(page.locator(".brand"))).toBeGreaterThan(
    await leftOf(page.locator("header nav")),
  );
  const cell = (col) =>
    page.getByRole("button", {
      name: device.words.whole(said("grid.cell.named", { row: 1, col })),
    });
  expect(await leftOf(cell(1))).toBeLessThan(await leftOf(cell(2)));
});

test("the importer's warnings are in the page's language", async ({ visit, server }) => {
  const device = await Device.open(visit, server, "ru", "packs?lang=ru");
  const { page, words } = device;
  await page
    .locator("textarea")
    .fill(
      "кошка - животное, которое мяукает\nсобака - друг человека, громко лает\nкорова - мычит и даёт молоко\nкошка - любит спать на солнце",
    );
  await device.press("source.read");
  await expect(page.locator(".warnings")).toContainText(
    words.part(said("warning.guessed_separator")),
  );
  await expect(page.locator(".skipped")).toContainText(words.part(said("skip.repeat", { row: 1 })));
});

test("a change of language keeps what was typed, and a daily attempt", async ({
  visit,
  server,
}) => {
  const device = await Device.open(visit, server, "fr", "host", { locale: "de" });
  const { page } = device;
  const teams = page.locator(".seat-plan input");
  await teams.nth(1).fill("Füchse");
  await device.choose("Français");
  await expect(teams.nth(1)).toHaveValue("Füchse");
  await expect(teams.first()).toHaveValue("");

  await page.goto(new URL("daily", server.url).href);
  await device.press("new.alone");
  const box = page.locator("main input");
  await box.fill("tour Eiff");
  await page.evaluate(() => document.querySelector(".language").click());
  await page.getByRole("dialog").getByRole("button", { name: "Українська" }).click();
  await expect(page.locator("html")).toHaveAttribute("lang", "uk");
  await expect(page.locator("main puzzle-tiles .wall").first()).toHaveAttribute("lang", "fr");
  await expect(box).toHaveValue("tour Eiff");
});

test("the usual three teams share a row on a small phone in every language", async ({
  visit,
  server,
}) => {
  const host = await visit("healthz");
  const phone = await visit("healthz", { viewport: { width: 360, height: 640 } });
  await api(host, "guests", {});
  await api(phone, "guests", {});
  for (const tag of tags()) {
    const names = filesOf(tag)["party.ftl"].match(/(?<=^plan-team-[012] = ).*/gm);
    const seats = names.map((name) => ({ kind: "team", name }));
    const { id } = await api(host, "matches", { game: "wheel", hosted: true, seats });
    await api(phone, `matches/${id}/join`, {});
    await api(host, `matches/${id}/host-actions`, { action: { type: "start" } });
    await phone.goto(new URL(`m/${id}?lang=${tag}`, server.url).href);
    await expect(phone.locator(".seat")).toHaveCount(3);
    const tops = await phone.locator(".seat").evaluateAll((all) => all.map((one) => one.offsetTop));
    expect(new Set(tops).size, tag).toBe(1);
  }
});
