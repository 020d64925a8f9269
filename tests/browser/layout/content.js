// The most and the longest that the server accepts.

const NAME_LENGTH = 32;
const repeated = (text, length) => text.repeat(length).slice(0, length).replace(/ $/, ".");

/** Names that differ only at their end, so that shortening makes them alike. */
const alike = (start, number) => start + String(number).padStart(NAME_LENGTH - start.length, "0");

export const UNBROKEN_NAME = "Wolfeschlegelsteinhausenbergdorf";
export const personName = (number) => alike("Maximiliana Featherstonehaugh ", number);
export const accountName = (number) => alike("Bartholomew Montgomery-Wallace ", number);
export const TEAM_NAMES = [1, 2, 3, 4, 5, 6, 7]
  .map((number) => alike("The Magnificent Wombats Class 7", number))
  .concat(UNBROKEN_NAME);
export const PEOPLE = 60;
export const PACK_NAME = repeated("Vocabulary for the seventh year, second term ", 80);

const CATEGORY = repeated("Пословицы и поговорки народов всего мира ", 80);
const CLUE = repeated("Эту длинную фразу часто печатают, чтобы проверить новый шрифт. ", 300);
const SENTENCE =
  "Съешь же ещё этих мягких французских булок да выпей чаю пока широкая электрификация " +
  "южных губерний даёт мощный толчок подъёму хозяйства реки";
const LONG_WORD = "Тетрагидропиранилциклопентилтетрагидропири";
const puzzle = (answer) => ({ category: CATEGORY, clue: CLUE, answer });

/** Each has 120 tiles. A pack or a match takes no answer twice, so the last tile differs. */
export const longPuzzle = (number) => puzzle(SENTENCE.slice(0, -1) + "иауео"[number]);
export const LONG_WORD_PUZZLE = puzzle(LONG_WORD);

/** Russian has 32 keys. Б is in the long puzzle, so calling it scores seven digits. */
export const WHEEL = {
  language: "ru",
  wedges: [1_000_000],
  vowel_price: 1_000_000,
  show_used: true,
};
export const CONSONANT = "Б";
export const KEYS = { consonants: 23, vowels: 9, all: 32 };

export const BOARD_GAMES = [
  { game: "tic-tac-toe", title: "Tic-tac-toe" },
  { game: "four-in-a-row", title: "Four in a row" },
  { game: "gomoku", title: "Gomoku", options: { rows: 20, cols: 20 } },
  { game: "ultimate", title: "Ultimate" },
];
export const CHESS_CLOCK = { seconds: 23 * 3600, increment: 30 };
export const TURN_SECONDS = 3600;
