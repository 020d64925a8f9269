//! The players of four in a row and ultimate, judged by the real rules.

#[allow(dead_code)]
mod board;

use std::time::Duration;

use board::Table;
use parlour_engines::{Level, Verdict};
use parlour_rules::{PublicJson, Seat, Viewer};
use rand::SeedableRng;
use rand::rngs::SmallRng;

fn starts() -> [Table; 2] {
    ["four-in-a-row", "ultimate"].map(|game| Table::new(game, &serde_json::json!({})).unwrap())
}

fn wins(table: &Table, action: &PublicJson) -> bool {
    table.after(action).points(table.mover().unwrap()) == Some(1.0)
}

fn can_win(table: &Table) -> bool {
    table.actions().iter().any(|action| wins(table, action))
}

#[test]
fn even_with_no_time_all_levels_win_in_one_and_all_but_the_first_avoid_a_loss_in_one() {
    let mut chance = SmallRng::seed_from_u64(0);
    for mut table in starts().into_iter().cycle().take(16) {
        while table.mover().is_some() {
            let is_safe = |action: &PublicJson| !can_win(&table.after(action));
            let (has_win, has_way_out) = (can_win(&table), table.actions().iter().any(is_safe));
            for level in Level::ALL {
                let action = table.choice(level, Duration::ZERO, &mut chance).unwrap();
                assert_eq!(wins(&table, &action), has_win);
                assert!(level.number() == 1 || is_safe(&action) == has_way_out);
            }
            table = table.opened(1, &mut chance);
        }
    }
}

#[test]
fn the_verdict_on_a_finished_board_is_its_result() {
    let mut chance = SmallRng::seed_from_u64(0);
    for start in starts().iter().cycle().take(100) {
        let end = start.opened(81, &mut chance);
        let winner = Seat::up_to(2).find(|&seat| end.points(seat) == Some(1.0));
        let found = end.engine.judge().unwrap().appraise(&end.position.view(Viewer::SPECTATOR), 0);
        let verdict = found.map(|found| (found.verdict, found.nodes));
        assert_eq!(verdict, Some((winner.map_or(Verdict::Draw, Verdict::Win), 0)));
    }
}

#[test]
fn another_games_view_gets_no_verdict() {
    let [first, second] = starts();
    for (ours, theirs) in [(&first, &second), (&second, &first)] {
        let view = theirs.position.view(Viewer::SPECTATOR);
        assert!(ours.engine.judge().unwrap().appraise(&view, 0).is_none());
    }
}
