//! What a new match counts against: the matches of whoever asks for it, and the invitations that
//! they have sent. An invitation never counts against its recipient.

use std::time::Duration;

use super::Matches;
use crate::app::rates::Rate;
use crate::app::{Code, Error, Result};
use crate::model::causes::MatchCause;
use crate::model::{PlayerId, Table};
use crate::store::{self, Tx, participants, players};

const NEW_MATCHES: Rate = Rate { of: "new matches", burst: 500, every: Duration::from_secs(1) };
const MOST_LIVE: i64 = 250;
const MOST_BETWEEN_COMPUTERS: usize = 5;
const MOST_FROM_ONE_SENDER: i64 = 10;
/// Bounds a player's list. A rematch may exceed it, so that a flood cannot keep friends apart.
const MOST_INVITATIONS: i64 = 250;

#[derive(Clone)]
pub(super) struct Caps {
    asker: PlayerId,
    sender: PlayerId,
    recipients: Vec<PlayerId>,
    is_rematch: bool,
    is_between_computers: bool,
    are_lifted: bool,
}

impl Matches<'_> {
    pub(super) async fn allow(&self, table: &Table, asker: PlayerId) -> Result<Caps> {
        self.app.charge(NEW_MATCHES, asker)?;
        let mut recipients = table.participants();
        recipients.retain(|&player| table.is_invitee(player));
        let caps = Caps {
            asker,
            sender: table.creator,
            recipients,
            is_rematch: table.offered_after.is_some(),
            is_between_computers: table.is_between_computers(),
            are_lifted: self.app.settings.no_rate_limits,
        };
        if caps.are_lifted && caps.recipients.is_empty() {
            return Ok(caps);
        }
        let asked = caps.clone();
        self.app.store.read(move |tx| asked.refusal(tx)).await?.map_or(Ok(caps), Err)
    }
}

impl Caps {
    /// Checks again under a lock, so that requests sent at the same moment cannot all slip through.
    pub fn guard(&self, tx: &mut dyn Tx) -> store::Result<()> {
        self.counted().into_iter().try_for_each(|player| players::lock(tx, player))?;
        self.refusal(tx)?.map_or(Ok(()), |_| Err(store::Error::Conflict))
    }

    /// Those whose matches are counted, in id order, which is the order for locking.
    fn counted(&self) -> Vec<PlayerId> {
        let mut counted = self.recipients.clone();
        counted.extend((!self.are_lifted).then_some(self.asker));
        counted.sort_unstable();
        counted
    }

    fn refusal(&self, tx: &mut dyn Tx) -> store::Result<Option<Error>> {
        if !players::gone(tx, &self.counted())?.is_empty() {
            return Ok(Some(Error::player_gone()));
        }
        if self.are_lifted {
            return Ok(None);
        }
        let exceeded = match self.own_excess(tx)? {
            None => self.excess_of_invitations(tx)?,
            exceeded => exceeded,
        };
        Ok(exceeded.map(|cause| Code::RateLimited.because(cause).with_retry_after(60)))
    }

    fn own_excess(&self, tx: &mut dyn Tx) -> store::Result<Option<MatchCause>> {
        if participants::count_live(tx, self.asker)? >= MOST_LIVE {
            return Ok(Some(MatchCause::TooManyMatches { max: MOST_LIVE }));
        }
        if self.is_between_computers {
            let mut tables = participants::live_tables_without_a_seat(tx, self.asker)?;
            tables.retain(Table::is_between_computers);
            if tables.len() >= MOST_BETWEEN_COMPUTERS {
                return Ok(Some(MatchCause::TooManyComputerMatches {
                    max: MOST_BETWEEN_COMPUTERS,
                }));
            }
        }
        Ok(None)
    }

    fn excess_of_invitations(&self, tx: &mut dyn Tx) -> store::Result<Option<MatchCause>> {
        for &recipient in &self.recipients {
            let (in_all, from_sender) =
                participants::count_invitations(tx, recipient, self.sender)?;
            if from_sender >= MOST_FROM_ONE_SENDER {
                return Ok(Some(MatchCause::TooManyInvitations { max: MOST_FROM_ONE_SENDER }));
            }
            if in_all >= MOST_INVITATIONS && !self.is_rematch {
                return Ok(Some(MatchCause::InvitationsFull));
            }
        }
        Ok(None)
    }
}
