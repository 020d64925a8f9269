//! The tic-tac-toe player. Each level knows one more idea than the level below, as people learn.

mod scales;
mod solver;
#[cfg(test)]
mod tests;
mod traps;

use parlour_rules::grid::{Action, Cell, Sandbox, View};
use parlour_rules::{Chance, Position, PublicJson, Seat};

use crate::{Appraisal, Effort, Engine, Judge, Level, Sight, Verdict};
use solver::Sides;

pub struct Player;

/// Whether a cell is worth playing for one reason.
type Idea = fn(Sides, usize) -> bool;

/// How often, in percent, a level notices each idea. It plays at random when it notices none.
struct Skill {
    win: usize,
    block: usize,
    best_move: usize,
    sets_traps: bool,
}

const SKILLS: [Skill; 5] = [
    // Often misses its own win, and never looks at yours.
    Skill { win: 30, block: 0, best_move: 0, sets_traps: false },
    // Takes a win, and blocks now and then.
    Skill { win: 100, block: 40, best_move: 0, sets_traps: false },
    // Never misses a line, but has no plan: a fork beats it.
    Skill { win: 100, block: 100, best_move: 0, sets_traps: false },
    // Plays for forks, but seldom sees yours coming.
    Skill { win: 100, block: 100, best_move: 15, sets_traps: true },
    // The solver, which includes the other ideas.
    Skill { win: 0, block: 0, best_move: 100, sets_traps: true },
];

impl Engine for Player {
    fn choose(&self, sight: &Sight, level: Level, chance: &mut dyn Chance) -> Option<PublicJson> {
        let view: View = sight.view.read().ok()?;
        let candidates = candidates(Sides::of(&view.board), level, chance);
        chance.pick(&candidates).copied().map(action_at)
    }

    fn level_opening(
        &self,
        start: &Position,
        avoid: &[Vec<serde_json::Value>],
        chance: &mut dyn Chance,
    ) -> Option<Vec<serde_json::Value>> {
        crate::opening::draw(&mut Player, start, avoid, chance)
    }

    fn judge(&self) -> Option<Box<dyn Judge>> {
        Some(Box::new(Player))
    }
}

impl Judge for Player {
    /// The game is solved, so no position needs a search.
    fn effort(&self) -> Effort {
        Effort { for_a_position: 0, for_a_match: 0 }
    }

    fn appraise(&mut self, view: &PublicJson, _: u64) -> Option<Appraisal> {
        let board = view.read::<View>().ok()?.board;
        let sides = Sides::of(&board);
        let verdict = Verdict::of(sides.score()?.into(), board.turn());
        let line = sides.best_line().map(action_at).collect();
        Some(Appraisal { line, ..Appraisal::of(verdict, 0) })
    }
}

fn action_at(cell: usize) -> PublicJson {
    PublicJson::new(&Action::from(Cell { row: cell / 3, col: cell % 3 }))
}

/// Where `stone` does best in a sandbox. Nothing if it is full.
pub fn best_stone(sandbox: &Sandbox, stone: Seat) -> Option<Cell> {
    Sides::seen_by(sandbox.board(), stone).best().map(|cell| Cell { row: cell / 3, col: cell % 3 })
}

/// The cells that are equally good as far as this level can tell.
fn candidates(sides: Sides, level: Level, chance: &mut dyn Chance) -> Vec<usize> {
    let skill = level.of(&SKILLS);
    let ideas: [(usize, Idea); 3] =
        [(skill.win, Sides::wins_at), (skill.block, Sides::blocks_at), (skill.best_move, is_best)];
    let noticed = ideas.into_iter().filter(|&(percent, _)| chance.percent(percent));
    let mut cells = noticed
        .map(|(_, fits)| sides.free().filter(|&cell| fits(sides, cell)).collect::<Vec<_>>())
        .find(|cells| !cells.is_empty())
        .unwrap_or_else(|| sides.free().collect());
    if skill.sets_traps {
        traps::keep_trickiest(sides, &mut cells);
    }
    cells
}

fn is_best(sides: Sides, cell: usize) -> bool {
    sides.after(cell).score().map(|theirs| -theirs) == sides.score()
}
