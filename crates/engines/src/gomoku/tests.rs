use std::collections::BTreeSet;

use parlour_rules::grid::{Cell, Goal};
use parlour_rules::{PublicJson, Seat};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde_json::json;

use super::five::points::point;
use super::five::{Board, Evaluator, Knowledge};
use super::*;
use crate::Verdict;

const FIVE: Goal = Goal::of(5);
const EXACTLY_FIVE: Goal = Goal { line: 5, exact: true };

fn seeded(seed: u64) -> SmallRng {
    SmallRng::seed_from_u64(seed)
}

fn nodes(nodes: u64) -> Limits {
    Limits { nodes, ..Limits::NONE }
}

/// The top left of a board of 15 by 15, with X to move.
fn drawn(goal: Goal, rows: &[&str]) -> Position {
    let mut position = Position::empty(15, 15, goal).unwrap();
    for (row, marks) in rows.iter().enumerate() {
        for (col, mark) in marks.chars().enumerate().filter(|&(_, mark)| mark != '.') {
            let seat = if mark == 'X' { Seat::FIRST } else { Seat::SECOND };
            position.set(Cell { row, col }, Some(seat));
        }
    }
    position
}

fn view(position: &Position) -> PublicJson {
    let mark =
        |row, col| position.stone(Cell { row, col }).map_or('.', |seat| ['X', 'O'][seat.index()]);
    let row = |row| (0..position.cols()).map(|col| mark(row, col)).collect::<String>();
    let board: Vec<_> = (0..position.rows()).map(row).collect();
    PublicJson::new(
        &json!({"board": board, "goal": position.goal, "last": position.recent[0], "lines": []}),
    )
}

/// Level 5 is given nodes in place of time.
fn choice(position: &Position, level: Level, chance: &mut SmallRng) -> Cell {
    if level == Level::BEST {
        let limits = nodes(if position.goal.line == 5 { 10_000 } else { 30 });
        return Thinker::new(1 << 18).think(position, limits, chance).unwrap().cell;
    }
    let actions = position.free().map(|cell| PublicJson::new(&Action::from(cell))).collect();
    let sight = Sight::new(position.mover, view(position), actions).within(Duration::MAX);
    Player.choose(&sight, level, chance).unwrap().read().unwrap()
}

fn verdict(thinker: &mut Thinker, position: &Position, nodes: u64) -> Verdict {
    thinker.appraise(&view(position), nodes).unwrap().verdict
}

fn is_over(position: &Position) -> bool {
    position.winner().is_some() || position.free().next().is_none()
}

fn wins(position: &Position, seat: Seat) -> Vec<Cell> {
    position.free().filter(|&cell| position.wins_at(cell, seat)).collect()
}

fn after(position: &Position, cell: Cell) -> Position {
    let mut next = position.clone();
    next.play(cell);
    next
}

/// Each position of a game of random moves that ends only on a full board or with no way round a line.
fn scramble(mut position: Position, chance: &mut dyn Chance) -> Vec<Position> {
    let mut positions = Vec::new();
    loop {
        let quiet: Vec<_> =
            position.free().filter(|&cell| !position.wins_at(cell, position.mover)).collect();
        let Some(&cell) = chance.pick(&quiet) else { return positions };
        positions.push(position.clone());
        position.play(cell);
    }
}

/// Minimax by the rules alone: 1 if the mover wins, 0 for a draw, -1 for a loss.
fn solve(position: &Position) -> i32 {
    if !wins(position, position.mover).is_empty() {
        return 1;
    }
    let mut best = None;
    for cell in position.free() {
        best = best.max(Some(-solve(&after(position, cell))));
        if best == Some(1) {
            break;
        }
    }
    best.unwrap_or(0)
}

#[test]
fn patterns_kept_up_move_by_move_equal_those_of_a_board_set_up_anew() {
    for (rows, cols, goal) in [(20, 20, FIVE), (9, 20, EXACTLY_FIVE), (20, 3, FIVE)] {
        let positions = scramble(Position::empty(rows, cols, goal).unwrap(), &mut seeded(1));
        let summary = |board: &Board| {
            let cells = board.free().iter().map(|at| (board.pattern(at, 0), board.pattern(at, 1)));
            (board.key(), board.fours(0), board.near(), cells.collect::<Vec<_>>())
        };
        let anew = |position| summary(&Board::new(position, Knowledge::trained()));
        let mut board = Board::new(&positions[0], Knowledge::trained());
        for position in &positions[1..] {
            board.play(point(position.recent[0].unwrap()));
            assert_eq!(summary(&board), anew(position));
        }
        for position in positions.iter().rev().skip(1) {
            board.undo();
            assert_eq!(summary(&board), anew(position));
        }
    }
}

