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
fn a_workbook_is_refused_for_its_unpacked_size() {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file("0", zip::write::SimpleFileOptions::default()).unwrap();
    zip.write_all(&vec![b' '; 1 << 20]).unwrap();
    (1..=100).for_each(|copy| zip.deep_copy_file("0", &copy.to_string()).unwrap());
    assert_eq!(refusal(zip.finish().unwrap().into_inner()), Error::LargeWorkbook);
}

#[test]
fn a_picture_or_a_pdf_is_told_which_formats_work() {
    for file in [&b"%PDF-1.4"[..], b"\x89PNG\r\n", b"RIFF\x10\x02\0\0WEBPVP8 \x04\x01\0\0"] {
        assert!(refusal(file).to_string().contains("xlsx, xls, ods, CSV"));
    }
}
