use std::collections::HashMap;

use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde_json::json;

use super::*;
use crate::conformance::{Probe, nothing_hidden};
use crate::{Game, Input, Outcome, Position, Reason, Refusal, Seat, Setup, Status, catalog};

impl Probe for TicTacToe {
    nothing_hidden!();
}

fn chance() -> SmallRng {
    SmallRng::seed_from_u64(0)
}

fn start(options: serde_json::Value, seats: usize) -> Result<Position, Refusal> {
    catalog::find("tic-tac-toe").unwrap().start(&options, &Setup::new(seats), &mut chance())
}

fn place(position: &Position, seat: Seat, row: i64, col: i64) -> Result<Position, Refusal> {
    let action = json!({"type": "place", "row": row, "col": col});
    Ok(position.after(&position.decide(Input::Act(seat, &action), &mut chance())?))
}

/// Cells are numbered 1 to 9, row by row.
fn after(cells: &[i64]) -> Position {
    cells.iter().fold(start(json!({}), 2).unwrap(), |position, cell| {
        let seat = position.status().to_act().first().unwrap();
        place(&position, seat, (cell - 1) / 3, (cell - 1) % 3).unwrap()
    })
}

fn over(places: [u8; 2], reason: Reason) -> Status {
    Status::Over(Outcome { places: places.to_vec(), reason })
}

fn refusal(attempt: Result<Position, Refusal>) -> &'static str {
    attempt.err().expect("a refusal").code
}

#[test]
fn x_starts_and_the_seats_alternate() {
    assert_eq!(after(&[]).status().to_act(), Seat::FIRST.into());
    assert_eq!(after(&[5]).status().to_act(), Seat::SECOND.into());
    assert_eq!(refusal(place(&after(&[]), Seat::SECOND, 0, 0)), "not_your_turn");
}

#[test]
fn a_win_on_the_ninth_move_is_a_win() {
    assert_eq!(after(&[1, 2, 3, 4, 5, 6, 8, 7, 9]).status(), over([1, 2], Reason::Line));
}

#[test]
fn a_full_board_without_a_line_is_a_draw() {
    assert_eq!(after(&[1, 2, 3, 5, 4, 6, 8, 7, 9]).status(), over([1, 1], Reason::Draw));
}

#[test]
fn one_mark_can_complete_two_lines() {
    let view: View =
        after(&[2, 5, 3, 6, 4, 8, 7, 9, 1]).view(crate::Viewer::SPECTATOR).read().unwrap();
    let corner = |row, col| Cell { row, col };
    assert_eq!(view.lines, [[corner(0, 0), corner(0, 2)], [corner(0, 0), corner(2, 0)]]);
}

#[test]
fn a_mark_needs_a_free_cell_on_the_board() {
    assert_eq!(refusal(place(&after(&[5]), Seat::SECOND, 1, 1)), "cell_taken");
    for (row, col) in [(3, 0), (0, 3), (-1, 0), (0, i64::MIN)] {
        assert_eq!(refusal(place(&after(&[]), Seat::FIRST, row, col)), "off_board");
    }
}

#[test]
fn nobody_moves_after_a_win() {
    assert_eq!(refusal(place(&after(&[1, 4, 2, 5, 3]), Seat::SECOND, 1, 2)), "match_over");
}

#[test]
fn a_seat_may_resign_out_of_turn_and_loses() {
    let position = after(&[5]);
    let events = position.decide(Input::Resign(Seat::FIRST), &mut chance()).unwrap();
    assert_eq!(position.after(&events).status(), over([2, 1], Reason::Resignation));
}

#[test]
fn the_game_takes_two_seats_and_no_options() {
    assert_eq!(refusal(start(json!({}), 3)), "seat_count");
    assert!(start(json!({"rows": 4}), 2).err().unwrap().detail.contains("rows"));
}

/// Visits the state reached by every sequence of legal moves.
fn walk(state: &State, visit: &mut impl FnMut(&State)) {
    visit(state);
    let Some(seat) = TicTacToe::status(state).to_act().first() else { return };
    for action in TicTacToe::actions(state, seat) {
        let mut next = state.clone();
        for event in TicTacToe::decide(state, Input::Act(seat, action), &mut chance()).unwrap() {
            TicTacToe::apply(&mut next, &event);
        }
        walk(&next, visit);
    }
}

/// Adds one to X's wins, O's wins or the draws.
fn tally(counts: &mut [u32; 3], status: &Status) {
    if let Status::Over(outcome) = status {
        let kind = [[1, 2], [2, 1], [1, 1]].iter().position(|places| *places == *outcome.places);
        counts[kind.unwrap()] += 1;
    }
}

#[test]
fn there_are_5478_positions_of_which_958_are_final() {
    let mut positions = HashMap::new();
    walk(&State::new(3, 3, Goal::of(3)), &mut |state| {
        positions.insert(state.board.clone(), state.status());
    });
    let mut finals = [0; 3];
    positions.values().for_each(|status| tally(&mut finals, status));
    assert_eq!((positions.len(), finals.iter().sum(), finals), (5_478, 958, [626, 316, 16]));
}

#[test]
fn there_are_255168_games() {
    let mut games = [0; 3];
    walk(&State::new(3, 3, Goal::of(3)), &mut |state| tally(&mut games, &state.status()));
    assert_eq!((games.iter().sum(), games), (255_168, [131_184, 77_904, 46_080]));
}
