// Brings the server's pack into line with the page's, whatever was lost or changed on the way.

/** @import { Pack, PackChange } from "../../generated/api" */
/** @import { Content } from "./merge.js" */
import { call, idempotencyKey } from "../../api.js";
import { isRefusal, Problem } from "../../problem.js";
import { ensurePlayer } from "../../session.js";
import { merge } from "./merge.js";
import { isSameList } from "./pairing.js";

/** @typedef {Pack & Content} Saved */

export const SETTINGS = /** @type {const} */ (["name", "language", "shuffled", "next"]);
const MOST_MERGES = 3;

export class Saver {
  #key = idempotencyKey();
  /** @type {Content[]} What was sent with no reply, and so may be what the server has. */
  #unanswered = [];

  /** @param {Saved} [saved] Without it, the first save makes the pack. */
  constructor(saved) {
    this.saved = saved;
  }

  /** @returns {boolean} Whether the server may have something other than `saved`. */
  isInDoubt() {
    return this.#unanswered.length > 0;
  }

  /** The next save makes a new pack. */
  startAnew() {
    [this.saved, this.#key, this.#unanswered] = [undefined, idempotencyKey(), []];
  }

  /**
   * @param {Content} wanted
   * @param {(merged: Content) => void} adopt Shows `wanted` with the changes made elsewhere.
   * @returns {Promise<Saved>}
   */
  async save(wanted, adopt) {
    if (wanted.puzzles.length === 0) throw new Problem({ reason: "no_puzzles" });
    const isPastEnd = !this.saved && wanted.next > wanted.puzzles.length;
    let merged = isPastEnd ? { ...wanted, next: 1 } : wanted;
    let saved = this.saved ?? this.#settle(await this.#create(merged));
    for (let merges = 0; this.isInDoubt() || hasChanges(saved, merged); merges++) {
      const { id, version } = saved;
      try {
        const change = { ...changesFrom(saved, merged), version };
        const pack = await this.#noting(merged, call("PATCH /packs/{id}", { id }, change));
        return this.#settle({ ...pack, puzzles: merged.puzzles });
      } catch (error) {
        if (!isRefusal(error, "stale_version") || merges === MOST_MERGES) throw error;
      }
      const present = await load(id);
      // A save of my own is no change made elsewhere.
      const own = this.#unanswered.find((sent) => isSameContent(sent, present));
      merged = merge(own ?? saved, merged, present);
      saved = this.#settle(present);
      adopt(merged);
    }
    return saved;
  }

  /**
   * One key serves every attempt, so there is at most one pack. It may hold an earlier attempt.
   * @param {Content} wanted
   * @returns {Promise<Saved>}
   */
  async #create(wanted) {
    await ensurePlayer();
    for (const sent of [wanted, ...this.#unanswered]) {
      const { name, language, shuffled, puzzles } = sent;
      const body = { name, language, shuffled, puzzles };
      try {
        const pack = await this.#noting(sent, call("POST /packs", {}, body, this.#key));
        // A repeat is answered with the pack as it is now.
        return { ...pack, ...body, next: 1, version: 1 };
      } catch (error) {
        if (isRefusal(error, "not_found")) break;
        if (!(error instanceof Problem && error.reason === "key_reused")) throw error;
      }
    }
    // The pack that the key made has been deleted since.
    this.startAnew();
    return this.#create(wanted);
  }

  /**
   * @param {Content} sent
   * @param {Promise<Pack>} reply
   * @returns {Promise<Pack>}
   */
  async #noting(sent, reply) {
    try {
      return await reply;
    } catch (error) {
      if (isRefusal(error, "offline", "busy", "internal")) this.#unanswered.push(sent);
      throw error;
    }
  }

  /**
   * @param {Saved} saved
   * @returns {Saved}
   */
  #settle(saved) {
    [this.saved, this.#unanswered] = [saved, []];
    return saved;
  }
}

/**
 * @param {string} id
 * @returns {Promise<Saved>}
 */
export async function load(id) {
  const pack = await call("GET /packs/{id}", { id });
  return { ...pack, puzzles: pack.puzzles ?? [] };
}

/**
 * @param {string} typed
 * @returns {string} A pack's name as the server would give it back.
 */
export function tidyName(typed) {
  return typed.trim().replace(/\s+/g, " ");
}

/**
 * @param {Content} saved
 * @param {Content} wanted
 * @returns {boolean}
 */
export function hasChanges(saved, wanted) {
  return Object.keys(changesFrom(saved, wanted)).length > 0;
}

/**
 * @param {Content} one
 * @param {Content} other
 * @returns {boolean} It leaves out `next`, which playing moves.
 */
export function isSameContent(one, other) {
  return !hasChanges(one, { ...other, next: one.next });
}

/**
 * @param {Content} saved
 * @param {Content} wanted
 * @returns {PackChange}
 */
function changesFrom(saved, wanted) {
  const changed = SETTINGS.filter((key) => wanted[key] !== saved[key]);
  return {
    ...Object.fromEntries(changed.map((key) => [key, wanted[key]])),
    ...(!isSameList(saved.puzzles, wanted.puzzles) && { puzzles: wanted.puzzles }),
  };
}
