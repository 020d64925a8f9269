//! The built-in packs. Their puzzles are model-written.
//!
//! In a pack's file, `# Category` starts a category, and a line is `Answer` or `Answer | clue`.

use std::sync::OnceLock;

use super::Puzzle;
use crate::alphabet::Alphabet;

pub struct Pack {
    pub id: &'static str,
    pub title: &'static str,
    language: &'static str,
    text: &'static str,
    puzzles: OnceLock<Vec<Puzzle>>,
}

/// The first five of [`all`]. Its length is part of its type, so it cannot grow.
pub static ALL: [Pack; 5] = [
    Pack::new("en", "English", "en", include_str!("en.txt")),
    Pack::new("en-easy", "English, for children", "en", include_str!("en-easy.txt")),
    Pack::new("es", "Español", "es", include_str!("es.txt")),
    Pack::new("de", "Deutsch", "de", include_str!("de.txt")),
    Pack::new("fr", "Français", "fr", include_str!("fr.txt")),
];

static MORE: [Pack; 19] = [
    Pack::new("es-easy", "Español, para niños", "es", include_str!("es-easy.txt")),
    Pack::new("de-easy", "Deutsch, für Kinder", "de", include_str!("de-easy.txt")),
    Pack::new("fr-easy", "Français, pour les enfants", "fr", include_str!("fr-easy.txt")),
    Pack::new("it", "Italiano", "it", include_str!("it.txt")),
    Pack::new("it-easy", "Italiano, per bambini", "it", include_str!("it-easy.txt")),
    Pack::new("pt", "Português", "pt", include_str!("pt.txt")),
    Pack::new("pt-easy", "Português, para crianças", "pt", include_str!("pt-easy.txt")),
    Pack::new("pl", "Polski", "pl", include_str!("pl.txt")),
    Pack::new("pl-easy", "Polski, dla dzieci", "pl", include_str!("pl-easy.txt")),
    Pack::new("tr", "Türkçe", "tr", include_str!("tr.txt")),
    Pack::new("tr-easy", "Türkçe, çocuklar için", "tr", include_str!("tr-easy.txt")),
    Pack::new("ru", "Русский", "ru", include_str!("ru.txt")),
    Pack::new("ru-easy", "Русский, для детей", "ru", include_str!("ru-easy.txt")),
    Pack::new("uk", "Українська", "uk", include_str!("uk.txt")),
    Pack::new("uk-easy", "Українська, для дітей", "uk", include_str!("uk-easy.txt")),
    Pack::new("el", "Ελληνικά", "el", include_str!("el.txt")),
    Pack::new("el-easy", "Ελληνικά, για παιδιά", "el", include_str!("el-easy.txt")),
    Pack::new("he", "עברית", "he", include_str!("he.txt")),
    Pack::new("he-easy", "עברית, לילדים", "he", include_str!("he-easy.txt")),
];

/// Every pack. The first of a language is its default.
pub fn all() -> impl Iterator<Item = &'static Pack> {
    ALL.iter().chain(&MORE)
}

pub fn find(id: &str) -> Option<&'static Pack> {
    all().find(|pack| pack.id == id)
}

#[doc(hidden)]
pub fn default_for(alphabet: &Alphabet) -> Option<&'static Pack> {
    all().find(|pack| pack.language == alphabet.tag)
}

impl Pack {
    const fn new(
        id: &'static str,
        title: &'static str,
        language: &'static str,
        text: &'static str,
    ) -> Pack {
        Pack { id, title, language, text, puzzles: OnceLock::new() }
    }

    pub fn alphabet(&self) -> &'static Alphabet {
        Alphabet::find(self.language).expect("a pack's language has an alphabet")
    }

    /// Private to the rules. Only [`Pack::draw`] hands any out, and no engine calls that.
    pub(crate) fn puzzles(&self) -> &[Puzzle] {
        self.puzzles.get_or_init(|| {
            let mut category = "";
            let lines = self.text.lines().filter(|line| !line.is_empty());
            let puzzles = lines.filter_map(|line| {
                if let Some(heading) = line.strip_prefix("# ") {
                    category = heading;
                    return None;
                }
                let mut parts = line.splitn(2, " | ").map(str::to_owned);
                Some(Puzzle {
                    category: category.to_owned(),
                    answer: parts.next()?,
                    clue: parts.next(),
                })
            });
            puzzles.collect()
        })
    }
}
