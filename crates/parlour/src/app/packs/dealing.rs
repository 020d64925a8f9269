//! Draws from a stored pack the few puzzles that a match can use.

use parlour_rules::{Deck, DeckRequest};
use sha2::{Digest, Sha256};

use super::Packs;
use crate::app::Result;
use crate::store::packs::{self, Pack};

impl Packs<'_> {
    /// The pack itself moves on only when the match is stored.
    pub(in crate::app) async fn draw(&self, pack: &Pack, request: &DeckRequest) -> Result<Deck> {
        let is_shuffled = request.shuffled.unwrap_or(pack.shuffled);
        let (id, places) = (pack.id, next_places(pack, is_shuffled, pack.size.min(request.most)));
        let puzzles = self.app.store.read(move |tx| packs::puzzles_at(tx, id, &places)).await?;
        Ok(Deck { alphabet: pack.alphabet, puzzles })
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
