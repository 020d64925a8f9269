// Reads the pages' sources for the checks in this folder.

import { readdirSync, statSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { API, ModuleKind, ModuleResolutionKind, ScriptTarget } from "typescript/sync";

/** The newest library, so that a new API is known as one. */
const OPTIONS = {
  allowJs: true,
  checkJs: true,
  noEmit: true,
  strict: true,
  target: ScriptTarget.ESNext,
  module: ModuleKind.ESNext,
  moduleResolution: ModuleResolutionKind.Bundler,
  lib: ["lib.esnext.d.ts", "lib.dom.d.ts"],
  types: [],
};

/**
 * @param {string[]} roots Files and folders.
 * @param {string[]} extensions
 * @returns {string[]} Absolute paths, without the bundler's output.
 */
export function sourceFiles(roots, extensions) {
  const files = roots
    .flatMap((root) =>
      statSync(root).isDirectory()
        ? readdirSync(root, { recursive: true }).map((name) => resolve(root, name))
        : [resolve(root)],
    )
    .filter((file) => extensions.some((extension) => file.endsWith(extension)))
    .filter((file) => !file.includes(join(sep, "generated", "assets", sep)));
  if (!files.length) throw new Error(`There is nothing to check in ${roots.join(", ")}.`);
  return files.sort();
}

/**
 * @param {string[]} files
 * @param {(
 *   program: import("typescript/sync").Program,
 *   checker: import("typescript/sync").Checker,
 * ) => void} read
 */
export function withProgram(files, read) {
  const api = new API();
  try {
    const createPrograms = [{ rootFiles: files, compilerOptions: OPTIONS }];
    const [{ program, checker }] = api.createSnapshot({ createPrograms }).getProjects();
    read(program, checker);
  } finally {
    api.close();
  }
}
