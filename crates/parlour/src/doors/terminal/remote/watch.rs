//! The long poll, on a thread of its own so that it goes on while someone types.

use async_channel::Receiver;

use super::answers::Match;
use crate::doors::client::{Answer, BREATH, Client, Request};

pub enum News {
    Heard(Box<Answer<Match>>),
    /// With its cause.
    Lost(String),
}

/// News of the match until the receiver is dropped.
pub fn start(client: Client, seen: &Match) -> Receiver<News> {
    let (sender, receiver) = async_channel::bounded(1);
    let (path, mut version, mut failures) = (seen.path(), seen.version, 0);
    std::thread::spawn(move || {
        loop {
            // After a failure it does not wait for a change, so that the return shows at once.
            let query = if failures == 0 { format!("?after={version}") } else { String::new() };
            match client.send::<Match>(&Request::get(format!("{path}{query}"))) {
                Ok(answer) => {
                    let latest = answer.as_ref().map_or(version, |latest| latest.version);
                    if sender.send_blocking(News::Heard(Box::new(answer))).is_err() {
                        return;
                    }
                    if latest <= version {
                        std::thread::sleep(BREATH);
                    }
                    (version, failures) = (version.max(latest), 0);
                }
                Err(silence) => {
                    if sender.send_blocking(News::Lost(silence.cause.clone())).is_err() {
                        return;
                    }
                    failures += 1;
                    silence.wait(failures);
                }
            }
        }
    });
    receiver
}
