//! Parses the values that a script spells out, in one pass. What it would compute is left empty.

use super::tokens::Token;
use super::{Parser, Result};
use crate::Cause;
use crate::source::tree::{DEEPEST_TREE, Node, Value};

/// Calls that make a collection of their arguments, or hand on the one that they get.
const COLLECTORS: &str = "array arraylist arraylistof arrayof aslist c choice dict freeze frozenset \
    hashset list listof map mapof mutablelistof of ref sample set setof shuffle tuple usestate vec";

struct Member {
    node: Node,
    /// Such as `Topic.Pets`, which means something only beside a string.
    is_constant: bool,
}

impl<'a> Parser<'a> {
    /// The value at the cursor, which is a collection's member or else stands after `=`.
    pub(super) fn value(&mut self) -> Result<Node> {
        Ok(self.member_value()?.node)
    }

    fn member_value(&mut self) -> Result<Member> {
        self.budget.spend(1)?;
        let line = self.at.line;
        let path = self.path();
        let name = path.last.unwrap_or_default();
        let mut is_constant = false;
        let value = match self.at.token {
            _ if path.last.is_some() && self.at.starts_line && !path.is_new => text(""),
            Token::Sign("(") if path.last.is_some() || path.is_new => {
                self.call(name, path.is_new)?
            }
            Token::Sign("[") if path.last.is_some() && !path.is_type => text(""),
            Token::Sign("(") => self.collection(")").map(unwrapped)?,
            Token::Sign("[") => self.collection("]")?,
            Token::Sign("{") => self.collection("}")?,
            Token::Text(_) if path.last.is_none() => text(&self.joined_strings()),
            Token::Words(words) => {
                self.at.step();
                self.pieces(words, None, line)?
            }
            _ if name.starts_with(|first: char| first.is_ascii_digit()) => text(name),
            // It marks the correct choice of a quiz.
            _ if name.eq_ignore_ascii_case("true") => text("true"),
            _ => {
                is_constant = path.is_constant;
                text(if is_constant { name } else { "" })
            }
        };
        Ok(Member { node: Node::new(line, self.methods(value, line)?), is_constant })
    }

    fn call(&mut self, name: &str, is_new: bool) -> Result<Value> {
        let arguments = self.collection(")")?;
        let is_empty = matches!(&arguments, Value::List(items) if items.is_empty());
        if is_new && is_empty && self.at.token == Token::Sign("{") {
            return self.collection("}");
        }
        let collects = COLLECTORS.split(' ').any(|known| known.eq_ignore_ascii_case(name));
        // `_("cat")` asks for a translation, but `$("board")` for a part of the page.
        let has_cells =
            matches!(&arguments, Value::List(all) | Value::Object(all) if all.len() > 1);
        let makes_record = has_cells || name == "_" || name.starts_with(char::is_uppercase);
        Ok(match arguments {
            Value::List(items) if collects && items.iter().all(|one| one.as_text().is_some()) => {
                Value::List(items)
            }
            _ if collects || makes_record && self.at.depth > self.outer_depth => {
                unwrapped(arguments)
            }
            _ => text(""),
        })
    }

    /// Strings that are added up, or that run on after a space as Python lets them.
    fn joined_strings(&mut self) -> String {
        let mut whole = String::new();
        while let Token::Text(part) = self.at.step() {
            whole += &part;
            match (&self.at.token, &self.at.after) {
                (Token::Sign("+" | "."), Token::Text(_)) => _ = self.at.step(),
                (Token::Text(next), _) if whole.ends_with(' ') || next.starts_with(' ') => {}
                _ => break,
            }
        }
        whole
    }

    /// Of the methods that may follow a value, only splitting changes it.
    fn methods(&mut self, mut value: Value, line: usize) -> Result<Value> {
        while let (Token::Sign("."), &Token::Word(method)) = (&self.at.token, &self.at.after) {
            self.at.step();
            self.at.step();
            let arguments = match self.at.token {
                Token::Sign("(") => Node::new(line, self.collection(")")?),
                _ => Node::new(line, text("")),
            };
            let separator = arguments.members().first().and_then(Node::as_text);
            value = match (&value, method, separator) {
                (Value::Text(whole), "splitlines" | "lines", _) => {
                    self.pieces(whole, Some("\n"), line)?
                }
                (Value::Text(_), "split" | "Split", Some("")) | (_, "join", _) => text(""),
                (Value::Text(whole), "split" | "Split", _) => {
                    self.pieces(whole, separator, line)?
                }
                _ => value,
            };
        }
        Ok(value)
    }

