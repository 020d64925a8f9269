// The recipe for HTTPS, in real Caddy. Only the certificate differs: Caddy signs it itself.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import config from "../../playwright.config.js";
import { api } from "./accounts.js";
import { test as base, button, expect, play, start, status, X_WINS } from "./fixtures.js";
import { scan } from "./qr.js";
import { Server } from "./server.js";

const EXAMPLE = readFileSync(new URL("../../packaging/Caddyfile", import.meta.url), "utf8");
const HOST = "games.example.org";
const OFFLINE = `{
  admin off
  local_certs
  skip_install_trust
  auto_https disable_redirects
  default_bind 127.0.0.1
}`;

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  server: async ({}, use) => {
    const holder = createServer().listen(0, "127.0.0.1").unref();
    await once(holder, "listening");
    const site = `${HOST}:${holder.address().port}`;
    const options = EXAMPLE.match(/--public-url.*/)[0]
      .replace(HOST, site)
      .split(" ");
    const server = await new Server({ options }).start();
    const own = EXAMPLE.replace(`\n${HOST}`, `\n${site}`).replace("127.0.0.1:8080", server.address);
    const file = join(server.folder, "Caddyfile");
    writeFileSync(file, `${OFFLINE}\n${own}`);
    await once(holder.close(), "close");
    const env = { PATH: process.env.PATH, HOME: server.folder };
    const caddy = spawn("caddy", ["run", "--config", file], { env });
    let log = "";
    caddy.stderr.on("data", (text) => {
      log += text;
    });
    try {
      await once(caddy, "spawn");
      await expect.poll(() => log).toContain("certificate obtained successfully");
      await use({ url: `https://${site}/` });
    } finally {
      if (caddy.kill("SIGKILL")) await once(caddy, "exit");
      await server.remove();
    }
  },
});

const resolver = `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND`;
test.use({ launchOptions: { ...config.use.launchOptions, args: ["--no-proxy-server", resolver] } });

test("two homes play over HTTPS, and the proxy makes nobody the operator", async ({
  visit,
  server,
}) => {
  const browser = { ignoreHTTPSErrors: true };
  const ada = await visit("", browser);
  const frames = [];
  ada.on("websocket", (socket) => socket.on("framereceived", () => frames.push(socket.url())));
  await start(ada, "Tic-tac-toe", "Invite a friend");
  await expect(ada.locator(".share")).toContainText("Anyone with this link can open it");
  const link = await scan(ada.getByAltText("QR code"));
  expect(link).toContain(`${server.url}m/`);

  const bob = await visit(link, browser);
  await button(bob, "Take a seat").click();
  await play([ada, bob], X_WINS);
  await expect(status(ada)).toHaveText("You win!");
  expect(frames.at(-1)).toMatch(/^wss:/);
  expect(await ada.context().cookies()).toMatchObject([{ secure: true, httpOnly: true }]);
  await expect(api(ada, "operator")).rejects.toThrow("operator_only");
});
