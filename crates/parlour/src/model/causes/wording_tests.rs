//! The pages word every refusal, and use only what the server tells them.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use parlour_rules::catalog;

use super::{Form, forms};

const WORDING: &str = include_str!("../../../web/words/refusals.js");

/// Each key without `problem.`, and its text.
fn entries() -> Vec<(&'static str, &'static str)> {
    let entry = |rest: &'static str| {
        let mut pieces = rest.split('"');
        (pieces.next().expect("a key"), pieces.nth(1).expect("a text"))
    };
    WORDING.split("\n  \"problem.").skip(1).map(entry).collect()
}

/// The key that a page takes for a refusal of this form, as `web/problem.js` does.
fn key_for(Form { reason, case, .. }: &Form) -> Option<&'static str> {
    static KEYS: LazyLock<BTreeSet<&str>> =
        LazyLock::new(|| entries().into_iter().map(|(key, _)| key).collect());
    let find = |wanted: &str| KEYS.get(wanted).copied();
    case.as_ref().and_then(|case| find(&format!("{reason}.{case}"))).or_else(|| find(reason))
}

fn forms_worded_by(key: &str) -> Vec<Form> {
    let is_option = |name| catalog::all().iter().any(|rules| rules.options().get(name).is_some());
    let key = match key.split('.').collect::<Vec<_>>()[..] {
        [reason @ "invalid_option", case, option] if is_option(option) => {
            format!("{reason}.{case}")
        }
        _ => key.to_owned(),
    };
    static FORMS: LazyLock<Vec<Form>> = LazyLock::new(forms);
    FORMS.iter().filter(|form| key_for(form) == Some(&key)).cloned().collect()
}

#[test]
fn every_reason_and_case_has_wording() {
    let unworded: Vec<_> = forms().into_iter().filter(|form| key_for(form).is_none()).collect();
    assert_eq!(unworded, []);
}

#[test]
fn all_wording_is_for_a_refusal_that_exists() {
    let keys = entries().into_iter().map(|(key, _)| key);
    assert_eq!(Vec::from_iter(keys.filter(|key| forms_worded_by(key).is_empty())), [""; 0]);
}

#[test]
fn the_server_supplies_every_placeholder() {
    for (key, text) in entries() {
        for (name, _) in text.split('{').skip(1).filter_map(|rest| rest.split_once('}')) {
            for form in forms_worded_by(key) {
                assert!(form.args.iter().any(|arg| arg == name), "{key}: no {name} in {form:?}");
            }
        }
    }
}

#[test]
fn no_wording_shows_code_or_repeats_the_servers_english() {
    for (key, text) in entries() {
        let signs = ["`", "_", "--", "JSON", "API", "{cause}", "{what}"];
        assert!(!signs.iter().any(|sign| text.contains(sign)), "{key}: {text}");
    }
}

#[test]
fn a_reason_and_case_stand_for_one_cause() {
    let mut seen = BTreeSet::new();
    for Form { reason, case, .. } in forms() {
        assert!(seen.insert((reason.clone(), case.clone())), "{reason} {case:?}");
    }
}
