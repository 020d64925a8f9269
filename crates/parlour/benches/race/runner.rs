//! Each server under test, and how a match is set up on it. The driver speaks each one's protocol
//! itself, so that no client library's cost is measured.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::harness::{Client, DRAW, Server, place, tic_tac_toe};

const PEERS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/race/peers");
// Colyseus's codes for its messages.
const JOIN_ROOM: u8 = 10;
const ROOM_DATA: u8 = 13;
const ROOM_STATE: u8 = 14;
const ROOM_STATE_PATCH: u8 = 15;

pub enum Runner {
    /// With several nodes, the two sockets of a match are on different ones.
    Parlour(Vec<Server>),
    Colyseus(Peer),
    Boardgame(Peer),
    Relay(Peer),
}

pub struct Peer {
    process: Child,
    address: String,
}

/// A seat's socket, and what it sends for each of the nine moves.
pub struct Seat {
    socket: WebSocketStream<TcpStream>,
    pub moves: Vec<Message>,
    /// How a message that tells of a move begins.
    news: &'static [u8],
}

impl Peer {
    pub fn install() {
        if !std::path::Path::new(PEERS).join("node_modules").exists() {
            assert!(Command::new("npm").arg("ci").current_dir(PEERS).status().unwrap().success());
        }
    }

    pub fn in_node(script: &str) -> Peer {
        Peer::start(
            Command::new("node").arg(script).current_dir(PEERS).env("NODE_ENV", "production"),
        )
    }

    pub fn relay() -> Peer {
        Peer::start(Command::new(std::env::current_exe().unwrap()).arg("relay"))
    }

    fn start(command: &mut Command) -> Peer {
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(process.stdout.as_mut().unwrap()).lines();
        let address = lines
            .find_map(|line| Some(format!("127.0.0.1:{}", line.unwrap().strip_prefix("port ")?)))
            .unwrap();
        Peer { process, address }
    }

