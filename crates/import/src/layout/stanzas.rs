//! Puzzles that take several lines each.

use super::marks::as_answer;
use super::outline::{first, is_rule};
use super::sections::opens;
use super::{Grid, UNFIT};
use crate::score::contrast;
use crate::table::{Row, commonest, distinct, is_in_capitals, mean, one_clue, share, words};
use crate::{SkipCause, Warning};

const MOST_BLOCK_LINES: usize = 12;

impl Grid {
    /// With `has_title`, the lines that are left over are those at the top.
    pub(super) fn join_lines(&mut self, size: usize, has_title: bool) {
        self.take_outline();
        let mut lines = std::mem::take(&mut self.rows);
        let left_over = lines.len() % size;
        if has_title {
            let titles = if left_over == 0 { size } else { left_over }.min(lines.len());
            lines.drain(..titles).for_each(|row| self.set_aside(&row, SkipCause::Title));
        }
        let cells = || lines.iter().map(first).enumerate();
        let at = |size: usize| contrast(cells().map(|(at, line)| (at % size, line)));
        // What repeats every two lines also repeats every four.
        let shorter =
            (2..size).filter(|part| size.is_multiple_of(*part)).map(at).fold(0.0, f64::max);
        self.points = 9.0 * at(size).sqrt()
            - 5.7
            - 0.3 * size as f64
            - 5.0 * size as f64 / lines.len().max(1) as f64;
        self.points -= if shorter > at(size) - 0.1 && size > 3 { 6.0 } else { 0.0 };
        self.points -= if is_series(&lines) { 8.0 } else { 0.0 };
        self.points -= if left_over > 0 && !has_title { 3.0 } else { 0.0 };
        self.rows = lines.chunks(size).map(joined).collect();
        self.points -= if size == 2 { self.chance_of_alternating() } else { 0.0 };
        self.warn(Warning::Stanzas { count: size });
        self.weigh_stanzas(size);
    }

    pub(super) fn join_blocks(&mut self) {
        let lines = std::mem::take(&mut self.rows);
        for (at, line) in lines.iter().enumerate() {
            match self.rows.last_mut().filter(|_| !opens(&lines, at)) {
                _ if is_rule(line) => self.set_aside(line, SkipCause::Divider),
                Some(block) => block.cells.push(first(line).to_owned()),
                None => self.rows.push(joined(std::slice::from_ref(line))),
            }
        }
        self.take_outline();
        let size = commonest(self.rows.iter().map(|row| row.cells.len())).unwrap_or(0);
        if self.rows.len() < 2 || !(2..=MOST_BLOCK_LINES).contains(&size) {
            self.points = UNFIT;
            return;
        }
        let regular = share(&self.rows, |row| row.cells.len() == size);
        let certainty = self.rows.len() as f64 / (self.rows.len() as f64 + 3.0);
        self.points = 5.0 * regular * certainty + 4.0 * self.contrast(0..size) - 5.0;
        // A few long blocks are lists.
        self.points -= size.saturating_sub(self.rows.len() + 1) as f64;
        self.warn(Warning::Blocks);
        self.weigh_stanzas(size);
    }

    /// In a short list, words and short phrases that are written alike can take turns by chance.
    fn chance_of_alternating(&self) -> f64 {
        let wordiest =
            [0, 1].map(|at| mean(self.column(at).map(words))).into_iter().fold(0.0, f64::max);
        let style = |line: &str| {
            (line.starts_with(char::is_uppercase), is_in_capitals(line), line.ends_with(['.', '?']))
        };
        let lines = || self.column(0).chain(self.column(1));
        let first = lines().next().map(style);
        let are_alike = lines().all(|line| Some(style(line)) == first) && distinct(lines()) > 0.9;
        let chance = (6.0 - 0.5 * self.rows.len() as f64).clamp(0.0, 4.0);
        if are_alike && (1.5..3.6).contains(&wordiest) { chance } else { 0.0 }
    }

