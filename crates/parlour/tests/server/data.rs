//! Backups, copies, and the stored databases of released formats.

use std::sync::Arc;

use serde_json::json;

use crate::harness::numbered::*;
use crate::harness::*;

const FIXTURES: [&[u8]; 9] = [
    include_bytes!("../fixtures/format-6.db"),
    include_bytes!("../fixtures/format-7.db"),
    include_bytes!("../fixtures/format-8.db"),
    include_bytes!("../fixtures/format-9.db"),
    include_bytes!("../fixtures/format-10.db"),
    include_bytes!("../fixtures/format-11.db"),
    include_bytes!("../fixtures/format-12.db"),
    include_bytes!("../fixtures/format-13.db"),
    include_bytes!("../fixtures/format-14.db"),
];

fn stored(bytes: &[u8]) -> Scratch {
    let scratch = Scratch::sqlite();
    std::fs::write(&scratch.database, bytes).unwrap();
    scratch
}

fn copy(from: &Scratch, to: &Scratch) -> Result<(), String> {
    let done =
        parlour().args(["copy", "--from", &from.database, "--to", &to.database]).output().unwrap();
    done.status.success().then_some(()).ok_or_else(|| String::from_utf8(done.stderr).unwrap())
}

/// Every table of a SQLite database, with its rows as text.
fn contents(scratch: &Scratch) -> Vec<(String, Vec<String>)> {
    let rows = |table: String| {
        let columns = scratch
            .run(&format!("SELECT 'quote(' || name || ')' FROM pragma_table_info('{table}')"));
        let rows =
            scratch.run(&format!("SELECT {} FROM {table} ORDER BY 1", columns.join(" || ',' || ")));
        (table, rows)
    };
    scratch
        .run("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name")
        .into_iter()
        .map(rows)
        .collect()
}

#[test]
fn a_copy_there_and_back_changes_nothing_and_overwrites_nothing() {
    let (original, there, back) =
        (stored(FIXTURES[FIXTURES.len() - 1]), Scratch::new(), Scratch::sqlite());
    copy(&original, &there).unwrap();
    assert!(copy(&original, &there).unwrap_err().contains("not empty"));
    copy(&there, &back).unwrap();
    assert_eq!(contents(&back), contents(&original));
    for (table, rows) in contents(&back) {
        assert!(!rows.is_empty(), "the latest fixture has no row in {table}");
    }
    assert!(copy(&Scratch::sqlite(), &Scratch::sqlite()).unwrap_err().contains("no database"));
}

#[tokio::test]
async fn every_released_format_opens_and_its_matches_play_on() {
    for fixture in FIXTURES {
        let scratch = Scratch::new();
        copy(&stored(fixture), &scratch).unwrap();
        let server = Server::on(Arc::new(scratch), &[]);
        let mut players = Vec::new();
        for name in ["Ada", "Bob"] {
            players.push(server.stranger().with_token(
                server.sign_in(name, PASSWORD).await.created()["token"].as_str().unwrap(),
            ));
        }
        let (ada, bob) = (&players[0], &players[1]);
        assert_eq!(each(&ada.get("/rankings?game=tic-tac-toe").await.ok(), "wins"), json!([1, 0]));
        let pack = ada
            .get(&format!(
                "/packs/{}",
                ada.get("/packs").await.ok()["items"][0]["id"].as_str().unwrap()
            ))
            .await
            .ok();
        assert_eq!(pack["puzzles"][0]["answer"], "Crème brûlée");
        ada.get("/me/export").await.ok();
        let lobby = async || each(&bob.get("/lobby").await.ok(), "game");
        assert_eq!(lobby().await, json!(["gomoku"]));
        for _ in 0..3 {
            ada.create(with(tic_tac_toe("me", "open"), json!({"listed": true}))).await;
        }
        assert_eq!(
            lobby().await,
            json!(["tic-tac-toe", "tic-tac-toe", "tic-tac-toe"]),
            "it counts as Ada's"
        );

        let playing = bob.get("/matches?status=playing").await.ok();
        assert_eq!(playing["items"].as_array().unwrap().len(), 6, "one of each game, and a party");
        for shown in playing["items"].as_array().unwrap() {
            let path = format!("/matches/{}", shown["id"].as_str().unwrap());
            let history = bob.get(&format!("{path}/history?limit=200")).await.ok();
            assert_eq!(history["items"].as_array().unwrap().last().unwrap()["view"], shown["view"]);
            if shown["hosted"] == true {
                ada.post(&format!("{path}/host-actions"), json!({"action": {"type": "end"}}))
                    .await
                    .ok();
            }
            play_out(&players, &path).await;
        }
    }
}

