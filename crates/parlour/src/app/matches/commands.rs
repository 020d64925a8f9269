//! Putting a command to the table.

use std::sync::Arc;
use std::time::Instant;

use parlour_rules::Seat;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::Matches;
use super::commit::Commit;
use crate::app::advance::advance;
use crate::app::rates::TABLE_TALK;
use crate::app::views::schemas::AnyAction;
use crate::app::{Caller, Result};
use crate::model::{Decision, ForfeitCause, Match, OfferKind, Player, PlayerId, Stage};
use crate::store::participants;
use crate::store::receipts::Receipt;
use crate::table::{self, Actor, Command, Context, Request};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ActionRequest {
    /// One of the match's `legal_actions`.
    #[schema(value_type = AnyAction, example = json!({"type": "place", "row": 1, "col": 1}))]
    pub action: Value,
    /// Refuses the action if the game has moved since this version.
    pub version: Option<i64>,
    /// Left out, the caller's first seat in `to_act`.
    #[schema(value_type = Option<u8>)]
    pub seat: Option<Seat>,
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SeatChoice {
    /// Counted from 0.
    #[schema(value_type = Option<u8>)]
    pub seat: Option<Seat>,
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Resignation {
    /// Counted from 0.
    #[schema(value_type = Option<u8>)]
    pub seat: Option<Seat>,
    /// In a board game: how the program that plays the caller's seat failed. The result records it.
    pub forfeit: Option<ForfeitCause>,
}

type Changed = Result<Arc<Match>>;

impl Matches<'_> {
    pub async fn act(&self, seen: Arc<Match>, caller: &Caller, request: ActionRequest) -> Changed {
        let ActionRequest { action, version, seat } = request;
        let receipt = caller.receipt(&("act", seen.id, &action, seat))?;
        let (command, began) = (&Command::Play { action, seat }, Instant::now());
        let request = Request { actor: Actor::Player(&caller.player), command, version };
        let current = self.apply(seen, request, receipt).await?;
        self.app.metrics.move_seconds.observe(began.elapsed().as_secs_f64());
        Ok(current)
    }

    pub async fn join(&self, seen: Arc<Match>, caller: &Caller, choice: SeatChoice) -> Changed {
        let (command, key) = (Command::Join { seat: choice.seat }, ("join", seen.id, choice.seat));
        self.ask(seen, caller, command, key).await
    }

    pub async fn resign(&self, seen: Arc<Match>, caller: &Caller, request: Resignation) -> Changed {
        let (id, Resignation { seat, forfeit }) = (seen.id, request);
        let Some(cause) = forfeit else {
            return self.ask(seen, caller, Command::Resign { seat }, ("resign", id, seat)).await;
        };
        self.ask(seen, caller, Command::Forfeit { seat, cause }, ("forfeit", id, seat, cause)).await
    }

    pub async fn decline(&self, seen: Arc<Match>, caller: &Caller) -> Changed {
        let key = ("decline", seen.id);
        self.ask(seen, caller, Command::Decline, key).await
    }

    pub async fn cancel(&self, seen: Arc<Match>, caller: &Caller) -> Changed {
        let key = ("cancel", seen.id);
        self.ask(seen, caller, Command::Cancel, key).await
    }

    pub async fn leave(&self, seen: Arc<Match>, caller: &Caller) -> Changed {
        let key = ("leave", seen.id);
        self.ask_at_a_rate(seen, caller, Command::Leave, key).await
    }

    pub async fn offer(&self, seen: Arc<Match>, caller: &Caller, kind: OfferKind) -> Changed {
        let key = ("offer", seen.id, kind);
        self.ask_at_a_rate(seen, caller, Command::Offer(kind), key).await
    }

    pub async fn drop_offer(&self, seen: Arc<Match>, caller: &Caller, kind: OfferKind) -> Changed {
        let key = ("drop offer", seen.id, kind);
        self.ask(seen, caller, Command::DropOffer(kind), key).await
    }

    /// Shows a player's new name to everyone who watches their matches.
    pub(in crate::app) async fn announce_name(&self, player: &Player) -> Result<()> {
        self.in_all_live(player.id, Command::Rename(player.clone())).await
    }

    /// In finished matches too, whose replays would still show the name.
    pub(in crate::app) async fn drop_entrant_names(&self, player: PlayerId) -> Result<()> {
        let ids = self.app.store.read(move |tx| participants::tournament_matches(tx, player));
        for id in ids.await? {
            self.as_server(self.recall(id).await?, &Command::DropEntrantName(player)).await?;
        }
        Ok(())
    }

    /// Resigns the player's matches in progress against others, and leaves or cancels the rest.
    pub(in crate::app) async fn leave_all(&self, player: PlayerId) -> Result<()> {
        self.in_all_live(player, Command::Expel(player)).await
    }

    async fn in_all_live(&self, player: PlayerId, command: Command) -> Result<()> {
        for id in self.app.store.read(move |tx| participants::live_matches(tx, player)).await? {
            self.as_server(self.recall(id).await?, &command).await?;
        }
        Ok(())
    }

    /// `key` is all that must be the same in a repeat of the request.
    async fn ask(
        &self,
        seen: Arc<Match>,
        caller: &Caller,
        command: Command,
        key: impl Serialize,
    ) -> Changed {
        let actor = Actor::Player(&caller.player);
        let request = Request { actor, command: &command, version: None };
        self.apply_and_tidy(seen, request, caller.receipt(&key)?).await
    }

    /// For what can be done and undone again and again, each time waking everyone at the table.
    async fn ask_at_a_rate(
        &self,
        seen: Arc<Match>,
        caller: &Caller,
        command: Command,
        key: impl Serialize,
    ) -> Changed {
        // Charged first, since the change is stored even if its caller hangs up.
        let (talker, before) = ((caller.player.id, seen.id), seen.version);
        self.app.charge(TABLE_TALK, talker)?;
        let changed = self.ask(seen, caller, command, key).await;
        if !changed.as_ref().is_ok_and(|current| current.version > before) {
            self.app.refund(TABLE_TALK, talker);
        }
        changed
    }

    pub(super) async fn as_server(&self, seen: Arc<Match>, command: &Command) -> Changed {
        let request = Request { actor: Actor::Server, command, version: None };
        self.apply_and_tidy(seen, request, None).await
    }

    pub(in crate::app) async fn as_operator(
        &self,
        seen: Arc<Match>,
        command: &Command,
        receipt: Receipt,
    ) -> Changed {
        let request = Request { actor: Actor::Operator, command, version: None };
        self.apply_and_tidy(seen, request, Some(receipt)).await
    }

    /// A rematch that ends before it starts is also taken off the match that it was to follow. That
    /// only keeps pages fresh: `rematch` itself looks at what became of the offer.
    async fn apply_and_tidy(
        &self,
        seen: Arc<Match>,
        request: Request<'_>,
        receipt: Option<Receipt>,
    ) -> Changed {
        let current = self.apply(seen, request, receipt).await?;
        if let (Stage::Cancelled, Some(before)) = (current.stage, current.table.offered_after)
            && let Ok(before) = self.recall(before).await
        {
            let command = &Command::ForgetRematch(current.id);
            let request = Request { actor: Actor::Server, command, version: None };
            let _ = self.apply(before, request, None).await;
        }
        Ok(current)
    }

    pub(super) async fn apply(
        &self,
        seen: Arc<Match>,
        request: Request<'_>,
        receipt: Option<Receipt>,
    ) -> Changed {
        let decide = move |current: Arc<Match>| async move { self.decide(&current, request).await };
        advance(self.app, seen, receipt, decide).await
    }

    /// Asks the table, and reads whatever it needs to know.
    pub(super) async fn decide(
        &self,
        current: &Match,
        request: Request<'_>,
    ) -> Result<Decision<Commit>> {
        let decide = |context: Context| table::decide(current, request, context);
        let (decision, showing) = self.with_facts(Some(current), decide).await?;
        let mover = match (&decision, request.actor, request.command) {
            (Decision::Step(_), Actor::Player(player), Command::Play { .. }) => Some(player.id),
            _ => None,
        };
        Ok(decision.map(|next| Commit { next, mover, showing, also: None, opened: None }))
    }
}
