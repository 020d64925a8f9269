//! Which column is the answer, the category and the clue: as chosen, as named, or as they look.

use super::Profile;
use crate::layout::Grid;
use crate::names::Name;
use crate::table::share;
use crate::{HintFault, Options, Role};

/// Only the likeliest answers are paired with the other columns.
const MOST_ANSWERS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Roles {
    pub answer: usize,
    pub category: Option<usize>,
    pub clue: Option<usize>,
}

impl Roles {
    pub fn of(&self, column: usize) -> Option<Role> {
        let roles = [
            (Some(self.answer), Role::Answer),
            (self.category, Role::Category),
            (self.clue, Role::Clue),
        ];
        roles.into_iter().find(|&(at, _)| at == Some(column)).map(|(_, role)| role)
    }
}

/// What the person has settled. `Some(None)` is the choice of no column.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Chosen {
    pub answer: Option<usize>,
    pub category: Option<Option<usize>>,
    pub clue: Option<Option<usize>>,
}

impl Chosen {
    /// With the choice that does not fit the grid, if one does not.
    pub fn of(options: &Options, grid: &Grid) -> (Chosen, Option<HintFault>) {
        let (mut misfit, max) = (None, grid.width());
        let mut find = |hint: &Option<String>| {
            let text = hint.as_deref()?;
            let column = column_called(text.trim(), &grid.header).filter(|&column| column < max);
            if column.is_none() {
                misfit = Some(HintFault::Column { column: text.to_owned(), max });
            }
            column
        };
        let answer = find(&options.answer);
        let [category, clue] = [&options.category, &options.clue].map(|hint| match hint {
            Some(text) if text.eq_ignore_ascii_case("none") => Some(None),
            _ => find(hint).map(Some),
        });
        let is_open = answer.is_none() && category.is_none() && clue.is_none();
        let exported = Chosen { answer: Some(1), category: Some(Some(0)), clue: Some(Some(2)) };
        (
            if grid.is_export && is_open { exported } else { Chosen { answer, category, clue } },
            misfit,
        )
    }
}

fn column_called(hint: &str, names: &[String]) -> Option<usize> {
    let named = names.iter().position(|name| name.to_lowercase() == hint.to_lowercase());
    named.or_else(|| match hint.to_ascii_lowercase().as_bytes() {
        &[letter @ b'a'..=b'z'] => Some(usize::from(letter - b'a')),
        _ => hint.parse::<usize>().ok()?.checked_sub(1),
    })
}

/// For each column that may be the answer, the best roles with their points, the best first.
/// `order` is what speaks for an answer before its clue.
pub fn ranked_roles(
    grid: &Grid,
    profiles: &[Profile],
    chosen: Chosen,
    order: f64,
) -> Vec<(Roles, f64)> {
    let is_taken =
        |column: &Profile| [chosen.category, chosen.clue].contains(&Some(Some(column.index)));
    let mut answers: Vec<_> = match chosen.answer {
        Some(column) => vec![&profiles[column]],
        None if profiles.iter().all(is_taken) => profiles.iter().collect(),
        None => profiles.iter().filter(|column| !is_taken(column)).collect(),
    };
    answers.sort_by(|one, other| other.as_answer().total_cmp(&one.as_answer()));
    let ranked = answers.into_iter().take(MOST_ANSWERS);
    let mut ranked: Vec<_> =
        ranked.map(|answer| best_with(answer, grid, profiles, chosen, order)).collect();
    ranked.sort_by(|one, other| other.1.total_cmp(&one.1));
    ranked
}

