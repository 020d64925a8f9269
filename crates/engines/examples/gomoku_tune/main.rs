//! Learns the gomoku engine's weights from its own games, and prints them as Rust.
//!
//! ```sh
//! cargo run --release -p parlour-engines --example gomoku_tune > tuned.rs
//! mv tuned.rs crates/engines/src/gomoku/five/
//! ```
//!
//! It starts from the untuned weights, or with the argument `again` from the tuned ones.

mod self_play;
mod untuned;

use parlour_engines::gomoku::five::*;
use parlour_engines::gomoku::{FORCED, Limits, Position, Report};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::SliceRandom;

/// Games, and nodes a move. Each round plays with the weights that the one before it learnt.
const FIRST_ROUNDS: &[(usize, u64)] = &[(300, 1_000), (500, 1_000), (900, 1_500)];
const LATER_ROUNDS: &[(usize, u64)] = &[(2_500, 2_000)];
/// How much of a position's target comes from later in the game, not from its own search.
const HINDSIGHT: f32 = 0.75;
const PRESSURES: usize = THREATS * (MANY + 1);

/// How often each feature of the evaluation occurs in a position, and the mover's prospects.
struct Outlook {
    counts: Vec<f32>,
    prospects: f32,
}

/// The features of each candidate move, and which of them the search chose.
struct Choice {
    moves: Vec<[u8; 24]>,
    chosen: usize,
}

fn main() {
    let again = std::env::args().nth(1).is_some_and(|word| word == "again");
    let (mut weights, rounds) = match again {
        true => (Knowledge::tuned().weights().clone(), LATER_ROUNDS),
        false => (untuned::weights(), FIRST_ROUNDS),
    };
    let mut chance = SmallRng::seed_from_u64(again.into());
    for &(games, nodes) in rounds {
        let knowledge = Knowledge::new(weights.clone());
        let (mut outlooks, mut choices) = (Vec::new(), Vec::new());
        for _ in 0..games {
            study_game(&knowledge, nodes, &mut chance, &mut outlooks, &mut choices);
        }
        eprintln!("{games} games: {} positions, {} choices", outlooks.len(), choices.len());
        fit_evaluation(&mut weights, &mut outlooks, &mut chance);
        fit_appeal(&mut weights, &mut choices, &mut chance);
    }
    print(&weights);
}

fn study_game(
    knowledge: &Knowledge,
    nodes: u64,
    chance: &mut SmallRng,
    outlooks: &mut Vec<Outlook>,
    choices: &mut Vec<Choice>,
) {
    let mut moves: Vec<(Position, Report)> = Vec::new();
    let opening = self_play::opening(15, 200, knowledge, chance);
    let limits = Limits { nodes, ..Limits::NONE };
    let winner = self_play::play(opening, knowledge, limits, chance, |position, report| {
        moves.push((position.clone(), report));
    });
    let mut prospects = if winner.is_some() { 0.0 } else { 0.5 };
    for (position, report) in moves.iter().rev() {
        let board = Board::new(position, knowledge);
        prospects = 1.0 - prospects;
        if board.forced_block().is_some() || board.sure_win().is_some() {
            continue;
        }
        let searched = logistic(report.score as f32 / SCORE_SCALE as f32);
        prospects = HINDSIGHT * prospects + (1.0 - HINDSIGHT) * searched;
        outlooks.push(Outlook { counts: counts(&board), prospects });
        let candidates: Vec<_> = board.candidates().iter().collect();
        if let Some(chosen) = candidates.iter().position(|&at| at == point(report.cell))
            && report.score > -FORCED
        {
            let moves = candidates.iter().map(|&at| move_features(&board, at)).collect();
            choices.push(Choice { moves, chosen });
        }
    }
}

/// For the mover and then the opponent: the features of all free cells, then the pressures.
fn counts(board: &Board) -> Vec<f32> {
    let mut counts = vec![0.0; 2 * (FEATURES + PRESSURES)];
    for (role, counts) in counts.chunks_mut(FEATURES + PRESSURES).enumerate() {
        let side = board.mover() ^ role;
        let patterns = board.free().iter().map(|at| board.pattern(at, side));
        let features = patterns.filter(|pattern| !pattern.is_bare()).flat_map(Pattern::features);
        let pressures = board.pressures(side).map(|index| FEATURES + index);
        features.chain(pressures).for_each(|index| counts[index] += 1.0);
    }
    counts
}

