//! Repeated elements as lists, and attributes and other elements as fields.

use std::collections::{HashMap, HashSet};

use super::Element;
use crate::names::Name;
use crate::source::tree::{Node, Value};
use crate::table::has_letters;

/// The names of a parent and a child that is repeated anywhere, and so is a list even when alone.
type Repeats<'a> = HashSet<(&'a str, &'a str)>;

pub fn tree(root: &Element) -> Node {
    let mut repeats = Repeats::new();
    find_repeats(root, &mut repeats);
    if let [only] = &root.children[..] {
        repeats.insert((&root.name, &only.name));
    }
    node(root, &repeats)
}

fn find_repeats<'a>(element: &'a Element, repeats: &mut Repeats<'a>) {
    let mut seen = HashSet::new();
    for child in element.elements() {
        if !seen.insert(key(child)) {
            repeats.insert((&element.name, key(child)));
        }
        find_repeats(child, repeats);
    }
}

/// A database's export names its fields so: `<field name="word">`.
fn given_name(element: &Element) -> Option<&str> {
    let is_field = ["field", "column", "property"].contains(&&*element.name);
    element.attribute("name").filter(|_| is_field && element.elements().next().is_none())
}

fn key(element: &Element) -> &str {
    given_name(element).unwrap_or(&element.name)
}

/// The one worded attribute of a group is its name, as in `<group of="Pets">`.
fn label(group: &Element, fields: &mut [Node]) {
    let attributes = group.children.iter().filter(|child| child.is_attribute).count();
    let is_worded = |field: &&mut Node| field.as_text().is_some_and(has_letters);
    let mut worded = fields.iter_mut().take(attributes).filter(is_worded);
    if let (Some(only), None) = (worded.next(), worded.next()) {
        let is_category = Name::within(&group.name) == Some(Name::Category);
        match Name::within(&only.key) {
            None => only.key = "name".into(),
            Some(Name::Aside) if is_category => only.key = "name".into(),
            Some(_) => {}
        }
    }
}

fn node(element: &Element, repeats: &Repeats) -> Node {
    let own_text = || Node::new(element.line, Value::Text(element.text.as_str().into()));
    if element.children.is_empty() || given_name(element).is_some() {
        return own_text();
    }
    let (mut groups, mut places) = (Vec::<Vec<&Element>>::new(), HashMap::new());
    for child in &element.children {
        let place = *places.entry((key(child), child.is_attribute)).or_insert(groups.len());
        groups.resize_with(groups.len().max(place + 1), Vec::new);
        groups[place].push(child);
    }
    let is_list =
        |first: &Element| !first.is_attribute && repeats.contains(&(&*element.name, key(first)));
    let field = |group: &Vec<&Element>| {
        let items = || Value::List(group.iter().map(|item| node(item, repeats)).collect());
        let first = group[0];
        let value =
            if is_list(first) { Node::new(first.line, items()) } else { node(first, repeats) };
        value.named(key(first))
    };
    let text = (!element.text.is_empty()).then(|| own_text().named(&element.name));
    let mut fields: Vec<_> = text.into_iter().chain(groups.iter().map(field)).collect();
    if fields.iter().any(Node::is_list) && element.text.is_empty() {
        label(element, &mut fields);
    }
    // `<words>` that holds only `<word>`s is their list.
    let is_wrapper = fields.len() == 1 && is_list(groups[0][0]);
    Node::new(
        element.line,
        if is_wrapper { fields.remove(0).value } else { Value::Object(fields.into()) },
    )
}
