//! The matches that a quiz opens.

use parlour_rules::solo::Solo;
use parlour_rules::{Chance, Cue, Game, PublicJson, PuzzleOutcome, Rules, Setup, Viewer, catalog};
use serde_json::{Value, json};

use crate::model::causes::QuizCause;
use crate::model::{Code, Error, Holder, Match, Now, Pace, Player, Quiz, QuizPart, Table};
use crate::table::Plan;

pub fn attempt_plan(quiz: &Quiz, player: &Player, now: Now, chance: &mut dyn Chance) -> Plan {
    let mut order = Vec::from_iter(0..quiz.terms.puzzles.len());
    if quiz.terms.own_order {
        chance.shuffle(&mut order);
    }
    let plan = plan(quiz, player, order, false);
    Plan { paced: quiz.terms.pace() == Pace::Host, cue: quiz.run.cue(now), ..plan }
}

/// Of the puzzles that the attempt came to and did not solve. It gives no other answer away.
pub fn practice_plan(quiz: &Quiz, player: &Player, attempt: &Match) -> Result<Plan, Error> {
    let over = attempt.table.quiz.as_ref().zip(attempt.position.progress());
    let (part, progress) = over
        .filter(|_| !attempt.stage.is_live())
        .ok_or_else(|| Code::NotYourTurn.because(QuizCause::EarlyPractice))?;
    let marks = progress.marks.iter().enumerate();
    let missed = marks.filter(|(_, mark)| mark.outcome != PuzzleOutcome::Solved);
    let order = Vec::from_iter(missed.map(|(slot, _)| part.place_of(slot)));
    if order.is_empty() {
        return Err(Code::IllegalAction.because(QuizCause::NothingToPractise));
    }
    Ok(plan(quiz, player, order, true))
}

/// The view of someone who has done nothing, at this cue.
pub fn board(quiz: &Quiz, cue: Cue, chance: &mut dyn Chance) -> Option<PublicJson> {
    let mut setup = Setup::new(1).with_deck(Some(quiz.terms.deck(0..quiz.terms.puzzles.len())));
    setup.paced = true;
    let start = rules().begin(&options(quiz), &setup, chance).ok()?;
    Some(start.after(&start.follow(cue)?).view(Viewer::SPECTATOR))
}

fn plan(quiz: &Quiz, player: &Player, mut order: Vec<usize>, is_practice: bool) -> Plan {
    let deck = Some(quiz.terms.deck(order.iter().copied()));
    if order.iter().copied().eq(0..order.len()) {
        order.clear();
    }
    let daily = quiz.terms.day.map(|day| (day, quiz.terms.alphabet.tag.to_owned()));
    let table = Table {
        quiz: Some(QuizPart { id: quiz.id, order, is_practice, daily }),
        ..Table::new(player.id, vec![Holder::Player { player: player.id }])
    };
    Plan { deck, ..Plan::new(rules(), options(quiz), table, vec![player.clone()]) }
}

fn rules() -> &'static Rules {
    catalog::find(Solo::ID).expect("the game of every quiz is in the catalog")
}

fn options(quiz: &Quiz) -> Value {
    json!({"strict": quiz.terms.strict})
}
