// The editor's pure parts, which need no browser.

import { expect, test } from "@playwright/test";
import { Corrections } from "../../crates/parlour/web/parts/packs/corrections.js";
import { merge, mergePuzzles } from "../../crates/parlour/web/parts/packs/merge.js";
import { searchFor } from "../../crates/parlour/web/parts/packs/search.js";

/** "Tea:hot Milk" is two puzzles, the first with a clue. */
const list = (text) =>
  text
    .split(" ")
    .map((entry) => entry.split(":"))
    .map(([answer, clue]) => ({ category: "", answer, clue }));
const written = (puzzles) =>
  puzzles.map(({ answer, clue }) => (clue ? `${answer}:${clue}` : answer)).join(" ");

test("a merge keeps what each side did", () => {
  const base = list("Tea Cofee Milk Soda");
  for (const [mine, theirs, merged] of [
    ["Tea Cofee Milk Soda Ale", "Tea Cofee Milk Soda Rum", "Tea Cofee Milk Soda Rum Ale"],
    ["Tea Cofee Milk Soda Ale", "Tea Cofee Milk Soda Ale", "Tea Cofee Milk Soda Ale"],
    ["Cofee Milk Soda Tea", "Tea Cofee Rum Milk Soda Ale", "Cofee Rum Milk Soda Tea Ale"],
    ["Tea Cofee Milk Soda Ale", "Soda Tea Cofee Milk", "Soda Tea Cofee Milk Ale"],
    ["Soda Tea Cofee Milk", "Cofee Milk Tea Soda", "Soda Cofee Milk Tea"],
    ["Cofee Milk Soda", "Tea Cofee Milk", "Cofee Milk"],
    ["Cofee Milk Soda Tea", "Cofee Milk Soda", "Cofee Milk Soda"],
    ["Tea Coffee Milk Soda", "Tea Milk Soda Cofee:black", "Tea Milk Soda Coffee:black"],
    ["Tea Cofee Soda", "Tea Cofee Milk:white Soda", "Tea Cofee Milk:white Soda"],
    ["Tea:hot Cofee Milk Soda", "Tea:iced Cofee Milk Soda", "Tea:iced Tea:hot Cofee Milk Soda"],
    ["Tea Rum Milk Soda", "Tea Cofee:black Milk Soda", "Tea Cofee:black Rum Milk Soda"],
  ]) {
    expect(written(mergePuzzles(base, list(mine), list(theirs))), `${mine} | ${theirs}`).toBe(
      merged,
    );
  }
});

test("a merge takes each setting from the side that changed it", () => {
  const base = { name: "Old", language: "en", shuffled: false, next: 1, puzzles: list("Tea Milk") };
  const theirs = { ...base, language: "de", puzzles: list("Ale Tea Milk") };
  const merged = merge(base, { ...base, name: "New", next: 2 }, theirs);
  expect(merged).toEqual({ ...theirs, name: "New", next: 3 });
});

test("after random changes on both sides, a merge has each surviving puzzle once", () => {
  let state = 7;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  let made = 0;
  // One character each, so that none is taken for a correction of another.
  const fresh = () => ({ category: "", answer: String.fromCodePoint(0x4e00 + made++) });
  const changed = (base) => {
    const side = [...base];
    for (let steps = below(5); steps > 0; steps--) {
      const kind = below(3);
      const taken = kind === 0 ? [fresh()] : side.splice(below(side.length), 1);
      if (kind < 2) side.splice(below(side.length + 1), 0, ...taken);
    }
    return side;
  };
  for (let round = 0; round < 300; round++) {
    const base = Array.from({ length: 5 + below(5) }, fresh);
    const [mine, theirs] = [changed(base), changed(base)];
    const survivors = [...new Set([...mine, ...theirs])].filter(
      (one) => !base.includes(one) || (mine.includes(one) && theirs.includes(one)),
    );
    const answers = (puzzles) => puzzles.map(({ answer }) => answer).sort();
    expect(answers(mergePuzzles(base, mine, theirs))).toEqual(answers(survivors));
    const added = fresh();
    const merged = mergePuzzles(base, mine, [...base, added]);
    expect(merged.filter((one) => one !== added)).toEqual(mine);
  }
});

/** An answer that starts with ! is a skipped row. */
function reading(text) {
  const report = { language: "en", puzzles: [], skipped: [] };
  for (const { answer, clue } of list(text)) {
    const index = report.puzzles.length;
    if (answer.startsWith("!")) report.skipped.push({ text: answer.slice(1), clue, index });
    else report.puzzles.push({ category: "", answer, clue });
  }
  return report;
}

test("corrections follow their rows from reading to reading, and back", () => {
  const first = "dog:hund ctaa:katt !101:hundra horse:häst mouse:mus";
  const report = reading(first);
  const editor = { puzzles: [...report.puzzles], origins: new WeakMap() };
  editor.replace = (puzzles) => Object.assign(editor, { puzzles });
  const corrections = new Corrections(report, editor);
  const [cat, hundred, fox] = list("cat:katt hundred:hundra fox");
  editor.origins.set(cat, report.puzzles[1]).set(hundred, corrections.leftOut()[0].row);
  editor.puzzles = [report.puzzles[3], report.puzzles[0], cat, hundred, fox];
  const corrected = written(editor.puzzles);
  for (const [next, expected] of [
    [
      "hund:dog katt:ctaa hundra:101 häst:horse mus:mouse",
      "mus:mouse hund:dog katt:cat hundra:hundred fox",
    ],
    [first, corrected],
    [`English:Swedish ${first}`, `English:Swedish ${corrected}`],
    ["dog:hund mouse:mus", corrected],
    [first, corrected],
    ["dog:hund ctaa:katt !101:hundra horse:hÃ¤st mouse:mus", corrected],
    ["!dog:hund !ctaa:katt !101:hundra !horse:häst !mouse:mus", "cat:katt hundred:hundra fox"],
    [first, "dog:hund cat:katt hundred:hundra mouse:mus fox"],
  ]) {
    corrections.carryTo(reading(next));
    expect(written(editor.puzzles), next).toBe(expected);
  }
  expect(corrections.leftOut().map(({ isFixed }) => isFixed)).toEqual([true]);
});

test("a search ignores case and accents in any alphabet", () => {
  const finds = (typed, answer) => searchFor(typed)({ category: "", answer });
  for (const spellings of [
    ["İstanbul", "istanbul", "ISTANBUL", "ıstanbul"],
    ["Straße", "STRASSE", "STRAẞE"],
    ["Łódź", "lodz"],
    ["Smørrebrød", "smorrebrod"],
    ["Đường", "duong"],
    ["οδός", "ΟΔΟΣ", "οδοσ"],
    ["Ёлка", "елка"],
    ["Երևան", "ԵՐԵՒԱՆ"],
    ["თბილისი", "ᲗᲑᲘᲚᲘᲡᲘ"],
    ["שָׁלוֹם", "שלום"],
    ["أَحمد", "احمد"],
    ["l’œuf", "L'OEUF"],
  ]) {
    for (const typed of spellings) {
      for (const answer of spellings) expect(finds(typed, answer), `${typed} ${answer}`).toBe(true);
    }
    expect(finds(spellings[0], "Ankara")).toBe(false);
  }
});
