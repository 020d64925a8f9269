use super::*;
use crate::Status;

fn paced() -> Playing {
    Playing::with(json!({"puzzles": listed(&["oso", "gato", "pez", "rana"])}), true)
}

#[test]
fn no_answer_is_shown_until_the_puzzle_is_over_for_all() {
    for finish in [json!({"type": "pass"}), json!({"type": "solve", "text": "oso"})] {
        let mut game = paced();
        assert_eq!(game.view()["pattern"], "");
        assert_eq!(game.attempt(finish.clone()).err(), Some("not_your_turn"));
        let before = game.follow(Cue::Open(1)).0.clone();
        let events = before.decide(Input::Act(Seat::FIRST, &finish), &mut AnyChance).unwrap();
        let heard =
            json!([game.attempt(finish).unwrap().view(), events.notices(Viewer::at(Seat::FIRST))]);
        assert!(!heard.to_string().to_lowercase().contains("oso"), "{heard}");
        assert_eq!(game.attempt(json!({"type": "continue"})).err(), Some("not_your_turn"));
        assert_eq!(game.follow(Cue::Reveal(1)).view()["answer"], "oso");
        assert_eq!(game.attempt(json!({"type": "continue"})).err(), Some("not_your_turn"));
    }
}

#[test]
fn a_latecomer_starts_at_the_current_puzzle() {
    let mut game = paced();
    assert_eq!(game.follow(Cue::Open(3)).solve("pez").view()["points"], 1000);
    assert_eq!(game.outcomes(), json!(["unplayed", "unplayed", "solved"]));
    assert_eq!(paced().follow(Cue::Reveal(2)).outcomes(), json!(["unplayed", "unplayed"]));
}

#[test]
fn an_old_or_repeated_cue_does_nothing() {
    let mut game = paced();
    game.follow(Cue::Open(2));
    for cue in [Cue::Open(1), Cue::Reveal(1), Cue::Open(2), Cue::Open(5)] {
        assert!(game.0.follow(cue).is_none(), "{cue:?}");
    }
    assert!(game.follow(Cue::Close).0.follow(Cue::Open(3)).is_none());
}

#[test]
fn closing_shows_no_answer_that_was_never_on_the_board() {
    let mut game = paced();
    game.follow(Cue::Open(1)).follow(Cue::Open(2)).follow(Cue::Close);
    assert!(matches!(game.0.status(), Status::Over(_)));
    assert_eq!(game.outcomes(), json!(["failed", "unplayed"]), "time ran out, and then it closed");
    assert!(!game.view().to_string().contains("pez"));
    assert_eq!(Playing::of(&["oso"]).call("o").follow(Cue::Close).outcomes(), json!(["failed"]));
}

#[test]
fn a_cue_that_ends_one_puzzle_and_opens_the_next_keeps_the_wrong_solves_of_the_first() {
    let mut game = paced();
    let before = game.follow(Cue::Open(1)).solve("osa").0.clone();
    let after = game.follow(Cue::Open(2)).0.clone();
    let marking = after.progress().unwrap().since(&before.progress().unwrap()).unwrap();
    assert_eq!((marking.slot, marking.mark.misses), (0, 1));
    assert_eq!(marking.wrong_solves, ["osa"]);
}
