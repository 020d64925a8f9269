//! Random matches, whose findings are checked by playing them out under the real rules.

use std::collections::{BTreeSet, HashMap};

use parlour_rules::grid::{Cell, Move, View};
use parlour_rules::{Chance, Position, PublicJson, Seat, Setup, Status, Viewer, catalog};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde_json::{Value, json};

use super::MistakeReason::*;
use super::{Ending, Finding, Flaw, MistakeReason, analyse};
use crate::{Appraisal, Effort, Judge, Verdict};

/// A real judge with a small budget, so that many matches can be tried.
struct Hasty(Box<dyn Judge>, u64);

impl Judge for Hasty {
    fn effort(&self) -> Effort {
        Effort { for_a_position: self.1, for_a_match: u64::MAX }
    }

    fn appraise(&mut self, view: &PublicJson, nodes: u64) -> Option<Appraisal> {
        self.0.appraise(view, nodes)
    }
}

struct Analysed {
    positions: Vec<Position>,
    moves: Vec<Move>,
    findings: Vec<Finding>,
}

/// A random match, without its first `skipped` moves, which cost the most to judge.
fn analysed(game: &str, options: &Value, seed: u64, skipped: usize, nodes: u64) -> Analysed {
    let chance: &mut dyn Chance = &mut SmallRng::seed_from_u64(seed);
    let start = catalog::find(game).unwrap().start(options, &Setup::new(2), chance).unwrap();
    let (mut positions, mut moves) = (vec![start], Vec::new());
    loop {
        let last = positions.last().unwrap();
        // Matches in which no threat is ever blocked would show few of the reasons.
        let mut choices = legal(last);
        let is_quiet = |&it: &Move| !wins(last, it) && winning_moves(&after(last, it)).is_empty();
        if choices.len() < 10 && chance.percent(85) && choices.iter().any(is_quiet) {
            choices.retain(is_quiet);
        }
        let Some(&played) = chance.pick(&choices) else { break };
        positions.push(after(last, played));
        moves.push(played);
    }
    let skipped = skipped.min(moves.len());
    let (positions, moves) = (positions.split_off(skipped), moves.split_off(skipped));
    let judge = Hasty(crate::find(game).unwrap().judge().unwrap(), nodes);
    let mut findings = Vec::from_iter(analyse(Box::new(judge), &positions[0], &moves));
    findings.reverse();
    Analysed { positions, moves, findings }
}

fn view(position: &Position) -> View {
    position.view(Viewer::SPECTATOR).read().unwrap()
}

fn legal(position: &Position) -> Vec<Move> {
    position.status().to_act().first().map_or_else(Vec::new, |seat| position.moves(seat))
}

fn after(position: &Position, played: Move) -> Position {
    position.after_move(played).expect("a legal move")
}

fn winner(position: &Position) -> Option<Seat> {
    let Status::Over(outcome) = position.status() else { return None };
    Seat::up_to(2).find(|seat| outcome.places[seat.opponent().index()] == 2)
}

fn wins(position: &Position, played: Move) -> bool {
    winner(&after(position, played)).is_some()
}

fn winning_moves(position: &Position) -> Vec<Move> {
    legal(position).into_iter().filter(|&played| wins(position, played)).collect()
}

/// The position after a mark on the cell, if that is legal.
fn marking(position: &Position, cell: Cell) -> Option<Position> {
    let fits = |it: &Move| usize::from(it.col) == cell.col;
    let mut results = legal(position).into_iter().filter(fits).map(|it| after(position, it));
    results.find(|next| view(next).last == Some(cell))
}

fn wins_at(position: &Position, cell: Cell) -> bool {
    marking(position, cell).is_some_and(|next| winner(&next).is_some())
}

/// Whether all replies but one at most lose at once, and that one does after so many more threats.
fn wins_by_threats(threatened: &Position, more: usize) -> bool {
    let replies = legal(threatened).into_iter().map(|reply| after(threatened, reply));
    let blocks = Vec::from_iter(replies.filter(|next| winning_moves(next).is_empty()));
    match &blocks[..] {
        [] => !legal(threatened).is_empty(),
        [next] if more > 0 => {
            legal(next).into_iter().any(|threat| wins_by_threats(&after(next, threat), more - 1))
        }
        _ => false,
    }
}

