import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";

const ROLES = {
  button: "button",
  link: "a[href]",
  textbox: "input:not([type=radio], [type=checkbox], [type=hidden]), textarea",
};
/** The pages take a quicker second press for the rest of a double tap. */
const BETWEEN_PRESSES_MS = 350;

/** Runs in the page. Finds the middle of an enabled control that nothing covers. */
function locate({ selector, pattern }) {
  for (const control of document.querySelectorAll(selector)) {
    const name = control.getAttribute("aria-label") ?? (control.labels?.[0] ?? control).textContent;
    if (!new RegExp(pattern).test(name.trim())) continue;
    if (control.matches(":disabled, [aria-disabled=true]")) continue;
    control.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = control.getBoundingClientRect();
    const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
    if (width > 0 && control.contains(document.elementFromPoint(x, y))) return { x, y };
  }
  return null;
}

/** Uses a page by its controls' roles and names, with a real pointer and keys, through any driver. */
export class Person {
  #pressedAt = 0;

  constructor(driver, faults) {
    this.driver = driver;
    this.faults = faults;
  }

  /** Gives up at once if the page has reported a fault, which is then the likely cause. */
  async until(description, attempt) {
    let outcome;
    const check = async () => {
      // A script fails while one page gives way to the next.
      outcome = await attempt().catch((error) => error);
      return this.faults.length > 0 || (outcome instanceof Error ? outcome.message : !!outcome);
    };
    await expect.poll(check, { message: description, intervals: [50] }).toBe(true);
    expect(this.faults).toEqual([]);
    return outcome;
  }

  /** `name` is the whole name, or a pattern. */
  find(role, name) {
    const pattern = name.source ?? `^${name.replace(/[^\w ]/g, "\\$&")}$`;
    return this.driver.evaluate(locate, { selector: ROLES[role], pattern });
  }

  /** Waits until the control has stopped moving. */
  reach(role, name) {
    let last;
    return this.until(`the ${role} ${name} can be pressed`, async () => {
      const before = last;
      last = await this.find(role, name);
      return last && before?.x === last.x && before?.y === last.y && last;
    });
  }

  async press(name, role = "button") {
    await sleep(Math.max(0, this.#pressedAt + BETWEEN_PRESSES_MS - performance.now()));
    await this.driver.click(await this.reach(role, name));
    this.#pressedAt = performance.now();
  }

  /** Types over whatever the field holds. */
  async fill(label, text) {
    await this.press(label, "textbox");
    await this.driver.evaluate(() => document.activeElement.select());
    await this.driver.type(text);
  }

  read(pattern) {
    // biome-ignore lint/performance/useDomNodeTextContent: Hidden text must not count.
    const shown = () => document.body.innerText;
    return this.until(`the page says ${pattern}`, async () =>
      pattern.test(await this.driver.evaluate(shown)),
    );
  }

  /** Waits for the selector to match, and gives the boxes of its elements. */
  boxes(selector) {
    const measure = (all) =>
      [...document.querySelectorAll(all)].map((it) => it.getBoundingClientRect().toJSON());
    return this.until(`the page has ${selector}`, async () => {
      const found = await this.driver.evaluate(measure, selector);
      return found.length > 0 && found;
    });
  }
}
