use std::sync::Arc;
use std::time::Duration;

use parlour_rules::alphabet::Alphabet;
use parlour_rules::{Cue, Deck};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde_json::{Value, json};

use super::*;
use crate::model::{DAY, Decision, Kind, MatchId, Moment, Name, Now, Pace, Participant, Phase};
use crate::model::{Player, PlayerId, Quiz};

const NOW: Now = Now { wall: Moment::EPOCH, play: Moment::EPOCH };

fn chance() -> SmallRng {
    SmallRng::seed_from_u64(1)
}

fn name(text: &str) -> Name {
    text.parse().unwrap()
}

fn quiz(pace: Pace, names: &[&str]) -> Quiz {
    let puzzles = serde_json::from_value(json!([{"answer": "oso"}, {"answer": "pez"}])).unwrap();
    let settings = Settings {
        name: "Animals".to_owned(),
        pace,
        strict: false,
        seconds: None,
        closes_at: None,
        own_order: false,
        names: names.iter().copied().map(name).collect(),
    };
    let deck = Deck { alphabet: &Alphabet::all()[0], puzzles };
    open(PlayerId::new(NOW.wall), settings, deck, NOW.wall, &mut chance()).unwrap()
}

/// Participants who have joined and have these points, numbered from 1.
fn with_points(quiz: Quiz, points: &[u32]) -> Quiz {
    let joined = (1..).zip(points).map(|(number, &points)| Participant {
        player: Some(PlayerId::new(NOW.wall)),
        attempt: Some(MatchId::new(NOW.wall)),
        attempts: 1,
        points,
        ..Participant::new(number, name(&format!("P{number}")), false)
    });
    Quiz { participants: Arc::new(joined.collect()), ..quiz }
}

/// The next version, `None` if nothing changes, or the reason for a refusal.
fn attempt(quiz: &Quiz, by: PlayerId, action: &Value, now: Now) -> Result<Option<Quiz>, String> {
    let command = Command::Host(crate::model::read_host_action(action).unwrap());
    match decide(quiz, Actor::Player(by), &command, now, &mut chance()) {
        Ok(Decision::Step(step) | Decision::Overdue(step)) => Ok(Some((*step.next).clone())),
        Ok(Decision::Unchanged) => Ok(None),
        Err(refusal) => Err(refusal.reason().to_owned()),
    }
}

fn after(quiz: Quiz, kinds: &[&str]) -> Quiz {
    let step =
        |quiz: Quiz, kind| attempt(&quiz, quiz.host.unwrap(), &json!(kind), NOW).unwrap().unwrap();
    kinds.iter().fold(quiz, step)
}

fn joining(quiz: &Quiz, request: Value) -> Result<Admission, String> {
    let player = Player::new(PlayerId::new(NOW.wall), name("Otter"), Kind::Guest);
    let request = serde_json::from_value(request).unwrap();
    admit(quiz, &player, &request, NOW).map_err(|refusal| refusal.reason().to_owned())
}

#[test]
#[rustfmt::skip]
fn what_the_host_may_do_in_each_phase_and_that_nobody_else_may_but_the_operator_close() {
    let [live, own] = [Pace::Host, Pace::Own].map(|pace| {
        let listed = quiz(pace, &["P1", "Absent"]);
        let mut class = with_points(listed.clone(), &[0]);
        Arc::make_mut(&mut class.participants).push(listed.participants[1].clone());
        class
    });
    let states = [
        live.clone(), after(live.clone(), &["start"]), after(live.clone(), &["start", "reveal"]),
        after(live, &["close"]), own.clone(), after(own, &["close"]),
    ];
    let (ok, same, closed, early, pace) = ("ok", "same", "quiz_closed", "not_started", "invalid_quiz");
    let of_one = |kind| json!({"type": kind, "participant": 1, "name": "New"});
    let unlist_absent = json!({"type": "unlist", "participant": 2});
    let closing = json!({"type": "set_closing", "closes_at": NOW.wall + DAY});
    for (action, expected) in [
        //                       Lobby  Solving Answer Over    Own: open  closed
        (json!("start"),        [ok,    same,   same,  closed, same,      closed]),
        (json!("reveal"),       [early, ok,     same,  closed, pace,      pace]),
        (json!("continue"),     [early, ok,     ok,    closed, pace,      pace]),
        (json!("close"),        [ok,    ok,     ok,    same,   ok,        same]),
        (json!("lock"),         [ok,    ok,     ok,    closed, ok,        closed]),
        (json!("unlock"),       [same,  same,   same,  closed, same,      closed]),
        (closing,               [pace,  pace,   pace,  pace,   ok,        ok]),
        (of_one("allow_retry"), [ok,    ok,     ok,    closed, ok,        closed]),
        (of_one("enlist"),      [ok; 6]),
        (of_one("unlist"),      ["has_attempt"; 6]),
        (unlist_absent,         [ok; 6]),
        (of_one("rename"),      [ok; 6]),
        (of_one("remove"),      [ok; 6]),
        (of_one("move"),        [ok; 6]),
    ] {
        let outcome = |quiz: &Quiz, by: Option<PlayerId>| match attempt(quiz, by.unwrap(), &action, NOW) {
            Ok(next) => if next.is_some() { ok } else { same }.to_owned(),
            Err(reason) => reason,
        };
        assert_eq!(states.each_ref().map(|quiz| outcome(quiz, quiz.host)), expected, "{action}");
        assert_eq!(states.each_ref().map(|quiz| outcome(quiz, quiz.participants[0].player)), ["host_only"; 6]);
        let command = Command::Host(crate::model::read_host_action(&action).unwrap());
        let is_operators = |quiz| decide(quiz, Actor::Operator, &command, NOW, &mut chance()).is_ok();
        assert_eq!(states.each_ref().map(is_operators), [action == "close"; 6], "{action}");
    }
}

