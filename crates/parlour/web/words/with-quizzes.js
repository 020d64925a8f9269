// Adds the wording that only the quizzes' script carries.

import { learn } from "./index.js";
import { quiz } from "./quiz.js";
import { quizHost } from "./quiz-host.js";

learn(quiz, quizHost);
