//! Questions with several choices, one of which is named by its number or letter, or has a star.

use super::riddles::is_question;
use super::{Grid, UNFIT};
use crate::names::Name;
use crate::table::{Row, has_letters, share};

struct Quiz {
    choices: Vec<usize>,
    /// The column that names or repeats the correct one. Without it, that one has a star.
    key: Option<usize>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Pointer {
    Number(usize),
    /// From 0.
    Place(usize),
}

impl Grid {
    /// `first` is the number of the first choice.
    pub(super) fn read_quiz(&mut self, first: usize) {
        self.take_outline();
        let Some(quiz) = self.quiz() else {
            self.points = UNFIT;
            return;
        };
        let numbers = self.numbers(&quiz);
        let choices = first..first + quiz.choices.len();
        let misses = numbers.iter().filter(|number| !choices.contains(number)).count();
        // Programs count from 0 and people from 1, but among many questions some first choice is correct.
        let is_usual = (first == 0) == (self.is_data && !numbers.is_empty());
        let is_first_shunned = first == 0 && !numbers.contains(&0);
        self.points = 3.0
            - (4.0 * misses as f64)
                .min(8.0)
                .min(4.0 + 40.0 * misses as f64 / self.rows.len() as f64)
            - if is_usual {
                0.0
            } else if self.is_data {
                1.0
            } else {
                2.5
            }
            - if is_first_shunned { (0.3 * numbers.len() as f64).min(6.0) } else { 0.0 };
        self.resolve(&quiz, first);
    }

    /// For a grid that was made of lines, which may be a quiz too. Returns whether it is.
    pub(super) fn name_correct_choices(&mut self) -> bool {
        let Some(quiz) = self.quiz() else { return false };
        self.resolve(&quiz, usize::from(!self.numbers(&quiz).contains(&0)));
        self.points += 3.0;
        true
    }

    fn numbers(&self, quiz: &Quiz) -> Vec<usize> {
        let cells = quiz.key.into_iter().flat_map(|key| self.column(key));
        let number = |cell| match pointer(cell) {
            Some(Pointer::Number(number)) => Some(number),
            _ => None,
        };
        cells.filter_map(number).collect()
    }

    fn quiz(&self) -> Option<Quiz> {
        let most =
            |column: usize, test: &dyn Fn(&str) -> bool| share(self.column(column).take(300), test);
        let columns = || 0..self.width();
        let points = |column: &usize| most(*column, &|cell| pointer(cell).is_some()) >= 0.8;
        let is_called = |name| move |column: &usize| self.name(*column) == Some(name);
        let mut choices: Vec<_> = columns().filter(is_called(Name::Choice)).collect();
        let are_named = choices.len() >= 2;
        // `Answer 2` is the second choice wherever its column stands.
        let rank = |column: &usize| pointer(self.header.get(*column)?);
        if choices.iter().all(|column| rank(column).is_some()) {
            choices.sort_by_key(rank);
        }
        let named_key = [Name::Correct, Name::Answer]
            .into_iter()
            .find_map(|name| columns().find(is_called(name)));
        let question = columns().find(|&column| {
            self.name(column) == Some(Name::Clue) || most(column, &is_question) >= 0.4
        });
        if !are_named {
            let is_choice = |column: &usize| {
                Some(*column) != named_key
                    && !points(column)
                    && most(*column, &has_letters) >= 0.3
                    && !matches!(
                        self.name(*column),
                        Some(Name::Aside | Name::Category | Name::Clue)
                    )
            };
            let after = (question? + 1..self.width()).skip_while(|column| !is_choice(column));
            choices = after.take_while(is_choice).take(6).collect();
        }
        if choices.len() < if are_named || named_key.is_some() { 2 } else { 3 } {
            return None;
        }
        let is_free = |column: &usize| {
            !choices.contains(column) && self.name(*column).is_none() && Some(*column) > question
        };
        let quiz = match named_key {
            Some(key) => Quiz { key: Some(Some(key).filter(points)?), choices },
            None => match columns().filter(is_free).find(points) {
                None if !are_named && let Some(copy) = self.copy_among(&choices) => {
                    choices.retain(|&column| column != copy);
                    Quiz { key: Some(copy), choices }
                }
                key => Quiz { key, choices },
            },
        };
        let is_starred = |row: &Row| quiz.choices.iter().any(|&at| starred(row.cell(at)).is_some());
        (quiz.key.is_some() || share(&self.rows, is_starred) >= 0.8).then_some(quiz)
    }

