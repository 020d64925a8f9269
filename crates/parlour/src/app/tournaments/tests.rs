use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};

use crate::app::testing::{Room, place, request, with};
use crate::app::{App, Caller, Code, Result};
use crate::model::tournament::Tournament;
use crate::model::{DAY, Match, Stage, Subject, TournamentId};
use crate::store;
use crate::tournament::{Actor, Command, HostCommand};

const SECOND: Duration = Duration::from_secs(1);

/// A tournament of Ada and Bob, with their first match in play.
struct Duel {
    room: Room,
    id: TournamentId,
    host: Caller,
    /// The first mover first.
    players: Vec<Caller>,
}

impl Duel {
    async fn start(terms: Value) -> Duel {
        let room = Room::new();
        let (host, usual) = (
            room.guest("Host").await,
            json!({"name": "T", "game": "tic-tac-toe", "format": "swiss"}),
        );
        let id =
            room.app.tournaments().create(&host, request(with(usual, terms))).await.unwrap().id;
        let players = vec![room.guest("Ada").await, room.guest("Bob").await];
        for player in &players {
            room.app.tournaments().join(id, player, Default::default()).await.unwrap();
        }
        let mut duel = Duel { room, id, host, players };
        duel.direct("start").await.unwrap();
        let table = duel.board().await.table.clone();
        duel.players.sort_by_key(|it| table.own_seat(it.player.id).map(|seat| seat.index()));
        duel
    }

    async fn load(&self) -> Arc<Tournament> {
        self.room.app.tournaments().get(self.id).await.unwrap()
    }

    async fn direct(&self, kind: &str) -> Result<Arc<Tournament>> {
        let (seen, action) = (self.load().await, request(json!({"action": kind})));
        self.room.app.tournaments().host_act(&seen, &self.host, action).await
    }

    async fn board(&self) -> Arc<Match> {
        self.room.load(self.load().await.pairings()[0].latest.unwrap()).await
    }

    async fn shown(&self) -> Value {
        json!(self.room.app.tournaments().view(&*self.load().await, None))
    }

    /// Does on `node` whatever the database says is due for the tournament, as after a restart.
    async fn recover(&self, node: &App) {
        for _ in 0..3 {
            let now = node.both_clocks().play;
            for (id, _) in
                node.store.read(move |tx| store::tournaments::due_by(tx, now)).await.unwrap()
            {
                node.attend(Subject::Tournament(id)).await.unwrap();
            }
        }
        let now = node.both_clocks().play;
        assert_eq!(
            node.store.read(move |tx| store::tournaments::due_by(tx, now)).await.unwrap(),
            []
        );
    }
}

#[tokio::test]
async fn someone_who_never_moves_loses_on_time_and_is_marked_absent() {
    let duel = Duel::start(json!({"turn_seconds": 30})).await;
    let id = duel.board().await.id;
    duel.room.act(id, &duel.players[0], place(0, 0)).await.unwrap();
    duel.room.wait(SECOND * 30);
    duel.room.app.attend(Subject::Match(id)).await.unwrap();
    duel.recover(&duel.room.other_node()).await;
    let shown = duel.shown().await;
    let board = &shown["pairings"][0];
    assert_eq!([&board["points"], &board["absent"]], [&json!([1.0, 0.0]), &json!([false, true])]);
    assert_eq!(shown["ending"], "completed");
}

#[tokio::test]
async fn a_pause_stops_the_boards_and_their_clocks() {
    let duel = Duel::start(json!({"clock": {"seconds": 60}})).await;
    duel.room.wait(SECOND * 10);
    duel.direct("pause").await.unwrap();
    duel.room.wait(DAY);
    let id = duel.board().await.id;
    let refusal = duel.room.act(id, &duel.players[0], place(0, 0)).await.err().unwrap();
    assert_eq!(refusal.reason(), "tournament_paused");
    assert_eq!(duel.room.seen(id).await["tournament"]["paused"], true);
    duel.direct("resume").await.unwrap();
    duel.room.act(id, &duel.players[0], place(0, 0)).await.unwrap();
    assert_eq!(duel.room.seen(id).await["clock"]["remaining_ms"], json!([50_000, 60_000]));
}

