//! Each player's rating and record, in the order of the rankings.

use skillratings::weng_lin::WengLinRating;

use super::players::{self, player_columns};
use super::tx::{Param, Row, params};
use super::{Error, Result, Tx};
use crate::model::{Kind, Name, Order, Player, PlayerId, Standing};

const MILLION: f64 = 1e6;

macro_rules! standing_columns {
    () => {
        "wins, draws, losses, moves, skill, doubt"
    };
}

pub struct Ranked {
    pub key: String,
    pub player: Player,
    pub screen_name: Option<Name>,
    pub standing: Standing,
}

fn read(row: &mut Row) -> Result<Standing> {
    Ok(Standing {
        wins: row.int()?,
        draws: row.int()?,
        losses: row.int()?,
        moves: row.int()?,
        skill: WengLinRating {
            rating: row.int()? as f64 / MILLION,
            uncertainty: row.int()? as f64 / MILLION,
        },
    })
}

fn values<'a>(player: &Player, game: &'a str, standing: &Standing) -> [Param<'a>; 11] {
    let key = |order| format!("{}{}", standing.sort_key(order), player.id);
    let millionths = |value: f64| (value * MILLION).round() as i64;
    [
        player.id.into(),
        game.into(),
        player.kind.as_str().into(),
        standing.wins.into(),
        standing.draws.into(),
        standing.losses.into(),
        standing.moves.into(),
        millionths(standing.skill.rating).into(),
        millionths(standing.skill.uncertainty).into(),
        key(Order::Rating).into(),
        key(Order::Record).into(),
    ]
}

/// The player's standing, locked until the transaction ends. Lock players in id order.
pub(super) fn lock(tx: &mut dyn Tx, player: &Player, game: &str) -> Result<Standing> {
    let sql = concat!(
        "INSERT INTO standings (player_id, game, kind, ",
        standing_columns!(),
        ", rating_key, record_key) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
         ON CONFLICT (player_id, game) DO UPDATE SET wins = standings.wins RETURNING ",
        standing_columns!()
    );
    let standing = tx.first(sql, &values(player, game, &Standing::default()), read)?;
    standing.ok_or_else(|| Error::unreadable("standing"))
}

pub(super) fn save(
    tx: &mut dyn Tx,
    player: &Player,
    game: &str,
    standing: &Standing,
) -> Result<()> {
    let sql = "UPDATE standings SET kind = $3, wins = $4, draws = $5, losses = $6, moves = $7,
                 skill = $8, doubt = $9, rating_key = $10, record_key = $11
               WHERE player_id = $1 AND game = $2";
    tx.execute(sql, &values(player, game, standing))?;
    // A player may have been deleted while the match went on.
    let sql = "DELETE FROM standings WHERE player_id = $1
               AND EXISTS (SELECT 1 FROM players WHERE id = $1 AND kind = 'deleted')";
    tx.execute(sql, params![player.id]).map(drop)
}

/// By the game's id.
pub fn of_player(tx: &mut dyn Tx, player: PlayerId) -> Result<Vec<(String, Standing)>> {
    let sql = concat!(
        "SELECT game, ",
        standing_columns!(),
        " FROM standings WHERE player_id = $1 ORDER BY game"
    );
    tx.all(sql, params![player], |row| Ok((row.text()?, read(row)?)))
}

/// The best first, from just after the key `after`.
pub fn ranked(
    tx: &mut dyn Tx,
    game: &str,
    kind: Kind,
    order: Order,
    after: &str,
    limit: usize,
) -> Result<Vec<Ranked>> {
    macro_rules! by {
        ($key:literal) => {
            concat!(
                "SELECT ",
                $key,
                ", ",
                player_columns!(),
                ", p.screen_name, ",
                standing_columns!(),
                " FROM standings s JOIN players p ON p.id = s.player_id
                 WHERE s.game = $1 AND s.kind = $2 AND p.banned = 0 AND ",
                $key,
                " > $3 ORDER BY ",
                $key,
                " LIMIT $4"
            )
        };
    }
    let sql = if order == Order::Rating { by!("rating_key") } else { by!("record_key") };
    tx.all(sql, params![game, kind.as_str(), after, limit], |row| {
        Ok(Ranked {
            key: row.text()?,
            player: players::read(row)?,
            screen_name: row.optional(players::read_name)?,
            standing: read(row)?,
        })
    })
}
