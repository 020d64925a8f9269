//! Who sits where, and on what terms: all of a match that is not its game. The JSON form is stored.

use parlour_rules::{Seat, Seats};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::tournament::TournamentPart;
use super::{
    Forfeit, Holder, MatchId, Moment, Offers, Party, PlayerId, QuizPart, Series, Supply,
    TimeControl, is_default,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub creator: PlayerId,
    pub seats: Vec<Holder>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turn_seconds: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<TimeControl>,
    /// The actions that were on the board when play began.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub opening: Vec<Value>,
    /// Shown in the lobby while a seat is open.
    #[serde(default, skip_serializing_if = "is_default")]
    pub listed: bool,
    /// Set at the start, and cleared at the end unless every seat has acted.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rated: bool,
    #[serde(flatten)]
    pub offers: Offers,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub party: Option<Party>,
    /// Those who came to their seats during play, each with the version at which they did.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub latecomers: Vec<(PlayerId, i64)>,
    /// The numbers that tell participants of one name apart. The first of a name has none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub namesakes: Vec<(PlayerId, u32)>,
    /// The match that follows this one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rematch: Option<MatchId>,
    /// Until a rematch starts, the match after which it is on offer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub offered_after: Option<MatchId>,
    /// The results of the matches before this one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub series: Option<Series>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub quiz: Option<QuizPart>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<TournamentPart>,
    /// Why a seat resigned, if its program failed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<Forfeit>,
    #[serde(flatten)]
    pub supply: Supply,
}

impl Table {
    pub fn new(creator: PlayerId, seats: Vec<Holder>) -> Table {
        Table {
            creator,
            seats,
            turn_seconds: None,
            clock: None,
            opening: Vec::new(),
            listed: false,
            rated: false,
            offers: Offers::default(),
            party: None,
            latecomers: Vec::new(),
            namesakes: Vec::new(),
            rematch: None,
            offered_after: None,
            series: None,
            quiz: None,
            tournament: None,
            forfeit: None,
            supply: Supply::default(),
        }
    }

    /// The quiz that paces and marks this match. A practice has none.
    pub fn attempt_at(&self) -> Option<&QuizPart> {
        self.quiz.as_ref().filter(|quiz| !quiz.is_practice)
    }

    pub fn holder(&self, seat: Seat) -> &Holder {
        &self.seats[seat.index()]
    }

    pub fn holders(&self) -> impl Iterator<Item = (Seat, &Holder)> {
        Seat::up_to(self.seats.len()).zip(&self.seats)
    }

    pub fn all_seats(&self) -> Seats {
        self.seats_where(|_| true)
    }

    pub fn seats_where(&self, fits: impl Fn(&Holder) -> bool) -> Seats {
        self.holders().filter(|(_, holder)| fits(holder)).map(|(seat, _)| seat).collect()
    }

    /// The seats that the player plays: their own, and those at their device.
    pub fn seats_of(&self, player: PlayerId) -> Seats {
        self.seats_where(|holder| holder.is_played_by(player))
    }

    /// The seat that the player has in their own name, alone or in a team.
    pub fn own_seat(&self, player: PlayerId) -> Option<Seat> {
        self.seats_where(|holder| holder.seats(player)).first()
    }

    pub fn kept_for(&self, player: PlayerId) -> Seats {
        self.seats_where(|holder| holder.is_kept_for(player))
    }

    pub fn open(&self) -> Seats {
        self.seats_where(Holder::is_open)
    }

    pub fn computers(&self) -> Seats {
        self.seats_where(Holder::is_computer)
    }

    /// Whether its result counts beyond the match: in the rankings, or in a tournament.
    pub fn is_contest(&self) -> bool {
        self.rated || self.tournament.is_some()
    }

    pub fn is_between_computers(&self) -> bool {
        self.seats.iter().all(Holder::is_computer)
    }

    pub fn is_full(&self) -> bool {
        self.seats.iter().all(Holder::is_taken)
    }

    /// The member whose turn it is, where a team's turns rotate.
    pub fn captain(&self, seat: Seat) -> Option<PlayerId> {
        let Holder::Team { members, turns, .. } = self.holder(seat) else { return None };
        let rotates = self.party.as_ref().is_some_and(|party| party.rotate);
        members.get(turns.checked_rem(members.len())?).copied().filter(|_| rotates)
    }

    /// The version at which the player came to their seat, if that was during play.
    pub fn arrival(&self, player: PlayerId) -> Option<i64> {
        self.latecomers.iter().find(|(other, _)| *other == player).map(|&(_, version)| version)
    }

    pub fn hosts(&self) -> &[PlayerId] {
        self.party.as_ref().map_or(&[], |party| &party.hosts)
    }

    pub fn is_host(&self, player: PlayerId) -> bool {
        self.hosts().contains(&player)
    }

    pub fn is_barred(&self, player: PlayerId) -> bool {
        self.party.as_ref().is_some_and(|party| party.barred.contains(&player))
    }

    pub fn is_locked(&self) -> bool {
        self.party.as_ref().is_some_and(|party| party.locked)
    }

    pub fn is_held(&self) -> bool {
        self.party.as_ref().is_some_and(|party| party.held)
            || self.tournament.as_ref().is_some_and(|part| part.paused_at.is_some())
    }

    pub fn paused_at(&self) -> Option<Moment> {
        let of_party = self.party.as_ref().and_then(|party| party.paused_at);
        of_party.or_else(|| self.tournament.as_ref()?.paused_at)
    }

    /// Everyone in whose list the match belongs, each once and in id order.
    pub fn participants(&self) -> Vec<PlayerId> {
        let mut players: Vec<_> = self.seats.iter().flat_map(Holder::people).copied().collect();
        players.extend(self.hosts());
        // The host of a tournament would have thousands.
        players.extend(self.tournament.is_none().then_some(self.creator));
        players.sort_unstable();
        players.dedup();
        players
    }

    /// Whether the player has agreed to nothing here yet.
    pub fn is_invitee(&self, player: PlayerId) -> bool {
        player != self.creator && !self.kept_for(player).is_empty()
    }
}
