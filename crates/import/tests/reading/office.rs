//! Workbooks and documents. The fixtures are model-written, and saved by openpyxl and LibreOffice.

use super::*;

const SHOWN: [&[u8]; 3] = [
    include_bytes!("fixtures/shown.xlsx"),
    include_bytes!("fixtures/shown.xls"),
    include_bytes!("fixtures/shown.ods"),
];

fn paragraph(text: &str) -> String {
    format!("<w:p><w:r><w:t>{text}</w:t></w:r></w:p>")
}

/// A cell is its paragraphs between `+`, after a `>` if it spans two columns.
fn table(rows: &[&[&str]]) -> Vec<u8> {
    let cell = |cell: &&str| {
        let span = 1 + usize::from(cell.starts_with('>'));
        let text: String = cell.trim_start_matches('>').split('+').map(paragraph).collect();
        format!(r#"<w:tc><w:tcPr><w:gridSpan w:val="{span}"/></w:tcPr>{text}</w:tc>"#)
    };
    let row = |row: &&[&str]| format!("<w:tr>{}</w:tr>", String::from_iter(row.iter().map(cell)));
    writing::docx(&format!("<w:tbl>{}</w:tbl>", String::from_iter(rows.iter().map(row))))
}

#[test]
fn a_cell_is_read_as_it_is_shown() {
    for file in SHOWN {
        assert_eq!(
            puzzles(&report(file)),
            "Fair day/4 July 2026 + Half/50% + Noon/12:00 + Price/€1,234.50 + Agent/007 + \
             Truth/TRUE + Sum/0.3 + Long day/26:05"
        );
    }
}

#[test]
fn what_a_workbook_hides_is_named_in_the_warnings() {
    for file in SHOWN {
        assert_eq!(
            report(file).warnings[..3],
            [
                "1 hidden sheet is left out: \"Key\".",
                "2 hidden rows of the sheet \"Sheet1\" are left out: 5, 9.",
                "1 hidden column of the sheet \"Sheet1\" is left out: B.",
            ]
        );
    }
    let unseen = report(include_bytes!("fixtures/unseen.xlsx"));
    assert!(unseen.puzzles.is_empty());
    assert!(unseen.warnings[0].contains("Every sheet with content is hidden"));
}

#[test]
fn rows_that_a_filter_hides_are_left_out() {
    let row = |word, attributes| {
        let cell = format!("<table:table-cell><text:p>{word}</text:p></table:table-cell>");
        format!("<table:table-row {attributes}>{cell}</table:table-row>")
    };
    let filtered = r#"table:visibility="filter" table:number-rows-repeated="7""#;
    let rows = [row("otter", ""), row("mink", filtered), row("heron", "")].concat();
    let sheet = format!(r#"<table:table table:name="Sheet1">{rows}</table:table>"#);
    let report = report(writing::open_document("spreadsheet", &sheet));
    assert_eq!(puzzles(&report), "otter + heron");
    assert!(report.warnings[0].ends_with("left out: 2, 3, 4, 5, 6 and 2 more."));
}

/// The fixtures also have a header, a footer, hidden text, a field and tracked changes.
#[test]
fn a_document_gives_its_lists_and_tables_in_order() {
    let docx = include_bytes!("fixtures/lesson.docx").as_slice();
    for (format, file) in [("docx", docx), ("odt", include_bytes!("fixtures/lesson.odt"))] {
        let report = report(file);
        assert_eq!(
            puzzles(&report),
            "Birds/heron + Birds/wren + Trees/birch + Trees/rowan + \
             Fish/pike/It lurks in the reeds + Fish/perch/It has stripes"
        );
        let last = report.skipped.last().unwrap();
        assert_eq!((report.format, last.text.as_str(), last.row), (format, "42", 11));
    }
}

#[test]
fn a_paragraph_keeps_its_tabs_and_line_breaks() {
    let body = r#"<w:p><w:pPr><w:tabs><w:tab w:pos="9"/></w:tabs></w:pPr><w:r>
        <w:t>otter</w:t><w:tab/><w:t>a playful swimmer</w:t><w:br/>
        <w:t>heron</w:t><w:tab/><w:t>a bird that wades</w:t></w:r></w:p>"#;
    let report = report(writing::docx(body));
    assert_eq!(puzzles(&report), "otter/a playful swimmer + heron/a bird that wades");
}

#[test]
fn a_text_box_is_read_once() {
    let words = format!("<w:txbxContent>{}</w:txbxContent>", paragraph("otter"));
    let body = format!(
        "<w:p><w:r><mc:Choice>{words}</mc:Choice><mc:Fallback>{words}</mc:Fallback></w:r></w:p>{}",
        paragraph("heron")
    );
    let report = report(writing::docx(&body));
    assert_eq!((puzzles(&report).as_str(), report.skipped.len()), ("otter + heron", 0));
}

#[test]
fn cells_keep_their_columns_however_they_are_merged() {
    let merged = table(&[&["No", "Note", "Answer"], &["1", "", "otter"], &[">2", "heron"]]);
    assert_eq!(puzzles(&report(merged)), "otter + heron");
    let dragged = table(&[&["Answer", ">Clue"], &[">otter", "It swims"], &["heron", ">It wades"]]);
    assert_eq!(puzzles(&report(dragged)), "otter/It swims + heron/It wades");
}

#[test]
fn lists_within_cells_are_read_side_by_side() {
    let file = table(&[&["Animals", "Food"], &["otter+heron+wren", "soup+bread+plum"]]);
    assert_eq!(
        puzzles(&report(file)),
        "Animals/otter + Animals/heron + Animals/wren + Food/soup + Food/bread + Food/plum"
    );
}

#[test]
fn an_old_word_document_is_to_be_saved_as_docx() {
    let mut file = cfb::CompoundFile::create(std::io::Cursor::new(Vec::new())).unwrap();
    file.create_stream("WordDocument").unwrap();
    let refusal = read(file.into_inner().get_ref(), &Hints::default()).err().unwrap();
    assert!(refusal.to_string().contains("save it as docx"));
}
