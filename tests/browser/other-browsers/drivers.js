// Each opens a phone's window, and gives `goto`, `evaluate`, `click`, `type`, `screenshot` and `close`.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, MOVING } from "../fixtures.js";

const SIZE = { width: 390, height: 740 };

/** Playwright's pages and Puppeteer's are alike in all of this. */
function drive(page, close) {
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, argument) => page.evaluate(script, argument),
    click: ({ x, y }) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot(),
    close,
  };
}

export async function openChromium(browser) {
  const page = await browser.newPage({ viewport: SIZE, ...MOVING });
  return drive(page, () => page.close());
}

/**
 * The system's Firefox, over WebDriver BiDi, since Playwright needs a build of its own.
 * Puppeteer switches off its telemetry and updates.
 */
export async function openFirefox(gateway) {
  const { launch } = await import("puppeteer-core");
  const browser = await launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
    extraPrefsFirefox: {
      "network.captive-portal-service.enabled": false,
      // Whatever else it would fetch goes to the gateway, which refuses it. Loopback is never proxied.
      "network.proxy.type": 1,
      "network.proxy.http": "127.0.0.1",
      "network.proxy.http_port": gateway.port,
      "network.proxy.ssl": "127.0.0.1",
      "network.proxy.ssl_port": gateway.port,
      "network.proxy.allow_bypass": false,
      "network.proxy.failover_direct": false,
      "network.dns.disabled": true,
      "network.trr.mode": 5,
      "dom.ipc.processPrelaunch.enabled": false,
    },
  });
  const [page] = await browser.pages();
  await page.setViewport(SIZE);
  return drive(page, () => browser.close());
}

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

/** WebKitGTK's own small browser, which has no headless mode, over classic WebDriver. */
export async function openWebKit() {
  const home = mkdtempSync(join(tmpdir(), "parlour-webkit-"));
  const children = [];
  const run = async (program, options, more) => {
    const child = spawn(program, options, { detached: true, ...more });
    await once(child, "spawn");
    children.unshift(child);
    return child;
  };
  const close = async () => {
    for (const child of children.filter((it) => it.exitCode === null && !it.signalCode)) {
      // The whole group, since the driver leaves its browser running.
      process.kill(-child.pid);
      await once(child, "exit");
    }
    rmSync(home, { recursive: true, maxRetries: 5 });
  };
  try {
    const screen = await run("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    const [display] = await once(screen.stdout, "data");
    const port = await freePort();
    const env = {
      PATH: process.env.PATH,
      HOME: home,
      DISPLAY: `:${String(display).trim()}`,
      LANG: "C.UTF-8",
      NO_AT_BRIDGE: "1",
      // With no graphics card, painting in software is the quicker way.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    };
    await run("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], { env, stdio: "ignore" });
    return { ...(await startSession(`http://127.0.0.1:${port}`)), close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function startSession(driver) {
  const send = async (path, body) => {
    const response = await fetch(
      driver + path,
      body && { method: "POST", body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await expect(() => send("/status")).toPass({ timeout: 20_000, intervals: [50] });
  const { sessionId } = await send("/session", { capabilities: {} });
  const command = (path, body) => send(`/session/${sessionId}/${path}`, body);
  const act = (type, actions) => command("actions", { actions: [{ type, id: type, actions }] });
  await command("window/rect", SIZE);
  return {
    goto: (url) => command("url", { url }),
    evaluate: (script, argument = null) =>
      command("execute/sync", { script: `return (${script})(arguments[0])`, args: [argument] }),
    click: ({ x, y }) =>
      act("pointer", [
        { type: "pointerMove", x, y, duration: 0 },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    type: (text) =>
      act(
        "key",
        [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))),
      ),
    screenshot: async () => Buffer.from(await command("screenshot"), "base64"),
  };
}
