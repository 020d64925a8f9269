// A match's analysis, as it arrives.

/** @import { AnalysedPosition, Analysis, Mistake } from "../../generated/api" */
/** @import { Turn } from "./turns.js" */
import { call } from "../../api.js";
import { isRefusal } from "../../problem.js";
import { say } from "../../words/say.js";
import { explain } from "../message.js";
import { kindOf } from "./verdicts.js";

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;
/** An opinion wavers by this much from move to move. */
const LEAST_SWING = 0.05;

export class Study {
  /** @type {Analysis} */
  #known = { complete: false, items: [], mistakes: [] };
  #failure = "";

  /**
   * Asks for as long as the server is at work, busy or away. It holds each request until it has news.
   * @param {string} id
   * @param {() => void} onNews
   */
  async follow(id, onNews) {
    let delay = FIRST_RETRY_MS;
    while (this.isGrowing) {
      const known = this.#known.items.length;
      try {
        const answer = await call("GET /matches/{id}/analysis", { id, known });
        // A server that has started again has less to show for a while.
        if (answer.complete || answer.items.length > known) this.#known = answer;
        delay = FIRST_RETRY_MS;
      } catch (error) {
        if (isRefusal(error, "busy", "rate_limited", "offline")) {
          await new Promise((resolve) => setTimeout(resolve, delay));
          delay = Math.min(2 * delay, LONGEST_RETRY_MS);
        } else {
          const isWithheld = isRefusal(error, "forbidden");
          this.#failure = isWithheld ? explain(error) : say("replay.review.failed");
        }
      }
      onNews();
    }
  }

  get isGrowing() {
    return !this.#known.complete && !this.#failure;
  }

  get hasFailed() {
    return this.#failure !== "";
  }

  /**
   * @param {Turn} turn
   * @returns {AnalysedPosition | undefined}
   */
  positionAt({ since }) {
    return this.#known.items.find(({ version }) => version === since);
  }

  /**
   * @param {Turn} turn
   * @returns {Mistake | undefined}
   */
  mistakeAt(turn) {
    return this.#known.mistakes.find(({ version }) => version === turn.version);
  }

  /** @returns {string} */
  summary() {
    if (!this.#known.complete) return this.#failure || say("replay.review.waiting");
    const { items, mistakes } = this.#known;
    const [count, slips, doubts] = ["mistake", "slip", "doubt"].map(
      (kind) => mistakes.filter((it) => kindOf(it) === kind).length,
    );
    const none = slips === 0 && items.every(({ proven }) => proven) ? "flawless" : "none";
    const sentences = [
      say(`replay.review.${count > 0 ? "some" : none}`, { count }),
      slips > 0 && say("replay.review.slips", { count: slips }),
      doubts > 0 && say("replay.review.doubts", { count: doubts }),
    ];
    return sentences.filter(Boolean).join(" ");
  }

  /**
   * A match can slip away with no move bad enough to be marked.
   * @param {Turn[]} turns
   * @returns {number | undefined} The turn just before the chances moved most, if they ever did.
   */
  turningPoint(turns) {
    if (!this.#known.complete) return undefined;
    const chances = turns.map((turn) => this.positionAt(turn)?.chance ?? Number.NaN);
    const swings = chances.slice(1).map((chance, index) => Math.abs(chance - chances[index]) || 0);
    const largest = Math.max(LEAST_SWING, ...swings);
    return largest > LEAST_SWING ? swings.indexOf(largest) : undefined;
  }
}
