//! The wheel's notices, in words.

use parlour_rules::wheel::{Notice, Wedge};

use crate::doors::terminal::games::tiles;
use crate::doors::terminal::players::Players;

pub fn tell(notice: Notice, players: &Players) -> Option<String> {
    let name = |seat| players.name(seat);
    Some(match notice {
        Notice::RoundBegan { round, seat, .. } => format!("{} starts round {round}.", name(seat)),
        Notice::Spun { seat, wedge, .. } => format!("{} spun {}.", name(seat), label(wedge)),
        Notice::Called { seat, letter, count, repeat, points, .. } => {
            let gain = if count > 0 { format!(", for {points}") } else { String::new() };
            format!("{} called {letter}: {}{gain}.", name(seat), found(count, repeat))
        }
        Notice::Bought { seat, letter, count, repeat, price, .. } => {
            format!("{} bought {letter} for {price}: {}.", name(seat), found(count, repeat))
        }
        Notice::WentBankrupt { lost, .. } if lost > 0 => format!("That costs {lost}."),
        Notice::TurnPassed { seat } => format!("The turn passes to {}.", name(seat)),
        Notice::NoVowelsLeft => "No vowels are left.".to_owned(),
        Notice::NoConsonantsLeft => "No consonants are left.".to_owned(),
        Notice::WrongSolve { seat, .. } => format!("{}'s answer was not right.", name(seat)),
        Notice::Solved { seat, answer, points, .. } => {
            format!("{} solved it and banks {points}: {answer}", name(seat))
        }
        Notice::GiveUpOffered { seat } => format!("{} would give this puzzle up.", name(seat)),
        Notice::GiveUpAgreed { seat } => format!("{} agrees.", name(seat)),
        Notice::GiveUpDeclined { seat } => format!("{} wants to play on.", name(seat)),
        Notice::GivenUp { answer, .. } => format!("It was: {answer}"),
        Notice::TossUpBegan { .. } => "A toss-up: buzz when you know the answer.".to_owned(),
        Notice::Buzzed { seat } => format!("{} buzzed.", name(seat)),
        Notice::LockedOut { seat } => format!("{} is out of this toss-up.", name(seat)),
        Notice::FinalSpin { points, .. } => {
            format!("The final spin: each consonant is worth {points}.")
        }
        Notice::BonusBegan { seat, letters } => {
            format!("{} plays the bonus, with {}.", name(seat), String::from_iter(letters))
        }
        Notice::Picked { seat, letter } => format!("{} picked {letter}.", name(seat)),
        Notice::TurnSkipped { seat } => format!("The host skipped {}.", name(seat)),
        Notice::PuzzleReplaced => "The host replaced the puzzle.".to_owned(),
        Notice::RoundScoresCleared { lost } => {
            format!("That wipes {lost} from this round's scores.")
        }
        _ => return None,
    })
}

fn label(wedge: Wedge) -> String {
    match wedge {
        Wedge::Points(points) => points.to_string(),
        Wedge::Bankrupt => "Bankrupt".to_owned(),
        Wedge::LoseTurn => "Lose a Turn".to_owned(),
    }
}

fn found(count: usize, repeat: bool) -> String {
    if repeat { "it was called before".to_owned() } else { tiles::found(count) }
}