/// Twelve for the mover and twelve for the opponent: the pattern's features, then the offset.
fn move_features(board: &Board, at: usize) -> [u8; 24] {
    let mut all = [0; 24];
    for (role, features) in all.chunks_mut(12).enumerate() {
        let side = board.mover() ^ role;
        features[..11]
            .copy_from_slice(&board.pattern(at, side).features().map(|index| index as u8));
        features[11] = (FEATURES + board.latest(side).map_or(0, |from| offset(from, at))) as u8;
    }
    all
}

/// Logistic regression. Steps shrink with the size of a feature, as the counts differ a hundredfold.
fn fit_evaluation(weights: &mut Weights, outlooks: &mut [Outlook], chance: &mut SmallRng) {
    const EPOCHS: usize = 60;
    let unit = (SCORE_SCALE * GRAIN) as f32;
    let mut fitted = vec![0.0; 2 * (FEATURES + PRESSURES)];
    let pace: Vec<f32> = (0..fitted.len())
        .map(|at| {
            let squares: f32 = outlooks.iter().map(|outlook| outlook.counts[at].powi(2)).sum();
            1.0 / (2.0 + squares / outlooks.len() as f32)
        })
        .collect();
    for epoch in 0..EPOCHS {
        let rate = 0.01 * (1.0 - epoch as f32 / EPOCHS as f32).powi(2);
        outlooks.shuffle(chance);
        for Outlook { counts, prospects } in &*outlooks {
            let sum = counts.iter().zip(&fitted).map(|(count, weight)| count * weight).sum();
            let step = rate * (prospects - logistic(sum));
            for ((weight, count), pace) in fitted.iter_mut().zip(counts).zip(&pace) {
                *weight += step * pace * count;
            }
        }
    }
    for (role, fitted) in fitted.chunks(FEATURES + PRESSURES).enumerate() {
        weights.value[role] = rounded(fitted, unit);
        weights.pressure[role] = rounded(&fitted[FEATURES..], unit);
    }
}

/// Softmax regression towards the move that the search chose.
fn fit_appeal(weights: &mut Weights, choices: &mut [Choice], chance: &mut SmallRng) {
    let mut fitted = [[0.0f32; 256]; 2];
    for rate in [0.02, 0.01, 0.005, 0.002, 0.0005] {
        choices.shuffle(chance);
        for Choice { moves, chosen } in &*choices {
            let odds = moves.iter().map(|features| {
                let terms = features.iter().enumerate();
                terms.map(|(at, &index)| fitted[at / 12][usize::from(index)]).sum::<f32>().exp()
            });
            let odds: Vec<f32> = odds.collect();
            let total: f32 = odds.iter().sum();
            for (number, features) in moves.iter().enumerate() {
                let step = rate * (f32::from(number == *chosen) - odds[number] / total);
                for (at, &index) in features.iter().enumerate() {
                    fitted[at / 12][usize::from(index)] += step;
                }
            }
        }
    }
    for (role, fitted) in fitted.iter().enumerate() {
        weights.appeal[role] = rounded(fitted, APPEAL_SCALE as f32);
        weights.nearness[role] = rounded(&fitted[FEATURES..], APPEAL_SCALE as f32);
    }
}

fn logistic(sum: f32) -> f32 {
    1.0 / (1.0 + (-sum).exp())
}

fn rounded<const N: usize>(fitted: &[f32], unit: f32) -> [i16; N] {
    std::array::from_fn(|at| (fitted[at] * unit).round() as i16)
}

fn print(weights: &Weights) {
    fn field<const N: usize>(name: &str, roles: &[[i16; N]; 2]) {
        println!("    {name}: [");
        for role in roles {
            println!("        [");
            for row in role.chunks(14) {
                let row: String = row.iter().map(|weight| format!("{weight:5},")).collect();
                println!("           {row}");
            }
            println!("        ],");
        }
        println!("    ],");
    }
    println!("//! Written by the example `gomoku_tune`. Do not edit.\n\nuse super::Weights;\n");
    println!("pub const TUNED: Weights = Weights {{");
    field("value", &weights.value);
    field("pressure", &weights.pressure);
    field("appeal", &weights.appeal);
    field("nearness", &weights.nearness);
    println!("}};");
}
