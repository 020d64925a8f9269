//! Records that have no element of their own: `<word/><hint/><word/><hint/>`.

use std::collections::HashMap;
use std::rc::Rc;

use super::Element;

/// Fewer runs than this, after a field that stands alone, are that record's own details.
const FEWEST_RUNS_AFTER_A_FIELD: usize = 4;

/// Wraps each run in an element, all through the document.
pub fn wrap(element: &mut Element) {
    element.children.iter_mut().for_each(wrap);
    let Some(start) = start_of_runs(element) else { return };
    let rest = element.children.split_off(start);
    let (first, name) = (rest[0].name.clone(), Rc::<str>::from("entries"));
    for child in rest {
        if child.name == first {
            let run = Element { name: name.clone(), line: child.line, ..Element::default() };
            element.children.push(run);
        }
        if let Some(run) = element.children.last_mut() {
            run.children.push(child);
        }
    }
}

fn start_of_runs(element: &Element) -> Option<usize> {
    if element.children.len() < 4 {
        return None;
    }
    let mut counts = HashMap::<&str, usize>::new();
    element.elements().for_each(|child| *counts.entry(&child.name).or_default() += 1);
    let is_repeated = |child: &Element| !child.is_attribute && counts[&*child.name] > 1;
    let start = element.children.iter().position(is_repeated)?;
    let (before, rest) = element.children.split_at(start);
    let first = &rest[0].name;
    let last = rest.iter().rposition(|child| child.name == *first)?;
    let is_interleaved =
        rest[..last].iter().any(|child| child.name != *first && is_repeated(child));
    let has_field = before.iter().any(|child| !child.is_attribute);
    let starts_with_text = rest[0].elements().next().is_none();
    (is_interleaved
        && starts_with_text
        && (!has_field || counts[&**first] >= FEWEST_RUNS_AFTER_A_FIELD))
        .then_some(start)
}
