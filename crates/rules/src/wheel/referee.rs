//! Judges one input.

use super::{Action, Event, Notice, Phase, State};
use crate::{Cause, Chance, Reason, Seat};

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
    ) -> Result<(), Cause> {
        match (self.state.play.phase, action) {
            (Phase::Choosing, Action::Spin) => self.spin(seat, chance)?,
            (Phase::Choosing, Action::Buy { letter }) => self.buy(seat, &letter)?,
            (
                Phase::Choosing
                | Phase::Buzzed
                | Phase::FinalLetter
                | Phase::FinalSolve
                | Phase::BonusSolving,
                Action::Solve { text },
            ) => self.solve(seat, &text)?,
            (Phase::TossUp, Action::Buzz) => self.announce(Notice::Buzzed { seat }),
            // A team-mate got there first.
            (Phase::Buzzed, Action::Buzz) => {
                return Err(Cause::BuzzedAlready);
            }
            (Phase::FinalLetter, Action::Call { letter } | Action::Buy { letter }) => {
                self.call_last(seat, &letter)?
            }
            (Phase::FinalSolve, Action::Pass) => self.pass_turn(),
            (Phase::BonusChoosing, Action::Call { letter } | Action::Buy { letter }) => {
                self.pick(seat, &letter)?
            }
            (Phase::Choosing, Action::GiveUp) => self.offer_to_give_up(seat)?,
            (Phase::Calling, Action::Call { letter }) => self.call(seat, &letter)?,
            (Phase::GivingUp, Action::GiveUp) => {
                self.announce(Notice::GiveUpAgreed { seat });
                self.give_up_if_agreed();
            }
            (Phase::GivingUp, Action::PlayOn) => self.announce(Notice::GiveUpDeclined { seat }),
            (Phase::RoundOver, Action::Continue) => self.open_next(),
            (phase, _) => return Err(out_of_place(phase)),
        }
        Ok(())
    }

    /// With three or more seats, play goes on without the one who resigns.
    pub fn resign(&mut self, seat: Seat) -> Result<(), Cause> {
        if !self.state.still_in().contains(seat) {
            return Err(Cause::AlreadyOut);
        }
        self.announce(Notice::Resigned { seat });
        match self.state.play.phase {
            _ if self.state.still_in().len() < 2 => self.end(Reason::Resignation),
            Phase::RoundOver | Phase::Waiting => {}
            Phase::TossUp => self.lock_out(seat),
            Phase::BonusChoosing if self.state.play.turn == seat => self.give_up(),
            _ if self.state.play.turn == seat => self.move_on(),
            Phase::GivingUp => self.give_up_if_agreed(),
            _ => {}
        }
        Ok(())
    }

    /// The turn passes. When every seat has let it pass twice, nobody is left and the match ends.
    pub fn time_out(&mut self) {
        let Some(seat) = self.state.status().to_act().first() else { return };
        match self.state.play.phase {
            Phase::RoundOver => self.open_next(),
            Phase::TossUp => {}
            Phase::GivingUp => self.announce(Notice::GiveUpDeclined { seat }),
            _ => {
                self.announce(Notice::TimedOut { seat });
                let patience = if self.state.terms.hosted { 10 } else { 2 };
                if self.state.play.time_outs >= patience * self.state.still_in().len() {
                    self.end(Reason::Abandoned);
                } else {
                    self.move_on();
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

    pub fn timer_ends(&mut self, chance: &mut dyn Chance) {
        if self.state.play.phase == Phase::TossUp {
            return self.turn_a_tile(chance);
        }
        self.announce(Notice::TimedOut { seat: self.state.play.turn });
        self.move_on();
    }

    /// The seat whose turn it is loses what was left of it.
    pub fn move_on(&mut self) {
        match self.state.play.phase {
            Phase::Buzzed => self.lock_out(self.state.play.turn),
            Phase::BonusChoosing => self.show_picks(),
            Phase::BonusSolving => self.give_up(),
            _ => self.pass_turn(),
        }
    }

    pub fn pass_turn(&mut self) {
        self.announce(Notice::TurnPassed { seat: self.state.seat_after(self.state.play.turn) });
    }

    /// Once a turn, so that asking cannot be used to stall.
    fn offer_to_give_up(&mut self, seat: Seat) -> Result<(), Cause> {
        if !self.state.play.giving_up.is_empty() {
            return Err(Cause::AlreadyOffered);
        }
        self.announce(Notice::GiveUpOffered { seat });
        Ok(())
    }

    fn give_up_if_agreed(&mut self) {
        if self.state.status().to_act().is_empty() {
            self.give_up();
        }
    }
}

pub(super) fn out_of_place(phase: Phase) -> Cause {
    Cause::WrongPhase { case: phase }
}

impl Phase {
    /// What to tell someone whose action does not belong in this phase.
    pub(crate) fn advice(self) -> &'static str {
        match self {
            Phase::Choosing => {
                "That is not one of the choices now. A consonant is called after a spin."
            }
            Phase::Calling => "The wheel has been spun: call a consonant first.",
            Phase::GivingUp => {
                "Answer the offer to give the puzzle up, with `give_up` or `play_on`."
            }
            Phase::TossUp => "It is a toss-up: someone has to buzz first.",
            Phase::Buzzed | Phase::BonusSolving => "Only a solve is possible now.",
            Phase::FinalLetter => "The final spin is made: call a letter, or solve.",
            Phase::FinalSolve => "Solve or pass.",
            Phase::BonusChoosing => "The letters for the bonus must be picked first.",
            Phase::RoundOver => "The round is over. `continue` opens the next.",
            Phase::Waiting | Phase::Over => "No round is being played.",
        }
    }
}
