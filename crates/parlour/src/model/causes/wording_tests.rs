//! The pages word every refusal and all that the importer says, and use only what the server tells them.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use parlour_rules::catalog;

use serde_json::{Map, Value};

use super::{Form, forms};
use crate::wording::Language;

/// The messages of one file whose ids start so, by the rest of the id with dots for hyphens.
fn messages(file: &str, prefix: &str) -> Map<String, Value> {
    let all = Language::english().messages(&[file]).into_iter();
    all.filter_map(|(id, it)| Some((id.strip_prefix(prefix)?.replace('-', "."), it))).collect()
}

fn entries() -> &'static Map<String, Value> {
    static ENTRIES: LazyLock<Map<String, Value>> =
        LazyLock::new(|| messages("refusals", "problem-"));
    &ENTRIES
}

fn variables(message: &Value) -> Vec<&str> {
    let placeables = message.as_array().into_iter().flatten().filter(|part| part.is_array());
    placeables
        .flat_map(|part| {
            let variants = part[1].as_object().into_iter().flat_map(Map::values);
            part[0].as_str().into_iter().chain(variants.flat_map(variables))
        })
        .collect()
}

/// The key that a page takes for a refusal of this form, as `web/problem.js` does.
fn key_for(Form { reason, case, .. }: &Form) -> Option<&'static str> {
    let find = |wanted: &str| entries().get_key_value(wanted).map(|(key, _)| key.as_str());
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
    let keys = entries().keys().map(String::as_str);
    assert_eq!(Vec::from_iter(keys.filter(|key| forms_worded_by(key).is_empty())), [""; 0]);
}

#[test]
fn the_server_supplies_every_placeholder() {
    for (key, text) in entries() {
        for name in variables(text) {
            for form in forms_worded_by(key) {
                assert!(form.args.iter().any(|arg| arg == name), "{key}: no {name} in {form:?}");
            }
        }
    }
}

#[test]
fn no_wording_shows_code_or_repeats_the_servers_english() {
    for (key, text) in entries() {
        let names = variables(text);
        let shown = names.iter().fold(text.to_string(), |text, name| text.replace(name, ""));
        assert!(
            !["`", "_", "--", "JSON", "API"].iter().any(|sign| shown.contains(sign)),
            "{key}: {text}"
        );
        assert!(!names.contains(&"cause") && !names.contains(&"what"), "{key}: {text}");
    }
}

#[test]
fn a_reason_and_case_stand_for_one_cause() {
    let mut seen = BTreeSet::new();
    for Form { reason, case, .. } in forms() {
        assert!(seen.insert((reason.clone(), case.clone())), "{reason} {case:?}");
    }
}

#[test]
fn all_that_the_importer_says_has_wording_with_only_its_values() {
    // `web/parts/packs/remarks.js` makes the messages with a dot, and these two, of other warnings.
    let made = ["on_sheet", "all_sheets_hidden"];
    let warnings = Form::all_of::<parlour_import::Warning>();
    for (prefix, forms) in
        [("warning-", warnings), ("skip-", Form::all_of::<parlour_import::SkipCause>())]
    {
        let mut worded = messages("importer", prefix);
        worded.retain(|key, _| !key.contains('.') && !made.contains(&key.as_str()));
        for Form { reason, args, .. } in forms.iter().filter(|it| it.reason != "guessed_columns") {
            let message = worded.remove(reason).expect(reason);
            assert!(
                variables(&message).iter().all(|name| args.iter().any(|arg| arg == name)),
                "{reason}"
            );
        }
        assert_eq!(worded, Map::new());
    }
}
