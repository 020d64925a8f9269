//! Which mail goes when, under a clock that the test moves.

use std::sync::Mutex;
use std::time::Duration;

use jiff::tz::TimeZone;
use serde_json::json;

use super::*;
use crate::app::testing::{Room, here, place, request};
use crate::app::{Caller, Code, Settings};
use crate::model::DAY;

const MINUTE: Duration = Duration::from_secs(60);
const HOUR: Duration = Duration::from_secs(3600);

#[derive(Default)]
struct Postbag {
    messages: Mutex<Vec<Message>>,
    /// Whether every message fails, and whether for good.
    failure: Option<bool>,
}

impl Courier for Postbag {
    async fn send(&self, message: Message) -> Result<(), Undelivered> {
        self.messages.lock().unwrap().push(message);
        self.failure
            .map_or(Ok(()), |is_permanent| Err(Undelivered { is_permanent, cause: String::new() }))
    }
}

fn room(change: impl FnOnce(&mut MailSettings)) -> Room {
    let mut mail = MailSettings {
        turn_delay: MINUTE * 2,
        trust_addresses: true,
        reminder_time: Time::midnight(),
        time_zone: TimeZone::UTC,
        most_per_day: 1000,
    };
    change(&mut mail);
    Room::with(Settings { mail: Some(mail), ..Settings::default() })
}

async fn deliver(app: &App, failure: Option<bool>) -> Vec<Message> {
    let postbag = Postbag { failure, ..Postbag::default() };
    while app.mail().unwrap().deliver_next(&postbag).await.unwrap() {}
    postbag.messages.into_inner().unwrap()
}

/// The mailboxes that get mail now, by the part before the @.
async fn recipients(app: &App) -> Vec<String> {
    let messages = deliver(app, None).await;
    let mut names: Vec<_> =
        messages.iter().map(|sent| sent.to.reveal().replace("@example.org", "")).collect();
    names.sort();
    names
}

async fn remind(app: &App) -> Vec<Message> {
    app.mail().unwrap().queue_reminders().await.unwrap();
    deliver(app, None).await.into_iter().filter(|sent| sent.subject.contains("Reminder")).collect()
}

async fn pair(room: &Room) -> (Caller, Caller) {
    (room.account("ada").await, room.account("bob").await)
}

#[tokio::test]
async fn a_turn_is_mailed_after_the_delay_unless_the_player_has_moved() {
    let room = room(|_| ());
    let (ada, bob) = pair(&room).await;
    let id = room.duel(&ada, &bob, json!({})).await;
    room.wait(MINUTE);
    room.act(id, &ada, place(1, 1)).await.unwrap();
    room.wait(MINUTE);
    assert!(recipients(&room.app).await.is_empty());
    room.wait(MINUTE);
    let [sent] = &deliver(&room.app, None).await[..] else { panic!("one mail") };
    assert_eq!(
        (sent.to.reveal(), sent.subject.as_str()),
        ("bob@example.org", "Your turn: Tic-tac-toe with ada")
    );
    assert!(
        sent.body.contains(". . .\n. X .\n. . .")
            && sent.body.contains(&format!("https://parlour.test/m/{id}"))
    );
    room.wait(HOUR);
    assert!(recipients(&room.app).await.is_empty());
}

#[tokio::test]
async fn someone_watching_on_any_node_is_not_mailed() {
    let room = room(|_| ());
    let (ada, bob) = pair(&room).await;
    let id = room.duel(&ada, &bob, json!({})).await;
    room.wait(MINUTE * 2);
    let _watching = room.other_node().presence(id, Some(&ada.player)).await;
    assert!(recipients(&room.app).await.is_empty());
    room.act(id, &ada, place(1, 1)).await.unwrap();
    room.wait(MINUTE * 2);
    assert_eq!(recipients(&room.app).await, ["bob"]);
}

#[tokio::test]
async fn a_wheel_mail_shows_the_board_and_not_the_answer() {
    let room = room(|mail| mail.turn_delay = Duration::ZERO);
    let (ada, bob) = pair(&room).await;
    let options = json!({"rounds": 1, "puzzles": [{"category": "Food", "answer": "Hot soup"}]});
    room.duel(&ada, &bob, json!({"game": "wheel", "options": options})).await;
    let body = deliver(&room.app, None).await.remove(0).body;
    assert!(
        body.contains("Food")
            && body.contains("_ _ _   _ _ _ _")
            && !body.to_lowercase().contains("soup")
    );
}

#[tokio::test]
async fn a_temporary_failure_backs_off_and_a_permanent_one_stops() {
    let room = room(|mail| mail.turn_delay = Duration::ZERO);
    let (ada, bob) = pair(&room).await;
    room.duel(&ada, &bob, json!({})).await;
    let mut attempts = Vec::new();
    for second in 0..20 {
        attempts.extend(deliver(&room.app, Some(false)).await.iter().map(|_| second));
        room.wait(Duration::from_secs(1));
    }
    assert_eq!(attempts, [0, 2, 6, 14]);
    room.wait(MINUTE);
    assert_eq!(deliver(&room.app, Some(true)).await.len(), 1);
    room.wait(HOUR);
    assert!(recipients(&room.app).await.is_empty());
}

