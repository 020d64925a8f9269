use super::*;

const LISTS: [(&str, &str, &str); 31] = [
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
    ("sv", "cp1252", "blåbär\nsjö\nträdgård"),
    ("is", "cp1252", "þjóð\nfjörður"),
    ("cs", "cp1250", "řeka\nšťáva\nrůže"),
    ("cs", "iso-8859-2", "řeka\nšťáva\nrůže"),
    ("pl", "iso-8859-2", "książka\nśnieg\nźródło"),
    ("hu", "cp1250", "hűtő\nkönyvtár"),
    ("ro", "cp1250", "pădure\nţară\nşcoală"),
    ("ru", "koi8-r", "кошка\nсыр\nбольшой дом"),
    ("ru", "cp866", "кошка\nсыр\nбольшой дом"),
    ("sr", "cp1251", "кућа\nљубав\nђак"),
    ("ar", "cp1256", "مدرسة\nالشمس\nحديقة"),
    ("lv", "cp1257", "ābols\nķirsis\nzaļš"),
    ("lt", "cp1257", "ąžuolas\nsaulė\nžąsų"),
    ("de", "macintosh", "Straße\nKäse\nTür"),
    ("fr", "macintosh", "élève\ncœur\nforêt"),
    ("es", "macintosh", "niño\n¿Qué tal?\ncamión"),
    ("sv", "macintosh", "blåbär\nsjö\nträdgård"),
    ("en", "macintosh", "Don’t stop\nhot soup\nwheel"),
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
fn a_mac_spreadsheets_one_accent_is_read_with_either_line_end() {
    for end in ["\r", "\n"] {
        let rows = ["Category,Answer", "Food,Crème brûlée", "Food,Apple pie", "Place,Old bridge"];
        let report = report(encoding_rs::MACINTOSH.encode(&rows.join(end)).0);
        assert_eq!((&*report.encoding, report.language), ("macintosh", "en"));
        assert_eq!(puzzles(&report), "Food/Crème brûlée + Food/Apple pie + Place/Old bridge");
    }
}

#[test]
fn the_punctuation_of_windows_is_not_taken_for_the_letters_of_a_mac() {
    for answer in ["It’s late", "“Hello”", "Wait…", "Now—or never", "Left–right", "Only £5", "Café"]
    {
        let list = format!("{answer}\nGarden shed\nWashing machine");
        let report = report(encoding_rs::WINDOWS_1252.encode(&list).0);
        assert_eq!(report.encoding, "windows-1252", "{answer}");
    }
}

#[test]
fn vietnamese_tones_join_their_letters() {
    let list = "mă\u{323}t trơ\u{300}i\nđô\u{300}ng hô\u{300}\ncây dư\u{300}a";
    let report = report(encoding_rs::WINDOWS_1258.encode(list).0);
    assert_eq!((report.language, &*puzzles(&report)), ("vi", "mặt trời + đồng hồ + cây dừa"));
}

#[test]
fn utf_16_without_a_mark_is_known_in_every_script() {
    for list in ["მზე\nწიგნი", "արև\nգրադարան", "مدرسة\nالشمس", "mặt trời\nđồng hồ"]
    {
        let file: Vec<u8> = list.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(puzzles(&report(file)), list.replace('\n', " + "));
    }
}

#[test]
fn a_file_can_be_part_utf_8_and_part_code_page() {
    let file = ["räksmörgås\nträdgård\n".as_bytes(), b"bl\xE5b\xE4r\nsj\xF6"].concat();
    assert_eq!(puzzles(&report(file)), "räksmörgås + trädgård + blåbär + sjö");
}

#[test]
fn letters_that_a_spreadsheet_garbled_are_restored() {
    assert_eq!(puzzles(&report("CrÃ¨me brÃ»lÃ©e")), "Crème brûlée");
    let garbled = encoding_rs::WINDOWS_1252.decode("مدرسة".as_bytes()).0;
    assert_eq!(puzzles(&report(&*garbled)), "مدرسة");
}

#[test]
fn a_wrong_choice_of_encoding_gives_no_garbled_puzzle() {
    let report =
        read(b"caf\xE9\ntea", &Hints { encoding: Some("utf-8".into()), ..Hints::default() });
    assert_eq!(puzzles(&report.unwrap()), "tea");
}
