//! A name for a guest who was not asked for one.

use parlour_rules::Chance;

use crate::model::Name;
use crate::wording::{Arg, Language};

pub(super) fn animals(language: Language) -> Vec<String> {
    words(language, "guest.animals")
}

pub(super) fn draw(language: Language, chance: &mut dyn Chance) -> Name {
    let [manner, animal] = [manners(language), animals(language)]
        .map(|mut words| words.swap_remove(chance.below(words.len())));
    name(language, &manner, &animal)
}

fn manners(language: Language) -> Vec<String> {
    words(language, "guest.manners")
}

fn words(language: Language, code: &str) -> Vec<String> {
    language.word(code).split(',').map(|word| word.trim().to_owned()).collect()
}

fn name(language: Language, manner: &str, animal: &str) -> Name {
    let args = [("manner", Arg::Text(manner)), ("animal", Arg::Text(animal))];
    Name::stored(language.say("guest.name", &args))
}

#[test]
fn every_language_has_400_names_that_a_guest_may_take() {
    for language in Language::all() {
        let mut names = std::collections::HashSet::new();
        for manner in manners(language) {
            for animal in animals(language) {
                let made = name(language, &manner, &animal);
                assert!(made.as_str().parse::<Name>().is_ok_and(|it| it == made), "{made}");
                assert!(!crate::model::is_rude(made.as_str()), "{made}");
                names.insert(made.key());
            }
        }
        assert!(names.len() >= 400, "{}", language.tag());
    }
}
