//! The contract that every game keeps.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Chance, Deck, DeckRequest, Refusal, Seat, Seats};

/// A set of rules. `State` and `Event` are secret; `View`, `Notice` and `Action` are public.
///
/// The JSON forms of `State` and `Event` are stored, so they may only gain variants and fields
/// that have defaults.
pub trait Game: Sized + 'static {
    /// The name in the API and in the database.
    const ID: &'static str;
    const TITLE: &'static str;
    const SEATS: RangeInclusive<usize>;
    /// What a host can do in the game itself.
    const HOSTING: Option<Hosting<Self>> = None;
    /// Whether play begins with [`Game::deal`].
    const DEALS: bool = false;
    /// Whether two seats move in turn, with no chance and nothing hidden. Only such a game has
    /// take-backs, total clocks and openings, and it must implement [`Game::restore`].
    const IS_BOARD_GAME: bool = false;

    type Options: DeserializeOwned;
    type State: Clone + Serialize + DeserializeOwned + Send + Sync;
    type Event: Serialize + DeserializeOwned + Send + Sync;
    type Action: Serialize + DeserializeOwned;
    type View: Serialize;
    type Notice: Serialize;

    /// A JSON Schema for each option, by name.
    fn options() -> serde_json::Value {
        serde_json::json!({})
    }

    /// The stored pack that these options name, if any. Its puzzles come as [`Setup::deck`].
    fn deck_request(_options: &Self::Options) -> Option<DeckRequest> {
        None
    }

    /// How many puzzles of its deck the match plays, spares aside.
    fn puzzles_needed(_state: &Self::State) -> usize {
        0
    }

    /// Validates the options and gives the first state.
    fn start(
        options: Self::Options,
        setup: &Setup,
        chance: &mut dyn Chance,
    ) -> Result<Self::State, Refusal>;

    /// The event that gives a game which has not begun this many seats.
    fn reseat(_seats: usize) -> Option<Self::Event> {
        None
    }

    /// The event that puts play back to an earlier state, for an undo or a take-back.
    fn restore(earlier: &Self::State) -> Option<Self::Event> {
        Self::HOSTING.map(|hosting| (hosting.restore)(earlier))
    }

    /// Whether a host's event only mends a figure, and so is no move.
    fn is_correction(_event: &Self::Event) -> bool {
        false
    }

    /// Deals what the players have met least. It comes when the last seat is taken, since only then
    /// are the players known.
    fn deal(_state: &Self::State, _: &DealCounts, _chance: &mut dyn Chance) -> Vec<Self::Event> {
        Vec::new()
    }

    /// The keys, as in [`DealCounts`], of what this event deals.
    fn dealt_keys(_event: &Self::Event) -> Vec<String> {
        Vec::new()
    }

    /// The options for the match that follows this one.
    fn rematch_options(_state: &Self::State, options: serde_json::Value) -> serde_json::Value {
        options
    }

    /// The deck for the match that follows this one, if it is to have one.
    fn rematch_deck(_state: &Self::State, deck: Deck) -> Option<Deck> {
        Some(deck)
    }

    /// Whether the options leave the game as others play it, so that results can be compared.
    fn is_standard(_state: &Self::State) -> bool {
        true
    }

    /// The seats that have left a game that goes on.
    fn dropped_out(_state: &Self::State) -> Seats {
        Seats::NONE
    }

    /// A board game's legal action, as programs write it.
    #[doc(hidden)]
    fn as_move(_action: Self::Action) -> Option<crate::grid::Move> {
        None
    }

    /// What was typed, if this event is a wrong solve that a host may want to see.
    #[doc(hidden)]
    fn wrong_solve(_event: &Self::Event) -> Option<&str> {
        None
    }

    /// The board in plain text, for a mail.
    fn sketch(view: &Self::View) -> String;

    /// Judges an input. Never called once the game is over, nor with an action by a seat that
    /// [`Game::status`] does not list.
    fn decide(
        state: &Self::State,
        input: Input<Self::Action>,
        chance: &mut dyn Chance,
    ) -> Result<Vec<Self::Event>, Refusal>;

    /// Never fails, judges or draws, so that old matches replay after the rules change.
    fn apply(state: &mut Self::State, event: &Self::Event);

    fn status(state: &Self::State) -> Status;

    /// The actions open to `seat`, which is one of those to act.
    fn actions(state: &Self::State, seat: Seat) -> Vec<Self::Action>;

    /// What `viewer` may know of the state.
    fn view(state: &Self::State, viewer: Viewer) -> Self::View;

    /// The event as `viewer` may hear of it, if at all.
    fn notice(event: &Self::Event, viewer: Viewer) -> Option<Self::Notice>;
}

