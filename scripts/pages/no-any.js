// Fails if a type of the pages is written as `any`, or as JSDoc's `*`, which `tsc` would not check.
//
// Usage: node scripts/pages/no-any.js [FILE or FOLDER]...

import { relative } from "node:path";
import { SyntaxKind } from "typescript/ast";
import { sourceFiles, withProgram } from "./sources.js";

const UNCHECKED = [SyntaxKind.AnyKeyword, SyntaxKind.JSDocAllType];

const asked = process.argv.slice(2);
const files = sourceFiles(asked.length ? asked : ["crates/parlour/web"], [".js", ".d.ts"]);
/** @type {Set<string>} */
const places = new Set();

withProgram(files, (program) => {
  for (const file of files) {
    const source = program.getSourceFile(file);
    /** @param {import("typescript/ast").Node} node */
    const visit = (node) => {
      if (UNCHECKED.includes(node.kind)) {
        const { line } = source.getLineAndCharacterOfPosition(node.end);
        places.add(`${relative(".", file)}:${line + 1}`);
      }
      node.jsDoc?.forEach(visit);
      node.forEachChild(visit);
    };
    visit(source);
  }
});

for (const place of places)
  console.error(`${place}: name the type, or use unknown, in place of any`);
if (places.size) process.exitCode = 1;
