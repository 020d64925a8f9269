// A quiz from its making to its report, as the host's pages show it.

import * as content from "./content.js";
import { button, link } from "./inspector.js";
import { guest } from "./players.js";

const { LONG_WORD_PUZZLE, longPuzzle, PACK_NAME, personName, UNBROKEN_NAME } = content;
const PUZZLES = [longPuzzle(0), LONG_WORD_PUZZLE, ...[1, 2, 3, 4].map(longPuzzle)];
/** More than the big screen names, and than a page of the report holds. */
const NAMES = [UNBROKEN_NAME, ...Array.from({ length: 41 }, (_, number) => personName(number))];
/** Enough for five leaders, and one who is last. */
const SOLVERS = 6;

class Lesson {
  pupils = [];

  constructor(inspector) {
    this.inspector = inspector;
  }

  async create(terms) {
    this.host ??= await guest(this.inspector.server, UNBROKEN_NAME);
    const plan = { name: PACK_NAME, language: "ru", puzzles: PUZZLES, ...terms };
    this.quiz = await this.host.post("quizzes", plan);
  }

  async admit(names) {
    for (const name of names) {
      const player = await guest(this.inspector.server, name);
      const match = await player.post(`quizzes/${this.quiz.id}/join`, { name });
      this.pupils.push({ player, match });
    }
  }

  /** Each needs one more try than the one before, so no two tie. */
  async answer({ answer }) {
    for (const [tries, { player, match }] of this.pupils.slice(0, SOLVERS).entries()) {
      const wrong = Array.from({ length: tries }, (_, at) => answer.slice(0, -2 - at));
      for (const text of [...wrong, answer]) await player.act(match, { type: "solve", text });
    }
  }

  direct(type) {
    return this.host.post(`quizzes/${this.quiz.id}/host-actions`, { action: { type } });
  }

  open(page) {
    return this.inspector.open(`q/${this.quiz.id}/${page}`, this.host);
  }

  checkScreen(state, shows, action, hasBoard) {
    const demands = { shows, actions: [action], hasBoard, device: "screen" };
    return this.inspector.check(`quiz-screen-${state}`, demands);
  }
}

async function visitShow(lesson) {
  await lesson.create({ pace: "host", seconds: content.TURN_SECONDS });
  await lesson.admit(NAMES);
  await lesson.open("screen");
  await lesson.checkScreen("lobby", "42 have joined", button("Start"));
  await lesson.direct("start");
  await lesson.checkScreen("solving", "Puzzle 1 of 6", button("Show answer"), true);
  await lesson.answer(PUZZLES[0]);
  await lesson.direct("reveal");
  await lesson.checkScreen("answer", "takes the lead", button("Next puzzle"), true);
}

async function visitDesk(lesson) {
  const { inspector } = lesson;
  await lesson.open("host");
  await inspector.check("quiz-host-covered", {
    shows: "Tap a name",
    actions: [button("Next puzzle")],
  });
  await inspector.page.getByText("Show answers and marks").dispatchEvent("click");
  await inspector.check("quiz-host-live", {
    shows: "Who got what",
    actions: [button("Next puzzle")],
  });
  await inspector.checkDialog(`Edit: ${personName(0)}`, "quiz-host-person", button("Save"));
}

async function visitPodium(lesson) {
  await lesson.direct("close");
  await lesson.open("screen");
  await lesson.checkScreen("podium", "Well played too", link("Open the report"));
}

async function visitHomework(lesson) {
  const { inspector } = lesson;
  await lesson.create({ pace: "own", names: NAMES, closes_at: new Date(Date.now() + 86_400_000) });
  await lesson.admit([UNBROKEN_NAME]);
  await lesson.open("screen");
  await lesson.checkScreen("homework", "finished", link("Host's page"));
  await lesson.open("host");
  await inspector.check("quiz-host-homework", {
    shows: "Not started:",
    actions: [button("Copy link")],
  });

  const { id } = await lesson.host.post("packs", {
    name: PACK_NAME,
    language: "ru",
    puzzles: PUZZLES,
  });
  await inspector.open(`quizzes?pack=${id}`, lesson.host);
  await inspector.page.getByText("Settings and class list").dispatchEvent("click");
  await inspector.check("quizzes", {
    actions: [button(/^Play live now/), button(/^Set as homework/)],
  });
}

export async function visitQuizAsHost(inspector) {
  const lesson = new Lesson(inspector);
  for (const part of [visitShow, visitDesk, visitPodium, visitHomework]) await part(lesson);
}
