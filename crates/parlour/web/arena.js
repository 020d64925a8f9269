// The file that `parlour arena --html` saves. It has no server, and asks for nothing.

/** @import { Arena } from "./arena/record.js" */
import { MatchList } from "./arena/match-list.js";
import { standingsCard } from "./arena/standings.js";
import { Viewer } from "./arena/viewer.js";
import { h, render } from "./dom.js";
import { say } from "./words/say.js";

/** @type {Arena} */
const arena = JSON.parse(document.getElementById("record")?.textContent ?? "");
const { game, matches, seed, move_time_ms, complete } = arena;
const terms = [
  say("arena.count", { count: matches.length }),
  say("arena.move_time", { time: move_time_ms }),
  say("arena.seed", { seed: `${seed}` }),
];
const heading = h(
  "div",
  { class: "arena-title" },
  h("h1", {}, say("arena.title", { game: say(`title.${game}`) })),
  h("p", { class: "hint" }, terms.join(" · ")),
  !complete && h("p", { class: "caution" }, say("arena.stopped")),
);
const main = /** @type {HTMLElement} */ (document.getElementById("arena"));

if (matches.length === 0) {
  render(main, heading, standingsCard(arena), h("p", { class: "card" }, say("arena.empty")));
} else {
  const viewer = new Viewer(arena);
  const list = new MatchList(arena, () => viewer.reveal());
  const follow = () => {
    const match = matches.find(({ number }) => `#${number}` === location.hash) ?? matches[0];
    viewer.open(match);
    list.mark(match);
  };
  render(main, heading, standingsCard(arena), viewer.element, list.element);
  addEventListener("hashchange", follow);
  follow();
}
