//! Level 1 lets a small child win. The child here builds its own lines, and never blocks.

#[allow(dead_code)]
mod board;

use std::time::Duration;

use board::Table;
use parlour_engines::Level;
use parlour_rules::grid::{Board, Cell, Move, View};
use parlour_rules::{Chance, PublicJson, Seat, Viewer};
use rand::SeedableRng;
use rand::rngs::SmallRng;

const GAMES: usize = 200;

/// The longest unbroken line through a new mark, within the square of this side that it lies in.
fn line_through(board: &Board, cell: Cell, side: usize) -> usize {
    let square = |cell: Cell| (cell.row / side, cell.col / side);
    let run = |down: isize, right: isize| {
        let next = |from: &Cell| {
            let row = from.row.checked_add_signed(down).filter(|&row| row < board.rows())?;
            let col = from.col.checked_add_signed(right).filter(|&col| col < board.cols())?;
            let is_own = |&it: &Cell| board.mark(it) == Some(board.turn());
            Some(Cell { row, col }).filter(is_own).filter(|&it| square(it) == square(cell))
        };
        std::iter::successors(Some(cell), next).count()
    };
    let lines = [(0, 1), (1, 0), (1, 1), (1, -1)].into_iter();
    lines.map(|(down, right)| run(down, right) + run(-down, -right) - 1).max().unwrap()
}

fn childs_move(table: &Table, side: usize, chance: &mut dyn Chance) -> PublicJson {
    let board = table.position.view(Viewer::SPECTATOR).read::<View>().unwrap().board;
    let length = |action: &PublicJson| {
        let Move { row, col } = action.read().unwrap();
        let col = usize::from(col);
        let landing = || board.free_cells().filter(|it| it.col == col).last().unwrap().row;
        line_through(&board, Cell { row: row.map_or_else(landing, usize::from), col }, side)
    };
    let mut actions = table.actions();
    let longest = actions.iter().map(length).max().unwrap();
    actions.retain(|action| length(action) == longest);
    chance.pick(&actions).unwrap().clone()
}

#[test]
fn a_child_who_never_blocks_wins_a_quarter_of_its_games_against_level_1() {
    for (game, side) in [("tic-tac-toe", 3), ("four-in-a-row", 7), ("ultimate", 3), ("gomoku", 15)]
    {
        let (mut chance, mut wins) = (SmallRng::seed_from_u64(1), 0);
        for child in [Seat::FIRST, Seat::SECOND].repeat(GAMES / 2) {
            let mut table = Table::new(game, &serde_json::json!({})).unwrap();
            while let Some(mover) = table.mover() {
                table = table.after(&match mover == child {
                    true => childs_move(&table, side, &mut chance),
                    false => {
                        table.choice(Level::ALL[0], Duration::from_secs(60), &mut chance).unwrap()
                    }
                });
            }
            wins += usize::from(table.points(child) == Some(1.0));
        }
        println!("{game}: the child won {wins} of {GAMES}");
        assert!(4 * wins >= GAMES, "{game}");
    }
}