    /// A line above several like words is more likely their category.
    fn weigh_stanzas(&mut self, size: usize) {
        let wordiness = mean((1..size).flat_map(|column| self.column(column).take(100)).map(words));
        if !self.name_correct_choices() && size > 2 && wordiness < 2.0 {
            self.points -= 5.0 * (1.0 - self.contrast(1..size));
        }
    }

    /// `{"cat": ["a pet", "it purrs"]}` has the shape of `{"Pets": ["cat", "dog"]}`.
    pub(super) fn join_under_headings(&mut self) {
        self.keep_one_level();
        self.take_outline();
        let lines = std::mem::take(&mut self.rows);
        for group in lines.chunk_by(|line, next| line.group == next.group) {
            let Some(heading) = &group[0].group else {
                group.iter().for_each(|line| self.set_aside(line, SkipCause::NoHeading));
                continue;
            };
            let cells = vec![as_answer(heading).to_owned(), one_clue(group.iter().map(first))];
            self.rows.push(Row { number: group[0].number, cells, group: None });
        }
        let (count, size) = (self.rows.len() as f64, lines.len() as f64 / self.rows.len() as f64);
        let wordiness = mean(lines.iter().map(|line| words(first(line)).min(5)));
        self.points = if count < 2.0 {
            UNFIT
        } else {
            1.2 * (count - 1.0).ln() - 0.5 * size + 0.4 * wordiness - 5.0
        };
        // A heading with far more lines than the others is a category.
        let sizes = lines.chunk_by(|line, next| line.group == next.group).map(<[Row]>::len);
        let swallowed: usize = sizes.filter(|&own| own as f64 > (3.0 * size).max(8.0)).sum();
        self.points -= 10.0 * swallowed as f64 / lines.len().max(1) as f64;
        // A category seldom has just one puzzle.
        self.points += if count >= 3.0 && size < 1.5 && wordiness >= 3.0 { 2.0 } else { 0.0 };
        self.warn(Warning::HeadingsAsAnswers);
    }

    /// In a glossary whose terms are `###`, what stands under `#` or `####` is no term.
    fn keep_one_level(&mut self) {
        let level = |row: &Row| {
            let (marks, _) = first(row).split_once(' ')?;
            marks.bytes().all(|mark| mark == b'#').then_some(marks.len())
        };
        let Some(usual) = commonest(self.rows.iter().filter_map(level)) else { return };
        let mut current = usual;
        for row in std::mem::take(&mut self.rows) {
            current = level(&row).unwrap_or(current);
            if current == usual {
                self.rows.push(row);
            } else {
                self.set_aside(&row, SkipCause::UnplayableHeading);
            }
        }
    }

    /// How unlike each other the cells of these columns are, from 0 to 1.
    pub(super) fn contrast(&self, columns: impl IntoIterator<Item = usize> + Clone) -> f64 {
        let cells = self
            .rows
            .iter()
            .flat_map(|row| columns.clone().into_iter().map(|at| (at, row.cell(at))));
        contrast(cells)
    }
}

/// Whether the lines are variations of each other, which can alternate with no meaning.
fn is_series(lines: &[Row]) -> bool {
    let lines = &lines[..lines.len().min(400)];
    let resemble = |pair: &[Row]| {
        let [one, next] = [&pair[0], &pair[1]].map(|line| first(line).as_bytes());
        one.first_chunk::<2>() == next.first_chunk() || one.last_chunk::<3>() == next.last_chunk()
    };
    let all_words = lines.iter().flat_map(|line| first(line).split_whitespace());
    share(lines.windows(2), resemble) >= 0.7
        || distinct(all_words) < 0.15 && distinct(lines.iter().map(first)) > 0.9
}

fn joined(lines: &[Row]) -> Row {
    lines[0].with_cells(lines.iter().map(|line| first(line).to_owned()).collect())
}
