//! `parlour serve`.

use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::path::PathBuf;

use clap::builder::BoolishValueParser;
use ipnet::IpNet;
use url::Url;

use super::database::DatabaseOption;
use super::greeting::greet;
use super::mail::MailOptions;
use super::observing::ObservingOptions;
use super::server::{Manner, Server};
use super::{Failure, addresses};
use crate::doors;

#[derive(clap::Args)]
pub struct Options {
    /// The address and port to listen on
    #[arg(long, env = "PARLOUR_LISTEN", value_name = "ADDR", default_value = doors::client::USUAL_ADDRESS,
        value_parser = parse_address)]
    pub listen: SocketAddr,

    /// Listen on every interface, and use this machine's network address in links and QR codes
    #[arg(long, env = "PARLOUR_LAN", value_parser = BoolishValueParser::new())]
    pub lan: bool,

    #[command(flatten)]
    pub database: DatabaseOption,

    /// The address that people use, if a proxy is in front. With a path, every route lies under it
    #[arg(long, env = "PARLOUR_PUBLIC_URL", value_name = "URL",
        value_parser = addresses::parse_public_url)]
    pub public_url: Option<Url>,

    /// Also take the Groovlet's commands on a plain socket at this address
    #[arg(long, env = "PARLOUR_LINE_LISTEN", value_name = "ADDR", value_parser = parse_address)]
    pub line_listen: Option<SocketAddr>,

    /// Close the HTTP routes of the Endpoints and Groovlet dialects, which have no passwords
    #[arg(long, env = "PARLOUR_NO_COMPAT", value_parser = BoolishValueParser::new())]
    pub no_compat: bool,

    /// Believe X-Forwarded-For from this proxy's address or network. Separate several with commas
    #[arg(long, env = "PARLOUR_TRUSTED_PROXY", value_name = "ADDRESS", value_delimiter = ',', value_parser = parse_network)]
    pub trusted_proxy: Vec<IpNet>,

    /// Take no new accounts. Guests can still play, and `parlour players add` makes accounts
    #[arg(long, env = "PARLOUR_NO_SIGN_UP", value_parser = BoolishValueParser::new())]
    pub no_sign_up: bool,

    /// Lift every rate limit and the caps on sockets and matches, for benchmarks and trusted networks
    #[arg(long, env = "PARLOUR_NO_RATE_LIMITS", value_parser = BoolishValueParser::new())]
    pub no_rate_limits: bool,

    /// Make a backup in this folder each day, and keep the last seven
    #[arg(long, env = "PARLOUR_BACKUP_FOLDER", value_name = "FOLDER")]
    pub backup_folder: Option<PathBuf>,

    #[command(flatten)]
    pub mail: MailOptions,

    #[command(flatten)]
    pub observing: ObservingOptions,
}

fn parse_network(text: &str) -> Result<IpNet, &'static str> {
    let network = text.parse().ok().or_else(|| text.parse::<IpAddr>().ok().map(IpNet::from));
    network.ok_or("give an address or a network, such as 127.0.0.1 or 10.0.0.0/8")
}

pub(super) fn parse_address(text: &str) -> Result<SocketAddr, &'static str> {
    let found = text.to_socket_addrs().ok().and_then(|all| all.min_by_key(SocketAddr::is_ipv6));
    found.ok_or("give an address and a port, such as 127.0.0.1:8080")
}

pub fn run(options: Options) -> Result<(), Failure> {
    options.observing.start_log();
    let server = Server::start(&options, Manner::Service)?;
    let _ = greet(&server);
    server.run_until_stopped();
    Ok(())
}
