//! Compiles Fluent to the JSON that `web/words/say.js` fills in, so that a page needs no parser.
//!
//! A message is a string, or a list of strings and placeables. A placeable is `[VARIABLE]`, or
//! `[VARIABLE, {KEY: MESSAGE}, DEFAULT_KEY]` for a choice, with `"ordinal"` after it if it is by rank.

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};
use fluent_syntax::parser::parse_runtime;
use fluent_syntax::unicode::unescape_unicode_to_string;
use serde_json::{Map, Value, json};

/// By id. One that is malformed, or needs more of Fluent than the pages have, is left out.
pub fn compiled(source: &str) -> Map<String, Value> {
    let resource = parse_runtime(source).unwrap_or_else(|(readable, _)| readable);
    let message = |entry: &Entry<&str>| match entry {
        Entry::Message(it) => Some((it.id.name.to_owned(), pattern(it.value.as_ref()?)?)),
        _ => None,
    };
    resource.body.iter().filter_map(message).collect()
}

/// The messages of `own`, and those of `fallback` that it lacks.
pub(super) fn over(own: &str, fallback: &str) -> Map<String, Value> {
    let mut messages = compiled(fallback);
    messages.extend(compiled(own));
    messages
}

/// A script that hands the messages to `web/words/messages.js`. It is safe inside a page too.
pub fn script_of(messages: &Map<String, Value>) -> String {
    let json = json!(messages).to_string().replace('<', "\\u003c");
    format!("globalThis.WORDS={{...globalThis.WORDS,...{json}}};\n")
}

fn pattern(pattern: &Pattern<&str>) -> Option<Value> {
    let mut parts: Vec<Value> = Vec::new();
    for element in &pattern.elements {
        let part = match element {
            PatternElement::TextElement { value } => json!(value),
            PatternElement::Placeable { expression } => placeable(expression)?,
        };
        match (parts.last_mut(), part) {
            (Some(Value::String(text)), Value::String(more)) => *text += &more,
            (_, part) => parts.push(part),
        }
    }
    Some(if let [Value::String(_)] = parts[..] { parts.remove(0) } else { parts.into() })
}

fn placeable(expression: &Expression<&str>) -> Option<Value> {
    match expression {
        Expression::Inline(InlineExpression::StringLiteral { value }) => {
            Some(json!(unescape_unicode_to_string(value)))
        }
        Expression::Inline(inline) => Some(json!([variable(inline)?])),
        Expression::Select { selector, variants } => {
            let compile = |variant| Some((key(variant).to_owned(), pattern(&variant.value)?));
            let choices: Map<_, _> = variants.iter().map(compile).collect::<Option<_>>()?;
            let default = key(variants.iter().find(|variant| variant.default)?);
            Some(match ranked(selector) {
                Some(name) => json!([name, choices, default, "ordinal"]),
                None => json!([variable(selector)?, choices, default]),
            })
        }
    }
}

fn variable<'a>(expression: &InlineExpression<&'a str>) -> Option<&'a str> {
    match expression {
        InlineExpression::VariableReference { id } => Some(id.name),
        _ => None,
    }
}

/// The variable of `NUMBER($place, type: "ordinal")`.
fn ranked<'a>(selector: &InlineExpression<&'a str>) -> Option<&'a str> {
    let InlineExpression::FunctionReference { id, arguments } = selector else { return None };
    let ordinal = InlineExpression::StringLiteral { value: "ordinal" };
    let is_by_rank = id.name == "NUMBER" && arguments.named.iter().any(|it| it.value == ordinal);
    variable(arguments.positional.first().filter(|_| is_by_rank)?)
}

fn key<'a>(variant: &Variant<&'a str>) -> &'a str {
    match variant.key {
        VariantKey::Identifier { name } => name,
        VariantKey::NumberLiteral { value } => value,
    }
}
