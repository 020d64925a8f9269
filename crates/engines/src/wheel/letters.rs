//! Letters as small numbers, so that they index tables and fit in a set of bits.

use parlour_rules::alphabet::Alphabet;

/// A place in [`Alphabet::by_frequency`]: 0 is the commonest letter.
pub type Letter = usize;

pub fn find(alphabet: &Alphabet, symbol: char) -> Option<Letter> {
    alphabet.by_frequency.chars().position(|other| other == symbol)
}

pub fn symbols(alphabet: &Alphabet) -> Vec<char> {
    alphabet.by_frequency.chars().collect()
}

#[derive(Clone, Copy)]
pub struct Letters(u128);

impl Letters {
    pub fn contains(self, letter: Letter) -> bool {
        self.0 >> letter & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Letter> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let letter = (left != 0).then(|| left.trailing_zeros() as Letter)?;
            left &= left - 1;
            Some(letter)
        })
    }
}

impl FromIterator<Letter> for Letters {
    fn from_iter<I: IntoIterator<Item = Letter>>(letters: I) -> Letters {
        Letters(letters.into_iter().fold(0, |bits, letter| bits | 1 << letter))
    }
}

#[test]
fn every_alphabet_fits_in_a_set() {
    assert!(Alphabet::all().iter().all(|one| symbols(one).len() <= u128::BITS as usize));
}
