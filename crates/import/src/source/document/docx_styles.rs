//! What a docx's styles make of a paragraph. Their ids are in the writer's language, and their
//! built-in names in English.

use std::collections::HashMap;
use std::io::Read;

use super::Kind;
use crate::Cause;
use crate::source::markup::{LONGEST_NAME, Markup, Piece, Tag, local};
use crate::table::Budget;

const LONGEST_DESCENT: usize = 10;

/// What a style sets, or a paragraph or a run for itself.
#[derive(Default)]
pub struct Properties {
    parent: Option<String>,
    named: Option<Kind>,
    outline: Option<usize>,
    is_listed: Option<bool>,
    level: Option<usize>,
    is_hidden: Option<bool>,
}

impl Properties {
    pub fn take(&mut self, tag: &Tag) {
        match local(tag.name()) {
            "basedOn" | "pStyle" | "rStyle" => {
                self.parent =
                    tag.get("val").filter(|id| id.len() <= LONGEST_NAME).map(String::from);
            }
            "name" => self.take_name(&tag.get("val").unwrap_or_default().to_lowercase()),
            "outlineLvl" => self.outline = tag.count("val"),
            "numId" => self.is_listed = Some(!tag.has("val", &["0"])),
            "ilvl" => self.level = self.level.max(tag.count("val")),
            "vanish" => self.is_hidden = Some(!tag.has("val", &["0", "false", "off"])),
            _ => {}
        }
    }

    fn take_name(&mut self, name: &str) {
        let stem = name.trim_end_matches(|last: char| last.is_ascii_digit());
        let level = name[stem.len()..].parse().unwrap_or(1_usize).saturating_sub(1);
        match stem.trim_end() {
            "heading" if stem != name => self.named = Some(Kind::Heading(level)),
            "title" | "subtitle" => self.named = Some(Kind::Heading(0)),
            "toc" | "contents" | "toc heading" => self.named = Some(Kind::Contents),
            "list bullet" | "list number" => {
                (self.is_listed, self.level) = (Some(true), Some(level))
            }
            _ => {}
        }
    }
}

#[derive(Default)]
pub struct Styles(HashMap<String, Properties>);

impl Styles {
    pub fn read(part: impl Read) -> Result<Styles, Cause> {
        let (mut markup, mut styles) = (Markup::of_part(part), Styles::default());
        let (mut id, mut style, mut budget) = (None, Properties::default(), Budget::default());
        while let Some(piece) = markup.read()? {
            match piece {
                Piece::Open(tag) if local(tag.name()) == "style" => {
                    (id, style) = (tag.get("styleId").map(String::from), Properties::default());
                    // A style takes about as much memory as ten cells.
                    budget.spend(10)?;
                }
                Piece::Open(tag) => style.take(&tag),
                Piece::Close(name) if local(&name) == "style" => {
                    styles.0.extend(id.take().zip(Some(std::mem::take(&mut style))));
                }
                _ => {}
            }
        }
        Ok(styles)
    }

    /// The value that is set nearest in the line of styles.
    fn find<T>(&self, own: &Properties, get: impl Fn(&Properties) -> Option<T>) -> Option<T> {
        let line = std::iter::successors(Some(own), |style| self.0.get(style.parent.as_ref()?));
        line.take(LONGEST_DESCENT).find_map(get)
    }

    pub fn kind(&self, paragraph: &Properties) -> Kind {
        // An outline level of 9 is body text.
        let outlined = |level| if level < 9 { Kind::Heading(level) } else { Kind::Plain };
        match self.find(paragraph, |style| style.named.or(style.outline.map(outlined))) {
            Some(kind) if kind != Kind::Plain => kind,
            _ if self.find(paragraph, |style| style.is_listed) == Some(true) => {
                Kind::Item(self.find(paragraph, |style| style.level).unwrap_or(0))
            }
            _ => Kind::Plain,
        }
    }

    pub fn hides(&self, run: &Properties, paragraph: &Properties) -> bool {
        let is_hidden = |own| self.find(own, |style| style.is_hidden);
        is_hidden(run).or_else(|| is_hidden(paragraph)).unwrap_or(false)
    }
}
