// A laptop and a phone on a network of their own: two network namespaces, joined by a virtual cable.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { expect } from "./fixtures.js";
import { BINARY } from "./server.js";

/** An IPv6 address would appear a second or two later, and Chromium drops its requests when one does. */
const bringUp = (name) => [`link set ${name} addrgenmode none`, `link set ${name} up`];

class Device {
  /** `command` makes the namespace. It lasts until its input closes. */
  static async make(...command) {
    const holder = spawn(command[0], [...command.slice(1), "sh", "-c", "echo; exec cat"]);
    const [first] = await Promise.race([once(holder.stdout, "data"), once(holder.stderr, "data")]);
    expect(`${first}`, "This test needs user and network namespaces").toBe("\n");
    const device = new Device();
    device.holder = holder;
    device.enter = ["nsenter", "-t", `${holder.pid}`, "-U", "-n", "--preserve-credentials"];
    device.ip("link set lo up");
    return device;
  }

  ip(...commands) {
    const [program, ...words] = this.enter;
    execFileSync(program, [...words, "ip", "-batch", "-"], {
      input: commands.join("\n"),
      env: { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` },
    });
  }

  async openBrowser(folder) {
    const executablePath = join(folder, `browser-${this.holder.pid}`);
    const browser = process.env.CHROMIUM ?? "/usr/bin/chromium";
    const script = `#!/bin/sh\nexec ${this.enter.join(" ")} "${browser}" "$@"\n`;
    writeFileSync(executablePath, script, { mode: 0o755 });
    this.browser = await chromium.launch({ executablePath, args: ["--no-proxy-server"] });
    return this.browser;
  }

  async remove() {
    await this.browser?.close();
    this.holder.stdin.end();
  }
}

export class Room {
  folder = mkdtempSync(join(tmpdir(), "parlour-laptop-"));
  /** All that the terminal has shown. */
  said = "";

  async wire() {
    this.laptop = await Device.make("unshare", "--user", "--map-root-user", "--net");
    this.phone = await Device.make(...this.laptop.enter, "unshare", "--net");
    this.laptop.ip(
      `link add name wlan0 type veth peer name wlan0 netns ${this.phone.holder.pid}`,
      "link add name host2 type veth peer name guest2",
      "address add 192.168.56.1/24 dev host2",
      ...["wlan0", "host2", "guest2"].flatMap(bringUp),
    );
    this.phone.ip(...bringUp("wlan0"));
  }

  /** The laptop's address ends in 7. */
  joinWifi(network) {
    this.phone.ip("address flush dev wlan0", `address add ${network}.50/24 dev wlan0`);
    this.laptop.ip(
      "address flush dev wlan0",
      `address add ${network}.7/24 dev wlan0`,
      `route add default via ${network}.1 dev wlan0`,
    );
  }

  /** Starts the bare program in a terminal, and gives the link at which it opens the browser. */
  async doubleClick() {
    const [opener, opened] = ["opener", "opened"].map((name) => join(this.folder, name));
    rmSync(opened, { force: true });
    const script = `#!/bin/sh\necho "$1" >${opened}.part && mv ${opened}.part ${opened}\n`;
    writeFileSync(opener, script, { mode: 0o755 });
    const env = { PATH: process.env.PATH, HOME: this.folder, BROWSER: opener, BINARY };
    const [program, ...words] = this.laptop.enter;
    const command = ["script", "-qec", 'exec "$BINARY"', "/dev/null"];
    this.window = spawn(program, [...words, ...command], { env });
    this.window.stdout.on("data", (text) => {
      this.said += text;
    });
    await expect.poll(() => existsSync(opened) || this.said).toBe(true);
    return readFileSync(opened, "utf8").trim();
  }

  /** The terminal hangs up. */
  async closeWindow() {
    if (this.window?.kill("SIGKILL")) await once(this.window, "exit");
  }

  async remove() {
    await this.closeWindow();
    await Promise.all([this.phone?.remove(), this.laptop?.remove()]);
    rmSync(this.folder, { recursive: true, maxRetries: 5 });
  }
}