type Judged<G> = Result<Vec<<G as Game>::Event>, Refusal>;

/// The part of the contract for a game that a host can steer.
pub struct Hosting<G: Game> {
    /// Judges a host's action. One that is not of this game is refused as `malformed_action`.
    pub decide: fn(&G::State, &serde_json::Value, &mut dyn Chance) -> Judged<G>,
    /// The host's actions that are open now.
    pub actions: fn(&G::State) -> Vec<serde_json::Value>,
    /// Whether an action of the seats is, in a hosted match, the host's alone.
    pub is_reserved: fn(&G::Action) -> bool,
    /// The secret that the host may know.
    pub answer: fn(&G::State) -> &str,
    /// The event that puts play back to an earlier state.
    pub restore: fn(&G::State) -> G::Event,
    /// Whether an undo passes over this event, since nobody chose it.
    pub is_passing: fn(&G::Event) -> bool,
}

/// How often, in all, the seated players have been shown each thing that a game deals. The keys are secret.
pub type DealCounts = HashMap<String, u32>;

/// What a game is told about the match that it starts.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Setup {
    pub seats: usize,
    pub hosted: bool,
    /// The puzzles to play, in place of any that the options name.
    pub deck: Option<Deck>,
    /// Whether a quiz opens each puzzle and shows its answer, for all of its matches at once.
    #[doc(hidden)]
    pub paced: bool,
}

impl Setup {
    pub fn new(seats: usize) -> Setup {
        Setup { seats, hosted: false, deck: None, paced: false }
    }

    pub fn hosted_if(self, hosted: bool) -> Setup {
        Setup { hosted, ..self }
    }

    pub fn with_deck(self, deck: Option<Deck>) -> Setup {
        Setup { deck, ..self }
    }
}

/// Anything that can move a game on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input<Action> {
    Act(Seat, Action),
    Resign(Seat),
    /// The game's own [`Turn::timer`] ran out.
    Timer,
    /// The seats to act have used up the time that the table allows them.
    Timeout,
    /// The seats to act have stayed away for so long that the game must end.
    Abandon,
    /// Every seat that is still in the game has agreed to a draw.
    Draw,
    /// The match has had as many steps as the table allows, so the game ends as it stands.
    Stop,
}

/// Who is looking: the holder of some seats, or of none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Viewer {
    pub seats: Seats,
}

impl Viewer {
    pub const SPECTATOR: Viewer = Viewer { seats: Seats::NONE };

    pub fn at(seats: impl Into<Seats>) -> Viewer {
        Viewer { seats: seats.into() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    Playing(Turn),
    Over(Outcome),
}

impl Status {
    pub fn to_act(&self) -> Seats {
        match self {
            Status::Playing(turn) => turn.to_act,
            Status::Over(_) => Seats::NONE,
        }
    }
}

/// What a game in play is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    pub to_act: Seats,
    /// How long the last step takes to watch. Clocks and computers start after it.
    pub lead_in: Duration,
    /// If nobody acts for this long, the game gets [`Input::Timer`].
    pub timer: Option<Duration>,
    /// The last step left the wait before it running, so no clock starts again.
    pub runs_on: bool,
    /// It is nobody's turn: the first to act wins the right to go on, as in a toss-up.
    pub is_race: bool,
}

impl Turn {
    pub fn of(to_act: impl Into<Seats>) -> Turn {
        Turn {
            to_act: to_act.into(),
            lead_in: Duration::ZERO,
            timer: None,
            runs_on: false,
            is_race: false,
        }
    }
}

/// How a game ended: a place for each seat, equal places for a tie.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Outcome {
    #[schema(value_type = Vec<u32>)]
    pub places: Vec<u8>,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[schema(as = ResultReason)]
pub enum Reason {
    Line,
    Draw,
    Score,
    Resignation,
    Timeout,
    Abandoned,
    Agreement,
    TooLong,
}