#[test]
fn the_network_says_the_same_move_by_move_as_anew_and_with_any_instructions() {
    let knowledge = Knowledge::trained();
    let opinion = |evaluator: &mut Evaluator, position: &Position| {
        let mut appeals = Vec::new();
        evaluator.appeals(position.free().map(point).collect(), |_, appeal| appeals.push(appeal));
        (evaluator.value(), appeals)
    };
    let anew = |position: &Position| {
        let plain = fearless_simd::Level::baseline();
        opinion(&mut Evaluator::new(position, &knowledge.network, plain), position)
    };
    for (rows, cols) in [(20, 20), (9, 20), (20, 3)] {
        let positions = scramble(Position::empty(rows, cols, FIVE).unwrap(), &mut seeded(1));
        let mut evaluator = Evaluator::new(&positions[0], &knowledge.network, knowledge.level);
        for (ply, position) in positions.iter().enumerate().skip(1) {
            evaluator.play(point(position.recent[0].unwrap()));
            // It has to catch up with several moves at once too.
            if ply % 4 == 0 {
                assert_eq!(opinion(&mut evaluator, position), anew(position));
            }
        }
        for position in positions.iter().rev().skip(1) {
            evaluator.undo();
            assert_eq!(opinion(&mut evaluator, position), anew(position));
        }
    }
}

#[test]
fn the_network_values_a_position_the_same_turned_or_with_the_colours_swapped() {
    let knowledge = Knowledge::trained();
    let value =
        |position: &Position| Evaluator::new(position, &knowledge.network, knowledge.level).value();
    let mut values = BTreeSet::new();
    for position in &scramble(Position::empty(11, 14, FIVE).unwrap(), &mut seeded(6))[..40] {
        let mut image = Position::empty(14, 11, FIVE).unwrap();
        for cell in position.cells() {
            let stone = position.stone(cell).map(Seat::opponent);
            image.set(Cell { row: cell.col, col: 10 - cell.row }, stone);
        }
        image.mover = position.mover.opponent();
        assert_eq!(value(&image), value(position));
        values.insert(value(position));
    }
    assert!(values.len() > 20);
}

#[test]
fn the_defences_are_just_the_moves_that_leave_no_double_five_threat() {
    let mut checked = 0;
    for (seed, goal) in (0..60).zip([FIVE, EXACTLY_FIVE].into_iter().cycle()) {
        for position in scramble(Position::empty(7, 10, goal).unwrap(), &mut seeded(seed)) {
            let board = Board::new(&position, Knowledge::trained());
            if !board.is_threatened() || board.forced_block().is_some() {
                continue;
            }
            let them = position.mover.opponent();
            for cell in position.free().filter(|_| seed % 3 == 0) {
                let next = after(&position, cell);
                let holds = next.free().all(|reply| wins(&after(&next, reply), them).len() < 2);
                assert_eq!(board.defences().contains(point(cell)), holds, "{cell:?} {position:?}");
                checked += 1;
            }
        }
    }
    assert!(checked > 500, "only {checked} moves were checked");
}

#[test]
fn every_level_takes_a_win_and_all_but_the_first_block_a_loss_on_any_board() {
    let mut chance = seeded(2);
    let boards =
        [(3, 3, 2), (3, 3, 3), (4, 7, 4), (3, 20, 5), (7, 7, 5), (5, 5, 5), (7, 6, 6), (3, 20, 20)];
    for (rows, cols, line) in boards {
        for exact in [false, true] {
            let empty = Position::empty(rows, cols, Goal { line, exact }).unwrap();
            for position in scramble(empty, &mut chance) {
                let [own, theirs] =
                    [position.mover, position.mover.opponent()].map(|seat| wins(&position, seat));
                for level in Level::ALL {
                    let cell = choice(&position, level, &mut chance);
                    assert_eq!(position.stone(cell), None);
                    let needed = if own.is_empty() && level.number() > 1 { &theirs } else { &own };
                    assert!(needed.is_empty() || needed.contains(&cell), "{level:?} {position:?}");
                }
            }
        }
    }
}

#[test]
fn six_in_a_row_is_no_win_under_the_exact_rule() {
    let rows = ["XXX.XX", "", "XOOOO."];
    let best = |goal| choice(&drawn(goal, &rows), Level::BEST, &mut seeded(0));
    assert_eq!(best(FIVE), Cell { row: 0, col: 3 });
    assert_eq!(best(EXACTLY_FIVE), Cell { row: 2, col: 5 });
}

