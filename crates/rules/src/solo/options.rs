//! What a match's creator may choose, and the terms that come of it.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::State;
use crate::alphabet::Alphabet;
use crate::cause::{option_field, within};
use crate::puzzle::Puzzle;
use crate::wheel::MOST_SPARES;
use crate::wheel::packs::{self, Pack};
use crate::{Cause, DeckRequest, Setup, supply};

pub const MOST_ROUNDS: usize = 100;
/// Of a pack. A list that comes with the match is played whole.
const USUAL_ROUNDS: usize = 5;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Options {
    rounds: Option<i64>,
    strict: Option<bool>,
    language: Option<&'static Alphabet>,
    pack: Option<String>,
    shuffled: Option<bool>,
    puzzles: Option<Vec<Puzzle>>,
}

/// What is fixed for the whole match.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Terms {
    pub alphabet: &'static Alphabet,
    pub rounds: usize,
    pub strict: bool,
    /// See [`Setup::paced`].
    pub paced: bool,
    /// The built-in pack to deal from. Without one, the match brought its own puzzles.
    pub pack: Option<String>,
    /// How many puzzles the match brought. The deck may hold only the first of them.
    pub listed: usize,
}

impl Options {
    pub(super) fn deck_request(&self) -> Option<DeckRequest> {
        let pack = self.pack.clone().filter(|id| packs::find(id).is_none())?;
        let rounds =
            self.rounds.map_or(USUAL_ROUNDS, |it| it.clamp(1, MOST_ROUNDS as i64) as usize);
        let most = rounds + MOST_SPARES;
        self.puzzles.is_none().then_some(DeckRequest { pack, shuffled: self.shuffled, most })
    }

    pub(super) fn into_state(self, setup: &Setup) -> Result<State, Cause> {
        let deck = setup.deck.as_ref();
        if self.shuffled.is_some() && deck.is_none() {
            return Err(Cause::NothingToShuffle { field: option_field("shuffled") });
        }
        let own = deck.map(|deck| &deck.puzzles).or(self.puzzles.as_ref());
        let id = self.pack.as_deref().filter(|_| deck.is_none());
        let pack = supply::chosen_pack(id, own.is_some(), self.language)?;
        let alphabet =
            self.language.or(deck.map(|deck| deck.alphabet)).or(pack.map(Pack::alphabet));
        let alphabet = alphabet.unwrap_or(&Alphabet::all()[0]);

        let listed = own.map_or(0, Vec::len);
        let usual = match own {
            None => USUAL_ROUNDS,
            Some(_) if self.pack.is_some() => listed.clamp(1, USUAL_ROUNDS),
            Some(_) => listed.clamp(1, MOST_ROUNDS),
        };
        let rounds = self.rounds.unwrap_or(usual as i64);
        let rounds = within("rounds", rounds, 1, MOST_ROUNDS as u64)? as usize;
        if own.is_some() && listed < rounds {
            let field = option_field(if self.pack.is_some() { "pack" } else { "puzzles" });
            return Err(Cause::SmallPack { field, count: listed, needed: rounds });
        }
        let mut puzzles = own.map_or(Ok(Vec::new()), |own| supply::checked(own, alphabet))?;
        puzzles.truncate(rounds);
        let (strict, paced) = (self.strict.unwrap_or(false), setup.paced);
        let pack = pack.map(|pack| pack.id.to_owned());
        Ok(State::new(Terms { alphabet, rounds, strict, paced, pack, listed }, puzzles))
    }
}

pub(super) fn schema() -> Value {
    supply::with_puzzle_options(json!({
        "rounds": {
            "type": "integer", "minimum": 1, "maximum": MOST_ROUNDS, "default": USUAL_ROUNDS,
            "description": "Left out, all of `puzzles`",
        },
        "strict": {
            "type": "boolean", "default": false,
            "description": "Accents must be typed as they are written",
        },
    }))
}
