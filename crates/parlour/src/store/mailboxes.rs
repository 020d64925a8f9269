//! Players' addresses, and what may be sent to them.

use super::tx::{Row, params};
use super::{Result, Tx};
use crate::model::{Address, Moment, PlayerId};

pub struct Mailbox {
    pub address: Address,
    pub confirmed: bool,
    pub subscribed: bool,
    pub unsubscribe_token: String,
}

pub fn of(tx: &mut dyn Tx, player: PlayerId) -> Result<Option<Mailbox>> {
    let sql = "SELECT address, confirmed, subscribed, unsubscribe_token FROM mailboxes WHERE player_id = $1";
    tx.first(sql, params![player], |row| {
        Ok(Mailbox {
            address: Address::stored(row.text()?),
            confirmed: row.flag()?,
            subscribed: row.flag()?,
            unsubscribe_token: row.text()?,
        })
    })
}

/// Also drops the mail and the links that were meant for the old address. A link that confirms
/// names its address, so it stays, and works again if that address comes back.
pub fn remove(tx: &mut dyn Tx, player: PlayerId) -> Result<()> {
    for sql in [
        "UPDATE players SET unsubscribed = COALESCE(
           (SELECT 1 - subscribed FROM mailboxes WHERE player_id = $1), unsubscribed) WHERE id = $1",
        "DELETE FROM outbox WHERE player_id = $1",
        "DELETE FROM links WHERE player_id = $1 AND kind NOT LIKE 'confirmation %'",
        "DELETE FROM mailboxes WHERE player_id = $1",
    ] {
        tx.execute(sql, params![player])?;
    }
    Ok(())
}

/// Mail stays off if it was off at the last address.
pub fn add(
    tx: &mut dyn Tx,
    player: PlayerId,
    address: &Address,
    unsubscribe_token: &str,
) -> Result<()> {
    tx.guard(
        "INSERT INTO mailboxes
           (player_id, address, address_key, confirmed, subscribed, unsubscribe_token, reminded_on)
         SELECT id, $2, $3, 0, 1 - unsubscribed, $4, '' FROM players WHERE id = $1
         ON CONFLICT DO NOTHING",
        params![player, address.reveal(), address.key(), unsubscribe_token],
    )
}

pub fn confirm(tx: &mut dyn Tx, player: PlayerId) -> Result<()> {
    tx.execute("UPDATE mailboxes SET confirmed = 1 WHERE player_id = $1", params![player]).map(drop)
}

pub fn set_subscribed(tx: &mut dyn Tx, player: PlayerId, subscribed: bool) -> Result<()> {
    let sql = "UPDATE mailboxes SET subscribed = $2 WHERE player_id = $1";
    tx.execute(sql, params![player, subscribed]).map(drop)
}

/// Whether a mailbox has this token.
pub fn unsubscribe(tx: &mut dyn Tx, token: &str) -> Result<bool> {
    let sql = "UPDATE mailboxes SET subscribed = 0 WHERE unsubscribe_token = $1";
    Ok(tx.execute(sql, params![token])? > 0)
}

/// The accounts with this address, the confirmed ones first.
pub fn accounts_at(tx: &mut dyn Tx, address: &Address, limit: usize) -> Result<Vec<PlayerId>> {
    tx.all(
        "SELECT b.player_id FROM mailboxes b JOIN players p ON p.id = b.player_id
         WHERE b.address_key = $1 AND p.kind = 'account' ORDER BY b.confirmed DESC, b.player_id LIMIT $2",
        params![address.key(), limit],
        Row::parsed,
    )
}

/// Marks as reminded on `day`, and gives, some of those who had a match in progress at `moment`
/// and still have it. The mark makes sure that each is given once, whichever node asks.
pub fn claim_reminders(
    tx: &mut dyn Tx,
    day: &str,
    moment: Moment,
    trust: bool,
    limit: usize,
) -> Result<Vec<PlayerId>> {
    tx.all(
        "UPDATE mailboxes SET reminded_on = $1 WHERE reminded_on < $1 AND player_id IN (
           SELECT b.player_id FROM mailboxes b
           WHERE b.reminded_on < $1 AND b.subscribed = 1 AND b.confirmed + $3 > 0 AND EXISTS (
             SELECT 1 FROM participants x JOIN matches m ON m.id = x.match_id
             WHERE x.player_id = b.player_id AND x.live = 1 AND x.seats <> 0
               AND m.stage = 'playing' AND m.created_at <= $2)
           ORDER BY b.player_id LIMIT $4)
         RETURNING player_id",
        params![day, moment, trust, limit],
        Row::parsed,
    )
}
