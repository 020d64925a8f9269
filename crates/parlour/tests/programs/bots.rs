use serde_json::{Value, json};

use crate::desk::*;
use crate::harness::tournament::Tournament;
use crate::harness::*;

/// The shortest bot, which also notes each line.
const NOTING: &str = "while read line; do echo \"$line\" >>lines; set -- $line; echo $5; done";

async fn link(reader: &Client, path: &str) -> String {
    reader.get(path).await.ok()["url"].as_str().unwrap().to_owned()
}

/// The match once it fits.
async fn until(reader: &Client, path: &str, fits: impl Fn(&Value) -> bool) -> Value {
    eventually(async || Some(reader.get(path).await.ok()).filter(&fits)).await
}

fn is_my_turn(shown: &Value) -> bool {
    shown["legal_actions"] != json!([])
}

/// Plays the first legal action until the end.
pub async fn play_out(player: &Client, path: &str) -> Value {
    loop {
        let shown = until(player, path, |it| is_my_turn(it) || !it["result"].is_null()).await;
        let Some(action) = some_action(&shown, 0, "") else { return shown };
        player.act(path, action).await.ok();
    }
}

/// Ada's match with a seat for a bot, who moves first, and its link.
async fn table(server: &Server, terms: Value) -> (Client, String, String) {
    let ada = server.guest("Ada").await;
    let path = ada.create(with(tic_tac_toe("open", "me"), terms)).await;
    let link = link(&ada, &path).await;
    (ada, path, link)
}

async fn accepting(server: &Server, desk: &Desk, words: &[&str]) -> Run {
    let owner = server.account("Robo").await;
    let token = owner.post("/me/tokens", json!({"label": "Bot"})).await.created()["token"].take();
    let mut command = desk.command(&[&["bot", &server.url, "--accept"], words].concat());
    let run = desk.spawn(command.env("PARLOUR_TOKEN", token.as_str().unwrap()));
    run.says("Robo: is now marked as a bot").says("accepts invitations");
    run
}

#[tokio::test]
async fn a_guest_that_accepts_stays_for_a_rematch() {
    let (server, desk) = (Server::start(), Desk::new());
    let (ada, path, link) = table(&server, json!({})).await;
    let _bot = desk.start(&["bot", &link, "--accept", "--", "random"]);
    play_out(&ada, &path).await;
    let rematch = ada.ask(&path, "rematch").await.ok();
    assert_eq!(play_out(&ada, &path_of(&rematch)).await["status"], "finished");
}

#[tokio::test]
async fn a_bot_plays_a_match_and_shows_its_programs_log() {
    let (server, desk) = (Server::start(), Desk::new());
    let (ada, path, link) = table(&server, json!({})).await;
    desk.write("mine.sh", &format!("echo hello >&2; {NOTING}"));
    let mut bot = desk.start(&["bot", &link, "--", "sh", "mine.sh"]);
    let ended = play_out(&ada, &path).await;
    assert_eq!(
        bot.succeeds(),
        format!("mine: plays tic-tac-toe as X against Ada: {link}\nmine: won against Ada.\n")
    );
    assert_eq!(bot.err(), "hello\n");
    assert!(
        desk.read("lines")
            .starts_with("tic-tac-toe X 5000 .../.../... 0,0 0,1 0,2 1,0 1,1 1,2 2,0 2,1 2,2\n")
    );
    assert_eq!(
        (&ended["seats"][0]["name"], &ended["seats"][0]["player"]["bot"]),
        (&json!("mine"), &json!(true))
    );
}

#[tokio::test]
async fn a_bot_that_is_stopped_resigns_nothing_and_comes_back_as_the_same_guest() {
    let (mut server, desk) = (Server::lasting(Scratch::new().into(), &[]), Desk::new());
    let (ada, path, link) = table(&server, json!({})).await;
    let start = |program: &str| {
        desk.start(&["bot", &link, "--name", "Mine", "--move-time=10m", "--", program])
    };
    let lifeline = desk.lifeline();
    let mut thinking = start("exec 9>lifeline; read line; echo thinking >state; sleep 600");
    desk.has("state", "thinking");
    assert!(start(FIRST).fails().contains("Mine is playing there already"));
    assert_eq!(thinking.signal("INT").code(), Some(130));
    lifeline.ends();

    // It knows this server, so it waits for it.
    server.kill();
    let mut again = start(FIRST);
    again.says("reconnecting");
    server.restart();
    assert_eq!(play_out(&ada, &path).await["result"], json!({"places": [1, 2], "reason": "line"}));
    assert!(again.succeeds().contains("won against Ada"));
    assert_eq!(server.scratch.run("SELECT name FROM players WHERE bot = 1"), ["Mine"]);
}

