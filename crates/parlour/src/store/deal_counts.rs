//! What each player has been shown of the built-in packs.

use parlour_rules::{DealCounts, Position};

use super::tx::params;
use super::{Result, Tx};
use crate::model::{Match, PlayerId};

/// Counts what the latest step of a match showed. `before` is the position from which it began.
pub(super) fn count(tx: &mut dyn Tx, before: &Position, current: &Match) -> Result<()> {
    let mut items = current.position.keys_since(before);
    if items.is_empty() {
        return Ok(());
    }
    // Rows are locked in one order, or two matches of one player could deadlock.
    items.sort_unstable();
    for player in current.table.participants() {
        for item in &items {
            tx.execute(
                "INSERT INTO met (player_id, game, item, times) VALUES ($1, $2, $3, 1)
                 ON CONFLICT (player_id, game, item) DO UPDATE SET times = met.times + 1",
                params![player, current.rules.id, item.as_str()],
            )?;
        }
    }
    Ok(())
}

pub fn by_all(tx: &mut dyn Tx, players: &[PlayerId], game: &str) -> Result<DealCounts> {
    let mut counts = DealCounts::new();
    for &player in players {
        let sql = "SELECT item, times FROM met WHERE player_id = $1 AND game = $2";
        for (item, times) in
            tx.all(sql, params![player, game], |row| Ok((row.text()?, row.int()?)))?
        {
            *counts.entry(item).or_default() += times as u32;
        }
    }
    Ok(counts)
}
