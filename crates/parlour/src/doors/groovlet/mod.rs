//! The Groovlet dialect: commands in a URL or a form, on a sandbox for each session.

mod command;
pub mod line;
mod page;

use std::collections::HashMap;

use axum::Router;
use axum::extract::State;
use axum::http::{HeaderMap, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{any, get};

use super::body::Raw;
use super::cookies;
use super::language::Wishes;
use super::web;
use crate::app::Token;
use crate::app::sandboxes::Request;
use crate::app::{App, Peer};
use command::{Command, Complaint, quoted};

const CONTEXT: &str = "/tictactoe-web";
const SCRIPT: &str = "simple.groovy";
const COOKIE: &str = "JSESSIONID";

pub(super) fn routes() -> Router<App> {
    let to_script = get(async |State(app): State<App>| {
        Redirect::to(&format!("{}{CONTEXT}/{SCRIPT}", app.site.path()))
    });
    Router::new()
        .route(CONTEXT, to_script.clone())
        .route(&format!("{CONTEXT}/"), to_script)
        .route(&format!("{CONTEXT}/{{*script}}"), any(answer))
}

async fn answer(
    State(app): State<App>,
    from: Peer,
    wishes: Wishes,
    uri: Uri,
    headers: HeaderMap,
    body: crate::app::Result<Raw>,
) -> Response {
    let script = uri.path().strip_prefix(CONTEXT).and_then(|path| path[1..].strip_prefix(SCRIPT));
    let Some(suffix) = script.filter(|suffix| suffix.is_empty() || suffix.starts_with(';')) else {
        return web::not_found(State(app), headers, wishes).await;
    };
    let from_cookie = cookies::value(&headers, COOKIE).filter(|id| is_session_id(id));
    let given = id_in_url(suffix).or(from_cookie.as_deref()).map(Token::presented);
    let mut session = given.clone().unwrap_or_else(Token::new);

    let parameters = Parameters::of(
        uri.query().unwrap_or_default(),
        body.as_ref().ok().map(|Raw(bytes)| &bytes[..]),
    );
    let (text, sandbox) = match parameters.command() {
        Ok(mut command) => {
            // A form that is sent again, by a reload or a double click, was made for another board.
            if let Some(seen) = parameters.get("seen")
                && let Ok(present) = app.change_session(from, &session, Request::Show).await
                && seen != page::fingerprint(&present)
                && command != Command::Help
            {
                command = Command::Board(Request::Show);
            }
            let outcome = app.change_session(from, &session, command.request()).await;
            if command == Command::Destroy && outcome.is_ok() {
                session = Token::new();
            }
            (command.answer(&outcome), outcome.ok())
        }
        Err(Complaint(text)) => (text, None),
    };

    let is_new = given.is_none_or(|given| given.reveal() != session.reveal());
    let cookie = is_new.then(|| [(header::SET_COOKIE, cookie(&app, &session))]);
    if !parameters.get("format").is_some_and(|format| format.eq_ignore_ascii_case("html")) {
        return (cookie, text + "\n").into_response();
    }
    let sandbox = match sandbox {
        Some(sandbox) => sandbox,
        None => app.change_session(from, &session, Request::Show).await.unwrap_or_default(),
    };
    let target = match from_cookie.as_deref() == Some(session.reveal()) {
        true => SCRIPT.to_owned(),
        false => format!("{SCRIPT};jsessionid={}", session.reveal()),
    };
    (cookie, page::render(&app, &text, &sandbox, &target)).into_response()
}

fn id_in_url(suffix: &str) -> Option<&str> {
    let mut pairs = suffix.split(';').filter_map(|pair| pair.split_once('='));
    pairs
        .find(|(name, id)| name.eq_ignore_ascii_case(COOKIE) && is_session_id(id))
        .map(|(_, id)| id)
}

/// A session leaves no trace until its first stone, so any id of this form has to be believed.
fn is_session_id(id: &str) -> bool {
    (1..=128).contains(&id.len())
        && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._-".contains(&byte))
}

fn cookie(app: &App, session: &Token) -> String {
    cookies::line(COOKIE, session.reveal(), &app.site, CONTEXT, None)
}

#[derive(Default)]
struct Parameters {
    /// By their names in lower case.
    values: HashMap<String, String>,
    fault: Option<String>,
}

impl Parameters {
    fn of(query: &str, body: Option<&[u8]>) -> Parameters {
        let mut read = Parameters {
            fault: body.is_none().then(|| "The form is over 64 KiB, or did not arrive.".to_owned()),
            ..Parameters::default()
        };
        let pairs = [query.as_bytes(), body.unwrap_or_default()]
            .into_iter()
            .flat_map(url::form_urlencoded::parse);
        for (name, value) in pairs {
            let first = read
                .values
                .entry(name.to_ascii_lowercase())
                .or_insert_with(|| value.trim().to_owned());
            if !first.eq_ignore_ascii_case(value.trim()) {
                read.fault =
                    Some(format!("{} is given twice, with different values.", quoted(&name)));
            }
        }
        read
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.values.get(name).map(String::as_str).filter(|value| !value.is_empty())
    }

    fn command(&self) -> Result<Command, Complaint> {
        if let Some(fault) = &self.fault {
            return Err(Complaint::error(fault));
        }
        let unnamed = if self.values.is_empty() { "HELP" } else { "SHOW" };
        Command::read(self.get("cmd").unwrap_or(unnamed), |name| self.get(name))
    }
}
