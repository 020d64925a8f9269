import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";

/** Runs in every page before its own scripts. */
function watch() {
  const report = (fault) => navigator.sendBeacon("/fault", `${location.pathname}: ${fault}`);
  const describe = (error) => (error?.stack ? `${error}\n${error.stack}` : error);
  // In the capturing phase, it also hears of a script or a style sheet that did not load.
  addEventListener(
    "error",
    ({ error, message, target }) => report(describe(error) ?? message ?? target.outerHTML),
    true,
  );
  addEventListener("unhandledrejection", ({ reason }) => report(describe(reason)));
  addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) =>
    report(`${violatedDirective} forbids ${blockedURI}`),
  );
  console.error = (...parts) => report(parts.map(describe).join(" "));
}

/**
 * Stands between a browser and the server, and collects the pages' errors and policy breaches,
 * which WebKit's driver cannot report. As Firefox's proxy, it refuses every other address.
 */
export class Gateway {
  faults = [];
  #sockets = new Set();

  /** `prelude` is a script that also runs before each page's own. */
  async start(server, prelude = "") {
    const { hostname: host, port } = new URL(server.url);
    this.listener = createServer(async (asked, answer) => {
      if (!asked.url.startsWith("/")) return answer.writeHead(403).end();
      if (asked.url === "/fault") {
        this.faults.push(await text(asked).catch(String));
        return answer.writeHead(204).end();
      }
      if (asked.url === "/watch.js") {
        answer.writeHead(200, { "content-type": "text/javascript" });
        return answer.end(`(${watch})();${prelude}`);
      }
      const headers = { ...asked.headers, "accept-encoding": "identity" };
      const passed = request({ host, port, method: asked.method, path: asked.url, headers });
      passed.on("response", (response) => relay(response, answer).catch(() => answer.destroy()));
      asked.pipe(passed.on("error", () => answer.destroy()));
    });
    this.listener.on("upgrade", ({ method, url, headers }, socket) => {
      const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
      const upstream = connect(port, host).on("error", () => socket.destroy());
      upstream.write(`${method} ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
      socket.on("error", () => upstream.destroy());
      socket.pipe(upstream).pipe(socket);
    });
    this.listener.on("connection", (socket) => this.#sockets.add(socket));
    await once(this.listener.listen(0, "127.0.0.1"), "listening");
    this.port = this.listener.address().port;
    this.url = `http://127.0.0.1:${this.port}/`;
    return this;
  }

  stop() {
    this.listener.close();
    for (const socket of this.#sockets) socket.destroy();
  }
}

async function relay(response, answer) {
  if (!response.headers["content-type"]?.startsWith("text/html")) {
    response.pipe(answer.writeHead(response.statusCode, response.headers));
    return;
  }
  const { "content-length": _, ...headers } = response.headers;
  const page = (await text(response)).replace("<head>", '$&<script src="/watch.js"></script>');
  answer.writeHead(response.statusCode, headers).end(page);
}
