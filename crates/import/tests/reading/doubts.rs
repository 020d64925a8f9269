//! When the importer asks, and what it offers.

use parlour_import::{Error, SkipKind};

use super::*;

const BILINGUAL: &str =
    "bear;björn\nfox;räv\nmoose;älg\neagle;örn\nsquirrel;ekorre\nseagull;fiskmås";

#[test]
fn two_columns_that_could_each_be_the_answers_are_a_question() {
    let first = report(BILINGUAL);
    assert!(!first.sure);
    assert_eq!((first.puzzles[0].answer.as_str(), first.language), ("bear", "en"));
    let other = &first.alternatives[0];
    assert_eq!((other.puzzles[0].answer.as_str(), other.language), ("björn", "sv"));
    assert_eq!((other.puzzles.len(), other.count), (3, 6));
    for (options, answer) in [(&first.options, "bear"), (&other.options, "björn")] {
        let answered = chosen(BILINGUAL, options);
        assert_eq!((answered.sure, answered.puzzles[0].answer.as_str()), (true, answer));
    }
}

#[test]
fn a_clean_file_has_no_question_and_no_alternative() {
    for file in [
        "heron\notter\nrowan\nwasp",
        "Category,Answer,Clue\nBirds,heron,It wades\nTrees,rowan,It has berries",
    ] {
        let report = report(file);
        assert!(report.sure && report.alternatives.is_empty(), "{file}");
    }
}

#[test]
fn a_first_row_that_may_be_a_header_is_offered_both_ways() {
    let file = "Vocabel,Uitleg\nreiger,vogel die in het water staat\notter,zwemt in de rivier\n\
        wesp,steekt in de zomer\nmol,graaft onder de grond\neik,boom met eikels eraan";
    let first = report(file);
    let mut starts = [&first.puzzles[0].answer, &first.alternatives[0].puzzles[0].answer];
    starts.sort();
    assert_eq!((first.sure, starts.map(String::as_str)), (false, ["Vocabel", "reiger"]));
}

#[test]
fn what_is_no_list_is_never_sure() {
    for file in [
        "The ferry had not run since the storm, and nobody on the island could say when it\n\
         would run again, so the teacher opened the school as usual and the children came\n\
         over the hill in their boots, carrying whatever books had stayed dry in the night.",
        "a=1;b=2;\nif (a<b) {\n  swap(a,b);\n}\nreturn a[b];",
        "Who wades?,wren,heron,swift\nWho swims?,otter,mole,hare\nWho digs?,vole,stoat,badger",
        "12\n13\n14",
    ] {
        assert!(
            !read(file.as_bytes(), &Hints::default()).is_ok_and(|report| report.sure),
            "{file}"
        );
    }
}

#[test]
fn clues_that_are_too_long_bring_an_offer_to_leave_them_out() {
    let essay = "It goes on. ".repeat(30);
    let file = format!("word;meaning\nheron;{essay}\notter;{essay}\nwasp;It stings");
    let first = report(&file);
    assert_eq!((first.sure, first.puzzles.len()), (false, 1));
    assert_eq!(puzzles(&chosen(&file, &first.alternatives[0].options)), "heron + otter + wasp");
}

#[test]
fn a_layout_can_be_chosen_and_a_wrong_one_is_refused_by_name() {
    let with =
        |layout| read_with_cause(b"heron\nwader\notter\nswimmer", &Hints::default(), Some(layout));
    assert_eq!(puzzles(&with("lines-2").unwrap()), "heron/wader + otter/swimmer");
    assert!(with("spiral").err().unwrap().to_string().contains("choose one of rows, "));
    assert!(
        with("quiz").err().unwrap().to_string().contains("cannot be read in the layout \"quiz\"")
    );
}

#[test]
fn a_script_without_an_alphabet_is_refused_by_name_unless_a_column_can_be_played() {
    let refusal = read("山\n河流\n月亮".as_bytes(), &Hints::default()).err().unwrap();
    assert!(matches!(&refusal, Error::Hint(cause) if cause.contains("Chinese")), "{refusal}");
    assert_eq!(
        puzzles(&report("山,mountain\n河流,river\n月亮,moon")),
        "mountain/山 + river/河流 + moon/月亮"
    );
}

#[test]
fn a_skipped_row_says_whose_fault_it_is_and_where_it_belongs() {
    let skipped = report(
        "Our list\nanswer,clue\nheron,It wades\n,No answer\n101,Digits\notter,\nHERON,Again",
    )
    .skipped;
    let found: Vec<_> = skipped.iter().map(|row| (row.kind, row.index)).collect();
    assert_eq!(
        found,
        [
            (SkipKind::Layout, 0),
            (SkipKind::Empty, 1),
            (SkipKind::Unplayable, 1),
            (SkipKind::Repeat, 2)
        ]
    );
}

#[test]
fn a_columns_number_means_that_column_even_if_it_heads_another() {
    let file = b"question,1,2,2024\nWho wades?,heron,otter,stork\nWho swims?,seal,wren,eel";
    let with = |column: &str| {
        let (answer, clue) = (Some(column.to_owned()), Some("none".to_owned()));
        puzzles(
            &read(file, &Hints { header: Some(true), answer, clue, ..Hints::default() }).unwrap(),
        )
    };
    assert_eq!([with("2"), with("2024")], ["heron + seal", "stork + eel"]);
}

#[test]
fn numbered_words_beside_bulleted_notes_are_a_question() {
    let words = "## Birds\n1. heron\n2. wren\n3. swift\n4. stork\n";
    assert!(report(words).sure);
    assert!(!report(format!("{words}## Tips\n- read aloud\n- cover it")).sure);
}

#[test]
fn a_third_choice_of_column_makes_way_for_another_layout() {
    let file =
        "Oslo,baker,heron\nBern,tailor,otter\nRiga,smith,wasp\nLima,nurse,stork\nDoha,pilot,seal";
    let first = report(file);
    let layouts = first.alternatives.iter().map(|other| other.options.layout.as_deref());
    assert_eq!((first.sure, Vec::from_iter(layouts)), (false, vec![Some("rows"), Some("lists")]));
}

#[test]
fn words_and_names_of_two_words_that_take_turns_by_chance_stay_a_list() {
    let file = "Otter\nPolar bear\nWalrus\nSea lion\nPenguin\nKiller whale\nSeal\nArctic fox";
    assert_eq!(report(file).puzzles.len(), 8);
}

#[test]
fn with_no_separator_each_line_is_an_answer() {
    let file = b"heron\na bird that wades\notter\nit swims in rivers\nwasp\nit stings in summer";
    assert_eq!(report(file).puzzles.len(), 3);
    let told =
        read(file, &Hints { separator: Some("none".to_owned()), ..Hints::default() }).unwrap();
    assert_eq!((told.puzzles.len(), told.sure), (6, true));
}

#[test]
fn a_list_in_which_a_few_words_have_a_meaning_offers_to_divide_them() {
    let file = "heron - a bird that wades\nstork\ncrane\nyew\noak\nlime - a tree of avenues\nash\nelm\nwren";
    let first = report(file);
    let other = chosen(file, &first.alternatives[0].options);
    assert!(!first.sure);
    assert!(
        [first, other]
            .iter()
            .any(|one| puzzles(one).starts_with("heron/a bird that wades + stork"))
    );
}
