//! Which matches belong to which pairing, and how they ended.

use super::tx::{Row, json, params};
use super::{Result, Tx};
use crate::model::tournament::{Finish, Report, Slot, Tournament};
use crate::model::{Match, MatchId, TournamentId};

pub struct PairedMatch {
    pub slot: Slot,
    pub id: MatchId,
    /// The side of the pairing that has the first seat.
    pub starter: usize,
    pub finish: Option<Finish>,
}

/// `of` is the version that opens it.
pub fn insert(tx: &mut dyn Tx, of: &Tournament, first: &Match) -> Result<()> {
    let Some(part) = &first.table.tournament else { return Ok(()) };
    let Slot { round, board, number } = part.slot;
    let starter = of.rounds[round].pairings[board].live.map(|live| live.starter);
    tx.execute(
        "INSERT INTO tournament_matches (tournament_id, round, board, number, match_id, starter)
         VALUES ($1, $2, $3, $4, $5, $6)",
        params![of.id, round, board, number, first.id, starter],
    )
    .map(drop)
}

/// A part of the transaction of every step. At a match's last, it makes its tournament due.
pub(super) fn report(tx: &mut dyn Tx, earlier: &Match, current: &Match) -> Result<()> {
    if current.ended_in_tournament(earlier).is_some() {
        let sql = "UPDATE tournament_matches SET finish = $2, uncounted = 1 WHERE match_id = $1";
        tx.execute(sql, params![current.id, json(&Finish::of(current))])?;
    }
    Ok(())
}

pub fn uncounted(tx: &mut dyn Tx, id: TournamentId) -> Result<Vec<Report>> {
    tx.all(
        "SELECT round, board, number, finish FROM tournament_matches
         WHERE tournament_id = $1 AND uncounted = 1",
        params![id],
        |row| Ok(Report { slot: read_slot(row)?, finish: row.json()? }),
    )
}

pub fn mark_counted(tx: &mut dyn Tx, id: TournamentId, slot: Slot) -> Result<()> {
    tx.execute(
        "UPDATE tournament_matches SET uncounted = 0
         WHERE tournament_id = $1 AND round = $2 AND board = $3 AND number = $4",
        params![id, slot.round, slot.board, slot.number],
    )
    .map(drop)
}

/// In order, from one round and board through another.
pub fn between(
    tx: &mut dyn Tx,
    id: TournamentId,
    from: (usize, usize),
    through: (usize, usize),
) -> Result<Vec<PairedMatch>> {
    tx.all(
        "SELECT round, board, number, match_id, starter, finish FROM tournament_matches
         WHERE tournament_id = $1 AND (round, board) >= ($2, $3) AND (round, board) <= ($4, $5)
           AND match_id IS NOT NULL ORDER BY round, board, number",
        params![id, from.0, from.1, through.0, through.1],
        |row| {
            let (slot, id, starter) = (read_slot(row)?, row.parsed()?, row.int()? as usize);
            Ok(PairedMatch { slot, id, starter, finish: row.optional(Row::json)? })
        },
    )
}

fn read_slot(row: &mut Row) -> Result<Slot> {
    Ok(Slot { round: row.int()? as usize, board: row.int()? as usize, number: row.int()? as u32 })
}
