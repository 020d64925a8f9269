//! From an action to the last of a party's sockets, for sixty phones against two.
//!
//! `cargo bench --bench party`.

#[path = "../tests/server/harness/mod.rs"]
#[allow(dead_code, unused_imports)]
mod harness;

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use harness::{Party, Server, Socket, median, millis_since};
use serde_json::json;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let server = Server::start();
    let mut parties = [seated(&server, 2).await, seated(&server, 60).await];
    // It never reads.
    let _stalled = server.stranger().listen(&parties[1].0.path).await.unwrap();
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..500 {
        for ((party, sockets), times) in parties.iter_mut().zip(&mut times) {
            tokio::time::sleep(Duration::from_millis(5)).await;
            let began = Instant::now();
            let heard = async {
                join_all(sockets.iter_mut().map(Socket::frame)).await;
                millis_since(began)
            };
            times.push(tokio::join!(party.try_to(json!({"type": "skip_turn"})), heard).1);
        }
    }
    let [two, sixty] = times.map(median);
    println!("to the last socket: {two:.2} ms for 2, {sixty:.2} ms for 60, {:.2}×", sixty / two);
}

async fn seated(server: &Server, phones: usize) -> (Party, Vec<Socket>) {
    let began = Instant::now();
    let party = Party::gather(server, phones.min(4), phones, json!({})).await;
    println!("{phones} phones joined in {:.2} s", began.elapsed().as_secs_f64());
    party.direct("start").await;
    let sockets = join_all(party.phones.iter().map(async |phone| {
        let mut socket = phone.listen(&party.path).await.unwrap();
        socket.frame().await.unwrap();
        socket
    }));
    let sockets = sockets.await;
    (party, sockets)
}
