//! A match with no database: every version is kept, and lookups are answered from them.

use std::sync::Arc;

use parlour_rules::{Chance, DealCounts, Position};

use super::command::Request;
use super::context::{Choice, Context, Facts, Halt, Lookup, Rewind};
use super::decide::decide;
use super::open::{Plan, open};
use super::rematch::rematch_plan;
use super::rewind::Search;
use crate::model::{Decision, Error, Match, MatchId, Now, PlayerId};

#[derive(Clone)]
pub struct InMemory {
    plan: Plan,
    /// From version 1. Never empty once it is open.
    versions: Vec<Arc<Match>>,
    /// Kept from match to match, so that a rematch deals new puzzles.
    deal_counts: DealCounts,
}

impl InMemory {
    pub fn open(plan: Plan, now: Now, chance: &mut dyn Chance) -> Result<InMemory, Error> {
        InMemory { plan, versions: Vec::new(), deal_counts: DealCounts::new() }.begin(now, chance)
    }

    pub fn rematch(
        &self,
        asker: PlayerId,
        now: Now,
        chance: &mut dyn Chance,
    ) -> Result<InMemory, Error> {
        let plan = Plan {
            deck: self
                .plan
                .deck
                .clone()
                .and_then(|deck| self.current().position.rematch_deck(deck)),
            ..rematch_plan(self.current(), asker, self.plan.options.clone(), &[])?
        };
        let deal_counts = self.deal_counts.clone();
        InMemory { plan, versions: Vec::new(), deal_counts }.begin(now, chance)
    }

    pub fn current(&self) -> &Match {
        self.versions.last().expect("an open match has a version")
    }

    pub fn versions(&self) -> &[Arc<Match>] {
        &self.versions
    }

    /// What time has done comes first, and stays done even if the request is then refused.
    pub fn apply(
        &mut self,
        request: Request,
        now: Now,
        chance: &mut dyn Chance,
    ) -> Result<(), Error> {
        loop {
            match self
                .with_facts(now, chance, |context| decide(self.current(), request, context))?
            {
                Decision::Overdue(next) => self.keep(next),
                Decision::Unchanged => return Ok(()),
                Decision::Step(next) => {
                    self.keep(next);
                    return Ok(());
                }
            }
        }
    }

    fn begin(mut self, now: Now, chance: &mut dyn Chance) -> Result<InMemory, Error> {
        let id = MatchId::new(now.wall);
        let opened = self.with_facts(now, chance, |context| open(&self.plan, id, context))?;
        self.keep_after(&opened.start, opened.first);
        Ok(self)
    }

    fn keep(&mut self, next: Arc<Match>) {
        self.keep_after(&self.current().position.clone(), next);
    }

    fn keep_after(&mut self, before: &Position, next: Arc<Match>) {
        for key in next.position.keys_since(before) {
            *self.deal_counts.entry(key).or_default() += 1;
        }
        self.versions.push(next);
    }

    fn with_facts<T>(
        &self,
        now: Now,
        chance: &mut dyn Chance,
        ask: impl Fn(Context) -> Result<T, Halt>,
    ) -> Result<T, Error> {
        let mut facts = Facts::default();
        loop {
            match ask(Context { now, chance, facts: &facts }) {
                Ok(answer) => return Ok(answer),
                Err(Halt::Refused(refusal)) => return Err(refusal),
                Err(Halt::Needs(Lookup::DealCounts { .. })) => {
                    facts.deal_counts = Some(self.deal_counts.clone())
                }
                // There are no stored packs here, so the match keeps to its copy.
                Err(Halt::Needs(Lookup::Choice(_))) => facts.choice = Some(Choice::default()),
                Err(Halt::Needs(Lookup::Run(_))) => unreachable!("a quiz needs a store"),
                Err(Halt::Needs(Lookup::Rewind(choices))) => {
                    facts.rewind = Some(self.rewind(choices))
                }
            }
        }
    }

    fn rewind(&self, choices: usize) -> Option<Rewind> {
        let at = |version: i64| &self.versions[version as usize - 1];
        let mut search = Search::new(self.current().version, choices);
        while let Some(version) = search.wanted() {
            search.read(&at(version).step);
        }
        let Match { version, position, step, .. } = &**at(search.found()?);
        Some(Rewind { version: *version, position: position.clone(), time_left: step.time_left })
    }
}
