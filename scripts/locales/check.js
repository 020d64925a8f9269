// Fails unless every language has every message with the same arguments, and every message is used.
//
// Usage: node scripts/locales/check.js [TAG]...

import { sourceFiles } from "../pages/sources.js";
import { catalogOf, filesOf, messagesIn, tags } from "./catalog.js";
import { faultsIn } from "./faults.js";
import { codeIn, unused } from "./usage.js";

/** `cargo test wording` holds these to the server's own lists of reasons. */
const CHECKED_BY_CARGO = ["refusals.ftl", "importer.ftl"];
const SERVER = [
  "app/mail",
  "app/players",
  "doors/web",
  "doors/spreadsheet",
  "doors/api",
  "wording",
];

const asked = process.argv.slice(2);
const english = catalogOf(filesOf("en"));
const faults = (asked.length ? asked : tags()).flatMap((tag) =>
  faultsIn(tag === "en" ? english : catalogOf(filesOf(tag)), english).map((it) => `${tag}/${it}`),
);

if (asked.length === 0) {
  const files = [...english].filter(([name]) => !CHECKED_BY_CARGO.includes(name));
  const ids = files.flatMap(([, file]) => messagesIn(file).map(([id]) => id));
  const pages = sourceFiles(["crates/parlour/web"], [".js", ".d.ts"]);
  const server = sourceFiles(
    SERVER.map((folder) => `crates/parlour/src/${folder}`),
    [".rs"],
  );
  faults.push(...unused(ids, codeIn([...pages, ...server])).map((id) => `${id} is never used`));
}

for (const fault of faults) console.error(fault);
if (faults.length) process.exitCode = 1;
