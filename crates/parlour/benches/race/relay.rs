//! A server with no rules and no store, which answers each message with a fixed one to both seats.
//! Its rate is what the driver and the kernel's sockets allow any server.

use std::collections::HashMap;

use futures_util::{SinkExt, StreamExt};
use tokio::net::{TcpListener, TcpStream};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, accept_async_with_config};

/// About as long as Parlour's.
pub static NEWS: [u8; 1000] = [b'.'; 1000];

/// A socket's first message names its table.
pub async fn serve() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    println!("port {}", listener.local_addr().unwrap().port());
    let mut waiting = HashMap::new();
    loop {
        let stream = listener.accept().await.unwrap().0;
        stream.set_nodelay(true).unwrap();
        let config = WebSocketConfig::default().read_buffer_size(512);
        let mut socket = accept_async_with_config(stream, Some(config)).await.unwrap();
        let table = socket.next().await.unwrap().unwrap().into_data();
        match waiting.remove(&table) {
            Some(first) => drop(tokio::spawn(relay([first, socket]))),
            None => drop(waiting.insert(table, socket)),
        }
    }
}

async fn relay(mut seats: [WebSocketStream<TcpStream>; 2]) -> Option<()> {
    for turn in 0.. {
        seats[turn % 2].next().await?.ok()?;
        for seat in &mut seats {
            seat.send(Message::binary(&NEWS[..])).await.ok()?;
        }
    }
    None
}
