//! An answer that is written while it is sent, so that a long one never sits in memory. No
//! transaction is open while the client reads.

use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use tokio::sync::mpsc;

use crate::app::{Code, Page, Paging, Permit, Result};
use crate::model::causes::UnlistedCause;

pub struct Writer {
    text: Vec<u8>,
    /// The last byte of what has been flushed.
    last_sent: Option<u8>,
    chunks: mpsc::Sender<Result<Vec<u8>>>,
}

/// If `write` fails, the connection is cut, so that a part cannot pass for the whole.
pub fn body<Written: Future<Output = Result<()>> + Send + 'static>(
    permit: Permit,
    write: impl FnOnce(Writer) -> Written,
) -> Body {
    let (chunks, mut sent) = mpsc::channel(1);
    let written = write(Writer { text: Vec::new(), last_sent: None, chunks: chunks.clone() });
    tokio::spawn(async move {
        if let Err(error) = written.await {
            let _ = chunks.send(Err(error)).await;
        }
    });
    Body::from_stream(futures_util::stream::poll_fn(move |context| {
        let _held = &permit;
        sent.poll_recv(context)
    }))
}

pub fn json<Written: Future<Output = Result<()>> + Send + 'static>(
    permit: Permit,
    write: impl FnOnce(Writer) -> Written,
) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], body(permit, write)).into_response()
}

impl Writer {
    pub fn bytes(&mut self, bytes: &[u8]) -> &mut Writer {
        self.text.extend_from_slice(bytes);
        self
    }

    pub fn raw(&mut self, text: &str) -> &mut Writer {
        self.bytes(text.as_bytes())
    }

    pub fn value(&mut self, value: &impl Serialize) -> &mut Writer {
        serde_json::to_writer(&mut self.text, value).expect("plain data");
        self
    }

    /// An object without its closing brace, so that more fields can follow.
    pub fn open_object(&mut self, object: &impl Serialize) -> &mut Writer {
        self.value(object).text.pop();
        self
    }

    /// Begins the next item of an array.
    pub fn item(&mut self) -> &mut Writer {
        let is_first = self.text.last().copied().or(self.last_sent) == Some(b'[');
        self.raw(if is_first { "" } else { "," })
    }

    /// Text inside a JSON string whose quotes the caller writes.
    pub fn escaped(&mut self, text: &str) -> &mut Writer {
        let quoted = serde_json::to_string(text).expect("plain data");
        self.raw(&quoted[1..quoted.len() - 1])
    }

    /// An array of all the pages of a list.
    pub async fn list<T: Serialize, Part: Future<Output = Result<Page<T>>>>(
        &mut self,
        part: impl Fn(Paging) -> Part,
    ) -> Result<()> {
        self.raw("[");
        self.pages(part, |out, item| _ = out.item().value(&item)).await?;
        self.raw("]");
        Ok(())
    }

    /// Writes each item of each page of a list, and waits for the client between pages.
    pub async fn pages<T, Part: Future<Output = Result<Page<T>>>>(
        &mut self,
        part: impl Fn(Paging) -> Part,
        write: impl Fn(&mut Writer, T),
    ) -> Result<()> {
        let mut paging = Paging::batch(None);
        loop {
            let Page { items, next } = part(paging).await?;
            items.into_iter().for_each(|item| write(self, item));
            let Some(cursor) = next else { return Ok(()) };
            paging = Paging::batch(Some(cursor));
            self.flush().await?;
        }
    }

    /// Waits for the client to catch up. Fails once it has gone.
    pub async fn flush(&mut self) -> Result<()> {
        self.last_sent = self.text.last().copied().or(self.last_sent);
        let sent = self.chunks.send(Ok(std::mem::take(&mut self.text))).await;
        sent.map_err(|_| Code::InvalidRequest.because(UnlistedCause::ClientGone))
    }
}
