//! What `docs/writing-a-bot.md` promises a pupil and a teacher.

use std::process::Command;

use serde_json::json;

use crate::desk::*;
use crate::harness::tournament::Tournament;
use crate::harness::*;

#[test]
fn a_folder_of_24_programs_gives_a_csv_of_marks() {
    let desk = Desk::new();
    for number in 0..20 {
        let pick = format!(
            "while read g m t b moves; do set -- $moves; shift $(({number} % $#)); echo $1; done"
        );
        desk.write(&format!("class/pupil {number:02}.sh"), &pick);
    }
    desk.write("class/Zoë Ng/src/main.sh", ". ./library.sh");
    desk.write("class/Zoë Ng/src/library.sh", FIRST);
    desk.write("class/=1+1.sh", FIRST);
    desk.write("class/wrong.sh", "echo 9");
    desk.write("class/broken.c", "int main( {");
    desk.write("class/essay.docx", "");
    desk.write("class/.DS_Store", "");
    let run = desk.arena(&[
        "four-in-a-row",
        "class",
        "--games=2",
        "--jobs=2",
        "--csv=marks.csv",
        "--json",
        AMPLE,
    ]);
    assert_eq!(run.err().matches("Skipping").count(), 1);
    assert!(
        run.err().contains("Skipping class/essay.docx") && run.err().contains("broken.c:1:"),
        "{}",
        run.err()
    );

    let (text, record) = (desk.read("marks.csv"), run.json());
    assert!(
        text.starts_with("\u{FEFF}Place,Name,Points,Wins,Draws,Losses,Forfeits,Percent,Note\r\n")
    );
    let mut rows = Vec::from_iter(
        csv::Reader::from_reader(text.as_bytes()).into_records().map(Result::unwrap),
    );
    let unmarked = rows.pop().unwrap();
    assert!(
        &unmarked[1] == "class/essay.docx"
            && unmarked[2].is_empty()
            && unmarked[8].contains("did not play")
    );
    assert_eq!((rows.len(), list(&record["matches"]).len()), (24, 24 * 23));
    for row in &rows {
        let name = row[1].trim_start_matches('\'');
        let points = list(&record["matches"]).iter().filter_map(|it| {
            let seat = list(&it["seats"]).iter().position(|seat| seat == name)?;
            let [own, other] = [seat, 1 - seat].map(|seat| it["places"][seat].as_f64().unwrap());
            Some((1.0 + other - own) / 2.0)
        });
        let points: f64 = points.sum();
        assert_eq!(
            (row[2].parse(), row[7].parse()),
            (Ok(points), Ok((points / 46.0 * 1000.0).round() / 10.0))
        );
    }
    let row = |name| rows.iter().find(|row| &row[1] == name).unwrap();
    assert_eq!((&row("Zoë Ng")[6], &row("'=1+1")[6], &row("wrong")[6]), ("0", "0", "45"));
    assert!(
        row("broken")[8].starts_with(
            "It never made a move. First forfeit: crashed. It does not compile: ./broken.c:1:"
        ) && row("wrong")[8].contains("off the board")
    );
}

#[test]
#[ignore = "needs Python, Node and a JDK"]
fn every_starter_plays_every_game() {
    let desk = Desk::new();
    for game in ["tic-tac-toe", "four-in-a-row", "ultimate", "gomoku --rows=20 --cols=20"] {
        let (starters, game) = (example("starters"), Vec::from_iter(game.split(' ')));
        let record =
            desk.record(&[&game[..], &[&starters, "--games=1", "--jobs=2", AMPLE]].concat());
        assert_eq!(each(&record["standings"], "forfeits"), json!([0, 0, 0, 0]), "{record}");
    }
}

#[test]
#[ignore = "needs Python and a JDK"]
fn the_commonest_slips_in_python_and_java_are_understood() {
    let desk = Desk::new();
    let starter = |file| std::fs::read_to_string(example(file)).unwrap();
    desk.write("mine.py", &starter("starters/starter.py").replace(", flush=True", ""));
    let run = desk.arena(&["tic-tac-toe", "python3 mine.py", "random", "--games=1"]);
    assert!(
        run.err().contains("mine (X) ran out of time") && run.err().contains("flush"),
        "{}",
        run.err()
    );

    let java = starter("starters/Starter.java");
    desk.write("class/ada lovelace.java", &java.replace("class", "public class"));
    desk.write(
        "class/bob.java",
        &format!("package homework;\n{}", java.replace("class", "class Board {}\nclass")),
    );
    desk.write(
        "class/cy/Main.java",
        "class Main { public static void main(String[] a) { Starter.main(a); } }",
    );
    desk.write("class/cy/Starter.java", &java);
    desk.write("class/dee.java", &java.replace("new Random();", "new Random()"));
    desk.write("class/eve.py", "print(input().split()[99])");
    desk.arena(&["tic-tac-toe", "class", "--games=1", "--csv=marks.csv", "--jobs=2", AMPLE]);
    let marks = desk.read("marks.csv");
    let row = |name: &str| marks.lines().find(|row| row.contains(&format!(",{name},"))).unwrap();
    assert!(["ada lovelace", "bob", "cy"].iter().all(|name| row(name).ends_with(',')), "{marks}");
    assert!(
        row("dee").contains("does not compile: ./dee.java:7:") && row("eve").contains("IndexError"),
        "{marks}"
    );
}