#[test]
fn with_no_time_at_all_it_still_blocks() {
    for line in [4, 5] {
        let position = drawn(Goal::of(line), &[&"O".repeat(line - 1)]);
        let limits = Limits { time: Duration::ZERO, ..Limits::NONE };
        let report = Thinker::new(0).think(&position, limits, &mut seeded(0)).unwrap();
        assert_eq!(report.cell, Cell { row: 0, col: line - 1 });
    }
}

#[test]
fn level_5_never_loses_on_three_by_three_however_little_time_it_has() {
    fn follow(position: &Position, computer: Seat, chance: &mut SmallRng) {
        assert_ne!(position.winner(), Some(computer.opponent()), "{position:?}");
        if is_over(position) {
            return;
        }
        let limits = Limits { time: Duration::ZERO, ..Limits::NONE };
        let cells: Vec<_> = match position.mover == computer {
            true => vec![Thinker::new(0).think(position, limits, chance).unwrap().cell],
            false => position.free().collect(),
        };
        cells.into_iter().for_each(|cell| follow(&after(position, cell), computer, chance));
    }
    for (seed, computer) in (0..6).zip([Seat::FIRST, Seat::SECOND].repeat(3)) {
        follow(&Position::empty(3, 3, Goal::of(3)).unwrap(), computer, &mut seeded(seed));
    }
}

#[test]
fn verdicts_agree_with_minimax_near_the_end_of_a_game() {
    let mut thinker = Thinker::new(1 << 16);
    let mut decided = 0;
    for seed in 0..300 {
        let goal = Goal { line: 4 + usize::from(seed % 3 > 0), exact: seed % 2 == 0 };
        let positions = scramble(Position::empty(5, 6, goal).unwrap(), &mut seeded(seed));
        for position in positions.iter().filter(|position| position.free().count() == 7) {
            let expected = match solve(position) {
                0 => Verdict::Open,
                1 => Verdict::Win(position.mover),
                _ => Verdict::Win(position.mover.opponent()),
            };
            assert_eq!(verdict(&mut thinker, position, 100_000), expected, "{position:?}");
            decided += usize::from(expected != Verdict::Open);
        }
    }
    assert!(decided > 50, "only {decided} positions were decided");
}

#[test]
fn a_win_that_it_proves_is_won_against_a_deeper_search() {
    let mut chance = seeded(3);
    let mut thinker = Thinker::new(1 << 20);
    for goal in [FIVE, EXACTLY_FIVE].repeat(2) {
        let mut position = Position::empty(15, 15, goal).unwrap();
        let mut proven = None;
        while !is_over(&position) {
            if let (None, Verdict::Win(seat)) = (proven, verdict(&mut thinker, &position, 5_000)) {
                proven = Some(seat);
            }
            let limits = nodes(if proven.is_some() { 100_000 } else { 300 });
            position.play(thinker.think(&position, limits, &mut chance).unwrap().cell);
        }
        assert_eq!(position.winner(), proven);
    }
}

#[test]
fn a_finished_board_has_a_verdict_too() {
    let verdict = |board: [&str; 3]| {
        let view = json!({"board": board, "goal": {"line": 3}, "last": null, "lines": []});
        Player
            .judge()
            .unwrap()
            .appraise(&PublicJson::new(&view), 100_000)
            .map(|found| found.verdict)
    };
    assert_eq!(verdict(["XXX", "OO.", "..."]), Some(Verdict::Win(Seat::FIRST)));
    assert_eq!(verdict(["XOX", "XOO", "OXX"]), Some(Verdict::Draw));
    assert_eq!(verdict(["...", ".X.", "..."]), Some(Verdict::Open));
    assert_eq!(verdict([".O.", ".X.", "..."]), Some(Verdict::Win(Seat::FIRST)));
}

#[test]
fn its_openings_vary() {
    let mut chance = seeded(4);
    let opening = |_| {
        let empty = Position::empty(15, 15, FIVE).unwrap();
        let first = choice(&empty, Level::BEST, &mut chance);
        [first, choice(&after(&empty, first), Level::BEST, &mut chance)]
    };
    assert!((0..50).map(opening).collect::<BTreeSet<_>>().len() > 25);
}

/// The arena tests the other levels. It gives this one time, which differs between machines.
#[test]
fn level_5_takes_most_of_the_points_from_level_4_with_a_few_nodes() {
    let (mut chance, mut halves) = (seeded(5), 0);
    for stronger in [Seat::FIRST, Seat::SECOND].repeat(6) {
        let mut position = Position::empty(15, 15, FIVE).unwrap();
        while !is_over(&position) {
            let level = Level::ALL[3 + usize::from(position.mover == stronger)];
            position.play(choice(&position, level, &mut chance));
        }
        halves += position.winner().map_or(1, |seat| 2 * usize::from(seat == stronger));
    }
    assert!(halves > 12, "it took {halves} of 24 half points");
}