fn best_with(
    answer: &Profile,
    grid: &Grid,
    profiles: &[Profile],
    chosen: Chosen,
    order: f64,
) -> (Roles, f64) {
    let others = || profiles.iter().filter(|column| column.index != answer.index);
    // A column that is used no longer counts as left out.
    let choices =
        |told: Option<Option<usize>>, points: &dyn Fn(&Profile) -> Option<f64>| -> Vec<_> {
            let scored = others().filter_map(|column| {
                Some((Some(column.index), points(column)? + column.if_unused(answer)))
            });
            match told {
                Some(column) => vec![(column.filter(|&column| column != answer.index), 0.0)],
                None => scored.chain([(None, 0.0)]).collect(),
            }
        };
    let categories = choices(chosen.category, &|column| {
        Some(column.as_category(answer)? - 3.0 * holds(grid, column, answer).powi(4))
    });
    let clues = choices(chosen.clue, &|column| {
        let sides =
            if column.index > answer.index { order * answer.terseness().max(0.5) } else { 0.0 };
        let words = profiles
            .iter()
            .filter(|word| word.index != column.index && word.distinct > 0.7 && word.is_text());
        // An example sentence gives its word away.
        let example =
            words.take(MOST_ANSWERS * 2).map(|word| holds(grid, column, word)).fold(0.0, f64::max);
        Some(column.as_clue(answer)? + sides * column.filled - 3.0 * example.powi(2))
    });
    let pairs =
        categories.iter().flat_map(|category| clues.iter().map(move |clue| (category, clue)));
    let pairs = pairs.filter(|(category, clue)| {
        category.0.is_none()
            || category.0 != clue.0
            || chosen.clue.is_some() && chosen.category.is_some()
    });
    let scored = pairs.map(|(&(category, one), &(clue, other))| {
        (Roles { answer: answer.index, category, clue }, one + other)
    });
    let best = scored.rev().max_by(|one, other| one.1.total_cmp(&other.1));
    let (roles, points) = best.unwrap_or((Roles { answer: answer.index, ..Roles::default() }, 0.0));
    let unused: f64 = others().map(|column| column.if_unused(answer)).sum();
    let is_term = |column: &&Profile| {
        column.index < answer.index
            && column.name.is_none()
            && column.is_text()
            && column.distinct > 0.9
            && column.topics < 0.3
            && column.playable > 0.5
    };
    // Of a word and several hints, no hint is the answer.
    let wordier = others()
        .filter(is_term)
        .map(|term| (answer.words - term.words - 0.5).clamp(0.0, 1.5) * term.terseness())
        .fold(0.0, f64::max);
    let points =
        points - if answer.is_called_answer() || answer.capitals > 0.8 { 0.0 } else { wordier };
    // Of several like columns, such as a quiz's choices, the first is the likeliest.
    let is_like = |column: &&Profile| {
        column.index < answer.index
            && column.name == answer.name
            && column.is_text()
            && column.distinct > 0.7
            && (column.length - answer.length).abs() < 0.3
    };
    let points = points - 0.4 * others().filter(is_like).count() as f64;
    let is_shouted =
        answer.capitals > 0.8 && others().any(|column| column.is_text() && column.capitals < 0.2);
    (roles, answer.as_answer() + points - unused.min(8.0) + if is_shouted { 2.0 } else { 0.0 })
}

/// The part of the rows in which the cell of `text` holds the start of that of `word`.
fn holds(grid: &Grid, text: &Profile, word: &Profile) -> f64 {
    share(grid.rows.iter().take(20), |row| {
        let word = row.cell(word.index);
        let stem =
            word.chars().take(word.chars().count().saturating_sub(2).max(4)).collect::<String>();
        stem.len() > 2 && row.cell(text.index).to_lowercase().contains(&stem.to_lowercase())
    })
}

impl Profile {
    /// Whether a person would know these cells for puzzles, with nothing to compare them to.
    pub fn is_good(&self) -> bool {
        if self.is_called_answer() {
            return self.playable >= 0.5 && self.residue < 0.5 && self.codes < 0.5;
        }
        self.flaws() < 2.4
            && self.words < 12.0
            && !matches!(self.name, Some(Name::Choice | Name::Aside))
    }

    /// A word is the answer beside a phrase, but of two phrases either may be.
    fn terseness(&self) -> f64 {
        (2.0 - 0.6 * self.words).clamp(0.2, 1.0)
    }

    fn is_called_answer(&self) -> bool {
        self.name.is_some_and(|name| name <= Name::Phrase)
    }

