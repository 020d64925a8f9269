//! Where a word game gets its puzzles: a built-in pack, the least met first, or a list of its own.

use serde_json::{Value, json};

use crate::alphabet::Alphabet;
use crate::cause::option_field;
use crate::hand::key;
use crate::puzzle::{Flaw, Puzzle};
use crate::wheel::packs::{self, Pack};
use crate::{Cause, Chance, DealCounts, Deck, Hand};

impl Pack {
    /// Up to `count` puzzles: the least met first, and of those, from different categories.
    #[doc(hidden)]
    pub fn draw(&self, count: usize, counts: &DealCounts, chance: &mut dyn Chance) -> Deck {
        let (mut left, mut puzzles) = (with_counts(self.puzzles(), counts), Vec::new());
        while puzzles.len() < count
            && let Some(at) = freshest(&left, &puzzles, chance)
        {
            puzzles.push(left.swap_remove(at).1.clone());
        }
        Deck { alphabet: self.alphabet(), puzzles }
    }

    /// A puzzle that has been met less than the one in `slot`, if there is one.
    pub(crate) fn less_met(
        &self,
        hand: &Hand,
        slot: usize,
        counts: &DealCounts,
        chance: &mut dyn Chance,
    ) -> Option<Puzzle> {
        let planned = times_met(&hand.puzzles[slot], counts);
        let mut left = with_counts(self.puzzles(), counts);
        left.retain(|&(times, puzzle)| {
            times < planned && hand.shown().all(|shown| key(&hand.puzzles[shown]) != key(puzzle))
        });
        freshest(&left, hand.puzzles, chance).map(|at| left[at].1.clone())
    }
}

/// The built-in pack that the options ask for. `None` if the match brings its own puzzles.
pub fn chosen_pack(
    id: Option<&str>,
    has_puzzles: bool,
    language: Option<&'static Alphabet>,
) -> Result<Option<&'static Pack>, Cause> {
    let pack = match (id, has_puzzles, language) {
        (Some(_), true, _) => return Err(Cause::PackAndPuzzles { field: option_field("pack") }),
        (None, true, _) => return Ok(None),
        (None, false, None) => &packs::ALL[0],
        (None, false, Some(language)) => packs::default_for(language).ok_or_else(|| {
            Cause::NoBuiltInPack { field: option_field("language"), language: language.tag }
        })?,
        (Some(id), false, _) => packs::find(id).ok_or_else(|| {
            let known: Vec<_> = packs::all().map(|pack| pack.id).collect();
            Cause::UnknownPack { field: option_field("pack"), known: known.join(", ") }
        })?,
    };
    if language.is_some_and(|language| language.tag != pack.alphabet().tag) {
        let language = pack.alphabet().tag;
        return Err(Cause::PackLanguage { field: option_field("language"), language });
    }
    Ok(Some(pack))
}

/// A match's own list, if all of it can be played.
pub fn checked(puzzles: &[Puzzle], alphabet: &Alphabet) -> Result<Vec<Puzzle>, Cause> {
    let check = |(index, puzzle): (usize, &Puzzle)| {
        let flawed = |flaw: Flaw| Cause::FlawedPuzzle {
            field: option_field(&format!("puzzles[{index}]")),
            cause: flaw.to_string(),
        };
        puzzle.checked(alphabet).map_err(flawed)
    };
    puzzles.iter().enumerate().map(check).collect()
}

/// A game's `own` option schemas, with those that choose its puzzles.
pub fn with_puzzle_options(mut own: Value) -> Value {
    let choice = |id, title| json!({"const": id, "title": title});
    let languages: Vec<_> = Alphabet::all().iter().map(|one| choice(one.tag, one.name)).collect();
    let packs: Vec<_> = packs::all().map(|pack| choice(pack.id, pack.title)).collect();
    own["language"] = json!({"oneOf": languages, "default": "en"});
    own["pack"] = json!({
        "type": "string", "anyOf": packs, "default": "en",
        "description": "A built-in pack, or the id of a stored one",
    });
    own["shuffled"] =
        json!({"type": "boolean", "description": "For a stored pack; left out, as the pack says"});
    own["puzzles"] = json!({
        "type": "array",
        "items": {
            "type": "object",
            "required": ["answer"],
            "properties": {
                "category": {"type": "string", "maxLength": Puzzle::LONGEST_CATEGORY},
                "answer": {"type": "string"},
                "clue": {"type": "string", "maxLength": Puzzle::LONGEST_CLUE},
            },
        },
    });
    own
}

fn times_met(puzzle: &Puzzle, counts: &DealCounts) -> u32 {
    counts.get(key(puzzle)).copied().unwrap_or(0)
}

fn with_counts<'a>(puzzles: &'a [Puzzle], counts: &DealCounts) -> Vec<(u32, &'a Puzzle)> {
    puzzles.iter().map(|puzzle| (times_met(puzzle, counts), puzzle)).collect()
}

/// The index of one of the least met, from a category that `held` lacks if that is possible.
fn freshest(left: &[(u32, &Puzzle)], held: &[Puzzle], chance: &mut dyn Chance) -> Option<usize> {
    let staleness = |&(times, puzzle): &(u32, &Puzzle)| {
        (times, held.iter().any(|other| other.category == puzzle.category))
    };
    let least = left.iter().map(staleness).min()?;
    let freshest: Vec<_> = (0..left.len()).filter(|&at| staleness(&left[at]) == least).collect();
    chance.pick(&freshest).copied()
}
