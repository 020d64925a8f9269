//! `parlour` with no arguments: it serves, and opens the browser as the operator.

mod awake;
mod note;
mod window;

use std::io::{IsTerminal, stdin, stdout};
use std::net::{Ipv4Addr, SocketAddr};
use std::process::ExitCode;

use clap::Parser;
use jiff::tz::TimeZone;

use super::server::{Manner, Server};
use super::{Cli, Command, Failure, database, serve};
use crate::app::Token;
use crate::store::{Database, OpenError};
use note::Note;

/// A double click gives a terminal too, on Windows and macOS.
pub fn is_wanted() -> bool {
    std::env::args_os().len() == 1 && stdin().is_terminal() && stdout().is_terminal()
}

pub fn run() -> ExitCode {
    match std::panic::catch_unwind(start) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(failure)) => window::hold(&format!("Parlour could not start: {failure}")),
        Err(_) => window::hold("Parlour has stopped, for the reason above."),
    }
    ExitCode::FAILURE
}

fn start() -> Result<(), Failure> {
    let (options, key) = (options()?, Token::new());
    options.observing.start_log();
    let database = options.database.resolve()?;
    let server = match Server::start(&options, Manner::Desktop { key: key.clone() }) {
        Err(failure) if failure.downcast_ref().is_some_and(OpenError::is_served_already) => {
            window::greet_again(&note::ask_for_link(&database).ok_or(failure)?);
            return Ok(());
        }
        started => started?,
    };
    let home = home_url(&options, &server);
    let _note = Note::leave(&database, &home, &key);
    window::greet(&server, &home, format!("{home}{}", server.app.operator_link(&key)?));
    awake::keep_while_hosting(server.app.clone());
    server.run_until_stopped();
    Ok(())
}

/// Those of `serve`, as the environment sets them, with defaults that suit a laptop.
fn options() -> Result<serve::Options, Failure> {
    let Command::Serve(mut options) = Cli::try_parse_from(["parlour", "serve"])?.command else {
        unreachable!("the command is `serve`");
    };
    if std::env::var_os("PARLOUR_TIME_ZONE").is_none() {
        options.mail.time_zone = TimeZone::system();
    }
    let file = match options.database.resolve()? {
        Database::Sqlite(file) => std::path::absolute(file)?,
        Database::Postgres(_) => database::usual_file()?,
    };
    options.backup_folder.get_or_insert(file.with_file_name("backups"));
    Ok(*options)
}

/// Not the network's address: the browser's cookie must outlast a change of network, and browsers
/// allow the wake lock and the clipboard only here or over HTTPS.
fn home_url(options: &serve::Options, server: &Server) -> String {
    match server.bound {
        _ if options.public_url.is_some() => server.app.site.url(),
        all if all.ip().is_unspecified() => {
            format!("http://{}", SocketAddr::from((Ipv4Addr::LOCALHOST, all.port())))
        }
        bound => format!("http://{bound}"),
    }
}
