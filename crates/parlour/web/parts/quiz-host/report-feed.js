// Keeps a quiz's report fresh, without asking for it at every mark.

/** @import { Quiz, Report } from "../../generated/api" */
import { call } from "../../api.js";
import { isRefusal } from "../../problem.js";

const SHORTEST_REST_MS = 1000;
/** A large report rests this many times as long as it took, and so leaves the server to the pupils. */
const REST_FACTOR = 4;

export class ReportFeed {
  /** @type {Report | null} */
  report = null;
  #wanted = "";
  #held = "";
  #isBusy = false;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** @param {Quiz} quiz */
  async follow({ id, version, activity }) {
    this.#wanted = `${version} ${activity}`;
    if (this.#isBusy) return;
    this.#isBusy = true;
    while (this.#held !== this.#wanted) {
      const [wanted, start] = [this.#wanted, performance.now()];
      const report = await call("GET /quizzes/{id}/report", { id }).catch((error) => {
        // Asking again helps only with an outage.
        if (!isRefusal(error, "offline", "busy")) this.#held = wanted;
      });
      if (report) {
        [this.report, this.#held] = [report, wanted];
        this.#changed();
      }
      const rest = Math.max(
        SHORTEST_REST_MS,
        report ? REST_FACTOR * (performance.now() - start) : 0,
      );
      await new Promise((resolve) => setTimeout(resolve, rest));
    }
    this.#isBusy = false;
  }
}
