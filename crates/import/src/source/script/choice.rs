//! Tells a program's lists of words from its keyboards, drawings, styles and settings.

use super::Literal;
use crate::report::excerpt;
use crate::source::tree::{Node, Value};
use crate::{Report, Warning};

/// The ends of the names that programs give to what they need for themselves.
const MACHINERY: &str = "style styles css classes classname classnames config settings options \
    props state headers keys keyboard message messages msgs events __all__";
const KEY_ROWS: [&str; 6] = ["abcdef", "qwert", "asdfg", "zxcvb", "aeiou", "bcdfg"];
const ADDRESSES: [&str; 9] = ["://", "./", "rgb(", "rgba(", "hsl(", "var(", "url(", "${", "px "];
const ENDINGS: [&str; 10] =
    [".png", ".jpg", ".jpeg", ".gif", ".svg", ".mp3", ".wav", ".txt", ".js", ".css"];
/// An object with no list and no more words than this is a setting, if there is anything larger.
const LARGEST_SETTING: usize = 8;

/// Those of the literals that can hold puzzles.
pub fn of_words(mut literals: Vec<Literal>, report: &mut Report) -> Vec<Literal> {
    literals.iter_mut().for_each(|literal| prune(&mut literal.node));
    let is_alone = literals.len() == 1;
    literals
        .retain(|Literal { node, .. }| is_wordy(node) && (is_alone || Count::of(node).words > 1));
    let size = |literal: &Literal| Count::of(&literal.node).words;
    let others = literals.iter().filter(|literal| !is_machinery(&literal.node.key));
    let Some(largest) = others.map(size).max() else { return literals };
    literals.retain(|literal| {
        let (node, size) = (&literal.node, size(literal));
        let is_setting = !holds_list(node) && size <= LARGEST_SETTING;
        let is_aside = if is_machinery(&node.key) {
            size <= largest.max(LARGEST_SETTING)
        } else {
            is_setting && size < largest
        };
        if is_aside {
            report.warn(Warning::UnreadVariable { key: excerpt(&node.key) });
        }
        !is_aside
    });
    literals
}

pub fn has_words(node: &Node) -> bool {
    Count::of(node).words > 0
}

fn is_machinery(name: &str) -> bool {
    let name = name.to_lowercase();
    MACHINERY.split(' ').any(|end| name.ends_with(end))
}

fn holds_list(node: &Node) -> bool {
    node.is_list() || node.members().iter().any(holds_list)
}

/// Takes the collections without words out of an object, such as a game's guessed letters.
fn prune(node: &mut Node) {
    if let Value::Object(fields) = &mut node.value {
        let mut kept = std::mem::take(fields).into_vec();
        kept.iter_mut().for_each(prune);
        kept.retain(|field| field.as_text().is_some() || is_wordy(field));
        *fields = kept.into();
    }
}

#[derive(Default)]
struct Count {
    words: usize,
    /// Neither empty nor a number.
    texts: usize,
}

impl Count {
    fn of(node: &Node) -> Count {
        let mut count = Count::default();
        count.add(node);
        count
    }

    fn add(&mut self, node: &Node) {
        if let Some(text) = node.as_text() {
            self.texts += usize::from(!text.bytes().all(|byte| byte.is_ascii_digit()));
            self.words += usize::from(is_wording(text));
        }
        node.members().iter().for_each(|member| self.add(member));
    }
}

/// A record may have a picture, a colour and a letter beside its word, but a list has mostly words.
fn is_wordy(node: &Node) -> bool {
    let count = Count::of(node);
    let items = node.members().iter().filter_map(Node::as_text).filter(|text| !text.is_empty());
    let is_mixed = node.is_list() && count.words * 3 < items.count();
    count.words > 0 && count.words * 4 >= count.texts && !is_mixed
}

fn is_wording(text: &str) -> bool {
    let letters = text.chars().filter(|symbol| symbol.is_alphabetic()).count();
    let signs = text.chars().filter(|symbol| !symbol.is_whitespace()).count() - letters;
    let starts_with =
        |row: &str| text.get(..row.len()).is_some_and(|s| s.eq_ignore_ascii_case(row));
    let is_measure = !text.contains(' ') && text.starts_with(|first: char| first.is_ascii_digit());
    let is_class =
        |word: &str| word.contains('-') && word.ends_with(|last: char| last.is_numeric());
    let is_style = text.starts_with(['#', '.', '<', '/']) && !text.contains(' ')
        || text.contains(':') && text.ends_with([';', '}'])
        || text.starts_with(char::is_lowercase) && text.split(' ').any(is_class);
    letters > signs.max(1)
        && !["true", "false"].contains(&text)
        && !is_measure
        && !is_style
        && !KEY_ROWS.into_iter().any(starts_with)
        && !ADDRESSES.iter().any(|part| text.contains(part))
        && !ENDINGS.iter().any(|end| text.ends_with(end))
}
