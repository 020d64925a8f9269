//! The options of `serve` for logs and metrics.

use std::net::SocketAddr;

use tracing::level_filters::LevelFilter;

#[derive(clap::Args)]
#[command(next_help_heading = "Logs and metrics")]
pub struct ObservingOptions {
    /// Serve Prometheus metrics at /metrics on this address
    #[arg(long, env = "PARLOUR_METRICS_LISTEN", value_name = "ADDR", value_parser = super::serve::parse_address)]
    pub metrics_listen: Option<SocketAddr>,

    /// The form of the log on standard error
    #[arg(long, env = "PARLOUR_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    log_format: Format,

    /// error, warn or info, which adds a line for each request that is refused
    #[arg(long, env = "PARLOUR_LOG_LEVEL", value_name = "LEVEL", default_value = "warn")]
    log_level: LevelFilter,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// A line of key=value pairs for each event
    Text,
    /// An object on each line
    Json,
}

impl ObservingOptions {
    pub fn start_log(&self) {
        // Below `info`, libraries log what passes through them. A closed pipe is nothing to complain of.
        let level = self.log_level.min(LevelFilter::INFO);
        let log = tracing_subscriber::fmt()
            .with_writer(std::io::stderr)
            .with_max_level(level)
            .log_internal_errors(false);
        match self.log_format {
            Format::Text => log.init(),
            Format::Json => log.json().flatten_event(true).init(),
        }
    }
}