/// On a board, players who start from opposite ends soon have a line.
async fn play_out(players: &[Client], path: &str) {
    for (turn, (seat, player)) in players.iter().enumerate().cycle().enumerate() {
        let current = player.get(path).await.ok();
        if current["status"] != "playing" {
            return;
        }
        let last = current["legal_actions"].as_array().unwrap().len().saturating_sub(1);
        let roll = if current["game"] == "wheel" { 37 * turn } else { seat * last };
        if let Some(action) = some_action(&current, roll, "Crème brûlée") {
            player.act(path, action).await.ok();
        }
    }
}

async fn as_ada(scratch: Scratch) -> (Server, Client) {
    let server = Server::on(Arc::new(scratch), &[]);
    let token = server.sign_in("Ada", PASSWORD).await.created()["token"].take();
    let ada = server.stranger().with_token(token.as_str().unwrap());
    (server, ada)
}

#[tokio::test]
async fn the_tournament_of_format_11_plays_on() {
    let scratch = Scratch::new();
    copy(&stored(FIXTURES[5]), &scratch).unwrap();
    let (_server, host) = as_ada(scratch).await;
    let id = host.get("/tournaments").await.ok()["items"][0]["id"].take();
    let club =
        tournament::Tournament { host, path: format!("/tournaments/{}", id.as_str().unwrap()) };
    let shown = club.direct("resume").await;
    assert_eq!(each(&shown["outside"], "name"), json!(["Late"]));
    assert_eq!(each(&shown["corrections"], "to"), json!([[0.0, 1.0]]));
    for board in &shown["pairings"].as_array().unwrap()[..2] {
        club.try_to(json!({"type": "forfeit", "entrant": board["ids"][0]})).await.ok();
    }
    let over = club.until(&club.host, |shown| shown["status"] == "finished").await;
    let points = each(&over["standings"], "points");
    assert_eq!(points.as_array().unwrap().iter().filter_map(|it| it.as_f64()).sum::<f64>(), 5.0);
}

#[tokio::test]
async fn the_quizzes_of_format_10_play_on() {
    let (old, scratch) = (stored(FIXTURES[4]), Scratch::new());
    old.run(&format!("UPDATE quizzes SET expires_at = {} WHERE daily IS NULL", i64::MAX / 2048));
    copy(&old, &scratch).unwrap();
    let (_server, ada) = as_ada(scratch).await;
    let listed = ada.get("/quizzes").await.ok();
    assert_eq!(each(&listed, "status"), json!(["finished", "playing"]));
    let path = format!("/quizzes/{}", listed["items"][1]["id"].as_str().unwrap());
    let live = quiz::Quiz { host: ada.clone(), path };
    let own = path_of(&live.try_to_join(&ada, json!({})).await.ok());
    ada.act(&own, json!({"type": "solve", "text": "jirafa"})).await.ok();
    assert_eq!(live.direct("continue").await["round"], 2);
    assert_eq!(each(&live.read("report").await["participants"], "points"), json!([1000, 850, 0]));
    assert_eq!(ada.get("/daily").await.ok()["best_streak"], 1);
}

