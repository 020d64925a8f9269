// Solo Puzzle alone, in a pupil's hand, and as the daily puzzle.

import { said } from "../words.js";
import * as content from "./content.js";
import { button, control, keys } from "./inspector.js";
import { guest } from "./players.js";

const { CONSONANT, KEYS, LONG_WORD_PUZZLE, longPuzzle, PACK_NAME, personName } = content;
const PUZZLES = { language: "ru", strict: true, puzzles: [longPuzzle(0), LONG_WORD_PUZZLE] };
const SOLVING = {
  hasBoard: true,
  actions: [
    keys(KEYS.all),
    control("textbox", said("wheel.answer")),
    button(said("wheel.do.solve")),
    button(said("wheel.do.pass")),
  ],
};

export async function visitSoloPuzzle(inspector) {
  const player = await guest(inspector.server, content.UNBROKEN_NAME);
  const plan = { game: "solo-puzzle", seats: [{ kind: "me" }], options: { ...PUZZLES, rounds: 2 } };
  const match = await player.post("matches", plan);
  await player.act(match, { type: "call", letter: CONSONANT });
  await inspector.open(`m/${match.id}`, player);
  await inspector.check("solo-solving", SOLVING);

  const daily = await player.post("daily/join", { language: inspector.language.split("-")[0] });
  const { rounds } = daily.view;
  await inspector.open("daily", player);
  await inspector.labelled(said("wheel.answer")).focus();
  await inspector.check("daily-answering", {
    hasBoard: true,
    actions: [button(said("wheel.do.solve")), button(said("solo.do.letters"))],
  });
  for (let round = 1; round <= rounds; round++) {
    await player.act(daily, { type: "pass" });
    if (round < rounds) await player.act(daily, { type: "continue" });
  }
  await inspector.open("daily", player);
  await inspector.check("daily-result", { actions: [button(said("daily.share"))] });
}

export async function visitPupil(inspector) {
  const names = [content.UNBROKEN_NAME, ...Array.from({ length: 30 }, (_, at) => personName(at))];
  const [host, pupil, other] = await Promise.all(
    [0, 1, 2].map((at) => guest(inspector.server, personName(at))),
  );
  const plan = { ...PUZZLES, name: PACK_NAME, pace: "host", seconds: 3600, names };
  const { id } = await host.post("quizzes", plan);
  const direct = (type) => host.post(`quizzes/${id}/host-actions`, { action: { type } });

  await other.post(`quizzes/${id}/join`, { name: names[1] });
  await inspector.open(`q/${id}`, pupil);
  await inspector.check("pupil-door", { actions: [button(said("party.join"))] });
  const match = await pupil.post(`quizzes/${id}/join`, { name: names[0] });
  await direct("start");
  await pupil.act(match, { type: "solve", text: content.UNBROKEN_NAME });
  await inspector.check("pupil-solving", { ...SOLVING, shows: said("solo.answer.wrong.strict") });
  await pupil.act(match, { type: "solve", text: longPuzzle(0).answer });
  await direct("reveal");
  await inspector.check("pupil-answer", {
    hasBoard: true,
    shows: said("pupil.place", { place: 1 }),
  });
  await direct("continue");
  await direct("close");
  await inspector.check("pupil-result", { actions: [button(said("pupil.practise"))] });
}
