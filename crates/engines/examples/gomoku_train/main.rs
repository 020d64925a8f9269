//! Makes the gomoku engine's network, and tunes its settings, from nothing but self-play.
//! `docs/gomoku-engine.md` has the recipe.

mod adam;
mod learner;
mod lessons;
mod rows;
mod self_play;
mod tuner;

use std::str::FromStr;
use std::{fs, io};

use parlour_engines::gomoku::five::Knowledge;
use rand::SeedableRng;
use rand::rngs::SmallRng;

const USAGE: &str = "gomoku_train play NETWORK GAMES NODES SEED > GAMES_FILE
gomoku_train learn NETWORK EPOCHS [GAMES_FILE…]
gomoku_train tune NETWORK PAIRS NODES SEED";

fn main() -> io::Result<()> {
    let args: Vec<_> = std::env::args().skip(1).collect();
    match Vec::from_iter(args.iter().map(String::as_str))[..] {
        ["play", network, games, nodes, seed] => {
            let knowledge = Knowledge::new(&fs::read(network)?);
            let mut chance = SmallRng::seed_from_u64(number(seed));
            for _ in 0..number::<usize>(games) {
                let game = self_play::record(&knowledge, number(nodes), &mut chance);
                println!("{}", serde_json::to_string(&game)?);
            }
            Ok(())
        }
        ["learn", network, epochs, ref files @ ..] => {
            fs::write(network, learner::train(&lessons::read(files)?, number(epochs)))
        }
        ["tune", network, pairs, nodes, seed] => {
            let mut chance = SmallRng::seed_from_u64(number(seed));
            tuner::tune(&fs::read(network)?, number(pairs), number(nodes), &mut chance);
            Ok(())
        }
        _ => panic!("{USAGE}"),
    }
}

fn number<T: FromStr>(word: &str) -> T {
    word.parse().unwrap_or_else(|_| panic!("{USAGE}"))
}
