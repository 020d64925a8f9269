//! Making a tournament.

use std::sync::Arc;
use std::time::Duration;

use super::Tournaments;
use crate::app::advance::ATTEMPTS;
use crate::app::games::find_game;
use crate::app::rates::Rate;
use crate::app::{Caller, Code, Requester, Result, Work};
use crate::model::PlayerId;
use crate::model::causes::TournamentCause;
use crate::model::tournament::Tournament;
use crate::store::receipts::{self, Receipt};
use crate::store::{self, Tx, players};
use crate::tournament::{self, NewTournament};

const NEW_TOURNAMENTS: Rate =
    Rate { of: "new tournaments", burst: 120, every: Duration::from_secs(10) };
const MOST_LIVE: usize = 20;

impl Tournaments<'_> {
    pub async fn create(&self, caller: &Caller, request: NewTournament) -> Result<Arc<Tournament>> {
        let (host, receipt) = (caller.player.id, caller.receipt(&("tournament", &request))?);
        let rules = find_game(&request.game)?;
        self.app.allow_listing(request.listed)?;
        self.app.filter_name(&request.name, "name")?;
        for _ in 0..ATTEMPTS {
            if let Some(earlier) = self.app.repeated(receipt.as_ref()).await? {
                return self.get(earlier).await;
            }
            // Refusals count too, since the search for an opening that does not exist is the longest.
            self.app.charge(NEW_TOURNAMENTS, host)?;
            let (app, request) = (self.app.clone(), request.clone());
            let open = move || {
                let now = app.both_clocks();
                app.draw(|chance| tournament::open(host, rules, request, now, chance))
            };
            let permit = self.app.permit(Work::Tournament, Requester::of(host), 0)?;
            let first = Arc::new(permit.run(open).await??);
            if self.insert(host, first.clone(), receipt.clone()).await? {
                return Ok(first);
            }
        }
        Err(store::Error::Conflict.into())
    }

    /// False if its room code is in use, or the receipt has been claimed.
    async fn insert(
        &self,
        host: PlayerId,
        first: Arc<Tournament>,
        receipt: Option<Receipt>,
    ) -> Result<bool> {
        let is_capped = !self.app.settings.no_rate_limits;
        let write = move |tx: &mut dyn Tx| {
            players::lock(tx, host)?;
            if is_capped && store::tournaments::count_live(tx, host)? >= MOST_LIVE {
                return Ok(false);
            }
            store::tournaments::insert(tx, &first)?;
            let claim = |it| receipts::claim(tx, it, first.id.to_string(), first.created_at);
            receipt.iter().try_for_each(claim).map(|()| true)
        };
        match self.app.store.write(write).await {
            Ok(true) => Ok(true),
            Ok(false) => {
                let cause = TournamentCause::TooManyTournaments { max: MOST_LIVE };
                Err(Code::RateLimited.because(cause).with_retry_after(60))
            }
            Err(store::Error::Conflict) => Ok(false),
            Err(cause) => Err(cause.into()),
        }
    }
}
