// The host's page of a quiz: the way in, the controls and the live report.

import { h, render } from "../dom.js";
import { leadScreens } from "../language.js";
import { wayIn } from "../parts/hosting.js";
import { refusalLine } from "../parts/message.js";
import { afterwards, controls, disposal } from "../parts/quiz-host/controls.js";
import { tagsOf } from "../parts/quiz-host/progress.js";
import { loadAsHost, QuizRemote } from "../parts/quiz-host/remote.js";
import { ReportPanel } from "../parts/quiz-host/report.js";
import { SharePanel } from "../parts/share.js";
import { waysOut } from "../parts/ways-out.js";
import { hush } from "../sound.js";
import { setTitle } from "../title.js";
import { keepAwake } from "../wake-lock.js";
import { say } from "../words/say.js";
import { day } from "../words/time.js";

/** @param {HTMLElement} main */
export async function open(main) {
  const first = await loadAsHost(main);
  if (!first) return;
  hush();
  void leadScreens();
  const share = new SharePanel({ linkLabel: say("desk.link"), isMain: first.pace === "own" });
  const refusal = refusalLine();
  const draw = () => {
    const { quiz } = remote;
    const { id, name, code, pace, status, version } = quiz;
    const isOn = status !== "finished";
    const isLive = isOn && pace === "host";
    const cards = [controls(remote), wayIn(share.showWay({ path: `q/${id}`, code }))];
    keepAwake(isLive);
    setTitle(name);
    Object.assign(main.dataset, { status, version });
    render(
      main,
      h(
        "div",
        { class: "desk-title" },
        h("h1", { dir: "auto" }, name),
        tagsOf(quiz),
        h("p", { class: "hint" }, say("desk.made", { date: day(quiz.created_at) })),
        !isOn && afterwards(remote),
        h("a", { class: "button quiet", href: "quizzes" }, say("quizzes.mine")),
      ),
      isLive && h("p", { class: "caution private" }, say("desk.private")),
      // Homework is handed out first, and a live quiz is steered.
      isOn && h("div", { class: "desk-cards" }, isLive ? cards : cards.reverse()),
      report.element,
      isLive && waysOut([remote.endButton()]),
      disposal(remote, refusal),
      remote.connectionLine(),
    );
    report.refresh();
  };
  const remote = new QuizRemote(main, first, draw);
  const report = new ReportPanel(remote);
  draw();
}
