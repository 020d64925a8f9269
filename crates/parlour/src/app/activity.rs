//! Whether something is going on that a sleeping laptop would break off.

use super::App;
use crate::model::{Match, Phase};

impl App {
    /// A party, a quiz or a tournament counts while anyone has it open, and so does a match between
    /// two devices. One that everyone has walked away from does not.
    pub fn is_hosting(&self) -> bool {
        let is_shared = |current: &Match| {
            let table = &current.table;
            current.stage.is_live() && (table.party.is_some() || table.participants().len() > 1)
        };
        let mut matches = self.hub.watched().into_iter().filter_map(|(id, _)| self.hub.latest(id));
        let quizzes = self.quiz_hub.watched().into_iter();
        let tournaments = self.tournament_hub.watched().into_iter();
        let mut quizzes = quizzes.filter_map(|id| self.quiz_hub.latest(id));
        let mut tournaments = tournaments.filter_map(|id| self.tournament_hub.latest(id));
        matches.any(|current| is_shared(&current))
            || quizzes.any(|quiz| quiz.run.phase != Phase::Over)
            || tournaments.any(|tournament| tournament.progress.stage.is_live())
    }
}
