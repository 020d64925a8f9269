//! A cell of xlsx or xls as its number format shows it.

use std::collections::HashMap;

use calamine::Data;
use ssfmt::{DateSystem, FormatOptions, NumberFormat, Section};

use super::ERROR_CELL;

/// Excel's own limit.
const LONGEST_CODE: usize = 255;
/// A format can repeat a text many times.
const LONGEST_FORMATTED_TEXT: usize = 1000;

pub struct Formats {
    options: FormatOptions,
    /// By id. Nothing stands for General.
    parsed: HashMap<u32, Option<NumberFormat>>,
}

impl Formats {
    pub fn new(counts_from_1904: bool) -> Formats {
        let date_system =
            if counts_from_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
        let options = FormatOptions { date_system, ..FormatOptions::default() };
        Formats { options, parsed: HashMap::new() }
    }

    /// `code` is what the file gives for the format `id`.
    pub fn show(&mut self, value: Data, id: u32, code: Option<&str>) -> String {
        let format = self.parsed.entry(id).or_insert_with(|| parse(id, code)).as_ref();
        let number = match value {
            Data::Int(number) => number as f64,
            Data::Float(number) => number,
            Data::DateTime(moment) => moment.as_f64(),
            Data::Bool(truth) => return truth.to_string().to_uppercase(),
            Data::Error(_) => return ERROR_CELL.to_owned(),
            Data::String(text) => {
                let has_pattern = |format: &&NumberFormat| format.sections().len() == 4;
                let format =
                    format.filter(has_pattern).filter(|_| text.len() <= LONGEST_FORMATTED_TEXT);
                return format
                    .map(|format| format.format_text(&text, &self.options))
                    .unwrap_or(text);
            }
            other => return other.to_string(),
        };
        // No more digits than these are kept, and a format's arithmetic overflows beyond them.
        let format = format.filter(|_| number.abs() < 1e15);
        let shown = format.and_then(|format| format.try_format(number, &self.options).ok());
        // A number that is no date comes out empty.
        shown.filter(|text| !text.is_empty()).unwrap_or_else(|| general(number))
    }
}

fn parse(id: u32, code: Option<&str>) -> Option<NumberFormat> {
    let code = match (id, code.filter(|code| !code.eq_ignore_ascii_case("general"))) {
        // These follow the settings of whoever opens the file, so take the order that all can read.
        (14, _) | (27..=31 | 34..=36 | 50..=58, None) => "yyyy-mm-dd",
        (22, _) => "yyyy-mm-dd h:mm",
        (_, Some(code)) => code,
        (0, None) => return None,
        (5 | 6 | 41 | 42, None) => "#,##0",
        (7 | 8 | 43 | 44, None) => "#,##0.00",
        (_, None) => ssfmt::format_code_from_id(id)?,
    };
    if code == "@" || code.chars().count() > LONGEST_CODE {
        return None;
    }
    // ssfmt knows the system's long date and time only by their older marks, and overflows on
    // more digits of a second than the three that Excel allows.
    let format =
        NumberFormat::parse(&code.replace("-x-sysdate", "-F800").replace("-x-systime", "-F400"));
    format.ok().filter(|format| !(is_of_time(format) && code.contains(".0000")))
}

fn is_of_time(format: &NumberFormat) -> bool {
    format.sections().iter().any(Section::has_date_parts)
}

/// To 15 digits, so that 0.1 + 0.2 is 0.3.
fn general(number: f64) -> String {
    format!("{number:.14e}").parse().unwrap_or(number).to_string()
}
