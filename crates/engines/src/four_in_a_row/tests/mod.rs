mod solved;

use std::collections::BTreeSet;

use parlour_rules::{Input, Setup, Viewer, catalog};
use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::board::{columns, has_line};
use super::score::Score;
use super::*;
use solved::{FULL, HARD, SOLVED};

fn played(cols: &str) -> Board {
    cols.bytes().fold(Board::default(), |board, col| board.dropped(col - b'0'))
}

fn unlimited() -> Budget {
    Budget::of_nodes(u64::MAX)
}

fn level_5(board: &Board, nodes: u64, seed: u64) -> Move {
    let mut chance = SmallRng::seed_from_u64(seed);
    choice(board, Level::BEST, Budget::of_nodes(nodes), false, &mut chance).unwrap()
}

fn best(scores: [Score; COLS]) -> Score {
    scores.into_iter().max().unwrap()
}

/// Every position of some games in which neither side gives a win away.
fn positions(games: usize) -> Vec<Board> {
    let chance: &mut dyn Chance = &mut SmallRng::seed_from_u64(0);
    let mut positions = Vec::new();
    for _ in 0..games {
        let mut board = Board::default();
        while !has_line(board.theirs) && board.empty_cells() > 0 {
            positions.push(board);
            board = board.dropped(*chance.pick(&board.moves()).unwrap());
        }
    }
    positions
}

/// It knows nothing of threats or parity.
fn minimax(board: &Board) -> Score {
    if has_line(board.theirs) {
        return -score::win_leaving(board.empty_cells());
    }
    columns(board.landings()).map(|col| -minimax(&board.dropped(col))).max().unwrap_or(0)
}

#[test]
fn the_solver_and_level_5_agree_with_plain_minimax() {
    let mut solver = Solver::new();
    let endings: Vec<_> = positions(600).into_iter().filter(|board| board.discs >= 31).collect();
    assert!(endings.len() > 500);
    for board in endings {
        let truth = minimax(&board);
        assert_eq!(solver.score(&board, &mut unlimited()), Some(truth));
        assert_eq!(-minimax(&board.dropped(level_5(&board, u64::MAX, 0))), truth);
    }
}

#[test]
fn the_solver_agrees_with_another_at_every_depth() {
    let mut solver = Solver::new();
    for (cols, scores) in SOLVED {
        assert_eq!(solver.score(&played(cols), &mut unlimited()), Some(best(scores)), "{cols}");
    }
}

#[test]
fn two_threads_agree_with_another_solver_on_long_searches() {
    let mut solver = Solver::new();
    solver.may_share = true;
    for (cols, score) in HARD {
        assert_eq!(solver.score(&played(cols), &mut unlimited()), Some(score), "{cols}");
    }
}

#[test]
fn the_solver_claims_nothing_when_its_budget_runs_out() {
    assert_eq!(Solver::new().score(&played(SOLVED[9].0), &mut Budget::of_nodes(100)), None);
}

#[test]
fn each_score_in_the_book_follows_from_the_next_ones() {
    for board in positions(300).into_iter().filter(|board| board.discs < book::DISCS) {
        let after = |col| -solver::known(&board.dropped(col)).unwrap();
        assert_eq!(book::score(&board), columns(board.landings()).map(after).max());
    }
}

#[test]
fn level_5_wins_as_soon_as_it_can_holds_a_draw_and_loses_late() {
    for (cols, scores) in SOLVED {
        let kept = scores[usize::from(level_5(&played(cols), u64::MAX, 0))];
        let spare = if best(scores) < 0 { 2 } else { 0 };
        assert!(kept >= best(scores) - spare, "{cols}");
    }
}

#[test]
fn level_5_varies_among_the_quickest_wins() {
    let mut varied = 0;
    for (cols, scores) in SOLVED.into_iter().filter(|&(_, scores)| best(scores) > 0) {
        let quickest: BTreeSet<_> =
            (0..).zip(scores).filter(|&(_, it)| it == best(scores)).map(|(col, _)| col).collect();
        let chosen = (0..24).map(|seed| level_5(&played(cols), u64::MAX, seed)).collect();
        assert_eq!(quickest, chosen, "{cols}");
        varied += usize::from(quickest.len() > 1);
    }
    assert!(varied > 0);
}

#[test]
fn when_lost_level_5_leaves_fewer_winning_replies_than_other_long_defences() {
    let (mut solver, mut easier_defences) = (Solver::new(), 0);
    let mut score = |board: &Board| solver.score(board, &mut unlimited()).unwrap();
    for board in positions(100).into_iter().filter(|board| board.discs == 22) {
        let longest = score(&board);
        if longest >= 0 || score::plain(&board).is_some() {
            continue;
        }
        let defences: Vec<_> = board
            .moves()
            .into_iter()
            .filter(|&col| score(&board.dropped(col)) == -longest)
            .collect();
        let mut winning_percent = |col| {
            let (next, replies) = (board.dropped(col), board.dropped(col).moves());
            100 * replies.iter().filter(|&&col| score(&next.dropped(col)) < 0).count()
                / replies.len()
        };
        let left = winning_percent(level_5(&board, u64::MAX, 0));
        for other in defences.into_iter().map(winning_percent) {
            assert!(left <= other);
            easier_defences += usize::from(left < other);
        }
    }
    assert!(easier_defences > 0);
}

#[test]
fn with_few_nodes_level_5_still_avoids_a_quick_loss() {
    for (cols, scores) in SOLVED {
        let board = played(cols);
        let kept = scores[usize::from(level_5(&board, 2_000, 0))];
        assert_ne!(kept, FULL);
        assert!(kept >= best(scores).min(score::range(&board).0 + 3).min(0), "{cols}");
    }
}

fn view(cols: &str) -> PublicJson {
    let chance = &mut SmallRng::seed_from_u64(0);
    let rules = catalog::find("four-in-a-row").unwrap();
    let mut position = rules.start(&serde_json::json!({}), &Setup::new(2), chance).unwrap();
    for col in cols.bytes() {
        let mover = position.status().to_act().first().unwrap();
        let drop = action(col - b'0').read().unwrap();
        position = position.after(&position.decide(Input::Act(mover, &drop), chance).unwrap());
    }
    position.view(Viewer::SPECTATOR)
}

#[test]
fn the_judge_plays_a_win_out_in_the_same_way_whatever_it_was_asked_before() {
    let line = |judge: &mut dyn Judge, cols| -> Vec<Move> {
        let actions = judge.appraise(&view(cols), 0).unwrap().line;
        let col = |Drop::Drop { col }| col as Move;
        actions.iter().map(|action| col(action.read().unwrap())).collect()
    };
    let mut judge = Solver::new();
    for &(cols, scores) in SOLVED.iter().rev().step_by(2) {
        let found = line(&mut judge, cols);
        assert_eq!(scores[usize::from(found[0])], best(scores), "{cols}");
        let end = found.iter().fold(played(cols), |board, &col| board.dropped(col));
        if best(scores) != 0 {
            assert!(has_line(end.theirs), "{cols}");
            assert_eq!(score::win_leaving(end.empty_cells()), best(scores).abs(), "{cols}");
        }
        assert_eq!(line(&mut Solver::new(), cols), found, "{cols}");
    }
}
