//! What a seat can type. It follows from the legal actions, so no phase needs to be known.

use serde_json::{Value, json};
use unicode_segmentation::UnicodeSegmentation;

use crate::doors::terminal::games::{Scene, tiles};
use crate::doors::text::listed;

/// The kinds of action on offer, each once.
fn kinds<'a>(scene: &Scene<'a>) -> Vec<&'a str> {
    let mut kinds: Vec<_> = scene.actions.iter().filter_map(|one| one["type"].as_str()).collect();
    kinds.dedup();
    kinds
}

pub fn sells_vowels(view: &Value) -> bool {
    view["vowels"] != ""
}

pub fn prompt(scene: &Scene) -> String {
    let kinds = kinds(scene);
    if kinds.contains(&"play_on") {
        return "give this puzzle up? (yes or no)".to_owned();
    }
    let choice = |&kind: &&str| match kind {
        "spin" => Some("spin (Enter)".to_owned()),
        "call" => Some("call a consonant (one letter)".to_owned()),
        "buzz" | "pass" => Some(format!("{kind} (Enter)")),
        "buy" => Some("buy VOWEL".to_owned()),
        "solve" => Some("solve ANSWER".to_owned()),
        "continue" => Some("continue to the next round (Enter)".to_owned()),
        // It is seldom wanted, and the introduction names it.
        "give_up" => None,
        unknown => Some(unknown.replace('_', " ")),
    };
    listed(&kinds.iter().filter_map(choice).collect::<Vec<_>>(), "or")
}

pub fn spell(action: &Value, scene: &Scene) -> Option<String> {
    match action["type"].as_str()? {
        "give_up" if kinds(scene).contains(&"play_on") => Some("yes".to_owned()),
        "play_on" => Some("no".to_owned()),
        _ => tiles::spell(action),
    }
}

pub fn read(line: &str, scene: &Scene) -> Result<Value, String> {
    let kinds = kinds(scene);
    let offered = |wanted: &[&str]| kinds.iter().copied().find(|kind| wanted.contains(kind));
    let plain = |kind: &str| json!({"type": kind});
    let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let (verb, rest) = (verb.to_lowercase(), rest.trim());
    let is_a_vote = kinds.contains(&"play_on");
    let action = match (verb.as_str(), rest) {
        ("", _) => offered(&["spin", "continue", "buzz", "pass"]).map(plain),
        ("y" | "yes", "") if is_a_vote => Some(plain("give_up")),
        ("n" | "no", "") if is_a_vote => Some(plain("play_on")),
        ("solve", text) => Some(json!({"type": "solve", "text": text})),
        ("buy" | "call", letter) => Some(json!({"type": verb, "letter": letter})),
        _ if line.graphemes(true).count() == 1 => {
            let is_bought = offered(&["call"]).is_none() && sells_vowels(scene.view);
            Some(json!({"type": if is_bought { "buy" } else { "call" }, "letter": line}))
        }
        _ => match line.to_lowercase().replace(' ', "_").as_str() {
            // Where these are not on offer, the rules say why.
            kind @ ("spin" | "give_up") => Some(plain(kind)),
            kind => offered(&[kind]).map(plain),
        },
    };
    action.ok_or_else(|| "That is not one of the choices.".to_owned())
}
