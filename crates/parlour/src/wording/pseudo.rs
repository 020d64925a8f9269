//! A language for tests: English with no plain letter in it, and 40% longer. Text that is not
//! translated stands out in it, and so does a layout with no room to spare.

use std::borrow::Cow;

use serde_json::{Map, Value};

pub(super) const TAG: &str = "en-XA";

const DISGUISES: &str = "åƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýž";
/// Two letters are added for every five characters.
const GROWTH: (usize, usize) = (2, 5);

pub(super) fn disguise(text: &str) -> Cow<'_, str> {
    let last = text.rfind(|symbol: char| symbol.is_ascii_alphabetic());
    let (mut disguised, mut added) = (String::new(), 0);
    for (count, (at, symbol)) in (1..).zip(text.char_indices()) {
        if !symbol.is_ascii_alphabetic() {
            disguised.push(symbol);
            continue;
        }
        let index = usize::from(symbol.to_ascii_lowercase() as u8 - b'a');
        let letter = DISGUISES.chars().nth(index).expect("one for each letter");
        let so_far = if Some(at) == last { text.chars().count() } else { count };
        let due = (so_far * GROWTH.0 + GROWTH.1 / 2) / GROWTH.1;
        match symbol.is_ascii_uppercase() {
            true => disguised.extend(letter.to_uppercase()),
            false => disguised.push(letter),
        }
        disguised.extend(std::iter::repeat_n(letter, due - added));
        added = due;
    }
    disguised.into()
}

pub(super) fn disguise_all(messages: &mut Map<String, Value>) {
    let is_setting = |id: &str| matches!(id, "language-direction" | "language-locale");
    messages.iter_mut().filter(|(id, _)| !is_setting(id)).for_each(|(_, it)| disguise_pattern(it));
}

fn disguise_pattern(pattern: &mut Value) {
    match pattern {
        Value::String(text) => *text = disguise(text).into_owned(),
        Value::Array(parts) => parts.iter_mut().for_each(disguise_part),
        _ => {}
    }
}

fn disguise_part(part: &mut Value) {
    match part {
        Value::Array(placeable) => {
            let variants = placeable.iter_mut().filter_map(Value::as_object_mut);
            variants.flat_map(Map::values_mut).for_each(disguise_pattern);
        }
        text => disguise_pattern(text),
    }
}
