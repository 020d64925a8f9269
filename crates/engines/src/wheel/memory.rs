//! What a seat remembers of the round, since the classic view keeps no record.

use parlour_rules::wheel::{Notice, View};

use crate::Sight;

#[derive(Default)]
pub struct Memory {
    pub called: Vec<char>,
    /// This seat's own. It does not hear the text of the others'.
    pub wrong_solves: Vec<String>,
    /// How many turns have passed since a new letter was called.
    pub idle_turns: usize,
    /// False once the round has outlasted the notices that an engine is given.
    pub is_complete: bool,
}

impl Memory {
    pub fn of(sight: &Sight, view: &View) -> Memory {
        let mut memory = Memory::default();
        let mut is_idle = true;
        for notice in sight.heard.iter().rev().filter_map(|notice| notice.read().ok()) {
            match notice {
                Notice::RoundBegan { .. }
                | Notice::TossUpBegan { .. }
                | Notice::BonusBegan { .. } => {
                    memory.is_complete = true;
                    break;
                }
                Notice::Called { letter, repeat, .. } | Notice::Bought { letter, repeat, .. } => {
                    memory.called.push(letter);
                    is_idle &= repeat;
                }
                Notice::WrongSolve { text, .. } => memory.wrong_solves.extend(text),
                Notice::TurnPassed { .. } => memory.idle_turns += usize::from(is_idle),
                _ => {}
            }
        }
        // The view's list is the better one: a host may have undone a call.
        if let Some(used) = &view.used {
            memory.called.clone_from(used);
        }
        memory
    }
}
