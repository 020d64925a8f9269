use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::board::has_line;
use super::*;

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

/// Minimax that knows nothing of threats or parity.
fn outcome(board: &Board) -> i8 {
    if has_line(board.theirs) {
        return -1;
    }
    board::columns(board.landings()).map(|col| -outcome(&board.dropped(col))).max().unwrap_or(0)
}

#[test]
fn the_solver_and_level_5_agree_with_plain_minimax() {
    let (mut solver, mut chance) = (Solver::new(), SmallRng::seed_from_u64(0));
    let endings: Vec<_> = positions(600).into_iter().filter(|board| board.discs >= 31).collect();
    assert!(endings.len() > 500);
    for board in endings {
        let truth = outcome(&board);
        assert_eq!(
            solver.score(&board, &mut Budget::of_nodes(u64::MAX)).map(i8::signum),
            Some(truth)
        );
        for col in candidates(&board, Level::BEST, Budget::of_nodes(1_000_000), &mut chance) {
            assert_eq!(-outcome(&board.dropped(col)), truth);
        }
    }
}

#[test]
fn the_solver_claims_nothing_when_its_budget_runs_out() {
    assert_eq!(
        Solver::new().score(
            &(0..9).fold(Board::default(), |at, disc| at.dropped(disc % 7)),
            &mut Budget::of_nodes(10)
        ),
        None
    );
}

#[test]
fn level_5_opens_in_the_centre() {
    let mut chance = SmallRng::seed_from_u64(0);
    assert_eq!(
        candidates(&Board::default(), Level::BEST, Budget::of_nodes(50_000), &mut chance),
        [3]
    );
}
