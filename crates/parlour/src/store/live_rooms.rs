//! All that is being played, for the operator.

use super::matches::bound;
use super::players::read_name;
use super::tx::params;
use super::{Result, Tx};
use crate::model::{MatchId, Moment, Name, PlayerId, QuizId, TournamentId};

#[derive(Clone, Copy)]
pub enum RoomId {
    Match(MatchId),
    Quiz(QuizId),
    Tournament(TournamentId),
}

/// Newest first, each with its id as text. The matches of quizzes and tournaments are left out.
pub fn list(
    tx: &mut dyn Tx,
    now: Moment,
    before: Option<MatchId>,
    limit: usize,
) -> Result<Vec<(String, RoomId)>> {
    // No name can hold these patterns, since JSON escapes its quotes. A live match has a `due_at`.
    tx.all(
        r#"SELECT 'match', id, id AS place FROM matches
           WHERE due_at IS NOT NULL AND stage IN ('open', 'playing') AND id < $1
             AND seating NOT LIKE '%"quiz":{%' AND seating NOT LIKE '%"tournament":{%'
           UNION ALL SELECT 'quiz', id, id FROM quizzes
           WHERE host_id IS NOT NULL AND expires_at > $2 AND id < $1 AND run NOT LIKE '%"phase":"over"%'
           UNION ALL SELECT 'tournament', id, id FROM tournaments WHERE live = 1 AND id < $1
           ORDER BY place DESC LIMIT $3"#,
        params![bound(before), now, limit],
        |row| {
            let id = match row.text()?.as_str() {
                "match" => RoomId::Match(row.parsed()?),
                "quiz" => RoomId::Quiz(row.parsed()?),
                _ => RoomId::Tournament(row.parsed()?),
            };
            Ok((row.text()?, id))
        },
    )
}

/// The names under which players are in the quizzes and tournaments that are not over.
pub fn aliases(tx: &mut dyn Tx, now: Moment) -> Result<Vec<(PlayerId, Name)>> {
    tx.all(
        r#"SELECT e.player_id, e.name FROM tournaments t JOIN tournament_entrants e ON e.tournament_id = t.id
           WHERE t.live = 1 AND e.player_id IS NOT NULL
           UNION SELECT p.player_id, p.name FROM quizzes q JOIN quiz_participants p ON p.quiz_id = q.id
           WHERE q.host_id IS NOT NULL AND q.expires_at > $1 AND q.run NOT LIKE '%"phase":"over"%'
             AND p.player_id IS NOT NULL"#,
        params![now],
        |row| Ok((row.parsed()?, read_name(row)?)),
    )
}
