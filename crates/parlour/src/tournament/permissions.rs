//! What the host may do, and when. Anyone may join or leave until the end, and the operator may end it.

use serde::Serialize;
use utoipa::ToSchema;

use super::command::HostCommand;
use crate::model::causes::TournamentCause;
use crate::model::tournament::{Format, Phase, Tournament};
use crate::model::{Code, Error, PlayerId};
use HostRight::*;

/// The `type` of a host's action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TournamentPossibility)]
pub enum HostRight {
    Start,
    NextRound,
    Pause,
    Resume,
    End,
    SetLastRound,
    Lock,
    Unlock,
    SetAdvance,
    SetRounds,
    AddComputer,
    AddPerson,
    Admit,
    Remove,
    Rename,
    SitOut,
    SitIn,
    Forfeit,
    SetResult,
}

const YES: bool = true;
const NO: bool = false;

#[rustfmt::skip]
const TABLE: [(&[HostRight], [bool; 4]); 8] = [
    //                                             Check-in Playing Between Over
    (&[Start],                                    [YES,     NO,     NO,     NO]),
    (&[NextRound],                                [NO,      NO,     YES,    NO]),
    (&[Pause, Resume, SetLastRound],              [NO,      YES,    YES,    NO]),
    (&[End, Lock, Unlock, SetAdvance, SetRounds], [YES,     YES,    YES,    NO]),
    (&[AddComputer, AddPerson, Admit, Remove, SitOut, SitIn],
                                                  [YES,     YES,    YES,    NO]),
    (&[Forfeit],                                  [NO,      YES,    NO,     NO]),
    (&[SetResult],                                [NO,      YES,    YES,    YES]),
    (&[Rename],                                   [YES,     YES,    YES,    YES]),
];

impl HostRight {
    pub(super) fn to_give(command: &HostCommand) -> HostRight {
        match command {
            HostCommand::Start => Start,
            HostCommand::NextRound { .. } => NextRound,
            HostCommand::Pause => Pause,
            HostCommand::Resume => Resume,
            HostCommand::End => End,
            HostCommand::SetLastRound { .. } => SetLastRound,
            HostCommand::Lock => Lock,
            HostCommand::Unlock => Unlock,
            HostCommand::SetAdvance { .. } => SetAdvance,
            HostCommand::SetRounds { .. } => SetRounds,
            HostCommand::AddComputer { .. } => AddComputer,
            HostCommand::AddPerson { .. } => AddPerson,
            HostCommand::Admit { .. } => Admit,
            HostCommand::Remove { .. } => Remove,
            HostCommand::Rename { .. } => Rename,
            HostCommand::SitOut { .. } => SitOut,
            HostCommand::SitIn { .. } => SitIn,
            HostCommand::Forfeit { .. } => Forfeit,
            HostCommand::SetResult { .. } => SetResult,
        }
    }
}

pub fn require_host(current: &Tournament, player: PlayerId) -> Result<(), Error> {
    match current.host == Some(player) {
        true => Ok(()),
        false => Err(host_only()),
    }
}

pub(super) fn check(current: &Tournament, right: HostRight) -> Result<(), Error> {
    let (phase, format) = (current.phase(), current.terms.format);
    let is_allowed =
        TABLE.iter().any(|(rights, row)| rights.contains(&right) && row[phase as usize]);
    let too_soon = |cause: TournamentCause| Code::NotYourTurn.because(cause);
    Err(match (right, phase) {
        (_, Phase::Over) if !is_allowed => over(),
        (SetRounds, _) if format != Format::Swiss => {
            Code::IllegalAction.because(TournamentCause::RoundsNeedSwiss)
        }
        (SitOut | SitIn, _) if format == Format::Knockout => {
            Code::IllegalAction.because(TournamentCause::NoSittingOut)
        }
        (NextRound, _) if current.progress.is_paused() => {
            too_soon(TournamentCause::TournamentPaused)
        }
        // A forfeit between rounds is refused with the entrant's name.
        (Forfeit, Phase::BetweenRounds) => return Ok(()),
        _ if is_allowed => return Ok(()),
        (_, Phase::CheckIn) => too_soon(TournamentCause::NotStarted),
        (Start, _) => Code::IllegalAction.because(TournamentCause::Started),
        _ => too_soon(TournamentCause::RoundUnfinished { round: current.rounds.len() }),
    })
}

/// What the host can do now that would change something, so that no page repeats the table.
pub fn possible(current: &Tournament) -> Vec<HostRight> {
    let (phase, progress) = (current.phase(), &current.progress);
    let is_of_use = |right: HostRight| match right {
        Start => current.field().len() >= super::rounds::FEWEST_ENTRANTS,
        Pause | Resume => progress.is_paused() == (right == Resume),
        Lock | Unlock => progress.locked == (right == Unlock),
        AddComputer | AddPerson => super::entering::require_room(current).is_ok(),
        SetResult => !current.rounds.is_empty(),
        _ => true,
    };
    let rights = TABLE.iter().filter(|(_, row)| row[phase as usize]).flat_map(|(it, _)| *it);
    rights.copied().filter(|&right| is_of_use(right) && check(current, right).is_ok()).collect()
}

pub(super) fn host_only() -> Error {
    Code::Forbidden.because(TournamentCause::HostOnly)
}

pub(super) fn over() -> Error {
    Code::MatchOver.because(TournamentCause::TournamentOver)
}
