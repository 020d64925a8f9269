//! A match in memory, with a clock that only the test moves.

use std::time::Duration;

use parlour_rules::{Seat, Seats, Viewer, catalog};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde_json::{Value, from_value, json};

use crate::model::{Code, Error, Kind, Match, Moment, Now, Party, Player, PlayerId, Table};
pub use crate::model::{Code::*, Holder, OfferKind::*, Stage};
pub use crate::table::Command::{Decline, DropOffer, Expel, Leave, Offer, Wait};
use crate::table::{Actor, Command, InMemory, Plan, Request};

/// One of the accounts that tests seat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Who(pub usize);

pub const NAMES: [&str; 7] = ["Ada", "Bo", "Carol", "Dee", "Ivy", "Liz", "Sid"];
pub const ADA: Who = Who(0);
pub const BO: Who = Who(1);
pub const CAROL: Who = Who(2);
pub const DEE: Who = Who(3);
pub const IVY: Who = Who(4);
pub const LIZ: Who = Who(5);
pub const SID: Who = Who(6);

pub const ANSWERS: [&str; 4] = ["Quartz vixen", "Jumbo kayak", "Fudge whisk", "Plump zebra"];
pub const JOIN: Command = Command::Join { seat: None };
pub const RESIGN: Command = Command::Resign { seat: None };
pub const CANCEL: Command = Command::Cancel;

impl Who {
    pub fn id(self) -> PlayerId {
        format!("{:026}", self.0 + 1).parse().unwrap()
    }

    pub fn player(self) -> Player {
        self.called(NAMES[self.0])
    }

    pub fn called(self, name: &str) -> Player {
        Player::new(self.id(), name.parse().unwrap(), Kind::Account)
    }

    pub fn seated(self) -> Holder {
        Holder::Player { player: self.id() }
    }

    pub fn invited(self) -> Holder {
        Holder::Invited { player: self.id() }
    }

    pub fn device(self) -> Holder {
        Holder::local("Gran".parse().unwrap(), self.id())
    }
}

pub fn team(members: &[Who]) -> Holder {
    let members = members.iter().map(|who| who.id()).collect();
    Holder::Team { name: "Owls".parse().unwrap(), members, turns: 0, invited: false }
}

pub fn computer() -> Holder {
    Holder::Computer { level: parlour_engines::Level::BEST }
}

pub fn seat(index: usize) -> Seat {
    index.try_into().unwrap()
}

pub fn seats(indexes: &[usize]) -> Seats {
    indexes.iter().copied().map(seat).collect()
}

pub fn play(action: Value) -> Command {
    Command::Play { action, seat: None }
}

pub fn plain(kind: &str) -> Command {
    play(json!({"type": kind}))
}

pub fn solve(text: &str) -> Command {
    play(json!({"type": "solve", "text": text}))
}

pub fn host(action: Value) -> Command {
    let action = if action.is_string() { json!({"type": action}) } else { action };
    Command::of_host(&action).unwrap()
}

/// A plan, with the steps that tests take to make one.
pub struct Setting(pub Plan);

impl Setting {
    pub fn of(game: &str, creator: Who, holders: impl Into<Vec<Holder>>) -> Setting {
        let table = Table::new(creator.id(), holders.into());
        let everyone = (0..NAMES.len()).map(|at| Who(at).player());
        let people = everyone.filter(|one| table.participants().contains(&one.id)).collect();
        Setting(Plan::new(catalog::find(game).unwrap(), json!({}), table, people))
    }

    /// Between Ada and Bo. It is rated, unless `unrated` follows.
    pub fn duel() -> Setting {
        Setting::of("tic-tac-toe", ADA, [ADA.seated(), BO.seated()])
    }

    pub fn wheel(creator: Who, holders: impl Into<Vec<Holder>>) -> Setting {
        let puzzles = ANSWERS.map(|answer| json!({"answer": answer}));
        Setting::of("wheel", creator, holders)
            .options(json!({"rounds": 2, "wedges": [500], "puzzles": puzzles}))
    }

    /// Hosted by Carol.
    pub fn party(holders: impl Into<Vec<Holder>>) -> Setting {
        Setting::wheel(CAROL, holders).hosted()
    }

    pub fn hosted(mut self) -> Setting {
        self.0.table.party = Some(Party::hosted_by(self.0.table.creator));
        self
    }

    pub fn unrated(mut self) -> Setting {
        self.0.people[0].kind = Kind::Guest;
        self
    }

