//! Finds the lists in JSON, YAML, XML or a script, and the keys that stand for their categories.

mod records;
mod shelves;

use std::rc::Rc;

use self::records::{Cell, cells, flat, is_detail, is_entry, is_record, is_text, parallel_columns};
use self::shelves::Shelves;
use crate::names::{Name, is_container, is_level, is_metadata};
use crate::report::excerpt;
use crate::source::{Node, Value};
use crate::table::{Table, has_letters, share};
use crate::{Cause, Report, Warning};

type Group = Option<Rc<str>>;

pub fn tables(root: &Node, report: &mut Report) -> Result<Vec<Table>, Cause> {
    let mut walk = Walk { report, shelves: Shelves::default() };
    walk.visit(root, &None)?;
    Ok(walk.shelves.into_tables())
}

struct Walk<'a> {
    report: &'a mut Report,
    shelves: Shelves,
}

impl Walk<'_> {
    fn visit(&mut self, node: &Node, group: &Group) -> Result<(), Cause> {
        match &node.value {
            Value::Text(text) => self.shelves.add_row(node, vec![text.to_string()], group),
            Value::List(items) => items.iter().try_for_each(|item| self.item(item, group)),
            Value::Object(fields) if is_record(fields) => {
                self.shelves.add_record(node, cells(fields), group)
            }
            Value::Object(fields) if fields.iter().all(is_text) => {
                fields.iter().try_for_each(|field| {
                    self.shelves.add_row(field, vec![field.key.to_string(), flat(field)], group)
                })
            }
            Value::Object(fields) => match parallel_columns(fields) {
                Some(columns) => self.zip(&columns, group),
                None if are_keyed_records(fields) => {
                    fields.iter().try_for_each(|field| self.keyed(field, group))
                }
                None => self.container(fields, group),
            },
        }
    }

    fn item(&mut self, item: &Node, group: &Group) -> Result<(), Cause> {
        match &item.value {
            Value::List(parts) if parts.iter().all(is_text) => {
                self.shelves.add_row(item, parts.iter().map(flat).collect(), group)
            }
            // `["Pets", ["cat", "dog"]]`, or `["A question?", ["this", "that"], 1]`.
            Value::List(parts)
                if parts.first().is_some_and(is_text) && parts.iter().all(is_shallow) =>
            {
                let texts = parts.iter().flat_map(|part| match &part.value {
                    Value::List(inner) => inner.iter().map(flat).collect(),
                    _ => vec![flat(part)],
                });
                self.shelves.add_row(item, texts.collect(), group)
            }
            Value::Object(fields) if is_entry(fields) => {
                self.shelves.add_record(item, cells(fields), group)
            }
            _ => self.visit(item, group),
        }
    }

    /// A record whose key may be its answer, as in `"cat": {"clue": "a pet"}`, or only its id.
    fn keyed(&mut self, node: &Node, group: &Group) -> Result<(), Cause> {
        let Value::Object(fields) = &node.value else { return self.visit(node, group) };
        let names = || fields.iter().filter_map(|field| Name::within(&field.key));
        let name = match names().min() {
            Some(name) if name <= Name::Phrase => "id",
            Some(Name::Category | Name::Clue) => "answer",
            _ => "key",
        };
        let key: Cell = (name.into(), node.key.to_string());
        self.shelves.add_record(node, [key].into_iter().chain(cells(fields)).collect(), group)
    }

    /// A pack, or a map of categories.
    fn container(&mut self, fields: &[Node], group: &Group) -> Result<(), Cause> {
        let (labels, parts): (Vec<_>, Vec<_>) = fields.iter().partition(|field| is_text(field));
        let named = |name| {
            labels
                .iter()
                .find(|label| Name::within(&label.key) == name && has_letters(&flat(label)))
        };
        let is_simple = labels.len() == 1 && parts.len() == 1;
        let label = [Some(Name::Category), Some(Name::Label)].into_iter().find_map(named);
        let label = label
            .or_else(|| [Some(Name::Clue), None].into_iter().find_map(named).filter(|_| is_simple));
        let group = label.map_or(group.clone(), |label| within(group, &flat(label)));
        let is_read = |other: &Node| label.is_some_and(|label| std::ptr::eq(*label, other));
        for other in
            labels.iter().filter(|other| Name::within(&other.key).is_none() && !is_read(other))
        {
            self.pass_over(other);
        }
        let has_records = parts.iter().any(|part| !is_shallow(part));
        let has_answers = parts.iter().any(|part| Name::of(&part.key).is_some_and(Name::is_answer));
        for part in &parts {
            let name = Name::of(&part.key);
            let is_index = (has_records || has_answers) && name == Some(Name::Category);
            let is_generic = is_container(&part.key)
                || name
                    .is_some_and(|name| name.is_sure() || (parts.len() == 1 && name.is_answer()));
            let is_detail = (is_index || name == Some(Name::Clue)) && is_shallow(part);
            if parts.len() > 1 && (is_metadata(&part.key) || is_detail) {
                self.pass_over(part);
            } else if is_generic || (label.is_some() && parts.len() == 1) {
                self.visit(part, &group)?;
            } else if matches!(&part.value, Value::Object(details) if is_described(details)) {
                self.keyed(part, &group)?;
            } else {
                self.visit(part, &within(&group, &part.key))?;
            }
        }
        Ok(())
    }

    fn zip(&mut self, columns: &[(&str, &[Node])], group: &Group) -> Result<(), Cause> {
        self.report.warn(Warning::ParallelLists);
        for (row, first) in columns[0].1.iter().enumerate() {
            let cells = columns.iter().map(|(key, cells)| ((*key).into(), flat(&cells[row])));
            self.shelves.add_record(first, cells.collect(), group)?;
        }
        Ok(())
    }

    fn pass_over(&mut self, field: &Node) {
        self.report.warn(Warning::UnreadKey { key: excerpt(&field.key) });
    }
}

/// The innermost name is the category, but a level such as `easy` gives way to a topic around it.
fn within(group: &Group, name: &str) -> Group {
    group.clone().filter(|_| is_level(name)).or_else(|| Some(name.into()))
}

/// A text, or a list of texts.
fn is_shallow(node: &Node) -> bool {
    match &node.value {
        Value::Text(_) => true,
        Value::List(items) => items.iter().all(is_text),
        Value::Object(_) => false,
    }
}

/// As `{"clue": "a pet"}`, which lacks only its answer.
fn is_described(details: &[Node]) -> bool {
    let is_named = |field: &Node| Name::within(&field.key).is_some_and(|name| name != Name::Topic);
    details.iter().any(|field| Name::of(&field.key).is_some_and(Name::is_sure))
        && share(details, is_named) >= 0.3
        && details.iter().all(|field| is_detail(field, details))
        && !is_record(details)
}

/// Whether the values are objects with the same few keys, whatever those are called.
fn are_keyed_records(fields: &[Node]) -> bool {
    let keys = |field| match field {
        &Node { value: Value::Object(ref details), .. } if is_entry(details) => {
            Some(details.iter().map(|detail| &detail.key).take(2).collect::<Vec<_>>())
        }
        _ => None,
    };
    let first = fields.first().and_then(keys);
    fields.len() > 3 && first.is_some() && share(fields, |field| keys(field) == first) >= 0.8
}