#[tokio::test]
async fn the_code_of_a_locked_table_leads_its_own_bot_back_and_no_other() {
    let (server, desk) = (Server::start(), Desk::new());
    let ada = server.guest("Ada").await;
    let path = ada.create(with(tic_tac_toe("me", "open"), json!({"hosted": true}))).await;
    let code = ada.get(&path).await.ok()["code"].as_str().unwrap().to_owned();
    let start = |name: &str| {
        desk.start(&["bot", &code, "--server", &server.address, "--name", name, "--", "random"])
    };
    let mut first = start("Mine");
    until(&ada, &path, |shown| shown["seats"][1]["name"] == "Mine").await;
    first.signal("INT");
    for action in ["start", "lock"] {
        ada.post(&format!("{path}/host-actions"), json!({"action": {"type": action}})).await.ok();
    }
    assert!(start("Other").fails().contains("locked"));
    let mut again = start("Mine");
    again.says("plays tic-tac-toe as O against Ada");
    play_out(&ada, &path).await;
    again.succeeds();
}

#[tokio::test]
async fn a_kept_token_is_private_and_is_replaced_if_it_is_no_good() {
    use std::os::unix::fs::PermissionsExt;
    let (server, desk, mut ids) = (Server::start(), Desk::new(), Vec::new());
    for spoilt in [None, None, Some(&b"revoked"[..]), Some(b"\xff\xfe"), Some(b"two\nlines")] {
        let folder = if cfg!(target_os = "macos") { "Library/Application Support" } else { "data" };
        for file in
            desk.path(folder).join("parlour/bots").read_dir().into_iter().flatten().flatten()
        {
            assert_eq!(file.metadata().unwrap().permissions().mode() & 0o077, 0);
            spoilt.inspect(|bytes| std::fs::write(file.path(), bytes).unwrap());
        }
        let (ada, path, link) = table(&server, json!({})).await;
        let mut bot = desk.start(&["bot", &link, "--", "level:1"]);
        ids.push(play_out(&ada, &path).await["seats"][0]["player"]["id"].take());
        bot.succeeds();
    }
    ids.dedup();
    assert_eq!(ids.len(), 4);
}

#[tokio::test]
async fn the_match_and_its_history_say_why_a_program_forfeited() {
    let (server, desk) = (Server::start(), Desk::new());
    for (program, cause) in
        [("echo 7,7", "illegal_move"), ("false", "crashed"), ("sleep 600", "timeout")]
    {
        let (ada, path, link) = table(&server, json!({})).await;
        let mut bot =
            desk.start(&["bot", &link, "--move-time=10ms", "--start-time=2s", "--", program]);
        assert!(
            bot.succeeds().contains("lost against Ada by forfeit")
                && bot.err().contains("Likely cause")
        );
        let forfeit = json!({"seat": 0, "cause": cause});
        assert_eq!(
            ada.get(&path).await.ok()["result"],
            json!({"places": [2, 1], "reason": "resignation", "forfeit": forfeit})
        );
        let history = ada.get(&format!("{path}/history")).await.ok();
        assert_eq!(
            list(&history["items"]).last().unwrap()["notices"][0],
            with(forfeit, json!({"type": "forfeited"}))
        );
    }
}

#[tokio::test]
async fn a_program_is_told_less_than_the_clock_allows() {
    let server = Server::start();
    for (terms, option, expected) in [
        (json!({"turn_seconds": 50}), "--jobs=1", 25_000..50_000),
        (json!({"turn_seconds": 86_400}), "--jobs=1", 60_000..60_001),
        (json!({"clock": {"seconds": 200, "increment": 4}}), "--jobs=1", 10_000..13_001),
        (json!({"turn_seconds": 50}), "--move-time=70ms", 70..71),
    ] {
        let (desk, (_, _, link)) = (Desk::new(), table(&server, terms).await);
        let _bot = desk.start(&["bot", &link, option, "--", NOTING]);
        desk.has("lines", "\n");
        let told: u64 = desk.read("lines").split(' ').nth(2).unwrap().parse().unwrap();
        assert!(expected.contains(&told), "{told} for {expected:?}");
    }
}

