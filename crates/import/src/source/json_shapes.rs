//! Finds the lists in JSON, and the keys that stand for their categories.

use std::collections::HashMap;
use std::rc::Rc;

use super::tree::{Node, Value};
use crate::names::{Name, is_container, is_metadata};
use crate::report::excerpt;
use crate::table::{Budget, Row, Table};
use crate::{Cause, Report};

type Group = Option<Rc<str>>;

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Texts,
    Lists,
    Records,
}

pub fn tables(root: &Node, report: &mut Report) -> Result<Vec<Table>, Cause> {
    let (tables, columns, budget) = Default::default();
    let mut walk = Walk { report, tables, columns, budget, shape: None, entries: 0 };
    walk.visit(root, &None)?;
    Ok(walk.tables)
}

struct Walk<'a> {
    report: &'a mut Report,
    tables: Vec<Table>,
    /// Of the last table.
    shape: Option<Shape>,
    columns: HashMap<String, usize>,
    budget: Budget,
    entries: usize,
}

impl Walk<'_> {
    fn visit(&mut self, node: &Node, group: &Group) -> Result<(), Cause> {
        match &node.value {
            Value::Text(text) => self.add(Shape::Texts, node, vec![text.to_string()], group),
            Value::List(items) => items.iter().try_for_each(|item| self.item(item, group)),
            Value::Object(fields) if is_record(fields) => self.record(node, fields, group),
            Value::Object(fields) if fields.iter().all(is_text) => {
                fields.iter().try_for_each(|field| {
                    self.add(Shape::Lists, field, vec![field.key.to_string(), flat(field)], group)
                })
            }
            Value::Object(fields) => match parallel_columns(fields) {
                Some(columns) => self.zip(&columns, group),
                None => self.container(fields, group),
            },
        }
    }

    fn item(&mut self, item: &Node, group: &Group) -> Result<(), Cause> {
        let is_detail = |field: &Node| {
            is_text(field) || matches!(Name::within(&field.key), Some(Name::Clue | Name::Aside))
        };
        match &item.value {
            Value::List(cells) if cells.iter().all(is_text) => {
                self.add(Shape::Lists, item, cells.iter().map(flat).collect(), group)
            }
            Value::Object(fields)
                if fields.iter().all(is_detail)
                    && (fields.len() > 1
                        || fields
                            .iter()
                            .all(|field| Name::of(&field.key).is_some_and(Name::is_answer)))
                    && !fields.iter().any(holds_records) =>
            {
                self.record(item, fields, group)
            }
            _ => self.visit(item, group),
        }
    }

    /// A pack, or a map of categories.
    fn container(&mut self, fields: &[Node], group: &Group) -> Result<(), Cause> {
        let (labels, parts): (Vec<_>, Vec<_>) = fields.iter().partition(|field| is_text(field));
        let named = |name| labels.iter().find(|label| Name::within(&label.key) == Some(name));
        let label = named(Name::Category).or(named(Name::Label));
        let group = label.map(|label| flat(label).into()).or(group.clone());
        let has_records = parts.iter().any(|part| holds_records(part));
        for label in labels.iter().filter(|label| Name::within(&label.key).is_none()) {
            self.pass_over(label);
        }
        for part in &parts {
            let name = Name::of(&part.key);
            let is_index = has_records && name == Some(Name::Category) && !holds_records(part);
            let is_generic = is_container(&part.key)
                || name
                    .is_some_and(|name| name.is_sure() || (parts.len() == 1 && name.is_answer()));
            if parts.len() > 1
                && (is_metadata(&part.key)
                    || is_index
                    || name == Some(Name::Clue) && !holds_records(part))
            {
                self.pass_over(part);
            } else if is_generic || (label.is_some() && parts.len() == 1) {
                self.visit(part, &group)?;
            } else if let Value::Object(details) = &part.value
                && details
                    .iter()
                    .any(|field| is_text(field) && Name::of(&field.key).is_some_and(Name::is_sure))
                && details.iter().all(is_text)
                && !is_record(details)
            {
                // The key is the answer: `"cat": {"clue": "a pet"}`.
                let cells = details.iter().map(|field| (&*field.key, flat(field)));
                self.keyed(
                    part,
                    [("answer", part.key.to_string())].into_iter().chain(cells),
                    &group,
                )?;
            } else {
                self.visit(part, &Some(part.key.as_ref().into()))?;
            }
        }
        Ok(())
    }

    fn zip(&mut self, columns: &[(&str, &[Node])], group: &Group) -> Result<(), Cause> {
        self.report.warn("Lists of the same length are read as the columns of one table.");
        for (row, first) in columns[0].1.iter().enumerate() {
            self.keyed(first, columns.iter().map(|(key, cells)| (*key, flat(&cells[row]))), group)?;
        }
        Ok(())
    }

    fn pass_over(&mut self, field: &Node) {
        self.report.warn(format!("The key {:?} is not read as puzzles.", excerpt(&field.key)));
    }

    fn record(&mut self, node: &Node, fields: &[Node], group: &Group) -> Result<(), Cause> {
        self.keyed(node, fields.iter().map(|field| (&*field.key, flat(field))), group)
    }

    fn keyed<'k>(
        &mut self,
        node: &Node,
        fields: impl Iterator<Item = (&'k str, String)>,
        group: &Group,
    ) -> Result<(), Cause> {
        let table = self.table(Shape::Records);
        let keys = self.tables[table].keys.get_or_insert_default();
        let mut cells = Vec::new();
        for (key, text) in fields.filter(|(_, text)| !text.trim().is_empty()) {
            let column = *self.columns.entry(key.trim().to_lowercase()).or_insert_with(|| {
                keys.push(key.to_owned());
                keys.len() - 1
            });
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text;
        }
        self.add(Shape::Records, node, cells, group)
    }

    /// Neighbours of one shape share a table, so that their columns are judged together.
    fn table(&mut self, shape: Shape) -> usize {
        if self.shape.replace(shape) != Some(shape) {
            self.columns = HashMap::new();
            self.tables.push(Table { is_data: true, ..Table::default() });
        }
        self.tables.len() - 1
    }

    fn add(
        &mut self,
        shape: Shape,
        node: &Node,
        cells: Vec<String>,
        group: &Group,
    ) -> Result<(), Cause> {
        self.entries += 1;
        let number = node.line.map_or(self.entries, |line| line as usize);
        let table = self.table(shape);
        self.budget.add(&mut self.tables[table], Row { number, cells, group: group.clone() })
    }
}

