//! Who is in each tournament.

use super::players::{self, player_columns};
use super::tx::{json, params};
use super::{Result, Tx, tournaments};
use crate::model::tournament::{Entrant, Tournament};
use crate::model::{Name, PlayerId, Stage, TournamentId};

pub(super) fn of(tx: &mut dyn Tx, id: TournamentId) -> Result<Vec<Entrant>> {
    let sql = concat!(
        "SELECT e.id, e.name, e.entry, ",
        player_columns!(),
        " FROM tournament_entrants e LEFT JOIN players p ON p.id = e.player_id AND p.banned = 0
          WHERE e.tournament_id = $1 ORDER BY e.id"
    );
    tx.all(sql, params![id], |row| {
        let (id, name, entry) = (row.int()?, players::read_name(row)?, row.json()?);
        Ok(Entrant { id, name, entry, player: row.optional(players::read)? })
    })
}

/// Before the tournament's own row, in the order in which deleting a player locks them.
pub(super) fn lock_newcomers(
    tx: &mut dyn Tx,
    earlier: &Tournament,
    next: &Tournament,
) -> Result<()> {
    let newcomers = next.entrants.iter().filter(|one| one.id > earlier.progress.issued);
    newcomers.filter_map(|one| one.player.as_ref()).try_for_each(|it| players::lock(tx, it.id))
}

/// Writes only the rows that have changed.
pub(super) fn update(tx: &mut dyn Tx, earlier: &Tournament, next: &Tournament) -> Result<()> {
    for gone in earlier.entrants.iter().filter(|one| find(next, one.id).is_none()) {
        let sql = "DELETE FROM tournament_entrants WHERE tournament_id = $1 AND id = $2";
        tx.execute(sql, params![next.id, gone.id])?;
    }
    for one in next.entrants.iter().filter(|&one| find(earlier, one.id) != Some(one)) {
        let player = one.player.as_ref().map(|player| player.id);
        tx.execute(
            "INSERT INTO tournament_entrants (tournament_id, id, name, player_id, entry)
             VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (tournament_id, id) DO UPDATE SET name = $3, entry = $5",
            params![next.id, one.id, one.name.as_str(), player, json(&one.entry)],
        )?;
    }
    if next.progress.stage == Stage::Finished {
        for (one, standing) in next.standings().iter().filter(|(one, _)| one.player.is_some()) {
            tx.execute(
                "UPDATE tournament_entrants SET place = $3, halves = $4
                 WHERE tournament_id = $1 AND id = $2",
                params![next.id, one.id, standing.place, standing.halves],
            )?;
        }
    }
    Ok(())
}

fn find(current: &Tournament, id: i64) -> Option<&Entrant> {
    let at = current.entrants.binary_search_by_key(&id, |one| one.id);
    at.ok().map(|at| &current.entrants[at])
}

/// For the operator, since the name that a player entered under may be as unwelcome as their own.
pub fn rename(tx: &mut dyn Tx, player: PlayerId, name: &Name) -> Result<()> {
    tournaments::touch(tx, player)?;
    let sql = "UPDATE tournament_entrants SET name = $2 WHERE player_id = $1";
    tx.execute(sql, params![player, name.as_str()]).map(drop)
}

/// For a player who is being deleted. Their results stay, under no name.
pub(super) fn forget(tx: &mut dyn Tx, player: PlayerId) -> Result<()> {
    tournaments::change_host(tx, player, None)?;
    let sql = "UPDATE tournament_entrants SET name = 'Deleted player ' || CAST(id AS TEXT),
                 player_id = NULL WHERE player_id = $1";
    tx.execute(sql, params![player]).map(drop)
}
