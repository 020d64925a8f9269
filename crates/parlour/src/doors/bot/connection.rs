//! One bot's calls to the server, repeated until they are answered, and what it says meanwhile.

use std::convert::Infallible;
use std::io::{Write, stderr, stdout};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use serde::de::DeserializeOwned;

use super::Result;
use crate::doors::client::{Answer, Client, Problem, Request};
use crate::doors::text::harmless;

pub struct Connection {
    pub client: Client,
    /// The bot's, with which each of its lines begins.
    pub name: String,
    is_lost: AtomicBool,
}

impl Connection {
    pub fn new(client: Client, name: String) -> Connection {
        Connection { client, name, is_lost: false.into() }
    }

    /// A repeated POST has the same key, so a restart never plays a move twice.
    pub fn call<T: DeserializeOwned>(&self, request: &Request) -> Answer<T> {
        let Ok(answer) = self.client.insist(request, |cause| {
            if !self.is_lost.swap(true, Relaxed) {
                self.warn(&format!("reconnecting... ({cause})"));
            }
            Ok::<_, Infallible>(())
        });
        if self.is_lost.swap(false, Relaxed) {
            self.warn("connected again.");
        }
        answer
    }

    pub fn get<T: DeserializeOwned>(&self, path: String) -> Result<T> {
        Ok(self.call(&Request::get(path))?)
    }

    pub fn say(&self, text: &str) {
        let _ = writeln!(stdout(), "{}: {}", self.name, harmless(text));
    }

    pub fn warn(&self, text: &str) {
        let _ = writeln!(stderr(), "{}: {}", self.name, harmless(text));
    }
}

impl From<Problem> for String {
    fn from(problem: Problem) -> String {
        problem.detail
    }
}
