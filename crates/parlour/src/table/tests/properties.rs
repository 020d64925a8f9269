//! Random actors send random commands, and an observer who knows only what was accepted checks
//! each step.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use parlour_rules::{Chance, Reason, Viewer};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde_json::{from_value, json};

use super::random;
use super::sitting::*;
use crate::model::{Change, DAY, Match, OfferKind, PlayerId, Table};
use crate::table::{Actor, Command, Possible, Right, check};

const MATCHES: u64 = 1500;
const COMMANDS: usize = 300;

#[derive(Default)]
struct Observer {
    movers: HashSet<PlayerId>,
    moves: usize,
    consents: Vec<(OfferKind, PlayerId)>,
    hosts: HashSet<PlayerId>,
    /// Each wrong solve, with those who were in its seat.
    slips: Vec<(String, Vec<PlayerId>)>,
    /// How often each thing that a check is about has happened, so that no check is idle.
    seen: HashMap<&'static str, usize>,
}

impl Observer {
    fn count(&mut self, what: &'static str) {
        *self.seen.entry(what).or_default() += 1;
    }

    fn accepted(&mut self, me: PlayerId, command: &Command, before: &Match, after: &Match) {
        match command {
            Command::Play { .. } => {
                self.movers.insert(me);
                self.moves += 1;
                let mine = self.consents.clone();
                self.consents.retain(|&(kind, _)| mine.contains(&(kind, me)));
            }
            Command::Cancel => self.consents.push((Cancel, me)),
            Command::Offer(kind) => self.consents.push((*kind, me)),
            Command::DropOffer(kind) => self.consents.retain(|&given| given != (*kind, me)),
            Command::BecomeHost { invited_by } => {
                assert!(self.hosts.contains(invited_by));
                self.hosts.insert(me);
            }
            Command::Host(_) | Command::Direct(_) => assert!(self.hosts.contains(&me)),
            _ => {}
        }
        if after.version > before.version && after.step.changes.contains(&Change::HostRevoked) {
            self.hosts.retain(|&host| after.table.is_host(host));
            self.count("revoked hosts");
        }
        if before.stage == Stage::Playing && before.is_rated() {
            self.check_rated_step(me, command, before, after);
        }
    }

    /// No rated result changes without play or consent.
    fn check_rated_step(&mut self, me: PlayerId, command: &Command, before: &Match, after: &Match) {
        let player = |seat| before.table.holder(seat).player().unwrap();
        let still_in = before.table.all_seats().except(before.position.dropped_out());
        let all_agree =
            |kind| still_in.iter().all(|it| self.consents.contains(&(kind, player(it))));
        assert!(after.version == before.version || still_in.iter().any(|it| player(it) == me));
        assert!(after.step.changes.iter().all(|change| change.goes_back_to().is_none()));
        match (after.stage, after.outcome().map(|outcome| outcome.reason)) {
            (Stage::Cancelled, _) if self.moves >= 2 => {
                assert!(all_agree(Cancel));
                self.count("rated matches cancelled by consent");
            }
            (_, Some(Reason::Agreement)) => {
                assert!(all_agree(Draw));
                self.count("rated draws by agreement");
            }
            (_, Some(Reason::Resignation)) => assert!(matches!(command, Command::Resign { .. })),
            (_, Some(_)) => assert!(matches!(command, Command::Play { .. })),
            _ => {}
        }
    }

    fn note_slip(&mut self, after: &Match) {
        let everyone = Viewer::at(after.table.all_seats());
        for notice in after.step.notices(everyone).iter().map(|notice| json!(notice)) {
            if let Some(text) = notice["text"].as_str().filter(|text| text.starts_with("slip")) {
                // A game of one seat does not name it.
                let seat = notice.get("seat").cloned().unwrap_or(json!(0));
                let holder = after.table.holder(from_value(seat).unwrap());
                self.slips.push((text.to_owned(), holder.people().to_vec()));
                self.count("wrong solves");
            }
        }
    }

    fn check_secrets(&self, table: &Sitting) {
        for who in (0..NAMES.len()).map(Who) {
            let may_see =
                check(table, Actor::Player(&who.player()), Right::SeeAsHost, None).is_ok();
            assert_eq!(may_see, self.hosts.contains(&who.id()));
            let heard = if self.slips.is_empty() { String::new() } else { table.heard_by(who) };
            for (text, knowers) in &self.slips {
                // A host answers for the seats that they name, and hears those without a phone.
                let may_hear = knowers.contains(&who.id()) || self.hosts.contains(&who.id());
                assert!(may_hear || !heard.contains(text), "{who:?} reads {text}");
            }
        }
    }

