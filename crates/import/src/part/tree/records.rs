//! Which objects are one puzzle each, and the cells that their fields make.

use std::borrow::Cow;

use crate::names::{Name, is_container};
use crate::source::{Node, Value};
use crate::table::{has_letters, one_clue, share};

/// A column's name, and the text in it.
pub type Cell<'a> = (Cow<'a, str>, String);

/// A field with more parts than this gives them to one cell.
const MOST_PARTS: usize = 8;

pub fn is_text(node: &Node) -> bool {
    matches!(node.value, Value::Text(_))
}

fn is_called(field: &Node, name: Name) -> bool {
    Name::within(&field.key) == Some(name)
}

/// One puzzle, whatever else it holds. A map of words to meanings may have `word` among many.
pub fn is_record(fields: &[Node]) -> bool {
    let is_answer = |field: &Node| {
        is_text(field) && Name::within(&field.key).is_some_and(|name| name <= Name::Phrase)
    };
    let is_named = |field: &Node| Name::within(&field.key).is_some_and(|name| name != Name::Topic);
    let is_word = |field: &Node| {
        is_text(field) && Name::of(&field.key).is_some_and(|name| name <= Name::Word)
    };
    // The `entries` beside a `word` are its meanings, unless they have words of their own.
    let has_word = fields.iter().any(is_word);
    let is_pack = |field: &Node| {
        holds_records(field)
            && is_container(&field.key)
            && (!has_word || is_pack_of_questions(field))
    };
    is_question(fields)
        || fields.iter().any(is_answer)
            && share(fields, is_named) >= 0.3
            && !fields.iter().any(is_pack)
}

/// A question with its choices.
fn is_question(fields: &[Node]) -> bool {
    fields.len() <= 20
        && fields.iter().any(|field| is_text(field) && is_called(field, Name::Clue))
        && fields.iter().any(|field| choices(field).is_some())
}

fn choices(field: &Node) -> Option<&[Node]> {
    match &field.value {
        Value::List(parts) | Value::Object(parts) if (2..=MOST_PARTS).contains(&parts.len()) => {
            matches!(Name::within(&field.key), Some(Name::Choice | Name::Answer)).then_some(parts)
        }
        _ => None,
    }
}

/// Whether an object that stands among its like is one puzzle, and no list of them.
pub fn is_entry(fields: &[Node]) -> bool {
    let is_answer = |field: &Node| Name::of(&field.key).is_some_and(Name::is_answer);
    // `{"hints": […], "answers": […]}` has several spellings of one answer.
    let is_spelled = fields.len() == 2
        && fields
            .iter()
            .all(|field| matches!(field.value, Value::List(_)) && !holds_records(field))
        && fields.iter().any(|field| is_called(field, Name::Answer));
    is_record(fields)
        || is_spelled
        || fields.iter().all(|field| is_detail(field, fields))
            && (fields.len() > 1 || fields.iter().all(is_answer))
}

/// Whether one of an object's `fields` says something about a puzzle, and holds none.
pub fn is_detail(field: &Node, fields: &[Node]) -> bool {
    match &field.value {
        Value::Text(_) => true,
        Value::Object(parts) if parts.len() <= MOST_PARTS && parts.iter().all(is_text) => {
            fields.len() > 1
        }
        _ if is_called(field, Name::Clue) && !is_pack_of_questions(field) => true,
        Value::List(parts) if is_called(field, Name::Category) => parts.iter().all(is_text),
        _ => {
            is_called(field, Name::Aside) && !is_container(&field.key)
                || is_called(field, Name::Choice)
        }
    }
}

fn is_pack_of_questions(field: &Node) -> bool {
    let has_answer = |item: &Node| matches!(&item.value, Value::Object(fields) if is_record(fields) || fields.iter().any(|field| &*field.key == "a"));
    matches!(&field.value, Value::List(items) if items.first().is_some_and(has_answer))
}

