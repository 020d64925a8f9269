//! Whole tournaments through the API.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::harness::tournament::{Tournament, club_night};
use crate::harness::*;

/// Plays as a program would, knowing only `GET /matches`. `choose` gives a move, or resigns.
async fn play_all(club: &Tournament, player: &Client, choose: impl Fn(&Value) -> Option<Value>) {
    let play = async {
        loop {
            let waiting = player.get("/matches?my_turn=true&wait=true").await.ok();
            for shown in waiting["items"].as_array().unwrap() {
                match choose(shown) {
                    Some(action) => player.act(&path_of(shown), action).await.ok(),
                    None => player.ask(&path_of(shown), "resign").await.ok(),
                };
            }
        }
    };
    tokio::select! {
        () = play => {}
        _ = club.until(player, |shown| shown["status"] == "finished") => {}
    }
}

/// Whoever is earlier in the alphabet wins, except that Cy and Di draw.
fn by_alphabet(shown: &Value) -> Option<Value> {
    let me = shown["your_seats"][0].as_u64().unwrap() as usize;
    let [mine, theirs] = [me, 1 - me].map(|seat| shown["seats"][seat]["name"].as_str().unwrap());
    let (row, col) = DRAW[9 - shown["legal_actions"].as_array().unwrap().len()];
    (mine < theirs || [mine, theirs] == ["Di", "Cy"]).then(|| place(row, col))
}

#[tokio::test]
async fn a_round_robin_of_five_runs_by_itself() {
    let server = Server::start();
    let club =
        Tournament::at(&server, json!({"format": "round_robin", "matches_per_pairing": 2})).await;
    let players =
        join_all(["Ada", "Bo", "Cy", "Di", "Ed"].map(|it| club.entrant(&server, it))).await;
    assert_eq!(club.direct("start").await["rounds"], 5);
    join_all(players.iter().map(|player| play_all(&club, player, by_alphabet))).await;

    let standings = &club.read("").await["standings"];
    assert_eq!(each(standings, "place"), json!([1, 2, 3, 3, 5]));
    assert_eq!(each(standings, "points"), json!([8.0, 6.0, 3.0, 3.0, 0.0]));
    assert_eq!(standings[2]["tie_breaks"], json!({"direct": 1.0, "sonneborn_berger": 3.0}));
    assert_eq!(["wins", "draws", "losses"].map(|it| &standings[2][it]), [2, 2, 4]);

    let pairings = club.read("/pairings").await;
    let (rests, boards): (Vec<_>, Vec<_>) =
        pairings["items"].as_array().unwrap().iter().partition(|it| it["points"][1].is_null());
    assert_eq!(each(&json!(rests), "points"), json!(vec![[0.0]; 5]));
    assert_eq!(boards.len(), 10);
    for board in boards {
        for (number, id) in board["matches"].as_array().unwrap().iter().enumerate() {
            let shown = club.host.get(&format!("/matches/{}", id.as_str().unwrap())).await.ok();
            assert_eq!(shown["seats"][number]["name"], board["entrants"][0], "sides alternate");
            assert_eq!(board["match_points"][number], board["points"][0].as_f64().unwrap() / 2.0);
        }
    }
    let part = club.read("/pairings?round=2&limit=2").await;
    let rest =
        club.read(&format!("/pairings?round=2&cursor={}", part["next"].as_str().unwrap())).await;
    assert_eq!([each(&part, "board"), each(&rest, "board")], [json!([1, 2]), json!([3])]);
    assert_eq!(club.host.get("/matches").await.ok()["items"], json!([]), "they are not the host's");
}

#[tokio::test]
async fn a_knockout_is_seeded_by_rating_and_ends_on_the_winners_profile() {
    let server = Server::start();
    let [ada, cy, di] =
        [server.account("Ada").await, server.account("Cy").await, server.account("Di").await];
    play([&ada, &di], &meet(&ada, &di).await, X_WINS).await;
    let club = Tournament::at(&server, json!({"format": "knockout", "listed": true})).await;
    Tournament::at(&server, json!({})).await;
    let made = club.read("").await;
    let room = di.get(&format!("/rooms/{}", made["code"].as_str().unwrap())).await.ok();
    assert_eq!(room, json!({"kind": "tournament", "id": made["id"], "url": made["url"]}));
    for player in [&di, &cy, &ada] {
        player.ask(&club.path, "join").await.ok();
    }
    let lobby = server.stranger().get("/lobby/tournaments").await.ok();
    assert_eq!(each(&lobby, "entrants"), json!([3]));
    club.direct("start").await;
    join_all([&ada, &cy, &di].map(|player| play_all(&club, player, by_alphabet))).await;

    let pairings = club.read("/pairings").await["items"].take();
    assert_eq!(
        [&pairings[0]["entrants"], &pairings[1]["entrants"]],
        [&json!(["Ada"]), &json!(["Cy", "Di"])]
    );
    assert_eq!(
        [&pairings[1]["points"], &pairings[1]["by_lot"]],
        [&json!([1.5, 1.5]), &json!(true)]
    );
    let lucky = &pairings[1]["entrants"][pairings[1]["winner"].as_u64().unwrap() as usize];
    let standings = &club.read("").await["standings"];
    assert_eq!([&standings[0]["name"], &standings[1]["name"]], [&json!("Ada"), lucky]);
    assert_eq!(each(standings, "place"), json!([1, 2, 3]));

    let results = server.stranger().get("/players/Ada/tournaments").await.ok();
    assert_eq!(
        [each(&results, "place"), each(&results, "name")],
        [json!([1]), json!(["Club night"])]
    );
    assert_eq!(each(&ada.get("/me/export").await.ok()["tournaments"], "id"), json!([made["id"]]));
    assert_eq!(cy.get("/players/Cy").await.ok()["records"][0]["draws"], 3, "they were rated");
    assert_eq!(ada.get("/lobby/tournaments").await.ok()["items"], json!([]));
}

