//! Sorts a tree's entries into tables by their shape, so that like is judged with like.

use std::collections::HashMap;

use super::Group;
use super::records::Cell;
use crate::Cause;
use crate::source::Node;
use crate::table::{Budget, Row, Table};

/// Records of yet another shape join the table that they are most like.
const MOST_TABLES: usize = 16;

#[derive(Default)]
pub struct Shelves {
    texts: Table,
    lists: Table,
    /// Each with the column of each key.
    records: Vec<(Table, HashMap<String, usize>)>,
    budget: Budget,
    entries: usize,
}

impl Shelves {
    pub fn add_row(&mut self, node: &Node, cells: Vec<String>, group: &Group) -> Result<(), Cause> {
        let row = self.row(node, cells, group);
        let is_text = matches!(node.value, crate::source::Value::Text(_)) && row.cells.len() == 1;
        self.budget.add(if is_text { &mut self.texts } else { &mut self.lists }, row)
    }

    pub fn add_record(
        &mut self,
        node: &Node,
        fields: Vec<Cell>,
        group: &Group,
    ) -> Result<(), Cause> {
        let keys: Vec<_> = fields.iter().map(|(key, _)| key.trim().to_lowercase()).collect();
        let at = self.shelf_for(&keys);
        let (table, columns) = &mut self.records[at];
        let header = table.keys.get_or_insert_default();
        let mut cells = Vec::new();
        for ((name, text), key) in fields.into_iter().zip(keys) {
            let column = *columns.entry(key).or_insert_with(|| {
                header.push(name.into_owned());
                header.len() - 1
            });
            if !text.trim().is_empty() {
                cells.resize(cells.len().max(column + 1), String::new());
                cells[column] = text;
            }
        }
        let row = self.row(node, cells, group);
        self.budget.add(&mut self.records[at].0, row)
    }

    fn shelf_for(&mut self, keys: &[String]) -> usize {
        let shared =
            |at: &usize| keys.iter().filter(|key| self.records[*at].1.contains_key(*key)).count();
        let nearest = (0..self.records.len()).max_by_key(shared);
        let is_near = |at: &usize| {
            let known = self.records[*at].1.len();
            shared(at) * 2 > keys.len().min(known) || self.records.len() == MOST_TABLES
        };
        nearest.filter(is_near).unwrap_or_else(|| {
            self.records.push(Default::default());
            self.records.len() - 1
        })
    }

    fn row(&mut self, node: &Node, cells: Vec<String>, group: &Group) -> Row {
        self.entries += 1;
        Row {
            number: node.line.map_or(self.entries, |line| line as usize),
            cells,
            group: group.clone(),
        }
    }

    pub fn into_tables(self) -> Vec<Table> {
        let records = self.records.into_iter().map(|(table, _)| table);
        let tables = [self.texts, self.lists].into_iter().chain(records);
        tables.map(|table| Table { is_data: true, ..table }).collect()
    }
}
