//! What the manager's `INFO` lines allow: time, memory and the rule.

use std::time::Duration;

use parlour_rules::grid::Goal;

use super::command::Info;
use super::{Complaint, error};

/// For a manager that names no limit.
const USUAL_TURN: Duration = Duration::from_secs(1);
/// What a move may take of the time that is left in the match.
const SHARE_OF_MATCH: u32 = 15;
/// A busy machine can keep a process waiting for a few of its time slices.
const MARGIN: Duration = Duration::from_millis(25);

const MEBIBYTE: u64 = 1 << 20;
/// What the program needs besides the transposition table, with room to spare.
const PROGRAM: u64 = 26 * MEBIBYTE;
/// A table that outgrows the processor's caches costs more than it saves in a short search.
const TABLE_FOR_A_SECOND: u64 = 4 * MEBIBYTE;
const LARGEST_TABLE: u64 = 64 * MEBIBYTE;

const EXACTLY_FIVE: u64 = 1;
const UNPLAYED_RULES: [(u64, &str); 3] = [(2, "the continuous game"), (4, "renju"), (8, "caro")];

#[derive(Default)]
pub struct Allowance {
    turn: Option<Duration>,
    whole_match: Option<Duration>,
    left: Option<Duration>,
    memory: Option<u64>,
    rule: u64,
}

impl Allowance {
    pub fn note(&mut self, info: Info) {
        let limit = |amount| Some(amount).filter(|&amount| amount > 0);
        match info {
            Info::TimeoutTurn(time) => self.turn = Some(Duration::from_millis(time)),
            Info::TimeoutMatch(time) => self.whole_match = limit(time).map(Duration::from_millis),
            Info::TimeLeft(time) => self.left = Some(Duration::from_millis(time)),
            Info::MaxMemory(bytes) => self.memory = limit(bytes),
            Info::Rule(rule) => self.rule = rule,
            Info::Other => {}
        }
    }

    pub fn new_match(&mut self) {
        self.left = None;
    }

    /// Keeps the match's clock, for a manager that does not send `time_left`.
    pub fn spend(&mut self, time: Duration) {
        self.left = self.left.or(self.whole_match).map(|left| left.saturating_sub(time));
    }

    /// How long to search for the next move.
    pub fn time(&self) -> Duration {
        let turn = self.turn.unwrap_or(USUAL_TURN);
        let turn = turn - (MARGIN + turn / 20).min(turn * 2 / 3);
        let left = self.left.or(self.whole_match);
        left.map_or(turn, |left| turn.min(left.saturating_sub(4 * MARGIN) / SHARE_OF_MATCH))
    }

    /// The bytes for the transposition table.
    pub fn table(&self) -> Result<usize, Complaint> {
        let seconds = self.turn.unwrap_or(USUAL_TURN).as_secs().max(1);
        let useful = seconds.saturating_mul(TABLE_FOR_A_SECOND).min(LARGEST_TABLE);
        let spare = self.memory.unwrap_or(u64::MAX).checked_sub(PROGRAM);
        let spare = spare.ok_or_else(|| error(format!("max_memory must be at least {PROGRAM}")))?;
        Ok(useful.min(spare) as usize)
    }

    pub fn goal(&self) -> Result<Goal, Complaint> {
        if self.rule <= EXACTLY_FIVE {
            return Ok(Goal { line: 5, exact: self.rule == EXACTLY_FIVE });
        }
        let known = UNPLAYED_RULES.iter().find(|(bit, _)| self.rule & bit != 0);
        let name = known.map_or("this rule", |(_, name)| name);
        Err(error(format!(
            "{name} is not supported: use rule 0 (five or more) or 1 (exactly five)"
        )))
    }
}

#[test]
fn a_search_ends_well_before_the_turn_or_the_match_does() {
    let time = |infos: Vec<Info>| {
        let mut allowance = Allowance::default();
        infos.into_iter().for_each(|info| allowance.note(info));
        allowance.time().as_millis()
    };
    assert_eq!(time(vec![Info::TimeoutTurn(200)]), 165);
    assert_eq!(time(vec![Info::TimeoutTurn(30)]), 10);
    assert_eq!(time(vec![Info::TimeoutTurn(0)]), 0);
    assert_eq!(time(vec![Info::TimeoutTurn(200), Info::TimeoutMatch(0)]), 165);
    assert_eq!(time(vec![Info::TimeoutTurn(5_000), Info::TimeoutMatch(1_600)]), 100);
    assert_eq!(time(vec![Info::TimeoutMatch(60_000), Info::TimeLeft(50)]), 0);
}
