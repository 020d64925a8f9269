//! What a seat can do.

use serde::{Deserialize, Serialize};

use super::{Phase, State};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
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
    match state.play.phase {
        Phase::Choosing => {
            let left = state.left();
            let mut actions = Vec::from_iter(left.consonants.then_some(Action::Spin));
            if left.vowels && state.vowel_cost(left).is_some() {
                let vowels = alphabet.vowels.chars().filter(is_offered);
                actions.extend(vowels.map(|letter| Action::Buy { letter: letter.into() }));
            }
            actions.push(Action::Solve { text: String::new() });
            actions.extend(state.play.giving_up.is_empty().then_some(Action::GiveUp));
            actions
        }
        Phase::Calling => {
            let consonants = alphabet.consonants().filter(is_offered);
            consonants.map(|letter| Action::Call { letter: letter.into() }).collect()
        }
        Phase::GivingUp => vec![Action::GiveUp, Action::PlayOn],
        Phase::RoundOver => vec![Action::Continue],
        Phase::Waiting | Phase::Over => Vec::new(),
    }
}
