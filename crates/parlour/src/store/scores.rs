//! How each seat did in each finished match.

use parlour_rules::{Outcome, Reason};

use super::players::{self, player_columns};
use super::tx::{Row, json, params};
use super::{Error, Result, Tx, standings};
use crate::model::{Match, MatchId, Moment, Name, Player, PlayerId, Standing};

/// What [`sheets`] reads, from `scores s` and `players p`.
macro_rules! select_lines {
    () => {
        concat!(
            "SELECT s.match_id, s.game, s.reason, s.forfeit, s.moves, s.at, s.place, s.rating, s.name, ",
            player_columns!()
        )
    };
}

/// A finished match.
pub struct Sheet {
    pub id: MatchId,
    pub game: String,
    pub reason: Reason,
    pub forfeit: bool,
    pub moves: i64,
    pub at: Moment,
    pub seats: Vec<Line>,
}

pub struct Line {
    pub place: u8,
    pub rating: Option<i64>,
    pub name: Name,
    pub player: Option<Player>,
}

/// A part of the transaction of the match's last move.
pub(super) fn record(tx: &mut dyn Tx, ended: &Match, outcome: &Outcome) -> Result<()> {
    let ratings = if ended.is_rated() { rate(tx, ended, outcome)? } else { Vec::new() };
    for (seat, holder) in ended.table.seats.iter().enumerate() {
        tx.put(
            "INSERT INTO scores (match_id, seat, player_id, name, game, place, reason, moves, rating, at,
                                 is_named, forfeit)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)",
            params![
                ended.id,
                seat,
                holder.player(),
                holder.player().is_none().then(|| holder.own_name().map_or(format!("Seat {}", seat + 1), |name| name.to_string())),
                ended.rules.id,
                outcome.places[seat],
                json(&outcome.reason),
                ended.moves,
                ratings.get(seat).copied(),
                ended.step.at,
                seat == 0 && ended.is_between_named(),
                ended.table.forfeit.is_some(),
            ],
        )?;
    }
    Ok(())
}

/// Updates the standings, and gives each seat's new rating.
fn rate(tx: &mut dyn Tx, ended: &Match, outcome: &Outcome) -> Result<Vec<i64>> {
    let players: Option<Vec<&Player>> =
        ended.table.seats.iter().map(|holder| ended.person(holder.player()?)).collect();
    let players = players.ok_or_else(|| Error::unreadable("rated table"))?;
    let mut by_id: Vec<usize> = (0..players.len()).collect();
    by_id.sort_by_key(|&seat| players[seat].id);
    let mut seats = vec![Standing::default(); players.len()];
    for seat in by_id {
        seats[seat] = standings::lock(tx, players[seat], ended.rules.id)?;
    }
    Standing::settle(&mut seats, &outcome.places, ended.moves);
    for (player, standing) in players.iter().zip(&seats) {
        standings::save(tx, player, ended.rules.id, standing)?;
    }
    Ok(seats.iter().map(Standing::rating).collect())
}

/// The matches that a player finished, latest first, from just after `before`.
pub fn of_player(
    tx: &mut dyn Tx,
    player: PlayerId,
    game: Option<&str>,
    before: Option<(Moment, MatchId)>,
    limit: usize,
) -> Result<Vec<Sheet>> {
    let at = before.map_or(i64::MAX, |(at, _)| at.millis());
    let rows = tx.query(
        concat!(
            select_lines!(),
            " FROM (SELECT match_id, at FROM scores
                    WHERE player_id = $1 AND (at, match_id) < ($2, $3) AND game = COALESCE($4, game)
                    ORDER BY at DESC, match_id DESC LIMIT $5) mine
              JOIN scores s ON s.match_id = mine.match_id LEFT JOIN players p ON p.id = s.player_id
              ORDER BY mine.at DESC, mine.match_id DESC, s.seat"
        ),
        params![player, at, super::matches::bound(before.map(|(_, id)| id)), game, limit],
    )?;
    sheets(rows)
}

/// The finished matches of the Endpoints dialect, newest first.
pub fn of_named(tx: &mut dyn Tx, before: Option<MatchId>, limit: usize) -> Result<Vec<Sheet>> {
    let sql = concat!(
        select_lines!(),
        " FROM (SELECT match_id FROM scores WHERE is_named = 1 AND match_id < $1
                ORDER BY match_id DESC LIMIT $2) named
          JOIN scores s ON s.match_id = named.match_id LEFT JOIN players p ON p.id = s.player_id
          ORDER BY named.match_id DESC, s.seat"
    );
    sheets(tx.query(sql, params![super::matches::bound(before), limit])?)
}

/// Gathers the rows of each match, which must follow one another.
fn sheets(rows: Vec<Row>) -> Result<Vec<Sheet>> {
    let mut sheets: Vec<Sheet> = Vec::new();
    for mut row in rows {
        let (id, game, reason, forfeit, moves, at) =
            (row.parsed()?, row.text()?, row.json()?, row.flag()?, row.int()?, row.moment()?);
        let (place, rating) = (row.int()? as u8, row.optional(Row::int)?);
        let (name, player) = (row.optional(players::read_name)?, row.optional(players::read)?);
        let name = name.or_else(|| Some(player.as_ref()?.name.clone()));
        let line =
            Line { place, rating, name: name.ok_or_else(|| Error::unreadable("score"))?, player };
        match sheets.last_mut().filter(|sheet| sheet.id == id) {
            Some(sheet) => sheet.seats.push(line),
            None => sheets.push(Sheet { id, game, reason, forfeit, moves, at, seats: vec![line] }),
        }
    }
    Ok(sheets)
}
