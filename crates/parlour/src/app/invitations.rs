//! Caps on unanswered invitations. They count against the sender, and never against the recipient.

use super::{App, Code, Error, Result};
use crate::model::{PlayerId, Table};
use crate::store::{self, Tx, participants, players};

const MOST_FROM_ONE_SENDER: i64 = 10;
/// Bounds a player's list. A rematch may exceed it, so that a flood cannot keep friends apart.
const MOST_IN_ALL: i64 = 250;

/// The invitations of one new match.
#[derive(Clone)]
pub(super) struct InvitationCaps {
    sender: PlayerId,
    /// In id order, which is the order for locking.
    recipients: Vec<PlayerId>,
    is_rematch: bool,
    are_lifted: bool,
}

impl App {
    pub(super) async fn allow_invitations(&self, table: &Table) -> Result<InvitationCaps> {
        let mut recipients = table.participants();
        recipients.retain(|&player| table.is_invitee(player));
        let caps = InvitationCaps {
            sender: table.creator,
            recipients,
            is_rematch: table.offered_after.is_some(),
            are_lifted: self.settings.no_rate_limits,
        };
        if caps.recipients.is_empty() {
            return Ok(caps);
        }
        let asked = caps.clone();
        self.store.read(move |tx| asked.refusal(tx)).await?.map_or(Ok(caps), Err)
    }
}

impl InvitationCaps {
    /// Checks again under a lock, so that invitations sent at the same moment cannot all slip through.
    pub fn guard(&self, tx: &mut dyn Tx) -> store::Result<()> {
        self.recipients.iter().try_for_each(|&recipient| players::lock(tx, recipient))?;
        self.refusal(tx)?.map_or(Ok(()), |_| Err(store::Error::Conflict))
    }

    fn refusal(&self, tx: &mut dyn Tx) -> store::Result<Option<Error>> {
        if !players::gone(tx, &self.recipients)?.is_empty() {
            return Ok(Some(Error::player_gone()));
        }
        for &recipient in self.recipients.iter().filter(|_| !self.are_lifted) {
            let (in_all, from_sender) =
                participants::count_invitations(tx, recipient, self.sender)?;
            let (reason, detail) = if from_sender >= MOST_FROM_ONE_SENDER {
                let detail = format!(
                    "That player has {MOST_FROM_ONE_SENDER} invitations from you to answer. \
                     Wait for them, or cancel one."
                );
                ("too_many_invitations", detail)
            } else if in_all >= MOST_IN_ALL && !self.is_rematch {
                let detail = "That player has too many invitations to answer. Send a link instead.";
                ("invitations_full", detail.to_owned())
            } else {
                continue;
            };
            let refusal = Code::RateLimited.because(detail).with_reason(reason);
            return Ok(Some(Error { retry_after: Some(60), ..refusal }));
        }
        Ok(None)
    }
}
