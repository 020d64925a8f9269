// The script of the quizzes' pages. It stands alone, so that the first page need not carry them.

import { open as daily } from "./pages/daily.js";
import { open as quiz } from "./pages/quiz.js";
import { open as quizHost } from "./pages/quiz-host.js";
import { open as quizScreen } from "./pages/quiz-screen.js";
import { open as quizzes } from "./pages/quizzes.js";
import { start } from "./start.js";

const PAGES = { daily, quiz, "quiz-host": quizHost, "quiz-screen": quizScreen, quizzes };

/** A class needs only one socket for each phone, and a projector shows nothing but the quiz. */
const UNDISTURBED = ["quiz", "quiz-screen"];

void start(PAGES, UNDISTURBED);
