use futures_util::future::join_all;
use serde_json::{Value, json};

use super::{Answer, Client, Server};

/// A hosted match of the wheel with teams, which has not started.
pub struct Party {
    pub host: Client,
    /// In the order of their seats.
    pub phones: Vec<Client>,
    pub path: String,
}

impl Party {
    /// The phones all join at once.
    pub async fn gather(server: &Server, teams: usize, phones: usize, options: Value) -> Party {
        let host = server.guest("Host").await;
        let seats = vec![json!({"kind": "team"}); teams];
        let path = host
            .create(json!({"game": "wheel", "hosted": true, "seats": seats, "options": options}))
            .await;
        let join = async |number| {
            let phone = server.guest(&format!("Phone {number}")).await;
            (
                phone.post(&format!("{path}/join"), json!({})).await.ok()["your_seats"][0].as_u64(),
                phone,
            )
        };
        let mut phones = join_all((0..phones).map(join)).await;
        phones.sort_by_key(|(seat, _)| *seat);
        Party { host, phones: phones.into_iter().map(|(_, phone)| phone).collect(), path }
    }

    pub async fn try_to(&self, action: Value) -> Answer {
        self.host.post(&format!("{}/host-actions", self.path), json!({"action": action})).await
    }

    pub async fn direct(&self, kind: &str) -> Value {
        self.try_to(json!({"type": kind})).await.ok()
    }
}
