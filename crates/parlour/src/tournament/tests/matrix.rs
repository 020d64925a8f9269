//! Every command in every phase of a Swiss of P1 to P4, in which P2 sits out the next round.
//!
//! `+` is accepted, `O` too late since it is over, `w` told to wait, and `-` refused by name.

use super::evening::*;
use crate::model::read_host_action;
use crate::tournament::{Actor, Command, possible};

const HOSTS: &str = "
    phase         check_in playing between over
    start         +        -       -       O
    next_round    w        w       +       O
    pause         w        +       +       O
    resume        w        +       +       O
    end           +        +       +       +
    set_last_round w       +       +       O
    lock          +        +       +       O
    unlock        +        +       +       O
    set_advance   +        +       +       O
    set_rounds    +        +       +       O
    add_computer  +        +       +       O
    add_person    +        +       +       O
    admit         +        +       +       O
    remove        +        +       +       O
    rename        +        +       +       +
    sit_out       +        +       +       O
    sit_in        +        +       +       O
    forfeit       w        +       -       O
    set_result    w        +       +       +";

fn in_phase(column: usize) -> Evening {
    let mut evening = Evening::of(4, json!({"advance": "host"}));
    if column > 0 {
        evening.direct("start");
    }
    if column > 1 {
        evening.draw_all();
    }
    evening.direct(about("sit_out", 2));
    if column > 2 {
        evening.direct("end");
    }
    assert_eq!(evening.current.phase() as usize, column);
    evening
}

fn action(kind: &str) -> Value {
    let is_result = kind == "set_result";
    json!({
        "type": kind, "entrant": "P1", "name": "Zed", "advance": "auto", "rounds": 2, "last": true,
        "round": is_result.then_some(1), "board": 1, "points": [1, 0],
    })
}

#[test]
fn the_host_may_do_what_the_table_says_and_nobody_else_anything() {
    for row in HOSTS.trim().lines().skip(1) {
        let cells = Vec::from_iter(row.split_whitespace());
        for (column, &expected) in cells[1..].iter().enumerate() {
            let (mut evening, action) = (in_phase(column), action(cells[0]));
            for other in [1, 9] {
                let command = Command::Host(read_host_action(&action).unwrap());
                assert_eq!(
                    evening.send(Actor::Player(player(other)), command).unwrap_err(),
                    "host_only"
                );
            }
            let is_offered =
                json!(possible(&evening.current)).as_array().unwrap().contains(&action["type"]);
            let version = evening.current.version;
            let got = match evening.try_to(action).as_ref().map_err(String::as_str) {
                Ok(()) => "+",
                Err("tournament_over") => "O",
                Err("not_started" | "round_unfinished") => "w",
                Err(_) => "-",
            };
            assert_eq!(got, expected, "{} in column {column}", cells[0]);
            assert!(!is_offered || got == "+", "{} is offered in vain", cells[0]);
            assert!(is_offered || evening.current.version == version, "{} is hidden", cells[0]);
        }
    }
}

#[test]
fn the_operator_may_end_it_and_nothing_else() {
    for kind in HOSTS.trim().lines().skip(1).filter_map(|row| row.split_whitespace().next()) {
        for column in 0..4 {
            let (mut evening, command) =
                (in_phase(column), read_host_action(&action(kind)).unwrap());
            let answer = evening.send(Actor::Operator, Command::Host(command));
            assert_eq!(answer, if kind == "end" { Ok(()) } else { Err("host_only".to_owned()) });
            assert_eq!(evening.current.progress.stage.is_live(), kind != "end" && column < 3);
        }
    }
}

#[test]
fn a_second_press_changes_nothing_but_for_adding_someone() {
    for kind in HOSTS.trim().lines().skip(1).filter_map(|row| row.split_whitespace().next()) {
        for column in 0..4 {
            let (mut evening, mut action) = (in_phase(column), action(kind));
            action["round"] = 1.into();
            let is_accepted = evening.try_to(action.clone()).is_ok();
            let version = evening.current.version;
            let _ = evening.try_to(action);
            let has_changed = evening.current.version > version;
            assert_eq!(has_changed, is_accepted && kind.starts_with("add_"), "{kind} {column}");
        }
    }
}

#[test]
fn anyone_may_join_and_leave_until_the_end() {
    for column in 0..3 {
        let mut evening = in_phase(column);
        assert_eq!([evening.join(9), evening.leave(9), evening.leave(9)], [Ok(()), Ok(()), Ok(())]);
    }
    let mut over = in_phase(3);
    assert_eq!([over.join(9).unwrap_err(), over.leave(1).unwrap_err()], ["tournament_over"; 2]);
    assert_eq!(in_phase(1).leave(9).unwrap_err(), "not_entered");
}