fn is_text(node: &Node) -> bool {
    matches!(node.value, Value::Text(_))
}

/// One puzzle, whatever else it holds. A map of words to meanings may have `word` among many.
fn is_record(fields: &[Node]) -> bool {
    let is_answer = |field: &Node| {
        is_text(field) && Name::within(&field.key).is_some_and(|name| name <= Name::Phrase)
    };
    let is_named = |field: &Node| Name::within(&field.key).is_some_and(|name| name != Name::Topic);
    fields.iter().any(is_answer)
        && crate::table::share(fields, is_named) >= 0.3
        && !fields.iter().any(|field| holds_records(field) && is_container(&field.key))
}

/// A table written by column, as `{"words": […], "clues": […]}` or by pandas, the answers first.
fn parallel_columns(fields: &[Node]) -> Option<Vec<(&str, &[Node])>> {
    let mut columns = Vec::new();
    for field in fields {
        match &field.value {
            Value::Text(_)
                if Name::within(&field.key).is_some_and(|name| name != Name::Category) => {}
            Value::List(cells) | Value::Object(cells) if cells.iter().all(is_text) => {
                columns.push((&*field.key, &**cells));
            }
            _ => return None,
        }
    }
    let has = |fits: fn(Name) -> bool| {
        columns.iter().position(|(key, _)| Name::within(key).is_some_and(fits))
    };
    let answers = has(Name::is_answer)?;
    has(|name| matches!(name, Name::Category | Name::Clue))?;
    columns.swap(0, answers);
    columns.iter().all(|(_, cells)| cells.len() == columns[0].1.len()).then_some(columns)
}

fn holds_records(node: &Node) -> bool {
    matches!(&node.value, Value::List(items) if !items.iter().all(is_text))
}

/// All the text in a value, such as a list of hints.
fn flat(node: &Node) -> String {
    match &node.value {
        Value::Text(text) => text.to_string(),
        Value::List(parts) | Value::Object(parts) => {
            let texts = parts.iter().map(flat).filter(|text| crate::table::has_letters(text));
            texts.collect::<Vec<_>>().join("; ")
        }
    }
}
