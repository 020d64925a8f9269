//! What a seat can do.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Phase, State};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[schema(as = WheelAction)]
pub enum Action {
    Spin,
    /// Any text is well formed, so that a non-letter is refused by the rules with its cause.
    Call {
        letter: String,
    },
    Buy {
        letter: String,
    },
    Solve {
        #[serde(default, skip_serializing_if = "String::is_empty")]
        text: String,
    },
    /// Claims the answer in a toss-up.
    Buzz,
    /// Lets the chance to solve go, after the final spin.
    Pass,
    Continue,
    /// Offers to give the puzzle up, or agrees to.
    GiveUp,
    /// Declines to give it up.
    PlayOn,
}

/// The actions open to a seat that is to act.
pub(super) fn offered(state: &State) -> Vec<Action> {
    let alphabet = state.terms.alphabet;
    // Where players keep track themselves, the offer must not do it for them.
    let is_offered = |letter: &char| !(state.terms.show_used && state.play.called.contains(letter));
    let solve = Action::Solve { text: String::new() };
    match state.play.phase {
        Phase::Choosing => {
            let left = state.left();
            let mut actions = Vec::from_iter(left.consonants.then_some(Action::Spin));
            if left.vowels && state.vowel_cost(left).is_some() {
                let vowels = alphabet.vowels.chars().filter(is_offered);
                actions.extend(vowels.map(|letter| Action::Buy { letter: letter.into() }));
            }
            actions.push(solve);
            let may_give_up = state.play.giving_up.is_empty() && !state.terms.hosted;
            actions.extend(may_give_up.then_some(Action::GiveUp));
            actions
        }
        Phase::Calling => {
            let consonants = alphabet.consonants().filter(is_offered);
            consonants.map(|letter| Action::Call { letter: letter.into() }).collect()
        }
        Phase::TossUp => vec![Action::Buzz],
        Phase::Buzzed | Phase::BonusSolving => vec![solve],
        Phase::FinalLetter => {
            let letters = alphabet.letters.chars().filter(is_offered);
            letters.map(|letter| Action::Call { letter: letter.into() }).chain([solve]).collect()
        }
        Phase::FinalSolve => vec![solve, Action::Pass],
        Phase::BonusChoosing => {
            let letters = alphabet.letters.chars().filter(|&letter| state.may_pick(letter).is_ok());
            let pick = |letter: char| match alphabet.is_vowel(letter) {
                true => Action::Buy { letter: letter.into() },
                false => Action::Call { letter: letter.into() },
            };
            // The consonants come first.
            let has_consonants_to_pick = state.picks_left().0 > 0;
            letters
                .filter(|&letter| alphabet.is_vowel(letter) != has_consonants_to_pick)
                .map(pick)
                .collect()
        }
        Phase::GivingUp => vec![Action::GiveUp, Action::PlayOn],
        Phase::RoundOver => vec![Action::Continue],
        Phase::Waiting | Phase::Over => Vec::new(),
    }
}
