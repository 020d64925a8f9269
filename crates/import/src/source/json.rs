//! JSON and JSON Lines as a tree.

use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::tree::{DEEPEST_TREE, Node, Value};
use crate::Cause;
use crate::table::{Budget, MOST_CELLS};

/// The document, or a list of those on its lines. Nothing if the text is not meant as JSON.
pub fn parse(text: &str) -> Result<Option<Node>, Cause> {
    let mut signs = text.chars().filter(|sign| !sign.is_whitespace());
    let is_meant = match (signs.next(), signs.next()) {
        (Some('{' | '['), Some('"' | '\'' | '{' | '[' | ']' | '}')) => true,
        (Some('{'), _) => text.trim_end().ends_with('}'),
        (Some('['), _) => text.contains('"') && text.trim_end().ends_with(']'),
        _ => return Ok(None),
    };
    let documents = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
    let documents = match documents.take(MOST_CELLS + 1).collect::<Result<Vec<_>, _>>() {
        Ok(documents) => documents,
        Err(_) if text.bytes().take_while(|&byte| byte == b'[').count() > DEEPEST_TREE => {
            return Err(Cause::DEEP_JSON);
        }
        Err(cause) if is_meant => return Err(invalid(cause)),
        Err(_) => return Ok(None),
    };
    let line = text.trim().contains('\n').then_some(1);
    let mut tree = Tree { text, passed: 0, line, budget: Budget::default() };
    let nodes = tree.nodes(documents.into_iter().map(|raw| (Box::default(), raw)).collect(), 0)?;
    Ok(if nodes.len() == 1 {
        nodes.into_iter().next()
    } else {
        Some(Node { key: "".into(), line, value: Value::List(nodes) })
    })
}

fn invalid(cause: serde_json::Error) -> Cause {
    Cause::Json { cause: cause.to_string() }
}

struct Tree<'a> {
    text: &'a str,
    /// The offset up to which lines are counted.
    passed: usize,
    line: Option<u32>,
    budget: Budget,
}

impl Tree<'_> {
    fn nodes(
        &mut self,
        members: Vec<(Box<str>, &RawValue)>,
        depth: usize,
    ) -> Result<Box<[Node]>, Cause> {
        if depth > DEEPEST_TREE {
            return Err(Cause::DEEP_JSON);
        }
        self.budget.spend(members.len())?;
        let mut nodes = Vec::with_capacity(members.len());
        for (key, raw) in members {
            nodes.push(self.node(key, raw.get(), depth)?);
        }
        Ok(nodes.into())
    }

    fn node(&mut self, key: Box<str>, source: &str, depth: usize) -> Result<Node, Cause> {
        let offset = source.as_ptr().addr() - self.text.as_ptr().addr();
        let crossed = self.text[self.passed..offset].matches('\n').count() as u32;
        (self.passed, self.line) = (offset, self.line.map(|line| line + crossed));
        let line = self.line;
        let members =
            || serde_json::Deserializer::from_str(source).deserialize_any(Members).map_err(invalid);
        let value = match source.as_bytes().first() {
            Some(b'[') => Value::List(self.nodes(members()?, depth + 1)?),
            Some(b'{') => Value::Object(self.nodes(members()?, depth + 1)?),
            Some(b'"') => Value::Text(serde_json::from_str(source).map_err(invalid)?),
            Some(b'n' | b'f') => Value::Text("".into()),
            _ => Value::Text(source.into()),
        };
        Ok(Node { key, line, value })
    }
}

/// One level of a list or an object, with its values still unparsed.
struct Members;

impl<'de> Visitor<'de> for Members {
    type Value = Vec<(Box<str>, &'de RawValue)>;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("a list or an object")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut members = Vec::new();
        while let Some(raw) = list.next_element()? {
            // One more than the limit is enough to be refused.
            members.extend((members.len() <= MOST_CELLS).then_some((Box::default(), raw)));
        }
        Ok(members)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| object.next_entry().transpose()).collect()
    }
}
