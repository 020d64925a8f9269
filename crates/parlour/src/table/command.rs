//! What can be asked of a table, and by whom.

use parlour_engines::Level;
use parlour_rules::{Cue, Seat};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use crate::model::causes::{RulesCause, TableCause};
use crate::model::tournament::Order;
use crate::model::{
    Code, Error, ForfeitCause, Holder, MatchId, Name, OfferKind, Player, PlayerId, unpack_fault,
};

#[derive(Clone, Copy)]
pub enum Actor<'a> {
    Player(&'a Player),
    /// The computer that holds this seat.
    Computer(Seat),
    /// Whoever looks after the server, acting as that and not as a player.
    Operator,
    /// Time, what follows from elsewhere, and the Endpoints dialect, in which anyone may act for anyone.
    Server,
}

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub actor: Actor<'a>,
    pub command: &'a Command,
    /// The version that the actor saw. The request is stale if the game has moved since.
    pub version: Option<i64>,
}

#[derive(Clone, Debug)]
pub enum Command {
    /// Takes a seat, or accepts an invitation.
    Join {
        seat: Option<Seat>,
    },
    Decline,
    Leave,
    Play {
        action: Value,
        seat: Option<Seat>,
    },
    Resign {
        seat: Option<Seat>,
    },
    /// Resigns one's own seat of a board game, because its program failed.
    Forfeit {
        seat: Option<Seat>,
        cause: ForfeitCause,
    },
    /// At once where that needs no consent, and otherwise as an offer.
    Cancel,
    /// Makes an offer, or accepts the standing one.
    Offer(OfferKind),
    /// Withdraws one's own offer, or declines another's.
    DropOffer(OfferKind),
    /// Names the match that follows this one.
    Rematch(MatchId),
    Host(HostCommand),
    /// One of the game's own host actions.
    Direct(Value),
    /// With a link that this host made.
    BecomeHost {
        invited_by: PlayerId,
    },
    /// Does nothing but what time has made due.
    Wait,
    /// Shows a participant's new name.
    Rename(Player),
    /// Shows a renamed player's own name in place of the one under which they entered a tournament.
    DropEntrantName(PlayerId),
    /// Takes the match out of the lobby.
    Unlist,
    /// Takes out a player who was deleted or banned.
    Expel(PlayerId),
    /// This rematch was withdrawn or declined.
    ForgetRematch(MatchId),
    /// Brings an attempt up to its quiz.
    Follow(Cue),
    /// Moves an attempt to this player's device.
    HandOver(Player),
    /// Does as the match's tournament says.
    Heed(Order),
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = TableHostAction)]
pub enum HostCommand {
    Start,
    Pause {
        /// Only a host may act until play resumes.
        #[serde(default)]
        hold: bool,
    },
    Resume,
    Undo {
        /// Only a host may act until play resumes.
        #[serde(default)]
        hold: bool,
    },
    Lock,
    Unlock,
    Rotate {
        rotate: bool,
    },
    /// Of a participant, or else of a seat.
    Rename {
        player: Option<PlayerId>,
        seat: Option<Seat>,
        name: Name,
    },
    Move {
        player: PlayerId,
        seat: Seat,
    },
    Bar {
        player: PlayerId,
    },
    /// The same as `bar`.
    Remove {
        player: PlayerId,
    },
    Readmit {
        player: PlayerId,
    },
    RevokeHost {
        player: PlayerId,
    },
    AddSeat(NewSeat),
    DeleteSeat {
        seat: Seat,
    },
    /// Answered with the new match.
    PlayAgain,
    // `skip_serializing` keeps it out of the OpenAPI document.
    #[serde(other, skip_serializing)]
    Unknown,
}

impl Command {
    /// Reads a host's action. What the table does not know is left for the game to judge.
    pub fn of_host(action: &Value) -> Result<Command, Error> {
        let malformed =
            |cause| Code::InvalidRequest.because(RulesCause::MalformedHostAction { cause });
        if !action.is_object() {
            return Err(malformed("it must be an object with a `type`".to_owned()));
        }
        match HostCommand::deserialize(action) {
            Ok(HostCommand::Unknown) => Ok(Command::Direct(action.clone())),
            Ok(command) => Ok(Command::Host(command)),
            Err(error) => Err(match unpack_fault(&error) {
                Some(fault) => Code::InvalidRequest
                    .because(TableCause::InvalidNameInAction { fault })
                    .in_field("action.name"),
                None => malformed(error.to_string()),
            }),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum NewSeat {
    /// The caller.
    Me,
    /// Whoever joins first.
    Open,
    /// An invitation to an account, which accepts with `join`.
    Player { name: Name },
    Computer {
        #[schema(value_type = Option<u8>, minimum = 1, maximum = 5, default = 3)]
        level: Option<Level>,
    },
    /// Any number may join it.
    Team { name: Option<Name> },
    /// Someone who plays from the caller's device.
    Local { name: Option<Name> },
}

impl NewSeat {
    /// Its holder as the seat after `others`. `None` for a seat that is for a certain player.
    pub fn holder(&self, creator: PlayerId, others: &[Holder]) -> Option<Holder> {
        let named = |given: &Option<Name>, word: &str| {
            let mut usual = (others.len() + 1..).map(|n| Name::stored(format!("{word} {n}")));
            let is_free =
                |name: &Name| others.iter().all(|it| it.own_name().as_ref() != Some(name));
            given.clone().or_else(|| usual.find(is_free))
        };
        Some(match self {
            NewSeat::Me | NewSeat::Player { .. } => return None,
            NewSeat::Open => Holder::Open,
            NewSeat::Computer { level } => {
                Holder::Computer { level: level.unwrap_or(Level::MIDDLE) }
            }
            NewSeat::Team { name } => Holder::team(named(name, "Team")?),
            NewSeat::Local { name } => Holder::local(named(name, "Player")?, creator),
        })
    }
}
