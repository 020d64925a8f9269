// What counts as a fault in a survey of a page. Lengths are in CSS pixels.

/** Rounding, and a glyph's side bearings. */
const SLACK = 1.5;
/** The share of a line's box, above and below, that most letters leave blank. */
const LEADING = 0.2;
const LONGEST_WHOLE_WORD = 16;
const SMALLEST_LETTER = 9;
const SMALLEST_LETTER_SHARE = 0.022;
const TABLET_WIDTH_SHARE = 0.7;

const quoted = (text) => `"${text.length > 34 ? `${text.slice(0, 24)}…${text.slice(-8)}` : text}"`;
const fault = (kind, subject, pixels) => ({ kind, subject, pixels });
const most = (numbers) => Math.max(0, ...numbers);
const width = ({ left, right }) => right - left;

function ink(line) {
  const blank = (line.bottom - line.top) * LEADING;
  return { ...line, top: line.top + blank, bottom: line.bottom - blank };
}

function clipped(box, clips) {
  return clips.reduce(
    ({ left, top, right, bottom }, { box: clip, x, y }) => ({
      left: x ? Math.max(left, clip.left) : left,
      right: x ? Math.min(right, clip.right) : right,
      top: y ? Math.max(top, clip.top) : top,
      bottom: y ? Math.min(bottom, clip.bottom) : bottom,
    }),
    box,
  );
}

const overlap = (a, b) =>
  Math.min(
    Math.min(a.right, b.right) - Math.max(a.left, b.left),
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
  );

/** How far a box reaches out of a clip. */
const overhang = (box, { box: clip, x = true, y = true }) =>
  most([
    ...(x ? [clip.left - box.left, box.right - clip.right] : []),
    ...(y ? [clip.top - box.top, box.bottom - clip.bottom] : []),
  ]);

function* overlaps({ texts, boards }) {
  const shapes = [
    ...texts.map(({ text, lines, clips, bar }) => ({
      label: quoted(text),
      boxes: lines.map((line) => clipped(ink(line), clips)),
      bar,
    })),
    ...boards.map(({ label, box, clips, bar }) => ({ label, boxes: [clipped(box, clips)], bar })),
  ];
  for (const [index, text] of shapes.slice(0, texts.length).entries()) {
    for (const [offset, other] of shapes.slice(index + 1).entries()) {
      if (text.bar !== other.bar) continue;
      const depth = most(text.boxes.flatMap((a) => other.boxes.map((b) => overlap(a, b))));
      const kind = index + 1 + offset < texts.length ? "text over text" : "text over board";
      if (depth > SLACK) yield fault(kind, `${text.label} and ${other.label}`, depth);
    }
  }
}

function* cuts({ texts, screen, pageScrolls }, { isBigScreen }) {
  for (const { text, lines, clips, isName, isScore, isInHeader } of texts) {
    if (!isScore && !(isName && (isBigScreen || !isInHeader))) continue;
    const page = {
      box: { ...screen, bottom: pageScrolls && !isBigScreen ? Infinity : screen.bottom },
    };
    // What a list hides below its edge can be scrolled to, wherever that list lies.
    const list = isBigScreen ? -1 : clips.findIndex(({ scrolls }) => scrolls);
    const edges = [...clips, page].map((clip, index) =>
      list >= 0 && index >= list ? { ...clip, y: false } : clip,
    );
    const lost = most(lines.flatMap((line) => edges.map((edge) => overhang(ink(line), edge))));
    if (lost > SLACK) yield fault(isScore ? "cut score" : "cut name", quoted(text), lost);
  }
}

function* brokenWords({ texts }) {
  for (const { text, lines, broken } of texts) {
    for (const word of broken.filter(({ length }) => length <= LONGEST_WHOLE_WORD))
      yield fault("broken word", `${word} in ${quoted(text)}`, most(lines.map(width)));
  }
}

function* outOfReach({ actions, boards, screen }, { hasBoard }) {
  const played = hasBoard ? boards.filter(({ isDecoration }) => !isDecoration) : [];
  if (hasBoard && played.length === 0) yield fault("not shown", "the board");
  for (const { label, box, clips, cover } of [...actions, ...played]) {
    if (!box || overlap(box, box) <= SLACK) {
      yield fault("not shown", label);
      continue;
    }
    const hidden = most([{ box: screen }, ...clips].map((clip) => overhang(box, clip)));
    if (hidden > SLACK) yield fault("out of view", label, hidden);
    else if (cover) yield fault("covered", `${label} by ${quoted(cover)}`);
  }
}

function* scrolling({ scrollers }, { isBigScreen }) {
  for (const { label, x, y } of scrollers) {
    if (x > 0) yield fault("scrolls sideways", label, x);
    if (y > SLACK && isBigScreen) yield fault("scrolls", label, y);
  }
}

function* offScreen({ texts, images, screen }, { isBigScreen }) {
  if (!isBigScreen) return;
  const shapes = [
    ...texts.map(({ text, lines, clips }) => ({ label: text, boxes: lines.map(ink), clips })),
    ...images.map(({ label, box, clips }) => ({ label, boxes: [box], clips })),
  ];
  for (const { label, boxes, clips } of shapes) {
    const inner = clips.filter(({ isScreen }) => !isScreen);
    const shown = boxes.map((box) => clipped(box, inner)).filter((box) => overlap(box, box) > 0);
    const lost = most(shown.map((box) => overhang(box, { box: screen })));
    if (lost > SLACK) yield fault("off screen", quoted(label), lost);
  }
}

function* smallTiles({ boards, screen }, { isBigScreen }) {
  const smallest = isBigScreen ? screen.bottom * SMALLEST_LETTER_SHARE : SMALLEST_LETTER;
  for (const { letterSize, isDecoration } of boards) {
    if (letterSize !== null && letterSize < smallest && !isDecoration)
      yield fault("small tiles", `letters under ${smallest.toFixed(1)} px`, letterSize);
  }
}

function* narrowColumn({ boards, mainWidth, screen }, { fillsWidth, hasBoard }) {
  if (!fillsWidth) return;
  const used = hasBoard ? most(boards.map(({ box }) => width(box))) : mainWidth;
  if (used < screen.right * TABLET_WIDTH_SHARE)
    yield fault("narrow column", hasBoard ? "the board" : "the page", used);
}

const CHECKS = [
  overlaps,
  cuts,
  brokenWords,
  outOfReach,
  scrolling,
  offScreen,
  smallTiles,
  narrowColumn,
];

/**
 * @param {{isBigScreen?: boolean, hasBoard?: boolean, fillsWidth?: boolean}} demands
 * @returns {{kind: string, subject: string, pixels?: number}[]} Each once, at its worst.
 */
export function faultsIn(survey, demands) {
  const found = CHECKS.flatMap((check) => [...check(survey, demands)]);
  const worst = new Map();
  for (const one of found) {
    const key = `${one.kind} ${one.subject}`;
    if (!worst.has(key) || one.pixels > worst.get(key).pixels) worst.set(key, one);
  }
  return [...worst.values()];
}
