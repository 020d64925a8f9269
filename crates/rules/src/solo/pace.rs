//! Keeping a match in step with its quiz.

use super::play::Referee;
use super::{Event, Notice, State};
use crate::{Cue, PuzzleOutcome, Reason};

pub(super) fn follow(state: &State, cue: Cue) -> Vec<Event> {
    let (mut referee, rounds) = (Referee::new(state), state.terms.rounds);
    match cue {
        _ if state.ended.is_some() => {}
        Cue::Close => referee.end(Reason::Score),
        Cue::Open(round) | Cue::Reveal(round) if !state.terms.paced || round > rounds => {}
        Cue::Open(round) if round > state.round => {
            cut_short(&mut referee);
            referee.announce(Notice::RoundBegan { round });
        }
        // A latecomer is shown the answer that the room is looking at.
        Cue::Reveal(round) if round > state.round => {
            cut_short(&mut referee);
            referee.announce(Notice::RoundBegan { round });
            referee.mark(PuzzleOutcome::Unplayed, false);
            referee.show_answer();
        }
        Cue::Reveal(round) if round == state.round => cut_short(&mut referee),
        Cue::Open(_) | Cue::Reveal(_) => {}
    }
    referee.events()
}

fn cut_short(referee: &mut Referee) {
    referee.mark(PuzzleOutcome::Failed, true);
    referee.show_answer();
}