    pub fn options(mut self, more: Value) -> Setting {
        self.0.options.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        self
    }

    pub fn clock(mut self, seconds: u32, increment: u32) -> Setting {
        self.0.table.clock = from_value(json!({"seconds": seconds, "increment": increment})).ok();
        self
    }

    pub fn open(self) -> Sitting {
        let (now, mut chance) = (Moment::from_millis(1 << 40), SmallRng::seed_from_u64(1));
        let played = InMemory::open(self.0, Now { wall: now, play: now }, &mut chance).unwrap();
        Sitting { played, now, chance }
    }

    /// A hosted match, after its start.
    pub fn start(self) -> Sitting {
        let mut table = self.open();
        table.direct("start");
        table
    }
}

#[derive(Clone)]
pub struct Sitting {
    pub played: InMemory,
    pub now: Moment,
    pub chance: SmallRng,
}

impl std::ops::Deref for Sitting {
    type Target = Match;

    fn deref(&self) -> &Match {
        self.played.current()
    }
}

impl Sitting {
    pub fn send(
        &mut self,
        actor: Actor,
        command: &Command,
        version: Option<i64>,
    ) -> Result<(), Error> {
        let now = Now { wall: self.now, play: self.now };
        self.played.apply(Request { actor, command, version }, now, &mut self.chance)
    }

    pub fn attempt(&mut self, who: Who, command: Command) -> Result<(), Code> {
        self.send(Actor::Player(&who.player()), &command, None).map_err(|refusal| refusal.code)
    }

    /// The reason for which it is refused.
    #[track_caller]
    pub fn refusal(&mut self, who: Who, command: Command) -> String {
        self.send(Actor::Player(&who.player()), &command, None).unwrap_err().statement.reason
    }

    #[track_caller]
    pub fn by(&mut self, who: Who, command: Command) -> &mut Sitting {
        self.send(Actor::Player(&who.player()), &command, None).unwrap();
        self
    }

    /// By Carol, who hosts.
    #[track_caller]
    pub fn direct(&mut self, action: impl Into<Value>) -> &mut Sitting {
        self.by(CAROL, host(action.into()))
    }

    #[track_caller]
    pub fn by_server(&mut self, command: Command) -> &mut Sitting {
        self.send(Actor::Server, &command, None).unwrap();
        self
    }

    /// Lets time pass, and does what falls due.
    pub fn wait(&mut self, span: Duration) -> &mut Sitting {
        self.now = self.now + span;
        self.by_server(Wait)
    }

    /// Each is the first legal action, by whoever holds the seat to act.
    #[track_caller]
    pub fn moves(&mut self, count: usize) -> &mut Sitting {
        for _ in 0..count {
            let seat = self.to_act().first().unwrap();
            let action = json!(self.position.actions(seat)[0]);
            let holder = self.table.holder(seat).people().first();
            let player = holder.map(|&id| self.person(id).unwrap().clone());
            let actor = player.as_ref().map_or(Actor::Computer(seat), Actor::Player);
            self.send(actor, &Command::Play { action, seat: Some(seat) }, None).unwrap();
        }
        self
    }

    pub fn after_moves(mut self, count: usize) -> Sitting {
        self.moves(count);
        self
    }

    pub fn rematch(&mut self, asker: Who) -> Sitting {
        let now = Now { wall: self.now, play: self.now };
        let played = self.played.rematch(asker.id(), now, &mut self.chance).unwrap();
        Sitting { played, ..self.clone() }
    }

    pub fn view(&self) -> Value {
        json!(self.position.view(Viewer::SPECTATOR))
    }

    /// Its rows, joined by slashes.
    pub fn board(&self) -> String {
        from_value::<Vec<String>>(self.view()["board"].take()).unwrap().join("/")
    }

    pub fn result(&self) -> Value {
        json!(self.outcome())
    }

    pub fn standing_offers(&self) -> Value {
        json!(Vec::from_iter(self.table.offers.standing()))
    }

    /// Every notice of the history, as the player reads it now.
    pub fn heard_by(&self, who: Who) -> String {
        let heard = self.played.versions().iter().flat_map(|earlier| {
            earlier.step.notices(self.viewer_at(Some(who.id()), earlier.version))
        });
        json!(Vec::from_iter(heard)).to_string()
    }

    pub fn name_of(&self, who: Who) -> String {
        self.known_as(who.id()).unwrap().to_string()
    }
}
