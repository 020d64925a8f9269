use serde_json::{Value, json};

use super::{Answer, Client, Server, with};

pub struct Tournament {
    pub host: Client,
    pub path: String,
}

/// A request for a Swiss of tic-tac-toe.
pub fn club_night(more: Value) -> Value {
    with(json!({"name": "Club night", "game": "tic-tac-toe", "format": "swiss"}), more)
}

impl Tournament {
    pub async fn at(server: &Server, more: Value) -> Tournament {
        Tournament::made_by(server.guest("Host").await, more).await
    }

    pub async fn made_by(host: Client, more: Value) -> Tournament {
        let made = host.post("/tournaments", club_night(more)).await.created();
        Tournament { host, path: format!("/tournaments/{}", made["id"].as_str().unwrap()) }
    }

    pub async fn entrant(&self, server: &Server, name: &str) -> Client {
        let client = server.guest(name).await;
        client.ask(&self.path, "join").await.ok();
        client
    }

    pub async fn try_to(&self, action: Value) -> Answer {
        self.host.post(&format!("{}/host-actions", self.path), json!({"action": action})).await
    }

    pub async fn direct(&self, kind: &str) -> Value {
        self.try_to(json!({"type": kind})).await.ok()
    }

    /// What is under the tournament's path, as its host.
    pub async fn read(&self, rest: &str) -> Value {
        self.host.get(&format!("{}{rest}", self.path)).await.ok()
    }

    /// Follows it by long polls, as `reader`.
    pub async fn until(&self, reader: &Client, fits: impl Fn(&Value) -> bool) -> Value {
        let mut version = 0;
        loop {
            let shown = reader.get(&format!("{}?after={version}", self.path)).await.ok();
            if fits(&shown) {
                return shown;
            }
            assert_ne!(shown["version"], version, "nothing more happens in {shown}");
            version = shown["version"].as_i64().unwrap();
        }
    }

    /// The path of the entrant's match in play, once they have one.
    pub async fn match_of(&self, entrant: &Client) -> String {
        let shown = self.until(entrant, |shown| shown["you"]["match"].is_string()).await;
        format!("/matches/{}", shown["you"]["match"].as_str().unwrap())
    }
}
