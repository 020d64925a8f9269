//! Level openings, judged by the real rules.

mod board;

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use board::Table;
use parlour_engines::{Level, Verdict, level_opening};
use parlour_rules::{Seat, Viewer};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde_json::{Value, json};

type Opening = Vec<Value>;

struct Game {
    id: &'static str,
    start: Table,
}

impl Game {
    fn standard(id: &'static str) -> Game {
        Game { id, start: Table::new(id, &json!({})).unwrap() }
    }

    fn gomoku(rows: usize, cols: usize, line: usize, exact: bool) -> Game {
        let options = json!({"rows": rows, "cols": cols, "line": line, "exact": exact});
        Game { id: "gomoku", start: Table::new("gomoku", &options).unwrap() }
    }

    fn opening(&self, avoid: &[Opening], seed: u64) -> Option<Opening> {
        level_opening(self.id, &self.start.position, avoid, &mut SmallRng::seed_from_u64(seed))
    }

    /// Each has the same chance, so that only `avoid` can make them differ.
    fn series(&self, count: usize) -> Vec<Opening> {
        let mut openings = Vec::new();
        for _ in 0..count {
            openings.push(self.opening(&openings, 0).expect("an opening"));
        }
        openings
    }

    /// The positions that they lead to, which must be legal, unfinished and the first seat's turn.
    fn reached(&self, openings: &[Opening]) -> Vec<Table> {
        let reach = |opening: &Opening| {
            assert!(!opening.is_empty() && opening.len().is_multiple_of(2), "{opening:?}");
            let table = self.start.after_all(opening);
            assert_eq!(table.mover(), Some(Seat::FIRST), "{opening:?}");
            table
        };
        openings.iter().map(reach).collect()
    }
}

fn board(table: &Table) -> String {
    table.position.sketch(Viewer::SPECTATOR)
}

fn distinct(tables: &[Table]) -> usize {
    tables.iter().map(board).collect::<BTreeSet<_>>().len()
}

/// The first seat's points with best play. It knows the rules, and nothing of the engines.
fn minimax(table: &Table, known: &mut HashMap<String, f64>) -> f64 {
    if let Some(points) = table.points(Seat::FIRST).or_else(|| known.get(&board(table)).copied()) {
        return points;
    }
    let replies = table.actions().into_iter().map(|action| minimax(&table.after(&action), known));
    let better = if table.mover() == Some(Seat::FIRST) { f64::max } else { f64::min };
    let points = replies.reduce(better).unwrap();
    known.insert(board(table), points);
    points
}

/// One order of the moves for each board of two, four or six marks, level or not.
fn every_board_of_tic_tac_toe() -> Vec<Opening> {
    let place = |cell: u32| json!({"type": "place", "row": cell / 3, "col": cell % 3});
    let boards = (0..3_u32.pow(9)).filter_map(|number| {
        let cells = |mark| (0..9).filter(move |&cell| number / 3_u32.pow(cell) % 3 == mark);
        let (crosses, noughts) = (cells(1), cells(2));
        let turns = crosses.clone().count();
        let is_opening = (1..=3).contains(&turns) && turns == noughts.clone().count();
        is_opening.then(|| crosses.zip(noughts).flat_map(<[_; 2]>::from).map(place).collect())
    });
    boards.collect()
}

#[test]
fn the_openings_of_three_by_three_differ_and_are_all_draws() {
    let mut known = HashMap::new();
    for (game, count) in [(Game::standard("tic-tac-toe"), 51), (Game::gomoku(3, 3, 3, false), 12)] {
        let tables = game.reached(&game.series(count));
        assert_eq!(distinct(&tables), count);
        for table in tables {
            assert_eq!(minimax(&table, &mut known), 0.5, "{}", board(&table));
        }
    }
}

