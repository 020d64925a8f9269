// Taking a quiz, and the daily puzzle.

export const quiz = {};
