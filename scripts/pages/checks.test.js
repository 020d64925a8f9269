// Shows that floor.js and no-any.js find what they should, and nothing else.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

/** Runs a check on files whose lines are `[source, ...what is said of that line]`. */
function expectComplaints(check, files) {
  const folder = mkdtempSync(join(tmpdir(), "parlour-checks-"));
  const expected = Object.entries(files).flatMap(([name, lines]) => {
    writeFileSync(join(folder, name), lines.map(([source]) => source).join("\n"));
    return lines.flatMap(([, ...said], index) => said.map((it) => `${name}:${index + 1}: ${it}`));
  });
  const script = fileURLToPath(new URL(check, import.meta.url));
  const run = spawnSync(process.execPath, [script, "."], { cwd: folder, encoding: "utf8" });
  rmSync(folder, { recursive: true });
  const found = run.stderr.match(/^\w[\w.]*:\d+: \S+/gm) ?? [];
  assert.deepEqual(found.sort(), expected.sort(), run.stderr);
  assert.equal(run.status, expected.length ? 1 : 0, run.stderr);
}

const SCRIPT = [
  ["const h = (tag, attributes) => document.createElement(tag), create = h;"],
  ["const box = document.createElement('div'), list = [1, 2];"],
  ["AbortSignal.timeout(1);", "api.AbortSignal.timeout_static"],
  ["const { any: either } = AbortSignal;", "api.AbortSignal.any_static"],
  ["list.with(0, 1);", "javascript.builtins.Array.with"],
  ["Object.freeze(list).toSorted();", "javascript.builtins.Array.toSorted"],
  ["new Uint8Array(1)['toReversed']();", "javascript.builtins.TypedArray.toReversed"],
  ["new Map().keys().map(String);", "javascript.builtins.Iterator.map"],
  ["Object.groupBy(list, String);", "javascript.builtins.Object.groupBy"],
  ["new Intl.Segmenter();", "javascript.builtins.Intl.Segmenter"],
  [
    "new Intl.NumberFormat().formatRange(1, 2);",
    "javascript.builtins.Intl.NumberFormat.formatRange",
  ],
  [
    "new Intl.NumberFormat('en', { roundingMode: 'ceil' });",
    "javascript.builtins.Intl.NumberFormat.NumberFormat.options_parameter.options_roundingMode_parameter",
  ],
  ["new Path2D().roundRect(0, 0, 1, 1);", "api.Path2D.roundRect"],
  [
    "document.createElement('canvas').getContext('2d')?.roundRect(0, 0, 1, 1);",
    "api.CanvasRenderingContext2D.roundRect",
  ],
  ["navigator.userActivation;", "api.Navigator.userActivation"],
  ["document.forms[0].requestSubmit();", "api.HTMLFormElement.requestSubmit"],
  ["box.inert = true;", "api.HTMLElement.inert"],
  ["requestIdleCallback(String);", "api.Window.requestIdleCallback"],
  ["window.requestIdleCallback(String);", "api.Window.requestIdleCallback"],
  ["new OffscreenCanvas(1, 1);", "api.OffscreenCanvas"],
  ["box.addEventListener('scrollend', String);", "api.Element.scrollend_event"],
  ["/(?<=a)b/;", "javascript.regular_expressions.lookbehind_assertion"],
  ["new RegExp('(?<!a)b');", "javascript.regular_expressions.lookbehind_assertion"],
  ["h('div', { popover: true });", "html.global_attributes.popover"],
  ["const opens = { popovertarget: 'menu' };", "html.elements.button.popovertarget"],
  ["create('button', { ...opens, class: 'round' });"],
  ["h('search');", "html.elements.search"],
  ["box.toggleAttribute('inert');", "html.global_attributes.inert"],
  ["h('p', { style: 'rotate: 1deg' });", "css.properties.rotate"],
  ["box.style.translate = '1px';", "css.properties.translate"],
  ["box.style.height = '1dvh';", "css.types.length.viewport_percentage_units_dynamic"],
  ["box.animate([{ scale: 1, offset: 0 }], 1);", "css.properties.scale"],
  ["box.closest('p:has(a)');", "css.selectors.has"],
  ["matchMedia('(width < 30rem)');", "css.at-rules.media.range_syntax"],
  ["list.at(-1); list.findLast(String); structuredClone(list); /(?<name>a)/;"],
  ["({ with: String, inert: 1 }).with(); ((scheduler) => scheduler)(1);"],
  ["h('dialog', { onclick: String, translate: 'no' }); box.style.transform = 'rotate(1deg)';"],
  ["navigator.vibrate?.(1); // floor-allow vibrate: It is detected."],
  ["navigator.wakeLock; // floor-allow wakeLock:", "api.Navigator.wakeLock"],
  ["// floor-allow share: Nothing here shares.", "floor-allow"],
  ["export {};"],
];