#[tokio::test]
async fn a_pack_of_format_6_goes_on_where_its_cursor_stood() {
    // As the program of that format dealt twelve puzzles under the id of the fixture's pack.
    let seeded = [10, 12, 9, 5, 3, 8, 11, 2, 6, 1, 7, 4];
    for (is_shuffled, dealt) in [(false, 5), (false, 29), (true, 5), (true, 29)] {
        let (old, scratch) = (stored(FIXTURES[0]), Scratch::new());
        let shuffled = u8::from(is_shuffled);
        old.run(&format!("UPDATE packs SET size = 12, shuffled = {shuffled}, dealt = {dealt}"));
        old.run(&format!("UPDATE pack_parts SET puzzles = '{}'", words(1..=12)));
        let id = old.run("SELECT id FROM packs").remove(0);
        copy(&old, &scratch).unwrap();
        let server = Server::on(Arc::new(scratch), &[]);
        let token = server.sign_in("Ada", PASSWORD).await.created()["token"].take();
        let ada = server.stranger().with_token(token.as_str().unwrap());
        assert_eq!(progress(&ada, &format!("/packs/{id}")).await, (6, 5));

        let mut expected = if is_shuffled { seeded.to_vec() } else { Vec::from_iter(1..=12) };
        expected.rotate_left(5);
        let mut shown = first_puzzles(&ada, &id, 12).await;
        if is_shuffled && dealt < 12 {
            // Those that have never been shown come by chance.
            shown[..7].sort_unstable();
            expected[..7].sort_unstable();
        }
        assert_eq!(shown, expected);
    }
}

#[tokio::test]
async fn a_backup_taken_during_play_is_whole_and_can_be_served() {
    let server = Server::start();
    let (ada, bob, path) = duel(&server).await;
    ada.act(&path, place(0, 0)).await.ok();
    let restored = Scratch::sqlite();
    let busy = ada.clone();
    let playing = std::thread::spawn(move || {
        tokio::runtime::Runtime::new().unwrap().block_on(async {
            for _ in 0..20 {
                play([&busy, &busy], &busy.create(tic_tac_toe("me", "local")).await, DRAW).await;
            }
        })
    });
    server.operate(&["backup", &restored.database]).unwrap();
    playing.join().unwrap();
    // The header's 19th byte is 2 if the file may depend on a log beside it.
    assert_eq!(std::fs::read(&restored.database).unwrap()[18], 1);
    assert_eq!(std::fs::read_dir(restored.folder.path()).unwrap().count(), 1);
    assert!(server.operate(&["backup", &restored.database]).unwrap_err().contains("already there"));

    assert!(restored.run("SELECT id FROM matches m WHERE version <> (SELECT COUNT(*) FROM steps WHERE match_id = m.id)").is_empty());
    let restored = Server::on(Arc::new(restored), &[]);
    assert_eq!(
        play([&bob.at(&restored), &ada.at(&restored)], &path, &X_WINS[1..]).await["status"],
        "finished"
    );
}

#[tokio::test]
async fn in_format_6_an_undo_goes_on_from_an_earlier_one_and_a_move_is_not_stale() {
    let scratch = Scratch::new();
    copy(&stored(FIXTURES[0]), &scratch).unwrap();
    let server = Server::on(Arc::new(scratch), &[]);
    let token = server.sign_in("Ada", PASSWORD).await.created()["token"].take();
    let ada = server.stranger().with_token(token.as_str().unwrap());
    let playing = ada.get("/matches?status=playing").await.ok()["items"].take();
    let find = |field: &str, value| {
        playing.as_array().unwrap().iter().find(|it| it[field] == value).unwrap()
    };

    // The party's last steps are `continue`, `final_spin` and `undo`.
    let party =
        Party { host: ada.clone(), phones: Vec::new(), path: path_of(find("hosted", json!(true))) };
    assert_eq!(party.direct("undo").await["view"]["phase"], "round_over");

    let rated = find("game", json!("tic-tac-toe"));
    let route = format!("{}/actions", path_of(rated));
    let body = |version: i64| json!({"action": place(2, 2), "version": version});
    ada.post(&route, body(2)).await.problem(409, "stale_version");
    ada.post(&route, body(3)).await.ok();
    assert_eq!(ada.ask(&path_of(rated), "resign").await.ok()["rated"], true, "both have moved");
}
