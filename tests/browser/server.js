import { execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const BINARY =
  process.env.PARLOUR_TEST_BINARY ??
  resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/parlour");

function emptyPostgres() {
  const { PARLOUR_TEST_POSTGRES: url, PARLOUR_TEST_POSTGRES_BIN: bin } = process.env;
  if (!url) throw new Error("This test needs PostgreSQL. Run scripts/test.");
  const name = `test_${randomBytes(6).toString("hex")}`;
  execFileSync(join(bin, "psql"), [url, "-qc", `CREATE SCHEMA ${name}`]);
  return `${url}?options=-c%20search_path%3D${name}`;
}

/** The real binary on a free port, with a database of its own. */
export class Server {
  log = "";
  address = "127.0.0.1:0";

  constructor({ kind = "SQLite", database, options = [] } = {}) {
    this.folder = mkdtempSync(join(tmpdir(), "parlour-"));
    this.database =
      database ?? (kind === "SQLite" ? join(this.folder, "test.db") : emptyPostgres());
    this.options = options;
  }

  async start() {
    const options = ["--listen", this.address, "--database", this.database, ...this.options];
    this.process = spawn(BINARY, ["serve", ...options]);
    this.process.stderr.on("data", (text) => {
      this.log += text;
    });
    const greeting = await new Promise((done, fail) => {
      let said = "";
      this.process.stdout.on("data", (text) => {
        said += text;
        if (said.includes("Its data is in")) done(said);
      });
      this.process.on("error", fail).on("exit", () => fail(new Error(`It stopped: ${this.log}`)));
    });
    const { port, pathname } = new URL(greeting.match(/ready at (\S+)/)[1]);
    this.address = greeting.match(/listens on (\S+)/)?.[1] ?? `127.0.0.1:${port}`;
    this.url = `http://${this.address}${pathname}`;
    return this;
  }

  /** Runs another command on this server's database. */
  operate(...words) {
    return execFileSync(BINARY, [...words, "--database", this.database], { encoding: "utf8" });
  }

  async kill() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}
