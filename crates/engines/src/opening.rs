//! Draws openings by lot until a game's engine rates one level.

use std::collections::{BTreeMap, HashSet};

use parlour_rules::{Chance, Input, Position, PublicJson, Seat, Viewer};
use serde_json::Value;

use crate::first_lot::FirstLot;

/// How one game's openings are weighed. Nothing here may read the clock, or depend on what was
/// weighed before, so that the same chance gives the same opening on any machine.
pub trait Scales {
    /// Even numbers of moves. A later one serves only if the earlier ones give nothing new.
    fn lengths(&self) -> &'static [usize];

    /// The nodes after which a length is given up.
    fn patience(&self) -> u64;

    /// The actions from which the next is drawn.
    fn choices(&self, position: &Position, mover: Seat) -> Vec<PublicJson> {
        position.actions(mover)
    }

    /// Whether an unfinished position is level, with the nodes that it took to tell.
    /// `None` if the spectator's view is not one of this game.
    fn weigh(&mut self, view: &PublicJson) -> Option<(bool, u64)>;
}

/// A level opening that is new if it can be, and else the least used of `avoid`.
pub fn draw(
    scales: &mut dyn Scales,
    start: &Position,
    avoid: &[Vec<Value>],
    chance: &mut dyn Chance,
) -> Option<Vec<Value>> {
    let mut uses = BTreeMap::<String, (usize, Opening)>::new();
    for opening in avoid.iter().filter_map(|actions| Opening::replayed(start, actions)) {
        uses.entry(opening.board()).or_insert((0, opening)).0 += 1;
    }
    for &length in scales.lengths() {
        let played = uses.iter().filter(|(_, (_, opening))| opening.actions.len() == length);
        let mut urn = Urn { length, drawn: played.map(|(board, _)| board.clone()).collect() };
        let patience = scales.patience();
        let next = |scales: &dyn Scales| urn.draw(scales, start, chance);
        if let Some(actions) = first_level(scales, patience, next) {
            return Some(actions);
        }
    }
    let mut repeats: Vec<_> = uses.into_values().collect();
    chance.shuffle(&mut repeats);
    repeats.sort_by_key(|&(uses, _)| uses);
    let mut repeats = repeats.into_iter().map(|(_, opening)| opening).filter(Opening::is_whole);
    // These were most likely level when they were drawn, so a little patience is enough.
    let patience = scales.patience() / 8;
    first_level(scales, patience, |_| repeats.next())
}

fn first_level(
    scales: &mut dyn Scales,
    mut patience: u64,
    mut next: impl FnMut(&dyn Scales) -> Option<Opening>,
) -> Option<Vec<Value>> {
    while patience > 0 {
        let opening = next(scales)?;
        let (is_level, nodes) = scales.weigh(&opening.position.view(Viewer::SPECTATOR))?;
        if is_level {
            return Some(opening.actions);
        }
        patience = patience.saturating_sub(nodes.max(1));
    }
    None
}

/// Moves that leave the game unfinished.
struct Opening {
    actions: Vec<Value>,
    position: Position,
    mover: Seat,
}

impl Opening {
    fn replayed(start: &Position, actions: &[Value]) -> Option<Opening> {
        let mover = start.status().to_act().first()?;
        let empty = Opening { actions: Vec::new(), position: start.clone(), mover };
        actions.iter().try_fold(empty, |opening, action| opening.after(action.clone()))
    }

    /// Nothing if the action is illegal or ends the game.
    fn after(&self, action: Value) -> Option<Opening> {
        let events = self.position.decide(Input::Act(self.mover, &action), &mut FirstLot).ok()?;
        let position = self.position.after(&events);
        let mover = position.status().to_act().first()?;
        Some(Opening { actions: [&self.actions[..], &[action]].concat(), position, mover })
    }

    /// The same for every order of the same moves, which a view is not: it names the last.
    fn board(&self) -> String {
        self.position.sketch(Viewer::SPECTATOR)
    }

    /// Whether both seats have moved, and equally often.
    fn is_whole(&self) -> bool {
        !self.actions.is_empty() && self.actions.len().is_multiple_of(2)
    }
}

/// Draws openings of one length without putting them back, so that on a small board it finds
/// the last one, and knows when there are no more.
struct Urn {
    length: usize,
    /// The boards that have been drawn, and those from which nothing else is left to draw.
    drawn: HashSet<String>,
}

impl Urn {
    fn draw(
        &mut self,
        scales: &dyn Scales,
        start: &Position,
        chance: &mut dyn Chance,
    ) -> Option<Opening> {
        self.complete(Opening::replayed(start, &[])?, scales, chance)
    }

    fn complete(
        &mut self,
        opening: Opening,
        scales: &dyn Scales,
        chance: &mut dyn Chance,
    ) -> Option<Opening> {
        let board = opening.board();
        if opening.actions.len() == self.length {
            return self.drawn.insert(board).then_some(opening);
        }
        if self.drawn.contains(&board) {
            return None;
        }
        let mut choices = scales.choices(&opening.position, opening.mover);
        while !choices.is_empty() {
            let action = choices.swap_remove(chance.below(choices.len()));
            let next = action.read().ok().and_then(|action| opening.after(action));
            if let Some(whole) = next.and_then(|next| self.complete(next, scales, chance)) {
                return Some(whole);
            }
        }
        self.drawn.insert(board);
        None
    }
}
