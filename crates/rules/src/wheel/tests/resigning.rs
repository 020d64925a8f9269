use super::table::*;
use crate::wheel::Phase;
use crate::wheel::Wedge::{LoseTurn, Points};
use crate::{Input, Reason};

#[test]
fn of_two_seats_the_one_who_resigns_loses_whatever_the_bank() {
    let mut table = Table::with_puzzles(["HOT SOUP", "COLD TEA"]);
    table.spin_onto(Points(500)).call('T').solve("hot soup").resign(FIRST);
    assert_eq!(table.result(), Some((vec![2, 1], Reason::Resignation)));
}

#[test]
fn with_three_seats_one_who_resigns_drops_out_and_play_goes_on() {
    let mut table = Table::seating(3, ["HOT SOUP", "COLD TEA"]);
    assert_eq!(table.resign(SECOND).to_act(), [FIRST]);
    assert_eq!(table.view().out, [seat(SECOND)]);
    assert_eq!(table.spin_onto(LoseTurn).to_act(), [THIRD]);
    assert_eq!(table.solve("hot soup").to_act(), [FIRST, THIRD]);
}

#[test]
fn resigning_after_a_spin_passes_the_turn_but_not_the_spin() {
    let mut table = Table::seating(3, ["HOT SOUP"]);
    table.spin_onto(Points(500)).resign(FIRST);
    assert_eq!((table.view().phase, table.to_act()), (Phase::Choosing, vec![SECOND]));
}

#[test]
fn resigning_out_of_turn_leaves_anothers_spin_standing() {
    let mut table = Table::seating(3, ["HOT SOUP"]);
    assert_eq!(table.spin_onto(Points(500)).resign(THIRD).call('T').round_score(FIRST), 500);
}

#[test]
fn when_the_solver_resigns_the_next_seat_starts_the_next_round() {
    let mut table = Table::seating(3, ["HOT SOUP", "COLD TEA"]);
    let view = table.solve("hot soup").resign(FIRST).view();
    assert_eq!((view.phase, view.turn), (Phase::RoundOver, seat(SECOND)));
    assert_eq!(table.next_round().to_act(), [SECOND]);
}

#[test]
fn resigning_before_the_deal_does_not_open_a_round() {
    let position = start(3, &serde_json::json!({})).unwrap();
    let mut table = Table { position, steps: Vec::new() };
    assert_eq!(table.resign(FIRST).view().phase, Phase::Waiting);
}

#[test]
fn a_puzzle_is_given_up_when_the_last_seat_to_answer_resigns() {
    let mut table = Table::seating(3, ["HOT SOUP", "COLD TEA"]);
    assert_eq!(table.give_up().give_up().resign(THIRD).view().phase, Phase::RoundOver);
}

#[test]
fn an_offer_to_give_up_lapses_when_its_seat_resigns() {
    let mut table = Table::seating(3, ["HOT SOUP"]);
    table.give_up().resign(FIRST);
    assert_eq!((table.view().phase, table.to_act()), (Phase::Choosing, vec![SECOND]));
}

#[test]
fn those_who_resigned_come_last_and_the_earliest_last_of_all() {
    let mut table = Table::seating(4, ["HOT SOUP", "COLD TEA"]);
    table.spin_onto(Points(500)).call('T').solve("hot soup").next_round();
    table.resign(FIRST).resign(THIRD).solve("cold tea");
    assert_eq!(table.result(), Some((vec![4, 1, 3, 1], Reason::Score)));
}

#[test]
fn the_last_seat_left_wins() {
    let mut table = Table::seating(3, ["HOT SOUP"]);
    table.resign(THIRD).resign(FIRST);
    assert_eq!(table.result(), Some((vec![2, 1, 3], Reason::Resignation)));
}

#[test]
fn a_seat_resigns_only_once() {
    let mut table = Table::seating(3, ["HOT SOUP"]);
    assert_eq!(table.resign(THIRD).refusal(Input::Resign(seat(THIRD))).code, "already_out");
}
