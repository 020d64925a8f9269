//! Works out the addresses to put in links.

use std::net::SocketAddr;

use url::{Host, Url};

use crate::app::{Addresses, Lan, Reach};
use crate::doors::lan;

pub fn parse_public_url(text: &str) -> Result<Url, String> {
    let example = "give a URL such as https://example.org/games";
    let url = Url::parse(text).map_err(|_| example)?;
    let is_bare = url.query().is_none() && url.fragment().is_none() && url.username().is_empty();
    if !matches!(url.scheme(), "http" | "https") || !is_bare || url.password().is_some() {
        return Err(example.to_owned());
    }
    let is_plain = |symbol: char| symbol.is_ascii_alphanumeric() || "/-._~%".contains(symbol);
    if !url.path().chars().all(is_plain) || url.path().contains("//") {
        return Err("its path may hold letters, digits, single slashes and - . _ ~".to_owned());
    }
    Ok(url)
}

/// `if_private` says whether a server that listens on this machine only can be opened to phones.
pub fn of(public_url: Option<&Url>, bound: SocketAddr, if_private: Lan) -> Addresses {
    match public_url {
        Some(url) if is_this_machine(url) => Addresses::public(url, Reach::Machine),
        Some(url) => Addresses::public(url, Reach::Public),
        None if bound.ip().is_unspecified() => lan::addresses_at(bound.port()),
        None if bound.ip().is_loopback() => Addresses::direct(&[bound], bound.port(), if_private),
        None => Addresses::direct(&[bound], bound.port(), Lan::Always),
    }
}

fn is_this_machine(url: &Url) -> bool {
    match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        Some(Host::Domain(name)) => name == "localhost",
        None => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Site;

    #[test]
    fn with_no_network_links_work_only_on_this_machine() {
        let Addresses { urls, reach, .. } = Addresses::direct(&[], 8080, Lan::Always);
        assert_eq!((urls[0].as_str(), reach), ("http://127.0.0.1:8080", Reach::Machine));
    }

    #[test]
    fn a_public_url_may_have_a_plain_path() {
        let url = parse_public_url("https://example.org/games/").unwrap();
        let site = Site::new(of(Some(&url), "127.0.0.1:1".parse().unwrap(), Lan::Never), "");
        assert_eq!(site.path(), "/games");
        assert!(site.has_origin("https://example.org") && !site.has_origin("https://example.or"));
        for bad in
            ["example.org", "ftp://example.org", "http://a/b?c", "http://a/:b", "http://a//b"]
        {
            assert!(parse_public_url(bad).is_err(), "{bad}");
        }
    }
}
