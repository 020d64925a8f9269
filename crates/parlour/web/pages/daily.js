// The daily puzzle: the same for everyone in a language, once a day.

/** @import { Child, Item } from "../dom.js" */
/** @import { Daily, Match } from "../generated/api" */
/** @import { Screen } from "../parts/quiz/screens.js" */
import { call, callWithRetries } from "../api.js";
import { h, icon } from "../dom.js";
import { Feed } from "../feed.js";
import { answers } from "../games/solo-puzzle/marks.js";
import { countdown } from "../parts/countdown.js";
import { Boast } from "../parts/daily/boast.js";
import { spreadChart } from "../parts/daily/spread.js";
import { field } from "../parts/fields.js";
import { soundButton } from "../parts/header.js";
import { marquee } from "../parts/marquee.js";
import { attempt as attemptWork, refusalLine } from "../parts/message.js";
import { Attempt } from "../parts/quiz/attempt.js";
import { scoreCard } from "../parts/quiz/result.js";
import { playing, sheet, showScreen } from "../parts/quiz/screens.js";
import { recall, remember } from "../preferences.js";
import { ensurePlayer, forwardTo, hasAccount, server, serverNow, signInPath } from "../session.js";
import { setTitle } from "../title.js";
import { LANGUAGE } from "../words/locale.js";
import { phrase, say } from "../words/say.js";
import { calendarDay } from "../words/time.js";

const FLAME = "M12 3c1 4 6 6 6 11a6 6 0 0 1-12 0c0-2 1-3.5 2.5-5 .5 2 1 2.5 2 3 0-3 0-6 1.5-9z";
const RETRY_MS = 3000;

/** @param {HTMLElement} main */
export async function open(main) {
  setTitle(say("home.daily"));
  const daily = await call("GET /daily", { language: likedLanguage() });
  const match = daily.match ? await call("GET /matches/{id}", { id: daily.match }) : null;
  new DailyPage(main, daily, match);
}

/** @returns {string | undefined} The link's, the last one played, or the browser's. */
function likedLanguage() {
  const asked = new URLSearchParams(location.search).get("language");
  const liked = [asked, recall(`daily.${LANGUAGE}`), LANGUAGE];
  return liked.find((tag) => tag && server.daily_languages.includes(tag)) ?? undefined;
}

class DailyPage {
  /** @type {Attempt | null} */
  #attempt = null;
  /** @type {Feed | undefined} */
  #feed;
  /** @type {Daily | null} A new day, which waits while the last one's board or result is shown. */
  #next = null;
  #isLost = false;
  #timer = 0;
  #refusal = refusalLine();
  #sound = soundButton();
  #boast = new Boast();
  #main;
  #daily;

  /**
   * @param {HTMLElement} main
   * @param {Daily} daily
   * @param {Match | null} match
   */
  constructor(main, daily, match) {
    this.#main = main;
    this.#daily = daily;
    // Timers stand still while a phone sleeps through midnight.
    document.addEventListener("visibilitychange", () => document.hidden || this.#refresh());
    if (match) this.#follow(match);
    this.#take(daily);
  }

  /** @param {Daily} daily */
  #take(daily) {
    const { match } = this.#attempt ?? {};
    this.#next = match && match.daily !== daily.day ? daily : null;
    if (!this.#next) this.#daily = daily;
    this.#refreshIn(Date.parse(daily.changes_at) - serverNow());
    this.#draw();
  }

  /** @param {number} delay */
  #refreshIn(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#refresh, Math.max(RETRY_MS, delay));
  }

  #refresh = async () => {
    const daily = await call("GET /daily", { language: this.#daily.language }).catch(() => null);
    if (daily) this.#take(daily);
    else this.#refreshIn(RETRY_MS);
  };

  /** @param {Match} match */
  #follow(match) {
    // So that a change of the page's language comes back to this attempt.
    const here = new URL(location.href);
    here.searchParams.set("language", this.#daily.language);
    history.replaceState(history.state, "", here);
    this.#attempt = new Attempt(match, () => {
      if (this.#attempt?.match.status !== "playing") void this.#refresh();
      this.#draw();
    });
    if (this.#feed) return this.#feed.follow(match.id);
    this.#feed = new Feed(match.id, {
      present: async (latest) => this.#attempt?.offer(latest),
      connection: (state) => {
        if (this.#isLost === (state === "lost")) return;
        this.#isLost = state === "lost";
        this.#draw();
      },
    });
  }

