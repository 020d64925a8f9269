//! The small interface that every query is written against, once for both databases.
//!
//! SQL keeps to what they share: 64-bit integers, text, `$1` parameters, `RETURNING`,
//! `ON CONFLICT` and partial indexes.

use std::borrow::Cow;
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Error, Result};
use crate::model::{MatchId, Moment, PackId, PlayerId, QuizId, TokenId, TournamentId};

pub trait Tx {
    /// The number of rows changed.
    fn execute(&mut self, sql: &'static str, params: &[Param]) -> Result<u64>;

    fn query(&mut self, sql: &'static str, params: &[Param]) -> Result<Vec<Row>>;

    /// Writes exactly one row, or else the write is undone as a conflict.
    ///
    /// PostgreSQL may merge the rows of a group into one statement, and run it just before the next that
    /// is no `put`. So rows that are put one after another must bear any order, and `sql` is one of:
    /// - `INSERT INTO … VALUES ($1, $2, …)`, with each parameter in its place and none after them
    /// - `UPDATE … WHERE …`, with no other `WHERE`
    fn put(&mut self, sql: &'static str, params: &[Param]) -> Result<()> {
        guarded(self.execute(sql, params)?)
    }

    /// Runs several statements that take no parameters.
    fn script(&mut self, sql: &str) -> Result<()>;
}

impl dyn Tx + '_ {
    pub(super) fn all<T>(
        &mut self,
        sql: &'static str,
        params: &[Param],
        read: impl Fn(&mut Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.query(sql, params)?.iter_mut().map(read).collect()
    }

    pub(super) fn first<T>(
        &mut self,
        sql: &'static str,
        params: &[Param],
        read: impl FnOnce(&mut Row) -> Result<T>,
    ) -> Result<Option<T>> {
        self.query(sql, params)?.first_mut().map(read).transpose()
    }

    /// Runs a statement whose condition is a guard. If it changes nothing, the write is undone.
    pub(super) fn guard(&mut self, sql: &'static str, params: &[Param]) -> Result<()> {
        guarded(self.execute(sql, params)?)
    }
}

pub(super) fn guarded(changed: u64) -> Result<()> {
    if changed == 0 { Err(Error::Conflict) } else { Ok(()) }
}

/// A null has a type too, because PostgreSQL asks for one.
#[derive(Clone)]
pub enum Param<'a> {
    Int(Option<i64>),
    Text(Option<Cow<'a, str>>),
}

macro_rules! params {
    ($($value:expr),* $(,)?) => { &[$($crate::store::tx::Param::from($value)),*] };
}
pub(super) use params;

macro_rules! param_from {
    ($($kind:ty => $variant:ident($convert:expr)),* $(,)?) => {$(
        impl<'a> From<Option<$kind>> for Param<'a> {
            fn from(value: Option<$kind>) -> Param<'a> {
                Param::$variant(value.map($convert))
            }
        }

        impl<'a> From<$kind> for Param<'a> {
            fn from(value: $kind) -> Param<'a> {
                Some(value).into()
            }
        }
    )*};
}

param_from! {
    i64 => Int(i64::from),
    u8 => Int(i64::from),
    u32 => Int(i64::from),
    bool => Int(i64::from),
    usize => Int(|count| count as i64),
    Moment => Int(Moment::millis),
    &'a str => Text(Cow::Borrowed),
    String => Text(Cow::Owned),
    MatchId => Text(|id| id.to_string().into()),
    PlayerId => Text(|id| id.to_string().into()),
    PackId => Text(|id| id.to_string().into()),
    QuizId => Text(|id| id.to_string().into()),
    TokenId => Text(|id| id.to_string().into()),
    TournamentId => Text(|id| id.to_string().into()),
}

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored values are plain data")
}

#[derive(Debug, PartialEq)]
pub enum Value {
    Null,
    Int(i64),
    Text(String),
}

/// A row of an answer, read from left to right.
pub struct Row(std::vec::IntoIter<Value>);

impl Row {
    pub(super) fn new(values: Vec<Value>) -> Row {
        Row(values.into_iter())
    }

    pub(super) fn int(&mut self) -> Result<i64> {
        match self.0.next() {
            Some(Value::Int(number)) => Ok(number),
            _ => Err(Error::unreadable("number")),
        }
    }

    pub(super) fn text(&mut self) -> Result<String> {
        match self.0.next() {
            Some(Value::Text(text)) => Ok(text),
            _ => Err(Error::unreadable("text")),
        }
    }

    pub(super) fn flag(&mut self) -> Result<bool> {
        self.int().map(|flag| flag != 0)
    }

    pub(super) fn moment(&mut self) -> Result<Moment> {
        self.int().map(Moment::from_millis)
    }

    pub(super) fn parsed<T: FromStr>(&mut self) -> Result<T> {
        self.text()?.parse().map_err(|_| Error::unreadable(std::any::type_name::<T>()))
    }

    pub(super) fn json<T: DeserializeOwned>(&mut self) -> Result<T> {
        // The parser's own message could quote a secret.
        serde_json::from_str(&self.text()?)
            .map_err(|_| Error::unreadable(std::any::type_name::<T>()))
    }

    /// Reads the next column with `read`, unless it is null.
    pub(super) fn optional<T>(
        &mut self,
        read: impl FnOnce(&mut Row) -> Result<T>,
    ) -> Result<Option<T>> {
        if self.0.as_slice().first() == Some(&Value::Null) {
            self.0.next();
            return Ok(None);
        }
        read(self).map(Some)
    }
}
