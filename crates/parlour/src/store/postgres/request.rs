//! A statement with its values, sent by name or, through a pooler, whole.

use std::borrow::Cow;

use tokio_postgres::types::{ToSql, Type};
use tokio_postgres::{Client, Error, Row, Statement};

use crate::store::tx::Param;

pub(super) struct Request<'a> {
    pub sql: Cow<'static, str>,
    pub values: Vec<(&'a (dyn ToSql + Sync), Type)>,
    pub named: Option<Statement>,
}

impl<'a> Request<'a> {
    pub fn new(sql: &'static str, params: &'a [Param]) -> Request<'a> {
        let values = params.iter().map(|param| match param {
            Param::Int(number) => (number as &(dyn ToSql + Sync), Type::INT8),
            Param::Text(text) => (text as &(dyn ToSql + Sync), Type::TEXT),
        });
        Request { sql: sql.into(), values: values.collect(), named: None }
    }

    pub fn types(&self) -> Vec<Type> {
        self.values.iter().map(|(_, kind)| kind.clone()).collect()
    }

    fn untyped(&self) -> Vec<&'a (dyn ToSql + Sync)> {
        self.values.iter().map(|&(value, _)| value).collect()
    }

    pub async fn execute(&self, client: &Client) -> Result<u64, Error> {
        match &self.named {
            Some(named) => client.execute(named, &self.untyped()).await,
            None => client.execute_typed(&self.sql, &self.values).await,
        }
    }

    pub async fn query(&self, client: &Client) -> Result<Vec<Row>, Error> {
        match &self.named {
            Some(named) => client.query(named, &self.untyped()).await,
            None => client.query_typed(&self.sql, &self.values).await,
        }
    }
}
