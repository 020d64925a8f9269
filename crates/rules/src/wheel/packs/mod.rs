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

/// The first pack of a language is its default.
pub static ALL: [Pack; 5] = [
    Pack::new("en", "English", "en", include_str!("en.txt")),
    Pack::new("en-easy", "English, for children", "en", include_str!("en-easy.txt")),
    Pack::new("es", "Español", "es", include_str!("es.txt")),
    Pack::new("de", "Deutsch", "de", include_str!("de.txt")),
    Pack::new("fr", "Français", "fr", include_str!("fr.txt")),
];

pub fn find(id: &str) -> Option<&'static Pack> {
    ALL.iter().find(|pack| pack.id == id)
}

#[doc(hidden)]
pub fn default_for(alphabet: &Alphabet) -> Option<&'static Pack> {
    ALL.iter().find(|pack| pack.language == alphabet.tag)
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
