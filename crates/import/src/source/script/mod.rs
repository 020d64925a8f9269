//! The lists that a program spells out, in JavaScript, Python, PHP, Java and their like, and JSON
//! that is written as they write it. Nothing is run.

mod choice;
mod cursor;
mod literals;
mod path;
mod tokens;

use std::collections::HashMap;

use self::cursor::Cursor;
use self::tokens::Token;
use super::tree::{DEEPEST_TREE, Node, Value};
use crate::cause::Notation;
use crate::table::{Budget, share};
use crate::{Cause, Foreign, Report};

type Result<T> = std::result::Result<T, Cause>;
/// A line, and what is wrong on it.
type Fault = (usize, &'static str);

/// The name of a literal that is returned or exported without one.
const UNNAMED: &str = "list";

/// Nothing if the text is not a script.
pub fn parse(text: &str, report: &mut Report) -> Result<Option<Node>> {
    let has_signs = text.contains(['{', '"', '\'', '`', '“', '‘', '%']) || text.contains("qw(");
    // Cells between tabs can quote code, as flash cards about it do.
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty()).take(200);
    let has_cells = |line: &str| line.starts_with(char::is_alphanumeric) && line.contains('\t');
    if !has_signs || share(lines, has_cells) > 0.8 {
        return Ok(None);
    }
    let mut parser = Parser::new(text);
    let outcome = parser.code(false);
    if !parser.at.has_seen_code() {
        return Ok(None);
    }
    outcome?;
    let is_program = parser.at.has_seen_program();
    let kept = choice::of_words(parser.literals.into_iter().flatten().collect(), report);
    if let Some((line, cause)) = kept.iter().find_map(|literal| literal.fault) {
        return Err(Cause::Syntax { case: Notation::Script, line, cause: cause.to_owned() });
    }
    let mut nodes: Vec<_> = kept.into_iter().map(|literal| literal.node).collect();
    match nodes.len() {
        0 if is_program => Err(Foreign::Program.into()),
        0 | 1 => Ok(nodes.pop().map(|node| node.named(""))),
        _ => Ok(Some(Node::new(1, Value::Object(nodes.into())))),
    }
}

/// A text of nothing but literals, such as `[{word: 'cat'}]`.
pub fn parse_bare(text: &str) -> Result<Option<Node>> {
    let mut parser = Parser::new(text);
    let mut nodes = Vec::new();
    while matches!(parser.at.token, Token::Sign("[" | "{" | "(")) {
        nodes.push(parser.value()?);
        _ = parser.at.skip(",") || parser.at.skip(";");
    }
    let is_clean = parser.at.token == Token::End && parser.fault.is_none() && !parser.is_untidy;
    let root = match nodes.len() {
        0 | 1 => nodes.pop(),
        _ => Some(Node::new(1, Value::List(nodes.into()))),
    };
    Ok(root.filter(|root| is_clean && root.as_text().is_none() && choice::has_words(root)))
}

/// A collection that is given a name, which is its key.
struct Literal {
    node: Node,
    fault: Option<Fault>,
}

struct Parser<'a> {
    at: Cursor<'a>,
    budget: Budget,
    /// One that became a part of another leaves a gap.
    literals: Vec<Option<Literal>>,
    places: HashMap<Box<str>, usize>,
    /// The depth at which the literal that is being read began.
    outer_depth: usize,
    fault: Option<Fault>,
    /// A comma was missing, or something was passed over.
    is_untidy: bool,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str) -> Self {
        let (budget, literals, places, outer_depth, fault, is_untidy) = Default::default();
        Parser { at: Cursor::new(text), budget, literals, places, outer_depth, fault, is_untidy }
    }

    /// Passes over code, to the end of a collection's member or of the text, and keeps the
    /// literals that it names.
    fn code(&mut self, is_member: bool) -> Result<()> {
        let (mut name, mut is_named, mut open) = (String::new(), false, 0_usize);
        loop {
            match self.at.token {
                Token::End => return Ok(()),
                Token::Sign("," | ")" | "]" | "}") if is_member && open == 0 => return Ok(()),
                Token::Unclosed if is_member && open == 0 => {
                    self.fault.get_or_insert((self.at.line, "a quote is not closed"));
                }
                _ => {}
            }
            self.is_untidy = true;
            is_named &= !self.at.starts_line;
            match self.at.step() {
                Token::Sign("(" | "{") => open += 1,
                // What follows `words:` or `words[` is its type or its size.
                Token::Sign("[") => {
                    open += 1;
                    is_named |= self.at.token != Token::Sign("]");
                }
                Token::Sign(":") => is_named = true,
                Token::Sign(")" | "]" | "}") => open = open.saturating_sub(1),
                Token::Sign("=" | ":=") => {
                    self.keep(&std::mem::take(&mut name))?;
                    is_named = false;
                }
                Token::Word("return" | "default") if !self.at.starts_line => self.keep(UNNAMED)?,
                Token::Word("exports") => UNNAMED.clone_into(&mut name),
                Token::Word("const" | "let" | "var") => is_named = false,
                Token::Word(word) if !is_named => {
                    word.trim_matches(['$', '@']).clone_into(&mut name)
                }
                Token::Text(key) if self.at.token == Token::Sign("]") => name = key,
                _ => {}
            }
        }
    }

    fn keep(&mut self, name: &str) -> Result<()> {
        let outer = (self.fault.take(), self.outer_depth);
        self.outer_depth = self.at.depth;
        let node = self.value()?.named(name);
        if node.height() > DEEPEST_TREE {
            return Err(Cause::DEEP_JSON);
        }
        if !node.members().is_empty() {
            self.places.insert(name.into(), self.literals.len());
            self.literals.push(Some(Literal { node, fault: self.fault }));
        }
        (self.fault, self.outer_depth) = outer;
        Ok(())
    }

    /// The earlier literal that a field names, as in `{"Pets": pets}`. It is moved, not copied.
    fn referred(&mut self) -> Option<Node> {
        let (&Token::Word(name), Token::Sign("," | ")" | "]" | "}")) =
            (&self.at.token, &self.at.after)
        else {
            return None;
        };
        let place = *self.places.get(name.trim_matches(['$', '@']))?;
        let Literal { node, fault } = self.literals[place].take()?;
        self.fault = self.fault.or(fault);
        self.at.step();
        Some(node)
    }
}