    fn pieces(&mut self, whole: &str, separator: Option<&str>, mut line: usize) -> Result<Value> {
        let mut items = Vec::new();
        let parts: Box<dyn Iterator<Item = &str>> = match separator {
            Some(separator) => Box::new(whole.split_inclusive(separator)),
            None => Box::new(whole.split_inclusive(char::is_whitespace)),
        };
        for part in parts {
            let piece = separator.and_then(|end| part.strip_suffix(end)).unwrap_or(part).trim();
            if !piece.is_empty() {
                self.budget.spend(1)?;
                items.push(Node::new(line, text(piece)));
            }
            line += part.matches('\n').count();
        }
        Ok(Value::List(items.into()))
    }

    fn collection(&mut self, closing: &str) -> Result<Value> {
        if self.at.depth >= DEEPEST_TREE {
            return Err(Cause::DEEP_JSON);
        }
        let line = self.at.line;
        self.at.depth += 1;
        self.at.step();
        let mut members = Vec::new();
        while !matches!(self.at.token, Token::Sign(")" | "]" | "}") | Token::End) {
            members.push(self.member()?);
            let starts_another = matches!(self.at.token, Token::Text(_) | Token::Sign("{"))
                || (self.at.starts_line && matches!(self.at.token, Token::Sign("[" | "(")));
            let is_whole = members.last().is_some_and(|last| last.node.as_text() != Some(""));
            if starts_another && is_whole {
                self.is_untidy = true;
            } else if !self.at.skip(",") && !self.at.skip(";") {
                self.code(true)?;
                self.at.skip(",");
            }
        }
        if !self.at.skip(closing) {
            self.fault.get_or_insert((line, "a bracket is not closed"));
        }
        self.at.depth -= 1;
        Ok(gathered(members))
    }

    fn member(&mut self) -> Result<Member> {
        // Ruby's `:word =>` and C's `.word =`.
        _ = self.at.skip(":") || self.at.skip(".");
        let is_link = |token: &Token| {
            matches!(token, Token::Sign(":" | "=>" | "=" | "->") | Token::Word("to"))
        };
        let line = self.at.line;
        let key = match self.at.token {
            Token::Word(word) if is_link(&self.at.after) => {
                self.at.step();
                Node::new(line, text(word))
            }
            _ => match self.member_value()? {
                first if is_link(&self.at.token) => first.node,
                only => return Ok(only),
            },
        };
        self.at.step();
        // Lua and C# put a key in brackets.
        let key = key.members().first().unwrap_or(&key).as_text().unwrap_or_default();
        let Member { node, is_constant } = match self.referred() {
            Some(node) => Member { node, is_constant: false },
            None => self.member_value()?,
        };
        Ok(Member { node: Node::new(line, node.value).named(key), is_constant })
    }
}

fn text(text: &str) -> Value {
    Value::Text(text.into())
}

/// Brackets around one value only group it.
fn unwrapped(value: Value) -> Value {
    match value {
        Value::List(items) if items.len() == 1 => items.into_vec().remove(0).value,
        other => other,
    }
}

/// An object if every member that holds something has a key, and otherwise a list.
fn gathered(members: Vec<Member>) -> Value {
    let has_string = members.iter().any(|member| {
        !member.is_constant && member.node.as_text().is_none_or(crate::table::has_letters)
    });
    let nodes = members.into_iter().map(|Member { node, is_constant }| {
        if is_constant && !has_string { Node { value: text(""), ..node } } else { node }
    });
    let mut nodes: Vec<_> = nodes.collect();
    let is_loose = |node: &Node| node.key.is_empty() && node.as_text() != Some("");
    if nodes.iter().all(|node| node.key.is_empty()) || nodes.iter().any(is_loose) {
        nodes.iter_mut().for_each(|node| node.key = Box::default());
        return Value::List(nodes.into());
    }
    nodes.retain(|node| !node.key.is_empty());
    Value::Object(nodes.into())
}
