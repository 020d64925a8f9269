// Fails if the pages use something that one of the oldest supported browsers lacks.
//
// Usage: node scripts/pages/floor.js [FILE or FOLDER]...
//
// Code that detects a feature first, or can do without it, says so in a comment that holds for the
// whole file. It names the last parts of each feature, as reported, and gives a reason:
//
//     // floor-allow vibrate: A phone that cannot vibrate stays still.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join, relative } from "node:path";
import { transformSync } from "esbuild";
import { FLOOR } from "./browsers.js";
import { ALLOWED } from "./floor/allowed.js";
import { checkMarkup, inlineCode } from "./floor/markup.js";
import { checkScript } from "./floor/scripts.js";
import { checkBundledStyles, TARGET } from "./floor/styles.js";
import { sourceFiles, withProgram } from "./sources.js";

/** @typedef {import("./floor/support.js").Finding} Finding */

const ALLOWANCE = /floor-allow ([\w.-]+(?:, [\w.-]+)*): *\w/g;

/**
 * An inline script is not bundled, so nothing lowers its syntax.
 * @param {string} script
 * @returns {Finding[]}
 */
function checkSyntax(script) {
  const [asWritten, lowered] = ["esnext", TARGET].map((target) =>
    transformSync(script, { target }),
  );
  if (asWritten.code === lowered.code) return [];
  const line = script.split("\n").findIndex((text) => text.trim()) + 1;
  return [{ feature: "syntax in this script", browsers: Object.keys(FLOOR), line }];
}

/**
 * @param {string[]} files
 * @returns {Map<string, Finding[]>}
 */
function checkFiles(files) {
  const folder = mkdtempSync(join(tmpdir(), "parlour-floor-"));
  const findings = new Map(files.map((file) => [file, []]));
  /** For each script that TypeScript reads, the file that it came from. */
  const origins = new Map();
  try {
    for (const file of files) {
      const text = readFileSync(file, "utf8");
      if (extname(file) === ".js") origins.set(file, file);
      if (extname(file) === ".css") findings.set(file, checkBundledStyles(text));
      if (extname(file) === ".html") {
        const [script, copy] = [inlineCode(text, "script"), join(folder, `${origins.size}.js`)];
        findings.set(file, [...checkMarkup(text), ...checkSyntax(script)]);
        // As a module, it shares no variables with another page's script.
        writeFileSync(copy, `${script}\nexport {};`);
        origins.set(copy, file);
      }
    }
    withProgram([...origins.keys()], (program, checker) => {
      for (const [script, file] of origins) {
        findings.get(file).push(...checkScript(checker, program.getSourceFile(script)));
      }
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
  return findings;
}

/**
 * @param {string} file
 * @param {Finding[]} findings
 * @returns {string[]} A line for each use that is not allowed, and each allowance that is not used.
 */
function complaints(file, findings) {
  const text = readFileSync(file, "utf8");
  const allowances = [...text.matchAll(ALLOWANCE)].flatMap(({ 1: names, index }) =>
    names.split(", ").map((name) => ({
      name,
      line: text.slice(0, index).split("\n").length,
      covered: findings.filter(({ feature }) => `.${feature}.`.includes(`.${name}.`)),
    })),
  );
  const refused = findings
    .filter(
      ({ feature }) => !Object.keys(ALLOWED).some((key) => `${feature}.`.startsWith(`${key}.`)),
    )
    .filter((finding) => !allowances.some(({ covered }) => covered.includes(finding)))
    .map(({ line, feature, browsers }) => {
      const versions = browsers.map((browser) => `${browser} ${FLOOR[browser]}`).join(", ");
      return { line, says: `${feature} is missing or incomplete in ${versions}` };
    });
  const unused = allowances
    .filter(({ covered }) => !covered.length)
    .map(({ line, name }) => ({ line, says: `floor-allow ${name} allows nothing` }));
  const all = [...refused, ...unused].sort((one, other) => one.line - other.line);
  return [...new Set(all.map(({ line, says }) => `${relative(".", file)}:${line}: ${says}`))];
}

const asked = process.argv.slice(2);
const roots = asked.length ? asked : ["crates/parlour/web", "crates/parlour/src/doors"];
const files = sourceFiles(roots, [".js", ".css", ".html"]);
const lines = [...checkFiles(files)].flatMap(([file, findings]) => complaints(file, findings));
for (const line of lines) console.error(line);
if (lines.length) {
  console.error("Do without these, or allow them as scripts/pages/floor.js says.");
  process.exitCode = 1;
} else {
  console.log(`${files.length} files keep to the oldest supported browsers.`);
}
