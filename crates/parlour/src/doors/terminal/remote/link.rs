//! The address of a match's page.

use std::str::FromStr;

use url::{Host, Url};

#[derive(Clone)]
pub struct Link {
    /// The server, with any path that it lives under and no slash at the end.
    pub base: String,
    pub id: String,
    pub is_secure: bool,
    pub is_loopback: bool,
}

impl FromStr for Link {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Link, Self::Err> {
        read(text).ok_or("give a match's link, such as http://192.168.1.20:8080/m/ID")
    }
}

fn read(text: &str) -> Option<Link> {
    let url = Url::parse(text).ok().filter(|url| ["http", "https"].contains(&url.scheme()))?;
    let (path, id) = url.path().trim_end_matches('/').rsplit_once("/m/")?;
    let is_loopback = match url.host()? {
        Host::Domain(name) => name == "localhost",
        Host::Ipv4(address) => address.is_loopback(),
        Host::Ipv6(address) => address.is_loopback(),
    };
    id.chars().all(|symbol| symbol.is_ascii_alphanumeric()).then(|| Link {
        base: format!("{}{path}", url.origin().ascii_serialization()),
        id: id.to_owned(),
        is_secure: url.scheme() == "https",
        is_loopback,
    })
}
