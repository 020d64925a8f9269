//! The built-in levels that count nodes, and so play the same on any machine.

use std::collections::HashSet;

use crate::desk::*;

#[test]
fn levels_2_to_4_each_take_70_percent_of_the_points_from_the_level_below() {
    let desk = Desk::new();
    for game in ["four-in-a-row", "ultimate", "gomoku"] {
        for [level, below] in
            [["level:2", "level:1"], ["level:3", "level:2"], ["level:4", "level:3"]]
        {
            let record = desk.record(&[game, level, below, "--games=100", "--seed=1", AMPLE]);
            assert!(
                record["strength"]["share"].as_f64() >= Some(0.7),
                "{game} {level}: {}",
                record["strength"]
            );
        }
    }
}

#[test]
fn the_same_level_plays_different_games() {
    for game in ["four-in-a-row", "ultimate"] {
        let record = Desk::new().record(&[game, "level:4", "level:4", "--seed=1", AMPLE]);
        let games: HashSet<_> =
            list(&record["matches"]).iter().map(|it| it["moves"].to_string()).collect();
        assert!(games.len() >= 8, "{game}");
    }
}
