// Shows that the checks of the wording find what they should, and nothing else.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { catalogOf, textOf } from "./catalog.js";
import { faultsIn } from "./faults.js";
import { unused } from "./usage.js";

const ENGLISH = `language-locale = en
hello = Hello, { $name }
long = This is still all in plain English.
seats = { $count ->
    [1] One seat
   *[other] { $count } seats
}
`;
const RUSSIAN = `language-locale = ru
hello = Привет, { $name }
long = Это по-русски.
seats = { $count ->
    [one] { $count } место
    [few] { $count } места
    [many] { $count } мест
   *[other] { $count } места
}
`;

test("each fault of a translation is found", () => {
  const faults = (files) => faultsIn(catalogOf(files), catalogOf({ "a.ftl": ENGLISH }));
  assert.deepEqual(faults({ "a.ftl": RUSSIAN }), []);
  assert.deepEqual(faults({}), ["a.ftl is missing"]);
  for (const [right, wrong, fault] of [
    ["long = Это по-русски.\n", "", "long is missing"],
    ["long =", "more = Ещё\nlong =", "more is not in English"],
    ["$name", "$who", "hello has the arguments [who], not [name]"],
    ["Привет", "{ -term }", "hello uses -term, which is not supported"],
    ["Это по-русски.", "This is still all in plain English.", "long is still in English"],
    ["    [few] { $count } места\n", "", "seats lacks [few]"],
    ["[many]", "[two] Два\n    [many]", "seats has [two], which is never chosen"],
    ["{ $count } место", "Одно", "seats has a [one] with no number, which also takes 21"],
    ["long =", "oops\nlong =", "cannot read oops"],
  ])
    assert.deepEqual(faults({ "a.ftl": RUSSIAN.replace(right, wrong) }), [`a.ftl: ${fault}`]);
});

test("a message is used if a string or a template with known words names it", () => {
  // biome-ignore lint/suspicious/noTemplateCurlyInString: It is code to be read.
  const code = 'say("home.title"); say(`offer.${kind}.mine`); say(`${code}.ask`); f("draw")';
  const used = ["home-title", "home-title-ask", "offer-draw-mine"];
  const idle = ["home-lead", "home-lead-ask", "offer-truce-mine", "offer-draw-theirs"];
  assert.deepEqual(unused([...used, ...idle], [code]), idle);
});

test("a file may have a byte order mark, and no other encoding than UTF-8", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "locale-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "a.ftl");
  writeFileSync(path, "\ufeffa = Año");
  assert.equal(textOf(path), "a = Año");
  writeFileSync(path, "a = Año", "latin1");
  assert.throws(() => textOf(path), /a\.ftl must be saved as UTF-8/);
});
