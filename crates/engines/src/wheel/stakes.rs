//! Whether to bank a round now or spin for more, judged by the chance of winning the match.

use parlour_rules::Seat;
use parlour_rules::wheel::{View, Wedge};

use super::prospects::Prospect;

/// How far one round moves the lead, in average wedges.
const SWING: f64 = 4.5;
/// The chance that a rival solves a readable board before the turn comes back.
const RIVAL_SOLVES: f64 = 0.6;

pub struct Stakes<'a> {
    wedges: &'a [Wedge],
    /// Its bank less that of the best rival.
    lead: f64,
    score: f64,
    rival_score: f64,
    rounds_to_come: usize,
}

impl Stakes<'_> {
    pub fn of(view: &View, seat: Seat) -> Stakes<'_> {
        let rivals = Seat::up_to(view.banked.len())
            .filter(|&other| other != seat && !view.out.contains(&other));
        let best =
            |points: &[u64]| rivals.clone().map(|rival| points[rival.index()]).max().unwrap_or(0);
        Stakes {
            wedges: &view.wedges,
            lead: view.banked[seat.index()] as f64 - best(&view.banked) as f64,
            score: view.round_scores[seat.index()] as f64,
            rival_score: best(&view.round_scores) as f64,
            rounds_to_come: view.rounds.saturating_sub(view.round),
        }
    }

    /// Whether a spin for `consonant` is better than solving a puzzle that it knows.
    pub fn favour_spinning(&self, consonant: &Prospect) -> bool {
        let wedge = self.average_wedge();
        if wedge == 0.0 {
            return false;
        }
        if self.rounds_to_come == 0 {
            // Solving ends the match: any win will do, and anything is better than a loss.
            return self.lead + self.score <= 0.0;
        }
        let spread = SWING * wedge * (self.rounds_to_come as f64).sqrt();
        let winning = |gain: f64| 1.0 / (1.0 + (-(self.lead + gain) / spread).exp());
        let turn_lost = |kept: f64| {
            RIVAL_SOLVES * winning(-self.rival_score - wedge) + (1.0 - RIVAL_SOLVES) * winning(kept)
        };
        let tiles_if_found = consonant.tiles / consonant.chance.max(f64::EPSILON);
        let after = |wedge: &Wedge| match *wedge {
            Wedge::Points(points) => {
                consonant.chance * winning(self.score + points as f64 * tiles_if_found)
                    + (1.0 - consonant.chance) * turn_lost(self.score)
            }
            Wedge::Bankrupt => turn_lost(0.0),
            Wedge::LoseTurn => turn_lost(self.score),
        };
        self.average(after) > winning(self.score)
    }

    /// The chance that a spin lets it call a consonant.
    pub fn safe_spin(&self) -> f64 {
        self.average(|wedge| f64::from(matches!(wedge, Wedge::Points(_))))
    }

    fn average_wedge(&self) -> f64 {
        self.average(|wedge| if let Wedge::Points(points) = wedge { *points as f64 } else { 0.0 })
    }

    fn average(&self, value: impl Fn(&Wedge) -> f64) -> f64 {
        self.wedges.iter().map(value).sum::<f64>() / self.wedges.len() as f64
    }
}