  #start = async () => {
    const { language } = this.#daily;
    await ensurePlayer();
    remember(`daily.${LANGUAGE}`, language);
    this.#follow(await callWithRetries("POST /daily/join", {}, { language }));
    this.#draw();
  };

  #draw() {
    const state = { isLost: this.#isLost, announcement: this.#attempt?.announcement };
    showScreen(this.#main, this.#screen(), state);
  }

  /** @returns {Screen} */
  #screen() {
    const [daily, attempt] = [this.#daily, this.#attempt];
    if (!attempt) return this.#invitation();
    if (!attempt.isOver) {
      const more = [
        languageChoice(daily),
        h("a", { class: "button", href: "." }, say("match.other")),
      ];
      return playing(attempt, { who: say("home.daily"), sound: this.#sound, more });
    }
    const [{ view }, latest] = [attempt, this.#next ?? daily];
    const content = sheet(
      say("home.daily"),
      this.#next
        ? h("a", { class: "button", href: pathOf(daily.language) }, say("daily.next.ready"))
        : h(
            "p",
            { class: "lead daily-next" },
            phrase("daily.next", { clock: countdown(daily.changes_at) }),
          ),
      h(
        "div",
        { class: "daily-cards" },
        scoreCard(
          view,
          streakLine(latest),
          this.#boast.show({ ...daily, streak: latest.streak }, view),
        ),
        h("div", { class: "stack" }, spreadChart(daily), answers(view)),
      ),
      accountHint(),
      languageChoice(daily),
    );
    return ["result", content];
  }

  /** @returns {Screen} */
  #invitation() {
    const daily = this.#daily;
    const onclick = () => attemptWork(this.#refusal, this.#start);
    const content = sheet(
      say("home.daily"),
      marquee(say("daily.today"), "pupil-marquee"),
      h(
        "p",
        { class: "lead" },
        say("daily.lead", { count: daily.rounds, day: calendarDay(daily.day) }),
      ),
      h(
        "div",
        { class: "card stack" },
        streakLine(daily),
        h(
          "div",
          { class: "joined" },
          languageChoice(daily),
          h("button", { class: "primary large", onclick }, say("new.alone")),
        ),
        this.#refusal,
        daily.players > 0 &&
          h("p", { class: "hint" }, say("daily.players", { count: daily.players })),
      ),
      daily.streak > 0 && accountHint(),
    );
    return ["door", content];
  }
}

/**
 * @param {string} language
 * @returns {string}
 */
function pathOf(language) {
  return `daily?${new URLSearchParams({ language })}`;
}

/**
 * @param {Daily} daily
 * @returns {Child}
 */
function streakLine({ streak, best_streak }) {
  const best = best_streak > streak && say("daily.streak.best", { count: best_streak });
  return [
    streak > 0
      ? h("p", { class: "victory" }, icon(FLAME), say("daily.streak", { count: streak }))
      : h("p", {}, say("daily.streak.none")),
    best && h("p", { class: "hint" }, best),
  ];
}

/** @returns {Item} */
function accountHint() {
  const link = h("a", { href: signInPath() }, say("daily.account"));
  return !hasAccount() && h("p", { class: "hint" }, link);
}

/**
 * @param {Daily} daily
 * @returns {Item}
 */
function languageChoice({ language, languages }) {
  /** @param {Event} event */
  const onchange = ({ target }) => {
    const { value } = /** @type {HTMLSelectElement} */ (target);
    void forwardTo(pathOf(value));
  };
  const options = languages.map(({ tag, name }) =>
    h("option", { value: tag, lang: tag, selected: tag === language }, name),
  );
  return options.length > 1 && field(say("wheel.pack"), h("select", { onchange }, options));
}
