use std::collections::{BTreeSet, HashMap};

use parlour_rules::{Input, Position, Seat, Setup, Status, Viewer, catalog};
use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::*;

const PERFECT: Level = Level::ALL[4];

fn opening() -> Position {
    let rules = catalog::find("tic-tac-toe").unwrap();
    rules.start(&serde_json::json!({}), &Setup::new(2), &mut SmallRng::seed_from_u64(0)).unwrap()
}

fn mover(position: &Position) -> Option<Seat> {
    position.status().to_act().first()
}

fn play(position: &Position, action: &PublicJson) -> Position {
    let input = Input::Act(mover(position).unwrap(), &action.read().unwrap());
    position.after(&position.decide(input, &mut SmallRng::seed_from_u64(0)).unwrap())
}

fn choice(position: &Position, level: Level, chance: &mut SmallRng) -> PublicJson {
    let seat = mover(position).unwrap();
    let sight = Sight::new(seat, position.view(Viewer::at(seat)), position.actions(seat));
    Player.choose(&sight, level, chance).unwrap()
}

/// Minimax over the rules themselves, independent of the engine's solver: X's score, which is
/// further from 0 the sooner the win comes.
#[derive(Default)]
struct Oracle(HashMap<String, i32>);

impl Oracle {
    fn score(&mut self, position: &Position) -> i32 {
        let board = position.view(Viewer::SPECTATOR).read::<View>().unwrap().board;
        let key = serde_json::to_string(&board).unwrap();
        if let Some(&score) = self.0.get(&key) {
            return score;
        }
        let score = match position.status() {
            Status::Over(outcome) => {
                let sign = i32::from(outcome.places[1]) - i32::from(outcome.places[0]);
                sign * (1 + board.free_cells().count() as i32)
            }
            Status::Playing(_) => {
                let actions = position.actions(board.turn());
                let scores = actions.iter().map(|action| self.score(&play(position, action)));
                if board.turn() == Seat::FIRST { scores.max() } else { scores.min() }.unwrap()
            }
        };
        self.0.insert(key, score);
        score
    }
}

/// Follows every move of the opponent and every move that level 5 might choose.
fn check_every_line(position: &Position, computer: Seat, oracle: &mut Oracle, lines: &mut u32) {
    let Some(seat) = mover(position) else {
        let Status::Over(outcome) = position.status() else { unreachable!() };
        assert_eq!(outcome.places[computer.index()], 1, "level 5 lost");
        *lines += 1;
        return;
    };
    let mut actions = position.actions(seat);
    if seat == computer {
        let board = position.view(Viewer::SPECTATOR).read::<View>().unwrap().board;
        let cells = candidates(Sides::of(&board), PERFECT, &mut SmallRng::seed_from_u64(0));
        let chosen = cells
            .iter()
            .map(|at| PublicJson::new(&Action::from(Cell { row: at / 3, col: at % 3 })));
        actions.retain(|action| oracle.score(&play(position, action)) == oracle.score(position));
        let chosen = Vec::from_iter(chosen);
        let are_best = chosen.iter().all(|action| actions.contains(action));
        assert!(are_best && !chosen.is_empty(), "not the best moves in {board:?}");
        actions = chosen;
    }
    for action in &actions {
        check_every_line(&play(position, action), computer, oracle, lines);
    }
}

#[test]
fn level_5_never_loses_and_takes_the_quickest_win_on_every_line_as_x_and_as_o() {
    let mut oracle = Oracle::default();
    for computer in [Seat::FIRST, Seat::SECOND] {
        let mut lines = 0;
        check_every_line(&opening(), computer, &mut oracle, &mut lines);
        assert!(lines > 1_000, "only {lines} lines were followed");
    }
}

#[test]
fn level_5_varies_among_equally_good_moves() {
    let mut chance = SmallRng::seed_from_u64(1);
    let openings = (0..200).map(|_| choice(&opening(), PERFECT, &mut chance).json().to_owned());
    assert_eq!(openings.collect::<BTreeSet<_>>().len(), 9);
}

/// Wins, draws and losses of `ours` in 1,000 games, with sides alternating.
fn record(ours: impl Fn(&Position, &mut SmallRng) -> PublicJson, theirs: Level) -> [u32; 3] {
    let mut chance = SmallRng::seed_from_u64(2);
    let mut record = [0; 3];
    for us in [Seat::FIRST, Seat::SECOND].repeat(500) {
        let mut position = opening();
        while let Some(seat) = mover(&position) {
            let action = if seat == us {
                ours(&position, &mut chance)
            } else {
                choice(&position, theirs, &mut chance)
            };
            position = play(&position, &action);
        }
        let Status::Over(outcome) = position.status() else { unreachable!() };
        let (ours, theirs) = (outcome.places[us.index()], outcome.places[us.opponent().index()]);
        record[usize::from(1 + ours - theirs)] += 1;
    }
    record
}

#[test]
fn each_level_takes_70_percent_of_the_points_from_the_level_below() {
    for pair in Level::ALL.windows(2) {
        let [wins, draws, losses] =
            record(|position, chance| choice(position, pair[1], chance), pair[0]);
        assert!(wins + draws / 2 >= 700, "{:?}: {wins} to {losses}", pair[1]);
    }
}

#[test]
fn a_child_who_completes_lines_but_never_blocks_usually_beats_level_1() {
    let child = |position: &Position, chance: &mut SmallRng| {
        let actions = position.actions(mover(position).unwrap());
        let ending = actions.iter().find(|action| mover(&play(position, action)).is_none());
        ending.unwrap_or_else(|| &actions[chance.below(actions.len())]).clone()
    };
    let [wins, _, losses] = record(child, Level::ALL[0]);
    assert!(wins > 500 && wins > losses, "{wins} to {losses}");
}

#[test]
fn an_edge_in_reply_to_the_centre_turns_a_draw_into_a_loss() {
    let place = |row, col| PublicJson::new(&Action::Place { row, col });
    let verdict = |position: &Position| {
        Player.appraise(&position.view(Viewer::SPECTATOR), 0).map(|found| found.verdict)
    };
    let centre = play(&opening(), &place(1, 1));
    assert_eq!(verdict(&centre), Some(Verdict::Draw));
    assert_eq!(verdict(&play(&centre, &place(0, 0))), Some(Verdict::Draw));
    assert_eq!(verdict(&play(&centre, &place(0, 1))), Some(Verdict::Win(Seat::FIRST)));
}
