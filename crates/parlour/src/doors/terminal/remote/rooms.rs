//! From what follows `--join` to a match on a server.

use crate::doors::client::{Client, Link, Request, Room, Server, USUAL_ADDRESS};
use crate::doors::terminal::memory::Memory;
use crate::doors::terminal::{Result, Stop};
use crate::model::RoomCode;

const SERVER_VARIABLE: &str = "PARLOUR_SERVER";

/// The server and the match's id. `given` is the server of a code.
pub fn find(link: Link, given: Option<Server>, token: Option<String>) -> Result<(Server, String)> {
    let (server, room) = match link {
        Link::Room(server, room) => (server, room),
        Link::Code(code) => look_up(&code, given, token)?,
        Link::Server(_) => {
            let example = "such as http://192.168.1.20:8080/m/ID";
            return Err(Stop::Failed(format!("give a room code or a match's link, {example}")));
        }
    };
    let (kind, page) = match room {
        Room::Match(id) => return Ok((server, id)),
        Room::Quiz(id) => ("quiz", format!("{}/q/{id}", server.base)),
        Room::Tournament(id) => ("tournament", format!("{}/t/{id}", server.base)),
    };
    Err(Stop::Failed(format!("that is a {kind}, which needs a browser. Open {page}")))
}

/// So that a code is enough next time. Play does not depend on it, so a failure is passed over.
pub fn remember(server: &Server) {
    let memory = Memory::load();
    if memory.server.as_ref() != Some(&server.base) {
        let _ = Memory { server: Some(server.base.clone()), ..memory }.save();
    }
}

fn look_up(
    code: &RoomCode,
    given: Option<Server>,
    token: Option<String>,
) -> Result<(Server, Room)> {
    let (code, variable) = (code.as_str(), std::env::var(SERVER_VARIABLE).ok());
    let (server, origin) = choose_server(given, variable, || Memory::load().server)?;
    let client = Client::new(&server, token);
    let advised = |cause| Stop::Failed(format!("{cause} That server is {origin}."));
    match client.try_once(&Request::get(format!("/rooms/{code}"))) {
        Ok(Ok(room)) => Ok((server, room)),
        Ok(Err(problem)) if problem.code == "unauthenticated" => Err(problem.into()),
        Ok(Err(problem)) => {
            Err(advised(format!("cannot join {code} at {}. {}", server.base, problem.detail)))
        }
        Err(cause) => Err(advised(cause)),
    }
}

/// With words for where it comes from.
fn choose_server(
    given: Option<Server>,
    variable: Option<String>,
    last_joined: impl FnOnce() -> Option<String>,
) -> Result<(Server, String)> {
    if let Some(server) = given {
        return Ok((server, "the one given by --server".to_owned()));
    }
    if let Some(address) = variable.filter(|address| !address.trim().is_empty()) {
        let wrong = |cause| Stop::Failed(format!("{SERVER_VARIABLE} cannot be used: {cause}"));
        return Ok((
            address.trim().parse().map_err(wrong)?,
            format!("the one in {SERVER_VARIABLE}"),
        ));
    }
    let (server, origin) = match last_joined().and_then(|address| address.parse().ok()) {
        Some(server) => (server, "the one that you last joined"),
        None => (USUAL_ADDRESS.parse().expect("an address"), "this machine's usual one"),
    };
    Ok((server, format!("{origin}; --server ADDRESS names another")))
}

#[test]
fn a_codes_server_is_the_flag_the_variable_the_last_joined_or_the_default() {
    let chosen = |given: Option<&str>, variable: &str, last: &str| {
        let given = given.map(|address| address.parse().unwrap());
        choose_server(given, Some(variable.into()), || Some(last.into())).unwrap().0.base
    };
    assert_eq!(chosen(Some("a.test"), "b.test", "c.test"), "http://a.test");
    assert_eq!(chosen(None, "b.test", "c.test"), "http://b.test");
    assert_eq!(chosen(None, "", "c.test"), "http://c.test");
    assert_eq!(chosen(None, "", "not an address"), "http://127.0.0.1:8080");
}
