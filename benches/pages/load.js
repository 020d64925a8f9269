// Times first visits over a slow line, and prints a table. docs/performance.md has the method.
//
// Usage: node benches/pages/load.js [--runs 9] BINARY [OTHER_BINARY]

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { SlowLine } from "./slow-line.js";
import { prepareVisits, watchFor } from "./visits.js";

/**
 * @typedef {import("./visits.js").Visit} Visit
 * @typedef {{seconds: number, requests: number, bytes: number}} Load
 */

const LINE = { roundTripMs: 150, bitsPerSecond: 1_600_000 };
const TARGET_SECONDS = 1.3;
const PATIENCE_MS = 20_000;
const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, isMobile: true };
/** A browser treats 127.0.0.1 as secure, and accepts compression there that a LAN would not get. */
const HOST = "parlour.test";

/** @type {(() => unknown)[]} */
const cleanups = [];

/**
 * @param {string} binary
 * @returns {Promise<URL>}
 */
async function serve(binary) {
  const folder = mkdtempSync(join(tmpdir(), "parlour-pages-"));
  cleanups.unshift(() => rmSync(folder, { recursive: true }));
  const options = ["--listen", "127.0.0.1:0", "--database", join(folder, "bench.db")];
  const server = spawn(binary, ["serve", ...options], { stdio: ["ignore", "pipe", "ignore"] });
  await once(server, "spawn");
  cleanups.unshift(() => server.kill() && once(server, "exit"));
  for await (const line of createInterface(server.stdout)) {
    const [, address] = line.match(/ready at (\S+)/) ?? [];
    if (address) return new URL(`http://127.0.0.1:${new URL(address).port}/`);
  }
  throw new Error(`${binary} did not start.`);
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {URL} server
 * @param {Visit} visit
 * @returns {Promise<Load>}
 */
async function load(browser, server, visit) {
  const line = new SlowLine(LINE);
  const port = await line.open(Number(server.port));
  const page = await browser.newPage(PHONE);
  /** @type {number | undefined} */
  let askedAt;
  /** @type {Load | undefined} */
  let result;
  try {
    await page.exposeFunction("mark", (event, time) => {
      if (event === "asked") askedAt ??= time;
      if (event !== "ready") return;
      const { requests, down } = line;
      result ??= { seconds: (time - askedAt) / 1000, requests, bytes: down.bytes };
      void page.close();
    });
    await page.addInitScript(watchFor, visit);
    await Promise.all([
      page.waitForEvent("close", { timeout: PATIENCE_MS }),
      page.goto(`http://${HOST}:${port}/${visit.path}`, { waitUntil: "commit" }),
    ]);
    return result;
  } catch (cause) {
    throw new Error(`"${visit.name}" never became ready.`, { cause });
  } finally {
    await page.context().close();
    line.close();
  }
}

/**
 * @param {number[]} values
 * @returns {number}
 */
function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/**
 * @param {number[]} values
 * @param {string} [unit]
 * @returns {string} The median, with the lowest and the highest.
 */
function spread(values, unit = "") {
  const figures = [median(values), Math.min(...values), Math.max(...values)];
  const [middle, lowest, highest] = figures.map((figure) => figure.toFixed(2));
  return `${middle}${unit} (${lowest}–${highest})`;
}

/**
 * @param {Load[]} loads
 * @returns {string[]}
 */
function cells(loads) {
  return [
    spread(loads.map(({ seconds }) => seconds)),
    median(loads.map(({ requests }) => requests)).toFixed(0),
    median(loads.map(({ bytes }) => bytes / 1024)).toFixed(0),
  ];
}

/**
 * @param {string} name
 * @param {Load[]} loads
 * @param {Load[]} [others] The other binary's, from the same rounds.
 * @returns {string[]}
 */
function row(name, loads, others) {
  const isMet = median(loads.map(({ seconds }) => seconds)) <= TARGET_SECONDS;
  const own = [name, ...cells(loads), isMet ? "Met" : "Missed"];
  if (!others) return own;
  const ratios = loads.map(({ seconds }, round) => seconds / others[round].seconds);
  return [...own, ...cells(others), spread(ratios, "×")];
}

const { values, positionals: binaries } = parseArgs({
  options: { runs: { type: "string", default: "9" } },
  allowPositionals: true,
});
if (![1, 2].includes(binaries.length) || !/^[1-9]\d*$/.test(values.runs)) {
  console.error("Usage: node benches/pages/load.js [--runs 9] BINARY [OTHER_BINARY]");
  process.exit(2);
}

try {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args: ["--no-proxy-server", `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND`],
  });
  cleanups.unshift(() => browser.close());
  const sides = [];
  for (const binary of binaries) {
    const server = await serve(binary);
    sides.push({ server, visits: await prepareVisits(server.href) });
  }

  const columns = ["Seconds", "Requests", "KiB"];
  const compared = sides[1] ? ["Other, seconds", "Requests", "KiB", "Ratio"] : [];
  const header = ["", ...columns, `${TARGET_SECONDS} s`, ...compared];
  /** @type {(texts: string[]) => void} */
  const print = (texts) => console.log(`| ${texts.join(" | ")} |`);
  print(header);
  print(header.map(() => "---"));
  for (const [index, { name }] of sides[0].visits.entries()) {
    /** @type {Load[][]} */
    const loads = sides.map(() => []);
    // Round 0 only warms up the browser and the servers. The binaries take turns within a round.
    for (let round = 0; round <= Number(values.runs); round++) {
      for (const [side, { server, visits }] of sides.entries()) {
        const measured = await load(browser, server, visits[index]);
        if (round > 0) loads[side].push(measured);
      }
    }
    print(row(name, ...loads));
  }
} finally {
  for (const cleanup of cleanups) await cleanup();
}
