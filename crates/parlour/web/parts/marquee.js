// An ornament: a word spelt out in tiles.

/** @import { Markup } from "../dom.js" */
import { h } from "../dom.js";
import { capitals } from "../words/locale.js";

/**
 * @param {string} word
 * @param {string} className
 * @returns {Markup} Its styles get the number of tiles, so that a long word can shrink.
 */
export function marquee(word, className) {
  const tiles = [...capitals(word)].map((letter, at) =>
    h("span", { style: { "--at": at } }, letter),
  );
  const attributes = { key: word, class: className, "aria-hidden": "true", translate: "no" };
  return h("span", { ...attributes, style: { "--tiles": tiles.length } }, tiles);
}