    async fn post(&self, path: &str, body: Value) -> Value {
        let client = Client::new(&format!("http://{}", self.address))
            .with("content-type", "application/json");
        client.send("POST", path, body.to_string()).await.ok()
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Runner {
    pub fn processes(&self) -> Vec<u32> {
        match self {
            Runner::Parlour(nodes) => nodes.iter().map(|node| node.process.id()).collect(),
            Runner::Colyseus(peer) | Runner::Boardgame(peer) | Runner::Relay(peer) => {
                vec![peer.process.id()]
            }
        }
    }

    /// Two new players in a new match, ready for the first move.
    pub async fn seat(&self, number: usize) -> [Seat; 2] {
        match self {
            Runner::Parlour(nodes) => {
                at_parlour([0, 1].map(|seat| &nodes[(number + seat) % nodes.len()])).await
            }
            Runner::Colyseus(peer) => {
                let first = peer.post("/matchmake/create/tic-tac-toe", json!({})).await;
                let second = peer
                    .post(
                        &format!("/matchmake/joinById/{}", text(&first["room"]["roomId"])),
                        json!({}),
                    )
                    .await;
                [at_colyseus(peer, first).await, at_colyseus(peer, second).await]
            }
            Runner::Boardgame(peer) => {
                let id = peer.post("/games/tic-tac-toe/create", json!({"numPlayers": 2})).await["matchID"].take();
                [at_boardgame(peer, &id, "0").await, at_boardgame(peer, &id, "1").await]
            }
            Runner::Relay(peer) => [at_relay(peer, number).await, at_relay(peer, number).await],
        }
    }
}

async fn at_parlour(nodes: [&Server; 2]) -> [Seat; 2] {
    let (mut tokens, mut path) = (Vec::new(), String::new());
    for node in nodes {
        let token = node.stranger().post("/guests", json!({})).await.created()["token"].take();
        let guest = node.stranger().with_token(text(&token));
        match tokens.len() {
            0 => path = guest.create(tic_tac_toe("me", "open")).await,
            _ => drop(guest.post(&format!("{path}/join"), json!({})).await.ok()),
        }
        tokens.push(token);
    }
    let sit = async |at: usize| {
        let mut seat = Seat::connect(
            &nodes[at].address,
            &format!("/api/v1{path}/live"),
            Some(text(&tokens[at])),
            b"{\"type\":\"match\"",
        )
        .await;
        seat.moves = DRAW
            .iter()
            .map(|&(row, col)| Message::text(json!({"action": place(row, col)}).to_string()))
            .collect();
        seat.hear_news().await;
        seat
    };
    [sit(0).await, sit(1).await]
}

async fn at_colyseus(peer: &Peer, reservation: Value) -> Seat {
    let (room, session) = (&reservation["room"], text(&reservation["sessionId"]));
    let path =
        format!("/{}/{}?sessionId={session}", text(&room["processId"]), text(&room["roomId"]));
    let mut seat = Seat::connect(&peer.address, &path, None, &[ROOM_STATE_PATCH]).await;
    seat.hear(&[JOIN_ROOM]).await;
    seat.send(Message::binary(vec![JOIN_ROOM])).await;
    seat.hear(&[ROOM_STATE]).await;
    // MessagePack: the string "place", then the cell.
    seat.moves = cells()
        .map(|cell| Message::binary([&[ROOM_DATA, 0xa5][..], b"place", &[cell]].concat()))
        .collect();
    seat
}

async fn at_boardgame(peer: &Peer, id: &Value, player: &str) -> Seat {
    let joined = peer
        .post(
            &format!("/games/tic-tac-toe/{}/join", text(id)),
            json!({"playerID": player, "playerName": player}),
        )
        .await;
    let secret = &joined["playerCredentials"];
    let event = |arguments: Value| Message::text(format!("42/tic-tac-toe,{arguments}"));
    let mut seat = Seat::connect(
        &peer.address,
        "/socket.io/?EIO=4&transport=websocket",
        None,
        b"42/tic-tac-toe,[\"update\"",
    )
    .await;
    seat.hear(b"0").await;
    seat.send(Message::text("40/tic-tac-toe,")).await;
    seat.hear(b"40").await;
    seat.send(event(json!(["sync", id, player, secret, 2]))).await;
    seat.hear(b"42/tic-tac-toe,[\"sync\"").await;
    let action = |cell| json!({"type": "MAKE_MOVE", "payload": {"type": "place", "args": [cell], "playerID": player, "credentials": secret}});
    seat.moves = cells()
        .enumerate()
        .map(|(state, cell)| event(json!(["update", action(cell), state, id, player])))
        .collect();
    seat
}

async fn at_relay(peer: &Peer, table: usize) -> Seat {
    let mut seat = Seat::connect(&peer.address, "/", None, &crate::relay::NEWS).await;
    seat.send(Message::text(table.to_string())).await;
    seat.moves = cells().map(|cell| Message::binary(vec![cell])).collect();
    seat
}

impl Seat {
    async fn connect(address: &str, path: &str, token: Option<&str>, news: &'static [u8]) -> Seat {
        let mut request = format!("ws://{address}{path}").into_client_request().unwrap();
        request.headers_mut().extend(token.map(|token| {
            (reqwest::header::AUTHORIZATION, format!("Bearer {token}").parse().unwrap())
        }));
        let stream = TcpStream::connect(address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        let config = WebSocketConfig::default().read_buffer_size(4096);
        Seat {
            socket: client_async_with_config(request, stream, Some(config)).await.unwrap().0,
            moves: Vec::new(),
            news,
        }
    }

    pub async fn send(&mut self, message: Message) {
        self.socket.send(message).await.unwrap();
    }

    pub async fn hear_news(&mut self) {
        self.hear(self.news).await;
    }

    async fn hear(&mut self, start: &[u8]) {
        loop {
            let message = self.socket.next().await.unwrap().unwrap().into_data();
            assert!(!message.starts_with(b"{\"type\":\"problem\""), "{message:?}");
            if message.starts_with(start) {
                return;
            }
            // Socket.IO's own ping.
            if &message[..] == b"2" {
                self.send(Message::text("3")).await;
            }
        }
    }
}

fn cells() -> impl Iterator<Item = u8> {
    DRAW.iter().map(|&(row, col)| (3 * row + col) as u8)
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}