fn holds_records(node: &Node) -> bool {
    matches!(&node.value, Value::List(items) if !items.iter().all(is_text))
}

/// A quiz's choices get a column each, and so do the parts of `{"word": {"en": …, "sv": …}}`.
pub fn cells(fields: &[Node]) -> Vec<Cell<'_>> {
    let mut cells: Vec<Cell> = Vec::new();
    let is_question = is_question(fields);
    for field in fields {
        match (
            choices(field).filter(|_| is_question || is_called(field, Name::Choice)),
            &field.value,
        ) {
            (Some(choices), _) => {
                let numbered = choices.iter().zip(1..);
                cells.extend(
                    numbered
                        .map(|(choice, at)| (format!("choice {at}").into(), choice_text(choice))),
                );
                let marked = choices.iter().find(|choice| is_marked(choice));
                cells.extend(marked.map(|choice| ("correct".into(), choice_text(choice))));
            }
            (_, Value::Object(parts)) if parts.len() <= MOST_PARTS => {
                cells.extend(
                    parts
                        .iter()
                        .map(|part| (format!("{} {}", field.key, part.key).into(), flat(part))),
                );
            }
            // Of several spellings or categories, the first is shown.
            (_, Value::List(parts))
                if Name::within(&field.key).is_some_and(|name| name <= Name::Category) =>
            {
                cells
                    .push((field.key.as_ref().into(), parts.first().map(flat).unwrap_or_default()));
            }
            _ => cells.push((field.key.as_ref().into(), flat(field))),
        }
    }
    cells
}

fn is_true(node: &Node) -> bool {
    matches!(&node.value, Value::Text(text) if ["true", "yes", "1"].contains(&text.to_lowercase().as_str()))
}

/// As `{"text": "Paris", "correct": true}`.
fn is_marked(choice: &Node) -> bool {
    let says_so = |field: &Node| {
        is_true(field)
            && !is_called(field, Name::Aside)
            && Name::within(&field.key) != Some(Name::Label)
    };
    matches!(&choice.value, Value::Object(fields) if fields.iter().any(says_so))
}

fn choice_text(choice: &Node) -> String {
    let Value::Object(fields) = &choice.value else { return flat(choice) };
    let is_words = |field: &&Node| {
        !is_true(field) && !is_called(field, Name::Correct) && !is_called(field, Name::Aside)
    };
    fields.iter().filter(is_words).map(flat).max_by_key(String::len).unwrap_or_default()
}

/// A table written by column, as `{"words": […], "clues": […]}` or by pandas, the answers first.
pub fn parallel_columns(fields: &[Node]) -> Option<Vec<(&str, &[Node])>> {
    let mut columns = Vec::new();
    for field in fields {
        match &field.value {
            Value::Text(_) if !is_called(field, Name::Category) => {}
            Value::List(cells) | Value::Object(cells) if cells.iter().all(is_text) => {
                columns.push((&*field.key, &**cells));
            }
            _ => return None,
        }
    }
    let has = |columns: &[(&str, &[Node])], fits: fn(Name) -> bool| {
        columns.iter().position(|(key, _)| Name::within(key).is_some_and(fits))
    };
    let answers =
        has(&columns, Name::is_answer).or(has(&columns, |name| name == Name::Language))?;
    columns.swap(0, answers);
    let length = columns[0].1.len();
    columns.retain(|(_, cells)| cells.len() == length);
    has(&columns[1..], |name| matches!(name, Name::Category | Name::Clue | Name::Language))?;
    Some(columns)
}

/// All the text in a value, such as a list of hints.
pub fn flat(node: &Node) -> String {
    match &node.value {
        Value::Text(text) => text.to_string(),
        Value::List(parts) | Value::Object(parts) => {
            let telling = parts.iter().filter(|part| !is_called(part, Name::Aside));
            one_clue(telling.map(flat).filter(|text| has_letters(text)))
        }
    }
}
