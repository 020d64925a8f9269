use super::*;
use crate::Status;

#[test]
fn a_found_letter_costs_50_an_absent_one_100_and_a_wrong_solve_150() {
    let mut game = Playing::of(&["jirafa", "oso"]);
    assert_eq!(game.view()["worth"], 1000);
    assert_eq!(game.call("a").view()["worth"], 950, "once, however many tiles it turns");
    assert_eq!(game.call("z").view()["worth"], 850);
    let view = game.solve("girafa").view();
    assert_eq!(json!([view["worth"], view["misses"], view["points"]]), json!([700, 2, 0]));
    assert_eq!(json!([view["pattern"], view["answer"]]), json!(["___A_A", null]));
    let view = game.solve("Jirafa!").view();
    assert_eq!(json!([view["points"], view["pattern"]]), json!([700, "JIRAFA"]));
    assert_eq!(game.choose("continue").solve("oso").view()["points"], 1700);
    assert!(matches!(game.0.status(), Status::Over(_)));
}

#[test]
fn a_full_board_must_still_be_typed_and_banks_at_least_100() {
    let answer = "abcdefghijklmnopqrstuv";
    let mut game = Playing::of(&[answer]);
    let view = game.call(answer).view();
    assert_eq!(json!([view["phase"], view["pattern"]]), json!(["solving", answer.to_uppercase()]));
    assert_eq!(game.solve(answer).view()["points"], 100);
}

#[test]
fn the_sixth_miss_or_a_pass_banks_nothing_and_shows_the_answer() {
    let mut game = Playing::of(&["oso", "gato", "pez"]);
    assert_eq!(game.call("abc").solve("x").solve("y").view()["phase"], "solving");
    assert_eq!(game.call("d").view()["answer"], "oso");
    assert_eq!(game.choose("continue").view()["misses"], 0);
    assert_eq!(game.choose("pass").view()["answer"], "gato");
    game.choose("continue").call("abcdf").solve("x");
    assert_eq!(game.outcomes(), json!(["failed", "passed", "failed"]));
    assert_eq!(game.view()["points"], 0);
}

#[test]
fn what_is_refused_costs_nothing() {
    let mut game = Playing::of(&["café", "oso"]);
    let before = game.call("ez").view();
    for (action, reason) in [
        (json!({"type": "call", "letter": "É"}), "already_called"),
        (json!({"type": "call", "letter": "z"}), "already_called"),
        (json!({"type": "call", "letter": "7"}), "not_a_letter"),
        (json!({"type": "solve", "text": " ?! "}), "empty_solve"),
        (json!({"type": "solve", "text": "x".repeat(3001)}), "solve_too_long"),
        (json!({"type": "continue"}), "wrong_phase"),
    ] {
        assert_eq!(game.attempt(action).err(), Some(reason));
    }
    assert_eq!(game.view(), before);
    assert_eq!(game.solve("cafe").attempt(json!({"type": "pass"})).err(), Some("wrong_phase"));
}

#[test]
fn a_wrong_solve_is_kept_as_typed_within_bounds_and_only_its_seat_sees_it() {
    let mut game = Playing::of(&["oso"]);
    game.solve(" =Osa\t1 ").solve(&"é".repeat(1000));
    assert_eq!(game.view()["wrong_solves"], json!([" =Osa 1 ", "é".repeat(203) + "…"]));
    assert_eq!(json!(game.0.view(Viewer::SPECTATOR))["wrong_solves"], json!([]));
}

#[test]
fn a_list_is_played_whole_and_a_pack_five_at_a_time() {
    let rounds = |options| Playing::with(options, false).view()["rounds"].clone();
    assert_eq!(rounds(json!({"puzzles": listed(&["a"; 7])})), 7);
    assert_eq!(rounds(json!({"puzzles": listed(&["a"; 101])})), 100);
    assert_eq!(rounds(json!({"language": "es"})), 5);
    assert_eq!(rounds(json!({"pack": "fr", "rounds": 100})), 100);
    let rules = catalog::find("solo-puzzle").unwrap();
    for options in [
        json!({"puzzles": []}),
        json!({"puzzles": listed(&["a"]), "rounds": 2}),
        json!({"rounds": 101}),
        json!({"paced": true}),
    ] {
        let refusal = rules.start(&options, &Setup::new(1), &mut AnyChance).err();
        assert_eq!(refusal.map(|it| it.code), Some("invalid_option"), "{options}");
    }
}
