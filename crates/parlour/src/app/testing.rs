//! An app on a real database, with a clock that only the test moves.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use rand::SeedableRng;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::players::NewGuest;
use super::{Addresses, App, Caller, Luck, Reach, Result, Settings, Site};
use crate::model::{Clock, Match, MatchId, Moment};
use crate::store::tests::{Scratch, open};

/// 2030-01-01 at noon, UTC.
const START: i64 = 1_893_499_200_000;

pub struct Room {
    pub app: App,
    pub scratch: Scratch,
    now: Arc<Mutex<(Moment, Instant)>>,
}

pub fn here() -> super::Peer {
    std::net::IpAddr::from([127, 0, 0, 1]).into()
}

pub fn request<T: DeserializeOwned>(body: Value) -> T {
    serde_json::from_value(body).unwrap()
}

impl Room {
    pub fn new() -> Room {
        Room::with(Settings::default())
    }

    pub fn with(settings: Settings) -> Room {
        let now = Arc::new(Mutex::new((Moment::from_millis(START), Instant::now())));
        let scratch = Scratch::new();
        Room { app: app_on(&scratch, &now, settings), scratch, now }
    }

    /// Another process on the same database, which shares nothing in memory with this one.
    pub fn other_node(&self) -> App {
        app_on(&self.scratch, &self.now, self.app.settings.clone())
    }

    pub fn wait(&self, span: Duration) {
        let mut now = self.now.lock().unwrap();
        *now = (now.0 + span, now.1 + span);
    }

    /// No time passes.
    pub fn set_wall_clock(&self, to: Moment) {
        self.now.lock().unwrap().0 = to;
    }

    /// Another node, whose wall clock is `error` ahead. The returned function lets its time pass.
    pub fn node_ahead_by(&self, error: Duration) -> (App, impl Fn(Duration) + use<>) {
        let now = Arc::new(Mutex::new((self.app.now() + error, Instant::now())));
        let app = app_on(&self.scratch, &now, self.app.settings.clone());
        (app, move |span| {
            let mut now = now.lock().unwrap();
            *now = (now.0 + span, now.1 + span);
        })
    }

    pub async fn guest(&self, name: &str) -> Caller {
        let request: NewGuest = request(json!({"name": name}));
        Caller::new(self.app.players().create_guest(None, request).await.unwrap().player)
    }

    /// Its address is its name at example.org.
    pub async fn account(&self, name: &str) -> Caller {
        let body = json!({"name": name, "password": "correct horse", "email": format!("{name}@example.org")});
        Caller::new(self.app.players().sign_up(None, None, request(body)).await.unwrap().player)
    }

    /// A match of tic-tac-toe that has just started. `more` adds to the request.
    pub async fn duel(&self, first: &Caller, second: &Caller, more: Value) -> MatchId {
        let body = json!({"game": "tic-tac-toe", "seats": [{"kind": "me"}, {"kind": "open"}]});
        let id = self.create(first, with(body, more)).await.id;
        self.join(id, second).await.unwrap().id
    }

    pub async fn create(&self, caller: &Caller, body: Value) -> Arc<Match> {
        self.app.matches().create(caller, request(body)).await.unwrap()
    }

    pub async fn load(&self, id: MatchId) -> Arc<Match> {
        self.app.matches().load(id).await.unwrap()
    }

    pub async fn join(&self, id: MatchId, caller: &Caller) -> Result<Arc<Match>> {
        self.app.matches().join(self.load(id).await, caller, Default::default()).await
    }

    pub async fn act(&self, id: MatchId, caller: &Caller, action: Value) -> Result<Arc<Match>> {
        self.app
            .matches()
            .act(self.load(id).await, caller, request(json!({"action": action})))
            .await
    }

    /// The match as JSON, as a spectator is sent it.
    pub async fn seen(&self, id: MatchId) -> Value {
        serde_json::to_value(self.app.match_view(&*self.load(id).await, None)).unwrap()
    }
}

/// `body` with the fields of `more` added.
pub fn with(mut body: Value, more: Value) -> Value {
    body.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    body
}

pub fn place(row: usize, col: usize) -> Value {
    json!({"type": "place", "row": row, "col": col})
}

fn app_on(scratch: &Scratch, now: &Arc<Mutex<(Moment, Instant)>>, settings: Settings) -> App {
    let site =
        Site::new(Addresses::public(&"https://parlour.test".parse().unwrap(), Reach::Public), "");
    let luck = Luck::Seeded(Mutex::new(SeedableRng::seed_from_u64(1)));
    App::new(Arc::new(open(scratch).unwrap()), site, settings, Clock::Manual(now.clone()), luck)
}
