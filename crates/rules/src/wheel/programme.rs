//! The order of a match: any toss-up, the rounds, any tie-break and bonus, and the end.

use super::referee::Referee;
use super::{Event, Notice, Phase, Segment, State};
use crate::{Outcome, Reason, Seat, Seats};

impl State {
    /// What is played after the puzzle on the board, with its puzzle's place in the deck.
    pub(super) fn next_segment(&self) -> Option<(Segment, usize)> {
        let (terms, play) = (&self.terms, &self.play);
        let scheduled = usize::from(terms.toss_up) + play.round;
        if play.phase == Phase::Waiting && terms.toss_up {
            Some((Segment::TossUp, 0))
        } else if play.round < terms.rounds {
            Some((Segment::Round, scheduled))
        } else if !terms.bonus_round || play.segment == Segment::Bonus {
            None
        } else if self.leaders().len() == 1 {
            Some((Segment::Bonus, scheduled))
        } else {
            self.spare_for_a_tie().map(|spare| (Segment::TieBreak, spare))
        }
    }

    fn leaders(&self) -> Seats {
        let bank = |seat: Seat| self.play.banked[seat.index()];
        let highest = self.still_in().iter().map(bank).max();
        self.still_in().iter().filter(|&seat| Some(bank(seat)) == highest).collect()
    }
}

impl Referee {
    pub(super) fn open_next(&mut self) {
        match self.state.next_segment() {
            Some((segment, puzzle)) => self.open(segment, puzzle, self.state.play.round + 1),
            None => self.end(Reason::Score),
        }
    }

    pub(super) fn open(&mut self, segment: Segment, puzzle: usize, round: usize) {
        let (starter, leaders) = (self.state.turn(), self.state.leaders());
        self.record(Event::Unveiled { puzzle });
        self.announce(match segment {
            Segment::TossUp => {
                Notice::TossUpBegan { seats: self.state.still_in(), tie_break: false }
            }
            Segment::Round => Notice::RoundBegan { round, seat: starter },
            Segment::TieBreak => Notice::TossUpBegan { seats: leaders, tie_break: true },
            Segment::Bonus => Notice::BonusBegan {
                seat: leaders.first().unwrap_or(starter),
                letters: self.state.given_letters(),
            },
        });
    }

    /// A hosted match waits for its host even at the end, so that the last solve can be undone.
    pub(super) fn after_puzzle(&mut self) {
        if !self.state.terms.hosted && self.state.next_segment().is_none() {
            self.end(Reason::Score);
        }
    }

    pub(super) fn give_up(&mut self) {
        self.announce(Notice::GivenUp { answer: self.state.answer().to_owned() });
        self.after_puzzle();
    }

    /// The highest bank wins, unless a draw was agreed. Those who resigned come last, the earliest last of all.
    pub(super) fn end(&mut self, reason: Reason) {
        let play = &self.state.play;
        let standing = |seat: Seat| {
            let left_at = play.out.iter().position(|&out| out == seat);
            let bank = (reason != Reason::Agreement).then_some(play.banked[seat.index()]);
            (left_at.unwrap_or(usize::MAX), bank)
        };
        let ahead =
            |seat| self.state.seats().filter(|&other| standing(other) > standing(seat)).count();
        let places = self.state.seats().map(|seat| ahead(seat) as u8 + 1).collect();
        self.announce(Notice::Ended { outcome: Outcome { places, reason } });
    }
}
