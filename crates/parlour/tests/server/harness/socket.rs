use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde_json::Value;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::handshake::client::Request;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};
use tokio_tungstenite::tungstenite::{Error, Message, Utf8Bytes, protocol::WebSocketConfig};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, client_async, connect_async_with_config};

use super::Client;

/// Only so that a broken test ends.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Client {
    /// The socket of a match, or the status that refused it.
    pub async fn listen(&self, path: &str) -> Result<Socket, u16> {
        self.listen_at(&format!("{path}/live")).await
    }

    /// The same, with little room in the kernel for what is not read.
    pub async fn listen_narrowly(&self, path: &str) -> Socket {
        let stream = MaybeTlsStream::Plain(self.narrow_stream().await);
        Socket(client_async(self.upgrade(&format!("{path}/live")), stream).await.unwrap().0)
    }

    fn upgrade(&self, route: &str) -> Request {
        let url = format!("{}/api/v1{route}", self.url.replacen("http", "ws", 1));
        let mut request = url.into_client_request().unwrap();
        request.headers_mut().extend(self.headers.clone());
        request
    }

    pub async fn listen_at(&self, route: &str) -> Result<Socket, u16> {
        match connect_async_with_config(
            self.upgrade(route),
            Some(WebSocketConfig::default().read_buffer_size(8192)),
            true,
        )
        .await
        {
            Ok((stream, _)) => Ok(Socket(stream)),
            Err(Error::Http(response)) => Err(response.status().as_u16()),
            Err(_) => Err(0),
        }
    }
}

impl Socket {
    pub async fn send(&mut self, text: impl ToString) {
        self.0.send(Message::text(text.to_string())).await.unwrap();
    }

    /// One frame of text, whatever its bytes are.
    pub async fn send_as_text(&mut self, bytes: &'static [u8]) {
        let frame = Frame::message(bytes, OpCode::Data(Data::Text), true);
        self.0.send(Message::Frame(frame)).await.unwrap();
    }

    /// The next message, or the code with which the socket was closed.
    pub async fn hear(&mut self) -> Result<Value, u16> {
        Ok(serde_json::from_str(&self.frame().await?).unwrap())
    }

    /// The same, unparsed.
    pub async fn frame(&mut self) -> Result<Utf8Bytes, u16> {
        loop {
            match tokio::time::timeout(PATIENCE, self.0.next()).await.expect("a message") {
                Some(Ok(Message::Text(text))) => return Ok(text),
                Some(Ok(Message::Close(Some(frame)))) => return Err(frame.code.into()),
                Some(Ok(_)) => {}
                _ => return Err(1006),
            }
        }
    }

    pub async fn next(&mut self, kind: &str) -> Value {
        let mut message = self.hear().await.unwrap();
        assert_eq!(message["type"], kind, "{message}");
        message[kind].take()
    }

    pub async fn until(&mut self, fits: impl Fn(&Value) -> bool) -> Value {
        loop {
            let shown = self.next("match").await;
            if fits(&shown) {
                return shown;
            }
        }
    }
}
