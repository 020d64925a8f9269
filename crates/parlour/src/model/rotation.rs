//! What a pack has shown, and so what is due next. A *place* is a puzzle's index in its pack.

use std::fmt::Write;

use parlour_rules::Chance;

#[derive(Clone, Debug, PartialEq)]
pub struct Rotation {
    size: usize,
    /// Every place that has been shown, once, with the most recent last.
    history: Vec<usize>,
    /// How many of those, from the end, were shown in this pass through the pack.
    in_pass: usize,
}

impl Rotation {
    /// From [`Rotation::stored_history`] and [`Rotation::in_pass`]. `None` if they do not fit.
    pub fn from_stored(size: usize, stored: &str, in_pass: usize) -> Option<Rotation> {
        let mut history = Vec::new();
        for run in stored.split_terminator(',') {
            let (first, last) = run.split_once('-').unwrap_or((run, run));
            let [first, last] = [first, last].map(|end| end.parse::<usize>().ok());
            history.extend(first?..=last.filter(|&last| last < size)?);
        }
        (in_pass <= history.len()).then_some(Rotation { size, history, in_pass })
    }

    /// After `count` showings, going round and round `order`, which holds every place.
    pub fn after_going_round(mut order: Vec<usize>, count: usize) -> Rotation {
        let size = order.len();
        order.truncate(count);
        order.rotate_left(count % size);
        let in_pass = count.checked_sub(1).map_or(0, |before| before % size + 1);
        Rotation { size, history: order, in_pass }
    }

    /// Such as `0-97,104,98`, so that a pack played in order takes a few bytes.
    pub fn stored_history(&self) -> String {
        let mut stored = String::new();
        for run in self.history.chunk_by(|&place, &next| next == place + 1) {
            let _ = match run {
                [first, .., last] => write!(stored, "{first}-{last},"),
                _ => write!(stored, "{},", run[0]),
            };
        }
        stored.pop();
        stored
    }

    pub fn in_pass(&self) -> usize {
        self.in_pass
    }

    pub fn has_shown(&self, place: usize) -> bool {
        self.history.contains(&place)
    }

    /// Where a match that plays in order begins.
    pub fn first_in_order(&self) -> usize {
        self.due_in_order(1)[0]
    }

    /// The first `count` places: those never shown, then the rest of this pass, then the next pass.
    pub fn due_in_order(&self, count: usize) -> Vec<usize> {
        let mut due = self.never_shown();
        let (earlier, in_pass) = self.history.split_at(self.history.len() - self.in_pass);
        for places in [earlier, in_pass] {
            let from = due.len();
            if from < count {
                due.extend(places);
                due[from..].sort_unstable();
            }
        }
        due.truncate(count);
        due
    }

    /// The first `count` places: those never shown, by chance, then those shown longest ago.
    pub fn due_shuffled(&self, count: usize, chance: &mut dyn Chance) -> Vec<usize> {
        let mut left = self.never_shown();
        let drawn = (0..count.min(left.len())).map(|_| left.swap_remove(chance.below(left.len())));
        drawn.chain(self.history.iter().copied()).take(count).collect()
    }

    /// A finished pass ends only here, so that puzzles which are added before then belong to it.
    pub fn show(&mut self, place: usize) {
        if self.in_pass == self.size {
            self.in_pass = 0;
        }
        let earlier = self.history.len() - self.in_pass;
        let at = self.history.iter().position(|&shown| shown == place);
        self.in_pass += usize::from(at.is_none_or(|at| at < earlier));
        self.history.retain(|&shown| shown != place);
        self.history.push(place);
    }

    /// Goes back or forward until `count` puzzles are behind it, and forgets all other showings.
    pub fn wind_to(&mut self, count: usize, is_shuffled: bool) {
        let (earlier, in_pass) = self.history.split_at(self.history.len() - self.in_pass);
        let order = match is_shuffled {
            true => [in_pass, &self.never_shown(), earlier].concat(),
            false => (0..self.size).collect(),
        };
        *self = Rotation::after_going_round(order, count);
    }

    /// The same facts after an edit. `moves` has each old place's new one, unless it was deleted.
    pub fn after_edit(&self, size: usize, moves: &[Option<usize>]) -> Rotation {
        let moved = |places: &[usize]| Vec::from_iter(places.iter().filter_map(|&old| moves[old]));
        let in_pass = moved(&self.history[self.history.len() - self.in_pass..]).len();
        Rotation { size, history: moved(&self.history), in_pass }
    }

    fn never_shown(&self) -> Vec<usize> {
        let mut is_shown = vec![false; self.size];
        self.history.iter().for_each(|&place| is_shown[place] = true);
        (0..self.size).filter(|&place| !is_shown[place]).collect()
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::SmallRng;

    use super::*;

    fn unplayed(size: usize) -> Rotation {
        Rotation::from_stored(size, "", 0).unwrap()
    }

    #[test]
    fn however_a_pack_is_edited_nothing_comes_again_before_all_else_has_come() {
        for seed in 0..200 {
            let chance: &mut dyn Chance = &mut SmallRng::seed_from_u64(seed);
            // Each puzzle as the step at which it was last shown.
            let mut puzzles = vec![None; 1 + chance.below(8)];
            let mut rotation = unplayed(puzzles.len());
            for step in 0..60 {
                if chance.percent(20) {
                    let mut kept = Vec::from_iter((0..puzzles.len()).map(Some));
                    kept.retain(|_| chance.percent(80));
                    kept.insert(chance.below(kept.len() + 1), None);
                    kept.rotate_left(1);
                    let new_place = |old| kept.iter().position(|&one| one == Some(old));
                    let moves = Vec::from_iter((0..puzzles.len()).map(new_place));
                    puzzles = kept.iter().map(|old| old.and_then(|old| puzzles[old])).collect();
                    rotation = rotation.after_edit(puzzles.len(), &moves);
                }
                let place = rotation.due_shuffled(1, chance)[0];
                assert_eq!(Some(&puzzles[place]), puzzles.iter().min(), "seed {seed}");
                puzzles[place] = Some(step);
                rotation.show(place);
                let stored = rotation.stored_history();
                let read = Rotation::from_stored(puzzles.len(), &stored, rotation.in_pass());
                assert_eq!(read.as_ref(), Some(&rotation), "seed {seed}");
            }
        }
    }

    #[test]
    fn in_order_a_pass_steps_over_what_it_has_shown_and_the_next_begins_at_the_top() {
        let mut rotation = unplayed(5);
        [0, 3].into_iter().for_each(|place| rotation.show(place));
        assert_eq!(rotation.due_in_order(9), [1, 2, 4, 0, 3]);
        [1, 2, 4].into_iter().for_each(|place| rotation.show(place));
        assert_eq!((rotation.in_pass(), rotation.stored_history().as_str()), (5, "0,3,1-2,4"));
        rotation.show(0);
        assert_eq!((rotation.in_pass(), rotation.due_in_order(5)), (1, vec![1, 2, 3, 4, 0]));
    }

    #[test]
    fn a_history_that_does_not_fit_its_pack_is_unreadable() {
        for (stored, in_pass) in [("0-3", 0), ("one", 0), ("0-1", 3)] {
            assert_eq!(Rotation::from_stored(3, stored, in_pass), None);
        }
    }
}
