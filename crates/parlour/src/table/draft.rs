//! The next version of a match, while it is being decided. The one way to start, move and finish.

use std::sync::Arc;

use parlour_rules::{
    Cause, Chance, DealCounts, Events, Input, Origin, Seat, Seats, Statement, Status,
};
use serde_json::Value;

use super::context::{Context, Facts, Halt, Lookup};
use crate::model::{Change, Code, Error, Holder, Match, Now, Party, Player, PlayerId};
use crate::model::{Stage, Step, Table};

pub(super) struct Draft<'a> {
    pub next: Match,
    pub now: Now,
    pub chance: &'a mut dyn Chance,
    pub facts: &'a Facts,
}

impl<'a> Draft<'a> {
    pub fn of(next: Match, Context { now, chance, facts }: Context<'a>) -> Draft<'a> {
        Draft { next, now, chance, facts }
    }

    /// The version after `current`, in which nothing has happened yet.
    pub fn after(current: &Match, context: Context<'a>) -> Draft<'a> {
        let (at, time_left) = (context.now.wall, current.step.time_left);
        let step = Step { at, changes: Vec::new(), events: None, time_left };
        Draft::of(Match { version: current.version + 1, step, ..current.clone() }, context)
    }

    pub fn is_empty(&self) -> bool {
        self.next.step.changes.is_empty() && self.next.step.events.is_none()
    }

    pub fn table(&mut self) -> &mut Table {
        Arc::make_mut(&mut self.next.table)
    }

    pub fn holder(&mut self, seat: Seat) -> &mut Holder {
        &mut self.table().seats[seat.index()]
    }

    /// Only a hosted match has a host, and so reaches this.
    pub fn party(&mut self) -> &mut Party {
        self.table().party.as_mut().expect("a hosted match")
    }

    pub fn note(&mut self, change: Change) {
        self.next.step.changes.push(change);
    }

    /// Adds a participant, or takes note of their new name.
    pub fn meet(&mut self, player: &Player) {
        let people = Arc::make_mut(&mut self.next.people);
        people.retain(|person| person.id != player.id);
        people.push(player.clone());
    }

    /// Only now is it known who plays, and so what they have been dealt before.
    pub fn start(&mut self) -> Result<(), Halt> {
        let rated = self.next.can_be_rated();
        (self.table().rated, self.table().offered_after) = (rated, None);
        if self.next.rules.deals {
            let origin = self.next.position.hand().map(|hand| hand.origin);
            let counts = match origin {
                Some(Origin::List(_)) => &DealCounts::new(),
                _ => self.deal_counts()?,
            };
            let dealt = self.next.position.deal(counts, self.chance);
            self.record(dealt);
        }
        self.next.stage = Stage::Playing;
        (self.next.turn_began, self.next.moved_in) = (self.now.play, self.next.version);
        self.note(Change::Started);
        Ok(())
    }

    pub fn deal_counts(&self) -> Result<&'a DealCounts, Halt> {
        let (game, table) = (self.next.rules.id, &self.next.table);
        self.facts.deal_counts.as_ref().ok_or_else(|| {
            let (creator, players) = (table.creator, table.participants());
            Halt::Needs(Lookup::DealCounts { game, creator, players })
        })
    }

    /// A match with no host starts when its last seat is taken.
    pub fn start_if_full(&mut self) -> Result<(), Halt> {
        let Match { stage, table, .. } = &self.next;
        if *stage == Stage::Open && table.party.is_none() && table.is_full() {
            self.start()?;
        }
        Ok(())
    }

    /// Puts an input to the rules.
    pub fn put(&mut self, input: Input<&Value>) -> Result<(), Error> {
        let events = self.next.position.judge(input, self.chance).map_err(refused)?;
        self.advance(events);
        Ok(())
    }

    /// Moves the game on. A team whose turn is over passes it to its next member.
    pub fn advance(&mut self, events: Events) {
        let turn = self.next.turn().filter(|turn| !turn.is_race);
        self.record(events);
        let ended = turn.map(|turn| turn.to_act).filter(|&before| before != self.next.to_act());
        for seat in ended.unwrap_or(Seats::NONE).iter() {
            self.give_team_turn(seat, None);
        }
    }

    /// Applies the events of one input, and finishes the match if they end the game.
    pub fn record(&mut self, events: Events) {
        self.press_clock();
        self.next.position = self.next.position.after(&events);
        self.next.step.events = Some(events);
        let status = self.next.position.status();
        if !matches!(status, Status::Playing(turn) if turn.runs_on) {
            self.next.turn_began = self.now.play;
        }
        if let Status::Over(_) = status {
            // Nobody is rated for a match in which a seat never played.
            let have_all_acted = self.next.table.all_seats().except(self.next.acted).is_empty();
            self.table().rated &= have_all_acted;
            self.end(Stage::Finished);
        }
    }

    /// Ends the match with no result.
    pub fn cancel(&mut self, cause: Change) {
        self.press_clock();
        self.note(cause);
        self.end(Stage::Cancelled);
    }

    /// Where a team's turns rotate, gives its turn to this member, or else to the next.
    pub fn give_team_turn(&mut self, seat: Seat, to: Option<PlayerId>) {
        if self.next.table.captain(seat).is_some()
            && let Holder::Team { members, turns, .. } = self.holder(seat)
        {
            *turns = members.iter().position(|&member| Some(member) == to).unwrap_or(*turns + 1);
        }
    }

    /// The clocks go on from where they stood.
    pub fn resume(&mut self) {
        let Some(paused_at) = self.next.table.paused_at() else { return };
        self.clear_pause();
        let began = self.next.turn_began;
        self.next.turn_began = began + self.now.play.since(paused_at.max(began));
        self.note(Change::Resumed);
    }

    /// The game moves in this version, so the seat to act is charged for its time.
    fn press_clock(&mut self) {
        self.next.step.time_left = self.next.time_left(self.now.play);
        self.next.moved_in = self.next.version;
    }

    fn clear_pause(&mut self) {
        let table = self.table();
        table.party.iter_mut().for_each(|party| (party.paused_at, party.held) = (None, false));
        table.tournament.iter_mut().for_each(|part| part.paused_at = None);
    }

    fn end(&mut self, stage: Stage) {
        self.next.stage = stage;
        self.table().offers = Default::default();
        self.clear_pause();
        // A party may play again under the same code.
        if stage == Stage::Cancelled || self.next.table.party.is_none() {
            self.next.code = None;
        }
    }
}

/// A refusal by the rules, as the caller hears it.
pub(super) fn refused(cause: Cause) -> Error {
    let code = match Statement::of(&cause).reason.as_str() {
        "not_your_turn" => Code::NotYourTurn,
        "malformed_action" => Code::InvalidRequest,
        _ => Code::IllegalAction,
    };
    code.because(cause)
}
