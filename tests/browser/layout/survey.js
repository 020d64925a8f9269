/**
 * Measures what a page shows, and judges nothing. It runs in the page, so it can use nothing
 * from outside its own body.
 * @param {{label: string, element: Element}[]} actions
 */
export async function survey(actions) {
  // Sizes that a ResizeObserver fits are in place a frame after the resize.
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  for (const animation of document.getAnimations())
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();

  const { documentElement: html, body } = document;
  const root = [...document.querySelectorAll(":modal")].at(-1) ?? body;
  const all = (selector) => [...root.querySelectorAll(selector)].filter(isShown);
  const style = remembered(getComputedStyle);
  const plain = ({ left, top, right, bottom }) => ({ left, top, right, bottom });
  const boxOf = (element) => plain(element.getBoundingClientRect());
  const fillsScreen = ({ left, top, right, bottom }) =>
    right - left >= innerWidth && bottom - top >= innerHeight;
  const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";

  function remembered(compute) {
    const known = new Map();
    return (key) => known.get(key) ?? known.set(key, compute(key)).get(key);
  }

  /** The element and those that may clip it: a positioned box escapes some of its ancestors. */
  const containers = remembered((element) => {
    if (!element || element === html) return [];
    const { position } = style(element);
    const parent = position === "absolute" ? element.offsetParent : element.parentElement;
    return [element, ...containers(position === "fixed" ? null : parent)];
  });

  function isShown(element) {
    if (style(element).display === "contents") return isShown(element.parentElement);
    return (
      element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
      !element.closest(".unseen") &&
      !containers(element).some((one) => style(one).clipPath === "inset(50%)")
    );
  }

  const clipOf = remembered((element) => {
    const { overflowX, overflowY, display } = style(element);
    const [x, y] = [overflowX, overflowY].map((overflow) => overflow !== "visible");
    if (element === body || !(x || y) || /^(inline|contents)$/.test(display)) return [];
    const box = boxOf(element);
    return [{ box, x, y, isScreen: fillsScreen(box), scrolls: scrolls(overflowY) }];
  });
  const clipsOf = (element) => containers(element).flatMap(clipOf);

  function isOpaque(element) {
    const { backgroundColor, backgroundImage } = style(element);
    const alpha = backgroundColor.match(/(?:rgba.*,|\/) ([\d.]+)\)/)?.[1] ?? 1;
    return alpha >= 0.9 || backgroundImage !== "none";
  }

  /** The number of the sticky or fixed opaque bar that an element is in, or -1. */
  const bars = [];
  function barOf(element) {
    const chain = containers(element);
    const pinned = chain.findIndex(
      (one) => /sticky|fixed/.test(style(one).position) && !fillsScreen(boxOf(one)),
    );
    const bar = chain.slice(0, pinned + 1).findLast(isOpaque);
    if (bar && !bars.includes(bar)) bars.push(bar);
    return bars.indexOf(bar);
  }

  function linesOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > 0).map(plain);
  }

  function brokenWords(node) {
    const isBroken = ({ 0: word, index }) =>
      new Set(linesOf(node, index, index + word.length).map(({ top }) => top)).size > 1;
    return [...node.data.matchAll(/[^\s/\p{Pd}]+/gu)].filter(isBroken).map(([word]) => word);
  }

  function coverOf(element) {
    const { left, top, width, height } = element.getBoundingClientRect();
    const shares = [0.2, 0.5, 0.8];
    const cover = shares
      .flatMap((x) => shares.map((y) => [left + x * width, top + y * height]))
      .map((point) => document.elementFromPoint(...point))
      .find((hit) => hit && !element.contains(hit) && !hit.contains(element));
    return cover && (cover.textContent.trim() || `<${cover.localName}>`);
  }

  const placeOf = (element) => ({
    box: boxOf(element),
    clips: clipsOf(element.parentElement),
    bar: barOf(element.parentElement),
  });

  const scrollers = [...root.querySelectorAll("*"), root].filter(
    (one) => scrolls(style(one).overflowY) && !one.matches("textarea, select") && isShown(one),
  );
  for (const scroller of [html, ...scrollers]) scroller.scrollTo({ top: 0, behavior: "instant" });

  const BOARDS = "puzzle-tiles .wall, grid-board .grid";
  const texts = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const element = node.parentElement;
    if (!node.data.trim() || element.closest(BOARDS) || !isShown(element)) continue;
    const lines = linesOf(node);
    const isName = !!element.closest("bdi");
    const mayHyphenate = !isName && style(element).hyphens === "auto";
    texts.push({
      text: node.data.trim(),
      lines,
      clips: clipsOf(element),
      bar: barOf(element),
      isName,
      isScore: !!element.closest(".figure"),
      isInHeader: !!element.closest("header, .identity"),
      broken: lines.length > 1 && !mayHyphenate ? brokenWords(node) : [],
    });
  }

  const boards = all(BOARDS).map((board) => {
    const tile = board.querySelector(".tile");
    const scale = board.getBoundingClientRect().width / board.offsetWidth;
    return {
      ...placeOf(board),
      label: board.matches(".wall") ? "the tiles" : "the board",
      isDecoration: !!board.closest("[aria-hidden=true]"),
      letterSize: tile && Number.parseFloat(style(tile).fontSize) * scale,
      cover: coverOf(board),
    };
  });

  const pageOverflow = style(style(html).overflowY === "visible" ? body : html).overflowY;
  const contentWidth = (element) =>
    element.clientWidth -
    Number.parseFloat(style(element).paddingLeft) -
    Number.parseFloat(style(element).paddingRight);
  const excess = (element, label) => ({
    label,
    x: element.scrollWidth - element.clientWidth,
    y: element.scrollHeight - element.clientHeight,
  });
  // Plain JSON crosses to the test several times faster than objects do.
  return JSON.stringify({
    screen: { left: 0, top: 0, right: innerWidth, bottom: innerHeight },
    pageScrolls: !/hidden|clip/.test(pageOverflow),
    mainWidth: contentWidth(document.querySelector("main") ?? body),
    texts,
    boards,
    images: all("img").map((image) => ({ ...placeOf(image), label: image.alt })),
    actions: actions.map(({ label, element }) =>
      element.isConnected && isShown(element)
        ? { ...placeOf(element), label, cover: coverOf(element) }
        : { label },
    ),
    scrollers: [
      excess(html, "the page"),
      ...scrollers.map((one) => excess(one, `<${one.localName} class="${one.className}">`)),
    ],
  });
}
