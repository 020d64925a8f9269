//! Clearing away guests and sessions that nobody uses any more.

use super::tx::{Row, params};
use super::{Result, Tx, players};
use crate::model::{Moment, PlayerId};

/// A guest's session is the only way to their packs, so that one stays.
pub fn drop_sessions(tx: &mut dyn Tx, unused_since: Moment) -> Result<()> {
    tx.execute(
        "DELETE FROM tokens WHERE id IS NULL AND used_at < $1 AND NOT EXISTS (
           SELECT 1 FROM players p WHERE p.id = tokens.player_id AND p.kind = 'guest')",
        params![unused_since],
    )
    .map(drop)
}

/// Expires some of the guests who are no operator and have no pack, no quiz as its host or in its report, and no match
/// or tournament in progress. Says how many.
pub fn drop_guests(tx: &mut dyn Tx, unseen_since: Moment, limit: usize) -> Result<usize> {
    let guests: Vec<PlayerId> = tx.all(
        "SELECT id FROM players p WHERE kind = 'guest' AND seen_at < $1 AND operator = 0
           AND NOT EXISTS (SELECT 1 FROM packs WHERE owner_id = p.id)
           AND NOT EXISTS (SELECT 1 FROM quizzes WHERE host_id = p.id)
           AND NOT EXISTS (SELECT 1 FROM quiz_participants WHERE player_id = p.id AND name_key IS NOT NULL)
           AND NOT EXISTS (SELECT 1 FROM participants WHERE player_id = p.id AND live = 1)
           AND NOT EXISTS (SELECT 1 FROM tournaments WHERE host_id = p.id AND live = 1)
           AND NOT EXISTS (SELECT 1 FROM tournament_entrants e JOIN tournaments t ON t.id = e.tournament_id
                           WHERE e.player_id = p.id AND t.live = 1)
         ORDER BY seen_at LIMIT $2",
        params![unseen_since, limit],
        Row::parsed,
    )?;
    for &guest in &guests {
        players::erase(tx, guest)?;
    }
    Ok(guests.len())
}

/// Drops a deleted player's matches in which nobody is left, and the players who are then in none.
pub(super) fn drop_orphans(tx: &mut dyn Tx, deleted: PlayerId) -> Result<()> {
    let mut company: Vec<PlayerId> = tx.all(
        "SELECT DISTINCT o.player_id FROM participants x JOIN participants o ON o.match_id = x.match_id
         WHERE x.player_id = $1",
        params![deleted],
        Row::parsed,
    )?;
    company.push(deleted);
    tx.execute(
        "DELETE FROM matches WHERE id IN (
           SELECT x.match_id FROM participants x WHERE x.player_id = $1 AND x.live = 0 AND NOT EXISTS (
             SELECT 1 FROM participants o JOIN players p ON p.id = o.player_id
             WHERE o.match_id = x.match_id AND p.kind <> 'deleted'))",
        params![deleted],
    )?;
    for player in company {
        tx.execute(
            "DELETE FROM players WHERE id = $1 AND kind = 'deleted'
               AND NOT EXISTS (SELECT 1 FROM participants WHERE player_id = $1)",
            params![player],
        )?;
    }
    Ok(())
}
