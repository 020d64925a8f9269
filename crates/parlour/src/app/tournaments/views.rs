//! A tournament as each viewer sees it. All but who is waiting to be let in is public.

use std::cmp::Reverse;

use bytes::Bytes;
use parlour_engines::Level;
use parlour_pairing::{Standing, TieBreak, swiss};
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::Tournaments;
use super::boards::{BoardView, Boards, ChangeView, points};
use crate::model::tournament::{Advance, Ending, Entrant, EntrantKind, EntrantStatus, Format};
use crate::model::tournament::{Openings, Phase, Seeding, Tournament};
use crate::model::{MatchId, Moment, Name, Player, RoomCode, Stage, TimeControl, TournamentId};
use crate::tournament::{self, HostRight};

const CORRECTIONS_SHOWN: usize = 20;

#[derive(Serialize, ToSchema)]
#[schema(as = Tournament)]
pub struct TournamentView {
    #[serde(flatten)]
    #[schema(inline)]
    public: PublicTournament,
    #[serde(flatten)]
    #[schema(inline)]
    own: OwnTournament,
}

// The same for every viewer.
#[derive(Serialize, ToSchema)]
struct PublicTournament {
    id: TournamentId,
    /// Null once it is over.
    #[schema(required)]
    code: Option<RoomCode>,
    /// The page on which to join or watch.
    url: String,
    name: String,
    game: &'static str,
    #[schema(value_type = std::collections::HashMap<String, Value>)]
    options: Value,
    format: Format,
    /// Rises with every change.
    version: i64,
    status: Stage,
    phase: Phase,
    /// From 1. 0 before the start.
    round: usize,
    /// As planned now. A round robin's grows when someone must catch up.
    rounds: usize,
    /// Whether the host has said that it ends with the round in play.
    last_round: bool,
    /// Of a Swiss, for its present field.
    #[schema(required)]
    suggested_rounds: Option<usize>,
    most_entrants: usize,
    /// Whether one more can enter.
    has_room: bool,
    matches_per_pairing: u32,
    #[schema(required)]
    clock: Option<TimeControl>,
    #[schema(required)]
    turn_seconds: Option<u32>,
    openings: Openings,
    advance: Advance,
    seeding: Seeding,
    break_seconds: u32,
    listed: bool,
    /// Whether those who join must wait for the host to admit them.
    locked: bool,
    paused: bool,
    /// The next round is due, and cannot be paired while some sit out.
    stalled: bool,
    #[schema(required)]
    next_round_at: Option<Moment>,
    #[schema(required)]
    ending: Option<Ending>,
    /// In the order in which they apply.
    tie_breaks: Vec<TieBreakName>,
    /// Best first. Before the start, in their order of arrival.
    standings: Vec<EntrantView>,
    /// Of the latest round.
    pairings: Vec<BoardView>,
    /// The latest 20, newest first. The list of pairings has them all.
    corrections: Vec<CorrectionView>,
    created_at: Moment,
}

#[derive(Serialize, ToSchema)]
struct OwnTournament {
    is_host: bool,
    /// The host's actions that are possible now.
    can: Vec<HostRight>,
    /// For the host: those in no standings, who wait to be admitted or were turned away.
    outside: Vec<Outsider>,
    #[schema(required)]
    you: Option<OwnEntry>,
}

#[derive(Serialize, ToSchema)]
struct Outsider {
    id: i64,
    name: Name,
    status: EntrantStatus,
    /// Present and true if a program plays for them.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    bot: bool,
}

#[derive(Serialize, ToSchema)]
struct OwnEntry {
    id: i64,
    name: Name,
    status: EntrantStatus,
    sits_out: bool,
    /// In the latest round.
    #[schema(required)]
    board: Option<usize>,
    /// The one in play.
    #[serde(rename = "match")]
    #[schema(required)]
    playing: Option<MatchId>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Entrant)]
