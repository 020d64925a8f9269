//! Splits text into rows of cells, forgiving quotes that were typed and never meant as CSV.

/// Never in text, so that each line is one cell.
pub const NO_SEPARATOR: u8 = 0xFF;

/// Each record with the number of its first line.
pub fn records(text: &str, separator: u8) -> impl Iterator<Item = (usize, Vec<String>)> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator);
    let mut reader = builder.from_reader(text.as_bytes());
    let (mut record, mut start, mut line) = (csv::StringRecord::new(), 0, 1);
    let batches = std::iter::from_fn(move || {
        reader.read_record(&mut record).ok().filter(|&is_read| is_read)?;
        let end = reader.position().byte() as usize;
        let spanned = text.get(start..end)?;
        let source = spanned.trim_start_matches('\n');
        let first = line + spanned.len() - source.len();
        (start, line) = (end, first + source.matches('\n').count());
        let whole = is_faithful(&record, source.trim_end_matches('\n'))
            .then(|| (first, cells(record.iter())));
        let typed = if whole.is_some() { "" } else { source };
        let lines = (first..).zip(typed.lines().map(move |line| as_typed(line, separator)));
        Some(whole.into_iter().chain(lines))
    });
    batches.flatten()
}

/// A spreadsheet that had each line of a table in one cell saves it in quotes. This takes them off.
pub fn unwrapped(text: String) -> String {
    let holds_cells = |line: &str| {
        let inner = unquoted(line);
        let mut cells = inner.split([',', ';', '\t']).skip(1);
        inner.len() < line.len() && cells.any(|cell| cell.starts_with(|start| start != ' '))
    };
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    if lines.clone().nth(1).is_none() || !lines.all(holds_cells) {
        return text;
    }
    text.lines().map(|line| unquoted(line) + "\n").collect()
}

/// Takes one more than a file may hold, so that a line of separators cannot fill the memory.
fn cells<'a>(fields: impl Iterator<Item = &'a str>) -> Vec<String> {
    fields.take(crate::table::MOST_CELLS + 1).map(str::to_owned).collect()
}

/// The parser drops stray quotes and lets an open one swallow lines, all without a word.
fn is_faithful(record: &csv::StringRecord, mut source: &str) -> bool {
    if !source.contains('"') {
        return true;
    }
    record.iter().all(|field| {
        let rest = if source.starts_with('"') {
            source.strip_prefix(&format!("\"{}\"", field.replace('"', "\"\"")))
        } else {
            source.strip_prefix(field).filter(|_| !field.trim_start().starts_with('"'))
        };
        source = rest.and_then(|rest| rest.get(1..)).unwrap_or_default();
        rest.is_some()
    })
}

pub fn as_typed(line: &str, separator: u8) -> Vec<String> {
    if separator == NO_SEPARATOR {
        return vec![unquoted(line)];
    }
    let is_paired = line.matches('"').count().is_multiple_of(2);
    let mut is_inside = false;
    let fields = line.split(|symbol| {
        is_inside ^= is_paired && symbol == '"';
        !is_inside && symbol == char::from(separator)
    });
    cells(fields).iter().map(|field| unquoted(field)).collect()
}

fn unquoted(field: &str) -> String {
    let inner = field.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let inner = inner.filter(|inner| !inner.replace("\"\"", "").contains('"'));
    inner.map_or_else(|| field.to_owned(), |inner| inner.replace("\"\"", "\""))
}
