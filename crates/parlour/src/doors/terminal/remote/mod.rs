//! A seat in a match on a server, through the same API as any other program.

mod answers;
mod rooms;
mod visit;
mod watch;

use serde_json::json;

use super::console::Console;
use super::players::{NAME_FORMAT, read_name};
use super::screen::Screen;
use super::{Result, Stop, questions, settle};
use crate::doors::client::{Client, Guest, Link, Problem, Request, Server, TOKEN_VARIABLE};
use crate::model::Name;
use answers::Match;
use visit::Visit;

/// Plays as the holder of `token`, or else as a new guest. `server` is where a code is looked up.
pub fn play(
    link: Link,
    server: Option<Server>,
    name: Option<Name>,
    token: Option<String>,
) -> Result<(), String> {
    let found = rooms::find(link, server, token.clone());
    settle(
        found
            .and_then(|(server, id)| play_matches(&server, &id, name, Client::new(&server, token))),
    )
}

fn play_matches(server: &Server, id: &str, name: Option<Name>, mut client: Client) -> Result {
    let mut current: Match =
        client.try_once(&Request::get(format!("/matches/{id}"))).map_err(Stop::Failed)??;
    rooms::remember(server);
    let mut console = Console::open()?;
    let mut screen = Screen::new(&mut console, &current.game)?;
    screen.introduce(&current.view)?;
    let is_new_guest = client.token.is_none() && current.is_open();
    if is_new_guest {
        let ask = || questions::ask(&mut screen, &format!("Your name ({NAME_FORMAT})"), read_name);
        let body = json!({"name": name.map_or_else(ask, Ok)?});
        let Guest { token } =
            client.try_once(&Request::post("/guests".to_owned(), body)).map_err(Stop::Failed)??;
        // No token is kept on disk, and Ctrl-C leaves no chance to say this later.
        let hint = format!("To get your seat back later, join with {TOKEN_VARIABLE}={token}");
        screen.console.say(&hint)?;
        client.token = Some(token);
    }
    loop {
        if current.puzzles_repeat {
            screen.warn_of_repeats()?;
        }
        let mut visit = Visit::new(&client, &mut screen, current);
        visit.play()?;
        let Some(next) = visit.rematch()? else { return Ok(()) };
        current = next;
        screen.console.say(&format!("The rematch is at {}/m/{}", server.base, current.id))?;
    }
}

impl From<Problem> for Stop {
    fn from(Problem { code, detail, .. }: Problem) -> Stop {
        Stop::Failed(match code.as_str() {
            "unauthenticated" => format!("the server refused {TOKEN_VARIABLE}. {detail}"),
            _ => detail,
        })
    }
}
