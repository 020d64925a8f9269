//! A refused option, told by its flag. The refusal's own `detail` names it as the API does.

use parlour_rules::Statement;

use crate::model::Error;

pub fn explain(refusal: Error) -> String {
    by_flag(&refusal.statement).unwrap_or(refusal.detail)
}

/// `None` for a refusal that no flag can cause.
fn by_flag(Statement { args, .. }: &Statement) -> Option<String> {
    let text = |name: &str| args.get(name)?.as_str();
    let number = |name: &str| args.get(name)?.as_u64();
    let flag = format!("`--{}`", text("field")?.strip_prefix("options.")?.replace('_', "-"));
    Some(match text("case")? {
        "long_line" => {
            let (min, max) = (number("min")?, number("max")?);
            format!("the line that wins must fit the board. Give {flag} from {min} to {max}.")
        }
        "range" => {
            format!("{flag} must be {} to {}.", number("min")?, number("max")?)
        }
        "small_pack" | "few_puzzles" => {
            let (count, needed) = (number("count")?, number("needed")?);
            format!("{flag} has {count} puzzles, and this match needs {needed}.")
        }
        _ => return None,
    })
}
