//! The figures that an operator watches, in Prometheus's form.

use prometheus::core::Collector;
use prometheus::{Histogram, HistogramOpts, IntCounterVec, IntGauge, IntGaugeVec, Opts, Registry};

use super::scheduler::Lane;
use super::{App, Error, Result};
use crate::store;

const BUCKETS: [f64; 10] = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.5, 2.5];

pub(super) struct Metrics {
    /// By game.
    pub moves: IntCounterVec,
    pub move_seconds: Histogram,
    /// By kind and outcome.
    pub mail: IntCounterVec,
    queue_length: IntGaugeVec,
    sockets: IntGauge,
    database_up: IntGauge,
    mail_waiting: IntGauge,
    registry: Registry,
}

impl Default for Metrics {
    fn default() -> Metrics {
        let registry = Registry::new();
        let counters = |name, help, labels| {
            registered(&registry, IntCounterVec::new(Opts::new(name, help), labels))
        };
        let gauge = |name, help| registered(&registry, IntGauge::new(name, help));
        let seconds =
            HistogramOpts::new("parlour_move_seconds", "Time to judge and store a player's move");
        let queues = Opts::new("parlour_queue_length", "Waiting work");
        let moves = counters("parlour_moves_total", "Moves stored", &["game"]);
        for rules in parlour_rules::catalog::all() {
            moves.with_label_values(&[rules.id]);
        }
        Metrics {
            moves,
            move_seconds: registered(
                &registry,
                Histogram::with_opts(seconds.buckets(BUCKETS.into())),
            ),
            mail: counters("parlour_mail_total", "Letters dealt with", &["kind", "outcome"]),
            queue_length: registered(&registry, IntGaugeVec::new(queues, &["queue"])),
            sockets: gauge("parlour_sockets", "Open sockets and long polls"),
            database_up: gauge("parlour_database_up", "1 if the database answered"),
            mail_waiting: gauge("parlour_mail_waiting", "Letters in the outbox"),
            registry,
        }
    }
}

fn registered<M: Collector + Clone + 'static>(all: &Registry, made: prometheus::Result<M>) -> M {
    let metric = made.expect("a well-formed name");
    all.register(Box::new(metric.clone())).expect("a name of its own");
    metric
}

impl App {
    /// Reads the gauges, and gives every metric as text.
    pub async fn scrape(&self) -> Result<String> {
        let (metrics, (reads, writes)) = (&self.metrics, self.store.backlog());
        let lanes = Lane::ALL.map(|lane| (lane.name(), self.scheduler.backlog(lane)));
        for (queue, length) in
            [("store_reads", reads), ("store_writes", writes)].into_iter().chain(lanes)
        {
            metrics.queue_length.with_label_values(&[queue]).set(length as i64);
        }
        metrics.sockets.set(self.connections.sockets() as i64);
        let outbox = self.store.read(store::outbox::count).await;
        metrics.database_up.set(outbox.is_ok().into());
        outbox.into_iter().for_each(|waiting| metrics.mail_waiting.set(waiting));
        let text = prometheus::TextEncoder.encode_to_string(&metrics.registry.gather());
        text.map_err(Error::internal)
    }
}
