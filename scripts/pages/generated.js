// Writes files into web/generated, which is committed so that building Parlour needs no Node.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";

export const WEB = fileURLToPath(new URL("../../crates/parlour/web", import.meta.url));
export const GENERATED = join(WEB, "generated");

/**
 * With `--check` it writes nothing, and fails the script if the file is stale.
 * @param {string} path
 * @param {Uint8Array | string} content
 */
export function keepCurrent(path, content) {
  if (existsSync(path) && readFileSync(path).equals(Buffer.from(content))) return;
  if (process.argv.includes("--check")) {
    console.error(`${relative(".", path)} is stale. Run: node ${relative(".", process.argv[1])}`);
    process.exitCode = 1;
    return;
  }
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}
