use super::*;

const LISTS: [(&str, &str, &str); 13] = [
    ("en", "cp1252", "Don’t stop\nhot soup\nwheel"),
    ("es", "cp1252", "niño\n¿Qué tal?\ncamión"),
    ("de", "cp1252", "Straße\nKäse\nTür"),
    ("fr", "cp1252", "élève\ncœur\nforêt"),
    ("pt", "cp1252", "coração\npão"),
    ("pl", "cp1250", "żółw\nksiążka"),
    ("pl", "cp1250", "ŁÓDŹ\nGĘŚ"),
    ("tr", "cp1254", "ışık\nyağmur"),
    ("ru", "cp1251", "кошка\nсыр\nдом"),
    ("ru", "cp1251", "МОСКВА\nРЕКА"),
    ("uk", "cp1251", "їжак\nкіт"),
    ("el", "cp1253", "γάτα\nθάλασσα"),
    ("he", "cp1255", "שלום\nחתול\nבית"),
];

#[test]
fn a_short_list_keeps_its_letters_and_shows_its_language_in_every_encoding() {
    let mut wrong = Vec::new();
    for (language, code_page, list) in LISTS {
        let code_page = encoding_rs::Encoding::for_label(code_page.as_bytes()).unwrap();
        let marked = format!("\u{FEFF}{list}");
        let mut files = vec![code_page.encode(list).0.into_owned()];
        for text in [list, &marked] {
            files.push(text.into());
            files.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
            files.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        }
        let found = files.iter().map(report).map(|report| (report.language, puzzles(&report)));
        wrong.extend(found.filter(|found| *found != (language, list.replace('\n', " + "))));
    }
    assert_eq!(wrong, []);
}

#[test]
fn letters_that_a_spreadsheet_garbled_are_restored() {
    assert_eq!(puzzles(&report("CrÃ¨me brÃ»lÃ©e")), "Crème brûlée");
}

#[test]
fn a_wrong_choice_of_encoding_gives_no_garbled_puzzle() {
    let report =
        read(b"caf\xE9\ntea", &Hints { encoding: Some("utf-8".into()), ..Hints::default() });
    assert_eq!(puzzles(&report.unwrap()), "tea");
}
