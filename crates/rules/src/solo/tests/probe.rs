//! What the conformance suite needs to play random solo matches.

use serde_json::{Value, json};

use crate::alphabet::{Alphabet, Tile};
use crate::conformance::Probe;
use crate::conformance::puzzles::{decoy, random_puzzle};
use crate::puzzle::Puzzle;
use crate::solo::{Action, Event, Notice, Solo, State};
use crate::wheel::packs;
use crate::{Chance, Seat, Viewer};

impl Probe for Solo {
    const MATCHES: u64 = 600;
    const THOROUGH_EVERY: u64 = 20;

    fn random_options(chance: &mut dyn Chance) -> Value {
        let (rounds, strict) = (1 + chance.below(3), chance.percent(30));
        if chance.percent(10) {
            let pack = chance.pick(&Vec::from_iter(packs::all())).unwrap().id;
            return json!({"rounds": rounds, "strict": strict, "pack": pack});
        }
        let alphabet = chance.pick(Alphabet::all()).unwrap();
        let puzzles = Vec::from_iter((0..rounds).map(|_| random_puzzle(alphabet, chance)));
        json!({"strict": strict, "language": alphabet.tag, "puzzles": puzzles})
    }

    fn complete(state: &State, action: Action, chance: &mut dyn Chance) -> Action {
        let Action::Solve { .. } = action else { return action };
        Action::Solve { text: format!("{}{}", state.answer(), chance.pick(&["", "0"]).unwrap()) }
    }

    fn disguise(state: &State, viewer: Viewer) -> State {
        let mut disguised = state.clone();
        disguised.deck[state.round..].fill(decoy());
        if !viewer.seats.contains(Seat::FIRST) {
            disguised.wrong_solves.fill(decoy().answer);
        }
        if let Some(puzzle) = state.puzzle().filter(|_| !state.is_answer_shown()) {
            let alphabet = state.terms.alphabet;
            let is_hidden = |letter: &char| !state.called.contains(letter);
            let face = |tile: Tile| match tile.letter.filter(is_hidden) {
                Some(_) => alphabet.letters.chars().find(is_hidden).unwrap().into(),
                None => tile.face,
            };
            let answer = alphabet.tiles(&puzzle.answer).into_iter().map(face).collect();
            disguised.deck[state.round - 1] = Puzzle { answer, ..puzzle.clone() };
        }
        disguised
    }

    fn disguise_event(event: &Event, viewer: Viewer) -> Event {
        match *event {
            Event::Dealt { .. } => Event::Dealt { puzzles: vec![decoy()] },
            Event::Public(Notice::WrongSolve { cost, .. }) if viewer.seats.is_empty() => {
                Event::Public(Notice::WrongSolve { text: Some(decoy().answer), cost })
            }
            _ => event.clone(),
        }
    }
}
