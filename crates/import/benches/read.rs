//! Reads the largest pack and a fifth of it in each kind of format: `cargo bench -p parlour-import`.

use std::io::{Cursor, Write};
use std::process::Command;
use std::time::Instant;

use parlour_import::{Hints, MOST_PUZZLES, read};
use zip::write::SimpleFileOptions;

fn main() {
    if let Some(format) = std::env::args().nth(1).filter(|argument| argument != "--bench") {
        return measure(&format);
    }
    println!("format  seconds  against a fifth (5 is linear)  peak memory");
    // A process each, since the peak of memory only ever rises.
    for format in ["csv", "json", "xlsx"] {
        let status = Command::new(std::env::current_exe().unwrap()).arg(format).status();
        assert!(status.unwrap().success());
    }
}

fn measure(format: &str) {
    let [fifth, whole] = [MOST_PUZZLES / 5, MOST_PUZZLES].map(|count| {
        let bytes = file(format, count);
        let seconds = |_| {
            let start = Instant::now();
            assert_eq!(read(&bytes, &Hints::default()).unwrap().puzzles.len(), count);
            start.elapsed().as_secs_f64()
        };
        (0..3).map(seconds).fold(f64::MAX, f64::min)
    });
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown");
    println!("{format:6}  {whole:7.2}  {:29.1}  {}", whole / fifth, peak.trim());
}

fn file(format: &str, count: usize) -> Vec<u8> {
    let rows = (0..count).map(|number| {
        [
            format!("Shelf {}", number % 40),
            format!("Crème brûlée for table {number}"),
            format!("A dessert, order {number}"),
        ]
    });
    let rows: Vec<_> =
        [["Category", "Answer", "Clue"].map(String::from)].into_iter().chain(rows).collect();
    match format {
        "csv" => rows.iter().flat_map(|row| (row.join(";") + "\n").into_bytes()).collect(),
        "json" => {
            let record = |[category, answer, clue]: &[String; 3]| {
                format!(r#"{{"category":"{category}","answer":"{answer}","clue":"{clue}"}}"#)
            };
            format!("[{}]", rows[1..].iter().map(record).collect::<Vec<_>>().join(",\n")).into()
        }
        _ => workbook(&rows),
    }
}

/// One of the tests' workbooks, with `rows` on its first sheet and none on the other.
fn workbook(rows: &[[String; 3]]) -> Vec<u8> {
    let model = include_bytes!("../tests/reading/fixtures/week.xlsx");
    let mut model = zip::ZipArchive::new(Cursor::new(model)).unwrap();
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let cell = |text: &String| format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#);
    let row = |row: &[String; 3]| format!("<row>{}</row>", row.each_ref().map(cell).concat());
    let sheets = [("xl/worksheets/sheet1.xml", rows), ("xl/worksheets/sheet2.xml", &[])];
    for (name, rows) in sheets {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        let rows: String = rows.iter().map(row).collect();
        write!(zip, "<worksheet><sheetData>{rows}</sheetData></worksheet>").unwrap();
    }
    for index in 0..model.len() {
        if sheets.iter().all(|(name, _)| model.index_for_name(name) != Some(index)) {
            zip.raw_copy_file(model.by_index(index).unwrap()).unwrap();
        }
    }
    zip.finish().unwrap().into_inner()
}
