//! Writes rows of a category, an answer and a clue in each format, for tests and the benchmark.

use std::io::{Cursor, Write};

use quick_xml::escape::escape;
use zip::write::SimpleFileOptions;

pub const FORMATS: [&str; 9] =
    ["csv", "json", "script", "yaml", "xml", "xlsx", "ods", "docx", "odt"];
const KEYS: [&str; 3] = ["category", "answer", "clue"];

pub fn file(format: &str, rows: &[[String; 3]]) -> Vec<u8> {
    packed(format, &source(format, rows))
}

/// The whole text, or the part of a package that holds the rows.
pub fn source(format: &str, rows: &[[String; 3]]) -> String {
    let header = [KEYS.map(String::from)];
    let table: Vec<_> = header.iter().chain(rows).collect();
    let records = &table[1..];
    let quoted = |text: &str| serde_json::to_string(text).unwrap();
    let tagged = |row: &str, start: &str, end: &str| {
        let cell = |_: &str, text: &str| format!("{start}{}{end}", escape(text));
        lines(&table, [&format!("<{row}>"), "", &format!("</{row}>")], cell)
    };
    match format {
        "csv" => lines(&table, ["", ";", ""], |_, text| {
            let is_plain = !text.contains(['"', ';']);
            if is_plain { text.to_owned() } else { format!("\"{}\"", text.replace('"', "\"\"")) }
        }),
        "json" => {
            let field = |key: &str, text: &str| format!("\"{key}\":{}", quoted(text));
            format!("[{}]", lines(records, ["{", ",", "},"], field).trim_end_matches([',', '\n']))
        }
        "script" => {
            let field = |key: &str, text: &str| format!("{key}: {}", quoted(text));
            format!("export const puzzles = [\n{}];", lines(records, ["{", ", ", "},"], field))
        }
        "yaml" => {
            lines(records, ["- ", "\n  ", ""], |key, text| format!("{key}: {}", quoted(text)))
        }
        "xml" => {
            let field = |key: &str, text: &str| format!("<{key}>{}</{key}>", escape(text));
            format!("<all>\n{}</all>", lines(records, ["<card>", "", "</card>"], field))
        }
        "xlsx" => tagged("row", r#"<c t="inlineStr"><is><t>"#, "</t></is></c>"),
        "docx" => {
            let rows = tagged("w:tr", "<w:tc><w:p><w:r><w:t>", "</w:t></w:r></w:p></w:tc>");
            format!("<w:tbl>{rows}</w:tbl>")
        }
        _ => {
            let cell = ["<table:table-cell><text:p>", "</text:p></table:table-cell>"];
            let rows = tagged("table:table-row", cell[0], cell[1]);
            format!(r#"<table:table table:name="Sheet1">{rows}</table:table>"#)
        }
    }
}

fn lines(
    rows: &[&[String; 3]],
    [start, between, end]: [&str; 3],
    cell: impl Fn(&str, &str) -> String,
) -> String {
    let cells = |row: &[String; 3]| [0, 1, 2].map(|at| cell(KEYS[at], &row[at])).join(between);
    rows.iter().map(|row| format!("{start}{}{end}\n", cells(row))).collect()
}

pub fn packed(format: &str, source: &str) -> Vec<u8> {
    match format {
        "xlsx" => xlsx(source),
        "docx" => docx(source),
        "ods" => open_document("spreadsheet", source),
        "odt" => open_document("text", source),
        _ => source.into(),
    }
}

pub fn docx(body: &str) -> Vec<u8> {
    package(&[("word/document.xml", &format!("<w:document><w:body>{body}</w:body></w:document>"))])
}

pub fn open_document(kind: &str, body: &str) -> Vec<u8> {
    package(&[
        ("mimetype", &format!("application/vnd.oasis.opendocument.{kind}")),
        ("content.xml", &format!("<office:body>{body}</office:body>")),
    ])
}

fn xlsx(rows: &str) -> Vec<u8> {
    let link = |kind: &str, target: &str| {
        let kind =
            format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(
            r#"<Relationships><Relationship Id="a" Type="{kind}" Target="{target}"/></Relationships>"#
        )
    };
    package(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", &link("worksheet", "sheet.xml")),
        (
            "xl/workbook.xml",
            r#"<workbook><sheets><sheet name="Sheet1" r:id="a"/></sheets></workbook>"#,
        ),
        ("xl/sheet.xml", &format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")),
    ])
}

fn package(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
