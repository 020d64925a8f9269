//! Reading what the table asks to know.

use std::hash::Hash;

use tokio::sync::OwnedMutexGuard;

use super::Matches;
use crate::app::{Error, Result};
use crate::model::Match;
use crate::store::{self, Tx, deal_counts, rotations};
use crate::table::{Context, Facts, Halt, Lookup};

/// What a step that shows a puzzle takes along to its commit.
#[derive(Default)]
pub(in crate::app) struct Showing {
    /// With the puzzle in it.
    rotation: Option<Box<rotations::Stored>>,
    /// So that the next step to draw from the same puzzles sees this one's.
    turn: Option<OwnedMutexGuard<()>>,
}

impl Showing {
    /// A conflict means that another node, or an edit, came first.
    pub fn write(&self, tx: &mut dyn Tx) -> store::Result<()> {
        self.rotation.as_ref().map_or(Ok(()), |rotation| rotations::save(tx, rotation))
    }
}

impl Matches<'_> {
    pub(super) async fn with_facts<T>(
        &self,
        current: Option<&Match>,
        ask: impl Fn(Context) -> std::result::Result<T, Halt>,
    ) -> Result<(T, Showing)> {
        let (mut facts, mut showing) = (Facts::default(), Showing::default());
        loop {
            let now = self.app.both_clocks();
            let lookup = match self.app.draw(|chance| ask(Context { now, chance, facts: &facts })) {
                Ok(answer) => return Ok((answer, showing)),
                Err(Halt::Refused(refusal)) => return Err(refusal),
                Err(Halt::Needs(lookup)) => lookup,
            };
            Box::pin(self.look_up(current, lookup, &mut facts, &mut showing)).await?;
        }
    }

    async fn look_up(
        &self,
        current: Option<&Match>,
        lookup: Lookup,
        facts: &mut Facts,
        showing: &mut Showing,
    ) -> Result<()> {
        match lookup {
            Lookup::DealCounts { game, creator, players } => {
                self.wait_for_turn(creator, showing).await;
                let read = self.app.store.read(move |tx| deal_counts::by_all(tx, &players, game));
                facts.deal_counts = Some(read.await?);
            }
            Lookup::Choice(unveiling) => {
                self.wait_for_turn(unveiling.pack, showing).await;
                let (choice, rotation) = self.app.packs().choose(&unveiling).await?;
                (facts.choice, showing.rotation) = (Some(choice), rotation.map(Box::new));
            }
            Lookup::Run(quiz) => {
                let now = self.app.now();
                let run = self.app.store.read(move |tx| store::quizzes::run(tx, quiz, now));
                facts.run = Some(run.await?.ok_or_else(Error::no_such_match)?);
            }
            Lookup::Rewind(choices) => {
                let current =
                    current.ok_or_else(|| Error::internal("a new match has no history"))?;
                facts.rewind = Some(self.rewind(current, choices).await?);
            }
        }
        Ok(())
    }

    async fn wait_for_turn(&self, key: impl Hash, showing: &mut Showing) {
        if showing.turn.is_none() {
            showing.turn = Some(self.app.dealing.lock(key).await);
        }
    }
}
