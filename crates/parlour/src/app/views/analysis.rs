//! A match's analysis, as it is sent and as it is stored.

use parlour_engines::{Explanation, Finding, Flaw, Verdict};
use parlour_rules::grid::Move;
use parlour_rules::{Position, PublicJson, Seat, Viewer};
use serde::{Deserialize, Serialize, Serializer};
use utoipa::ToSchema;

use super::schemas::{AnyAction, AnyNotice, AnyView};

#[derive(Serialize, ToSchema)]
pub struct Analysis {
    /// Until it is true, `items` and `mistakes` grow from the end of the match towards its start.
    pub complete: bool,
    /// The first position, and each that a move led to and that was not taken back. Oldest first.
    pub items: Vec<AnalysedPosition>,
    /// Those of the review, the moves that lost a quarter of a point in the engine's opinion, and
    /// slips: moves that let a bad position be lost at once, or to two ways to win.
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct AnalysedPosition {
    /// The one that led to the position.
    pub version: i64,
    /// The first seat's expected points.
    #[schema(minimum = 0, maximum = 1)]
    pub chance: f64,
    /// Whether `chance` is the result of best play (0, 0.5 or 1), and not the engine's opinion.
    pub proven: bool,
    /// The first of `line`. Null once the game is over.
    #[schema(value_type = Option<AnyAction>, required)]
    pub best: Option<MoveAsAction>,
    /// The best play from here, for both seats. A proven win is played to its end.
    #[schema(value_type = Vec<AnyAction>)]
    pub line: Vec<MoveAsAction>,
}

/// A move after which best play gives its player less than before.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Mistake {
    /// The one that the move led to.
    pub version: i64,
    #[schema(value_type = u8)]
    pub seat: Seat,
    pub before: Prospect,
    pub after: Prospect,
    /// Whether neither `before` nor `after` is `open`. In a review it is always true.
    pub proven: bool,
    /// A move that would have kept the value or, from a `loss`, held out longer.
    #[schema(value_type = AnyAction)]
    pub better: MoveAsAction,
    #[serde(flatten)]
    pub explanation: Explanation,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Prospect {
    Loss,
    /// Nothing is proved. A review never has it.
    Open,
    Draw,
    Win,
}

/// A move of a best line, and the board after it.
#[derive(Serialize, ToSchema)]
pub struct LineStep {
    #[schema(value_type = AnyAction)]
    pub action: MoveAsAction,
    #[schema(value_type = Vec<AnyNotice>)]
    pub notices: Vec<PublicJson>,
    #[schema(value_type = AnyView)]
    pub view: PublicJson,
}

/// It takes a few bytes where an action's JSON would take hundreds.
#[derive(Clone, Copy, Deserialize)]
pub struct MoveAsAction(Move);

/// What is stored of a position: with it goes any mistake that was made from it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Entry {
    position: AnalysedPosition,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    mistake: Option<Mistake>,
}

impl Analysis {
    pub fn new<'a>(entries: impl Iterator<Item = &'a Entry> + Clone, complete: bool) -> Analysis {
        Analysis {
            complete,
            items: entries.clone().map(|entry| entry.position.clone()).collect(),
            mistakes: entries.filter_map(|entry| entry.mistake.clone()).collect(),
        }
    }
}

impl Entry {
    /// `next` is the version that the move from this position led to.
    pub fn new(finding: Finding, version: i64, next: Option<i64>) -> Entry {
        let Finding { verdict, chance, line, flaw } = finding;
        let line = Vec::from_iter(line.into_iter().map(MoveAsAction));
        let (chance, proven) = ((f64::from(chance) * 1e3).round() / 1e3, verdict != Verdict::Open);
        let mistake = |(Flaw { seat, after, better, explanation }, version)| Mistake {
            version,
            seat,
            before: Prospect::of(verdict, seat),
            after: Prospect::of(after, seat),
            proven: proven && after != Verdict::Open,
            better: MoveAsAction(better),
            explanation,
        };
        let best = line.first().copied();
        let position = AnalysedPosition { version, chance, proven, best, line };
        Entry { position, mistake: flaw.zip(next).map(mistake) }
    }

    pub fn version(&self) -> i64 {
        self.position.version
    }
}

impl Prospect {
    fn of(verdict: Verdict, seat: Seat) -> Prospect {
        match verdict {
            Verdict::Win(winner) if winner == seat => Prospect::Win,
            Verdict::Win(_) => Prospect::Loss,
            Verdict::Draw => Prospect::Draw,
            Verdict::Open => Prospect::Open,
        }
    }
}

impl LineStep {
    pub fn along(start: &Position, line: &[MoveAsAction]) -> Vec<LineStep> {
        let mut position = start.clone();
        let step = |&action: &MoveAsAction| {
            let events = position.events_of(action.0)?;
            position = position.after(&events);
            let (notices, view) =
                (events.notices(Viewer::SPECTATOR), position.view(Viewer::SPECTATOR));
            Some(LineStep { action, notices, view })
        };
        line.iter().map_while(step).collect()
    }
}

impl Serialize for MoveAsAction {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.action().serialize(serializer)
    }
}