    /// The first or last of the columns, if it always repeats one of the others.
    fn copy_among(&self, columns: &[usize]) -> Option<usize> {
        let is_copy = |&&column: &&usize| {
            let repeats = |row: &Row| {
                columns.iter().any(|&other| other != column && row.cell(other) == row.cell(column))
            };
            share(self.rows.iter().take(300).filter(|row| !row.cell(column).is_empty()), repeats)
                >= 0.9
        };
        [columns.last()?, columns.first()?].into_iter().find(is_copy).copied()
    }

    /// Writes the correct choice's text into the key's column, or into a new one.
    fn resolve(&mut self, quiz: &Quiz, first: usize) {
        let column = quiz.key.unwrap_or(self.width());
        if !self.has_room_for(column) {
            return;
        }
        for row in &mut self.rows {
            let choice = |place: usize| quiz.choices.get(place).map(|&at| row.cell(at));
            let correct = match quiz.key.map(|key| (pointer(row.cell(key)), row.cell(key))) {
                Some((Some(Pointer::Number(number)), _)) => {
                    number.checked_sub(first).and_then(choice)
                }
                Some((Some(Pointer::Place(place)), _)) => choice(place),
                Some((None, text)) => Some(text),
                None => quiz.choices.iter().find_map(|&at| starred(row.cell(at))),
            };
            let correct = correct.map_or("", |text| after_letter(text).unwrap_or(text)).to_owned();
            row.cells.resize(row.cells.len().max(column + 1), String::new());
            row.cells[column] = correct;
        }
        self.names.resize(self.width().max(column + 1), None);
        quiz.choices.iter().for_each(|&at| self.names[at] = Some(Name::Choice));
        self.names[column] = Some(Name::Correct);
    }
}

/// `2`, `2.0`, `B`, `b)`, `Option 2` or `Answer: B`. Of several, as in `1,3`, the first.
fn pointer(cell: &str) -> Option<Pointer> {
    let cell = cell.split([',', ';']).next().filter(|cell| cell.len() <= 30)?;
    let cell = cell.strip_suffix(".0").unwrap_or(cell);
    let cell = cell.trim_matches(|sign: char| !sign.is_alphanumeric());
    let (at, last) = cell.char_indices().last()?;
    let is_alone = at == 0;
    let is_labelled =
        matches!(Name::within(&cell[..at]), Some(Name::Choice | Name::Answer | Name::Correct))
            && !cell[..at].contains(char::is_numeric)
            && (!last.is_lowercase() || !cell[..at].ends_with(char::is_alphabetic));
    let place = |letters: &str| letters.chars().position(|one| last.to_lowercase().eq([one]));
    match last.to_digit(10) {
        _ if !is_alone && !is_labelled => None,
        Some(number) if number <= 6 => Some(Pointer::Number(number as usize)),
        _ => place("abcdef").or(place("абвгде")).map(Pointer::Place),
    }
}

fn starred(cell: &str) -> Option<&str> {
    let is_bold = cell.starts_with("**") && cell.ends_with("**");
    let marks = ['*', '✓', '✔', '+'];
    let bare = cell.strip_prefix(marks).or(cell.strip_suffix(marks));
    if is_bold { Some(cell.trim_matches('*')) } else { bare.map(str::trim) }
}

/// `B) Paris` is Paris.
pub(super) fn after_letter(choice: &str) -> Option<&str> {
    let rest = choice.strip_prefix(|letter: char| "abcdefABCDEF".contains(letter));
    rest.and_then(|rest| rest.strip_prefix(") ").or(rest.strip_prefix(". ")))
}
