//! Turns games into positions, each with the value and the move to learn.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader};

use parlour_engines::gomoku::FORCED;
use parlour_engines::gomoku::five::points::{Point, Points, point};
use parlour_engines::gomoku::five::{Board, Knowledge, Surroundings, expected_points};

use crate::learner;
use crate::self_play::{Game, Turn, set_up};

/// The λ of TD(λ): how much of a position's target comes from the rest of its game.
const HINDSIGHT: f32 = 0.7;

#[derive(Default)]
pub struct Lessons {
    pub all: Vec<Lesson>,
    /// The stones of all games, one game after another.
    stones: Vec<u16>,
    /// For each size of board, the empty one.
    boards: BTreeMap<usize, (Surroundings, Points)>,
}

pub struct Lesson {
    size: u8,
    count: u8,
    first_stone: u32,
    /// The points that the mover can expect.
    pub prospects: f32,
    pub candidates: Points,
    /// Nothing where every move loses.
    pub best: Option<u16>,
}

/// A lesson's position.
pub struct Scene {
    pub surroundings: Surroundings,
    pub free: Points,
    pub mover: usize,
    /// The mover's, then the opponent's.
    pub latest: [Option<Point>; 2],
}

pub fn read(files: &[&str]) -> io::Result<Lessons> {
    // Only its rules are needed.
    let knowledge = Knowledge::new(&learner::train(&Lessons::default(), 0));
    let mut lessons = Lessons::default();
    for file in files {
        for line in BufReader::new(File::open(file)?).lines() {
            lessons.add(&serde_json::from_str(&line?)?, &knowledge);
        }
    }
    Ok(lessons)
}

impl Lessons {
    pub fn scene(&self, lesson: &Lesson) -> Scene {
        let (mut surroundings, mut free) = self.boards[&usize::from(lesson.size)].clone();
        let stones = &self.stones[lesson.first_stone as usize..][..usize::from(lesson.count)];
        for (ply, &at) in stones.iter().enumerate() {
            surroundings.put(at.into(), ply % 2, |_, _, _| ());
            free.flip(at.into());
        }
        let latest = [1, 0].map(|back| stones.iter().nth_back(back).map(|&at| usize::from(at)));
        Scene { surroundings, free, mover: stones.len() % 2, latest }
    }

    fn add(&mut self, game: &Game, knowledge: &Knowledge) {
        self.boards.entry(game.size).or_insert_with(|| {
            let empty = set_up(game.size, &[]);
            (Surroundings::new(&empty), empty.free().map(point).collect())
        });
        let first_stone = self.stones.len() as u32;
        self.stones.extend(game.opening.iter().map(|&at| at as u16));
        let mut board = Board::new(&set_up(game.size, &game.opening), knowledge);
        for (&Turn(played, best, score), prospects) in game.turns.iter().zip(prospects(game)) {
            // The search never asks the network about a forced block.
            if board.forced_block().is_none() {
                self.all.push(Lesson {
                    size: game.size as u8,
                    count: (self.stones.len() - first_stone as usize) as u8,
                    first_stone,
                    prospects,
                    candidates: board.candidates(),
                    best: (score > -FORCED).then_some(best as u16),
                });
            }
            self.stones.push(played as u16);
            board.play(played);
        }
    }
}

/// For each turn, a blend of its own score with the later ones and the result.
fn prospects(game: &Game) -> Vec<f32> {
    let mut later = if game.is_won { 1.0 } else { 0.5 };
    let blend = |&Turn(played, best, score): &Turn| {
        let own = expected_points(score);
        // What follows a stray move says nothing of the position before it.
        let hindsight = if played == best && score.abs() < FORCED { HINDSIGHT } else { 0.0 };
        later = own + hindsight * (1.0 - later - own);
        later
    };
    let mut prospects = Vec::from_iter(game.turns.iter().rev().map(blend));
    prospects.reverse();
    prospects
}
