//! Gomoku's options, which `play` and `arena` share.

use parlour_rules::Rules;
use serde_json::{Map, Value, json};

use super::Failure;

#[derive(clap::Args)]
#[command(next_help_heading = "Options of gomoku")]
pub struct BoardOptions {
    /// The board's height, 3 to 20 [default: 15]
    #[arg(long, value_name = "N")]
    rows: Option<u32>,

    /// The board's width, 3 to 20 [default: 15]
    #[arg(long, value_name = "N")]
    cols: Option<u32>,

    /// How many in a row win [default: 5]
    #[arg(long, value_name = "N")]
    line: Option<u32>,

    /// A longer line does not win
    #[arg(long)]
    exact: bool,
}

impl BoardOptions {
    /// By their names in the API, with null for those that were not given.
    pub fn given(&self) -> [(&'static str, Value); 4] {
        [
            ("rows", json!(self.rows)),
            ("cols", json!(self.cols)),
            ("line", json!(self.line)),
            ("exact", json!(self.exact.then_some(true))),
        ]
    }
}

/// A match's `options`, as in the API. The rules judge their values.
pub fn of_game<'a>(
    rules: &Rules,
    given: impl IntoIterator<Item = (&'a str, Value)>,
) -> Result<Map<String, Value>, Failure> {
    let given = given.into_iter().filter(|(_, value)| !value.is_null());
    let checked = given.map(|(name, value)| match rules.options().get(name) {
        Some(_) => Ok((name.to_owned(), value)),
        None => {
            Err(format!("--{} is not an option of {}.", name.replace('_', "-"), rules.id).into())
        }
    });
    checked.collect()
}