#[test]
#[ignore = "needs Python"]
fn the_guides_programs_beat_random_and_level_3() {
    for (program, rival) in [("careful.py", "random"), ("search.py", "level:3")] {
        let program = example(&format!("four-in-a-row/{program}"));
        let options = ["--games=20", "--openings=random", "--seed=1", "--jobs=2", AMPLE];
        let record =
            Desk::new().record(&[&["four-in-a-row", &program, rival], &options[..]].concat());
        assert!(
            record["strength"]["share"].as_f64() >= Some(0.6),
            "{program}: {}",
            record["strength"]
        );
        assert_eq!(each(&record["standings"], "forfeits"), json!([0, 0]));
    }
}

#[tokio::test]
#[ignore = "needs Python, Node and a JDK"]
async fn starters_in_three_languages_and_level_2_play_a_tournament_through_a_restart() {
    let (mut server, desk) = (Server::lasting(Scratch::new().into(), &[]), Desk::new());
    let terms = json!({"game": "four-in-a-row", "format": "round_robin", "matches_per_pairing": 2, "openings": "random", "turn_seconds": 60});
    let contest = Tournament::at(&server, terms).await;
    let link = contest.read("").await["url"].as_str().unwrap().to_owned();
    let starters = [("python3", "starter.py"), ("node", "starter.js"), ("java", "Starter.java")];
    let mut bots = Vec::from_iter(starters.map(|(runner, file)| {
        desk.start(&[
            "bot",
            &link,
            "--name",
            runner,
            "--",
            runner,
            &example(&format!("starters/{file}")),
        ])
    }));
    bots.iter().for_each(|bot| _ = bot.says("is in Club night"));
    contest.try_to(json!({"type": "add_computer", "level": 2})).await.ok();
    contest.direct("start").await;

    // The computer takes its time, so a match against it is still in play.
    let in_round_2 = contest.until(&contest.host, |shown| shown["round"] == 2).await;
    let slowest =
        list(&in_round_2["pairings"]).iter().find(|it| it["bots"] != json!([true, true])).unwrap();
    contest
        .host
        .get(&format!("/matches/{}?after=1", slowest["match"].as_str().unwrap()))
        .await
        .ok();
    server.kill();
    bots.iter().for_each(|bot| _ = bot.says("reconnecting"));
    server.restart();

    for bot in &mut bots {
        let said = bot.succeeds();
        assert!(
            said.matches(" plays four-in-a-row ").count() == 6
                && said.contains("of 4 in Club night"),
            "{said}"
        );
    }
    let standings = contest.read("").await["standings"].take();
    assert_eq!(list(&standings).iter().map(|it| it["points"].as_f64().unwrap()).sum::<f64>(), 12.0);
    assert_eq!(list(&standings).iter().filter(|it| it["bot"] == true).count(), 3);
    for id in list(&each(&contest.read("/pairings").await, "matches")).iter().flat_map(list) {
        let played = contest.host.get(&format!("/matches/{}", id.as_str().unwrap())).await.ok();
        assert!(
            played["result"]["reason"] == "line" || played["result"]["reason"] == "draw",
            "{played}"
        );
    }
}

#[tokio::test]
#[ignore = "needs Python"]
async fn the_example_that_speaks_http_survives_a_restart() {
    let (mut server, desk) = (Server::lasting(Scratch::new().into(), &[]), Desk::new());
    let ada = server.guest("Ada").await;
    let path = ada.create(tic_tac_toe("me", "open")).await;
    let link = ada.get(&path).await.ok()["url"].as_str().unwrap().to_owned();
    let mut bot = desk.spawn(
        Command::new("python3")
            .args([example("bot.py"), link])
            .env("no_proxy", "*")
            .env_remove("PARLOUR_TOKEN"),
    );
    bot.says("Watch at");
    server.kill();
    bot.says("Reconnecting");
    server.restart();
    assert_eq!(crate::bots::play_out(&ada, &path).await["seats"][1]["player"]["bot"], true);
    assert!(bot.succeeds().contains("Result: {'places'"));
}
