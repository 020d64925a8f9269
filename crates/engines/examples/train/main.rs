//! Makes the network of four in a row or of ultimate from nothing but self-play.
//!
//! `cargo run --release -p parlour-engines --example train -- GAME ROUNDS FILE`

// The engines' own code, which the library keeps private.
#[path = "../../src"]
#[allow(dead_code)]
mod engines {
    pub mod search;
    pub mod four_in_a_row {
        pub mod board;
        pub mod features;
    }
    pub mod ultimate {
        pub mod board;
        pub mod features;
    }
}
mod learner;
mod self_play;

use std::collections::VecDeque;

use engines::{four_in_a_row, search, ultimate};
use learner::Learner;
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use search::network::Network;
use search::tree::Tree;
use search::{Move, Searchable};
use self_play::Course;
use ultimate::board::{Board, Stance};

const USAGE: &str = "train four-in-a-row|ultimate ROUNDS FILE";
const GAMES_PER_ROUND: usize = 200;
const LESSONS_PER_ROUND: usize = 200_000;
/// Older samples came from a weaker player, and are dropped.
const REMEMBERED_ROUNDS: usize = 80;

fn main() -> std::io::Result<()> {
    let args: Vec<_> = std::env::args().skip(1).collect();
    let [game, rounds, file] = &args[..] else { panic!("{USAGE}") };
    let rounds = rounds.parse().expect(USAGE);
    match game.as_str() {
        "four-in-a-row" => {
            let reflect = |col, symmetry| if symmetry == 0 { col } else { 6 - col };
            let starts = vec![four_in_a_row::board::Board::default()];
            let course = Course { starts, growth: 120.0, handicap: |_| 1, symmetries: 2, reflect };
            train::<{ four_in_a_row::features::WIDTH }>(&course, rounds, file)
        }
        "ultimate" => {
            let reflect = |step, symmetry| 9 * turn(step / 9, symmetry) + turn(step % 9, symmetry);
            let empty = Board::new([0; 9], [0; 9], ultimate::board::ALL);
            let stances = [Stance::Even, Stance::Pressing, Stance::Holding];
            let starts = stances.map(|stance| Board { stance, ..empty }).into();
            // A side presses because it expects the other to see less.
            let handicap = |board: &Board| if board.stance == Stance::Holding { 3 } else { 1 };
            let course = Course { starts, growth: 360.0, handicap, symmetries: 8, reflect };
            train::<{ ultimate::features::WIDTH }>(&course, rounds, file)
        }
        _ => panic!("{USAGE}"),
    }
}

fn train<const WIDTH: usize>(
    course: &Course<impl Searchable>,
    rounds: usize,
    file: &str,
) -> std::io::Result<()> {
    let mut chance = SmallRng::seed_from_u64(0);
    let mut learner = Learner::<WIDTH>::new(features(course), &mut chance);
    let (mut tree, mut memory) = (Tree::new(), VecDeque::new());
    for round in 1..=rounds {
        // Quick games and long strides at first, careful ones at the end.
        let progress = round as f32 / rounds as f32;
        let (expansions, rate) = (10 + (course.growth * progress) as u64, 0.01 * (1.01 - progress));

        let network = Network::<WIDTH>::read(&learner.bytes());
        let game = |&start| course.samples(start, &mut tree, &network, expansions, &mut chance);
        let starts = course.starts.iter().cycle().take(GAMES_PER_ROUND);
        memory.push_front(starts.flat_map(game).collect::<Vec<_>>());
        memory.truncate(REMEMBERED_ROUNDS.min(1 + round / 2));

        let lesson = |_| {
            let samples = &memory[chance.random_range(0..memory.len())];
            let (position, target) = &samples[chance.random_range(0..samples.len())];
            learner.learn(position, *target, rate)
        };
        let error = (0..LESSONS_PER_ROUND).map(lesson).sum::<f32>() / LESSONS_PER_ROUND as f32;
        if round % 10 == 0 {
            println!("round {round}: mean squared error {error:.4}");
            std::fs::write(file, learner.bytes())?;
        }
    }
    std::fs::write(file, learner.bytes())
}

fn features<Game: Searchable>(_: &Course<Game>) -> usize {
    Game::FEATURES
}

/// A place in a three by three, flipped and transposed as the bits of `symmetry` say.
fn turn(place: Move, symmetry: u8) -> Move {
    let flip = |at, bit: u8| if symmetry & bit == 0 { at } else { 2 - at };
    let (row, col) = (flip(place / 3, 1), flip(place % 3, 2));
    if symmetry & 4 == 0 { 3 * row + col } else { 3 * col + row }
}
