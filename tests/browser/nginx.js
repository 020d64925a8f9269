import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "./fixtures.js";
import { Server } from "./server.js";

const EXAMPLE = readFileSync(new URL("../../packaging/nginx.conf", import.meta.url), "utf8");

function replace(text, pattern, replacement) {
  expect(text).toMatch(pattern);
  return text.replace(pattern, replacement);
}

/** The example without TLS. A cookie `node=N` prefers that node, and the others stand in for it. */
function configure(port, nodes) {
  const upstreams = (example) =>
    nodes.map((preferred, number) => {
      const lines = nodes.map(
        (node) => `server ${node.address}${node === preferred ? "" : " backup"};`,
      );
      const named = example.replace("parlour", `node${number}`);
      return replace(named, /server 127\.0\.0\.1:8080;/, lines.join("\n"));
    });
  let site = replace(EXAMPLE, /upstream parlour \{[^}]*\}/, (found) => upstreams(found).join("\n"));
  site = replace(site, /http:\/\/parlour;/, () => "http://node$node;");
  site = replace(site, /listen 443 ssl;/, `listen 127.0.0.1:${port};`);
  site = replace(site, /ssl_certificate.*/g, "");
  site = replace(site, /access_log off;/, "");
  const folders = ["client_body", "proxy", "fastcgi", "scgi", "uwsgi"];
  return `daemon off; master_process off; pid pid; error_log stderr; events {}
    http {
      ${folders.map((name) => `${name}_temp_path ${name};`).join(" ")}
      map $cookie_node $node { default $cookie_node; "" 0; }
      log_format routes "$node $status $upstream_addr";
      access_log routes.log routes;
      ${site}
    }`;
}

/** Real nginx on a free port, with nodes that share a database behind it, under `/games`. */
export class Nginx {
  log = "";
  nodes = [];
  folder = mkdtempSync(join(tmpdir(), "parlour-nginx-"));

  async start({ kind, count = 1, options = [] }) {
    // The nodes must know the port first. It is held meanwhile, so that nothing else takes it.
    const holder = createServer().listen(0, "127.0.0.1").unref();
    await once(holder, "listening");
    const { port } = holder.address();
    this.url = `http://127.0.0.1:${port}/games/`;
    const behind = ["--public-url", this.url.slice(0, -1), "--trusted-proxy", "127.0.0.1"];
    while (this.nodes.length < count) {
      const database = this.nodes[0]?.database;
      const node = new Server({ kind, database, options: [...behind, ...options] });
      this.nodes.push(await node.start());
    }
    writeFileSync(join(this.folder, "nginx.conf"), configure(port, this.nodes));
    await once(holder.close(), "close");

    const binary = process.env.NGINX ?? "/usr/sbin/nginx";
    this.process = spawn(binary, ["-p", this.folder, "-c", "nginx.conf", "-e", "stderr"]);
    this.process.stderr.on("data", (text) => {
      this.log += text;
    });
    await once(this.process, "spawn");
    const answer = () =>
      fetch(`${this.url}readyz`).then(
        ({ status }) => status,
        () => this.log,
      );
    await expect.poll(answer).toBe(200);
  }

  /** The nodes, by number, that have answered so to the browser that prefers `preferred`. */
  answerers(preferred, status) {
    const lines = readFileSync(join(this.folder, "routes.log"), "utf8").split("\n");
    const numbers = lines
      .filter((line) => line.startsWith(`${preferred} ${status} `))
      .map((line) => this.nodes.findIndex((node) => line.endsWith(node.address)));
    return [...new Set(numbers)];
  }

  async remove() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
    await Promise.all(this.nodes.map((node) => node.remove()));
    rmSync(this.folder, { recursive: true });
  }
}
