//! Who is asking, and whether they have asked the same before.

use serde::Serialize;
use sha2::{Digest, Sha256};

use super::{App, Code, Error, Requester, Result};
use crate::model::Player;
use crate::model::causes::RequestCause;
use crate::store::receipts::{self, Keyed, Receipt};

const LONGEST_KEY: usize = 255;

#[derive(Clone)]
pub struct Caller {
    pub player: Player,
    /// With a key, a repeat of the request has no second effect.
    pub idempotency_key: Option<String>,
}

impl Caller {
    pub fn new(player: Player) -> Caller {
        Caller { player, idempotency_key: None }
    }

    pub fn requester(&self) -> Requester {
        Requester::of(self.player.id)
    }

    /// The receipt for `request`, which holds all that must be the same in a repeat.
    pub(super) fn receipt(&self, request: &impl Serialize) -> Result<Option<Receipt>> {
        let Some(key) = &self.idempotency_key else { return Ok(None) };
        let is_plain = key.bytes().all(|byte| byte.is_ascii_graphic() || byte == b' ');
        if key.is_empty() || key.len() > LONGEST_KEY || !is_plain {
            return Err(
                Code::InvalidRequest.because(RequestCause::InvalidKey { min: 1, max: LONGEST_KEY })
            );
        }
        let request = serde_json::to_vec(request).map_err(Error::internal)?;
        let fingerprint = hex::encode(&Sha256::digest(request)[..16]);
        Ok(Some(Receipt::Keyed(Keyed { player: self.player.id, key: key.clone(), fingerprint })))
    }
}

impl App {
    /// The id of what this request made or changed, if it has been made before.
    pub(super) async fn repeated<Id: std::str::FromStr>(
        &self,
        receipt: Option<&Receipt>,
    ) -> Result<Option<Id>> {
        let Some(Receipt::Keyed(receipt)) = receipt else { return Ok(None) };
        let (asked, now) = (receipt.clone(), self.now());
        match self.store.read(move |tx| receipts::find(tx, &asked, now)).await? {
            Some(earlier) if earlier.fingerprint != receipt.fingerprint => {
                Err(Code::InvalidRequest.because(RequestCause::KeyReused))
            }
            earlier => Ok(earlier.and_then(|earlier| earlier.subject_id.parse().ok())),
        }
    }
}
