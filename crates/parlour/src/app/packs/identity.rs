//! Which puzzles of an edited list are the ones that it had before.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use parlour_rules::wheel::Puzzle;

/// Stands for a puzzle while two lists are compared. It is never stored.
#[derive(Clone, Copy)]
pub(super) struct Fingerprint {
    whole: u64,
    /// Of its letters and digits alone, in small letters.
    answer: u64,
}

impl Fingerprint {
    pub fn of(Puzzle { category, answer, clue }: &Puzzle) -> Fingerprint {
        let (mut whole, mut letters) = (DefaultHasher::new(), DefaultHasher::new());
        (category, answer, clue).hash(&mut whole);
        let mut plain = answer.to_lowercase();
        plain.retain(char::is_alphanumeric);
        plain.hash(&mut letters);
        Fingerprint { whole: whole.finish(), answer: letters.finish() }
    }
}

/// For each old place the new one, or `None` if that puzzle is gone. Puzzles that are unchanged are
/// paired first, so that several with one answer are told apart by their clues.
pub(super) fn moves(old: &[Fingerprint], new: &[Fingerprint]) -> Vec<Option<usize>> {
    let (mut moves, mut is_taken) = (vec![None; old.len()], vec![false; new.len()]);
    let keys: [fn(&Fingerprint) -> u64; 2] = [|it| it.whole, |it| it.answer];
    for key in keys {
        // For each key its first free place, and for each place the next one with that key.
        let (mut first, mut next) = (HashMap::new(), vec![None; new.len()]);
        for place in (0..new.len()).rev().filter(|&place| !is_taken[place]) {
            next[place] = first.insert(key(&new[place]), Some(place)).flatten();
        }
        for (moved, puzzle) in moves.iter_mut().zip(old).filter(|(moved, _)| moved.is_none()) {
            if let Some(free) = first.get_mut(&key(puzzle))
                && let Some(place) = *free
            {
                (*moved, *free, is_taken[place]) = (Some(place), next[place], true);
            }
        }
    }
    moves
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A puzzle is written as `answer` or `answer:clue`.
    fn moved(old: &[&str], new: &[&str]) -> Vec<Option<usize>> {
        let fingerprint = |text: &&str| {
            let mut parts = text.split(':').map(str::to_owned);
            let (answer, clue) = (parts.next().unwrap(), parts.next());
            Fingerprint::of(&Puzzle { category: String::new(), answer, clue })
        };
        let [old, new] = [old, new].map(|list| Vec::from_iter(list.iter().map(fingerprint)));
        moves(&old, &new)
    }

    #[test]
    fn a_puzzle_stays_itself_until_the_letters_of_its_answer_change() {
        let old = ["Ice cream:cold", "Tea", "Cat"];
        assert_eq!(moved(&old, &["Hat", "Tea:hot", "ICE-CREAM!"]), [Some(2), Some(1), None]);
    }

    #[test]
    fn puzzles_with_one_answer_stay_apart() {
        assert_eq!(moved(&["Bat:flies", "Bat:hits"], &["Bat:hits"]), [None, Some(0)]);
        assert_eq!(
            moved(&["Bat:flys", "Bat:hits"], &["Bat:hits", "Bat:flies"]),
            [Some(1), Some(0)]
        );
        assert_eq!(moved(&["Tea"; 3], &["Tea"; 2]), [Some(0), Some(1), None]);
    }
}
