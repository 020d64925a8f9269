//! What Parlour says, in each language that has a folder of Fluent files in `locales/`.

mod compile;
mod negotiate;
mod pseudo;
mod speak;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::sync::{LazyLock, OnceLock};

use serde::{Serialize, Serializer};
use serde_json::{Map, Value};

pub use compile::{compiled, script_of};
pub use speak::Arg;

#[derive(rust_embed::Embed)]
#[folder = "locales"]
struct Files;

const ENGLISH: &str = "en";

/// The pages' wording comes in these scripts, each made of some files. Every page has the first, and
/// a page with a script of its own has that of the same name too.
pub const SCRIPTS: [(&str, &[&str]); 6] = [
    (
        "main",
        &[
            "common",
            "pages",
            "accounts",
            "scores",
            "table",
            "grid",
            "wheel",
            "solo-puzzle",
            "party",
            "refusals",
        ],
    ),
    ("puzzles", &["packs", "importer"]),
    ("quiz", &["packs", "quiz", "quiz-host"]),
    ("tournament", &["tournament", "tournament-host", "tournament-watch"]),
    ("replay", &["replay"]),
    ("operator", &["operator"]),
];

#[derive(Clone, Copy)]
pub struct Language(&'static Locale);

/// Only what is needed of a language is read, when it is first needed.
struct Locale {
    tag: String,
    /// In itself.
    name: String,
    is_right_to_left: bool,
    /// The CLDR locale, which may name a region.
    cldr: String,
    scripts: [OnceLock<String>; SCRIPTS.len()],
    bundle: OnceLock<speak::Bundle>,
}

/// By tag, and then the pseudo-language.
static LOCALES: LazyLock<Vec<Locale>> = LazyLock::new(|| {
    let folders = Files::iter().filter_map(|path| Some(path.split_once('/')?.0.to_owned()));
    let tags = BTreeSet::from_iter(folders).into_iter().chain([pseudo::TAG.to_owned()]);
    tags.map(Locale::read).collect()
});

impl Locale {
    fn read(tag: String) -> Locale {
        let common = compiled(&file(&tag, "common"));
        let text = |id: &str| common.get(id).and_then(Value::as_str).map(str::to_owned);
        Locale {
            name: text("language-name").unwrap_or_else(|| tag.clone()),
            is_right_to_left: text("language-direction").as_deref() == Some("rtl"),
            cldr: text("language-locale").unwrap_or_else(|| tag.clone()),
            tag,
            scripts: Default::default(),
            bundle: OnceLock::new(),
        }
    }
}

impl Language {
    pub fn english() -> Language {
        Language::find(ENGLISH).expect("the English folder")
    }

    /// Those of the menu.
    pub fn all() -> impl Iterator<Item = Language> {
        LOCALES.iter().map(Language).filter(|language| !language.is_pseudo())
    }

    /// In any case. A tag with a region, such as `pt-BR`, finds its language.
    pub fn find(tag: &str) -> Option<Language> {
        let exact = |tag: &str| LOCALES.iter().find(|known| known.tag.eq_ignore_ascii_case(tag));
        exact(tag).or_else(|| exact(negotiate::primary(tag))).map(Language)
    }

    pub fn tag(self) -> &'static str {
        &self.0.tag
    }

    pub fn name(self) -> &'static str {
        &self.0.name
    }

    pub fn is_right_to_left(self) -> bool {
        self.0.is_right_to_left
    }

    /// One of [`SCRIPTS`], with English for each message that this language lacks.
    pub fn script(self, name: &str) -> Option<&'static str> {
        let at = SCRIPTS.iter().position(|(known, _)| *known == name)?;
        Some(self.0.scripts[at].get_or_init(|| script_of(&self.messages(SCRIPTS[at].1))))
    }

    /// Those of these files, compiled for a page.
    pub fn messages(self, files: &[&str]) -> Map<String, Value> {
        let mut messages = Map::new();
        for name in files {
            messages.extend(compile::over(&file(self.tag(), name), &file(ENGLISH, name)));
        }
        if self.is_pseudo() {
            pseudo::disguise_all(&mut messages);
        }
        messages
    }

    fn is_pseudo(self) -> bool {
        self.tag() == pseudo::TAG
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Language) -> bool {
        self.tag() == other.tag()
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.tag())
    }
}

/// Of each file. They differ whenever the wording does.
pub fn hashes() -> impl Iterator<Item = [u8; 32]> {
    Files::iter().filter_map(|path| Some(Files::get(&path)?.metadata.sha256_hash()))
}

/// Empty if the language has no such file.
fn file(tag: &str, name: &str) -> String {
    let bytes = Files::get(&format!("{tag}/{name}.ftl")).map(|file| file.data).unwrap_or_default();
    // An editor on Windows may add either.
    String::from_utf8_lossy(&bytes).trim_start_matches('\u{FEFF}').replace("\r\n", "\n")
}
