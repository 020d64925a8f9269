use serde_json::json;

use super::*;

fn language(tag: &str) -> Language {
    Language::find(tag).unwrap()
}

#[test]
fn there_are_twelve_languages_each_named_in_itself() {
    let tags: Vec<_> = Language::all().map(Language::tag).collect();
    for tag in ["en", "es", "de", "fr", "it", "pt", "pl", "tr", "ru", "uk", "el", "he"] {
        assert!(tags.contains(&tag), "{tag}");
    }
    assert!(!tags.contains(&pseudo::TAG));
    assert_eq!(
        ["de", "el", "he"].map(|tag| language(tag).name()),
        ["Deutsch", "Ελληνικά", "עברית"]
    );
    assert_eq!(["he", "uk"].map(|tag| language(tag).is_right_to_left()), [true, false]);
}

#[test]
fn the_browsers_best_liked_language_wins() {
    for (header, tag) in [
        ("de-CH,de;q=0.9,en;q=0.8", Some("de")),
        ("en;q=0.5, PT-br;q=0.8", Some("pt")),
        ("ja,ca;q=0.9,es;q=0.8,en;q=0.8", Some("es")),
        ("fr;q=0,it;q=0.1", Some("it")),
        ("iw-IL", Some("he")),
        ("de;q=NaN,fr;q=x,pl;,uk;q=0.2", Some("uk")),
        ("*", None),
        ("ja, ../en", None),
        ("", None),
    ] {
        assert_eq!(Language::accepted(header).map(Language::tag), tag, "{header}");
    }
}

#[test]
fn every_message_of_every_language_compiles() {
    for name in SCRIPTS.iter().flat_map(|(_, files)| *files) {
        let english = compiled(&file(ENGLISH, name));
        assert!(!english.is_empty(), "{name}");
        for tag in Language::all().map(Language::tag) {
            assert!(compiled(&file(tag, name)).keys().eq(english.keys()), "{tag}/{name}");
        }
    }
}

#[test]
fn a_message_that_is_missing_or_malformed_is_said_in_english() {
    let english = "kept = Kept\nmissing = Missing\nbroken = Broken\nodd = Odd\n";
    let own = "broken = Kaputt { $\nkept = Geblieben\nodd = { DATETIME($at) }\n";
    let wanted =
        json!({"kept": "Geblieben", "missing": "Missing", "broken": "Broken", "odd": "Odd"});
    assert_eq!(json!(compile::over(own, english)), wanted);

    let bundle = speak::bundle_of("de", [own, english].map(str::to_owned).into_iter());
    for id in ["kept", "missing", "broken"] {
        let pattern = bundle.get_message(id).unwrap().value().unwrap();
        assert_eq!(json!(bundle.format_pattern(pattern, None, &mut Vec::new())), wanted[id]);
    }
    assert_eq!(language("de").word("no.such.message"), "no-such-message");
}

#[test]
fn a_name_is_isolated_only_where_it_runs_against_its_sentence() {
    let guest = |tag, name| language(tag).say("player.as_guest", &[("name", Arg::Name(name))]);
    assert_eq!(guest("en", "Ада"), "Ада (guest)");
    assert_eq!(guest("en", "דנה"), "\u{2068}דנה\u{2069} (guest)");
    assert!(guest("he", "Ada").starts_with("\u{2068}Ada\u{2069}"));
    assert!(guest("he", "דנה 2").starts_with("דנה 2 "));
}

#[test]
fn lists_and_dates_are_written_in_the_languages_way() {
    let names = ["A", "B", "C"].map(str::to_owned);
    assert_eq!(language("de").list(&names), "A, B und C");
    assert_eq!(language("en").list(&names[..1]), "A");
    let at = "2026-12-31T09:05Z".parse::<jiff::Timestamp>().unwrap();
    let at = at.to_zoned_datetime(jiff::tz::TimeZone::UTC);
    assert_eq!(language("en").moment(&at), "Thursday 31 December at 09:05 UTC");
    assert_eq!(language("uk").moment(&at), "четвер, 31 грудня о 09:05 UTC");
}

#[test]
fn the_pseudo_language_has_no_plain_letter_and_is_40_percent_longer() {
    let files = Vec::from_iter(SCRIPTS.iter().flat_map(|(_, files)| files.iter().copied()));
    let [english, disguised] = [ENGLISH, pseudo::TAG].map(|tag| language(tag).messages(&files));
    for (id, text) in english.iter().filter(|(id, _)| !id.starts_with("language-")) {
        let (Some(text), Some(longer)) = (text.as_str(), disguised[id].as_str()) else { continue };
        assert!(!longer.contains(|it: char| it.is_ascii_alphabetic()), "{id}");
        let wanted = (1.4 * text.chars().count() as f64).round() as usize;
        assert_eq!(longer.chars().count(), wanted, "{id}");
    }
    assert_eq!(disguised["seat-kept"], json!(["Ķééþţţ ƒööŕŕ ", ["name"]]));
}
