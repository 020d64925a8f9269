//! Turns an option that names a stored pack into the few puzzles that a match needs.

use parlour_rules::wheel::{MOST_SPARES, Options};
use serde::Deserialize;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::Packs;
use crate::app::{Code, Result};
use crate::model::{PackId, PlayerId};
use crate::store::packs::{self, Pack};
use crate::store::{self, Tx};

/// The options for the rules, and what playing them takes from a pack.
#[derive(Clone)]
pub(in crate::app) struct Deal {
    pub options: Value,
    taken: Option<(PackId, usize)>,
}

impl Deal {
    pub fn note(&self, tx: &mut dyn Tx) -> store::Result<()> {
        self.taken.map_or(Ok(()), |(id, count)| packs::note_dealt(tx, id, count))
    }
}

impl Packs<'_> {
    /// `players` are those whose packs may be used.
    pub(in crate::app) async fn deal(
        &self,
        mut options: Value,
        players: &[PlayerId],
    ) -> Result<Deal> {
        let refuse =
            |detail: String| Code::InvalidRequest.because(detail).with_reason("invalid_option");
        let id = options["pack"].as_str().and_then(|id| id.parse().ok());
        let (Some(id), Some(fields)) =
            (id, options.as_object_mut().filter(|fields| !fields.contains_key("puzzles")))
        else {
            return Ok(Deal { options, taken: None });
        };
        let found = self.app.store.read(move |tx| packs::by_id(tx, id)).await?;
        let pack = found.filter(|pack| pack.owner.is_none_or(|owner| players.contains(&owner)));
        let pack =
            pack.ok_or_else(|| refuse("`options.pack` is none of your packs.".to_owned()))?;
        fields.remove("pack");
        fields.entry("language").or_insert(pack.alphabet.tag.into());
        let is_shuffled = match fields.remove("shuffled").unwrap_or_default() {
            Value::Null => pack.shuffled,
            given => given
                .as_bool()
                .ok_or_else(|| refuse("`options.shuffled` must be true or false.".to_owned()))?,
        };

        // Options that cannot be read are left for the rules to refuse by name.
        let needed =
            |options: &Value| Options::deserialize(options).map_or(1, |read| read.puzzles_needed());
        if options["rounds"].is_null() && needed(&options) > pack.size {
            options["rounds"] = 1.into();
            options["rounds"] = (1 + pack.size.saturating_sub(needed(&options))).into();
        }
        let needed = needed(&options);
        if needed > pack.size {
            return Err(refuse(format!(
                "`options.pack` has {} puzzles, and this match needs {needed}.",
                pack.size
            )));
        }
        let places = next_places(&pack, is_shuffled, pack.size.min(needed + MOST_SPARES));
        options["puzzles"] =
            json!(self.app.store.read(move |tx| packs::puzzles_at(tx, id, &places)).await?);
        Ok(Deal { options, taken: Some((id, needed)) })
    }
}

/// A pack goes round in one order, so no puzzle comes again before all the others have.
fn next_places(pack: &Pack, is_shuffled: bool, count: usize) -> Vec<usize> {
    let mut order: Vec<usize> = (0..pack.size).collect();
    if is_shuffled {
        let seed: [u8; 32] = Sha256::digest(pack.id.to_string()).into();
        let mut chance = <rand::rngs::StdRng as rand::SeedableRng>::from_seed(seed);
        rand::seq::SliceRandom::shuffle(&mut order[..], &mut chance);
    }
    (0..count).map(|ahead| order[(pack.dealt + ahead) % pack.size]).collect()
}
