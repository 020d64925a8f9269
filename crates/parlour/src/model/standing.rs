//! A player's rating and record in one game, and the two orders that they give.

use serde::{Deserialize, Serialize};
use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};
use utoipa::ToSchema;

/// Until this many games a rating is held down, so that a lucky start tops no table.
pub const PROVING_GAMES: i64 = 5;
/// Added to the doubt before each game, so that a rating can follow a player who improves.
const DRIFT: f64 = 0.25;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Standing {
    pub wins: i64,
    pub draws: i64,
    pub losses: i64,
    /// Of all seats, in all of the player's games.
    pub moves: i64,
    pub skill: WengLinRating,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    #[default]
    Rating,
    /// By share of wins, then share of draws, then fewer average moves.
    Record,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Finish {
    Win,
    Draw,
    Loss,
}

impl Finish {
    /// A shared first place is a draw.
    pub fn of(place: u8, places: &[u8]) -> Finish {
        match (place, places.iter().filter(|&&other| other == 1).count()) {
            (1, 1) => Finish::Win,
            (1, _) => Finish::Draw,
            _ => Finish::Loss,
        }
    }
}

impl Standing {
    /// Counts one match, given each seat's standing and place.
    pub fn settle(seats: &mut [Standing], places: &[u8], moves: i64) {
        let drifted = |skill: WengLinRating| WengLinRating {
            uncertainty: skill.uncertainty.hypot(DRIFT).min(WengLinRating::new().uncertainty),
            ..skill
        };
        let skills: Vec<_> = seats.iter().map(|seat| [drifted(seat.skill)]).collect();
        let ranks = places.iter().map(|&place| MultiTeamOutcome::new(place.into()));
        let teams: Vec<_> = skills.iter().map(|team| &team[..]).zip(ranks).collect();
        let rated = weng_lin_multi_team(&teams, &WengLinConfig::new());
        for ((seat, team), &place) in seats.iter_mut().zip(rated).zip(places) {
            seat.skill = team[0];
            seat.moves += moves;
            match Finish::of(place, places) {
                Finish::Win => seat.wins += 1,
                Finish::Draw => seat.draws += 1,
                Finish::Loss => seat.losses += 1,
            }
        }
    }

    pub fn games(&self) -> i64 {
        self.wins + self.draws + self.losses
    }

    pub fn is_provisional(&self) -> bool {
        self.games() < PROVING_GAMES
    }

    /// The skill that the player almost surely has, on a scale on which a newcomer has 1000.
    pub fn rating(&self) -> i64 {
        let unproven = (PROVING_GAMES - self.games()).max(0) as f64;
        let proven = self.skill.rating - 3.0 * self.skill.uncertainty - unproven;
        (1200.0 + 40.0 * proven).round() as i64
    }

    pub fn per_game(&self, total: i64) -> f64 {
        total as f64 / self.games().max(1) as f64
    }

    /// Text that sorts the best first. Shares are in 48-bit fixed point, which keeps equal fractions
    /// equal and, up to 16 million games, different ones apart.
    pub fn sort_key(&self, order: Order) -> String {
        let share = |total: i64| ((total as u128) << 48) / self.games().max(1) as u128;
        let lacking = |total: i64| share(self.games() - total);
        match order {
            Order::Rating => format!("{:08x}", i64::from(i32::MAX) - self.rating()),
            Order::Record => {
                format!(
                    "{:013x}{:013x}{:018x}",
                    lacking(self.wins),
                    lacking(self.draws),
                    share(self.moves)
                )
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn duel(one: &mut Standing, other: &mut Standing, places: [u8; 2]) {
        let mut seats = [*one, *other];
        Standing::settle(&mut seats, &places, 7);
        [*one, *other] = seats;
    }

    #[test]
    fn a_newcomer_with_one_win_stays_below_the_regular_they_beat() {
        let [mut ada, mut bob, mut newcomer] = [Standing::default(); 3];
        assert_eq!(newcomer.rating(), 1000);
        for places in [[1, 2], [2, 1], [1, 2], [2, 1], [1, 2]] {
            duel(&mut ada, &mut bob, places);
        }
        duel(&mut newcomer, &mut ada, [1, 2]);
        assert!(newcomer.rating() > 1000);
        assert!(ada.sort_key(Order::Rating) < newcomer.sort_key(Order::Rating));
    }

    #[test]
    fn among_three_seats_a_shared_first_place_is_a_draw_and_ratings_follow_the_places() {
        let mut seats = [Standing::default(); 3];
        Standing::settle(&mut seats, &[1, 3, 1], 40);
        assert_eq!(
            seats.map(|seat| (seat.wins, seat.draws, seat.losses)),
            [(0, 1, 0), (0, 0, 1), (0, 1, 0)]
        );
        assert!(seats[0].rating() == seats[2].rating() && seats[0].rating() > seats[1].rating());
    }

    #[test]
    fn equal_shares_of_different_totals_are_a_tie() {
        let record = |times: i64| {
            let (wins, draws, losses, moves) = (times, times, times, 20 * times);
            Standing { wins, draws, losses, moves, ..Standing::default() }.sort_key(Order::Record)
        };
        assert_eq!(record(1), record(333_333));
    }
}
