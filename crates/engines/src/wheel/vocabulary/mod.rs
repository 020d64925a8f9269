//! The words that the computer knows. The lists are model-written, roughly commonest first.

use std::collections::{HashMap, HashSet};
use std::sync::OnceLock;

use parlour_rules::alphabet::Alphabet;

use super::letters::{self, Letter};
use super::spelling::Spelling;

const LISTS: [(&str, &str); 12] = [
    ("de", include_str!("de.txt")),
    ("el", include_str!("el.txt")),
    ("en", include_str!("en.txt")),
    ("es", include_str!("es.txt")),
    ("fr", include_str!("fr.txt")),
    ("he", include_str!("he.txt")),
    ("it", include_str!("it.txt")),
    ("pl", include_str!("pl.txt")),
    ("pt", include_str!("pt.txt")),
    ("ru", include_str!("ru.txt")),
    ("tr", include_str!("tr.txt")),
    ("uk", include_str!("uk.txt")),
];

pub struct Vocabulary {
    by_length: HashMap<usize, Vec<Word>>,
    pub spelling: Spelling,
}

pub struct Word {
    pub text: &'static str,
    /// The letter that reveals each tile.
    pub letters: Vec<Letter>,
    rank: usize,
}

impl Word {
    /// Roughly its share of running text, by Zipf's law. The tail is flat because the lists are
    /// in topic order there.
    pub fn frequency(&self) -> f64 {
        0.1 / (self.rank.min(4000) + 3) as f64
    }
}

impl Vocabulary {
    /// Read on first use. A language without a list is played on letter frequencies alone.
    pub fn of(alphabet: &Alphabet) -> &'static Vocabulary {
        static LOADED: OnceLock<HashMap<&str, OnceLock<Vocabulary>>> = OnceLock::new();
        let slots = || Alphabet::all().iter().map(|one| (one.tag, OnceLock::new())).collect();
        LOADED.get_or_init(slots)[alphabet.tag].get_or_init(|| Vocabulary::read(alphabet))
    }

    fn read(alphabet: &Alphabet) -> Vocabulary {
        let list = LISTS.iter().find(|(tag, _)| *tag == alphabet.tag).map_or("", |(_, list)| list);
        let mut seen = HashSet::new();
        let distinct = list.split_whitespace().filter(|text| seen.insert(alphabet.essence(text)));
        let words = distinct.enumerate().filter_map(|(rank, text)| {
            let tiles = alphabet.tiles(text).into_iter();
            let letters = tiles.map(|tile| letters::find(alphabet, tile.letter?));
            Some(Word { text, letters: letters.collect::<Option<_>>()?, rank })
        });
        let words: Vec<Word> = words.collect();
        let spelling = Spelling::learn(alphabet, words.iter().map(|word| word.letters.as_slice()));
        let mut by_length: HashMap<usize, Vec<Word>> = HashMap::new();
        for word in words {
            by_length.entry(word.letters.len()).or_default().push(word);
        }
        Vocabulary { by_length, spelling }
    }

    /// The words of `length` tiles among the `known` commonest.
    pub fn words(&self, length: usize, known: usize) -> impl Iterator<Item = &Word> {
        self.by_length.get(&length).into_iter().flatten().take_while(move |word| word.rank < known)
    }
}

#[test]
fn every_list_knows_most_words_of_its_languages_pack() {
    for (tag, _) in LISTS {
        let alphabet = Alphabet::find(tag).unwrap();
        let known = Vocabulary::of(alphabet).by_length.values().flatten();
        let known: HashSet<_> = known.map(|word| alphabet.essence(word.text)).collect();
        let path = format!("{}/../rules/src/wheel/packs/{tag}.txt", env!("CARGO_MANIFEST_DIR"));
        let pack = std::fs::read_to_string(path).unwrap();
        let answers = pack.lines().filter(|line| !line.starts_with('#'));
        let answers = answers.filter_map(|line| line.split(" | ").next());
        let words = answers.flat_map(|answer| answer.split(|it: char| !it.is_alphabetic()));
        let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
        let found = words.iter().filter(|word| known.contains(&alphabet.essence(word))).count();
        let share = found as f64 / words.len() as f64;
        println!("{tag}: {} words, {share:.2} of the pack's", known.len());
        assert!(share > 0.8, "{tag}: {share}");
    }
}
