// Takes one page through its states, and looks at each state in every size.

import { join } from "node:path";
import { setSession } from "../fixtures.js";
import { said, wordingOf } from "../words.js";
import { faultsIn } from "./faults.js";
import { survey } from "./survey.js";
import { PSEUDO, untranslated } from "./untranslated.js";

const sizes = (...pairs) => pairs.map(([width, height]) => ({ width, height }));
const PHONES = sizes([360, 640], [375, 553], [740, 340]);
const TABLETS = sizes([768, 1024], [1024, 768]);
const DEVICES = [...PHONES, ...TABLETS, ...sizes([1920, 1080])];
const PROJECTORS = sizes([1024, 768], [1280, 720], [1920, 1080]);

const PATIENCE_MS = 10_000;
/** One cause often spoils sixty names. */
const LINES_OF_A_KIND = 3;

/** A main action: `count` elements with this role and name. */
export const control = (role, name, count = 1) => ({
  label: `${role} ${name}`,
  find: (scope, words) => scope.getByRole(role, { name: words.whole(name), exact: true }),
  count,
});
export const button = (name, count) => control("button", name, count);
export const link = (name) => control("link", name);
export const keys = (count) => ({
  label: "letter keys",
  find: (scope) => scope.locator(".keys button"),
  count,
});

export class Inspector {
  faults = [];

  constructor(page, server, language, words) {
    this.language = language;
    this.words = words;
    this.page = page;
    this.server = server;
  }

  /** Opens a page as `player`, or as a stranger. */
  async open(path, player) {
    const context = this.page.context();
    const { url } = this.server;
    await this.page.setViewportSize(DEVICES[0]);
    await context.clearCookies();
    if (player) await setSession(this.page, this.server, player);
    await this.page.goto(new URL(path, url).href);
    await this.page.locator("main h1").first().waitFor({ state: "attached" });
  }

  /** Waits until the page has shown this version of its match. */
  async reach({ version }) {
    const hasReached = (wanted) => document.querySelector("main")?.dataset.version >= wanted;
    await this.page.waitForFunction(hasReached, version);
  }

  /** With neither finger nor key, since a quick second press of either is ignored. */
  press(name) {
    return button(name).find(this.page, this.words).first().dispatchEvent("click");
  }

  text(message) {
    return this.page.getByText(this.words.part(message));
  }

  labelled(message) {
    return this.page.getByLabel(this.words.part(message));
  }

  /**
   * @param {string} state
   * @param {object} [demands]
   * @param {object[]} [demands.actions] What must be in view with no scrolling.
   * @param {object | string | RegExp} [demands.shows] A message or a text to wait for.
   * @param {boolean} [demands.hasBoard] Whether the whole board must be in view.
   * @param {"phone" | "host" | "screen"} [demands.device] Which of a party's pages it is.
   */
  async check(state, { actions = [], shows, hasBoard, device } = {}) {
    const { page } = this;
    const isBigScreen = device === "screen";
    if (shows) await this.text(shows).filter({ visible: true }).first().waitFor();
    const elements = await this.#find(state, actions);
    if (this.language === PSEUDO) this.#note(state, untranslated(await wordingOf(page)));
    for (const size of isBigScreen ? PROJECTORS : DEVICES) {
      await page.setViewportSize(size);
      const fillsWidth = device === "phone" && TABLETS.includes(size);
      const demands = { isBigScreen, hasBoard, fillsWidth };
      const look = async () => faultsIn(JSON.parse(await page.evaluate(survey, elements)), demands);
      const name = `${size.width}x${size.height}`;
      // One box that refits can resize another, so a fault counts only if it stays.
      if ((await look()).length > 0) this.#note(`${state} ${name}`, await look());
      const folder = process.env.PARLOUR_SCREENSHOTS;
      if (folder) await page.screenshot({ path: join(folder, `${state}-${name}.png`) });
    }
  }

  /** Checks the dialog that a button opens, and closes it. */
  async checkDialog(opener, state, ...actions) {
    await this.press(opener);
    await this.page.getByRole("dialog").waitFor();
    await this.check(state, { actions });
    await this.press(said("close"));
  }

  async #find(state, actions) {
    const dialog = this.page.locator(":modal").last();
    const scope = (await dialog.count()) ? dialog : this.page;
    const elements = [];
    for (const { label, find, count } of actions) {
      const last = find(scope, this.words).nth(count - 1);
      await last
        .waitFor({ timeout: PATIENCE_MS })
        .catch(() => this.#note(state, [{ kind: "missing", subject: `${count} × ${label}` }]));
      const found = await find(scope, this.words).elementHandles();
      elements.push(...found.slice(0, count).map((element) => ({ label, element })));
    }
    return elements;
  }

  #note(place, faults) {
    for (const kind of new Set(faults.map((fault) => fault.kind))) {
      const all = faults.filter((fault) => fault.kind === kind);
      for (const { subject, pixels } of all.slice(0, LINES_OF_A_KIND)) {
        const amount = pixels === undefined ? "" : ` (${Number(pixels.toFixed(1))} px)`;
        this.faults.push(`${place} ${kind}: ${subject}${amount}`);
      }
      if (all.length > LINES_OF_A_KIND)
        this.faults.push(`${place} ${kind}: and ${all.length - LINES_OF_A_KIND} more`);
    }
  }
}
