//! XML whose elements name types, and not what they hold.

use super::Element;
use crate::source::tree::{Node, Value};

/// Nothing for any other XML.
pub fn tree(root: &Element) -> Option<Node> {
    match &*root.name {
        "plist" => root.elements().next().map(property),
        "resources" => android(root),
        _ => None,
    }
}

/// A value of Apple's property lists.
fn property(element: &Element) -> Node {
    let value = match &*element.name {
        "array" => Value::List(element.elements().map(property).collect()),
        "dict" => {
            let pairs = element.elements().zip(element.elements().skip(1)).step_by(2);
            Value::Object(pairs.map(|(key, value)| property(value).named(&key.text)).collect())
        }
        "data" => Value::Text("".into()),
        _ => Value::Text(element.text.as_str().into()),
    };
    Node::new(element.line, value)
}

/// An app's arrays of strings. Its single strings are its labels, unless it has nothing else.
fn android(root: &Element) -> Option<Node> {
    let list = |parent: &Element, name: &str| {
        let is_text = |item: &&Element| *item.name == *name && !item.text.starts_with('@');
        let items: Box<[_]> = parent.elements().filter(is_text).map(android_string).collect();
        (!items.is_empty()).then(|| Node::new(parent.line, Value::List(items)))
    };
    let arrays = root.elements().filter(|child| ["string-array", "array"].contains(&&*child.name));
    let named = |array: &Element| Some(list(array, "item")?.named(array.attribute("name")?));
    let mut arrays: Vec<_> = arrays.filter_map(named).collect();
    match arrays.len() {
        0 => list(root, "string"),
        1 => arrays.pop().map(|only| only.named("")),
        _ => Some(Node::new(root.line, Value::Object(arrays.into()))),
    }
}

/// Quotes only keep spaces there, and a backslash escapes.
fn android_string(item: &Element) -> Node {
    let (mut text, mut rest) = (String::new(), item.text.chars());
    while let Some(symbol) = rest.next() {
        text.extend(match symbol {
            '"' => None,
            '\\' => match rest.next() {
                Some('n' | 't') => Some(' '),
                Some('u') => {
                    let digits: String = rest.by_ref().take(4).collect();
                    u32::from_str_radix(&digits, 16).ok().and_then(char::from_u32)
                }
                escaped => escaped,
            },
            _ => Some(symbol),
        });
    }
    Node::new(item.line, Value::Text(text.into()))
}
