use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::*;
use crate::search::{Worth, bits};

fn start() -> Board {
    Board::new([0; 9], [0; 9], board::ALL)
}

/// Every position of some random games.
fn positions(games: usize) -> Vec<Board> {
    let chance: &mut dyn Chance = &mut SmallRng::seed_from_u64(0);
    let mut positions = Vec::new();
    for _ in 0..games {
        let mut board = start();
        while !board.is_lost() && board.open != 0 {
            positions.push(board);
            board = board.marked(*chance.pick(&board.moves()).unwrap());
        }
    }
    positions
}

fn prove(board: &Board, nodes: u64) -> Option<Value> {
    let worth = Tree::new().search(board, &NETWORK, &mut Budget::of_nodes(nodes));
    worth.proven.then_some(worth.value)
}

/// Minimax with no short cuts.
fn outcome(board: &Board) -> Value {
    if board.is_lost() {
        return -1;
    }
    board.moves().into_iter().map(|step| -outcome(&board.marked(step))).max().unwrap_or(0)
}

#[test]
fn the_bitboards_give_the_known_move_counts() {
    fn count(board: &Board, depth: u8) -> usize {
        let below = |step| if depth == 1 { 1 } else { count(&board.marked(step), depth - 1) };
        board.moves().into_iter().map(below).sum()
    }
    assert_eq!([1, 2, 6].map(|depth| count(&start(), depth)), [81, 720, 4_020_960]);
}

#[test]
fn appraising_moves_together_equals_appraising_each_alone() {
    for board in positions(20) {
        board.appraise_moves(&NETWORK, |step, worth| {
            let next = board.marked(step);
            assert_eq!(worth, Worth::of(&next, || NETWORK.estimate(&next)));
        });
    }
}

#[test]
fn proofs_and_level_5_agree_with_plain_minimax() {
    let mut chance = SmallRng::seed_from_u64(0);
    let free = |board: &Board| bits(board.open).flat_map(|small| board.moves_in(small)).count();
    let endings: Vec<_> = positions(300).into_iter().filter(|board| free(board) <= 9).collect();
    assert!(endings.len() > 300);
    for board in endings {
        let truth = outcome(&board);
        assert_eq!(prove(&board, u64::MAX).map(Value::signum), Some(truth));
        for step in candidates(&board, Level::BEST, Budget::of_nodes(u64::MAX), &mut chance) {
            assert_eq!(-outcome(&board.marked(step)), truth);
        }
    }
}

#[test]
fn a_tree_that_is_kept_is_the_tree_of_the_new_position() {
    let mut tree = Tree::new();
    tree.search(&start(), &NETWORK, &mut Budget::of_nodes(3000));
    let line = tree.best_line();
    let later = start().marked(line[0]).marked(line[1]);
    assert_eq!(way(&start(), &later), Some([line[0], line[1]]));
    assert_eq!(way(&start(), &later.marked(line[2])), None);

    tree.follow(&line[..2]);
    assert!(line.len() > 3);
    assert_eq!(tree.best_line(), line[2..]);
    tree.resume(&later, &NETWORK, &mut Budget::of_nodes(100));
    assert_eq!(Vec::from_iter(tree.scored_moves().iter().map(|&(step, _)| step)), later.moves());
}

#[test]
fn nothing_is_proven_of_the_empty_board() {
    assert_eq!(prove(&start(), 2000), None);
}
