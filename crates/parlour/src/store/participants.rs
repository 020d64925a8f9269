//! Whose list each match is in.

use parlour_rules::{Position, Rules};

use super::players::{self, player_columns};
use super::tx::{Row, params};
use super::{Result, Tx};
use crate::model::{Match, MatchId, Moment, Player, PlayerId, Stage, Table};

/// The parts of a player's list, in the order in which they are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    MyTurn,
    Invited,
    Waiting,
    Ended,
}

impl Shelf {
    pub const ALL: [Shelf; 4] = [Shelf::MyTurn, Shelf::Invited, Shelf::Waiting, Shelf::Ended];

    pub fn is_awaited(self) -> bool {
        matches!(self, Shelf::MyTurn | Shelf::Invited)
    }
}

/// Makes the rows of a match agree with its table and stage.
pub(super) fn update(tx: &mut dyn Tx, earlier: Option<&Match>, current: &Match) -> Result<()> {
    let present = current.table.participants();
    let before = earlier.map(|earlier| earlier.table.participants()).unwrap_or_default();
    for &player in &before {
        if !present.contains(&player) {
            let sql = "DELETE FROM participants WHERE match_id = $1 AND player_id = $2";
            tx.execute(sql, params![current.id, player])?;
        }
    }
    let row = |of: &Match, player| {
        let (seats, kept) = (of.table.seats_of(player), of.table.kept_for(player));
        let awaitable = if of.stage == Stage::Open { seats.union(kept) } else { seats };
        (awaitable, of.stage.is_live(), of.table.is_invitee(player))
    };
    for player in present {
        let (seats, live, invited) = row(current, player);
        if before.contains(&player)
            && earlier.is_some_and(|earlier| row(earlier, player) == (seats, live, invited))
        {
            continue;
        }
        tx.put(
            "INSERT INTO participants (match_id, player_id, seats, live, invited, exempt)
             VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT (match_id, player_id) DO UPDATE
             SET seats = excluded.seats, live = excluded.live, invited = excluded.invited",
            params![
                current.id,
                player,
                seats.bits(),
                live,
                invited,
                current.table.tournament.is_some()
            ],
        )?;
    }
    Ok(())
}

pub(super) fn of(tx: &mut dyn Tx, id: MatchId) -> Result<Vec<Player>> {
    let sql = concat!(
        "SELECT ",
        player_columns!(),
        " FROM participants x JOIN players p ON p.id = x.player_id WHERE x.match_id = $1"
    );
    tx.all(sql, params![id], players::read)
}

/// A player's matches on one shelf, newest first, from just after `before`.
pub fn shelf(
    tx: &mut dyn Tx,
    player: PlayerId,
    shelf: Shelf,
    stage: Option<Stage>,
    before: Option<MatchId>,
    limit: usize,
) -> Result<Vec<MatchId>> {
    let (live, is_awaited) = (shelf != Shelf::Ended, shelf.is_awaited());
    let own_stage = match shelf {
        Shelf::MyTurn => Some(Stage::Playing),
        Shelf::Invited => Some(Stage::Open),
        Shelf::Waiting | Shelf::Ended => None,
    };
    if own_stage.zip(stage).is_some_and(|(own, asked)| own != asked) {
        return Ok(Vec::new());
    }
    tx.all(
        "SELECT x.match_id FROM participants x JOIN matches m ON m.id = x.match_id
         WHERE x.player_id = $1 AND x.live = $2 AND x.match_id < $3
           AND CAST(CASE WHEN (x.seats & m.awaited) = 0 THEN 0 ELSE 1 END AS BIGINT) = $4
           AND m.stage = COALESCE($5, m.stage)
         ORDER BY x.match_id DESC LIMIT $6",
        params![
            player,
            live,
            super::matches::bound(before),
            is_awaited,
            own_stage.or(stage).map(Stage::as_str),
            limit
        ],
        Row::parsed,
    )
}

pub fn live_matches(tx: &mut dyn Tx, player: PlayerId) -> Result<Vec<MatchId>> {
    let sql = "SELECT match_id FROM participants WHERE player_id = $1 AND live = 1";
    tx.all(sql, params![player], Row::parsed)
}

/// Those that are over too.
pub fn tournament_matches(tx: &mut dyn Tx, player: PlayerId) -> Result<Vec<MatchId>> {
    let sql = "SELECT match_id FROM participants WHERE player_id = $1 AND exempt = 1";
    tx.all(sql, params![player], Row::parsed)
}

/// The matches of one game that the player is playing: each one's table, birth and position.
pub fn in_play(
    tx: &mut dyn Tx,
    player: PlayerId,
    rules: &Rules,
) -> Result<Vec<(Table, Moment, Position)>> {
    tx.all(
        "SELECT m.seating, m.created_at, m.state
         FROM participants x JOIN matches m ON m.id = x.match_id
         WHERE x.player_id = $1 AND x.live = 1 AND x.seats <> 0 AND m.game = $2 AND m.stage = $3",
        params![player, rules.id, Stage::Playing.as_str()],
        |row| Ok((row.json()?, row.moment()?, rules.unseal_position(&row.text()?)?)),
    )
}

/// An invitation does not count until it is accepted, and a tournament's match never does.
pub fn count_live(tx: &mut dyn Tx, player: PlayerId) -> Result<i64> {
    let sql = "SELECT COUNT(*) FROM participants
               WHERE player_id = $1 AND live = 1 AND invited = 0 AND exempt = 0";
    Ok(tx.first(sql, params![player], Row::int)?.unwrap_or(0))
}

/// The tables of the live matches that the player has made or hosts, and does not play.
pub fn live_tables_without_a_seat(tx: &mut dyn Tx, player: PlayerId) -> Result<Vec<Table>> {
    tx.all(
        "SELECT m.seating FROM participants x JOIN matches m ON m.id = x.match_id
         WHERE x.player_id = $1 AND x.live = 1 AND x.seats = 0",
        params![player],
        Row::json,
    )
}

/// How many invitations the recipient has yet to answer: in all, and to the sender's matches.
pub fn count_invitations(
    tx: &mut dyn Tx,
    recipient: PlayerId,
    sender: PlayerId,
) -> Result<(i64, i64)> {
    let counted = tx.first(
        "SELECT COUNT(*), COUNT(o.player_id) FROM participants x
         LEFT JOIN participants o ON o.match_id = x.match_id AND o.player_id = $2 AND o.invited = 0
         WHERE x.player_id = $1 AND x.live = 1 AND x.invited = 1",
        params![recipient, sender],
        |row| Ok((row.int()?, row.int()?)),
    )?;
    Ok(counted.unwrap_or_default())
}
