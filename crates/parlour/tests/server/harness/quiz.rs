use serde_json::{Value, json};

use super::{Answer, Client, Server, path_of, with};

pub const ANIMALS: [&str; 3] = ["jirafa", "león", "ballena"];

pub struct Quiz {
    pub host: Client,
    pub path: String,
}

/// Someone who has joined, with the path of their match.
pub struct Pupil {
    pub client: Client,
    pub path: String,
}

/// A request for a quiz of [`ANIMALS`] at their own pace.
pub fn animals(more: Value) -> Value {
    let puzzles = ANIMALS.map(|answer| json!({"category": "Animal", "answer": answer}));
    with(json!({"name": "Animales", "language": "es", "pace": "own", "puzzles": puzzles}), more)
}

impl Quiz {
    pub async fn of_animals(server: &Server, more: Value) -> Quiz {
        Quiz::set_by(server.guest("Teacher").await, animals(more)).await
    }

    pub async fn set_by(host: Client, request: Value) -> Quiz {
        let made = host.post("/quizzes", request).await.created();
        Quiz { host, path: format!("/quizzes/{}", made["id"].as_str().unwrap()) }
    }

    pub async fn try_to_join(&self, client: &Client, request: Value) -> Answer {
        client.post(&format!("{}/join", self.path), request).await
    }

    pub async fn pupil(&self, server: &Server, name: &str) -> Pupil {
        let client = server.guest("Guest").await;
        let path = path_of(&self.try_to_join(&client, json!({"name": name})).await.ok());
        Pupil { client, path }
    }

    pub async fn try_to(&self, action: Value) -> Answer {
        self.host.post(&format!("{}/host-actions", self.path), json!({"action": action})).await
    }

    pub async fn direct(&self, kind: &str) -> Value {
        self.try_to(json!({"type": kind})).await.ok()
    }

    /// A route under the quiz, as its host.
    pub async fn read(&self, route: &str) -> Value {
        self.host.get(&format!("{}/{route}", self.path)).await.ok()
    }
}

impl Pupil {
    pub async fn solve(&self, text: &str) -> Value {
        self.client.act(&self.path, json!({"type": "solve", "text": text})).await.ok()
    }

    pub async fn call(&self, letter: &str) -> Value {
        self.client.act(&self.path, json!({"type": "call", "letter": letter})).await.ok()
    }

    pub async fn choose(&self, kind: &str) -> Value {
        self.client.act(&self.path, json!({"type": kind})).await.ok()
    }

    pub async fn view(&self) -> Value {
        self.client.get(&self.path).await.ok()["view"].take()
    }
}
