use serde_json::{Value, json};

use super::*;
use crate::conformance::{Probe, nothing_hidden};
use crate::{Chance, Game, Input, Reason, Refusal, Setup, Status, Viewer};

impl Probe for FourInARow {
    nothing_hidden!();
}

impl Probe for Ultimate {
    const THOROUGH_EVERY: u64 = 10;

    nothing_hidden!();
}

impl Probe for Gomoku {
    const THOROUGH_EVERY: u64 = 50;

    nothing_hidden!();

    fn random_options(chance: &mut dyn Chance) -> Value {
        let (rows, cols) = (3 + chance.below(18), 3 + chance.below(8));
        json!({"rows": rows, "cols": cols, "line": 2 + chance.below(rows.min(5) - 1), "exact": chance.percent(50)})
    }
}

struct NoChance;

impl Chance for NoChance {
    fn below(&mut self, _: usize) -> usize {
        panic!("these games have no chance")
    }
}

fn opening<G: Game<State = State>>(options: Value) -> Result<State, Refusal> {
    G::start(serde_json::from_value(options).unwrap(), &Setup::new(2), &mut NoChance)
}

fn after<G: Game<State = State>>(
    mut state: State,
    actions: impl IntoIterator<Item = G::Action>,
) -> Result<State, Refusal> {
    for action in actions {
        for event in G::decide(&state, Input::Act(state.board.turn(), action), &mut NoChance)? {
            G::apply(&mut state, &event);
        }
    }
    Ok(state)
}

fn placed<G: Game<State = State, Action = Action>>(
    options: Value,
    cells: &[(i64, i64)],
) -> Result<State, Refusal> {
    after::<G>(opening::<G>(options)?, cells.iter().map(|&(row, col)| Action::Place { row, col }))
}

fn reason(state: &State) -> Option<Reason> {
    if let Status::Over(outcome) = state.status() { Some(outcome.reason) } else { None }
}

/// Adds the number of moves at each depth to `counts`.
fn count_moves<G: Game<State = State>>(state: &State, counts: &mut [usize]) {
    let actions =
        if reason(state).is_none() { G::actions(state, state.board.turn()) } else { Vec::new() };
    counts[0] += actions.len();
    if counts.len() > 1 {
        for action in actions {
            count_moves::<G>(&after::<G>(state.clone(), [action]).unwrap(), &mut counts[1..]);
        }
    }
}

#[test]
fn four_in_a_row_has_the_known_move_counts() {
    let mut counts = [0; 8];
    count_moves::<FourInARow>(&opening::<FourInARow>(json!({})).unwrap(), &mut counts);
    assert_eq!(counts, [7, 49, 343, 2_401, 16_807, 117_649, 823_536, 5_673_234]);
}

#[test]
fn ultimate_has_the_known_move_counts() {
    let mut counts = [0; 7];
    count_moves::<Ultimate>(&opening::<Ultimate>(json!({})).unwrap(), &mut counts);
    assert_eq!(counts, [81, 720, 6_336, 55_080, 473_256, 4_020_960, 33_782_544]);
}

#[test]
fn gomoku_on_three_by_three_counts_as_tic_tac_toe() {
    let mut counts = [0; 9];
    count_moves::<Gomoku>(
        &opening::<Gomoku>(json!({"rows": 3, "cols": 3, "line": 3})).unwrap(),
        &mut counts,
    );
    assert_eq!(counts, [9, 72, 504, 3_024, 15_120, 54_720, 148_176, 200_448, 127_872]);
}

#[test]
fn six_in_a_row_win_unless_the_line_must_be_exact() {
    let six =
        [(7, 0), (0, 0), (7, 1), (0, 2), (7, 2), (0, 4), (7, 4), (0, 6), (7, 5), (0, 8), (7, 3)];
    assert_eq!(reason(&placed::<Gomoku>(json!({}), &six).unwrap()), Some(Reason::Line));
    assert_eq!(reason(&placed::<Gomoku>(json!({"exact": true}), &six).unwrap()), None);
}

#[test]
fn a_gomoku_board_that_cannot_be_played_is_refused_by_name() {
    for (options, name) in [
        (json!({"rows": 2}), "rows"),
        (json!({"cols": 21}), "cols"),
        (json!({"rows": 4, "cols": 4}), "line"),
    ] {
        assert!(opening::<Gomoku>(options).err().unwrap().detail.contains(name));
    }
}

#[test]
fn a_disc_falls_to_the_bottom_and_a_full_column_takes_no_more() {
    let drops = |count| {
        after::<FourInARow>(
            opening::<FourInARow>(json!({})).unwrap(),
            vec![Drop::Drop { col: 3 }; count],
        )
    };
    assert_eq!(drops(1).unwrap().last, Some(Cell { row: 5, col: 3 }));
    assert_eq!(drops(7).err().unwrap().code, "column_full");
}

#[test]
fn the_view_says_where_each_legal_move_sends_the_opponent() {
    let sends_to = |cells: &[_]| {
        Ultimate::view(&placed::<Ultimate>(json!({}), cells).unwrap(), Viewer::SPECTATOR).sends_to
    };
    let won = [(0, 1), (0, 3), (0, 2), (0, 6), (0, 0)];
    assert_eq!(sends_to(&[]), ["012012012", "345345345", "678678678"].repeat(3));
    let closing = sends_to(&won[..4]);
    assert_eq!(closing[..3], ["*........", "345......", "678......"]);
    assert_eq!(closing[3..], ["........."; 6]);
    assert_eq!(sends_to(&won)[..4], ["....12.12", "...345345", "...678678", "*12*12*12"]);
}

#[test]
fn a_move_sends_the_opponent_to_its_board_and_a_closed_board_frees_them() {
    assert_eq!(placed::<Ultimate>(json!({}), &[(0, 1), (4, 4)]).err().unwrap().code, "wrong_board");
    let won = [(0, 1), (0, 3), (0, 2), (0, 6), (0, 0)];
    let view = Ultimate::view(&placed::<Ultimate>(json!({}), &won).unwrap(), Viewer::SPECTATOR);
    assert_eq!((view.boards[0].as_str(), view.playable.len()), ("X..", 8));
    assert_eq!(
        placed::<Ultimate>(json!({}), &[&won[..], &[(1, 1)]].concat()).err().unwrap().code,
        "board_closed"
    );
}
