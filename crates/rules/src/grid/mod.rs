//! Games in which two seats put marks on a grid to make a line.

mod board;
mod play;
mod sandbox;
#[cfg(test)]
mod tests;
mod tic_tac_toe;

pub use board::{Board, Cell};
pub use play::{Event, State, View};
pub use sandbox::Sandbox;
pub use tic_tac_toe::{Action, TicTacToe};
