//! Which column is the answer, the category and the clue: as chosen, as named, or as they look.

use super::Profile;
use crate::layout::Grid;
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
            let column = column_called(text.trim(), &grid.header, max);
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

/// A number comes before a header, since a quiz may head its choices `1` to `4`.
fn column_called(hint: &str, names: &[String], width: usize) -> Option<usize> {
    let numbered = hint.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    let named = names.iter().position(|name| name.to_lowercase() == hint.to_lowercase());
    let lettered = match hint.to_ascii_lowercase().as_bytes() {
        &[letter @ b'a'..=b'z'] => Some(usize::from(letter - b'a')),
        _ => None,
    };
    [numbered, named, lettered].into_iter().flatten().find(|&column| column < width)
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
        // As an idiom and its meaning, which only their order tells apart.
        let are_phrases = column.words > 2.0 && answer.words < (column.words + 1.0).min(6.0);
        let least = if are_phrases { 1.0 } else { 0.5 };
        let sides =
            if column.index > answer.index { order * answer.terseness().max(least) } else { 0.0 };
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
