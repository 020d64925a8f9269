//! What only a clock in the test's hand, or a crash at a chosen moment, can show.

use std::time::Duration;

use jiff::tz::TimeZone;
use serde_json::{Value, json};

use super::*;
use crate::app::testing::{Room, here, request, with};
use crate::app::{Caller, Requester, Settings, Work};
use crate::model::{DAY, MatchId, Phase, Stage};
use crate::quiz::{Actor, Command, HostCommand};

const HOUR: Duration = Duration::from_secs(3600);

impl Room {
    async fn quiz(&self, host: &Caller, more: Value) -> QuizId {
        let body = json!({"name": "Q", "puzzles": [{"answer": "oso"}, {"answer": "pez"}]});
        let permit = self.app.permit(Work::Quick, Requester::of(()), 0).unwrap();
        self.app.quizzes().create(permit, host, request(with(body, more))).await.unwrap().id
    }

    async fn enter(&self, id: QuizId, pupil: &Caller) -> MatchId {
        let quizzes = self.app.quizzes();
        let quiz = quizzes.get(id).await.unwrap();
        quizzes.join(quiz, &pupil.player, here(), Default::default()).await.unwrap().id
    }

    /// As if the server died once the step was stored, before any match had heard of it.
    async fn step_alone(&self, id: QuizId, host: &Caller, command: HostCommand) {
        let (quizzes, actor) = (self.app.quizzes(), Actor::Player(host.player.id));
        let seen = quizzes.load(id).await.unwrap();
        quizzes.apply(seen, actor, &Command::Host(command), None).await.unwrap();
    }

    async fn report(&self, id: QuizId, host: &Caller) -> Value {
        self.app.quizzes().report(id, &host.player, |report| json!(report)).await.unwrap()
    }

    async fn daily(&self, player: &Caller) -> Value {
        json!(self.app.quizzes().daily(Some(&player.player), Default::default()).await.unwrap())
    }

    /// Solves so many of today's puzzles and passes the rest. Gives their answers.
    async fn play_daily(&self, player: &Caller, solved: usize) -> Vec<String> {
        let quizzes = self.app.quizzes();
        let attempt = quizzes.join_daily(&player.player, Default::default()).await.unwrap();
        let quiz = quizzes.load(attempt.table.quiz.as_ref().unwrap().id).await.unwrap();
        let answers = Vec::from_iter(quiz.terms.puzzles.iter().map(|it| it.answer.clone()));
        for (at, answer) in answers.iter().enumerate() {
            let action = if at < solved { solve(answer) } else { json!({"type": "pass"}) };
            if self.act(attempt.id, player, action).await.unwrap().stage.is_live() {
                self.act(attempt.id, player, json!({"type": "continue"})).await.unwrap();
            }
        }
        answers
    }

    fn rows(&self) -> usize {
        let tables =
            ["quizzes", "quiz_terms", "quiz_participants", "quiz_marks", "matches", "steps"];
        tables
            .iter()
            .map(|table| self.scratch.run(&format!("SELECT 'row' FROM {table}")).len())
            .sum()
    }
}

fn solve(text: &str) -> Value {
    json!({"type": "solve", "text": text})
}

#[tokio::test]
async fn a_move_after_the_deadline_is_never_played_though_nothing_has_fired() {
    let room = Room::new();
    let (host, ada) = (room.guest("Host").await, room.guest("Ada").await);
    let id = room.quiz(&host, json!({"pace": "host", "seconds": 20})).await;
    let attempt = room.enter(id, &ada).await;
    room.step_alone(id, &host, HostCommand::Start).await;
    room.wait(Duration::from_secs(19));
    room.act(attempt, &ada, solve("osa")).await.unwrap();
    room.wait(Duration::from_secs(1));
    assert_eq!(room.act(attempt, &ada, solve("oso")).await.err().unwrap().code, Code::NotYourTurn);
    assert_eq!(
        room.report(id, &host).await["participants"][0]["results"][0],
        json!({"outcome": "failed", "points": 0, "misses": 1, "wrong_solves": ["osa"]})
    );
}

#[tokio::test]
async fn another_node_tells_the_matches_of_a_step_whose_own_node_died() {
    let room = Room::new();
    let (host, ada) = (room.guest("Host").await, room.guest("Ada").await);
    let id = room.quiz(&host, json!({"pace": "host"})).await;
    let attempt = room.enter(id, &ada).await;
    room.step_alone(id, &host, HostCommand::Start).await;
    assert_eq!(room.seen(attempt).await["view"]["phase"], "waiting");

    let other = room.other_node();
    other.recover_due().await.unwrap();
    room.wait(Duration::from_secs(1));
    other.attend(other.next_due().await).await.unwrap();
    assert_eq!(room.seen(attempt).await["view"]["pattern"], "___");
    assert!(!room.app.quizzes().load(id).await.unwrap().run.owes_cue);
}

#[tokio::test]
async fn an_outage_moves_a_puzzles_deadline_on_and_leaves_a_closing_time_where_it_is() {
    let room = Room::new();
    room.app.beat().await.unwrap();
    let (host, ada) = (room.guest("Host").await, room.guest("Ada").await);
    let live = room.quiz(&host, json!({"pace": "host"})).await;
    let homework =
        room.quiz(&host, json!({"pace": "own", "closes_at": room.app.now() + HOUR})).await;
    let attempts = [room.enter(live, &ada).await, room.enter(homework, &ada).await];
    room.step_alone(live, &host, HostCommand::Start).await;
    room.wait(HOUR);
    room.app.beat().await.unwrap();
    room.act(attempts[0], &ada, solve("oso")).await.unwrap();
    assert_eq!(
        room.act(attempts[1], &ada, solve("oso")).await.err().unwrap().code,
        Code::MatchOver
    );
    assert_eq!(room.app.quizzes().get(homework).await.unwrap().run.phase, Phase::Over);
}

