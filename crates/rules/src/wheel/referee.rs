//! Judges one input, and leads the match from round to round.

use super::{Action, Event, Notice, Phase, State};
use crate::{Chance, Outcome, Reason, Refusal, Seat};

/// Works on a copy of the state, so that each event is decided in the light of those before it.
pub(super) struct Referee {
    pub state: State,
    events: Vec<Event>,
}

impl Referee {
    pub fn new(state: &State) -> Referee {
        Referee { state: state.clone(), events: Vec::new() }
    }

    pub fn record(&mut self, event: Event) {
        event.apply(&mut self.state);
        self.events.push(event);
    }

    pub fn announce(&mut self, notice: Notice) {
        self.record(Event::Public(notice));
    }

    pub fn events(self) -> Vec<Event> {
        self.events
    }

    pub fn act(
        &mut self,
        seat: Seat,
        action: Action,
        chance: &mut dyn Chance,
    ) -> Result<(), Refusal> {
        match (self.state.play.phase, action) {
            (Phase::Choosing, Action::Spin) => self.spin(seat, chance)?,
            (Phase::Choosing, Action::Buy { letter }) => self.buy(seat, &letter)?,
            (Phase::Choosing, Action::Solve { text }) => self.solve(seat, &text)?,
            (Phase::Choosing, Action::GiveUp) => self.offer_to_give_up(seat)?,
            (Phase::Calling, Action::Call { letter }) => self.call(seat, &letter)?,
            (Phase::GivingUp, Action::GiveUp) => {
                self.announce(Notice::GiveUpAgreed { seat });
                self.give_up_if_agreed();
            }
            (Phase::GivingUp, Action::PlayOn) => self.announce(Notice::GiveUpDeclined { seat }),
            (Phase::RoundOver, Action::Continue) => self.open_next_round(),
            (phase, _) => return Err(out_of_place(phase)),
        }
        Ok(())
    }

    /// With three or more seats, play goes on without the one who resigns.
    pub fn resign(&mut self, seat: Seat) -> Result<(), Refusal> {
        if !self.state.still_in().contains(seat) {
            return Err(Refusal::new("already_out", "This seat has already resigned."));
        }
        self.announce(Notice::Resigned { seat });
        match self.state.play.phase {
            _ if self.state.still_in().len() < 2 => self.end(Reason::Resignation),
            Phase::RoundOver | Phase::Waiting => {}
            _ if self.state.play.turn == seat => self.pass_turn(),
            Phase::GivingUp => self.give_up_if_agreed(),
            _ => {}
        }
        Ok(())
    }

    /// The turn passes. When every seat has let it pass twice, nobody is left and the match ends.
    pub fn time_out(&mut self) {
        let Some(seat) = self.state.status().to_act().first() else { return };
        match self.state.play.phase {
            Phase::RoundOver => self.open_next_round(),
            Phase::GivingUp => self.announce(Notice::GiveUpDeclined { seat }),
            _ => {
                self.announce(Notice::TimedOut { seat });
                if self.state.play.time_outs >= 2 * self.state.still_in().len() {
                    self.end(Reason::Abandoned);
                } else {
                    self.pass_turn();
                }
            }
        }
    }

    /// Those who kept the others waiting come last, so that walking away saves no lead.
    pub fn abandon(&mut self) {
        let absent = self.state.status().to_act();
        if absent != self.state.still_in() {
            absent.iter().for_each(|seat| self.announce(Notice::Resigned { seat }));
        }
        self.end(Reason::Abandoned);
    }

    pub fn open_next_round(&mut self) {
        let (round, seat) = (self.state.play.round + 1, self.state.turn());
        self.record(Event::Unveiled { puzzle: self.state.puzzles_used() });
        self.announce(Notice::RoundBegan { round, seat });
    }

    pub fn pass_turn(&mut self) {
        self.announce(Notice::TurnPassed { seat: self.state.seat_after(self.state.play.turn) });
    }

    pub fn after_round(&mut self) {
        if self.state.play.round == self.state.terms.rounds {
            self.end(Reason::Score);
        }
    }

    /// Once a turn, so that asking cannot be used to stall.
    fn offer_to_give_up(&mut self, seat: Seat) -> Result<(), Refusal> {
        if !self.state.play.giving_up.is_empty() {
            let detail = "Giving up has already been turned down in this turn.";
            return Err(Refusal::new("already_offered", detail));
        }
        self.announce(Notice::GiveUpOffered { seat });
        Ok(())
    }

    fn give_up_if_agreed(&mut self) {
        if self.state.status().to_act().is_empty() {
            self.announce(Notice::GivenUp { answer: self.state.answer().to_owned() });
            self.after_round();
        }
    }

    /// The highest bank wins. Those who resigned come last, the earliest last of all.
    pub fn end(&mut self, reason: Reason) {
        let play = &self.state.play;
        let standing = |seat: Seat| {
            let left_at = play.out.iter().position(|&out| out == seat);
            (left_at.unwrap_or(usize::MAX), play.banked[seat.index()])
        };
        let ahead =
            |seat| self.state.seats().filter(|&other| standing(other) > standing(seat)).count();
        let places = self.state.seats().map(|seat| ahead(seat) as u8 + 1).collect();
        self.announce(Notice::Ended { outcome: Outcome { places, reason } });
    }
}

fn out_of_place(phase: Phase) -> Refusal {
    let detail = match phase {
        Phase::Choosing => "Spin, buy a vowel or solve. A consonant is called after a spin.",
        Phase::Calling => "The wheel has been spun: call a consonant first.",
        Phase::GivingUp => "Answer the offer to give the puzzle up, with `give_up` or `play_on`.",
        Phase::RoundOver => "The round is over. `continue` opens the next.",
        Phase::Waiting | Phase::Over => "No round is being played.",
    };
    Refusal::new("wrong_phase", detail)
}