#[test]
fn continue_goes_from_puzzle_to_answer_to_puzzle_and_ends_on_the_podium() {
    let mut current = after(quiz(Pace::Host, &[]), &["start"]);
    for cue in [Cue::Open(1), Cue::Reveal(1), Cue::Open(2), Cue::Reveal(2)] {
        assert_eq!(current.run.cue(NOW), Some(cue));
        current = after(current, &["continue"]);
    }
    assert_eq!(current.run.phase, Phase::Over);
}

#[test]
fn a_second_tap_for_a_round_that_is_past_skips_nothing() {
    let second = after(quiz(Pace::Host, &[]), &["start", "reveal", "continue"]);
    for kind in ["continue", "reveal"] {
        let late = json!({"type": kind, "round": 1});
        assert!(attempt(&second, second.host.unwrap(), &late, NOW).unwrap().is_none());
    }
}

#[test]
fn a_puzzle_ends_with_its_time_or_when_all_who_joined_are_done() {
    let is_due = |quiz: &Quiz, seconds| {
        let now = Now { play: NOW.play + Duration::from_secs(seconds), ..NOW };
        let decision = decide(quiz, Actor::Server, &Command::Wait, now, &mut chance());
        matches!(decision, Ok(Decision::Overdue(step)) if step.next.run.phase == Phase::Answer)
    };
    let empty = after(quiz(Pace::Host, &["Absent"]), &["start"]);
    assert_eq!([59, 60].map(|seconds| is_due(&empty, seconds)), [false, true]);
    let mut current = with_points(empty.clone(), &[0, 0]);
    Arc::make_mut(&mut current.participants).push(empty.participants[0].clone());
    for (at, is_last) in [(0, false), (1, true)] {
        Arc::make_mut(&mut current.participants)[at].marked = 1;
        assert_eq!(is_due(&current, 0), is_last);
    }
}

#[test]
fn the_leaders_are_the_best_five_and_never_whoever_is_last() {
    let places = |points: &[u32], kinds: &[&str]| {
        let quiz = after(with_points(quiz(Pace::Host, &[]), points), kinds);
        Vec::from_iter(leaders(&quiz).iter().map(|leader| (leader.id, leader.place)))
    };
    let shown = ["start", "reveal"];
    let eight = [100, 700, 900, 700, 200, 300, 400, 50];
    assert_eq!(places(&eight, &shown), [(3, 1), (2, 2), (4, 2), (7, 4), (6, 5)]);
    assert_eq!(places(&eight, &["start"]), [], "a lead would tell who has solved it");
    assert_eq!(places(&[500, 900, 500], &shown), [(2, 1)]);
    assert_eq!(places(&[900, 900], &shown), [(1, 1), (2, 1)]);
    assert_eq!(places(&[0, 0], &shown), []);
}

#[test]
fn a_join_is_refused_by_name() {
    let reason = |quiz: &Quiz, request| joining(quiz, request).unwrap_err();
    let open = with_points(quiz(Pace::Own, &[]), &[0]);
    assert_eq!(joining(&open, json!({})), Ok(Admission::Newcomer(name("Otter"))));
    assert_eq!(reason(&open, json!({"name": " ｐ1"})), "name_taken");
    assert_eq!(reason(&open, json!({"move_code": ""})), "wrong_move_code");
    assert_eq!(reason(&after(open.clone(), &["lock"]), json!({})), "locked");
    assert_eq!(reason(&after(open.clone(), &["close"]), json!({})), "quiz_closed");
    assert_eq!(reason(&with_points(open, &[0; MOST_PEOPLE]), json!({})), "quiz_full");

    let class = quiz(Pace::Own, &["Zoë"]);
    assert_eq!(reason(&class, json!({"name": "Zoe"})), "name_not_listed");
    let listed = Admission::Attempt(class.participants[0].clone());
    assert_eq!(joining(&class, json!({"name": "zoë"})), Ok(listed));
}