#[tokio::test]
async fn a_pace_holds_a_move_back_but_never_past_the_clock() {
    let (server, desk) = (Server::start(), Desk::new());
    // It is allowed a twentieth of its time.
    let (ada, path, link) = table(&server, json!({"clock": {"seconds": 20}})).await;
    let _bot = desk.start(&["bot", &link, "--pace=1h", "--", FIRST]);
    let moved = until(&ada, &path, is_my_turn).await;
    assert!(moved["clock"]["remaining_ms"][0].as_u64() < Some(19_100), "{moved}");
}

#[tokio::test]
async fn an_account_accepts_invitations_and_rematches_and_plays_them_at_once() {
    let (server, desk) = (Server::start(), Desk::new());
    let program = format!("echo \"token:$PARLOUR_TOKEN.\" >>starts; {FIRST}");
    let bot = accepting(&server, &desk, &["--game=tic-tac-toe", "--", &program]).await;
    let (ada, mut paths) = (server.account("Ada").await, Vec::new());
    for _ in 0..3 {
        paths.push(ada.create(invitation("Robo")).await);
    }
    desk.has("starts", &"token:.\n".repeat(3));
    for game in ["wheel", "gomoku"] {
        let path = ada.create(with(invitation("Robo"), json!({"game": game}))).await;
        until(&ada, &path, |it| it["status"] == "cancelled").await;
    }
    ada.ask(&paths[0], "offers/draw").await.ok();
    until(&ada, &paths[0], |it| it["offers"] == json!([]) && it["status"] == "playing").await;
    for path in &paths {
        assert_eq!(play_out(&ada, path).await["rated"], true);
    }
    let rematch = path_of(&ada.ask(&paths[0], "rematch").await.ok());
    assert_eq!(play_out(&ada, &rematch).await["result"]["places"], json!([1, 2]));
    bot.says("won against Ada");
    let rankings = ada.get("/rankings?game=tic-tac-toe").await.ok();
    assert_eq!(
        (each(&rankings, "name"), each(&rankings, "bot")),
        (json!(["Ada", "Robo"]), json!([null, true]))
    );
}

#[tokio::test]
async fn invitations_beyond_its_jobs_wait_their_turn() {
    let (server, desk) = (Server::start(), Desk::new());
    let program = format!("echo start >>log; {FIRST}; echo end >>log");
    let _bot = accepting(&server, &desk, &["--jobs=1", "--", &program]).await;
    let ada = server.guest("Ada").await;
    let first = ada.create(invitation("Robo")).await;
    until(&ada, &first, is_my_turn).await;
    let second = ada.create(invitation("Robo")).await;
    // It declines in the order of the invitations, so it has seen the second by then.
    let wheel = ada.create(with(invitation("Robo"), json!({"game": "wheel"}))).await;
    until(&ada, &wheel, |it| it["status"] == "cancelled").await;
    assert_eq!(ada.get(&second).await.ok()["status"], "open");
    play_out(&ada, &first).await;
    play_out(&ada, &second).await;
    desk.has("log", "start\nend\nstart\nend\n");
}

#[tokio::test]
async fn a_move_that_meets_a_pause_is_played_after_it_without_asking_again() {
    let (server, desk) = (Server::start(), Desk::new());
    let contest = Tournament::at(&server, json!({"format": "round_robin"})).await;
    let held = NOTING.replace("set --", "until [ -e go ]; do sleep 0.02; done; set --");
    let mut bot = desk.start(&[
        "bot",
        &link(&contest.host, &contest.path).await,
        "--move-time=10m",
        "--",
        &held,
    ]);
    bot.says("is in Club night");
    let ada = contest.entrant(&server, "Ada").await;
    contest.direct("start").await;
    let path = contest.match_of(&ada).await;
    if let Some(action) = some_action(&ada.get(&path).await.ok(), 0, "") {
        ada.act(&path, action).await.ok();
    }
    desk.has("lines", "\n");
    contest.direct("pause").await;
    until(&ada, &path, |it| it["tournament"]["paused"] == true).await;
    desk.write("go", "");
    // Time for the refusal. On a slow machine the move may come after the pause, which is also right.
    tokio::time::sleep(std::time::Duration::from_millis(300)).await;
    contest.direct("resume").await;
    assert_eq!(play_out(&ada, &path).await["result"]["reason"], "line");
    bot.succeeds();
    let lines = desk.read("lines");
    assert_eq!(
        lines.lines().count(),
        std::collections::HashSet::<&str>::from_iter(lines.lines()).len()
    );
}

