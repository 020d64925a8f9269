// Small pages that each have one fault, or come close to one, to test the checks themselves.

const at = (top, html, more = "") =>
  `<div style="position: absolute; left: 0; top: ${top}px; ${more}">${html}</div>`;
const box = (style, html) => `<div style="${style}">${html}</div>`;
const tiles = (style) =>
  `<puzzle-tiles><div class="wall" style="${style}"><b class="tile">A</b></div></puzzle-tiles>`;
const NAME = "<bdi>Maximiliana Featherstone</bdi>";
const ELLIPSIS = "width: 90px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis";
const CLAMP =
  "width: 120px; overflow: hidden; display: -webkit-box; -webkit-box-orient: vertical; " +
  "-webkit-line-clamp: 1";
const BAR = "position: fixed; top: 0; left: 0; width: 100%";
const TALL = box("height: 900px", "");
const GO = "<button>Go</button>";
const [BOARD, BIG] = [{ hasBoard: true }, { isBigScreen: true }];

/** The markup, the kinds of fault in it, and the demands. Any button is a main action. */
export const SAMPLES = [
  [at(0, "One") + at(4, "Two"), ["text over text"]],
  [box("line-height: 1", "<div>One</div><div>Two</div>"), []],
  [at(0, "One") + at(0, "<span class='unseen'>Two</span>"), []],
  [box("height: 20px; overflow: hidden", "One<br>Two") + box("", "Three"), []],
  [`One${box(`${BAR}; background: white`, "Two")}`, []],
  [`One${box(BAR, box("background: white", "Two"))}`, []],
  [`One${box(BAR, "Two")}`, ["text over text"]],
  [`${at(0, "One") + at(4, "Two")}<dialog>Three</dialog>`, []],
  [tiles("height: 90px") + at(40, "One"), ["text over board"]],

  [box(ELLIPSIS, NAME), ["cut name"]],
  [box(CLAMP, NAME), ["cut name"]],
  [`<header>${box(ELLIPSIS, NAME)}</header>`, []],
  [box("height: 50px; overflow: auto", TALL + NAME), []],
  [box("width: 30px; overflow: hidden", "<b class='figure'>1,000,000</b>"), ["cut score"]],
  [at(-12, "<b class='figure'>1,000,000</b>"), ["cut score"]],

  [box("width: 60px; overflow-wrap: anywhere", "<bdi>Maximiliana</bdi>"), ["broken word"]],
  [box("width: 40px; overflow-wrap: anywhere", "1,000,000"), ["broken word"]],
  [box("width: 90px", "<bdi>Montgomery-Wallace</bdi>"), []],
  [box("width: 60px; overflow-wrap: anywhere", "<bdi>Wolfeschlegelsteinhausen</bdi>"), []],

  [GO + TALL, []],
  [TALL + GO, ["out of view"]],
  [box("height: 50px; overflow: auto", box("height: 45px", "") + GO), ["out of view"]],
  [GO + box(`${BAR}; height: 50px`, ""), ["covered"]],
  [box("display: none", GO), ["not shown"]],
  [tiles("height: 900px"), ["out of view"], BOARD],
  ["One", ["not shown"], BOARD],

  [box("width: 900px", "One"), ["scrolls sideways"]],
  [box("overflow: auto", box("width: 900px", "One")), ["scrolls sideways"]],
  [TALL, ["scrolls"], BIG],
  [at(-12, "One"), ["off screen"], BIG],

  [tiles("font-size: 8px"), ["small tiles"]],
  [tiles("transform: scale(0.5)"), ["small tiles"]],
  [tiles("font-size: 12px"), []],
  [tiles("font-size: 12px"), ["small tiles"], BIG],

  [tiles("width: 60%"), ["narrow column"], { ...BOARD, fillsWidth: true }],
  [tiles("width: 80%"), [], { ...BOARD, fillsWidth: true }],
  ["<main style='width: 50%'>One</main>", ["narrow column"], { fillsWidth: true }],
];
