//! The rows that a group's jobs put, as one statement for each kind of row. Sent one by one, a row
//! costs PostgreSQL several times as much.

use tokio_postgres::types::{ToSql, Type};

use super::request::Request;
use crate::store::tx::Param;

pub(super) struct Merged {
    /// For one row.
    sql: &'static str,
    /// The values of each parameter.
    columns: Vec<Column>,
    pub rows: u64,
}

enum Column {
    Int(Vec<Option<i64>>),
    Text(Vec<Option<String>>),
}

/// Adds a row to those of the same statement.
pub(super) fn add(all: &mut Vec<Merged>, sql: &'static str, params: &[Param]) {
    let place = all.iter().position(|merged| merged.sql == sql).unwrap_or_else(|| {
        let columns = params.iter().map(|param| match param {
            Param::Int(_) => Column::Int(Vec::new()),
            Param::Text(_) => Column::Text(Vec::new()),
        });
        all.push(Merged { sql, columns: columns.collect(), rows: 0 });
        all.len() - 1
    });
    all[place].rows += 1;
    for pair in all[place].columns.iter_mut().zip(params) {
        match pair {
            (Column::Int(all), Param::Int(number)) => all.push(*number),
            (Column::Text(all), Param::Text(text)) => all.push(text.as_deref().map(str::to_owned)),
            _ => unreachable!("a statement's parameters keep their types"),
        }
    }
}

impl Merged {
    /// The statement with an array for each parameter.
    fn sql(&self) -> String {
        let list = |prefix| {
            Vec::from_iter((1..=self.columns.len()).map(|n| format!("{prefix}{n}"))).join(", ")
        };
        let arrays = list("$");
        if let Some((head, tail)) = self.sql.split_once(&format!("VALUES ({arrays})")) {
            return format!("{head}SELECT * FROM unnest({arrays}){tail}");
        }
        let from = format!("FROM unnest({arrays}) AS put({}) WHERE", list("p"));
        self.sql.replace('$', "put.p").replace("WHERE", &from)
    }

    pub fn request(&self) -> Request<'_> {
        let values = self.columns.iter().map(|column| match column {
            Column::Int(all) => (all as &(dyn ToSql + Sync), Type::INT8_ARRAY),
            Column::Text(all) => (all as &(dyn ToSql + Sync), Type::TEXT_ARRAY),
        });
        Request { sql: self.sql().into(), values: values.collect(), named: None }
    }
}
