//! Sizes up a position for a line of any length, by the stretches in which a side can still win.

use parlour_rules::Seat;

use super::position::{DIRECTIONS, Position};

/// As many cells in a row as win.
struct Stretch {
    cells: Vec<usize>,
    /// The cells before and after it, where under the exact rule a stone spoils it.
    flanks: Vec<usize>,
}

/// All the stretches of one board.
pub struct Stretches(Vec<Stretch>);

/// Each pair is for the mover, then for the opponent. Cells are numbered row by row.
pub struct Survey {
    /// For each cell, the worth of the open stretches through it. Nothing for a taken cell.
    pub promise: Vec<[i32; 2]>,
    /// The cells that complete a line.
    pub wins: [Vec<usize>; 2],
    /// The worth of all open stretches. At 0, that side can no longer win.
    pub total: [i32; 2],
}

impl Stretches {
    pub fn of(position: &Position) -> Stretches {
        let Position { goal, .. } = position;
        let length = goal.line as isize;
        let starts = position.cells().flat_map(|cell| DIRECTIONS.map(|way| (cell, way)));
        let stretches = starts.filter_map(|(first, way)| {
            let at = |steps| position.step(first, way, steps).map(|cell| position.index(cell));
            let cells = (0..length).map(at).collect::<Option<_>>()?;
            let flanks = [-1, length].into_iter().filter(|_| goal.exact).filter_map(at).collect();
            Some(Stretch { cells, flanks })
        });
        Stretches(stretches.collect())
    }

    pub fn survey(&self, stones: &[Option<Seat>], mover: Seat) -> Survey {
        let promise = vec![[0; 2]; stones.len()];
        let mut survey = Survey { promise, wins: Default::default(), total: [0; 2] };
        for Stretch { cells, flanks } in &self.0 {
            for (role, seat) in [mover, mover.opponent()].into_iter().enumerate() {
                if cells.iter().any(|&at| stones[at] == Some(seat.opponent()))
                    || flanks.iter().any(|&at| stones[at] == Some(seat))
                {
                    continue;
                }
                let free = cells.iter().filter(|&&at| stones[at].is_none());
                let missing = free.clone().count();
                let worth = worth(cells.len() - missing, missing);
                survey.total[role] += worth;
                for &at in free {
                    survey.promise[at][role] += worth;
                    if missing == 1 && !survey.wins[role].contains(&at) {
                        survey.wins[role].push(at);
                    }
                }
            }
        }
        survey
    }
}

/// Each stone counts for a little, and each of the last few for several times the one before.
fn worth(stones: usize, missing: usize) -> i32 {
    let nearly = [0, 400, 80, 16, 3].get(missing).filter(|_| stones > 0).unwrap_or(&0);
    1 + (stones * stones) as i32 + nearly
}
