//! A share of the points, and how far to trust it.

use std::fmt;

/// One side's points in each pair of games.
pub struct Score(pub Vec<[f64; 2]>);

impl Score {
    pub fn share(&self) -> f64 {
        self.0.as_flattened().iter().sum::<f64>() / (2 * self.0.len()) as f64
    }

    /// Wilson's 95% interval. The games of a pair share an opening, so a pair counts as one trial.
    /// That errs on the wide side: no result between 0 and 1 varies more than a win or a loss.
    pub fn interval(&self) -> [f64; 2] {
        const Z: f64 = 1.96;
        let (share, trials) = (self.share(), self.0.len() as f64);
        let pull = Z * Z / trials;
        let margin = Z * ((share * (1.0 - share) + pull / 4.0) / trials).sqrt();
        [-margin, margin].map(|offset| (share + pull / 2.0 + offset) / (1.0 + pull))
    }
}

impl fmt::Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [low, high] = self.interval().map(|bound| 100.0 * bound);
        let [wins, draws, losses] = [1.0, 0.5, 0.0]
            .map(|points| self.0.as_flattened().iter().filter(|&&got| got == points).count());
        write!(out, "{:.1}% ({low:.0}–{high:.0}), +{wins} ={draws} −{losses}", 100.0 * self.share())
    }
}