pub struct EntrantView {
    /// Entrants whom nothing separates share it. In a knockout it follows from how far each has come.
    pub place: usize,
    pub name: Name,
    /// A match won is 1, and one drawn is 0.5.
    pub points: f64,
    /// Of matches, with forfeits and a Swiss's byes.
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub tie_breaks: TieBreaks,
    id: i64,
    /// From 1. Null before the start.
    #[schema(required)]
    seed: Option<usize>,
    kind: EntrantKind,
    /// Present and true if a program plays for them.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    pub bot: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<u8>, nullable = false)]
    level: Option<Level>,
    pub byes: u32,
    pub status: EntrantStatus,
    /// Of the next round.
    sits_out: bool,
    /// From a knockout.
    eliminated: bool,
}

/// Only those of the tournament's format are present.
#[derive(Default, Serialize, ToSchema)]
pub struct TieBreaks {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub buchholz_cut_1: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub buchholz: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub direct: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub sonneborn_berger: Option<f64>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum TieBreakName {
    #[serde(rename = "buchholz_cut_1")]
    BuchholzCut1,
    Buchholz,
    Direct,
    SonnebornBerger,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Correction)]
struct CorrectionView {
    round: usize,
    board: usize,
    entrants: Vec<Name>,
    #[serde(flatten)]
    change: ChangeView,
}

impl Tournaments<'_> {
    pub fn view(&self, current: &Tournament, reader: Option<&Player>) -> TournamentView {
        TournamentView { public: self.public_view(current), own: own_view(current, reader) }
    }

    /// [`Tournaments::view`] as JSON. The public part is written once for each version.
    pub fn view_as_text(&self, current: &Tournament, reader: Option<&Player>) -> Vec<u8> {
        fn text(view: &impl Serialize) -> Vec<u8> {
            serde_json::to_vec(view).expect("plain data")
        }
        let public = current.message.get_or((), || Bytes::from(text(&self.public_view(current))));
        [&public[..public.len() - 1], b",", &text(&own_view(current, reader))[1..]].concat()
    }

    pub fn standings(&self, current: &Tournament) -> Vec<EntrantView> {
        let names = TieBreak::of(current.terms.format.into());
        let view = |(entrant, standing)| EntrantView::of(entrant, standing, names);
        current.standings().into_iter().map(view).collect()
    }

    fn public_view(&self, current: &Tournament) -> PublicTournament {
        let (Tournament { terms, progress, .. }, boards) = (current, Boards::of(current));
        let (standings, round) = (self.standings(current), current.rounds.len());
        let is_swiss = terms.format == Format::Swiss;
        PublicTournament {
            id: current.id,
            code: current.code.clone(),
            url: self.app.site.tournament_url(current.id),
            name: terms.name.clone(),
            game: terms.rules.id,
            options: terms.options.clone(),
            format: terms.format,
            version: current.version,
            status: progress.stage,
            phase: current.phase(),
            round,
            rounds: current.planned_rounds(),
            last_round: progress.is_last_round,
            suggested_rounds: is_swiss.then(|| swiss::suggested_rounds(standings.len())),
            most_entrants: tournament::most_entrants(terms.format),
            has_room: tournament::require_room(current).is_ok(),
            matches_per_pairing: terms.matches_per_pairing,
            clock: terms.clock,
            turn_seconds: terms.turn_seconds,
            openings: terms.spare_opening.as_ref().map_or(Openings::None, |_| Openings::Random),
            advance: progress.advance,
            seeding: terms.seeding,
            break_seconds: terms.break_seconds,
            listed: terms.listed,
            locked: progress.locked,
            paused: progress.is_paused(),
            stalled: progress.stalled,
            next_round_at: progress.next_round_at.map(|at| self.app.on_wall_clock(at)),
            ending: progress.ending,
            tie_breaks: TieBreak::of(terms.format.into()).iter().map(TieBreakName::of).collect(),
            standings,
            pairings: (0..current.pairings().len()).map(|at| boards.view(round - 1, at)).collect(),
            corrections: latest_corrections(current, &boards),
            created_at: current.created_at,
        }
    }
}

