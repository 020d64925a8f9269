//! Who may do what, and when. Every command passes this table before anything else judges it.

use super::command::{Actor, Command, HostCommand};
use super::roles::*;
use crate::model::causes::{QuizCause, RulesCause, TableCause, TournamentCause};
use crate::model::{Code, Error, Match, OfferKind, Stage};

/// A row of the table: one command, or several that the same people may give at the same times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Right {
    Join,
    Decline,
    Leave,
    Play,
    Hint,
    Resign,
    Cancel,
    /// Of a take-back, or to cancel.
    Offer,
    OfferDraw,
    Rematch,
    /// Starting, and adding or deleting seats.
    Prepare,
    /// Pausing, undoing, locking, renaming, moving, barring and readmitting.
    RunRoom,
    /// The game's own host actions.
    Direct,
    /// Reading the answer, and making a link for another host.
    SeeAsHost,
    BecomeHost,
    RevokeHost,
    Unlist,
    /// What the server does by itself.
    Upkeep,
}

#[rustfmt::skip]
fn row(right: Right) -> [Roles; 4] {
    let (seated, invited) = (PLAYER | LATECOMER | RETIRED | PARTICIPANT, INVITEE | EXPECTED);
    let (at_table, makers) = (PLAYER | LATECOMER | RETIRED | HOST, PLAYER | HOST | OPERATOR | SERVER);
    let movers = seated | HOST | COMPUTER | SOLVER | ENTRANT;
    let rivals = PLAYER | HOST | ENTRANT;
    match right {
        //                    Open                        Playing                   Held           Over
        Right::Join       => [ANYONE,                     ANYONE,                   ANYONE,        NOBODY],
        Right::Decline    => [invited,                    EXPECTED,                 EXPECTED,      NOBODY],
        Right::Leave      => [seated,                     seated,                   seated,        NOBODY],
        Right::Play       => [NOBODY,                     movers,                   HOST,          NOBODY],
        Right::Hint       => [NOBODY,                     seated,                   HOST,          NOBODY],
        Right::Resign     => [NOBODY,                     rivals | RETIRED,         HOST,          NOBODY],
        Right::Cancel     => [makers | INVITEE | CREATOR, makers | OWNER,           makers,        NOBODY],
        Right::Offer      => [NOBODY,                     PLAYER | HOST,            HOST,          NOBODY],
        Right::OfferDraw  => [NOBODY,                     rivals,                   HOST,          NOBODY],
        Right::Rematch    => [NOBODY,                     NOBODY,                   NOBODY,        at_table],
        Right::Prepare    => [HOST,                       NOBODY,                   NOBODY,        NOBODY],
        Right::RunRoom    => [HOST,                       HOST,                     HOST,          NOBODY],
        Right::Direct     => [NOBODY,                     HOST,                     HOST,          NOBODY],
        Right::SeeAsHost  => [HOST,                       HOST,                     HOST,          HOST],
        Right::BecomeHost => [ANYONE,                     ANYONE,                   ANYONE,        ANYONE],
        Right::RevokeHost => [FIRST_HOST,                 FIRST_HOST,               FIRST_HOST,    FIRST_HOST],
        Right::Unlist     => [OPERATOR,                   OPERATOR,                 OPERATOR,      NOBODY],
        Right::Upkeep     => [SERVER,                     SERVER,                   SERVER,        SERVER],
    }
}

