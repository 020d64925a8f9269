//! The Puzzle Wheel player, against the real rules. Any refused action fails a test.

mod table;

use std::collections::HashSet;

use parlour_engines::Level;
use parlour_rules::alphabet::Alphabet;
use parlour_rules::wheel::{Action, Notice};
use parlour_rules::{Seat, Viewer};
use serde_json::{Value, json};

use table::{Table, win_rate};

const CHILD: Level = Level::ALL[0];
const BEST: Level = Level::ALL[4];
const PROVERB: &str = "Actions speak louder than words";

/// Every round has the same answer.
fn options(answer: &str, mut options: Value) -> Value {
    options["puzzles"] = json!(vec![json!({"answer": answer}); 3]);
    options
}

/// The first seat has found `letters`, and still has the turn.
fn showing(answer: &str, letters: &str, terms: Value) -> Table {
    let mut table = Table::new(&options(answer, terms), 2, 0);
    find(&mut table, letters);
    table
}

fn find(table: &mut Table, letters: &str) {
    for letter in letters.chars() {
        let seat = table.mover().unwrap();
        if "AEIOU".contains(letter) {
            table.act(seat, &json!({"type": "buy", "letter": letter}));
        } else {
            table.act(seat, &json!({"type": "spin"}));
            table.act(seat, &json!({"type": "call", "letter": letter}));
        }
    }
}

fn choice(table: &mut Table, level: Level) -> Action {
    table.choice(table.mover().unwrap(), level).unwrap().read().unwrap()
}

fn solve(text: &str) -> Action {
    Action::Solve { text: text.to_uppercase() }
}

fn notices(table: &Table) -> impl Iterator<Item = Notice> {
    let heard = table.steps.iter().flat_map(|events| events.notices(Viewer::SPECTATOR));
    heard.map(|notice| notice.read().unwrap())
}

/// Every other letter of the keyboard, in words of five.
fn nonsense(alphabet: &Alphabet) -> String {
    let letters: Vec<char> = alphabet.letters.chars().rev().step_by(2).collect();
    letters.chunks(5).map(String::from_iter).collect::<Vec<_>>().join(" ")
}

#[test]
fn nonsense_is_solved_at_every_level_with_words_and_without() {
    for tag in ["en", "tr", "he", "sk", "ar", "ka"] {
        let answer = nonsense(Alphabet::find(tag).unwrap());
        for (seed, level) in Level::ALL.into_iter().enumerate() {
            let terms = json!({"language": tag, "show_used": seed % 2 == 1, "rounds": 1});
            let mut table = Table::new(&options(&answer, terms), 2, seed as u64);
            table.play_out(&[level; 2]);
            let is_solved = notices(&table).any(|notice| matches!(notice, Notice::Solved { .. }));
            assert!(is_solved, "{tag} at {level:?}");
        }
    }
}

#[test]
fn the_five_levels_play_a_whole_party_in_every_alphabet() {
    for (seed, alphabet) in (0..).zip(Alphabet::all()) {
        let puzzles = vec![json!({"answer": nonsense(alphabet)}); 5];
        let options =
            json!({"language": alphabet.tag, "preset": "party", "rounds": 1, "puzzles": puzzles});
        let mut table = Table::new(&options, 5, seed);
        table.play_out(&Level::ALL);
        let heard: Vec<_> = notices(&table).collect();
        let is_solved = heard.iter().any(|notice| matches!(notice, Notice::Solved { .. }));
        assert!(is_solved, "{}", alphabet.tag);
        let has_bonus = heard.iter().any(|notice| matches!(notice, Notice::PicksShown { .. }));
        assert!(has_bonus, "{}", alphabet.tag);
    }
}

#[test]
fn matches_end_on_odd_answers() {
    let long = "zq".repeat(60);
    let answers = [
        ("en", "a"),
        ("en", "R2-D2's 日本 café!"),
        ("en", &long),
        ("de", "Große Straße"),
        ("fr", "L’œuf et le cœur"),
        ("tr", "Işık için"),
        ("el", "Ο Μαΐου ήλιος"),
        ("he", "שָׁלוֹם עולם 42"),
        ("ar", "أَهْـلًا ﻻ ٤٢ مدرسة"),
        ("fa", "می\u{200C}روم"),
        ("hy", "Արև և լուսին"),
        ("vi", "Mặt trời đỏ"),
        ("nl", "Ĳs & thee"),
    ];
    for (language, answer) in answers {
        Table::new(&options(answer, json!({"language": language})), 5, 1).play_out(&Level::ALL);
    }
}