#[tokio::test]
async fn an_address_gets_one_confirmation_a_day_whatever_the_account_and_nothing_else() {
    let room = room(|mail| mail.trust_addresses = false);
    let sign_up = async |name: &str, email: &str| {
        let body = json!({"name": name, "password": "correct horse", "email": email});
        Caller::new(room.app.players().sign_up(None, None, request(body)).await.unwrap().player)
    };
    let ada = sign_up("Visit spam.example", "home@example.org").await;
    let [sent] = &deliver(&room.app, None).await[..] else { panic!("one mail") };
    assert!(!format!("{}{}", sent.subject, sent.body).contains("spam"));

    let bob = sign_up("Bob", "HOME@example.org").await;
    room.duel(&ada, &bob, json!({})).await;
    let from = here();
    room.app.players().request_reset(from, request(json!({"name": "bob"}))).await.unwrap();
    assert_eq!(
        room.app.resend_confirmation(&bob.player).await.err().unwrap().code,
        Code::RateLimited
    );
    room.wait(DAY + MINUTE);
    room.app.mail().unwrap().queue_reminders().await.unwrap();
    assert_eq!(recipients(&room.app).await, ["HOME"], "Bob's waited for the next day");

    for stranger in 0..8 {
        sign_up(&format!("Stranger {stranger}"), "home@ｅxample.org").await;
    }
    let mut daily = Vec::new();
    for _ in 0..8 {
        daily.push(recipients(&room.app).await.len());
        room.wait(DAY + MINUTE);
    }
    assert_eq!(daily, [0, 1, 1, 1, 1, 1, 0, 0]);
    room.app.resend_confirmation(&bob.player).await.unwrap();
    assert_eq!(recipients(&room.app).await, ["HOME"]);
}

#[tokio::test]
async fn an_invitation_is_mailed_only_if_it_still_stands_and_ten_times_a_day_at_most() {
    let room = room(|_| ());
    let (ada, bob) = pair(&room).await;
    let body =
        json!({"game": "gomoku", "seats": [{"kind": "me"}, {"kind": "player", "name": "bob"}]});
    let mut mails = Vec::new();
    for round in 0..13 {
        let invited = room.create(&ada, body.clone()).await;
        assert!(recipients(&room.app).await.is_empty());
        room.wait(MINUTE * 2);
        if round > 0 {
            mails.extend(recipients(&room.app).await);
        }
        room.app.matches().decline(invited, &bob).await.unwrap();
        assert!(recipients(&room.app).await.is_empty());
    }
    assert_eq!(mails, ["bob"; 10]);
}

#[tokio::test]
async fn mail_is_capped_for_each_recipient_and_for_the_server() {
    let room = room(|mail| mail.most_per_day = 6);
    pair(&room).await;
    let ask = async |name: &str| {
        room.app.players().request_reset(here(), request(json!({"name": name}))).await.unwrap();
        recipients(&room.app).await.len()
    };
    let mut sent = Vec::new();
    for name in ["ada"; 6].into_iter().chain(["bob"; 2]) {
        sent.push(ask(name).await);
    }
    assert_eq!(sent, [1, 1, 1, 1, 1, 0, 1, 0]);
    room.wait(DAY + MINUTE);
    assert_eq!(recipients(&room.app).await, ["bob"]);
}

#[tokio::test]
async fn the_reminder_goes_once_a_day_to_each_player_whatever_the_nodes_and_restarts() {
    let room = room(|_| ());
    let (ada, bob) = pair(&room).await;
    room.account("idle").await;
    let ids = [room.duel(&ada, &bob, json!({})).await, room.duel(&bob, &ada, json!({})).await];
    assert!(remind(&room.app).await.is_empty(), "the matches began after the last midnight");

    // No server ran at midnight.
    room.wait(HOUR * 15);
    let other = room.other_node();
    let (here, there) = tokio::join!(remind(&room.app), remind(&other));
    let sent: Vec<_> = here.iter().chain(&there).collect();
    assert_eq!(sent.len(), 2);
    assert!(sent.iter().all(|sent| ids.iter().all(|id| sent.body.contains(&id.to_string()))));
    assert!(remind(&room.other_node()).await.is_empty());
    room.wait(DAY);
    assert_eq!(remind(&room.app).await.len(), 2);
}

#[tokio::test]
async fn an_hour_that_the_clocks_skip_or_repeat_has_one_reminder() {
    // In 2030 Berlin skips 02:30 on 31 March and repeats it on 27 October.
    for (days_ahead, expected_hours) in [(87, [14, 38, 61]), (297, [13, 37, 62])] {
        let room = room(|mail| {
            mail.reminder_time = Time::constant(2, 30, 0, 0);
            mail.time_zone = TimeZone::posix("CET-1CEST,M3.5.0,M10.5.0/3").unwrap();
        });
        room.wait(DAY * days_ahead);
        room.duel(&room.account("ada").await, &room.guest("Bob").await, json!({})).await;
        let mut hours = Vec::new();
        for hour in 0..72 {
            hours.extend(remind(&room.app).await.iter().map(|_| hour));
            room.wait(HOUR);
        }
        assert_eq!(hours, expected_hours);
    }
}
