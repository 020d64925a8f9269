//! YAML as a tree. A typed note is often valid YAML too, but means something else by its `#` and
//! its indents, so only what is clearly structured is taken.

use std::cell::Cell;
use std::collections::HashSet;

use saphyr_parser::Parser;

use super::tree::{Node, Value};
use super::yaml_tree::Tree;
use crate::Cause;
use crate::cause::Notation;

/// The parser keeps every token of what might turn out to be a key. In characters.
const LONGEST_LOOKAHEAD: usize = 1 << 19;

/// Nothing if the text is not meant as YAML.
pub fn parse(text: &str) -> Result<Option<Node>, Cause> {
    let Some(first) = lines(text).next() else { return Ok(None) };
    if !first.trim_start().starts_with(['-', '%']) && !first.contains(':') {
        return Ok(None);
    }
    let (mut tree, ahead) = (Tree::default(), Cell::new(0));
    let symbols = text.chars().take_while(|_| ahead.replace(ahead.get() + 1) < LONGEST_LOOKAHEAD);
    for event in Parser::new_from_iter(symbols.fuse().map(plain_space)) {
        let (line, cause) = match event {
            Ok((_, span)) if ahead.replace(0) > LONGEST_LOOKAHEAD => {
                (span.start.line(), "a value is too long".to_owned())
            }
            Ok((event, span)) => match tree.take(event, span) {
                Ok(()) => continue,
                Err(limit) if tree.signs.is_structured || has_records(text) => return Err(limit),
                Err(_) => return Ok(None),
            },
            Err(fault) => (fault.marker().line(), fault.info().to_owned()),
        };
        let is_meant = has_records(text) || first.starts_with("%YAML");
        let fault = Cause::Syntax { case: Notation::Yaml, line, cause };
        return if is_meant { Err(fault) } else { Ok(None) };
    }
    let Tree { mut documents, signs, .. } = tree;
    documents.retain(|document| document.as_text() != Some(""));
    let root = match documents.len() {
        0 | 1 => documents.pop(),
        _ if documents.iter().all(Node::is_object) => {
            Some(Node::new(1, Value::List(documents.into())))
        }
        // Lines of dashes divide a note, or set off Markdown's front matter.
        _ => None,
    };
    let has_headings = text.lines().filter(|line| line.starts_with('#')).nth(1).is_some();
    let is_marked = first.trim_end() == "---" && !has_headings || first.starts_with("%YAML");
    let is_plain_yaml = (is_marked || signs.quoted * 2 > signs.values) && !signs.is_folded;
    Ok(root.filter(|root| {
        root.as_text().is_none()
            && !repeats_keys(root)
            && (is_plain_yaml || signs.is_structured || lists_records(root) || is_pack(root))
    }))
}

/// What is copied from a web page has its indents in no-break spaces.
fn plain_space(symbol: char) -> char {
    if symbol == '\u{A0}' { ' ' } else { symbol }
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.trim().is_empty() && !line.trim_start().starts_with('#'))
}

/// Whether two items start with the same key and go on with another, as no note does.
fn has_records(text: &str) -> bool {
    let mut keys = HashSet::new();
    lines(text).zip(lines(text).skip(1)).take(1000).any(|(line, next)| {
        let key = line.trim_start().strip_prefix("- ").and_then(|item| item.split_once(": "));
        let goes_on = next.starts_with([' ', '\t']) && !next.trim_start().starts_with('-');
        goes_on && next.contains(':') && key.is_some_and(|(key, _)| !keys.insert(key))
    })
}

/// As `Q:` and `A:` do in a note.
fn repeats_keys(node: &Node) -> bool {
    let keys: HashSet<_> = node.members().iter().map(|field| &field.key).collect();
    node.is_object() && keys.len() * 3 <= node.members().len() * 2
}

/// A list whose items are objects with the same first key.
fn lists_records(node: &Node) -> bool {
    let key = |item: &'_ Node| item.members().first().map(|field| field.key.clone());
    matches!(node.members(), [one, other, ..] if node.is_list() && one.is_object() && key(one) == key(other))
        || node.members().iter().any(lists_records)
}

/// Fields such as `title: Week 3` beside a list, with keys as a programmer writes them.
fn is_pack(root: &Node) -> bool {
    let is_name = |key: &str| key.starts_with(char::is_lowercase) && !key.contains(' ');
    let fields = root.members();
    fields.iter().all(|field| is_name(&field.key))
        && fields.iter().any(Node::is_list)
        && fields.iter().any(|field| field.as_text().is_some_and(|text| !text.is_empty()))
}