#[test]
fn the_openings_of_four_in_a_row_differ_and_are_draws_even_when_the_shortest_run_out() {
    let (game, mut openings) = (Game::standard("four-in-a-row"), Vec::new());
    for seed in 0..96 {
        openings.push(game.opening(&openings, seed).unwrap());
    }
    assert_eq!([openings[0].len(), openings[95].len()], [4, 6]);
    let (tables, mut judge) = (game.reached(&openings), game.start.engine.judge().unwrap());
    assert_eq!(distinct(&tables), 96);
    for table in tables {
        let found = judge.appraise(&table.position.view(Viewer::SPECTATOR), 0).unwrap();
        assert_eq!(found.verdict, Verdict::Draw, "{}", board(&table));
    }
}

#[test]
fn any_board_gets_different_openings() {
    for game in [
        Game::standard("ultimate"),
        Game::gomoku(3, 5, 5, false),
        Game::gomoku(20, 3, 5, true),
        Game::gomoku(9, 9, 5, true),
        Game::gomoku(20, 20, 20, false),
    ] {
        assert_eq!(distinct(&game.reached(&game.series(2))), 2);
    }
}

#[test]
fn a_longer_search_finds_no_forced_win_in_an_opening_of_gomoku() {
    let game = Game::standard("gomoku");
    let is_open = |table: &Table| {
        let view = table.position.view(Viewer::SPECTATOR);
        table.engine.judge().unwrap().appraise(&view, 30_000).unwrap().verdict == Verdict::Open
    };
    let openings: Vec<_> = (0..4).map(|seed| game.opening(&[], seed).unwrap()).collect();
    assert!(game.reached(&openings).iter().all(is_open));
}

#[test]
fn the_same_chance_gives_the_same_opening_whatever_was_searched_before() {
    for game in ["tic-tac-toe", "four-in-a-row", "ultimate", "gomoku"].map(Game::standard) {
        let first = game.opening(&[], 1).unwrap();
        let mut chance = SmallRng::seed_from_u64(0);
        game.start.after_all(&first).choice(Level::BEST, Duration::from_millis(10), &mut chance);
        assert_eq!(game.opening(&[], 1), Some(first));
    }
}

#[test]
fn the_same_moves_in_another_order_are_avoided_too() {
    let game = Game::standard("tic-tac-toe");
    let mut openings = game.series(25);
    openings[24].swap(0, 2);
    openings.push(game.opening(&openings, 0).unwrap());
    assert_eq!(distinct(&game.reached(&openings)), 26);
}

#[test]
fn once_all_are_used_the_least_used_level_one_comes_again() {
    let game = Game::standard("tic-tac-toe");
    let mut all = every_board_of_tic_tac_toe();
    let first = game.opening(&all, 0).unwrap();
    assert_eq!(minimax(&game.reached(std::slice::from_ref(&first))[0], &mut HashMap::new()), 0.5);
    all.push(first.clone());
    let second = game.opening(&all, 0).unwrap();
    assert_eq!(distinct(&game.reached(&[first, second])), 2);
}

#[test]
fn what_is_no_opening_avoids_nothing() {
    let game = Game::standard("tic-tac-toe");
    let nonsense = [vec![], vec![json!(7)], vec![json!({"type": "place", "row": 9, "col": 9})]];
    assert_eq!(game.opening(&nonsense, 0), game.opening(&[], 0));
}

#[test]
fn there_is_none_where_one_seat_always_wins() {
    for game in [Game::gomoku(3, 3, 2, false), Game::gomoku(9, 9, 4, false)] {
        assert_eq!(game.opening(&[], 0), None);
    }
}

#[test]
fn there_is_none_for_another_game_or_a_finished_one() {
    let Game { start, .. } = Game::standard("tic-tac-toe");
    let over = start.opened(9, &mut SmallRng::seed_from_u64(0));
    assert_eq!(Game { id: "tic-tac-toe", start: over }.opening(&[], 0), None);
    for id in ["chess", "wheel", "four-in-a-row", "ultimate"] {
        assert_eq!(Game { id, start: start.clone() }.opening(&[], 0), None);
    }
    let start = Game::standard("gomoku").start;
    assert_eq!(Game { id: "tic-tac-toe", start }.opening(&[], 0), None);
}
