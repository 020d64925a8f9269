//! Storing a tournament's step with the matches that it opens, and passing its orders on.
//!
//! Within a node its steps take turns, so that a class that joins at once loses no version check.

use std::sync::Arc;

use futures_util::{StreamExt, TryStreamExt, stream};

use super::Tournaments;
use crate::app::advance::{Versioned, advance};
use crate::app::error::unless_gone;
use crate::app::{App, Requester, Result, Work};
use crate::model::tournament::Tournament;
use crate::model::{Decision, Signal, Subject, TournamentId};
use crate::store::receipts::{self, Receipt};
use crate::store::{self, Tx, standings, tournament_matches};
use crate::tournament::{self, Actor, Command, Facts, HostCommand, Step};

/// Enough to share a commit, and few enough that moves do not wait long behind them.
const ORDERS_AT_ONCE: usize = 64;

impl Versioned for Tournament {
    type Id = TournamentId;
    type Write = Step;

    fn id(&self) -> TournamentId {
        self.id
    }

    async fn load(app: &App, id: TournamentId) -> Result<Arc<Tournament>> {
        app.tournaments().load(id).await
    }

    async fn commit(
        app: &App,
        earlier: Arc<Tournament>,
        Step { next, opened, counted }: Step,
        receipt: Option<Receipt>,
    ) -> Result<Option<Arc<Tournament>>> {
        let (written, published, node, now) = (next.clone(), next.clone(), app.clone(), app.now());
        let firsts = Vec::from_iter(opened.iter().map(|opened| opened.first.clone()));
        let write = move |tx: &mut dyn Tx| {
            store::tournaments::advance(tx, &earlier, &written)?;
            for &slot in &counted {
                tournament_matches::mark_counted(tx, written.id, slot)?;
            }
            for opened in &opened {
                store::matches::insert(tx, &opened.first, &written.terms.options, &opened.start)?;
                tournament_matches::insert(tx, &written, &opened.first)?;
            }
            receipt.iter().try_for_each(|it| receipts::claim(tx, it, written.id.to_string(), now))
        };
        let publish = move || {
            node.matches().announce(firsts);
            node.tournament_hub.publish(&published);
            node.store.signal(Signal::Tournament(published.id, published.version));
            node.schedule(Subject::Tournament(published.id), published.due_at());
        };
        Ok(app.write_checked(write, publish).await?.then_some(next))
    }
}

impl Tournaments<'_> {
    /// Counts the matches that have ended, and does what is due. Done twice, it changes nothing.
    pub(in crate::app) async fn attend(&self, id: TournamentId) -> Result<()> {
        let _my_turn = self.app.cueing.lock(id).await;
        let Some(seen) = unless_gone(self.load(id).await)? else { return Ok(()) };
        let before = seen.version;
        let current = self.apply(seen, Actor::Server, Command::Wait, None).await?;
        let current = self.give_orders(current).await?;
        self.app.schedule(Subject::Tournament(id), current.due_at());
        if current.version == before {
            self.app
                .store
                .write(move |tx| store::tournaments::restore_due_at(tx, &current))
                .await?;
        }
        Ok(())
    }

    /// After a crash, `owes_orders` has any node do it again.
    pub(super) async fn give_orders(&self, current: Arc<Tournament>) -> Result<Arc<Tournament>> {
        if !current.progress.owes_orders {
            return Ok(current);
        }
        let matches = self.app.matches();
        let give = |(id, order)| async move { matches.give_order(id, order).await };
        let orders = stream::iter(tournament::orders(&current)).map(Ok);
        orders.try_for_each_concurrent(ORDERS_AT_ONCE, give).await?;
        let command = Command::Ordered(current.version);
        self.apply(current, Actor::Server, command, None).await
    }

    pub(super) async fn apply(
        &self,
        seen: Arc<Tournament>,
        actor: Actor,
        command: Command,
        receipt: Option<Receipt>,
    ) -> Result<Arc<Tournament>> {
        let decide = |current| self.decide(current, actor.clone(), command.clone());
        advance(self.app, seen, receipt, decide).await
    }

    async fn decide(
        &self,
        current: Arc<Tournament>,
        actor: Actor,
        command: Command,
    ) -> Result<Decision<Step>> {
        let is_start = matches!(command, Command::Host(HostCommand::Start));
        let (of, app) = (current.clone(), self.app.clone());
        let facts = self.app.store.read(move |tx| read_facts(tx, &of, is_start)).await?;
        let permit = self.app.permit(Work::TournamentStep, Requester::of(current.host), 0)?;
        let decide = move || {
            let now = app.both_clocks();
            app.draw(|chance| tournament::decide(&current, &actor, &command, &facts, now, chance))
        };
        permit.run(decide).await?
    }
}

fn read_facts(tx: &mut dyn Tx, current: &Tournament, is_start: bool) -> store::Result<Facts> {
    let mut facts =
        Facts { reports: tournament_matches::uncounted(tx, current.id)?, ..Facts::default() };
    let players = current.entrants.iter().filter_map(|one| one.player.as_ref());
    for player in players.filter(|player| is_start && player.kind.is_registered()) {
        let mut records = standings::of_player(tx, player.id)?.into_iter();
        let own = records.find(|(game, _)| game == current.terms.rules.id);
        facts.ratings.extend(own.map(|(_, standing)| (player.id, standing.rating())));
    }
    Ok(facts)
}
