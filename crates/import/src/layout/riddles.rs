//! Puzzles of any number of lines: a riddle with its answer, or a question with its choices.

use std::collections::HashMap;

use super::marks::{has_bullet, item_number, without_bullet};
use super::outline::{first, is_rule};
use super::sections::opens;
use super::{Grid, UNFIT};
use crate::names::Name;
use crate::score::contrast;
use crate::table::{Row, commonest, mean, share, words};
use crate::{SkipCause, Warning};

/// Which line of a block is its answer.
type Place = fn(&[&Row]) -> usize;

impl Grid {
    /// The answer is the first or the last line of a block, and the other lines are its clue.
    pub(super) fn join_riddles(&mut self) {
        let lines = std::mem::take(&mut self.rows);
        let mut blocks: Vec<Vec<&Row>> = Vec::new();
        for (at, line) in lines.iter().enumerate() {
            let is_open = |block: &&mut Vec<&Row>| {
                let has_ended = block.last().is_some_and(|last| bracketed(last).is_some());
                !has_ended && (!opens(&lines, at) || bracketed(line).is_some())
            };
            match blocks.last_mut().filter(is_open) {
                _ if is_rule(line) => self.set_aside(line, SkipCause::Divider),
                Some(block) => block.push(line),
                None => blocks.push(vec![line]),
            }
        }
        let (blocks, titles): (Vec<_>, Vec<_>) =
            blocks.into_iter().partition(|block| block.len() > 1);
        titles.iter().for_each(|title| self.set_aside(title[0], SkipCause::NoRiddle));
        let length = |at: Place| mean(blocks.iter().map(|block| words(first(block[at(block)]))));
        let (top, bottom): (Place, Place) = (|_| 0, |block| block.len() - 1);
        let closed = share(&blocks, |block| bracketed(block[bottom(block)]).is_some());
        let place = if closed >= 0.5 || length(bottom) < length(top) { bottom } else { top };
        let sides = blocks.iter().flat_map(|block| {
            block
                .iter()
                .enumerate()
                .map(move |(at, line)| (usize::from(at == place(block)), first(line)))
        });
        let size = mean(blocks.iter().map(Vec::len));
        self.points = 5.0 * closed + 4.0 * contrast(sides)
            - 0.3 * size
            - 4.5
            - 6.0 * titles.len() as f64 / lines.len() as f64;
        self.points = if blocks.len() < 3 { UNFIT } else { self.points };
        for mut block in blocks {
            let start = block[0];
            let answer = block.remove(place(&block));
            let clue = block.into_iter().map(first).collect::<Vec<_>>().join(" ");
            self.rows.push(
                start.with_cells(vec![bracketed(answer).unwrap_or(first(answer)).to_owned(), clue]),
            );
        }
        self.warn(Warning::Riddles);
    }

    /// Each question takes the lines up to the next.
    pub(super) fn join_questions(&mut self) {
        self.take_outline();
        for line in std::mem::take(&mut self.rows) {
            match self.rows.last_mut() {
                _ if is_question(first(&line)) => {
                    self.rows.push(line.with_cells(vec![first(&line).to_owned()]))
                }
                Some(question) => question.cells.push(first(&line).to_owned()),
                None => self.set_aside(&line, SkipCause::Title),
            }
        }
        let size = commonest(self.rows.iter().map(|row| row.cells.len())).unwrap_or(0);
        let asked = share(self.column(0), |line| line.contains('?'));
        if size < 2 || self.rows.len() < 3 || asked < 0.5 {
            self.points = UNFIT;
            return;
        }
        let of_size = |size: usize| share(&self.rows, |row| row.cells.len() == size);
        self.points = 4.0 * of_size(size) - 4.0 * of_size(1) - 3.5;
        self.warn(Warning::Questions);
        self.name_correct_choices();
    }

    /// The numbers start again where the answers do.
    pub(super) fn join_by_number(&mut self) {
        let lines = std::mem::take(&mut self.rows);
        let mut numbered = Vec::new();
        for line in &lines {
            match item_number(first(line)).filter(|_| has_bullet(first(line))) {
                Some(number) => numbered.push((number, line)),
                None => self.set_aside(line, SkipCause::Title),
            }
        }
        let runs: Vec<_> = numbered.chunk_by(|one, next| one.0 < next.0).collect();
        let text = |line: &Row| without_bullet(first(line)).to_owned();
        let asked = |run: &[(u32, &Row)]| share(run, |(_, line)| is_question(&text(line)));
        let [questions, answers] = runs[..] else {
            self.points = UNFIT;
            return;
        };
        let key: HashMap<_, _> = answers.iter().copied().collect();
        let pair = |(number, line): &(u32, &Row)| {
            line.with_cells(vec![
                text(line),
                key.get(number).map(|one| text(one)).unwrap_or_default(),
            ])
        };
        self.rows = questions.iter().map(pair).collect();
        self.names = vec![Some(Name::Clue), Some(Name::Label)];
        let answered = share(&self.rows, |row| row.lone().is_none());
        let taken = numbered.len() as f64 / lines.len() as f64;
        self.points =
            14.0 * (asked(questions) - asked(answers)) * answered * (taken + 0.3).min(1.0) - 14.0;
        self.warn(Warning::NumberedAnswers);
    }
}

pub(super) fn is_question(line: &str) -> bool {
    line.contains('?') || line.contains("__") || words(line) > 5
}

/// The answer in `(a candle)`.
fn bracketed(line: &Row) -> Option<&str> {
    let inner = first(line).trim_end_matches('.').strip_prefix('(')?.strip_suffix(')')?;
    Some(inner.split_once(':').map_or(inner, |(_, answer)| answer).trim())
}
