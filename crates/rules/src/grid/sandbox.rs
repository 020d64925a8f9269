//! A tic-tac-toe board with one rule: one stone to a field. It has no turns and no winner.

use serde::{Deserialize, Serialize};

use super::{Board, Cell};
use crate::{Refusal, Seat};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sandbox(Board);

impl Default for Sandbox {
    fn default() -> Sandbox {
        Sandbox(Board::empty(3, 3))
    }
}

impl Sandbox {
    pub fn board(&self) -> &Board {
        &self.0
    }

    pub fn set(&mut self, cell: Cell, stone: Seat) -> Result<(), Refusal> {
        if !self.0.free_cells().any(|free| free == cell) {
            return Err(Refusal::new("cell_taken", "That field is occupied."));
        }
        self.0.set(cell, stone);
        Ok(())
    }
}