#[test]
fn matches_end_on_any_wheel_at_any_vowel_price() {
    let mut nearly_dead = vec![json!("bankrupt"); 71];
    nearly_dead.push(json!(100));
    for wedges in [json!(["bankrupt"]), json!(["lose_turn"]), json!([0]), json!(nearly_dead)] {
        for price in [0, 250, 1_000_000] {
            let options = options(PROVERB, json!({"wedges": wedges, "vowel_price": price}));
            for level in Level::ALL {
                Table::new(&options, 2, price).play_out(&[level, BEST]);
            }
        }
    }
}

#[test]
fn a_wrong_solve_is_never_repeated_even_when_the_round_outlasts_its_memory() {
    let mut table = Table::new(&options("xq zj", json!({"wedges": ["bankrupt"]})), 2, 0);
    let mut tried = HashSet::new();
    for _ in 0..500 {
        let seat = table.mover().unwrap();
        let action = if seat == Seat::FIRST {
            choice(&mut table, BEST)
        } else {
            let offered = table.position.actions(seat).into_iter().map(|one| one.read().unwrap());
            offered.into_iter().find(|action| *action != Action::GiveUp).unwrap()
        };
        if let Action::Solve { text } = &action {
            assert!(tried.insert(text.clone()), "{text} again");
        }
        table.act(seat, &json!(action));
    }
    assert!(tried.len() > 10);
}

#[test]
fn every_level_solves_a_fully_shown_board() {
    let mut table = showing("Zyx qua", "ZYXQUA", json!({"wedges": [500]}));
    for level in Level::ALL {
        assert_eq!(choice(&mut table, level), solve("Zyx qua"));
    }
}

#[test]
fn the_best_level_solves_a_board_that_the_lowest_cannot() {
    let terms = json!({"wedges": [500], "rounds": 1});
    let mut table = showing("Chocolate birthday surprise", "CHLTRAE", terms);
    assert_eq!(choice(&mut table, BEST), solve("Chocolate birthday surprise"));
    assert!(!matches!(choice(&mut table, CHILD), Action::Solve { .. }));
}

#[test]
fn the_best_level_spins_on_while_solving_would_lose_the_match() {
    let mut table = showing("Chocolate", "CHLT", json!({"wedges": [500], "rounds": 2}));
    table.act(Seat::FIRST, &json!(solve("Chocolate")));
    table.act(Seat::FIRST, &json!(Action::Continue));
    find(&mut table, "ZCHLOAE");
    assert_eq!(choice(&mut table, BEST), Action::Spin);
    assert_eq!(choice(&mut table, Level::ALL[3]), solve("Chocolate"));
    table.act(Seat::SECOND, &json!(Action::Spin));
    assert_eq!(choice(&mut table, BEST), Action::Call { letter: "T".into() });
}

#[test]
fn it_agrees_to_give_up_unless_it_knows_the_answer() {
    for (letters, reply) in [("", Action::GiveUp), ("CHLT", Action::PlayOn)] {
        let mut table = showing("Chocolate", letters, json!({"wedges": [500]}));
        table.act(Seat::FIRST, &json!(Action::GiveUp));
        assert_eq!(choice(&mut table, BEST), reply);
    }
}

#[test]
fn it_does_nothing_out_of_turn() {
    assert_eq!(showing(PROVERB, "", json!({})).choice(Seat::SECOND, BEST), None);
}

#[test]
fn only_the_low_levels_forget_a_used_letter() {
    let forgets = |level| {
        let mut table = Table::new(&options(PROVERB, json!({})), 2, 0);
        table.play_out(&[level; 2]);
        notices(&table).any(|notice| {
            matches!(notice, Notice::Called { repeat, .. } | Notice::Bought { repeat, .. } if repeat)
        })
    };
    assert!(forgets(CHILD));
    assert!(!Level::ALL[2..].iter().copied().any(forgets));
}

#[test]
fn the_best_level_beats_the_lowest() {
    assert!(win_rate(&[json!({})], BEST, CHILD, 40) >= 0.85);
}

#[test]
fn computers_play_a_party_and_buzz_only_when_they_know() {
    let mut table = Table::new(&json!({"preset": "party", "rounds": 1}), 2, 0);
    assert!(table.choice(Seat::FIRST, BEST).is_none());
    table.play_out(&[BEST, BEST]);
    let heard: Vec<_> = notices(&table).collect();
    assert!(heard.iter().any(|notice| matches!(notice, Notice::Buzzed { .. })));
    assert!(heard.iter().any(|notice| matches!(notice, Notice::PicksShown { .. })));
}
