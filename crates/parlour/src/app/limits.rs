//! The figures that a page shows or keeps to, so that it repeats none of them.

use serde::Serialize;
use utoipa::ToSchema;

use super::{packs, players};
use crate::model::{PROVING_GAMES, Standing};
use crate::table::MOST_IN_TEAMS;
use crate::{quiz, tournament};

#[derive(Clone, Serialize, ToSchema)]
pub struct Limits {
    /// The most people in all the teams of a match.
    party_people: usize,
    /// The largest puzzle file.
    file_bytes: usize,
    /// The most characters in a pack's name.
    pack_name: usize,
    shortest_password: usize,
    /// The characters that a solve may have, in any script.
    answer_length: usize,
    newcomer_rating: i64,
    /// The games for which a rating is provisional.
    provisional_games: i64,
    quiz_puzzles: usize,
    quiz_people: usize,
    /// The most characters in a quiz's name.
    quiz_name: usize,
    /// The time for each puzzle, unless the host chooses another.
    quiz_seconds: u32,
    /// How long a quiz is kept after its making, or after its closing time.
    quiz_days: u32,
    /// The most characters in a tournament's name.
    tournament_name: usize,
    /// In a Swiss or a knockout.
    tournament_entrants: usize,
    round_robin_entrants: usize,
    swiss_rounds: usize,
    matches_per_pairing: usize,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            party_people: MOST_IN_TEAMS,
            file_bytes: parlour_import::LARGEST_FILE,
            pack_name: packs::LONGEST_NAME,
            shortest_password: *players::PASSWORD_LENGTH.start(),
            answer_length: parlour_rules::wheel::SOLVE_CHARACTERS,
            newcomer_rating: Standing::default().rating(),
            provisional_games: PROVING_GAMES,
            quiz_puzzles: quiz::MOST_PUZZLES,
            quiz_people: quiz::MOST_PEOPLE,
            quiz_name: quiz::LONGEST_NAME,
            quiz_seconds: quiz::USUAL_SECONDS,
            quiz_days: quiz::LIFETIME_DAYS,
            tournament_name: tournament::LONGEST_NAME,
            tournament_entrants: tournament::MOST_ENTRANTS,
            round_robin_entrants: tournament::MOST_IN_ROUND_ROBIN,
            swiss_rounds: tournament::MOST_ROUNDS,
            matches_per_pairing: tournament::MOST_MATCHES,
        }
    }
}
