use super::*;

const PETS: &str = "Pets/cat + Pets/dog + Food/hot soup + Food/tea";

#[track_caller]
fn all_give(expected: &str, files: &[&str]) {
    let readings = files.iter().map(|file| (file, puzzles(&report(file))));
    let wrong: Vec<_> = readings.filter(|(_, found)| found != expected).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_table_is_read_whatever_its_separator_header_and_order() {
    all_give(
        PETS,
        &[
            "Pets,cat\rPets,dog\rFood,hot soup\rFood,tea",
            "Pets, cat\nPets, dog\nFood, \"hot soup\"\nFood, tea",
            "cat\tPets\ndog\tPets\n\nhot soup\tFood\ntea\tFood\n",
            "sep=;\nMy list;;\n;;\nLp.;Hasło;Kategoria\n1;cat;Pets\n2;dog;Pets\n3;hot soup;Food\n4;tea;Food",
            "Week 3\nflokkur|gáta\nPets|cat\nPets|dog\nFood|hot soup\nFood|tea",
            "q1,Pets,cat,easy\nq2,Pets,dog,hard\nq3,Food,hot soup,easy\nq4,Food,tea,medium",
            "| Topic | Word |\n|---|---|\n| Pets | cat |\n| Pets | dog |\n| Food | hot soup |\n| Food | tea |",
            "Category,Answer\nPets,cat\n,dog\nFood,hot soup\n,tea",
            "Pets,Food\ncat,hot soup\ndog,tea",
            "Pets;cat\nPets;Pets;dog\nFood;hot soup\nFood;tea",
        ],
    );
}

#[test]
fn headings_in_a_note_are_categories() {
    all_give(
        PETS,
        &[
            "# Pets\n- cat\n- dog\n\n# Food\n- hot soup\n- tea",
            "[Pets]\ncat\ndog\n[Food]\nhot soup\ntea",
            "Pets:\ncat\ndog\nFood:\nhot soup\ntea",
            "Pets\n1. cat\n2. dog\nFood\n1) hot soup\n2) tea",
            "Pets\ncat\ndog\n\nFood\nhot soup\ntea",
            "Pets\n\tcat\n\tdog\nFood\n\thot soup\n\ttea",
            "Pets: cat, dog\nFood: hot soup, tea",
            "Category,Word 1,Word 2\nPets,cat,dog\nFood,hot soup,tea",
            "Pets - cat\nPets - dog\nFood - hot soup\nFood - tea",
        ],
    );
}

#[test]
fn json_is_read_in_its_own_order_whatever_its_shape() {
    all_give(
        PETS,
        &[
            r#"{"Pets":["cat","dog"],"Food":["hot soup","tea"]}"#,
            "```json\n// mine\n{\"Pets\":[\"cat\",\"dog\",],/* é */\"Food\":[\"hot soup\",\"tea\"],}\n```",
            r#"[["Pets","cat"],["Pets","dog"],["Food","hot soup"],["Food","tea"]]"#,
            r#"{"cat":"Pets","dog":"Pets","hot soup":"Food","tea":"Food"}"#,
            r#"{"title":"Mine","categories":["Pets","Pets","Food","Food"],"words":["cat","dog","hot soup","tea"]}"#,
            r#"{"v":1,"categories":[{"name":"Pets","words":["cat","dog"]},{"name":"Food","words":[{"text":"hot soup"},{"text":"tea"}]}]}"#,
            "{\"topic\":\"Pets\",\"words\":[\"cat\",\"dog\"]}\n{\"topic\":\"Food\",\"words\":[\"hot soup\",\"tea\"]}",
            r#"[{"c":"Pets","a":"cat"},{"c":"Pets","a":"dog"},{"c":"Food","a":"hot soup"},{"c":"Food","a":"tea"}]"#,
        ],
    );
}

#[test]
fn a_word_is_the_answer_and_its_meaning_the_clue() {
    all_give(
        "cat/a pet that purrs + owl/it hunts by night",
        &[
            "cat\ta pet that purrs\nowl\tit hunts by night",
            "a pet that purrs;cat\nit hunts by night;owl",
            "1. cat - a pet that purrs\n2. owl - it hunts by night",
            "Frage,Antwort\na pet that purrs,cat\nit hunts by night,owl",
            r#"{"cat":"a pet that purrs","owl":"it hunts by night"}"#,
            r#"{"clues":["a pet that purrs","it hunts by night"],"words":["cat","owl"]}"#,
            r#"{"answer":{"0":"cat","1":"owl"},"hint":{"0":"a pet that purrs","1":"it hunts by night"}}"#,
            r#"{"cat":{"hint":"a pet that purrs"},"owl":{"hint":"it hunts by night"}}"#,
        ],
    );
}

#[test]
fn commas_and_quotes_in_sentences_belong_to_the_answers() {
    all_give(
        "Easy come, easy go + No pain, no gain",
        &[
            "Easy come, easy go\nNo pain, no gain",
            "Answer\n\"Easy come, easy go\"\n\"No pain, no gain\"",
        ],
    );
    all_give("\"Hi\" he said + \"Open end + last", &["\"Hi\" he said\n\"Open end\nlast"]);
    all_give("cat + dog + red fox + owl", &["cat, dog, red fox, owl"]);
}

#[test]
fn a_row_can_hold_a_category_and_all_its_answers() {
    all_give(
        "Animals/cat + Animals/dog + Animals/owl + Food/soup + Food/tea + Food/pie + Food/jam",
        &[
            "Animals,cat,dog,owl\nFood,soup,tea,pie,jam",
            "Animals\tcat\tdog\towl\t\nFood\tsoup\ttea\tpie\tjam",
            "Category;Words\nAnimals;cat;dog;owl\nFood;soup;tea;pie;jam",
            r#"[["Animals","cat","dog","owl"],["Food","soup","tea","pie","jam"]]"#,
        ],
    );
}

#[test]
fn lines_of_words_are_split_at_their_commas_and_sayings_are_not() {
    all_give(
        "cat + dog + red fox + owl + bee + ant + eel",
        &[
            "cat, dog, red fox\nowl, bee, ant, eel",
            "cat,\u{a0}dog, red fox\nowl,\u{a0}bee, ant, eel",
        ],
    );
    all_give(
        "Pets/cat + Pets/dog + Pets/rat + Food/tea + Food/pie + Food/jam",
        &["# Pets\ncat, dog, rat\n# Food\ntea, pie, jam,"],
    );
    all_give("Veni, vidi, vici + Ready, steady, go", &["Veni, vidi, vici\nReady, steady, go"]);
}

#[test]
fn a_separator_at_the_end_of_a_line_joins_no_cells() {
    all_give(
        PETS,
        &["id, category, answer\n1, Pets, cat\n2, Pets, dog,\n3, Food, hot soup, \n4, Food, tea"],
    );
}

#[test]
fn columns_beyond_the_hundredth_are_not_dropped_silently() {
    let file = format!("answer,clue\ncat,a pet{}far", ",".repeat(100));
    assert!(report(file).warnings.iter().any(|warning| warning.contains("beyond column 100")));
}

#[test]
fn a_skipped_row_keeps_its_category_and_clue() {
    let skipped =
        report("category,answer,clue\nPets,cat,\nFilms,101,Spotted dogs").skipped.remove(0);
    assert_eq!(
        (skipped.category.unwrap(), skipped.clue.unwrap()),
        ("Films".into(), "Spotted dogs".into())
    );
}

#[test]
fn a_comment_above_a_table_is_no_category() {
    all_give("cat + dog", &["# Source: the library\n1,cat\n2,dog"]);
}

#[test]
fn a_category_that_is_also_a_header_loses_no_row() {
    all_give("Phrase/Break a leg + Title/Jaws", &["Phrase,Break a leg\nTitle,Jaws"]);
}

#[test]
fn every_sheet_of_each_kind_of_workbook_is_read() {
    let xlsx = include_bytes!("fixtures/week.xlsx").as_slice();
    for file in [xlsx, include_bytes!("fixtures/week.xls"), include_bytes!("fixtures/week.ods")] {
        let report = report(file);
        assert_eq!(
            puzzles(&report),
            "Food/Crème brûlée + Food/Hot soup + Animals/Polar bear + Animals/Red fox"
        );
        let skipped: Vec<_> =
            report.skipped.iter().map(|row| (row.sheet.as_deref(), row.row)).collect();
        assert_eq!(skipped, [(Some("Week 1"), 1), (Some("Week 1"), 6)]);
    }
}

#[test]
fn a_skipped_row_has_the_number_that_an_editor_shows() {
    let csv = format!(
        "sep=,\r\nclue,answer\r\n\r\n\"a\r\nb\",cat\r\nc,CAT\r\n\r\nd,42\r\ne,{}",
        "x".repeat(121)
    );
    let skipped = report(csv).skipped;
    assert_eq!(skipped.iter().map(|row| row.row).collect::<Vec<_>>(), [6, 8, 9]);
    for (row, reason) in skipped.iter().zip(["repeat of row 4", "no letters", "too long"]) {
        assert!(row.reason.contains(reason), "{}", row.reason);
    }
    assert_eq!(report("[\n\"cat\",\n\n\"42\"\n]").skipped[0].row, 4);
}

#[test]
fn a_guess_is_told_and_a_hint_overrides_it() {
    let file = b"cat;gato\ndog;perro";
    assert!(report(file).warnings.iter().any(|warning| warning.contains("the answer is column 1")));
    let hints = Hints {
        answer: Some("GATO".into()),
        header: Some(true),
        category: Some("none".into()),
        ..Hints::default()
    };
    assert_eq!(puzzles(&read(file, &hints).unwrap()), "perro/dog");
    let missing = Hints { answer: Some("7".into()), ..Hints::default() };
    assert!(read(file, &missing).err().unwrap().to_string().contains("no column"));
}
