//! Lists of tournaments, newest first. None of them reads a round.

use super::matches::bound;
use super::tx::{Row, params};
use super::{Result, Tx};
use crate::model::tournament::{Progress, Terms};
use crate::model::{Moment, PlayerId, TournamentId};

/// What [`read`] takes, from `tournaments t`, with the result of the player `$1`.
macro_rules! select_lines {
    () => {
        "SELECT t.id, t.host_id, t.terms, t.progress, t.round, t.entrants, t.created_at, e.place, e.halves
         FROM tournaments t
         LEFT JOIN tournament_entrants e ON e.tournament_id = t.id AND e.player_id = $1"
    };
}

pub struct Line {
    pub id: TournamentId,
    pub host: Option<PlayerId>,
    pub terms: Terms,
    pub progress: Progress,
    pub round: i64,
    pub entrants: i64,
    pub created_at: Moment,
    pub place: Option<i64>,
    pub halves: Option<i64>,
}

/// Which tournaments to list.
#[derive(Clone, Copy)]
pub enum Shelf {
    /// Those that the player hosts or has entered.
    Own(PlayerId),
    /// Those in which the player has a final place.
    Results(PlayerId),
    /// The listed ones that are not over: of each host's, so many of the latest.
    Lobby { most_each: usize },
}

pub fn list(
    tx: &mut dyn Tx,
    shelf: Shelf,
    before: Option<TournamentId>,
    limit: usize,
) -> Result<Vec<Line>> {
    let before = bound(before);
    match shelf {
        Shelf::Own(player) => tx.all(
            concat!(
                select_lines!(),
                " WHERE t.id < $2 AND t.id IN (SELECT id FROM tournaments WHERE host_id = $1
                    UNION SELECT tournament_id FROM tournament_entrants WHERE player_id = $1)
                  ORDER BY t.id DESC LIMIT $3"
            ),
            params![player, before, limit],
            read,
        ),
        Shelf::Results(player) => tx.all(
            concat!(
                select_lines!(),
                " WHERE e.player_id = $1 AND e.tournament_id < $2 AND e.place IS NOT NULL
                  ORDER BY e.tournament_id DESC LIMIT $3"
            ),
            params![player, before, limit],
            read,
        ),
        Shelf::Lobby { most_each } => tx.all(
            concat!(
                select_lines!(),
                " WHERE t.in_lobby = 1 AND t.id < $2 AND $4 > (SELECT COUNT(*) FROM tournaments o
                    WHERE o.host_id = t.host_id AND o.id > t.id AND o.in_lobby = 1)
                  ORDER BY t.id DESC LIMIT $3"
            ),
            params![None::<PlayerId>, before, limit, most_each],
            read,
        ),
    }
}

fn read(row: &mut Row) -> Result<Line> {
    Ok(Line {
        id: row.parsed()?,
        host: row.optional(Row::parsed)?,
        terms: row.json()?,
        progress: row.json()?,
        round: row.int()?,
        entrants: row.int()?,
        created_at: row.moment()?,
        place: row.optional(Row::int)?,
        halves: row.optional(Row::int)?,
    })
}