fn assert_true(flaw: &Flaw, [before, now]: [&Position; 2], findings: &[Finding]) {
    let (reason, args) = (flaw.explanation.reason, &flaw.explanation.args);
    let (at, played) = (|| args.at.unwrap(), view(now).last.unwrap());
    let is_on_top = || (at().row + 1, at().col) == (played.row, played.col);
    let is_missed = matches!(reason, MissedWin | MissedFork | MissedThreats | MissedForcedWin);
    let (from, line) =
        if is_missed { (before, &findings[0].line) } else { (now, &findings[1].line) };
    let View { board, goal, .. } = view(before);
    let is_true = match reason {
        MissedWin | AllowedWin => wins_at(from, at()),
        GaveSupport => wins_at(now, at()) && is_on_top(),
        MissedBlock => {
            let was_playable = marking(before, at()).is_some();
            wins_at(now, at()) && was_playable && goal.is_met_by(&board, at(), flaw.seat.opponent())
        }
        AllowedFork | MissedFork => {
            let forked = marking(from, at()).unwrap();
            let forker = view(from).board.turn();
            let completes = |&way: &Cell| goal.is_met_by(&view(&forked).board, way, forker);
            let ways = BTreeSet::from_iter(args.ways.iter().copied().filter(completes));
            wins_by_threats(&forked, 0) && ways.len() == 2
        }
        AllowedThreats | MissedThreats => {
            wins_by_threats(&marking(from, at()).unwrap(), line.len() / 2 - 1)
        }
        SpoiledThreat => is_on_top() && goal.is_met_by(&view(now).board, at(), flaw.seat),
        AllowedForcedWin => findings[1].verdict == Verdict::Win(flaw.seat.opponent()),
        MissedForcedWin => findings[0].verdict == Verdict::Win(flaw.seat),
        WorseChances => findings.iter().any(|finding| finding.verdict == Verdict::Open),
    };
    assert!(is_true, "{flaw:?} is false of\n{}", now.sketch(Viewer::SPECTATOR));
    if !matches!(reason, SpoiledThreat | WorseChances) {
        assert_eq!(view(&after(from, line[0])).last, args.at, "the line shows the reason");
    }
    if let Some(ending) = args.ending {
        assert_eq!(args.turns.map(|turns| 2 * turns - 1), Some(line.len()));
        let last_turn = line[..line.len() - 2].iter().fold(from.clone(), |at, &it| after(&at, it));
        assert!(wins_by_threats(&last_turn, 0));
        let (board, winner) = (view(&last_turn).board, view(from).board.turn());
        let mut playable =
            legal(&last_turn).into_iter().map(|it| view(&after(&last_turn, it)).last);
        let is_threatened = playable.any(|cell| goal.is_met_by(&board, cell.unwrap(), winner));
        assert_eq!(ending == Ending::TwoWays, is_threatened);
    }
    if findings[0].verdict == flaw.after && flaw.after != Verdict::Open {
        assert!(matches!(reason, GaveSupport | MissedBlock | AllowedWin | AllowedFork));
        assert_eq!(winning_moves(&after(before, flaw.better)), [], "the better move holds out");
    }
    if is_missed {
        assert_eq!(view(&after(before, flaw.better)).last, args.at);
    }
}

/// Checks every line and reason, and gives the reasons that came up.
fn check(Analysed { positions, moves, findings }: Analysed) -> Vec<MistakeReason> {
    for (position, finding) in positions.iter().zip(&findings) {
        let end = finding.line.iter().fold(position.clone(), |at, &played| after(&at, played));
        assert_eq!(finding.line.is_empty(), legal(position).is_empty());
        match finding.verdict {
            Verdict::Win(seat) => assert_eq!(winner(&end), Some(seat)),
            _ => assert!(0.0 < finding.chance && finding.chance < 1.0),
        }
    }
    let reason = |(index, played): (usize, &Move)| {
        let flaw = findings[index].flaw.as_ref()?;
        assert_ne!(flaw.better, *played);
        assert_true(flaw, [&positions[index], &positions[index + 1]], &findings[index..][..2]);
        Some(flaw.explanation.reason)
    };
    moves.iter().enumerate().filter_map(reason).collect()
}

