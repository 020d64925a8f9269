//! One match on a server, from taking a seat to the result.

use std::io::{Write, stderr};
use std::sync::atomic::Ordering::SeqCst;

use parlour_rules::grid::Move;
use parlour_rules::{PublicJson, Seat};
use serde::Deserialize;
use serde_json::{Value, json};

use super::answers::{Match, Status};
use super::slots::Slot;
use super::{Bot, IS_STOPPING, Result, clock};
use crate::doors::client::{Answer, BREATH, Request};
use crate::doors::programs::{Session, Turn, mark};
use crate::doors::text::harmless_line;
use crate::model::ForfeitCause;

/// Refusals which mean only that the match has moved on, or been paused.
const MOVED_ON: [&str; 3] = ["stale_version", "not_your_turn", "match_over"];

struct Sitting<'a> {
    bot: &'a Bot<'a>,
    session: Option<Session<'a>>,
    slot: Option<Slot<'a>>,
    /// What the program made of this view, in case a pause keeps it from being played.
    answer: Option<(Value, Result<Move, ForfeitCause>)>,
}

pub fn play(bot: &Bot, id: &str) -> Result {
    let mut sitting = Sitting { bot, session: None, slot: None, answer: None };
    let mut current = sitting.sit_down(bot.connection.get(format!("/matches/{id}"))?)?;
    let (mut is_announced, mut is_fresh) = (false, false);
    while !current.status.is_over() {
        let seat = current.your_seats.first().ok_or("it has lost its seat.")?;
        if current.status == Status::Playing && !std::mem::replace(&mut is_announced, true) {
            let (game, opponent) = (&current.game, current.opponent());
            bot.connection.say(&format!(
                "plays {game} as {} against {opponent}: {}",
                mark(seat),
                current.url
            ));
            // A slow start is then partly on the opponent's time.
            sitting.session();
        }
        sitting.decline_offers(&current);
        let next = match current.my_turn() {
            Some(seat) => sitting.take_turn(&current, seat, is_fresh)?,
            None => sitting.wait(&current)?,
        };
        is_fresh = next.version > current.version;
        current = next;
    }
    sitting.stop_program();
    bot.connection.say(&result(&current));
    Ok(())
}

impl<'a> Sitting<'a> {
    fn sit_down(&mut self, current: Match) -> Result<Match> {
        self.bot.check_game(&current.game, Some(&current.view))?;
        if !current.your_seats.is_empty() {
            return Ok(current);
        }
        // Before any clock starts.
        self.slot = Some(self.bot.slots.take());
        let joined = self.post(&current, "/join", json!({}))?;
        if joined.status == Status::Open {
            self.bot
                .connection
                .say(&format!("has a seat, and waits for the start: {}", joined.url));
        }
        Ok(joined)
    }

    fn take_turn(&mut self, current: &Match, seat: Seat, is_fresh: bool) -> Result<Match> {
        let known =
            self.answer.take().filter(|(view, answer)| *view == current.view || answer.is_err());
        let answer = match known {
            Some((_, answer)) => answer,
            None => self.ask_program(current, seat, is_fresh)?,
        };
        let sent = match answer {
            Ok(chosen) => self.post(
                current,
                "/actions",
                json!({"action": chosen.action(), "version": current.version}),
            ),
            Err(cause) => self.post(current, "/resign", json!({"forfeit": cause})),
        };
        match sent {
            Err(problem) if MOVED_ON.contains(&problem.code.as_str()) => {
                self.answer = Some((current.view.clone(), answer));
                std::thread::sleep(BREATH);
                self.bot.connection.get(current.path(""))
            }
            // In a party only the host ends a match.
            Err(problem) if problem.code == "forbidden" && answer.is_err() => {
                self.post(current, "/leave", json!({}))?;
                Err("it has left its seat, since the match is the host's to end.".to_owned())
            }
            sent => Ok(sent?),
        }
    }

    fn ask_program(
        &mut self,
        current: &Match,
        seat: Seat,
        is_fresh: bool,
    ) -> Result<Result<Move, ForfeitCause>> {
        let moves =
            current.legal_actions.iter().map(Move::deserialize).collect::<Result<Vec<_>, _>>();
        let moves = &moves.map_err(|_| "this version cannot read that match's moves.")?;
        let (view, timing) =
            (&PublicJson::new(&current.view), clock::timing(self.bot, current, seat, is_fresh));
        let turn = Turn { game: &current.game, seat, view, moves, timing };
        let chosen = self.session().choose(&turn, &mut rand::rng());
        let pace = clock::pace(self.bot, current, seat, is_fresh);
        std::thread::sleep(pace.saturating_sub(self.session().time_taken()));
        let log = self.session().take_log();
        // Its program has been ended along with this process, which is about to exit.
        while IS_STOPPING.load(SeqCst) {
            std::thread::park();
        }
        Ok(chosen.inspect(|_| self.show_log(&log)).map_err(|fault| {
            let lesson =
                fault.lesson(&self.bot.connection.name, &format!("against {}", current.opponent()));
            let _ = writeln!(stderr(), "{lesson}");
            fault.cause
        }))
    }

    /// Until the next version, or for the length of a long poll.
    fn wait(&mut self, current: &Match) -> Result<Match> {
        let next: Match =
            self.bot.connection.get(current.path(&format!("?after={}", current.version)))?;
        if next.version <= current.version {
            // Each line has the whole board, so a new process can take over at the next turn.
            if self.bot.slots.are_wanted() {
                self.stop_program();
            }
            std::thread::sleep(BREATH);
        }
        Ok(next)
    }

    /// The protocol has no word for them, and whoever made one should not wait for an answer.
    fn decline_offers(&self, current: &Match) {
        for offer in
            current.offers.iter().filter(|it| it.seats.among(current.your_seats).is_empty())
        {
            let _: Answer<Value> = self
                .bot
                .connection
                .call(&Request::delete(current.path(&format!("/offers/{}", offer.kind))));
        }
    }

    fn session(&mut self) -> &mut Session<'a> {
        self.slot.get_or_insert_with(|| self.bot.slots.take());
        self.session.get_or_insert_with(|| Session::start(self.bot.contestant))
    }

    fn stop_program(&mut self) {
        if let Some(mut session) = self.session.take() {
            session.dismiss();
            self.show_log(&session.finish());
        }
        self.slot = None;
    }

    /// A whole folder's logs would bury everything else.
    fn show_log(&self, log: &str) {
        for line in log.lines().filter(|_| self.bot.plan.contestants.len() == 1) {
            let _ = writeln!(stderr(), "{}", harmless_line(line));
        }
    }

    fn post(&self, current: &Match, route: &str, body: Value) -> Answer<Match> {
        self.bot.connection.call(&Request::post(current.path(route), body))
    }
}

fn result(ended: &Match) -> String {
    let opponent = ended.opponent();
    let Some((outcome, seat)) = ended.result.as_ref().zip(ended.your_seats.first()) else {
        return format!("the match against {opponent} was cancelled.");
    };
    let [own, other] = [seat, seat.opponent()].map(|seat| outcome.places.get(seat.index()));
    let how = match outcome.reason.as_str() {
        _ if outcome.forfeit.is_some() => " by forfeit",
        "resignation" => " by resignation",
        "timeout" => " on time",
        _ => "",
    };
    let verb = if own == other {
        "drew"
    } else if own < other {
        "won"
    } else {
        "lost"
    };
    format!("{verb} against {opponent}{how}.")
}
