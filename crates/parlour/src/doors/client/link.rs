//! Where to play: a server, and the page of a match or a tournament on it.

use std::str::FromStr;

use serde::Deserialize;
use url::{Host, Url};

use crate::model::RoomCode;

#[derive(Clone, Debug, PartialEq)]
pub struct Server {
    /// With any path that it lives under, and no slash at the end.
    pub base: String,
    pub is_secure: bool,
    pub is_loopback: bool,
}

/// As `GET /rooms/{code}` gives it, with the id.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(tag = "kind", content = "id", rename_all = "snake_case")]
pub enum Room {
    Match(String),
    Tournament(String),
    Quiz(String),
}

/// What someone types to say where they want to play.
#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    Room(Server, Room),
    Server(Server),
    /// On a server that is named in another way.
    Code(RoomCode),
}

impl FromStr for Server {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Server, Self::Err> {
        match read(text) {
            Some(Link::Room(server, _) | Link::Server(server)) => Ok(server),
            _ => Err("give a server's address, such as http://192.168.1.20:8080"),
        }
    }
}

impl FromStr for Link {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Link, Self::Err> {
        // A bare word is more likely a mistyped code than a server's name.
        let address = || read(text).filter(|_| text.contains(['.', ':', '/']));
        let link = text.parse().ok().map(Link::Code).or_else(address);
        link.ok_or("give a room code, or a link such as http://192.168.1.20:8080/m/ID")
    }
}

fn read(text: &str) -> Option<Link> {
    // The address on a big screen has no `http://`.
    let whole = if text.contains("://") { text.to_owned() } else { format!("http://{text}") };
    let url = Url::parse(&whole).ok().filter(|url| ["http", "https"].contains(&url.scheme()))?;
    let is_loopback = match url.host()? {
        Host::Domain(name) => name == "localhost",
        Host::Ipv4(address) => address.is_loopback(),
        Host::Ipv6(address) => address.is_loopback(),
    };
    let server = |path: &str| Server {
        base: format!("{}{path}", url.origin().ascii_serialization()),
        is_secure: url.scheme() == "https",
        is_loopback,
    };
    let path = url.path().trim_end_matches('/');
    let kinds =
        [("/m/", Room::Match as fn(_) -> _), ("/t/", Room::Tournament), ("/q/", Room::Quiz)];
    let pages = kinds.iter().filter_map(|(sign, kind)| Some((path.rsplit_once(sign)?, kind)));
    let Some(((base, page), kind)) = pages.max_by_key(|((base, _), _)| base.len()) else {
        return Some(Link::Server(server(path)));
    };
    // The host's page and the big screen are under the room's own.
    let id = page.split('/').next()?;
    let is_id = id.chars().all(|symbol| symbol.is_ascii_alphanumeric());
    is_id.then(|| Link::Room(server(base), kind(id.to_owned())))
}

#[test]
fn a_link_names_a_server_and_any_room_on_it() {
    assert_eq!("example.org:81".parse::<Server>().unwrap().base, "http://example.org:81");
    let games: Server = "https://example.org/games/".parse().unwrap();
    for (text, link) in [
        ("https://example.org/games", Link::Server(games.clone())),
        ("https://example.org/games/m/A1?x", Link::Room(games.clone(), Room::Match("A1".into()))),
        ("https://example.org/games/t/B/screen", Link::Room(games, Room::Tournament("B".into()))),
        ("kxqmt", Link::Code("KXQMT".parse().unwrap())),
    ] {
        assert_eq!(text.parse(), Ok(link));
    }
    assert!(matches!("example.org:81/t/B".parse(), Ok(Link::Room(..))));
    assert!(["ftp://example.org/m/A", "KXQM"].iter().all(|text| text.parse::<Link>().is_err()));
}
