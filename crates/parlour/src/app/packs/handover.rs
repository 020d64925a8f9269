//! Giving all of one player's packs, and the quizzes and tournaments that they host, to another.

use super::saving::{MOST_MIB, MOST_PACKS};
use crate::app::{Code, Result};
use crate::model::PlayerId;
use crate::model::causes::PackCause;
use crate::store::{self, Tx, packs};

/// Moves all of them, or none if they do not fit. The caller has locked both players.
pub fn hand_over(tx: &mut dyn Tx, from: PlayerId, to: PlayerId) -> store::Result<Result<()>> {
    let mut all = packs::owned_by(tx, Some(from))?;
    all.extend(packs::owned_by(tx, Some(to))?);
    let bytes: usize = all.iter().map(|pack| pack.bytes).sum();
    if all.len() > MOST_PACKS || bytes > MOST_MIB << 20 {
        let cause = PackCause::Quota { packs: MOST_PACKS, mebibytes: MOST_MIB };
        return Ok(Err(Code::TooLarge.because(cause)));
    }
    store::quizzes::change_host(tx, from, to)?;
    store::tournaments::change_host(tx, from, Some(to))?;
    packs::change_owner(tx, from, to).map(Ok)
}
