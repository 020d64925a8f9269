//! Calls to a server's API.

use std::sync::Arc;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde_json::Value;
use ureq::Agent;
use ureq::http::{self, Method, header};
use ureq::tls::{Certificate, TlsConfig};

use super::Link;
use super::answers::Problem;
use crate::doors::terminal::text::disarm;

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
    path: String,
    post: Option<(Value, String)>,
}

impl Request {
    pub fn get(path: String) -> Request {
        Request { path, post: None }
    }

    pub fn post(path: String, body: Value) -> Request {
        Request { path, post: Some((body, hex::encode(rand::random::<[u8; 16]>()))) }
    }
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
    pub fn new(link: &Link, token: Option<String>) -> Client {
        let mut config = Agent::config_builder()
            .http_status_as_error(false)
            .max_redirects(0)
            .user_agent(concat!("parlour/", env!("CARGO_PKG_VERSION")))
            .timeout_connect(Some(Duration::from_secs(10)))
            .timeout_global(Some(PATIENCE))
            .tls_config(tls(link));
        if link.is_loopback {
            config = config.proxy(None);
        }
        Client { agent: config.build().into(), base: link.base.clone(), token }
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
        let mut head =
            http::Request::builder().uri(format!("{}/api/v1{}", self.base, request.path));
        if let Some(token) = &self.token {
            head = head.header(header::AUTHORIZATION, format!("Bearer {token}"));
        }
        let Some((body, key)) = &request.post else { return self.agent.run(head.body(())?) };
        let head = head.method(Method::POST).header(header::CONTENT_TYPE, "application/json");
        self.agent.run(head.header("idempotency-key", key).body(body.to_string())?)
    }
}

/// Trusts what the system trusts, as the mail does. Plain HTTP is spared the reading of it.
fn tls(link: &Link) -> TlsConfig {
    let trusted = link.is_secure.then(|| rustls_native_certs::load_native_certs().certs);
    let roots = trusted.iter().flatten().map(|der| Certificate::from_der(der).to_owned());
    #[expect(deprecated, reason = "the mail uses ring too, and one provider is enough to build")]
    let provider = rustls::crypto::ring::default_provider();
    TlsConfig::builder()
        .unversioned_rustls_crypto_provider(Arc::new(provider))
        .root_certs(roots.into())
        .build()
}
