// The time left until a deadline. It wakes only when its text has to change.

/** @import { Markup } from "../dom.js" */
/** @import { Match } from "../generated/api" */
/** @import { GameModule } from "../types.js" */
import { h, icon, render } from "../dom.js";
import { serverNow } from "../session.js";
import { say } from "../words/say.js";
import { duration } from "../words/time.js";

const CLOCK = "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM12 7v5l3 2";
const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const URGENT_SECONDS = 5;
/** Timers stand still while a device sleeps, and its clock may be set. */
const JUMPS = ["visibilitychange", "clock"];

/**
 * @param {string | null} deadline With none, nothing is shown.
 * @param {number | null} [most] The most seconds to show. A deadline allows for animations too.
 * @param {boolean} [isHeld] It stands still, because the deadline is about to change.
 * @returns {Markup | null}
 */
export function countdown(deadline, most, isHeld) {
  return deadline ? h("count-down", { held: isHeld, most, deadline }) : null;
}

/**
 * @param {number} left In milliseconds.
 * @returns {Markup}
 */
export function stoppedClock(left) {
  return h("count-down", { most: Math.ceil(left / 1000) });
}

/**
 * @param {Match} match
 * @param {GameModule} game
 * @returns {[deadline: string | null, most: number | null]} What to set a countdown to.
 */
export function clockOf({ deadline, turn_seconds, view }, game) {
  const most = game.timeLimit?.(view) ?? turn_seconds;
  return [most === 0 ? null : deadline, most];
}

class Countdown extends HTMLElement {
  static observedAttributes = ["deadline", "most", "held"];
  #timer = 0;

  connectedCallback() {
    for (const type of JUMPS) document.addEventListener(type, this.#tick);
    this.#tick();
  }

  disconnectedCallback() {
    for (const type of JUMPS) document.removeEventListener(type, this.#tick);
    clearTimeout(this.#timer);
  }

  attributeChangedCallback() {
    this.#tick();
  }

  #tick = () => {
    clearTimeout(this.#timer);
    if (!this.isConnected || (this.hasAttribute("held") && this.hasChildNodes())) return;
    const deadline = this.getAttribute("deadline");
    const left = deadline ? Math.max(0, Date.parse(deadline) - serverNow()) : Infinity;
    const seconds = Math.min(Number(this.getAttribute("most") ?? Infinity), Math.ceil(left / 1000));
    // A long time is rounded down.
    const step = (seconds >= DAY && HOUR) || (seconds >= HOUR && MINUTE) || 1;
    const shown = seconds - (seconds % step);
    const figure = step === 1 ? digits(shown) : duration(shown, "narrow");
    this.classList.toggle("urgent", seconds <= URGENT_SECONDS);
    const label = h("span", { class: "unseen" }, say("countdown.label"));
    render(this, icon(CLOCK), label, h("span", { role: "timer" }, figure));
    if (deadline && left > 0) this.#timer = setTimeout(this.#tick, left - (shown - 1) * 1000);
  };
}

/**
 * @param {number} seconds
 * @returns {string} Such as "4:07".
 */
function digits(seconds) {
  return `${Math.floor(seconds / MINUTE)}:${String(seconds % MINUTE).padStart(2, "0")}`;
}

customElements.define("count-down", Countdown);