fn reasons_in(matches: impl Iterator<Item = Analysed>) -> BTreeSet<MistakeReason> {
    matches.flat_map(check).collect()
}

/// What the seat to move can force, from -1 to 1, found by trying everything.
fn value(position: &Position, known: &mut HashMap<String, i8>) -> i8 {
    let key = position.sketch(Viewer::SPECTATOR);
    if !known.contains_key(&key) {
        let best = legal(position).into_iter().map(|it| -value(&after(position, it), known)).max();
        known.insert(key.clone(), best.unwrap_or(-i8::from(winner(position).is_some())));
    }
    known[&key]
}

#[test]
fn every_mistake_of_tic_tac_toe_is_found_with_a_move_that_keeps_the_value() {
    let mut known = HashMap::new();
    for seed in 0..300 {
        let Analysed { positions, findings, .. } = analysed("tic-tac-toe", &json!({}), seed, 0, 0);
        for (pair, finding) in positions.windows(2).zip(&findings) {
            let best = value(&pair[0], &mut known);
            let is_marked = finding.flaw.as_ref().is_some_and(|flaw| flaw.after != finding.verdict);
            assert_eq!(is_marked, -value(&pair[1], &mut known) < best);
            assert_eq!(-value(&after(&pair[0], finding.line[0]), &mut known), best);
        }
    }
}

#[test]
fn the_reasons_of_tic_tac_toe_are_true() {
    let found = reasons_in((0..300).map(|seed| analysed("tic-tac-toe", &json!({}), seed, 0, 0)));
    let some = [MissedWin, MissedBlock, AllowedFork, MissedFork, AllowedThreats, MissedThreats];
    assert!(found.is_superset(&some.into()), "{found:?}");
}

#[test]
fn the_reasons_of_four_in_a_row_are_true() {
    let game = |seed| analysed("four-in-a-row", &json!({}), seed, 16, 1_000_000);
    let matches = Vec::from_iter((0..60).map(game));
    let flaws = matches.iter().flat_map(|it| &it.findings).filter_map(|it| it.flaw.as_ref());
    let endings = Vec::from_iter(flaws.filter_map(|flaw| flaw.explanation.args.ending));
    assert!(endings.contains(&Ending::TwoWays) && endings.contains(&Ending::NoSafeMove));
    let found = reasons_in(matches.into_iter());
    let some = [GaveSupport, SpoiledThreat, AllowedFork, AllowedThreats, AllowedForcedWin];
    assert!(found.is_superset(&some.into()), "{found:?}");
}

#[test]
fn the_reasons_of_gomoku_are_true_whatever_its_options() {
    let boards =
        [json!({"rows": 6, "cols": 7}), json!({"rows": 5, "line": 4, "cols": 5, "exact": true})];
    for options in &boards {
        let found = reasons_in((0..6).map(|seed| analysed("gomoku", options, seed, 8, 500)));
        assert!(found.contains(&MissedWin), "{found:?}");
    }
}

#[test]
fn a_line_on_a_small_board_of_ultimate_is_no_reason() {
    let found = reasons_in((0..8).map(|seed| analysed("ultimate", &json!({}), seed, 40, 500)));
    let possible = [MissedWin, AllowedWin, AllowedForcedWin, MissedForcedWin, WorseChances];
    assert!(found.contains(&AllowedWin) && found.is_subset(&possible.into()), "{found:?}");
}

#[test]
fn the_same_match_gets_the_same_findings() {
    let games =
        [("four-in-a-row", json!({})), ("ultimate", json!({})), ("gomoku", json!({"rows": 7}))];
    for (game, options) in games {
        let findings = || analysed(game, &options, 1, 14, 300).findings;
        assert_eq!(findings(), findings(), "{game}");
    }
}
