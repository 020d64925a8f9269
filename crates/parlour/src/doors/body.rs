//! Reading a request's body within limits of size and time. A large one needs a permit first.

use std::io::Read;
use std::time::Duration;

use axum::body::{BodyDataStream, HttpBody};
use axum::extract::{FromRequest, Request};
use axum::http::header;
use futures_util::StreamExt;
use serde::de::DeserializeOwned;
use tokio::time::{Instant, timeout_at};

use super::extract::read_json;
use crate::app::{App, Code, Error, Permit, Requester, Result, Work};
use crate::model::causes::RequestCause;

const LARGEST_BODY: usize = 64 * 1024;
/// A body may pause this long. In all it gets this long, and as long again for each MiB of its limit.
const TIMEOUT: Duration = Duration::from_secs(15);
/// Of a refused body. A client that sends more may not hear why it was refused.
const MOST_DISCARDED: usize = 64 << 20;

/// A body of ordinary size.
pub struct Raw(pub Vec<u8>);

/// A JSON object, whatever the content type says. No body at all counts as `{}`.
pub struct Body<T>(pub T);

/// The same, and it may be compressed with gzip.
pub struct Packed<T>(pub T);

/// A body that may be large, with the permit that holds it.
pub struct Upload {
    pub bytes: Vec<u8>,
    pub permit: Permit,
}

impl FromRequest<App> for Raw {
    type Rejection = Error;

    async fn from_request(request: Request, _: &App) -> Result<Raw> {
        Incoming::of(request, LARGEST_BODY)?.whole().await.map(Raw)
    }
}

impl<T: DeserializeOwned> FromRequest<App> for Body<T> {
    type Rejection = Error;

    async fn from_request(request: Request, app: &App) -> Result<Body<T>> {
        read_object(&Raw::from_request(request, app).await?.0).map(Body)
    }
}

impl<T: DeserializeOwned> FromRequest<App> for Packed<T> {
    type Rejection = Error;

    async fn from_request(request: Request, app: &App) -> Result<Packed<T>> {
        let coding = request.headers().get(header::CONTENT_ENCODING).map(|name| name.as_bytes());
        let coding = coding.unwrap_or_default().to_ascii_lowercase();
        let Raw(bytes) = Raw::from_request(request, app).await?;
        match &coding[..] {
            b"gzip" | b"x-gzip" if !bytes.is_empty() => read_object(&gunzip(&bytes)?),
            _ => read_object(&bytes),
        }
        .map(Packed)
    }
}

fn gunzip(packed: &[u8]) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut unpacking = flate2::read::MultiGzDecoder::new(packed).take(LARGEST_BODY as u64 + 1);
    match unpacking.read_to_end(&mut bytes) {
        Ok(..=LARGEST_BODY) => Ok(bytes),
        Ok(_) => Err(too_large(LARGEST_BODY)),
        Err(_) => Err(Code::InvalidRequest.because(RequestCause::NotGzip)),
    }
}

fn read_object<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    read_json(if bytes.is_empty() { b"{}" } else { bytes })
}

impl Upload {
    /// `work_for` gives the kind of permit for a size.
    pub async fn receive(
        app: &App,
        requester: Requester,
        request: Request,
        limit: usize,
        work_for: fn(usize) -> Work,
    ) -> Result<Upload> {
        let mut incoming = Incoming::of(request, limit)?;
        // With no declared length, whatever goes beyond an ordinary body may go to the limit.
        let may_be_large =
            incoming.declared.is_none() && incoming.read_beyond(LARGEST_BODY).await?;
        let size =
            incoming.declared.unwrap_or(if may_be_large { limit } else { incoming.bytes.len() });
        match app.permit(work_for(size), requester, size) {
            Ok(permit) => {
                incoming.bytes.reserve_exact(incoming.declared.unwrap_or(0));
                Ok(Upload { bytes: incoming.whole().await?, permit })
            }
            Err(refusal) => Err(incoming.refuse(refusal)),
        }
    }

    /// The body as a JSON object, read in the permit's lane.
    pub async fn json<T: DeserializeOwned + Send + 'static>(self) -> Result<(T, Permit)> {
        let Upload { bytes, permit } = self;
        Ok((permit.run(move || read_object(&bytes)).await??, permit))
    }
}

struct Incoming {
    chunks: futures_util::stream::Fuse<BodyDataStream>,
    bytes: Vec<u8>,
    declared: Option<usize>,
    limit: usize,
    deadline: Instant,
}

impl Incoming {
    fn of(request: Request, limit: usize) -> Result<Incoming> {
        let body = request.into_body();
        let incoming = Incoming {
            declared: body.size_hint().exact().map(|size| size.try_into().unwrap_or(usize::MAX)),
            chunks: body.into_data_stream().fuse(),
            bytes: Vec::new(),
            limit,
            deadline: Instant::now() + patience(limit),
        };
        if incoming.declared > Some(limit) {
            return Err(incoming.refuse(too_large(limit)));
        }
        Ok(incoming)
    }

    async fn whole(mut self) -> Result<Vec<u8>> {
        let limit = self.limit;
        if self.read_beyond(limit).await? {
            Err(self.refuse(too_large(limit)))
        } else {
            Ok(self.bytes)
        }
    }

    /// Reads until there are more than `size` bytes. False if the body ends first.
    async fn read_beyond(&mut self, size: usize) -> Result<bool> {
        while self.bytes.len() <= size {
            let Some(chunk) = self.next_chunk().await? else { return Ok(false) };
            self.bytes.extend_from_slice(&chunk);
        }
        Ok(true)
    }

    async fn next_chunk(&mut self) -> Result<Option<bytes::Bytes>> {
        let until = self.deadline.min(Instant::now() + TIMEOUT);
        let cause = match timeout_at(until, self.chunks.next()).await {
            Ok(None) => return Ok(None),
            Ok(Some(Ok(chunk))) => return Ok(Some(chunk)),
            Ok(Some(Err(_))) => RequestCause::CutBody,
            Err(_) if until == self.deadline => {
                RequestCause::SlowBody { seconds: patience(self.limit).as_secs() }
            }
            Err(_) => RequestCause::StalledBody { seconds: TIMEOUT.as_secs() },
        };
        Err(Code::InvalidRequest.because(cause))
    }

    /// The rest is read and thrown away while the refusal is sent. Many clients listen only once
    /// they have sent everything, and a reset connection would tell them nothing.
    fn refuse(mut self, refusal: Error) -> Error {
        /// All refused bodies together get no more turns than one other request.
        static TURN: tokio::sync::Mutex<()> = tokio::sync::Mutex::const_new(());
        self.bytes = Vec::new();
        tokio::spawn(async move {
            let mut discarded = 0;
            while discarded < MOST_DISCARDED
                && let Ok(Some(length)) = self.next_chunk().await.map(|chunk| Some(chunk?.len()))
            {
                discarded += length;
                let _turn = TURN.lock().await;
                tokio::task::yield_now().await;
            }
        });
        refusal
    }
}

fn patience(limit: usize) -> Duration {
    TIMEOUT * (1 + (limit >> 20) as u32)
}

fn too_large(limit: usize) -> Error {
    Code::TooLarge.because(RequestCause::BodyTooLarge { max_bytes: limit })
}