#[tokio::test]
async fn a_pause_that_reaches_a_match_after_its_end_is_ignored() {
    let duel = Duel::start(json!({})).await;
    let (tournaments, actor) =
        (duel.room.app.tournaments(), Actor::Player(duel.host.player.clone()));
    let pause = Command::Host(HostCommand::Pause);
    let paused = tournaments.apply(duel.load().await, actor, pause, None).await.unwrap();
    duel.direct("resume").await.unwrap();
    tournaments.give_orders(paused).await.unwrap();
    assert!(!duel.board().await.table.is_held());
}

#[tokio::test]
async fn orders_that_a_crash_cut_off_are_given_by_another_node() {
    let duel = Duel::start(json!({})).await;
    let (actor, end) = (Actor::Player(duel.host.player.clone()), Command::Host(HostCommand::End));
    duel.room.app.tournaments().apply(duel.load().await, actor, end, None).await.unwrap();
    assert_eq!(duel.board().await.stage, Stage::Playing);
    duel.recover(&duel.room.other_node()).await;
    assert_eq!(duel.board().await.stage, Stage::Cancelled);
}

#[tokio::test]
async fn two_nodes_that_count_one_result_open_the_next_match_once() {
    let duel = Duel::start(json!({"matches_per_pairing": 2})).await;
    duel.room
        .app
        .matches()
        .resign(duel.board().await, &duel.players[0], Default::default())
        .await
        .unwrap();
    let (other, subject) = (duel.room.other_node(), Subject::Tournament(duel.id));
    tokio::try_join!(duel.room.app.attend(subject), other.attend(subject)).unwrap();
    assert_eq!(
        duel.room.scratch.run("SELECT stage FROM matches ORDER BY stage"),
        ["finished", "playing"]
    );
    assert_eq!(duel.shown().await["pairings"][0]["points"], json!([0.0, 1.0]));
}

#[tokio::test]
async fn its_matches_count_against_nobodys_limit() {
    let duel = Duel::start(json!({})).await;
    for who in [&duel.host, &duel.players[0]].map(|it| it.player.id) {
        let count = duel.room.app.store.read(move |tx| store::participants::count_live(tx, who));
        assert_eq!(count.await.unwrap(), 0);
    }
}

#[tokio::test]
async fn a_deleted_player_forfeits_and_leaves_no_name() {
    let duel = Duel::start(json!({"matches_per_pairing": 3})).await;
    let gone = &duel.players[0].player;
    duel.room.app.players().erase(gone.id, None).await.unwrap();
    duel.recover(&duel.room.app).await;
    let shown = duel.shown().await;
    assert_eq!(
        [&shown["status"], &shown["standings"][0]["points"]],
        [&json!("finished"), &json!(3.0)]
    );
    let stored = "SELECT name FROM tournament_entrants UNION SELECT seating FROM matches";
    assert!(duel.room.scratch.run(stored).iter().all(|text| !text.contains(gone.name.as_str())));
}

#[tokio::test]
async fn a_banned_hosts_tournament_ends_and_one_with_nobody_left_is_deleted() {
    let duel = Duel::start(json!({})).await;
    let app = &duel.room.app;
    duel.direct("add_computer").await.unwrap();
    app.operator_in_shell("root").set_banned(duel.host.player.id, true).await.unwrap();
    duel.recover(app).await;
    assert_eq!(
        (duel.board().await.stage, &duel.shown().await["ending"]),
        (Stage::Cancelled, &json!("host"))
    );

    app.players().erase(duel.host.player.id, None).await.unwrap();
    duel.recover(app).await;
    app.tidy().await.unwrap();
    assert_eq!(duel.load().await.host, None, "its players still have it");
    duel.room.wait(DAY * 91);
    app.tidy().await.unwrap();
    assert_eq!(app.tournaments().get(duel.id).await.err().unwrap().code, Code::NotFound);
    assert_eq!(
        duel.room.scratch.run("SELECT id FROM matches UNION SELECT id FROM players"),
        [""; 0]
    );
}

#[tokio::test]
async fn a_host_may_have_twenty_at_once() {
    let duel = Duel::start(json!({})).await;
    let terms = json!({"name": "T", "game": "gomoku", "format": "knockout"});
    let create =
        async || duel.room.app.tournaments().create(&duel.host, request(terms.clone())).await;
    for _ in 1..20 {
        create().await.unwrap();
    }
    assert_eq!(create().await.err().unwrap().reason(), "too_many_tournaments");
    duel.direct("end").await.unwrap();
    create().await.unwrap();
}