#[tokio::test]
async fn a_tournaments_match_has_no_take_back_hint_cancel_or_rematch() {
    let server = Server::start();
    let club = Tournament::at(&server, json!({})).await;
    let ada = club.entrant(&server, "Ada").await;
    club.try_to(json!({"type": "add_computer", "level": 1})).await.ok();
    club.direct("start").await;
    let path = club.match_of(&ada).await;
    let shown = ada.get("/matches?my_turn=true&wait=true").await.ok()["items"][0].take();
    assert_eq!([&shown["can"], &shown["code"]], [&json!(["resign", "offer_draw"]), &Value::Null]);
    assert_eq!(ada.get(&format!("{path}/hint")).await.reason(403), "part_of_tournament");
    for route in ["offers/take_back", "offers/cancel", "cancel", "leave"] {
        assert_eq!(ada.ask(&path, route).await.reason(403), "part_of_tournament", "{route}");
    }
    for route in ["cancel", "join", "offers/draw"] {
        assert_eq!(club.host.ask(&path, route).await.reason(403), "part_of_tournament", "{route}");
    }
    assert_eq!(ada.ask(&path, "resign").await.ok()["can"], json!([]));
    assert_eq!(ada.ask(&path, "rematch").await.reason(403), "part_of_tournament");
    let over = club.until(&ada, |shown| shown["status"] == "finished").await;
    assert_eq!(each(&over["standings"], "name"), json!(["Computer (level 1)", "Ada"]));
}

#[tokio::test]
async fn one_socket_follows_the_standings_and_every_board() {
    let server = Server::start();
    let club = Tournament::at(&server, json!({"rounds": 2})).await;
    let players = join_all(["Ada", "Bo", "Cy", "Di"].map(|it| club.entrant(&server, it))).await;
    let mut wall =
        server.stranger().listen_at(&format!("{}/live?boards=true", club.path)).await.unwrap();
    let mut phone = players[0].listen(&club.path).await.unwrap();
    assert_eq!(phone.next("tournament").await["you"]["name"], "Ada");
    club.direct("start").await;
    assert!(phone.next("tournament").await["you"]["match"].is_string());
    join_all(players.iter().map(|player| play_all(&club, player, by_alphabet))).await;

    let mut unheard =
        each(&club.read("/pairings?round=2").await, "match").as_array().unwrap().clone();
    let mut is_over = false;
    while !(is_over && unheard.is_empty()) {
        let message = wall.hear().await.unwrap();
        is_over |= message["tournament"]["status"] == "finished";
        unheard
            .retain(|id| message["match"]["id"] != *id || message["match"]["status"] != "finished");
    }
    while phone.next("tournament").await["status"] != "finished" {}
}

#[tokio::test]
async fn no_name_in_a_file_can_start_a_formula() {
    let server = Server::start();
    let club = Tournament::at(&server, json!({"format": "knockout"})).await;
    for name in ["=1+1", "x;@SUM(A1)"] {
        club.try_to(json!({"type": "add_person", "name": name})).await.ok();
    }
    let is_first = club.direct("start").await["pairings"][0]["entrants"][0] == "=1+1";
    for wins in [!is_first, is_first] {
        let points = [u8::from(wins), u8::from(!wins)];
        club.try_to(json!({"type": "set_result", "round": 1, "board": 1, "points": points}))
            .await
            .ok();
    }
    let file = async |name| server.stranger().get(&format!("{}/{name}.csv", club.path)).await.text;
    assert_eq!(
        file("standings").await.trim_start_matches('\u{FEFF}'),
        "Place,Name,Points,Wins,Draws,Losses,Byes,Note\r\n1,'=1+1,1,1,0,0,0,\r\n2,x;'@SUM(A1),0,0,0,1,0,\r\n"
    );
    let pairings = file("pairings").await;
    for part in [",'=1+1,", ",x;'@SUM(A1),", "entered by the host | corrected from "] {
        assert!(pairings.contains(part), "{pairings}");
    }
}

#[tokio::test]
async fn a_repeat_with_a_key_does_nothing_and_strangers_are_refused() {
    let server = Server::start();
    let host = server.guest("Host").await;
    let club = Tournament::made_by(host.with("idempotency-key", "make"), json!({})).await;
    assert_eq!(Tournament::made_by(club.host.clone(), json!({})).await.path, club.path);
    let club = Tournament { host: host.with("idempotency-key", "add"), ..club };
    for _ in 0..2 {
        assert_eq!(each(&club.direct("add_computer").await["standings"], "level"), json!([3]));
    }

    let ada = club.entrant(&server, "Ada").await;
    let (route, start) = (format!("{}/host-actions", club.path), json!({"action": "start"}));
    assert_eq!(ada.post(&route, start.clone()).await.reason(403), "host_only");
    server.stranger().post(&route, start).await.problem(401, "unauthenticated");
    assert_eq!(ada.get("/tournaments/nothing").await.reason(404), "unknown_tournament");
    let refusal = host.post(&route, json!({"action": {"type": "add_computer", "level": 9}})).await;
    assert!(refusal.problem(400, "invalid_request").contains("1 to 5"));
    let refusal = host.post("/tournaments", club_night(json!({"format": "ladder"}))).await;
    assert!(refusal.problem(400, "invalid_request").contains("round_robin"));
    assert_eq!(each(&ada.get("/tournaments").await.ok(), "is_host"), json!([false]));
}
