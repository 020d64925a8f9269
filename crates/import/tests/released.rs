//! A program written against the released `parlour-rules` and `parlour-import`.
//!
//! If this stops compiling or passing, mend the crate and not the test.

use std::ops::RangeInclusive;

use parlour_import::{Error, Hints, read};
use parlour_rules::alphabet::{Alphabet, Direction};
use parlour_rules::wheel::{Flaw, Puzzle, Wedge, layout};
use parlour_rules::{
    Chance, Game, Hosting, Input, Refusal, Seat, Setup, Status, Turn, Viewer, catalog,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, from_value, json};

struct Lowest;

impl Chance for Lowest {
    fn below(&mut self, _: usize) -> usize {
        0
    }
}

/// It has serde's traits and no others.
#[derive(Clone, Serialize, Deserialize)]
struct Plain;

struct Waiting;

impl Game for Waiting {
    const ID: &'static str = "waiting";
    const TITLE: &'static str = "Waiting";
    const SEATS: RangeInclusive<usize> = 1..=1;
    const HOSTING: Option<Hosting<Waiting>> = Some(Hosting {
        decide: |_, _, _| Ok(Vec::new()),
        actions: |_| Vec::new(),
        is_reserved: |_| false,
        answer: |_| "",
        restore: |_| Plain,
        is_passing: |_| false,
    });

    type Options = Plain;
    type State = Plain;
    type Event = Plain;
    type Action = Plain;
    type View = Plain;
    type Notice = Plain;

    fn start(_: Plain, _: &Setup, _: &mut dyn Chance) -> Result<Plain, Refusal> {
        Ok(Plain)
    }

    fn sketch(_: &Plain) -> String {
        String::new()
    }

    fn decide(_: &Plain, _: Input<Plain>, _: &mut dyn Chance) -> Result<Vec<Plain>, Refusal> {
        Err(Refusal { code: "too_soon", detail: "Wait.".to_owned() })
    }

    fn apply(_: &mut Plain, _: &Plain) {}

    fn status(_: &Plain) -> Status {
        Status::Playing(Turn::of(Seat::default()))
    }

    fn actions(_: &Plain, _: Seat) -> Vec<Plain> {
        Vec::new()
    }

    fn view(_: &Plain, _: Viewer) -> Plain {
        Plain
    }

    fn notice(_: &Plain, _: Viewer) -> Option<Plain> {
        None
    }
}

#[test]
fn a_game_outside_the_catalog_refuses_with_its_own_code() {
    let refusal = Waiting::decide(&Plain, Input::Timer, &mut Lowest).err().unwrap();
    assert_eq!(refusal.to_string(), "Wait.");
    let Refusal { code, detail } = refusal;
    assert_eq!((code, detail), ("too_soon", "Wait.".to_owned()));
}

#[test]
fn refusals_keep_their_code_and_detail() {
    let start = |game, options: Value| {
        catalog::find(game).unwrap().start(&options, &Setup::new(2), &mut Lowest)
    };
    let (second, place) =
        (Seat::try_from(1).unwrap(), json!({"type": "place", "row": 0, "col": 0}));
    let early = start("gomoku", json!({})).unwrap().decide(Input::Act(second, &place), &mut Lowest);
    assert_eq!(early.err(), Some(Refusal::new("not_your_turn", "It is not this seat's turn.")));

    let fault = from_value::<Wedge>(json!("prize")).unwrap_err().to_string();
    assert!(fault.starts_with("a wedge is 0 to "), "{fault}");
    let detail = format!("`options` cannot be used: wedges[0]: {fault}.");
    let unread = start("wheel", json!({"wedges": ["prize"]}));
    assert_eq!(unread.err(), Some(Refusal::new("invalid_option", detail)));

    let fault = Alphabet::named("xx").err().unwrap();
    let unknown = start("wheel", json!({"language": "xx"})).err().unwrap();
    assert_eq!(unknown.detail, format!("`options` cannot be used: language: {fault}."));
    let unread = start("gomoku", json!(true)).err().unwrap().detail;
    assert!(unread.starts_with("`options` cannot be used: invalid type"), "{unread}");
}

#[test]
fn an_unknown_language_is_refused_in_a_string() {
    let fault: String = Alphabet::named("xx").err().unwrap();
    assert!(fault.starts_with("unknown language \"xx\"; choose one of en"), "{fault}");
    assert_eq!(from_value::<&Alphabet>(json!("xx")).err().unwrap().to_string(), fault);
    let hints = Hints { language: Some("xx".to_owned()), ..Hints::default() };
    assert_eq!(read(b"Tea", &hints).err(), Some(Error::Hint(fault)));
}

#[test]
fn flaws_keep_their_variants() {
    let puzzle = Puzzle { category: String::new(), answer: "A".repeat(500), clue: None };
    match puzzle.checked(&Alphabet::all()[0]).err().unwrap() {
        Flaw::TooLong => {}
        Flaw::NoLetters | Flaw::LongCategory | Flaw::LongClue | Flaw::Control => panic!(),
    }
}

#[test]
fn import_errors_keep_their_variants() {
    match read(b"%PDF-1.4", &Hints::default()).err().unwrap() {
        Error::Unsupported(kind) => assert_eq!(kind, "a PDF"),
        Error::Json(cause) | Error::Hint(cause) => panic!("{cause}"),
        Error::LargeFile | Error::LargeWorkbook | Error::ManyPuzzles | Error::ManyRows => panic!(),
        Error::ManyCells | Error::DeepJson | Error::Damaged => panic!(),
    }
}

#[test]
fn an_arranged_board_is_as_wide_as_its_longest_word() {
    let rows = layout::arrange(&vec!["A".to_owned(); 120], Direction::Ltr);
    assert_eq!(Vec::from_iter(rows.iter().map(Vec::len)), [118, 120, 120, 118]);
}
