//! A move of any board game, as programs write it.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Value, json};

use super::{Action, Cell, Drop};
use crate::chance::AnyChance;
use crate::{Events, Input, Position};

/// Written `ROW,COL`, or `COL` where the piece falls to its row. It is read from a legal action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub struct Move {
    pub row: Option<u8>,
    pub col: u8,
}

impl Move {
    pub fn action(self) -> Value {
        let col = self.col.into();
        match self.row {
            Some(row) => json!(Action::Place { row: row.into(), col }),
            None => json!(Drop::Drop { col }),
        }
    }

    /// Quicker than `Display`, since a turn of gomoku lists hundreds.
    pub fn append_to(self, text: &mut String) {
        if let Some(row) = self.row {
            append_number(row, text);
            text.push(',');
        }
        append_number(self.col, text);
    }
}

impl Position {
    /// What a move by the seat to act causes. `None` if it is illegal.
    #[doc(hidden)]
    pub fn events_of(&self, played: Move) -> Option<Events> {
        let seat = self.status().to_act().first()?;
        self.judge(Input::Act(seat, &played.action()), &mut AnyChance).ok()
    }

    #[doc(hidden)]
    pub fn after_move(&self, played: Move) -> Option<Position> {
        self.events_of(played).map(|events| self.after(&events))
    }

    /// Whether its moves name only a column. False once the game is over.
    #[doc(hidden)]
    pub fn pieces_fall(&self) -> bool {
        let mover = self.status().to_act().first();
        mover.is_some_and(|seat| self.moves(seat).iter().any(|it| it.row.is_none()))
    }
}

fn append_number(number: u8, text: &mut String) {
    if number >= 10 {
        append_number(number / 10, text);
    }
    text.push(char::from(b'0' + number % 10));
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut text = String::new();
        self.append_to(&mut text);
        formatter.pad(&text)
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl From<Cell> for Move {
    fn from(cell: Cell) -> Move {
        Move::from(Action::from(cell))
    }
}

impl From<Action> for Move {
    fn from(Action::Place { row, col }: Action) -> Move {
        Move { row: Some(row as u8), col: col as u8 }
    }
}

impl From<Drop> for Move {
    fn from(Drop::Drop { col }: Drop) -> Move {
        Move { row: None, col: col as u8 }
    }
}

#[test]
fn a_boards_moves_are_its_actions() {
    use crate::{Seat, Setup, catalog};
    let mut chance = <rand::rngs::SmallRng as rand::SeedableRng>::seed_from_u64(0);
    for rules in catalog::all().iter().filter(|rules| rules.is_board_game) {
        let start = rules.begin(&json!({}), &Setup::new(2), &mut chance).unwrap();
        let (moves, actions) = (start.moves(Seat::FIRST), start.list_of_actions(Some(Seat::FIRST)));
        assert_eq!(moves, actions.read::<Vec<Move>>().unwrap());
        assert_eq!(json!(Vec::from_iter(moves.iter().map(|it| it.action()))), json!(actions));
    }
    assert_eq!(Move { row: Some(14), col: 0 }.to_string(), "14,0");
}
