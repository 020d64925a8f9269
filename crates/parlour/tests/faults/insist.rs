//! A client that outlasts any fault.

use std::time::Duration;

use rand::RngExt;
use rand::rngs::SmallRng;
use serde_json::Value;
use tokio::time::{sleep, timeout};

use crate::harness::Client;

pub const PAUSE: Duration = Duration::from_millis(10);

/// Repeats one request, at any node, until it is answered. Some attempts hang up halfway.
pub async fn insist(
    nodes: &[Client],
    method: &str,
    path: &str,
    body: Value,
    chance: &mut SmallRng,
) -> Value {
    let (key, path) = (chance.random::<u128>().to_string(), format!("/api/v1{path}"));
    for _ in 0..5000 {
        let client = nodes[chance.random_range(0..nodes.len())].with("idempotency-key", &key);
        let patience = Duration::from_millis(if chance.random_ratio(1, 10) {
            chance.random_range(1..20)
        } else {
            30_000
        });
        match timeout(patience, client.try_send(method, &path, body.to_string())).await {
            Ok(Ok(answer)) if answer.status != 503 => {
                return answer.json(if answer.status == 201 { 201 } else { 200 });
            }
            _ => sleep(PAUSE).await,
        }
    }
    panic!("no node answers");
}
