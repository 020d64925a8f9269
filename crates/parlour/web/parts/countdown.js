// The time left until a deadline. It wakes only when its text has to change.

/** @import { GameModule, Match } from "../types.js" */
import { fill, h, icon } from "../dom.js";
import { serverNow } from "../session.js";
import { say } from "../words/index.js";
import { duration } from "../words/time.js";

const CLOCK = "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM12 7v5l3 2";
const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const URGENT_SECONDS = 5;

export class Countdown extends HTMLElement {
  /** @type {number | null} */
  #deadline = null;
  #most = Infinity;
  #timer = 0;
  #figure = h("span", { role: "timer" });

  connectedCallback() {
    // Timers stand still while a device sleeps.
    document.addEventListener("visibilitychange", this.#tick);
    this.#tick();
  }

  disconnectedCallback() {
    document.removeEventListener("visibilitychange", this.#tick);
    clearTimeout(this.#timer);
  }

  /**
   * @param {string | null} deadline With none, nothing is shown.
   * @param {number | null} [most] The most seconds to show. A deadline allows for animations too.
   * @returns {this}
   */
  set(deadline, most) {
    this.#deadline = deadline ? Date.parse(deadline) : null;
    this.#most = most ?? Infinity;
    fill(this, ...(deadline ? this.#face() : []));
    this.#tick();
    return this;
  }

  /**
   * Shows a clock that is not running.
   * @param {number} left In milliseconds.
   * @returns {this}
   */
  stopAt(left) {
    this.hold();
    fill(this, ...this.#face());
    this.#write(Math.ceil(left / 1000));
    return this;
  }

  /** Stands still until the next `set`. */
  hold() {
    this.#deadline = null;
    this.#tick();
  }

  #tick = () => {
    clearTimeout(this.#timer);
    if (this.#deadline === null || !this.isConnected) return;
    const left = Math.max(0, this.#deadline - serverNow());
    const shown = this.#write(Math.min(this.#most, Math.ceil(left / 1000)));
    if (left > 0) this.#timer = setTimeout(this.#tick, left - (shown - 1) * 1000);
  };

  /** @returns {Node[]} */
  #face() {
    return [icon(CLOCK), h("span", { class: "unseen" }, say("countdown.label")), this.#figure];
  }

  /**
   * @param {number} seconds
   * @returns {number} The seconds as they are shown: a long time is rounded down.
   */
  #write(seconds) {
    const step = (seconds >= DAY && HOUR) || (seconds >= HOUR && MINUTE) || 1;
    const shown = seconds - (seconds % step);
    this.#figure.textContent = step === 1 ? digits(shown) : duration(shown, "narrow");
    this.classList.toggle("urgent", seconds <= URGENT_SECONDS);
    return shown;
  }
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

/**
 * @param {number} seconds
 * @returns {string} Such as "4:07".
 */
function digits(seconds) {
  return `${Math.floor(seconds / MINUTE)}:${String(seconds % MINUTE).padStart(2, "0")}`;
}

customElements.define("count-down", Countdown);
