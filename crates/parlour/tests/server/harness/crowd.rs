//! A large database for the benchmarks.

use super::Scratch;

impl Scratch {
    /// Copies the one finished match in the database, with all of its rows, among new accounts. The
    /// first player of the original keeps a seat in one copy out of fifty.
    pub fn multiply(&self, accounts: usize, matches: usize) {
        let original = self.run("SELECT id FROM matches").remove(0);
        let [first, second] = [0, 1].map(|seat| {
            self.run(&format!("SELECT player_id FROM scores WHERE seat = {seat}")).remove(0)
        });
        let series = |count| {
            format!(
                "WITH RECURSIVE s(n) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM s WHERE n < {count})"
            )
        };
        // Ids of the right form that sort before every real one.
        let id = |number: &str| format!("('0000000000000000' || (1000000000 + {number}))");
        let (each_account, each_match, n) = (series(accounts), series(matches), id("n"));
        let one = format!(
            "CASE WHEN n % 50 = 0 THEN '{first}' ELSE {} END",
            id(&format!("1 + n * 7919 % {accounts}"))
        );
        let other = id(&format!("1 + (n * 7919 + 1) % {accounts}"));
        let player = format!("CASE WHEN player_id = '{first}' THEN {one} ELSE {other} END");
        let seating = format!("REPLACE(REPLACE(seating, '{first}', {one}), '{second}', {other})");
        let key = |factor| format!("(100000000 + n * {factor} % 1000003) || {n}");
        let copies = |table| format!("FROM s CROSS JOIN {table} WHERE match_id = '{original}'");
        for sql in [
            format!("{each_account} INSERT INTO players (id, kind, name, name_key, created_at, seen_at) SELECT {n}, 'account', 'P' || n, 'p' || n, n, n FROM s"),
            format!(
                "{each_account} INSERT INTO standings SELECT {n}, game, kind, wins, draws, losses, moves, skill, doubt, {}, {}
                 FROM s CROSS JOIN standings WHERE player_id = '{first}'",
                key(7919), key(104_729)
            ),
            format!(
                "{each_match} INSERT INTO matches (id, game, version, stage, seating, in_lobby, awaited, moves, turn_began, created_at, state)
                 SELECT {n}, game, version, stage, {seating}, 0, 0, moves, n, n, state FROM s CROSS JOIN matches WHERE id = '{original}'"
            ),
            format!("{each_match} INSERT INTO setups SELECT {n}, options, opening {}", copies("setups")),
            format!("{each_match} INSERT INTO steps SELECT {n}, version, n, changes, events, time_left {}", copies("steps")),
            format!("{each_match} INSERT INTO participants SELECT {n}, {player}, seats, live, invited, exempt {}", copies("participants")),
            format!("{each_match} INSERT INTO scores SELECT {n}, seat, {player}, name, 0, game, place, reason, moves, rating, n, forfeit {}", copies("scores")),
        ] {
            self.run(&sql);
        }
        if self.is_postgres() {
            self.run("ANALYZE players, standings, matches, steps, participants, scores");
        }
    }
}