    fn check_end(&mut self, ended: &Match) {
        if ended.stage == Stage::Finished && ended.is_rated() {
            assert!(ended.table.seats.iter().all(|it| self.movers.contains(&it.player().unwrap())));
            self.count("rated results");
        }
    }
}

/// What a viewer is told that they can do is accepted.
fn check_possible(table: &Sitting, who: Who) {
    for name in from_value::<Vec<String>>(json!(Possible::to(table, who.id()))).unwrap() {
        let command = match name.as_str() {
            "resign" => {
                let still_in = table.table.all_seats().except(table.position.dropped_out());
                Command::Resign { seat: still_in.first().filter(|_| table.table.is_host(who.id())) }
            }
            "cancel" => CANCEL,
            "rematch" => Command::Rematch(table.id),
            offer => Offer(from_value(json!(offer.strip_prefix("offer_"))).unwrap()),
        };
        assert_eq!(table.clone().attempt(who, command), Ok(()), "{name}");
    }
}

fn check_replay(table: &Sitting) {
    let (rules, versions) = (table.rules, table.played.versions());
    let mut position = rules.unseal_position(&versions[0].position.seal()).unwrap();
    for events in versions[1..].iter().filter_map(|later| later.step.events.as_ref()) {
        position = position.after(&rules.unseal_events(&events.seal()).unwrap());
    }
    assert_eq!(position.seal(), table.position.seal());
    assert_eq!(from_value::<Table>(json!(table.table)).unwrap(), *table.table);
    assert!(versions.iter().map(|one| one.version).eq(1..=table.version));
}

fn play_at_random(seed: u64, observer: &mut Observer) {
    let chance: &mut dyn Chance = &mut SmallRng::seed_from_u64(seed);
    let mut table = random::setting(chance).open();
    let people: Vec<_> = (0..NAMES.len()).map(|at| Who(at).id()).collect();
    observer.hosts = table.table.hosts().iter().copied().collect();
    for _ in 0..COMMANDS {
        table.wait(Duration::from_millis(chance.below(400) as u64));
        if table.computer_due_at().is_some_and(|at| at <= table.now) {
            let seat = table.to_act().among(table.table.computers()).first().unwrap();
            let action = json!(chance.pick(&table.position.actions(seat)));
            let _ = table.send(Actor::Computer(seat), &play(action), None);
        }
        // Most commands come from people who are at the table.
        let insider =
            chance.pick(&table.table.participants()).copied().filter(|_| chance.percent(60));
        let who =
            Who(insider.map_or(chance.below(NAMES.len()), |id| people.binary_search(&id).unwrap()));
        let (before, command) = (
            table.played.versions().last().unwrap().clone(),
            random::command(&table, &people, chance),
        );
        match table.attempt(who, command.clone()) {
            Ok(()) => observer.accepted(who.id(), &command, &before, &table),
            Err(_) => {
                assert!(table.version == before.version || before.overdue(table.now).is_some())
            }
        }
        if table.version > before.version {
            observer.note_slip(&table);
            if table.step.changes.iter().any(|change| change.goes_back_to().is_some()) {
                observer.count("steps back");
            }
        }
        if chance.percent(3) {
            check_possible(table.wait(Duration::ZERO), who);
        }
        if !table.stage.is_live() {
            break;
        }
    }
    observer.check_secrets(&table);

    // Every match can end: even if nobody does anything more.
    for _ in 0..1000 {
        if table.stage.is_live() {
            table.wait(DAY * 32);
        }
    }
    assert!(!table.stage.is_live());
    observer.check_end(&table);
    check_replay(&table);
}

#[test]
fn random_commands_keep_results_honest_and_secrets_secret_and_every_match_ends_and_replays() {
    let mut seen = HashMap::new();
    for seed in 0..MATCHES {
        // Shown only if the test fails.
        println!("seed {seed}");
        let mut observer = Observer { seen, ..Observer::default() };
        play_at_random(seed, &mut observer);
        seen = observer.seen;
    }
    assert!(seen.len() == 6 && seen.values().all(|&count| count >= 5), "{seen:?}");
}