const STYLES = [
  ["p:has(a) { color: red }", "css.selectors.has"],
  ["p:nth-child(2 of .a) { color: red }", "css.selectors.nth-child.of_syntax"],
  ["p { container-type: size }", "css.properties.container-type"],
  ["@container (min-width: 1px) { p { color: red } }", "css.at-rules.container"],
  ["p { --size: calc(2 * 1cqmin) }", "css.types.length.container_query_length_units"],
  ["p { height: 100dvh }", "css.types.length.viewport_percentage_units_dynamic"],
  ["p { color: color-mix(in srgb, var(--a), red) }", "css.types.color.color-mix"],
  ["p { color: rgb(from var(--a) r g b) }", "css.types.color.rgb.relative_syntax"],
  ["p { translate: 1px }", "css.properties.translate"],
  ["p::after { content: 'x' / '' }", "css.properties.content.alt_text"],
  ["p { overflow: clip }", "css.properties.overflow.clip"],
  ["p { mask-mode: alpha }", "css.properties.mask-mode"],
  ["p { display: flex; justify-content: safe center }", "css.properties.justify-content.safe"],
  ["p { align-content: center }", "css.properties.align-content.context_block"],
  ["p { display: grid; align-content: center }"],
  ["p { height: 100vh; height: 100dvh }"],
  [
    "p { top: 0; top: calc(var(--a) * 1dvh) }",
    "css.types.length.viewport_percentage_units_dynamic",
  ],
  ["@supports selector(:has(a)) { p:has(a) { color: red } }"],
  ["@supports (container-type: size) { p { width: 1cqw } }"],
  ["@supports (height: 1dvh) { p { overflow: clip } }", "css.properties.overflow.clip"],
  ["@supports not (rotate: 1deg) { p { scale: 2 } }", "css.properties.scale"],
  ["@media (forced-colors: active) { p { accent-color: red } }"],
  // The bundler lowers these.
  ["p { user-select: none; mask: url(a.svg); @media (width < 30rem) { top: 0 }"],
  ["  & a { rotate: 1deg } }", "css.properties.rotate"],
];

/** Nothing lowers a page's inline code. */
const PAGE = [
  ["<!doctype html><style>"],
  ["p { mask: url(a.svg) }", "css.properties.mask"],
  ["p { -webkit-mask: url(a.svg); mask: url(a.svg) }"],
  ["p { a { color: red } }", "css.selectors.nesting"],
  ["</style><p popover>", "html.global_attributes.popover"],
  ["<script>class Board { static {} }", "syntax"],
  ["var pen = document.getElementById('canvas').getContext('2d');"],
  ["pen.roundRect(0, 0, 1, 1); pen.stroke();", "api.CanvasRenderingContext2D.roundRect"],
  ["</script>"],
];

test("the floor check names the file, line and feature of what an old browser lacks", () => {
  expectComplaints("floor.js", { "a.js": SCRIPT, "a.css": STYLES, "a.html": PAGE });
});

test("any is refused in a type, and not in a sentence", () => {
  expectComplaints("no-any.js", {
    "a.js": [
      ["/** For any page."],
      [" * @typedef {{"],
      [" *   view: Promise<any>,", "name"],
      [" * }} Match"],
      [" * @param {*} match", "name"],
      [" * @returns {unknown} If any. */"],
      ["export const view = (match) => /** @type {any} */ (match).view;", "name"],
    ],
    "api.d.ts": [["/** Of any game. */"], ["export type View = { [key: string]: any };", "name"]],
  });
});
