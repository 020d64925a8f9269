//! Which column is the answer, the category and the clue: as chosen, as named, or as they look.

use super::Layout;
use super::profile::Profile;
use crate::names::Name;
use crate::{HintFault, Hints, Role, given};

#[derive(Default)]
pub struct Roles {
    pub answer: Option<usize>,
    pub category: Option<usize>,
    pub clue: Option<usize>,
    /// Columns without a header that hardly any row reaches.
    pub strays: Vec<usize>,
    pub has_no_category: bool,
    has_no_clue: bool,
}

impl Roles {
    /// What the hints settle, and why one of them does not fit.
    pub fn chosen(
        hints: &Hints,
        names: &[String],
        profiles: &[Profile],
    ) -> (Roles, Option<HintFault>) {
        let is_none = |hint| given(hint).is_some_and(|hint| hint.eq_ignore_ascii_case("none"));
        let mut misfit = None;
        let mut find = |hint, may_be_none: bool| {
            let text = given(hint).filter(|_| !(may_be_none && is_none(hint)))?;
            let column =
                column_called(text.trim(), names).filter(|&column| column < profiles.len());
            if column.is_none() {
                misfit = Some(HintFault::Column { column: text.to_owned(), max: profiles.len() });
            }
            column
        };
        let is_stray = |column: &&Profile| column.header.is_none() && column.filled < 0.1;
        let roles = Roles {
            answer: find(&hints.answer, false),
            category: find(&hints.category, true),
            clue: find(&hints.clue, true),
            strays: profiles.iter().filter(is_stray).map(|column| column.index).collect(),
            has_no_category: is_none(&hints.category),
            has_no_clue: is_none(&hints.clue),
        };
        (roles, misfit)
    }

    pub fn of(&self, column: usize) -> Option<Role> {
        let roles =
            [(self.answer, Role::Answer), (self.category, Role::Category), (self.clue, Role::Clue)];
        roles.into_iter().find(|&(at, _)| at == Some(column)).map(|(_, role)| role)
    }

    /// Gives `role` to `column` if both are free.
    fn offer(&mut self, role: Role, column: Option<&Profile>) -> bool {
        let Some(column) = column.filter(|column| self.of(column.index).is_none()) else {
            return false;
        };
        let holder = match role {
            Role::Answer => &mut self.answer,
            Role::Category if !self.has_no_category => &mut self.category,
            Role::Clue if !self.has_no_clue => &mut self.clue,
            _ => return false,
        };
        *holder.get_or_insert(column.index) == column.index
    }
}

fn column_called(hint: &str, names: &[String]) -> Option<usize> {
    let named = names.iter().position(|name| name.to_lowercase() == hint.to_lowercase());
    named.or_else(|| match hint.to_ascii_lowercase().as_bytes() {
        &[letter @ b'a'..=b'z'] => Some(usize::from(letter - b'a')),
        _ => hint.parse::<usize>().ok()?.checked_sub(1),
    })
}

impl Layout<'_> {
    pub(super) fn complete(&mut self, roles: &mut Roles, profiles: &[Profile]) {
        let named = |name| profiles.iter().find(|column| column.name == Some(name));
        let answers = profiles.iter().filter(|column| column.name.is_some_and(Name::is_answer));
        roles.offer(Role::Answer, answers.min_by_key(|column| (!column.is_text, column.name)));
        roles.offer(
            Role::Category,
            named(Name::Category).filter(|column| {
                column.is_text || column.name == column.header.as_deref().and_then(Name::of)
            }),
        );
        roles.offer(Role::Clue, named(Name::Clue));

        let is_open = |column: &&Profile| column.is_text && column.name != Some(Name::Aside);
        let free = |roles: &Roles| -> Vec<&Profile> {
            profiles
                .iter()
                .filter(is_open)
                .filter(|column| roles.of(column.index).is_none())
                .collect()
        };
        let mut guesses = Vec::new();
        let choices = free(roles);
        let is_open_choice = choices.len() > 1;
        if roles.answer.is_none() {
            let answer = likeliest_answer(&choices, roles.category.is_some());
            // With nothing better, even a column of questions or codes is the list.
            let fullest = || {
                profiles.iter().rev().max_by_key(|column| {
                    (
                        column.is_text,
                        roles.category != Some(column.index),
                        column.sample.contains(char::is_alphabetic),
                        column.filled > 0.5,
                    )
                })
            };
            let last_resort = answer.is_none();
            let Some(answer) = answer.or_else(fullest) else { return };
            roles.answer = Some(answer.index);
            roles.category.take_if(|column| *column == answer.index);
            roles.clue.take_if(|column| *column == answer.index);
            if is_open_choice || (last_resort && profiles.len() > 1) {
                guesses.push(format!("the answer is {}", answer.title()));
            }
        }
        let answer = &profiles[roles.answer.unwrap_or(0)];
        let mut others = free(roles);
        others.sort_by_key(|column| !column.is_like_categories());
        for column in others {
            let leads =
                column.index < answer.index && column.words <= 3.0 && column.questions < 0.5;
            let (role, word) = if (column.is_like_categories() || leads)
                && roles.category.is_none()
                && !roles.has_no_category
            {
                (Role::Category, "category")
            } else {
                (Role::Clue, "clue")
            };
            // Where the header names the answer, an unknown column is not put on the board as a clue.
            let is_wanted = role == Role::Category && !column.is_constant
                || !answer.name.is_some_and(Name::is_answer)
                || profiles.len() == 2;
            if is_wanted && roles.offer(role, Some(column)) {
                guesses.push(format!("the {word} is {}", column.title()));
            }
        }
        if !guesses.is_empty() {
            self.warn(format!("The columns are a guess: {}.", guesses.join("; ")));
        }
        for column in free(roles) {
            self.warn(format!("Nothing is taken from {}.", column.title()));
        }
    }
}

fn likeliest_answer<'a>(columns: &[&'a Profile], has_category: bool) -> Option<&'a Profile> {
    let mut left = columns.to_vec();
    let fullest = columns.iter().map(|column| column.filled).fold(0.0, f64::max);
    let most_varied =
        |left: &[&Profile]| left.iter().map(|column| column.distinct).fold(0.0, f64::max);
    narrow(&mut left, |column| column.filled >= fullest * 0.7);
    let varied = most_varied(&left);
    narrow(&mut left, |column| column.distinct > varied * 0.75);
    narrow(&mut left, |column| column.topics < 0.5);
    narrow(&mut left, |column| column.questions < 0.5);
    narrow(&mut left, |column| column.capitals > 0.8);
    let has_category = has_category || columns.iter().any(|column| column.is_like_categories());
    let is_meaning_of = |long: &Profile, short: &Profile| {
        long.words >= 3.0 && long.words >= short.words * 2.0 && short.words <= 2.5
    };
    match left[..] {
        [first, second] if is_meaning_of(second, first) => Some(first),
        // A word and its translation, or an answer and its clue beside their category.
        [first, second]
            if !is_meaning_of(first, second)
                && (has_category || second.words < 1.3 && first.words < 1.3) =>
        {
            Some(first)
        }
        [_, second, ..] => Some(second),
        _ => left.first().copied(),
    }
}

/// Keeps the columns that pass, unless none does.
fn narrow(columns: &mut Vec<&Profile>, test: impl Fn(&Profile) -> bool) {
    if columns.iter().any(|column| test(column)) {
        columns.retain(|column| test(column));
    }
}
