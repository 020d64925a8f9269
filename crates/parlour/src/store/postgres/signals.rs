//! Tells the other nodes on a PostgreSQL of news on a live topic. A signal carries no data,
//! and a lost one is repaired by a slow poll.

use std::sync::Arc;
use std::time::Duration;

use async_channel::{Receiver, Sender};
use tokio_postgres::types::Type;

use super::session::{Dialler, Session};
use super::{Answer, Shared};
use crate::model::Signal;
use crate::store::spawn;

const QUEUE: usize = 65_536;
const BATCHES_HEARD: usize = 4096;
/// A notification carries under 8,000 bytes, and a signal takes up to 54.
const LARGEST_BATCH: usize = 145;
const REDIAL: Duration = Duration::from_millis(300);
/// A connection that only listens would never notice that its peer is gone.
const PROBE: Duration = Duration::from_secs(5);
/// How often a node whose notifications do not come back says so, and tries again.
const RECHECK: Duration = Duration::from_secs(600);
/// `NOTIFY` holds a lock on the whole cluster through its commit, so it is never in a move's
/// transaction, and does not wait for the disk. The setting is local to the statement: through a
/// pooler, a session's would pass to other people's commits.
const NOTIFY: &str =
    "SELECT set_config('synchronous_commit', 'off', true), pg_notify('parlour', $1)";

type Conversation = dyn Fn(&Shared) -> Answer<()> + Send;

pub enum Heard {
    Signal(Signal),
    /// Signals may have been missed.
    Gap,
}

pub struct Signals {
    pub(in crate::store) outgoing: Sender<Signal>,
    pub(in crate::store) incoming: Receiver<Vec<Heard>>,
}

/// The threads end with the channels, and nothing waits for them.
pub(super) fn start(shared: &Arc<Shared>) -> Signals {
    let node = format!("{:x}", rand::random::<u64>());
    let ((outgoing, to_send), (heard, incoming)) =
        (async_channel::bounded(QUEUE), async_channel::bounded(BATCHES_HEARD));
    let keep_up = |name, converse: Box<Conversation>| {
        let (shared, alive) = (shared.clone(), heard.clone());
        spawn(name, move || {
            while !alive.is_closed() {
                let _ = converse(&shared);
                std::thread::sleep(REDIAL);
            }
        })
    };
    let (own, listener) = (node.clone(), heard.clone());
    keep_up("store-signals-out", Box::new(move |shared| send(shared, &node, &to_send)));
    keep_up("store-signals-in", Box::new(move |shared| listen(shared, &own, &listener)));
    Signals { outgoing, incoming }
}

/// A connection that listens. `None` if what another connection sends does not reach it, as behind
/// a pooler in transaction mode.
pub(super) fn listener(dialler: &Dialler) -> Answer<Option<Session>> {
    let (mut listener, sender) = (dialler.dial()?, dialler.dial()?);
    let echo = format!("echo-{:x}", rand::random::<u64>());
    run(&listener, "LISTEN parlour")?;
    notify(&sender, &echo)?;
    for _ in 0..5 {
        // A session hands over its notifications before it answers, however slow the machine is.
        run(&listener, "LISTEN parlour")?;
        let mut payloads = std::iter::from_fn(|| listener.notification(Duration::from_millis(20)));
        if payloads.by_ref().take(1000).any(|payload| payload == echo) {
            return Ok(Some(listener));
        }
    }
    run(&listener, "UNLISTEN parlour").map(|()| None)
}

fn run(session: &Session, sql: &str) -> Answer<()> {
    session.wait(PROBE, session.client.batch_execute(sql))
}

fn notify(session: &Session, payload: &str) -> Answer<()> {
    session.wait(PROBE, session.client.execute_typed(NOTIFY, &[(&payload, Type::TEXT)])).map(drop)
}

fn send(shared: &Shared, node: &str, signals: &Receiver<Signal>) -> Answer<()> {
    let (era, session) = (shared.era(), shared.dialler.dial()?);
    // What was being sent when the last connection broke is lost.
    notify(&session, &format!("{node} gap"))?;
    while let Ok(first) = signals.recv_blocking()
        && shared.era() == era
    {
        // The rest of its group is about to follow.
        std::thread::yield_now();
        let batch = [first]
            .into_iter()
            .chain(std::iter::from_fn(|| signals.try_recv().ok()))
            .take(LARGEST_BATCH);
        notify(
            &session,
            &batch.fold(node.to_owned(), |text, signal| text + &format!(" {signal}")),
        )?;
        // Under load, this makes a few large batches of many small ones.
        std::thread::sleep(Duration::from_millis(2));
    }
    Ok(())
}

fn listen(shared: &Shared, node: &str, heard: &Sender<Vec<Heard>>) -> Answer<()> {
    let era = shared.era();
    let Some(mut session) = listener(&shared.dialler)? else {
        tracing::warn!(
            "notifications do not come back from PostgreSQL, as happens behind a pooler in \
             transaction mode. Moves on other nodes will show up to 5 s late. Use session mode."
        );
        std::thread::sleep(RECHECK);
        return Ok(());
    };
    let _ = heard.try_send(vec![Heard::Gap]);
    while !heard.is_closed() && shared.era() == era {
        let Some(payload) = session.notification(PROBE) else {
            run(&session, "LISTEN parlour")?;
            continue;
        };
        let mut words = payload.split(' ');
        if words.next() != Some(node) {
            let _ = heard.try_send(
                words.map(|word| word.parse().map_or(Heard::Gap, Heard::Signal)).collect(),
            );
        }
    }
    Ok(())
}
