//! JSON that is written while it is sent, so that a long list never sits in memory.

use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use tokio::sync::mpsc;

use crate::app::{Page, Paging, Result};

pub struct Writer {
    text: Vec<u8>,
    chunks: mpsc::Sender<Result<Vec<u8>>>,
}

/// A JSON array that is filled a part at a time. No transaction is open while the client reads.
pub struct List<'a> {
    writer: &'a mut Writer,
    next: Option<Paging>,
    is_empty: bool,
}

/// If `write` fails, the connection is cut, so that a part cannot pass for the whole.
pub fn json<Written: Future<Output = Result<()>> + Send + 'static>(
    write: impl FnOnce(Writer) -> Written,
) -> Response {
    let (chunks, mut sent) = mpsc::channel(1);
    let written = write(Writer { text: Vec::new(), chunks: chunks.clone() });
    tokio::spawn(async move {
        if let Err(error) = written.await {
            let _ = chunks.send(Err(error)).await;
        }
    });
    let body =
        Body::from_stream(futures_util::stream::poll_fn(move |context| sent.poll_recv(context)));
    ([(header::CONTENT_TYPE, "application/json")], body).into_response()
}

impl Writer {
    pub fn raw(&mut self, text: &str) -> &mut Writer {
        self.text.extend_from_slice(text.as_bytes());
        self
    }

    pub fn value(&mut self, value: &impl Serialize) -> &mut Writer {
        serde_json::to_writer(&mut self.text, value).expect("plain data");
        self
    }

    /// Text inside a JSON string whose quotes the caller writes.
    pub fn escaped(&mut self, text: &str) -> &mut Writer {
        let quoted = serde_json::to_string(text).expect("plain data");
        self.raw(&quoted[1..quoted.len() - 1])
    }

    pub fn list(&mut self) -> List<'_> {
        List { writer: self.raw("["), next: Some(Paging::batch(None)), is_empty: true }
    }

    /// False once the client has gone.
    pub async fn flush(&mut self) -> bool {
        self.chunks.send(Ok(std::mem::take(&mut self.text))).await.is_ok()
    }
}

impl List<'_> {
    /// Waits for the client to catch up, and says which part to add. Nothing closes the list.
    pub async fn next_part(&mut self) -> Option<Paging> {
        if self.next.is_none() {
            self.writer.raw("]");
        }
        let is_heard = self.writer.flush().await;
        self.next.take().filter(|_| is_heard)
    }

    pub fn add(&mut self, page: Page<impl Serialize>) {
        for item in &page.items {
            self.writer.raw(if std::mem::take(&mut self.is_empty) { "" } else { "," }).value(item);
        }
        self.next = page.next.map(|cursor| Paging::batch(Some(cursor)));
    }
}