fn latest_corrections(current: &Tournament, boards: &Boards) -> Vec<CorrectionView> {
    let mut all = Vec::new();
    for (round, of_round) in (1..).zip(&current.rounds) {
        for (board, pairing) in (1..).zip(&of_round.pairings) {
            all.extend(pairing.corrections.iter().map(|it| (round, board, pairing, it)));
        }
    }
    all.reverse();
    all.sort_by_key(|(.., correction)| Reverse(correction.at));
    let latest = all.into_iter().take(CORRECTIONS_SHOWN);
    let views = latest.map(|(round, board, pairing, it)| CorrectionView {
        round,
        board,
        entrants: boards.names(pairing),
        change: it.into(),
    });
    views.collect()
}

fn own_view(current: &Tournament, reader: Option<&Player>) -> OwnTournament {
    let is_host = reader.is_some_and(|reader| current.host == Some(reader.id));
    let outside = current.entrants.iter().filter(|one| is_host && !one.is_in_field());
    let outsider = |one: &Entrant| Outsider {
        id: one.id,
        name: one.name.clone(),
        status: one.entry.status,
        bot: one.is_bot(),
    };
    let own_entry = |own: &Entrant| {
        let pairing = own.entry.seed.and_then(|seed| current.pairing_of(seed));
        let in_play = pairing.filter(|(_, it)| it.live.is_some_and(|live| live.stop.is_none()));
        OwnEntry {
            id: own.id,
            name: own.name.clone(),
            status: own.entry.status,
            sits_out: own.entry.sits_out,
            board: pairing.map(|(board, _)| board + 1),
            playing: in_play.and_then(|(_, pairing)| pairing.latest),
        }
    };
    OwnTournament {
        is_host,
        can: if is_host { tournament::possible(current) } else { Vec::new() },
        outside: outside.map(outsider).collect(),
        you: reader.and_then(|reader| current.entrant_of(reader.id)).map(own_entry),
    }
}

impl EntrantView {
    fn of(entrant: &Entrant, standing: Standing, names: &[TieBreak]) -> EntrantView {
        let mut tie_breaks = TieBreaks::default();
        for (name, quarters) in names.iter().zip(standing.tie_breaks) {
            *match name {
                TieBreak::BuchholzCut1 => &mut tie_breaks.buchholz_cut_1,
                TieBreak::Buchholz => &mut tie_breaks.buchholz,
                TieBreak::Direct => &mut tie_breaks.direct,
                TieBreak::SonnebornBerger => &mut tie_breaks.sonneborn_berger,
            } = Some(quarters as f64 / 4.0);
        }
        EntrantView {
            place: standing.place,
            name: entrant.name.clone(),
            points: points(standing.halves),
            wins: standing.wins,
            draws: standing.draws,
            losses: standing.losses,
            tie_breaks,
            id: entrant.id,
            seed: entrant.entry.seed.map(|seed| seed + 1),
            kind: entrant.entry.kind,
            bot: entrant.is_bot(),
            level: entrant.entry.level,
            byes: standing.byes,
            status: entrant.entry.status,
            sits_out: entrant.entry.sits_out,
            eliminated: standing.out_in.is_some(),
        }
    }
}

impl TieBreaks {
    pub fn get(&self, name: TieBreak) -> Option<f64> {
        match name {
            TieBreak::BuchholzCut1 => self.buchholz_cut_1,
            TieBreak::Buchholz => self.buchholz,
            TieBreak::Direct => self.direct,
            TieBreak::SonnebornBerger => self.sonneborn_berger,
        }
    }
}

impl TieBreakName {
    fn of(tie_break: &TieBreak) -> TieBreakName {
        match tie_break {
            TieBreak::BuchholzCut1 => TieBreakName::BuchholzCut1,
            TieBreak::Buchholz => TieBreakName::Buchholz,
            TieBreak::Direct => TieBreakName::Direct,
            TieBreak::SonnebornBerger => TieBreakName::SonnebornBerger,
        }
    }
}
