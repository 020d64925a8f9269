// Holds the pages' own way of filling in messages to Fluent's, and the mail's patterns to CLDR.

import { runInNewContext } from "node:vm";
import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";
import { buildSync } from "esbuild";
import {
  catalogOf,
  expressionsIn,
  filesOf,
  messagesIn,
  tags,
  variableOf,
} from "../../scripts/locales/catalog.js";
import { expect, test } from "./fixtures.js";
import { Words } from "./words.js";

const COUNTS = [0, 0.5, 1, 2, 2.5, 3, 5, 11, 21, 22, 103];

/** The library's own drops `type`, which the specification allows. */
const NUMBER = ([number], { type }) => new FluentNumber(Number(number.valueOf()), { type });

function referenceFor(tag) {
  const files = Object.values(filesOf(tag));
  const [, locale] = files.join("\n").match(/^language-locale = (.*)$/m);
  const bundle = new FluentBundle(locale, { useIsolating: false, functions: { NUMBER } });
  for (const text of files) bundle.addResource(new FluentResource(text));
  return { locale, say: (id, values) => bundle.formatPattern(bundle.getMessage(id).value, values) };
}

function pageWith(WORDS, console) {
  const entryPoints = ["crates/parlour/web/words/say.js"];
  const [{ text }] = buildSync({
    entryPoints,
    bundle: true,
    globalName: "words",
    write: false,
  }).outputFiles;
  return runInNewContext(`${text}; words`, { WORDS, console });
}

test("every message of every language reads on a page as it does in Fluent", async ({ server }) => {
  for (const tag of tags()) {
    const { messages } = await Words.of(server, tag);
    const [page, reference] = [pageWith(messages), referenceFor(tag)];
    const all = [...catalogOf(filesOf(tag)).values()].flatMap(messagesIn);
    const sent = all.filter(([id]) => id in messages);
    expect(sent.length).toBeGreaterThan(1000);
    const differing = sent.flatMap(([id, pattern]) => {
      const names = expressionsIn(pattern).flatMap((one) => variableOf(one) ?? []);
      return (names.length ? [...COUNTS, "final"] : [0]).flatMap((value) => {
        const values = Object.fromEntries(names.map((name) => [name, value]));
        const said = page.say(id, values).replace(/[\u2068\u2069]/g, "");
        return said === reference.say(id, values) ? [] : [`${id} ${value}: ${said}`];
      });
    });
    expect(differing, tag).toEqual([]);
  }
});

test("a message or a value that is missing is logged, and throws nothing", () => {
  const logged = [];
  const page = pageWith(
    { greeting: ["Hello, ", ["name"]] },
    { error: (text) => logged.push(text) },
  );
  expect([page.say("no.such"), page.say("greeting")]).toEqual(["no.such", "Hello, "]);
  expect(logged).toHaveLength(2);
});

test("the mail's dates and lists are CLDR's, as the browser has it", async ({ page }) => {
  // Between them they have every month and weekday.
  const dates = Array.from({ length: 12 }, (_, month) => new Date(Date.UTC(2026, month, 3, 9, 5)));
  for (const tag of tags()) {
    const { locale, say } = referenceFor(tag);
    const own = dates.map((date) =>
      say("format-moment", {
        weekday: say("format-weekday", { number: date.getUTCDay() || 7 }),
        month: say("format-month", { number: date.getUTCMonth() + 1 }),
        ...{ day: 3, hour: "09", minute: "05", zone: "UTC" },
      }),
    );
    own.push(
      say("format-list-end", {
        start: say("format-list-middle", { start: "A", next: "B" }),
        next: "C",
      }),
    );
    const fromBrowser = ([locale, dates]) => {
      const day = { weekday: "long", day: "numeric", month: "long", timeZone: "UTC" };
      const time = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" };
      const moments = dates.map(
        (date) => `${date.toLocaleString(locale, { ...day, ...time })} UTC`,
      );
      return [...moments, new Intl.ListFormat(locale).format(["A", "B", "C"])];
    };
    expect(own, tag).toEqual(await page.evaluate(fromBrowser, [locale, dates]));
  }
});