    fn flaws(&self) -> f64 {
        8.0 * (1.0 - self.playable * self.filled.sqrt())
            + 8.0 * self.residue
            + 8.0 * self.codes
            + 4.0 * self.questions
    }

    fn as_answer(&self) -> f64 {
        let named = match self.name {
            Some(Name::Correct) => 9.0,
            Some(Name::Answer) => 7.0,
            Some(Name::Word) => 6.0,
            Some(Name::Phrase) => 4.0,
            Some(Name::Label) => 2.5,
            Some(Name::Language) => 1.5,
            Some(Name::Clue | Name::Choice) => -2.0,
            Some(Name::Category | Name::Aside) => -5.0,
            Some(Name::Topic) | None => 0.0,
        };
        // A header cannot make answers of numbers.
        let named = if named > 0.0 {
            named * (self.playable - self.codes).clamp(0.0, 0.5) * 2.0
        } else {
            named
        };
        named
            - self.flaws()
            - 4.0 * (0.9 - self.distinct).max(0.0)
            - 20.0 * (0.25 - self.distinct).max(0.0)
            - 4.0 * self.topics
            - (0.3 * (self.words - 2.0)).clamp(0.0, 3.0)
            - 0.05 * self.index.min(10) as f64
    }

    /// `None` if it cannot be.
    fn as_category(&self, answer: &Profile) -> Option<f64> {
        match self.name {
            Some(Name::Category) => {
                return (self.worded > 0.3).then_some(4.0 + self.worded - self.codes);
            }
            Some(Name::Label | Name::Phrase | Name::Topic) | None if self.is_text() => {}
            _ => return None,
        }
        let is_constant = self.count > 1 && self.distinct * self.count as f64 <= 1.01;
        let leads = self.index < answer.index;
        let distinct =
            self.distinct * if self.is_written_once && leads { self.filled } else { 1.0 };
        let filled = if self.is_written_once && leads { 1.0 } else { self.filled };
        // In a long list, words also come again by chance.
        let chance = (self.count as f64 / 200.0).min(0.25);
        let repeats = ((1.0 - chance - distinct) / 0.5).clamp(0.0, 1.0);
        let points = 3.5 * repeats + 3.0 * self.topics - 1.2 + if leads { 0.4 } else { 0.0 }
            - 0.5 * (self.words - 3.0).max(0.0)
            - 3.0 * self.questions
            - 3.0 * self.residue;
        Some(
            if is_constant && self.has_header && self.topics < 0.5
                || filled < 0.7 && self.has_header
            {
                -0.5
            } else {
                points * filled
            },
        )
    }

    /// `None` if it cannot be.
    fn as_clue(&self, answer: &Profile) -> Option<f64> {
        let named = match self.name {
            Some(Name::Clue) => 4.0,
            Some(Name::Category | Name::Aside | Name::Choice) => return None,
            _ if !self.is_text() => return None,
            Some(Name::Topic) => -1.0,
            Some(Name::Language) => 1.5,
            Some(_) => 0.3,
            None => 0.0,
        };
        // Two words differ a little in length by chance.
        let longer = self.length - answer.length;
        let longer = longer.signum()
            * (longer.abs() - 0.2).clamp(0.0, 1.0)
            * self.terseness().max(answer.terseness());
        let longer =
            if answer.is_called_answer() || self.playable < 0.5 { longer.max(0.0) } else { longer };
        let points = 0.6 + named + 1.5 * longer + 2.0 * self.questions
            - 2.0 * (1.0 - self.distinct)
            - 3.0 * self.codes;
        let distance = self.index.abs_diff(answer.index).min(4) as f64 - 1.0;
        Some((points - 0.15 * distance) * self.filled.sqrt())
    }

    /// The points that a reading loses by taking nothing from this column.
    fn if_unused(&self, answer: &Profile) -> f64 {
        let is_explained = self.has_header && answer.is_called_answer()
            || matches!(self.name, Some(Name::Aside | Name::Choice));
        if self.is_text() && !is_explained { 0.7 * self.filled } else { 0.0 }
    }
}
