//! Games in which two seats put marks on a grid to make a line.

mod board;
mod four_in_a_row;
mod gomoku;
#[cfg(test)]
mod larger_board_tests;
mod notation;
mod play;
mod sandbox;
#[cfg(test)]
mod tests;
mod tic_tac_toe;
mod ultimate;

pub use board::{Board, Cell};
pub use four_in_a_row::{Drop, FourInARow};
pub use gomoku::Gomoku;
#[doc(hidden)]
pub use notation::Move;
pub use play::{Event, Goal, State, View};
pub use sandbox::Sandbox;
pub use tic_tac_toe::{Action, TicTacToe};
pub use ultimate::{Ultimate, UltimateView};