#[tokio::test]
async fn a_bot_that_the_host_has_removed_waits_to_be_let_back_in_also_after_a_restart() {
    let (server, desk) = (Server::start(), Desk::new());
    let contest = Tournament::at(&server, json!({})).await;
    let words = ["bot", &link(&contest.host, &contest.path).await, "--", "random"];
    let mut bot = desk.start(&words);
    bot.says("is in Club night");
    contest.try_to(json!({"type": "remove", "entrant": "random"})).await.ok();
    bot.says("has been withdrawn");
    bot.signal("INT");
    let again = desk.start(&words);
    again.says("has been withdrawn");
    contest.try_to(json!({"type": "admit", "entrant": "random"})).await.ok();
    again.says("is in Club night");
}

#[tokio::test]
async fn a_folder_enters_by_a_room_code_and_a_broken_program_holds_nobody_up() {
    let (server, desk) = (Server::start(), Desk::new());
    let contest =
        Tournament::at(&server, json!({"format": "round_robin", "matches_per_pairing": 2})).await;
    let long = "Ada Lovelace_1234567_assignsubmission_file";
    for (name, program) in [(long, FIRST), ("bob", FIRST), ("cy", "exit 1")] {
        desk.write(&format!("class/{name}.sh"), program);
    }
    let code = contest.read("").await["code"].as_str().unwrap().to_lowercase();
    let mut bots = desk.start(&["bot", &code, "--server", &server.address, "--", "class"]);
    contest.until(&contest.host, |shown| list(&shown["standings"]).len() == 3).await;
    contest.direct("start").await;
    assert!(bots.succeeds().contains("cy: took place 3 of 3 in Club night. Points: 0."));
    let marks =
        String::from_utf8(contest.host.download(&format!("{}/standings.csv", contest.path)).await)
            .unwrap();
    assert!(
        marks.contains(&format!("1,{},3,3,0,1,", "Ada Lovelace_1234567_…ssion_file"))
            && marks.matches(",bot\r\n").count() == 3,
        "{marks}"
    );
}

#[tokio::test]
async fn a_place_where_a_bot_cannot_play_is_explained() {
    let (mut server, desk) = (Server::start(), Desk::new());
    let (ada, _, full) = duel(&server).await;
    let wheel = ada.create(with(tic_tac_toe("me", "open"), json!({"game": "wheel"}))).await;
    let (open, url) = (table(&server, json!({})).await.2, server.url.clone());
    let complaint = |words: &[&str]| desk.start(&[&["bot"], words].concat()).fails();
    for (words, cause) in [
        ([&link(&ada, &full).await, "--", "random"], "seat"),
        ([&link(&ada, &wheel).await, "--", "random"], "only the board games"),
        ([&format!("{url}/t/NOTHING"), "--", "random"], "no tournament"),
        ([&format!("{url}/q/ANY"), "--", "random"], "that is a quiz"),
        ([&format!("{url}/else/m/ID"), "--", "random"], "not from Parlour"),
        ([&url, "--", "random"], "or --accept"),
        ([&open, "--", "gomocup:cat"], "plays only gomoku"),
        ([&open, "--", "pyton3 mine.py"], "no program or file called `pyton3`"),
        (["KXQMT", "--", "random"], "--server"),
    ] {
        let said = complaint(&words);
        assert!(said.contains(cause), "{words:?}: {said}");
    }
    assert!(
        complaint(&[&url, "--accept", "--", "random"]).contains("only an account can be invited")
    );
    let mut revoked = desk.command(&["bot", &open, "--", "random"]);
    assert!(
        desk.spawn(revoked.env("PARLOUR_TOKEN", "old")).fails().contains("refused PARLOUR_TOKEN")
    );
    server.kill();
    assert!(complaint(&[&open, "--name", "New", "--", "random"]).contains("cannot play at"));
}
