// A quiz from its making to its report, as the host's pages show it.

import { opening, said } from "../words.js";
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
  await lesson.checkScreen("lobby", said("host.joined", { count: 42 }), button(said("host.start")));
  await lesson.direct("start");
  await lesson.checkScreen(
    "solving",
    said("solo.round", { round: 1, rounds: 6 }),
    button(said("show.reveal")),
    true,
  );
  await lesson.answer(PUZZLES[0]);
  await lesson.direct("reveal");
  await lesson.checkScreen("answer", said("screen.lead.taken"), button(said("show.next")), true);
}

async function visitDesk(lesson) {
  const { inspector } = lesson;
  await lesson.open("host");
  await inspector.check("quiz-host-covered", {
    shows: said("report.register"),
    actions: [button(said("show.next"))],
  });
  await inspector.text(said("report.uncover")).dispatchEvent("click");
  await inspector.check("quiz-host-live", {
    shows: said("report.grid"),
    actions: [button(said("show.next"))],
  });
  await inspector.checkDialog(
    said("host.about", { deed: said("host.edit"), name: personName(0) }),
    "quiz-host-person",
    button(said("save")),
  );
}

async function visitPodium(lesson) {
  await lesson.direct("close");
  await lesson.open("screen");
  await lesson.checkScreen("podium", said("show.runners_up"), link(said("show.report")));
}

async function visitHomework(lesson) {
  const { inspector } = lesson;
  await lesson.create({ pace: "own", names: NAMES, closes_at: new Date(Date.now() + 86_400_000) });
  await lesson.admit([UNBROKEN_NAME]);
  await lesson.open("screen");
  await lesson.checkScreen("homework", said("show.finished"), link(said("host.page")));
  await lesson.open("host");
  await inspector.check("quiz-host-homework", {
    shows: said("report.absent.more"),
    actions: [button(said("share.copy"))],
  });

  const { id } = await lesson.host.post("packs", {
    name: PACK_NAME,
    language: "ru",
    puzzles: PUZZLES,
  });
  await inspector.open(`quizzes?pack=${id}`, lesson.host);
  await inspector.text(said("quizzes.settings")).dispatchEvent("click");
  await inspector.check("quizzes", {
    actions: [button(opening("quizzes.go.host")), button(opening("quizzes.go.own"))],
  });
}

export async function visitQuizAsHost(inspector) {
  const lesson = new Lesson(inspector);
  for (const part of [visitShow, visitDesk, visitPodium, visitHomework]) await part(lesson);
}
