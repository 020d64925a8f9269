//! Tells the other nodes on a PostgreSQL of news on a live topic. A signal carries no data,
//! and a lost one is repaired by a slow poll.

use std::time::Duration;

use async_channel::{Receiver, Sender};
use postgres::fallible_iterator::FallibleIterator;

use super::postgres::Dialler;
use super::spawn;
use crate::model::Signal;

const QUEUE: usize = 65_536;
/// A notification carries under 8,000 bytes, and a signal takes up to 54.
const LARGEST_BATCH: usize = 145;
const REDIAL: Duration = Duration::from_millis(300);
/// A connection that only listens would never notice that its peer is gone.
const PROBE: Duration = Duration::from_secs(5);

type Conversation = dyn Fn(&mut postgres::Client) -> Result<(), postgres::Error> + Send;

pub enum Heard {
    Signal(Signal),
    /// Signals may have been missed.
    Gap,
}

pub struct Signals {
    pub(super) outgoing: Sender<Signal>,
    pub(super) incoming: Receiver<Heard>,
}

/// The threads end with the channels, and nothing waits for them.
pub(super) fn start(dialler: &Dialler) -> Signals {
    let node = format!("{:x}", rand::random::<u64>());
    let ((outgoing, to_send), (heard, incoming)) =
        (async_channel::bounded(QUEUE), async_channel::bounded(QUEUE));
    let keep_up = |name, run: Box<Conversation>| {
        let (dialler, alive) = (dialler.clone(), heard.clone());
        spawn(name, move || {
            while !alive.is_closed()
                && dialler.dial().and_then(|mut client| run(&mut client)).is_err()
            {
                std::thread::sleep(REDIAL);
            }
        })
    };
    let (own, listener) = (node.clone(), heard.clone());
    keep_up("store-signals-out", Box::new(move |client| send(client, &node, &to_send)));
    keep_up("store-signals-in", Box::new(move |client| listen(client, &own, &listener)));
    Signals { outgoing, incoming }
}

/// `NOTIFY` holds a lock on the whole cluster through its commit, so it is never in a move's
/// transaction, and does not wait for the disk.
fn send(
    client: &mut postgres::Client,
    node: &str,
    signals: &Receiver<Signal>,
) -> Result<(), postgres::Error> {
    client.batch_execute("SET synchronous_commit = off")?;
    let notify = client.prepare("SELECT pg_notify('parlour', $1)")?;
    // What was being sent when the last connection broke is lost.
    client.execute(&notify, &[&format!("{node} gap")])?;
    while let Ok(first) = signals.recv_blocking() {
        let batch = [first]
            .into_iter()
            .chain(std::iter::from_fn(|| signals.try_recv().ok()))
            .take(LARGEST_BATCH);
        let payload = batch.fold(node.to_owned(), |text, signal| text + &format!(" {signal}"));
        client.execute(&notify, &[&payload])?;
        // Under load, this makes a few large batches of many small ones.
        std::thread::sleep(Duration::from_millis(2));
    }
    Ok(())
}

fn listen(
    client: &mut postgres::Client,
    node: &str,
    heard: &Sender<Heard>,
) -> Result<(), postgres::Error> {
    client.batch_execute("LISTEN parlour")?;
    let _ = heard.try_send(Heard::Gap);
    while !heard.is_closed() {
        let Some(notification) = client.notifications().timeout_iter(PROBE).next()? else {
            client.batch_execute("LISTEN parlour")?;
            continue;
        };
        let mut words = notification.payload().split(' ');
        if words.next() != Some(node) {
            words.for_each(|word| {
                drop(heard.try_send(word.parse().map_or(Heard::Gap, Heard::Signal)))
            });
        }
    }
    Ok(())
}
