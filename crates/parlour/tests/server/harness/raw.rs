//! HTTP by hand, for a client that stops sending or reading halfway.

use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpSocket, TcpStream};

use super::Client;

pub struct Raw(BufReader<TcpStream>);

impl Client {
    /// Sends the head of a request to the API, and nothing else. Each of `more` is a header's line.
    pub async fn begin(&self, method: &str, path: &str, more: &[&str]) -> Raw {
        let own =
            self.headers.iter().map(|(name, value)| format!("{name}: {}", value.to_str().unwrap()));
        let lines = own.chain(more.iter().map(|&line| line.to_owned())).map(|line| line + "\r\n");
        let head = format!(
            "{method} /api/v1{path} HTTP/1.1\r\nhost: x\r\n{}\r\n",
            lines.collect::<String>()
        );
        let mut raw = self.connect().await;
        raw.send(head.as_bytes()).await.unwrap();
        raw
    }

    pub async fn connect(&self) -> Raw {
        Raw(BufReader::new(self.narrow_stream().await))
    }

    pub(super) async fn narrow_stream(&self) -> TcpStream {
        let socket = TcpSocket::new_v4().unwrap();
        // Or the kernel would read megabytes on the client's behalf.
        socket.set_recv_buffer_size(64 << 10).unwrap();
        let address = self.url.trim_start_matches("http://").parse().unwrap();
        socket.connect(address).await.unwrap()
    }
}

impl Raw {
    pub async fn send(&mut self, bytes: &[u8]) -> std::io::Result<()> {
        self.0.write_all(bytes).await
    }

    /// That of the next answer, or 0 if the connection ends first.
    pub async fn status(&mut self) -> u16 {
        let mut line = String::new();
        let patience = std::time::Duration::from_secs(60);
        while !line.starts_with("HTTP/") {
            line.clear();
            let read = tokio::time::timeout(patience, self.0.read_line(&mut line));
            if read.await.expect("an answer").unwrap_or(0) == 0 {
                return 0;
            }
        }
        line[9..12].parse().unwrap()
    }

    /// Reads on, and tells whether a chunked answer came to its end before the connection did.
    pub async fn completes(mut self) -> bool {
        let mut rest = Vec::new();
        let _ = self.0.read_to_end(&mut rest).await;
        rest.ends_with(b"\r\n0\r\n\r\n") || rest.ends_with(b"}")
    }
}
