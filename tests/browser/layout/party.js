// A party of sixty from the door to the podium, as one of its three pages shows it.

import { said } from "../words.js";
import * as content from "./content.js";
import { button, control, keys } from "./inspector.js";
import { bot, guest } from "./players.js";

const { CONSONANT, KEYS, LONG_WORD_PUZZLE, longPuzzle, TEAM_NAMES } = content;
const ANSWER = [control("textbox", said("wheel.answer")), button(said("wheel.submit"))];
const VERDICTS = [button(said("host.accept_solve")), button(said("host.reject_solve"))];

class Party {
  /** @param {"phone" | "host" | "screen"} device */
  constructor(inspector, device) {
    this.inspector = inspector;
    this.device = device;
  }

  async create() {
    this.host = await guest(this.inspector.server, content.UNBROKEN_NAME);
    this.match = await this.host.post("matches", {
      game: "wheel",
      hosted: true,
      seats: TEAM_NAMES.map((name) => ({ kind: "team", name })),
      turn_seconds: content.TURN_SECONDS,
      options: {
        ...content.WHEEL,
        preset: "party",
        rounds: 2,
        puzzles: [longPuzzle(0), longPuzzle(1), LONG_WORD_PUZZLE, ...[2, 3].map(longPuzzle)],
      },
    });
  }

  /** The phone is that of the first to arrive, who plays for the first team. */
  async admit(from, to) {
    for (let number = from; number < to; number++) {
      const enrol = number % 5 === 0 ? bot : guest;
      const person = await enrol(this.inspector.server, content.personName(number));
      this.match = await person.join(this.match, { seat: number % TEAM_NAMES.length });
      this.player ??= person;
    }
  }

  open() {
    const [page, viewer] = {
      phone: ["", this.player],
      host: ["/host", this.host],
      screen: ["/screen"],
    }[this.device];
    return this.inspector.open(`m/${this.match.id}${page}`, viewer);
  }

  async direct(type, more) {
    this.match = await this.host.direct(this.match, { type, ...more });
  }

  async act(type, more) {
    this.match = await this.player.act(this.match, { type, ...more });
  }

  async setScores(scoresOf) {
    for (const seat of TEAM_NAMES.keys())
      await this.direct("set_score", { seat, ...scoresOf(seat) });
  }

  /** `actions` has the main actions of each device that has any. */
  async check(state, actions = {}) {
    const { inspector, device, match } = this;
    await inspector.reach(match);
    const hasBoard = match.status === "playing";
    await inspector.check(`${device}-${state}`, { actions: actions[device], hasBoard, device });
  }

  /** A state that a button opens on the phone and on the host's page. */
  async checkBehind(name, state, actions) {
    if (this.device === "screen") return;
    await this.inspector.press(name);
    await this.check(state, { phone: actions, host: actions });
    await this.inspector.press(said("wheel.do.back"));
  }

  async checkDialogs() {
    const dialogs = {
      phone: [[said("match.rules"), "rules"]],
      host: [
        [/ Wolfe\w+ /, "seat", button(said("save"))],
        [content.personName(1), "person", button(said("save"))],
        [
          said("host.replace_puzzle"),
          "question",
          button(said("host.replace_puzzle")),
          button(said("host.keep")),
        ],
        [said("host.invite"), "invite", button(said("share.copy"))],
        [said("host.add"), "second-host", button(said("host.add.show"))],
      ],
    };
    for (const [opener, state, ...actions] of dialogs[this.device] ?? [])
      await this.inspector.checkDialog(opener, `${this.device}-dialog-${state}`, ...actions);
  }
}

async function gathering(party) {
  await party.create();
  await party.open();
  await party.check("empty-room", {
    phone: [button(said("party.join"))],
    host: [button(said("host.start"))],
  });
  await party.admit(0, content.PEOPLE - 1);
  if (party.device === "phone")
    await party.check("joining", {
      phone: [control("textbox", said("name.title")), button(said("party.join"))],
    });
  await party.admit(content.PEOPLE - 1, content.PEOPLE);
  await party.open();
  await party.check("gathering", { host: [button(said("host.start"))] });
}

async function tossUp(party) {
  await party.direct("start");
  await party.direct("pause");
  await party.setScores((seat) => ({ banked: 1_000_000 - seat }));
  const buzzers = button(said("wheel.do.buzz_for"), TEAM_NAMES.length);
  await party.check("toss-up", { phone: [button(said("wheel.do.buzz"))], host: [buzzers] });
  await party.act("buzz");
  await party.check("buzzed", { phone: ANSWER, host: VERDICTS });
  await party.direct("accept_solve");
  await party.direct("continue");
}

async function firstRound(party) {
  await party.setScores(() => ({ banked: 1_000_000, round_score: 1_000_000 }));
  await party.act("spin");
  const consonants = [keys(KEYS.consonants)];
  await party.check("calling", { phone: consonants, host: consonants });
  await party.act("call", { letter: CONSONANT });
  const choices = [
    button(said("wheel.do.spin")),
    button(said("wheel.do.buy")),
    button(said("wheel.do.solve")),
  ];
  await party.check("choosing", { phone: choices, host: [...choices, ...VERDICTS] });
  await party.checkBehind(said("wheel.do.buy"), "buying", [keys(KEYS.vowels)]);
  await party.checkBehind(said("wheel.do.solve"), "solving", ANSWER);
  await party.checkDialogs();
  if (party.device === "host") {
    await party.inspector.press(said("host.answer"));
    await party.check("answer", { host: [...choices, ...VERDICTS] });
    await party.inspector.press(/^Съешь/i);
  }
  await party.direct("pause", { hold: true });
  await party.check("paused", { host: [button(said("host.resume"))] });
  await party.direct("resume");
  await party.direct("skip_turn");
  if (party.device === "phone") await party.check("waiting");
  await party.direct("accept_solve", { seat: 0 });
  await party.check("round-over", { host: [button(said("wheel.do.continue.round"))] });
  await party.direct("continue");
}

async function lastRound(party) {
  await party.check("long-word", {
    phone: [button(said("wheel.do.spin"))],
    host: [button(said("wheel.do.spin"))],
  });
  // The spare is a long puzzle, which leaves the least room for every key at once.
  await party.direct("replace_puzzle");
  await party.direct("final_spin");
  await party.check("final-spin", { phone: [keys(KEYS.all)], host: [keys(KEYS.all)] });
  await party.direct("accept_solve");
  await party.direct("continue");
}

async function bonusRound(party) {
  await party.direct("pause");
  const consonants = [keys(KEYS.consonants)];
  await party.check("bonus-picking", { phone: consonants, host: consonants });
  while (party.match.view.phase === "bonus_choosing") {
    const { legal_actions } = await party.player.get(`matches/${party.match.id}`);
    const { type, letter } = legal_actions.find((action) => action.letter);
    await party.act(type, { letter });
  }
  await party.check("bonus-solving", { phone: ANSWER, host: VERDICTS });
  await party.direct("accept_solve");
  await party.check("bonus-over", { host: [button(said("wheel.do.continue.null"))] });
  await party.direct("continue");
}

async function podiums(party) {
  await party.check("podium", { host: [button(said("host.play_again"))] });
  await party.direct("play_again");
  await party.direct("start");
  await party.setScores(() => ({ banked: 1_000_000 }));
  await party.direct("end");
  await party.open();
  await party.check("podium-tie", { host: [button(said("host.play_again"))] });
}

export async function visitParty(inspector, device) {
  const party = new Party(inspector, device);
  for (const part of [gathering, tossUp, firstRound, lastRound, bonusRound, podiums])
    await part(party);
}
