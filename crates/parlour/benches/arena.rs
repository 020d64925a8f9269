//! The arena's own cost: its moves a second between two trivial programs in C, against a bare loop
//! that starts the same programs and sends them the same lines.
//!
//! `cargo bench --bench arena`.

#[path = "../tests/server/harness/mod.rs"]
#[allow(dead_code, unused_imports)]
mod harness;

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use harness::{median, parlour};

/// The last has long matches, in which starting the programs counts least.
const GAMES: [&str; 5] =
    ["tic-tac-toe", "four-in-a-row", "ultimate", "gomoku", "gomoku --rows 20 --cols 20 --line 20"];
const MOVES_A_RUN: usize = 15_000;
const RUNS: usize = 5;
/// It answers with the first of its moves, so that every match is the same.
const FIRST_MOVE: &str = r#"
#include <stdio.h>
int main(void) {
    char line[4096], move[8];
    while (fgets(line, sizeof line, stdin) && sscanf(line, "%*s %*s %*s %*s %7s", move) == 1) {
        puts(move);
        fflush(stdout);
    }
}"#;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let (source, program) = (folder.path().join("first.c"), folder.path().join("first"));
    std::fs::write(&source, FIRST_MOVE).unwrap();
    assert!(
        Command::new("cc")
            .args(["-O2", "-o"])
            .args([&program, &source])
            .status()
            .unwrap()
            .success()
    );

    println!("One match at a time. Medians of {RUNS} runs, with the lowest and highest ratio.\n");
    println!(
        "| Game | Moves a match | Arena, moves a second | Bare pipes | Ratio |\n|---|---|---|---|---|"
    );
    for game in GAMES {
        arena(game, &program, &["--games", "1", "--log", folder.path().to_str().unwrap()]);
        let log = std::fs::read_to_string(folder.path().join("1.log")).unwrap();
        let lines = Vec::from_iter(
            log.lines().filter_map(|line| Some(format!("{}\n", line.split_once(" > ")?.1))),
        );
        let matches = MOVES_A_RUN / lines.len();
        let rate = |run: &dyn Fn()| {
            let began = Instant::now();
            run();
            (matches * lines.len()) as f64 / began.elapsed().as_secs_f64()
        };
        let both = |_| {
            let through_arena = rate(&|| arena(game, &program, &["--games", &matches.to_string()]));
            (through_arena, rate(&|| (0..matches).for_each(|_| bare_match(&program, &lines))))
        };
        let (ours, bare): (Vec<_>, Vec<_>) = (0..RUNS).map(both).unzip();
        let mut ratios = Vec::from_iter(ours.iter().zip(&bare).map(|(ours, bare)| ours / bare));
        ratios.sort_by(f64::total_cmp);
        let (low, middle, high) = (ratios[0], ratios[RUNS / 2], ratios[RUNS - 1]);
        let (moves, ours, bare) = (lines.len(), median(ours), median(bare));
        println!("| {game} | {moves} | {ours:.0} | {bare:.0} | {middle:.2} ({low:.2}–{high:.2}) |");
    }
}

fn arena(game: &str, program: &Path, options: &[&str]) {
    let mut command = parlour();
    let done = command
        .arg("arena")
        .args(game.split(' '))
        .args([program; 2])
        .args(["--jobs", "1"])
        .args(options)
        .output()
        .unwrap();
    assert!(
        done.status.success() && !String::from_utf8_lossy(&done.stderr).contains("forfeits"),
        "{done:?}"
    );
}

/// With no rules, no clock and no log.
fn bare_match(program: &Path, lines: &[String]) {
    let start =
        || Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut players = [start(), start()];
    let mut outputs =
        players.each_mut().map(|player| BufReader::new(player.stdout.take().unwrap()));
    let mut answer = String::new();
    for (turn, line) in lines.iter().enumerate() {
        players[turn % 2].stdin.as_mut().unwrap().write_all(line.as_bytes()).unwrap();
        assert!(outputs[turn % 2].read_line(&mut answer).unwrap() > 0);
    }
    players.iter_mut().for_each(|player| player.stdin = None);
    players.iter_mut().for_each(|player| assert!(player.wait().unwrap().success()));
}
