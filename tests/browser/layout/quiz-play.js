// Solo Puzzle alone, in a pupil's hand, and as the daily puzzle.

import * as content from "./content.js";
import { button, control, keys } from "./inspector.js";
import { guest } from "./players.js";

const { CONSONANT, KEYS, LONG_WORD_PUZZLE, longPuzzle, PACK_NAME, personName } = content;
const PUZZLES = { language: "ru", strict: true, puzzles: [longPuzzle(0), LONG_WORD_PUZZLE] };
const SOLVING = {
  hasBoard: true,
  actions: [keys(KEYS.all), control("textbox", "Your answer"), button("Solve"), button("Pass")],
};

export async function visitSoloPuzzle(inspector) {
  const player = await guest(inspector.server, content.UNBROKEN_NAME);
  const plan = { game: "solo-puzzle", seats: [{ kind: "me" }], options: { ...PUZZLES, rounds: 2 } };
  const match = await player.post("matches", plan);
  await player.act(match, { type: "call", letter: CONSONANT });
  await inspector.open(`m/${match.id}`, player);
  await inspector.check("solo-solving", SOLVING);

  const daily = await player.post("daily/join");
  const { rounds } = daily.view;
  await inspector.open("daily", player);
  await inspector.page.getByLabel("Your answer").focus();
  await inspector.check("daily-answering", {
    hasBoard: true,
    actions: [button("Solve"), button("Call a letter instead")],
  });
  for (let round = 1; round <= rounds; round++) {
    await player.act(daily, { type: "pass" });
    if (round < rounds) await player.act(daily, { type: "continue" });
  }
  await inspector.open("daily", player);
  await inspector.check("daily-result", { actions: [button("Copy my result")] });
}

export async function visitPupil(inspector) {
  const names = [content.UNBROKEN_NAME, ...Array.from({ length: 30 }, (_, at) => personName(at))];
  const [host, pupil, other] = await Promise.all([0, 1, 2].map(() => guest(inspector.server)));
  const plan = { ...PUZZLES, name: PACK_NAME, pace: "host", seconds: 3600, names };
  const { id } = await host.post("quizzes", plan);
  const direct = (type) => host.post(`quizzes/${id}/host-actions`, { action: { type } });

  await other.post(`quizzes/${id}/join`, { name: names[1] });
  await inspector.open(`q/${id}`, pupil);
  await inspector.check("pupil-door", { actions: [button("Join the quiz")] });
  const match = await pupil.post(`quizzes/${id}/join`, { name: names[0] });
  await direct("start");
  await pupil.act(match, { type: "solve", text: content.UNBROKEN_NAME });
  await inspector.check("pupil-solving", { ...SOLVING, shows: "Not quite" });
  await pupil.act(match, { type: "solve", text: longPuzzle(0).answer });
  await direct("reveal");
  await inspector.check("pupil-answer", { hasBoard: true, shows: "You are 1st!" });
  await direct("continue");
  await direct("close");
  await inspector.check("pupil-result", { actions: [button("Practise the ones I missed")] });
}
