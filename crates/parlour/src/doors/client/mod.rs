//! Calls to a server's API, for `parlour play --join` and `parlour bot`.

mod link;

use std::sync::Arc;
use std::time::Duration;

use parlour_rules::Seats;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use ureq::Agent;
use ureq::http::{self, Method, header};
use ureq::tls::{Certificate, TlsConfig};

pub use link::{Link, Room, Server};

use super::text::disarm;

pub const TOKEN_VARIABLE: &str = "PARLOUR_TOKEN";
/// Where `parlour serve` listens unless it is told otherwise.
pub const USUAL_ADDRESS: &str = "127.0.0.1:8080";
/// A server that is stopping answers a long poll at once. This keeps that from becoming a flood.
pub const BREATH: Duration = Duration::from_millis(200);

/// Well over the 25 s of a long poll. After this, the connection is taken for dead.
const PATIENCE: Duration = Duration::from_secs(40);
const FIRST_PAUSE: Duration = Duration::from_millis(200);
const LONGEST_PAUSE: Duration = Duration::from_secs(3);

#[derive(Clone)]
pub struct Client {
    agent: Agent,
    base: String,
    pub token: Option<String>,
}

/// Can be sent again: a repeated POST has the same key, and so no second effect.
pub struct Request {
    method: Method,
    path: String,
    body: Option<Value>,
    key: String,
}

impl Request {
    pub fn get(path: String) -> Request {
        Request::new(Method::GET, path, None)
    }

    pub fn post(path: String, body: Value) -> Request {
        Request::new(Method::POST, path, Some(body))
    }

    pub fn patch(path: String, body: Value) -> Request {
        Request::new(Method::PATCH, path, Some(body))
    }

    pub fn delete(path: String) -> Request {
        Request::new(Method::DELETE, path, None)
    }

    fn new(method: Method, path: String, body: Option<Value>) -> Request {
        Request { method, path, body, key: hex::encode(rand::random::<[u8; 16]>()) }
    }
}

#[derive(Debug, Deserialize)]
pub struct Problem {
    pub code: String,
    pub reason: Option<String>,
    pub detail: String,
}

#[derive(Deserialize)]
pub struct Guest {
    pub token: String,
}

#[derive(Deserialize)]
pub struct Offer {
    pub kind: String,
    pub seats: Seats,
}

/// It is no option, since other users of a machine can read a command line.
pub fn token_from_environment() -> Option<String> {
    let token = std::env::var(TOKEN_VARIABLE).ok()?;
    Some(token.trim().to_owned()).filter(|token| !token.is_empty())
}

/// What Parlour itself answered.
pub type Answer<T> = Result<T, Problem>;

/// No answer yet: the network, a proxy, or a server that is down or busy.
pub struct Silence {
    pub cause: String,
    retry_after: Duration,
}

impl Silence {
    fn of(cause: impl ToString) -> Silence {
        Silence { cause: cause.to_string(), retry_after: Duration::ZERO }
    }

    /// Waits before the next try, and longer after each failure.
    pub fn wait(&self, failures: u32) {
        let pause = FIRST_PAUSE.saturating_mul(failures).min(LONGEST_PAUSE);
        std::thread::sleep(pause.max(self.retry_after));
    }
}

impl Client {
    pub fn new(server: &Server, token: Option<String>) -> Client {
        let mut config = Agent::config_builder()
            .http_status_as_error(false)
            .max_redirects(0)
            .user_agent(concat!("parlour/", env!("CARGO_PKG_VERSION")))
            .timeout_connect(Some(Duration::from_secs(10)))
            .timeout_global(Some(PATIENCE))
            .tls_config(tls(server));
        if server.is_loopback {
            config = config.proxy(None);
        }
        Client { agent: config.build().into(), base: server.base.clone(), token }
    }

    /// For a first contact, when silence more likely means a wrong link than a restart.
    pub fn try_once<T: DeserializeOwned>(&self, request: &Request) -> Result<Answer<T>, String> {
        self.send(request).map_err(|it| format!("cannot play at {}: {}.", self.base, it.cause))
    }

    /// Tries until the server answers, or `on_silence` fails. That hears each cause.
    pub fn insist<T: DeserializeOwned, E>(
        &self,
        request: &Request,
        mut on_silence: impl FnMut(&str) -> Result<(), E>,
    ) -> Result<Answer<T>, E> {
        let mut failures = 0;
        loop {
            match self.send(request) {
                Ok(answer) => return Ok(answer),
                Err(silence) => {
                    on_silence(&silence.cause)?;
                    failures += 1;
                    silence.wait(failures);
                }
            }
        }
    }

    pub fn send<T: DeserializeOwned>(&self, request: &Request) -> Result<Answer<T>, Silence> {
        let mut response = self.exchange(request).map_err(|cause| match cause {
            ureq::Error::Io(cause) => Silence::of(cause),
            cause => Silence::of(cause),
        })?;
        let status = response.status();
        let foreign = || Silence::of(format!("the answer ({status}) is not from Parlour"));
        let bytes = response.body_mut().read_to_vec().map_err(Silence::of)?;
        let mut body: Value = serde_json::from_slice(&bytes).map_err(|_| foreign())?;
        disarm(&mut body);
        if status.is_success() {
            return T::deserialize(body).map(Ok).map_err(|_| foreign());
        }
        let problem: Problem = serde_json::from_value(body).map_err(|_| foreign())?;
        if !status.is_server_error() && status != http::StatusCode::TOO_MANY_REQUESTS {
            return Ok(Err(problem));
        }
        let asked = response.headers().get(header::RETRY_AFTER);
        let seconds = asked.and_then(|value| value.to_str().ok()?.parse().ok()).unwrap_or(0);
        let retry_after = Duration::from_secs(seconds).min(PATIENCE);
        Err(Silence { retry_after, ..Silence::of(problem.detail.trim_end_matches('.')) })
    }

    fn exchange(&self, request: &Request) -> Result<http::Response<ureq::Body>, ureq::Error> {
        let address = format!("{}/api/v1{}", self.base, request.path);
        let mut head = http::Request::builder().method(&request.method).uri(address);
        if let Some(token) = &self.token {
            head = head.header(header::AUTHORIZATION, format!("Bearer {token}"));
        }
        let Some(body) = &request.body else { return self.agent.run(head.body(())?) };
        let head = head.header(header::CONTENT_TYPE, "application/json");
        self.agent.run(head.header("idempotency-key", &request.key).body(body.to_string())?)
    }
}

/// Trusts what the system trusts, as the mail does. Plain HTTP is spared the reading of it.
fn tls(server: &Server) -> TlsConfig {
    let trusted = server.is_secure.then(|| rustls_native_certs::load_native_certs().certs);
    let roots = trusted.iter().flatten().map(|der| Certificate::from_der(der).to_owned());
    #[expect(deprecated, reason = "the mail uses ring too, and one provider is enough to build")]
    let provider = rustls::crypto::ring::default_provider();
    TlsConfig::builder()
        .unversioned_rustls_crypto_provider(Arc::new(provider))
        .root_certs(roots.into())
        .build()
}
