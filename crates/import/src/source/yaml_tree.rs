//! Builds a tree from the events of a YAML parser.

use std::collections::HashMap;

use saphyr_parser::{Event, ScalarStyle, Span};

use super::extent::within_limit;
use super::tree::{DEEPEST_TREE, Node, Value};
use crate::Cause;
use crate::table::Budget;

/// What tells YAML from a note.
#[derive(Default)]
pub struct Signs {
    pub is_structured: bool,
    /// Lines without quotes were run together.
    pub is_folded: bool,
    pub values: usize,
    pub quoted: usize,
}

#[derive(Default)]
pub struct Tree {
    pub documents: Vec<Node>,
    open: Vec<Collection>,
    anchors: HashMap<usize, Node>,
    budget: Budget,
    copied_bytes: usize,
    pub signs: Signs,
}

struct Collection {
    is_object: bool,
    line: usize,
    anchor: usize,
    members: Vec<Node>,
    /// Of the value that comes next.
    key: Option<Node>,
}

impl Tree {
    pub fn take(&mut self, event: Event, span: Span) -> Result<(), Cause> {
        let line = span.start.line();
        let (node, anchor) = match event {
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                let is_object = matches!(event, Event::MappingStart(..));
                let is_field = self.open.last().is_some_and(|parent| parent.is_object);
                self.open.push(Collection { is_object, line, anchor, members: vec![], key: None });
                self.signs.is_structured |= is_object && is_field;
                return if self.open.len() > DEEPEST_TREE { Err(Cause::DEEP_JSON) } else { Ok(()) };
            }
            Event::SequenceEnd | Event::MappingEnd => match self.open.pop() {
                Some(closed @ Collection { anchor, .. }) => (self.close(closed), anchor),
                None => return Ok(()),
            },
            Event::Scalar(text, style, anchor, _) => (self.scalar(&text, style, span), anchor),
            Event::Alias(anchor) => {
                let nothing = || Node::new(line, Value::Text("".into()));
                let node = self.anchors.get(&anchor).cloned().unwrap_or_else(nothing);
                self.signs.is_structured = true;
                self.pay_for_copy(&node, self.open.len())?;
                (node, 0)
            }
            _ => return Ok(()),
        };
        if anchor != 0 {
            self.pay_for_copy(&node, 0)?;
            self.anchors.insert(anchor, node.clone());
        }
        self.place(node)
    }

    fn scalar(&mut self, text: &str, style: ScalarStyle, span: Span) -> Node {
        let parent = self.open.last();
        let is_field = parent.is_some_and(|parent| parent.key.is_some());
        let is_plain = style == ScalarStyle::Plain;
        let is_null = is_plain && (text == "~" || text == "null" && is_field);
        if !is_null && !text.is_empty() && (is_field || parent.is_some_and(|one| !one.is_object)) {
            self.signs.values += 1;
            self.signs.quoted += usize::from(!is_plain);
            self.signs.is_folded |= is_plain && span.end.line() > span.start.line();
        }
        Node::new(span.start.line(), Value::Text(if is_null { "" } else { text }.into()))
    }

    fn close(&mut self, closed: Collection) -> Node {
        let Collection { is_object, line, members, .. } = closed;
        let is_record = is_object && !self.open.is_empty() && members.len() > 1;
        let is_in_brackets = matches!(&*members, [one, other, ..] if one.line == other.line);
        self.signs.is_structured |= is_record || is_in_brackets;
        let members = members.into();
        Node::new(line, if is_object { Value::Object(members) } else { Value::List(members) })
    }

    fn place(&mut self, node: Node) -> Result<(), Cause> {
        let Some(parent) = self.open.last_mut() else {
            self.documents.push(node);
            return self.budget.spend(1);
        };
        match parent.key.take() {
            None if parent.is_object => {
                parent.key = Some(node);
                return Ok(());
            }
            None => parent.members.push(node),
            Some(key) => match (key.as_text().unwrap_or_default(), node.value) {
                ("<<", Value::Object(merged)) => parent.members.extend(merged),
                (name, value) => {
                    parent.members.push(Node { key: name.into(), line: key.line, value })
                }
            },
        }
        self.budget.spend(1)
    }

    /// A few aliases of aliases can stand for billions of values.
    fn pay_for_copy(&mut self, node: &Node, depth: usize) -> Result<(), Cause> {
        if depth > DEEPEST_TREE {
            return Err(Cause::DEEP_JSON);
        }
        self.budget.spend(1)?;
        let bytes = node.key.len() + node.as_text().map_or(0, str::len);
        self.copied_bytes = within_limit(self.copied_bytes + bytes)?;
        node.members().iter().try_for_each(|member| self.pay_for_copy(member, depth + 1))
    }
}