#[tokio::test]
async fn a_quiz_outlasts_idle_guests_and_then_expires_with_all_that_it_holds() {
    let room = Room::new();
    let (host, ada) = (room.guest("Host").await, room.guest("Ada").await);
    let id = room.quiz(&host, json!({"pace": "own", "closes_at": room.app.now() + DAY * 60})).await;
    let attempt = room.enter(id, &ada).await;
    room.act(attempt, &ada, solve("oso")).await.unwrap();
    room.wait(DAY * 59);
    room.app.attend(Subject::Match(attempt)).await.unwrap();
    assert_eq!(room.load(attempt).await.stage, Stage::Playing, "homework is never abandoned");

    room.wait(DAY * 90);
    room.app.attend(Subject::Quiz(id)).await.unwrap();
    room.app.tidy().await.unwrap();
    assert_eq!(room.scratch.run("SELECT name FROM players ORDER BY name"), ["Ada", "Host"]);
    assert_eq!(room.report(id, &host).await["participants"][0]["points"], 1000);
    room.wait(DAY);
    assert_eq!(room.app.quizzes().get(id).await.err().unwrap().code, Code::NotFound);
    room.app.tidy().await.unwrap();
    assert_eq!((room.rows(), room.scratch.run("SELECT name FROM players").len()), (0, 0));
}

#[tokio::test]
async fn a_deleted_pupil_leaves_marks_and_no_name_and_a_deleted_host_leaves_nothing() {
    let room = Room::new();
    let (host, ada) = (room.guest("Host").await, room.guest("Ada").await);
    let quizzes = [json!({"pace": "own"}), json!({"pace": "own", "names": ["Ada"]})];
    let mut ids = Vec::new();
    for more in quizzes {
        ids.push(room.quiz(&host, more).await);
        room.act(room.enter(ids[ids.len() - 1], &ada).await, &ada, solve("oso")).await.unwrap();
    }
    room.app.players().erase(ada.player.id, None).await.unwrap();
    for (&id, name) in ids.iter().zip(["Deleted player 1", "Ada"]) {
        let row = &room.report(id, &host).await["participants"][0];
        assert_eq!(
            json!([row["name"], row["points"], row["status"]]),
            json!([name, 1000, "unfinished"])
        );
    }
    let (again, quiz) = (room.guest("Ada").await, room.app.quizzes().get(ids[1]).await.unwrap());
    let refusal = room.app.quizzes().join(quiz, &again.player, here(), Default::default()).await;
    assert_eq!(refusal.err().unwrap().code, Code::NameTaken);
    room.enter(ids[0], &again).await;
    room.app.players().erase(host.player.id, None).await.unwrap();
    assert_eq!(room.rows(), 0);
}

#[tokio::test]
async fn the_daily_puzzle_is_the_same_for_all_and_changes_at_midnight_in_the_servers_zone() {
    let time_zone = Some(TimeZone::get("Asia/Tokyo").unwrap());
    let room = Room::with(Settings { time_zone, ..Settings::default() });
    let [ada, bo, cy] = [room.guest("Ada").await, room.guest("Ada").await, room.guest("Cy").await];
    let first = room.play_daily(&ada, 3).await;
    assert_eq!(room.daily(&bo).await["spread"], Value::Null);
    room.wait(HOUR * 3 - Duration::from_millis(1));
    assert_eq!(room.play_daily(&bo, 1).await, first);
    let late = room.app.quizzes().join_daily(&cy.player, Default::default()).await.unwrap();
    let today = room.daily(&bo).await;
    assert_eq!(
        json!([today["day"], today["changes_at"], today["players"], today["points"]]),
        json!(["2030-01-01", "2030-01-01T15:00:00Z", 3, 1000])
    );
    let counts = today["spread"].as_array().unwrap().iter().map(|band| band["count"].clone());
    assert_eq!(Value::from_iter(counts), json!([0, 0, 0, 1, 0, 0, 0, 0, 0, 1]));

    room.wait(Duration::from_millis(1));
    assert_eq!(room.daily(&ada).await["day"], "2030-01-02");
    assert!(room.play_daily(&ada, 0).await.iter().all(|answer| !first.contains(answer)));
    room.act(late.id, &cy, solve(&first[0])).await.unwrap();
    room.wait(HOUR);
    assert!(room.act(late.id, &cy, json!({"type": "continue"})).await.is_err());
}

#[tokio::test]
async fn a_streak_counts_the_days_in_a_row_with_a_puzzle_solved() {
    let room = Room::new();
    let ada = room.account("Ada").await;
    for (solved, before, after, best) in [(3, 0, 1, 1), (1, 1, 2, 2), (0, 2, 2, 2), (2, 0, 1, 2)] {
        assert_eq!(room.daily(&ada).await["streak"], before);
        room.play_daily(&ada, solved).await;
        let today = room.daily(&ada).await;
        assert_eq!(json!([today["streak"], today["best_streak"]]), json!([after, best]));
        room.wait(DAY);
    }
}
