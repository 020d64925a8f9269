//! How much stronger one of two players is, and how far to trust that.
//!
//! The two matches of an opening are not independent, so each such pair is one trial, whose result
//! is its share of the points.

use serde::Serialize;

/// Of the normal distribution, for 95%.
const Z: f64 = 1.959_964;
/// The chance that the sequential test accepts the wrong one of its two hypotheses.
pub const ERROR_RATE: f64 = 0.05;

/// One player's results.
#[derive(Clone, Copy, Default)]
pub struct Sample {
    trials: f64,
    sum: f64,
    squares: f64,
}

/// A sequential test of whether the first player is stronger by `elo1`, or only by `elo0`.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Sprt {
    pub elo0: f64,
    pub elo1: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Hypothesis {
    H0,
    H1,
}

impl Sample {
    /// The points of one opening's matches.
    pub fn add(&mut self, points: &[f64]) {
        // An opening that was played from one side only is half a trial.
        let share = points.iter().sum::<f64>() / points.len() as f64;
        *self = self.with(share, points.len() as f64 / 2.0);
    }

    /// Of all the points.
    pub fn share(self) -> f64 {
        self.sum / self.trials
    }

    /// At 95%.
    pub fn interval(self) -> [f64; 2] {
        let (share, variance) = self.estimate();
        [-Z, Z].map(|z| (share + z * variance.sqrt()).clamp(0.0, 1.0))
    }

    /// The share and its variance, after Agresti and Coull: about two lost and two won trials are
    /// added, or else a short run of equal results would look certain.
    fn estimate(self) -> (f64, f64) {
        let padded = self.with(0.0, Z * Z / 2.0).with(1.0, Z * Z / 2.0);
        let share = padded.share();
        (share, (padded.squares / padded.trials - share * share) / padded.trials)
    }

    fn with(self, share: f64, weight: f64) -> Sample {
        let (sum, squares) = (self.sum + weight * share, self.squares + weight * share * share);
        Sample { trials: self.trials + weight, sum, squares }
    }
}

impl Sprt {
    /// The log-likelihood ratio at which a hypothesis is accepted: this for H1, and minus this for H0.
    pub fn bound() -> f64 {
        ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
    }

    /// The generalised log-likelihood ratio, in its normal approximation.
    pub fn llr(self, sample: Sample) -> f64 {
        let ([low, high], (share, variance)) =
            ([self.elo0, self.elo1].map(share_at), sample.estimate());
        (high - low) * (2.0 * share - low - high) / (2.0 * variance)
    }

    pub fn verdict(self, sample: Sample) -> Option<Hypothesis> {
        let llr = self.llr(sample);
        (llr.abs() >= Sprt::bound()).then_some(if llr > 0.0 {
            Hypothesis::H1
        } else {
            Hypothesis::H0
        })
    }
}

impl std::str::FromStr for Sprt {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Sprt, Self::Err> {
        let number = |it: &str| it.trim().parse().ok().filter(|elo: &f64| elo.abs() <= 1000.0);
        let bounds = text.split_once(',').and_then(|(low, high)| number(low).zip(number(high)));
        let test = bounds.filter(|(low, high)| low < high).map(|(elo0, elo1)| Sprt { elo0, elo1 });
        test.ok_or("give two Elo differences within 1000 of 0, the smaller first, such as 0,20. Or put --sprt after the players")
    }
}

/// Infinite for a share of 0 or 1.
pub fn elo(share: f64) -> f64 {
    400.0 * (share / (1.0 - share)).log10()
}

fn share_at(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

#[cfg(test)]
mod tests {
    use rand::rngs::SmallRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    /// Two matches in which `share` is expected. `tilt` of it goes to whoever has the better side.
    fn opening(share: f64, draws: f64, tilt: f64, chance: &mut SmallRng) -> [f64; 2] {
        [share + tilt, share - tilt].map(|share| match chance.random::<f64>() {
            luck if luck < draws => 0.5,
            luck => f64::from(luck < share + draws / 2.0),
        })
    }

    #[test]
    fn elo_is_on_the_usual_scale() {
        assert_eq!(
            [0.5, 0.64, 0.76, 0.09].map(|share| elo(share).round()),
            [0.0, 100.0, 200.0, -402.0]
        );
    }

    #[test]
    fn the_interval_holds_the_true_share_95_times_in_100_and_is_no_wider_than_it_must_be() {
        let mut chance = SmallRng::seed_from_u64(0);
        for (share, draws, tilt) in
            [(0.5, 0.0, 0.0), (0.55, 0.3, 0.25), (0.97, 0.02, 0.0), (0.5, 0.9, 0.0)]
        {
            for trials in [3, 20, 400] {
                let covers = |_: &usize| {
                    let mut sample = Sample::default();
                    (0..trials).for_each(|_| sample.add(&opening(share, draws, tilt, &mut chance)));
                    let [low, high] = sample.interval();
                    assert!((low..=high).contains(&sample.share()));
                    (low..=high).contains(&share)
                };
                let covered = (0..1000).filter(covers).count();
                assert!(
                    covered >= 935 && (trials < 400 || covered < 990),
                    "{share} {trials}: {covered}"
                );
            }
        }
    }

    #[test]
    fn the_sequential_test_errs_about_one_time_in_twenty_at_either_bound() {
        let (test, mut chance) = ("0,40".parse::<Sprt>().unwrap(), SmallRng::seed_from_u64(0));
        for draws in [0.0, 0.6] {
            for (truth, wrong) in [(test.elo0, Hypothesis::H1), (test.elo1, Hypothesis::H0)] {
                let errs = |_: &usize| {
                    let mut sample = Sample::default();
                    while test.verdict(sample).is_none() {
                        sample.add(&opening(share_at(truth), draws, 0.1, &mut chance));
                    }
                    test.verdict(sample) == Some(wrong)
                };
                let errors = (0..4000).filter(errs).count();
                // 200 are expected at most, give or take 14. With many draws it is more careful.
                assert!((60..=240).contains(&errors), "{draws} {truth}: {errors}");
            }
        }
    }
}
