//! The best few, for a room to see.

use std::cmp::Reverse;

use serde::Serialize;
use utoipa::ToSchema;

use crate::model::{Name, Phase, Quiz};

const MOST_LEADERS: usize = 5;

#[derive(Debug, Serialize, ToSchema)]
pub struct Leader {
    /// The participant's.
    pub id: i64,
    pub name: Name,
    /// From 1. Equal points share a place.
    pub place: usize,
    pub points: u32,
    /// What the latest puzzle added.
    pub gain: u32,
}

/// Only between puzzles and at the end of a quiz at the host's pace. Nobody is shown as last, so
/// those with the fewest points are left out, unless everyone has the same.
pub fn leaders(quiz: &Quiz) -> Vec<Leader> {
    if quiz.run.round == 0 || !matches!(quiz.run.phase, Phase::Answer | Phase::Over) {
        return Vec::new();
    }
    let points = || quiz.joined().map(|one| one.points);
    let floor = points().min().filter(|&least| Some(least) != points().max()).unwrap_or(0);
    let mut best = Vec::from_iter(quiz.joined().filter(|one| one.points > floor));
    let rank = |one: &&crate::model::Participant| (Reverse(one.points), one.number);
    if best.len() > MOST_LEADERS {
        best.select_nth_unstable_by_key(MOST_LEADERS, rank);
        best.truncate(MOST_LEADERS);
    }
    best.sort_unstable_by_key(rank);
    let leaders = best.iter().map(|one| Leader {
        id: one.number,
        name: one.name.clone(),
        place: 1 + best.iter().filter(|other| other.points > one.points).count(),
        points: one.points,
        gain: quiz.gain(one),
    });
    leaders.collect()
}