impl Right {
    pub(super) fn to_give(command: &Command, current: &Match) -> Right {
        use HostCommand::*;
        match command {
            Command::Join { .. } => Right::Join,
            Command::Decline => Right::Decline,
            Command::Leave => Right::Leave,
            Command::Play { .. } => Right::Play,
            Command::Resign { .. } | Command::Forfeit { .. } => Right::Resign,
            Command::Cancel => Right::Cancel,
            Command::Offer(kind) | Command::DropOffer(kind) => Right::to_offer(*kind),
            Command::Rematch(_) => Right::Rematch,
            Command::Host(Start | AddSeat(_) | DeleteSeat { .. }) => Right::Prepare,
            Command::Host(RevokeHost { .. }) => Right::RevokeHost,
            Command::Host(Bar { player } | Remove { player }) if current.table.is_host(*player) => {
                Right::RevokeHost
            }
            Command::Host(_) => Right::RunRoom,
            Command::Direct(_) => Right::Direct,
            Command::BecomeHost { .. } => Right::BecomeHost,
            Command::Unlist => Right::Unlist,
            Command::Wait
            | Command::DropEntrantName(_)
            | Command::Rename(_)
            | Command::Expel(_)
            | Command::ForgetRematch(_)
            | Command::Follow(_)
            | Command::HandOver(_)
            | Command::Heed(_) => Right::Upkeep,
        }
    }

    pub(super) fn to_offer(kind: OfferKind) -> Right {
        if kind == OfferKind::Draw { Right::OfferDraw } else { Right::Offer }
    }

    pub(super) fn is_held_by(self, roles: Roles, current: &Match) -> bool {
        let column = match current.stage {
            Stage::Open => 0,
            Stage::Playing if !current.table.is_held() => 1,
            Stage::Playing => 2,
            Stage::Finished | Stage::Cancelled => 3,
        };
        roles.any_of(row(self)[column])
    }
}

/// Refusals rank as in the API: `forbidden`, `match_over`, `stale_version`, then the wrong stage.
pub fn check(
    current: &Match,
    actor: Actor,
    right: Right,
    version: Option<i64>,
) -> Result<(), Error> {
    let roles = Roles::of(current, actor);
    let stale = version.filter(|seen| !(current.moved_in..=current.version).contains(seen));
    let stale = stale.map(|seen| {
        Code::StaleVersion.because(TableCause::StaleVersion { version: current.version, seen })
    });
    if right.is_held_by(roles, current) {
        return stale.map_or(Ok(()), Err);
    }
    if !row(right).iter().any(|&allowed| roles.any_of(allowed)) {
        return Err(forbidden(current, roles, right));
    }
    let too_soon = |cause: TableCause| Code::NotYourTurn.because(cause);
    Err(match (current.stage, right, stale) {
        (Stage::Finished, ..) => Code::MatchOver.because(RulesCause::MatchOver),
        (Stage::Cancelled, ..) => Code::MatchOver.because(TableCause::Cancelled),
        (_, Right::Cancel | Right::Decline, _) => forbidden(current, roles, right),
        (_, _, Some(stale)) => stale,
        (_, Right::Rematch, _) => too_soon(TableCause::NotOver),
        (Stage::Open, ..) => too_soon(TableCause::NotStarted),
        (_, Right::Prepare, _) => Code::IllegalAction.because(TableCause::Started),
        _ if current.table.tournament.is_some() => {
            Code::NotYourTurn.because(TournamentCause::TournamentPaused)
        }
        _ => too_soon(TableCause::Held),
    })
}

fn forbidden(current: &Match, roles: Roles, right: Right) -> Error {
    if current.table.quiz.is_some() {
        return Code::Forbidden.because(QuizCause::PartOfQuiz);
    }
    if current.table.tournament.is_some() {
        return Code::Forbidden.because(TournamentCause::PartOfTournament);
    }
    let cause = match right {
        Right::Join | Right::BecomeHost => TableCause::Removed,
        Right::Decline => TableCause::NotInvited,
        Right::Leave | Right::Play | Right::Hint => TableCause::NoSeat,
        Right::RevokeHost if roles.any_of(HOST) => TableCause::FirstHostOnly,
        Right::Resign | Right::Cancel | Right::Offer | Right::OfferDraw | Right::Rematch
            if current.table.party.is_none() =>
        {
            if roles.any_of(LATECOMER) {
                TableCause::JoinedLate
            } else {
                TableCause::PlayersOnly
            }
        }
        _ => TableCause::HostOnly,
    };
    Code::Forbidden.because(cause)
}
