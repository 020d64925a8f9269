// Links that choose what a page shows. The choice is in the address, so it can be shared.

/** @import { Markup } from "../dom.js" */
import { h } from "../dom.js";

/**
 * @param {string} label
 * @param {string} name The parameter in the page's address.
 * @param {string[][]} options Each is a value and its title. The first is the default.
 * @returns {[chosen: string, links: Markup]}
 */
export function tabs(label, name, options) {
  const asked = new URLSearchParams(location.search).get(name);
  const [chosen] = options.find(([value]) => value === asked) ?? options[0];
  const links = options.map(([value, title]) => {
    const href = new URL(location.href);
    href.searchParams.set(name, value);
    return h("a", { href, "aria-current": value === chosen && "true" }, title);
  });
  return [chosen, h("nav", { class: "tabs", "aria-label": label }, links)];
}
