//! What a match's creator may choose, and the terms that come of it.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::packs::{self, Pack};
use super::wedge::{self, MOST_POINTS};
use super::{Points, Puzzle, State, Wedge};
use crate::alphabet::Alphabet;
use crate::cause::{option_field, within};
use crate::{Cause, Deck, DeckRequest, Setup, supply};

const MOST_ROUNDS: usize = 20;
const MOST_WEDGES: usize = 72;
/// Every move rewrites the state, so it holds no more of the creator's puzzles than it can use.
pub const MOST_SPARES: usize = 8;
const USUAL_ROUNDS: i64 = 3;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Options {
    preset: Option<Preset>,
    rounds: Option<i64>,
    vowel_price: Option<i64>,
    language: Option<&'static Alphabet>,
    show_used: Option<bool>,
    toss_up: Option<bool>,
    bonus_round: Option<bool>,
    wedges: Option<Vec<Wedge>>,
    pack: Option<String>,
    shuffled: Option<bool>,
    puzzles: Option<Vec<Puzzle>>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Preset {
    Classic,
    Party,
}

/// What is fixed for the whole match.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Terms {
    pub alphabet: &'static Alphabet,
    pub rounds: usize,
    pub vowel_price: Points,
    pub show_used: bool,
    pub toss_up: bool,
    pub bonus_round: bool,
    /// The least that solving a round banks.
    pub least_prize: Points,
    pub hosted: bool,
    pub wedges: Vec<Wedge>,
    /// The built-in pack to deal from. Without one, the match brought its own puzzles.
    pub pack: Option<String>,
    /// How many puzzles the match brought. The deck may hold only the first of them.
    #[serde(default)]
    pub listed: usize,
    /// False in a match of format 8 or earlier. See [`Origin`](crate::Origin).
    #[serde(default)]
    pub counts_when_shown: bool,
}

impl Terms {
    pub fn puzzles_needed(&self) -> usize {
        usize::from(self.toss_up) + self.rounds + usize::from(self.bonus_round)
    }
}

impl Options {
    /// How many puzzles a match with these options plays.
    pub fn puzzles_needed(&self) -> usize {
        let rounds = self.rounds.unwrap_or(USUAL_ROUNDS).clamp(1, MOST_ROUNDS as i64) as usize;
        let extras =
            [self.toss_up, self.bonus_round].map(|chosen| chosen.unwrap_or(self.is_party()));
        rounds + extras.into_iter().filter(|&is_played| is_played).count()
    }

    fn is_party(&self) -> bool {
        self.preset == Some(Preset::Party)
    }

    pub(super) fn deck_request(&self) -> Option<DeckRequest> {
        let pack = self.pack.clone().filter(|id| packs::find(id).is_none())?;
        let most = self.puzzles_needed() + MOST_SPARES;
        self.puzzles.is_none().then_some(DeckRequest { pack, shuffled: self.shuffled, most })
    }

    /// The deck takes the place of a pack. A small one makes a shorter match, unless `rounds` is given.
    fn with_deck(mut self, deck: &Deck) -> Result<Options, Cause> {
        let size = deck.puzzles.len();
        if self.rounds.is_none() {
            let lacking = self.puzzles_needed().saturating_sub(size) as i64;
            self.rounds = Some((USUAL_ROUNDS - lacking).max(1));
        }
        let needed = self.puzzles_needed();
        if needed > size {
            let option = if self.pack.is_some() { "pack" } else { "puzzles" };
            return Err(Cause::SmallPack { field: option_field(option), count: size, needed });
        }
        Ok(Options {
            language: self.language.or(Some(deck.alphabet)),
            pack: None,
            shuffled: None,
            puzzles: Some(deck.puzzles.iter().take(needed + MOST_SPARES).cloned().collect()),
            ..self
        })
    }

    pub(super) fn into_state(mut self, setup: &Setup) -> Result<State, Cause> {
        let listed = setup.deck.as_ref().map(|deck| &deck.puzzles).or(self.puzzles.as_ref());
        let listed = listed.map_or(0, Vec::len);
        if let Some(deck) = &setup.deck {
            self = self.with_deck(deck)?;
        }
        if self.shuffled.is_some() {
            return Err(Cause::NothingToShuffle { field: option_field("shuffled") });
        }
        let is_party = self.is_party();
        let pack =
            supply::chosen_pack(self.pack.as_deref(), self.puzzles.is_some(), self.language)?;
        let wedges = self.wedges.unwrap_or(wedge::STANDARD.to_vec());
        if !(1..=MOST_WEDGES).contains(&wedges.len()) {
            return Err(Cause::WedgeCount {
                field: option_field("wedges"),
                min: 1,
                max: MOST_WEDGES,
            });
        }
        let terms = Terms {
            alphabet: self.language.or(pack.map(Pack::alphabet)).unwrap_or(&Alphabet::all()[0]),
            rounds: within("rounds", self.rounds.unwrap_or(USUAL_ROUNDS), 1, MOST_ROUNDS as u64)?
                as usize,
            vowel_price: within("vowel_price", self.vowel_price.unwrap_or(250), 0, MOST_POINTS)?,
            show_used: self.show_used.unwrap_or(is_party),
            toss_up: self.toss_up.unwrap_or(is_party),
            bonus_round: self.bonus_round.unwrap_or(is_party),
            least_prize: if is_party { 1000 } else { 0 },
            hosted: setup.hosted,
            wedges,
            pack: pack.map(|pack| pack.id.to_owned()),
            listed,
            counts_when_shown: true,
        };
        let deck = self.puzzles.map_or(Ok(Vec::new()), |puzzles| own_deck(&puzzles, &terms))?;
        Ok(State::new(terms, deck, setup.seats))
    }
}

fn own_deck(puzzles: &[Puzzle], terms: &Terms) -> Result<Vec<Puzzle>, Cause> {
    let needed = terms.puzzles_needed();
    let mut deck = supply::checked(puzzles, terms.alphabet)?;
    if deck.len() < needed {
        return Err(Cause::FewPuzzles {
            field: option_field("puzzles"),
            count: deck.len(),
            needed,
        });
    }
    deck.truncate(needed + MOST_SPARES);
    Ok(deck)
}

pub(super) fn schema() -> Value {
    let by_preset = json!({"type": "boolean", "description": "Left out, true only for `party`"});
    let points = json!({"type": "integer", "minimum": 0, "maximum": MOST_POINTS});
    supply::with_puzzle_options(json!({
        "preset": {"enum": ["classic", "party"], "default": "classic"},
        "rounds": {"type": "integer", "minimum": 1, "maximum": MOST_ROUNDS, "default": 3},
        "vowel_price": {"type": "integer", "minimum": 0, "maximum": MOST_POINTS, "default": 250},
        "show_used": by_preset,
        "toss_up": by_preset,
        "bonus_round": by_preset,
        "wedges": {
            "type": "array", "minItems": 1, "maxItems": MOST_WEDGES,
            "items": {"anyOf": [points, {"enum": ["bankrupt", "lose_turn"]}]},
            "default": wedge::STANDARD,
        },
    }))
}
