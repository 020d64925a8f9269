//! What the conformance suite needs to play random matches of the wheel.

use serde_json::{Value, json};

use crate::alphabet::{Alphabet, Tile};
use crate::conformance::Probe;
use crate::conformance::puzzles::{decoy, random_puzzle};
use crate::wheel::{Action, Event, Puzzle, State, Wheel, packs};
use crate::{Chance, Viewer};

impl Probe for Wheel {
    const MATCHES: u64 = 10_000;
    const THOROUGH_EVERY: u64 = 50;

    fn random_options(chance: &mut dyn Chance) -> Value {
        let rounds = *chance.pick(&[1, 1, 1, 2, 3]).unwrap();
        let mut options = json!({
            "rounds": rounds,
            "vowel_price": chance.pick(&[0, 250, 250, 1_000_000]),
            "show_used": chance.percent(50),
            "preset": if chance.percent(30) { "party" } else { "classic" },
        });
        if chance.percent(70) {
            let kinds =
                [json!(0), json!(300), json!(1_000_000), json!("bankrupt"), json!("lose_turn")];
            options["wedges"] = (0..=chance.below(4)).map(|_| json!(chance.pick(&kinds))).collect();
        }
        if chance.percent(15) {
            options["pack"] = chance.pick(&Vec::from_iter(packs::all())).unwrap().id.into();
        } else {
            let alphabet = chance.pick(Alphabet::all()).unwrap();
            let count = rounds + 2 + chance.below(2);
            options["language"] = alphabet.tag.into();
            options["puzzles"] = (0..count).map(|_| random_puzzle(alphabet, chance)).collect();
        }
        options
    }

    /// Peeks for some solves, so that matches end, and for some letters, so that boards fill up.
    fn complete(state: &State, action: Action, chance: &mut dyn Chance) -> Action {
        let mut well_chosen = |offered: String, is_vowel: bool| {
            let mut hidden = state.hidden();
            hidden.retain(|&letter| state.terms.alphabet.is_vowel(letter) == is_vowel);
            chance.pick(&hidden).filter(|_| chance.percent(60)).map_or(offered, char::to_string)
        };
        match action {
            pick if state.play.phase == crate::wheel::Phase::BonusChoosing => pick,
            Action::Call { letter } => Action::Call { letter: well_chosen(letter, false) },
            Action::Buy { letter } => Action::Buy { letter: well_chosen(letter, true) },
            Action::Solve { .. } => {
                let slip = if chance.percent(60) { "" } else { "0" };
                Action::Solve { text: format!("{}{slip}", state.answer()) }
            }
            other => other,
        }
    }

    fn disguise(state: &State, _: Viewer) -> State {
        let mut disguised = state.clone();
        disguised.deck.fill(decoy());
        if let Some((at, puzzle)) = state.play.puzzle.zip(state.puzzle()) {
            let face = |(at, tile): (usize, Tile)| match state.is_answer_shown()
                || !state.is_hidden(at, &tile)
            {
                true => tile.face,
                false => other_face(state, tile),
            };
            let answer = state.tiles().into_iter().enumerate().map(face).collect();
            disguised.deck[at] = Puzzle { answer, ..puzzle.clone() };
        }
        disguised
    }

    fn disguise_event(event: &Event, viewer: Viewer) -> Event {
        match event {
            Event::Dealt { .. } => Event::Dealt { puzzles: vec![decoy()], spares: Vec::new() },
            Event::Unveiled { puzzle } => Event::Unveiled { puzzle: puzzle + 1 },
            Event::Attempted { seat, .. } if !viewer.seats.contains(*seat) => {
                Event::Attempted { seat: *seat, text: decoy().answer }
            }
            _ => event.clone(),
        }
    }
}

/// A hidden tile becomes another uncalled letter of its kind. The last of a kind has to stay.
fn other_face(state: &State, tile: Tile) -> String {
    let (alphabet, called) = (state.terms.alphabet, &state.play.called);
    let Some(letter) = tile.letter.filter(|letter| !called.contains(letter)) else {
        return tile.face;
    };
    let mut others = alphabet.letters.chars().filter(|&other| {
        other != letter
            && !called.contains(&other)
            && alphabet.is_vowel(other) == alphabet.is_vowel(letter)
    });
    others.next().unwrap_or(letter).into()
}
