// Making, showing and marking a quiz.

export const quizHost = {};
