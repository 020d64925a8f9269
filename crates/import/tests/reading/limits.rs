use std::io::{Cursor, Write};

use parlour_import::{Error, LARGEST_FILE, MOST_PUZZLES};

use super::*;

fn refusal(file: impl AsRef<[u8]>) -> Error {
    read(file.as_ref(), &Hints::default()).err().unwrap()
}

#[test]
fn a_pack_may_be_full_but_no_more() {
    let list: String = (0..MOST_PUZZLES).map(|number| format!("no {number}\n")).collect();
    assert_eq!(report(&list).puzzles.len(), MOST_PUZZLES);
    assert!(refusal(list + "one more").to_string().contains("50,000"));
    assert!(refusal(vec![b'a'; LARGEST_FILE + 1]).to_string().contains("10 MiB"));
}

#[test]
fn a_small_file_that_stands_for_a_huge_one_is_refused() {
    assert_eq!(refusal(include_bytes!("fixtures/far.xlsx")), Error::ManyCells);
    assert_eq!(refusal(include_bytes!("fixtures/far.xls")), Error::ManyCells);
    assert_eq!(refusal(include_bytes!("fixtures/far.ods")), Error::ManyCells);
    assert_eq!(refusal("[".repeat(100_000)), Error::DeepJson);
    assert_eq!(
        refusal(format!("{}1{}", "{\"a\":".repeat(5000), "}".repeat(5000))),
        Error::DeepJson
    );
}

#[test]
fn short_rows_are_not_filled_out_to_a_wide_tables_width_beyond_the_limit() {
    let gap = ",".repeat(96);
    let quiz = format!(
        "Question,Answer 1,Answer 2{gap}Correct\n{}{}",
        format!("Who swims?,otter,wren{gap}1\n").repeat(700),
        "Who wades?,heron\n".repeat(21_000)
    );
    let clozes = format!(
        "#separator:comma\n{}{}",
        format!("An {{{{c1::otter}}}} swims,x{gap}x\n").repeat(700),
        "A {{c1::heron}} wades,x\n".repeat(21_000)
    );
    for (file, layout) in [(quiz, "quiz"), (clozes, "rows")] {
        let read = read_with_cause(file.as_bytes(), &Hints::default(), Some(layout));
        assert_eq!(read.err().map(|cause| cause.to_error()), Some(Error::ManyCells), "{layout}");
    }
}

#[test]
fn a_workbook_is_refused_for_its_unpacked_size() {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file("0", zip::write::SimpleFileOptions::default()).unwrap();
    zip.write_all(&vec![b' '; 1 << 20]).unwrap();
    (1..=100).for_each(|copy| zip.deep_copy_file("0", &copy.to_string()).unwrap());
    assert_eq!(refusal(zip.finish().unwrap().into_inner()), Error::LargeWorkbook);
}

#[test]
fn every_tree_has_the_same_depth_at_most() {
    let nested = |levels: usize| {
        let indented = (0..levels).map(|level| format!("{}a:\n", " ".repeat(level)));
        [
            format!("words = {}'otter'{}", "[".repeat(levels), "]".repeat(levels)),
            format!("{}'otter'{}", "{a: ".repeat(levels), "}".repeat(levels)),
            format!("{}{}otter", indented.collect::<String>(), " ".repeat(levels)),
            format!("{}otter{}", "<a>".repeat(levels), "</a>".repeat(levels)),
        ]
    };
    for file in nested(32) {
        assert_eq!(report(&file).puzzles.len(), 1, "{file}");
    }
    for file in [nested(33), nested(2000)].concat() {
        assert_eq!(refusal(file), Error::DeepJson);
    }
    assert!(refusal(format!("<{}/>", "a".repeat(257))).to_string().contains("a name is too long"));
    let named_in_turn = format!("a = ['otter', 'heron']\n{}", "a = {b: a}\n".repeat(50_000));
    assert_eq!(refusal(named_in_turn), Error::DeepJson);
    assert_eq!(refusal(writing::docx(&"<w:tbl><w:tr><w:tc>".repeat(50_000))), Error::Damaged);
}

#[test]
fn yaml_aliases_cannot_blow_up() {
    let doubled = |first: &str| {
        let level = |level| format!("k{level}: &a{} [*a{level}, *a{level}]\n", level + 1);
        format!("first: &a0 {first}\n{}", (0..30).map(level).collect::<String>())
    };
    assert_eq!(refusal(doubled("otter")), Error::ManyCells);
    assert_eq!(refusal(doubled(&"o".repeat(100_000))), Error::LargeWorkbook);
}

#[test]
fn rows_and_cells_are_counted_in_every_format() {
    assert_eq!(refusal(format!("w = 'ox {}'.split()", "a ".repeat(2_000_000))), Error::ManyCells);
    assert_eq!(refusal(format!("<a{}/>", " b=''".repeat(2_000_000))), Error::ManyCells);
    let lines = format!("<w:p><w:r>{}</w:r></w:p>", "<w:t>a</w:t><w:br/>".repeat(200_001));
    assert_eq!(refusal(writing::docx(&lines)), Error::ManyRows);
    let wide = r#"<w:tbl><w:tr><w:tc><w:gridSpan w:val="999999999"/></w:tc></w:tr></w:tbl>"#;
    assert_eq!(refusal(writing::docx(wide)), Error::ManyCells);
    let spaces = r#"<text:p><text:s text:c="999999999"/></text:p>"#;
    assert_eq!(refusal(writing::open_document("text", spaces)), Error::LargeWorkbook);
}

#[test]
fn a_picture_or_a_pdf_is_told_which_formats_work() {
    for file in [&b"%PDF-1.4"[..], b"\x89PNG\r\n", b"RIFF\x10\x02\0\0WEBPVP8 \x04\x01\0\0"] {
        assert!(refusal(file).to_string().contains("xlsx, xls, ods, CSV"));
    }
}
